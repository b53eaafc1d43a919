//! A wrong step that was caused by a backtrack that didn't restore a variable.

use super::{Diagnosis, LocatedFault};
use crate::evidence::WrongMove;
use crate::finding::{Finding, Problem};
use crate::search::{Unrestored, WrongStep};
use nqueens::Square;
use std::collections::BTreeSet;

impl Diagnosis<'_> {
    pub(super) fn not_undone(
        &self,
        LocatedFault { fault, step }: &LocatedFault,
    ) -> Option<Finding> {
        let search = self.search;
        let step = (*step)?;
        let skipped = self.skipped_safe_squares();
        let first_skip = skipped.first().map(|it| it.when.time).filter(|&it| it <= step.when.time);
        let blames_loop = matches!(fault.finding.problem, Problem::NeverTried | Problem::LeftEarly);
        if blames_loop && (self.is_log || search.sees_tries && first_skip.is_none()) {
            return None;
        }
        let is_missed = fault.step == WrongMove::PassedOver;
        let lifted_queens_explain = |count: usize, newest_only: bool| {
            let is_blocked = |it: &WrongStep| self.lifted_blocker(it, newest_only).is_some();
            is_missed && skipped.iter().take(count).all(is_blocked)
        };
        let is_before = |it: &Unrestored, time: usize| search.nodes[it.node].ended.time < time;
        // A variable that still holds a lifted queen can block a safe square, but can't let an
        // attacked one through.
        let is_the_cause = |it: &&Unrestored| {
            !it.is_overwritten
                && is_before(it, step.when.time)
                && (is_missed || first_skip.is_some() || !it.is_untouched)
        };
        // A stale column is harmless, unless it accounts for the squares that were skipped.
        let is_stale = |it: &&Unrestored| {
            first_skip.is_some_and(|time| is_before(it, time)) && lifted_queens_explain(5, true)
        };
        let variables = || search.unrestored.iter();
        let variable = variables().find(is_the_cause).or_else(|| variables().find(is_stale));
        // A log shows no variables, so look for skipped squares that a lifted queen would attack.
        let in_log = || {
            self.lifted_blocker(&step, false)
                .filter(|_| self.is_log && lifted_queens_explain(50, false))
        };
        let lifted = variable.map(|it| it.node).or_else(in_log)?;
        let problem = if is_missed { Problem::LeftBlocking } else { Problem::LeftUnguarded };
        Some(Finding {
            variable: variable.map(|it| it.variable.clone()),
            queen: Some(search.orient(search.nodes[lifted].square).into()),
            line: Some(step.when.line).filter(|_| !self.is_log),
            ..self.finding_at(problem, step)
        })
    }

    /// A queen that had been lifted and would have blocked the square: any such queen, or only the
    /// newest of its row.
    fn lifted_blocker(&self, step: &WrongStep, newest_only: bool) -> Option<usize> {
        let search = self.search;
        let is_lifted = |it: &usize| {
            search.nodes[*it].ended.time <= step.when.time
                && search.path_nodes(step.node).all(|standing| standing != *it)
        };
        let blocks = |queen: Square| {
            let is_own_row = queen.row == step.square.row;
            queen.attacks(step.square) && (!is_own_row || queen == step.square && !newest_only)
        };
        let mut rows = BTreeSet::new();
        let lifted = search.placements().rev().filter(is_lifted);
        lifted
            .filter(|&it| rows.insert(search.nodes[it].square.row) || !newest_only)
            .find(|&it| blocks(search.nodes[it].square))
    }

    /// The safe squares that got no queen, in order, whether or not they lead to a solution.
    fn skipped_safe_squares(&self) -> Vec<WrongStep> {
        let search = self.search;
        let mut skipped = Vec::new();
        for (node, here) in search.nodes.iter().enumerate() {
            for square in search.safe_squares(node) {
                // A log shows no tries, but the next queen shows what was passed.
                let mut children = here.children.iter().map(|&it| &search.nodes[it]);
                let passed = match children.find(|it| it.square.col >= square.col) {
                    Some(next) => (next.square != square).then_some(next.placed),
                    None => Some(here.ended),
                };
                let when = if self.is_log { passed } else { here.rejected_at(square) };
                skipped.extend(when.map(|when| WrongStep { node, square, when }));
            }
        }
        skipped.sort_by_key(|step| step.when);
        skipped
    }
}
