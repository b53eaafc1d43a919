//! Infers the goal from the form of the answers, if the learner chose none.

use crate::answer::{Certainty, Class};
use crate::evidence::Evidence;
use crate::finding::Finding;
use crate::protocol::End;
use crate::task::{Expected, Goal};
use serde::Serialize;
use tsify::Tsify;

/// What the answers are expected to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Target {
    pub goal: Goal,
    /// Whether rotations and reflections count as one solution.
    pub up_to_symmetry: bool,
    /// Whether it was set by the learner or by a LeetCode signature, and not by the answer.
    pub is_chosen: bool,
}

impl Target {
    pub fn chosen(goal: Goal) -> Self {
        Self { goal, up_to_symmetry: false, is_chosen: true }
    }

    /// The number of solutions that it asks about.
    pub fn number(self, expected: Expected) -> Option<u64> {
        if self.up_to_symmetry { expected.unique } else { expected.total }
    }
}

pub fn target(evidence: &[Evidence]) -> Option<Target> {
    let is_solvable = |it: &&Evidence| it.n.is_some() && it.expected.total != Some(0);
    let finished = || evidence.iter().filter(|it| it.ending.end == End::Finished);
    let rows: Vec<_> = finished().filter(is_solvable).collect();
    let all = |test: &dyn Fn(&Evidence) -> bool| rows.iter().all(|it| test(it));
    let any = |test: &dyn Fn(&Evidence) -> bool| rows.iter().any(|it| test(it));
    let plain = |goal| Some(Target { goal, up_to_symmetry: false, is_chosen: false });
    let up_to_symmetry = |goal| Some(Target { goal, up_to_symmetry: true, is_chosen: false });

    let most_shown = rows.iter().map(|it| it.answer.solutions).max().unwrap_or(0);
    // A program may show only its first few solutions, the same number at every size.
    let is_capped =
        all(&|it| it.answer.solutions == it.expected.total.unwrap_or(u64::MAX).min(most_shown));
    // On the smallest boards, all solutions are one under symmetry.
    let has_several_families = any(&|it| it.expected.unique > Some(1));
    let shows_each_family = all(&|it| {
        Some(it.answer.unique) == it.expected.unique && it.answer.solutions == it.answer.unique
    });
    let counts_families = all(&|it| it.answer.states(it.expected.unique));
    let says_unique = any(&|it| it.answer.counts.iter().any(|count| count.may_be_unique));
    let counts_right = all(&|it| it.answer.counts_right(it.expected));
    let has_count = any(&|it| it.answer.claimed_count().is_some());
    let claims_total =
        any(&|it| it.answer.claimed_count().is_some_and(|it| it.certainty == Certainty::Total));

    let shows_all = most_shown > 1 && all(&|it| Some(it.answer.solutions) == it.expected.total);
    let gives_wrong_boards = any(&|it| {
        let given = it.answer.boards.iter().filter(|board| board.class != Class::Progress);
        given.count() > 1 && it.answer.board_finding.as_ref().is_some_and(Finding::is_fault)
    });

    if rows.is_empty() {
        let has_count = finished().any(|it| it.answer.claimed_count().is_some());
        finished().next().and(plain(if has_count { Goal::Count } else { Goal::All }))
    } else if gives_wrong_boards || shows_all {
        plain(Goal::All)
    } else if shows_each_family && has_several_families {
        up_to_symmetry(Goal::All)
    } else if counts_right && is_capped {
        plain(Goal::Count)
    } else if counts_families
        && is_capped
        && (says_unique || has_several_families && (rows.len() > 1 || any(&|it| it.n >= Some(8))))
    {
        up_to_symmetry(Goal::Count)
    } else if most_shown > 1 {
        plain(Goal::All).filter(|_| !is_capped || claims_total)
    } else if most_shown == 1 && !claims_total {
        plain(Goal::First)
    } else {
        plain(Goal::Count).filter(|_| has_count)
    }
}
