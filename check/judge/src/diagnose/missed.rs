//! A square that leads to a solution, and got no queen.

use super::{Diagnosis, LocatedFault};
use crate::evidence::{SearchFault, WrongMove};
use crate::finding::Problem;
use crate::search::{Timestamp, WrongStep};
use nqueens::internals::solutions;
use nqueens::{Order, Square};

/// A search is compared with at most this many solutions: all those of the 10×10 board.
const MAX_SOLUTIONS: usize = 800;
/// From this size, finding that many would take long.
const LARGE: usize = 13;

impl Diagnosis<'_> {
    pub(super) fn passed_over(&self) -> Option<LocatedFault> {
        let search = self.search;
        if !self.is_complete {
            return None;
        }
        let start =
            if search.order == Order::Rows { self.start.clone() } else { self.start.transposed() };
        let wanted = solutions(&start).take(if search.n() < LARGE { MAX_SOLUTIONS } else { 1 });
        let missed_steps: Vec<_> =
            wanted.filter_map(|solution| self.missed_step(&solution)).collect();
        let step = *missed_steps.iter().min_by_key(|step| step.when.time)?;

        let mut finding = self.finding_at(self.problem(step), step);
        if matches!(finding.problem, Problem::NeverTried | Problem::Skipped) {
            finding.line = search.nodes[step.node].loop_line;
        }
        if self.is_log {
            finding.line = None;
        }
        let may_be_intended = self.may_have_stopped(step) || self.may_use_symmetry(&missed_steps);
        let fault = SearchFault { finding, step: WrongMove::PassedOver, may_be_intended };
        Some(LocatedFault { fault, step: Some(step) })
    }

    /// The step at which the search left the path to `solution`. `None` if it reached the solution.
    fn missed_step(&self, solution: &[Square]) -> Option<WrongStep> {
        let search = self.search;
        let is_on_way = |child: &&usize| solution.contains(&search.nodes[**child].square);
        let mut node = 0;
        while let Some(&child) = search.nodes[node].children.iter().find(is_on_way) {
            node = child;
        }
        let square = solution[usize::from(search.row(node)?)];
        let here = &search.nodes[node];
        let mut children = here.children.iter().map(|&it| &search.nodes[it]);
        let goes_right = children.clone().is_sorted_by_key(|it| it.square.col);
        let next = children.find(|it| goes_right && it.square.col > square.col);
        // In a run, the square was passed just before the next queen was placed.
        let passed = next.map(|it| Timestamp {
            time: it.placed.time.saturating_sub((!self.is_log).into()),
            ..it.placed
        });
        Some(WrongStep {
            node,
            square,
            when: here.rejected_at(square).or(passed).unwrap_or(here.ended),
        })
    }

    fn is_one_path(&self) -> bool {
        self.search.nodes.iter().all(|node| node.children.len() < 2)
    }

    /// Whether it wanted no more solutions than it found, or the log was cut short.
    fn may_have_stopped(&self, step: WrongStep) -> bool {
        let nodes = &self.search.nodes;
        let is_after = |node: usize| step.when.time > nodes[node].placed.time;
        let may_be_cut = self.is_log
            && (!self.solutions.is_empty() || self.answer.is_silent() && !self.is_one_path());
        match self.solutions[..] {
            [_] if self.stopped_early() => true,
            [.., last] if self.stopped_early() && is_after(last) => true,
            _ => may_be_cut && is_after(nodes.len() - 1),
        }
    }

    /// Whether it reached a solution of every family, and left out only their mirror images.
    fn may_use_symmetry(&self, missed_steps: &[WrongStep]) -> bool {
        let search = self.search;
        let answer = self.answer;
        let is_left =
            |&it: &usize| usize::from(search.nodes[it].square.col) < search.n().div_ceil(2);
        let is_halved = missed_steps.iter().all(|step| step.node == 0)
            && search.nodes[0].children.iter().all(is_left);
        let is_answered =
            answer.counts_right(self.expected) || answer.solutions > self.solutions.len() as u64;
        self.expected.unique == Some(self.families().len() as u64) && (is_halved || is_answered)
    }

    fn problem(&self, WrongStep { node, square, when }: WrongStep) -> Problem {
        let search = self.search;
        let here = &search.nodes[node];
        let rejected = search.nodes.iter().flat_map(|it| &it.rejected).map(|it| it.square);
        let placed = search.nodes[1..].iter().map(|it| it.square);
        let is_ever_tried = rejected.chain(placed).any(|it| it.col == square.col);
        let is_last_try =
            |&child: &usize| here.rejected.iter().all(|it| it.when < search.nodes[child].placed);
        let left_after_call = when == here.ended && here.children.last().is_some_and(is_last_try);
        let is_one_path = self.is_one_path();
        if here.rejected_at(square).is_some() {
            Problem::Refused
        } else if !is_ever_tried && search.nodes.len() > 2 && !(left_after_call && is_one_path) {
            Problem::NeverTried
        } else if left_after_call && (is_one_path || search.sees_tries) {
            Problem::LeftEarly
        } else {
            Problem::Skipped
        }
    }
}
