//! The first wrong step of a search. Whether it makes the program wrong is for the verdict to say,
//! since a right program may stop early, use symmetry, prune, or test late.

mod attacked;
mod endless;
mod missed;
mod undone;

use crate::answer::{Answer, Class};
use crate::evidence::{SearchEvidence, SearchFault, WrongMove};
use crate::finding::{Finding, Problem};
use crate::search::{Node, Search, WrongStep};
use crate::task::Expected;
use nqueens::Position;
use nqueens::internals::canonical;
use std::collections::BTreeSet;

/// A search, with all that is needed to diagnose it.
pub struct Diagnosis<'a> {
    pub search: &'a Search,
    pub answer: &'a Answer,
    pub start: &'a Position,
    pub expected: Expected,
    /// Whether the whole search was seen. A log is taken to be whole.
    pub is_complete: bool,
    pub is_log: bool,
    /// The nodes that are solutions.
    pub solutions: Vec<usize>,
}

/// A fault, and where it is in the search.
struct LocatedFault {
    fault: SearchFault,
    step: Option<WrongStep>,
}

impl Diagnosis<'_> {
    /// Also gives the wrong step, for the replay.
    pub fn evidence(&self) -> (SearchEvidence, Option<WrongStep>) {
        let located = self.first_fault();
        let step = located.as_ref().and_then(|located| located.step);
        let evidence = SearchEvidence {
            placements: self.search.placements().len(),
            reached: self.solutions.len(),
            stopped_early: self.stopped_early(),
            reached_attacked_boards: self.full_boards().any(|it| !self.search.is_safe(it)),
            tries_past_end: self.search.tries_past_end,
            fault: located.map(|located| located.fault),
        };
        (evidence, step)
    }

    fn first_fault(&self) -> Option<LocatedFault> {
        // If the task has pins and the search reached no solution, the program may have placed the
        // pins outside the recursion, where they weren't seen.
        let may_lack_pins = !self.start.queens().is_empty() && self.solutions.is_empty();
        if may_lack_pins || self.search.starts_with_queens || self.search.has_fixed_first_queen {
            return self.attacked().filter(|_| self.is_log);
        }
        if let Some(finding) = self.same_row().or_else(|| self.same_square()) {
            let fault =
                SearchFault { finding, step: WrongMove::NotAdvancing, may_be_intended: false };
            return Some(LocatedFault { fault, step: None });
        }
        let faults = [self.attacked(), self.off_board(), self.passed_over()];
        let mut first = faults.into_iter().flatten().min_by_key(|it| it.fault.may_be_intended)?;
        if let Some(finding) = self.not_undone(&first) {
            first.fault.finding = finding;
        }
        Some(first)
    }

    fn finding_at(&self, problem: Problem, step: WrongStep) -> Finding {
        Finding {
            line: Some(step.when.line),
            square: Some(self.search.orient(step.square).into()),
            ..Finding::new(problem)
        }
    }

    fn full_boards(&self) -> impl Iterator<Item = usize> {
        self.search.placements().filter(|&it| self.search.depth(it) == self.search.n())
    }

    /// Whether it stopped at a solution, rather than running out of squares. Calls that return
    /// at once, on seeing a flag, may follow.
    pub fn stopped_early(&self) -> bool {
        let is_idle = |node: &Node| node.children.is_empty() && node.rejected.is_empty();
        let is_all = self.expected.total == Some(self.solutions.len() as u64);
        let after_last = self.solutions.last().map(|&last| &self.search.nodes[last + 1..]);
        !is_all && after_last.is_some_and(|nodes| nodes.iter().all(is_idle))
    }

    /// The families of the solutions that it reached. A family is a solution's rotations and
    /// reflections.
    fn families(&self) -> BTreeSet<[u8; 32]> {
        self.solutions
            .iter()
            .map(|&it| canonical(self.search.size, &self.search.path(it)))
            .collect()
    }

    /// Whether the answer has solutions that the search never reached. That means that the judge
    /// reconstructed the search wrongly.
    pub fn is_misread(&self) -> bool {
        let answer = self.answer;
        let families = self.families();
        let mut given = answer.boards_of(Class::Solution);
        let is_unreached = given.any(|it| !families.contains(&canonical(it.size(), it.queens())));
        let is_uncounted = families.is_empty()
            && answer.counts_right(self.expected)
            && self.expected.total > Some(0);
        // A search is followed only as far as its first queen off the board.
        let is_explained = self.search.off_board.is_some() && answer.board_finding.is_some();
        self.is_complete
            && !is_explained
            && answer.attacked_boards().next().is_none()
            && (is_unreached || is_uncounted)
    }
}
