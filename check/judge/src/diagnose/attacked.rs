//! A queen that should not have been placed.

use super::{Diagnosis, LocatedFault};
use crate::cause::{self, Cause};
use crate::evidence::{SearchFault, WrongMove};
use crate::finding::{Finding, Place, Problem};
use crate::search::{Search, WrongStep};
use nqueens::{Order, Position, Square};
use std::collections::{BTreeSet, HashSet};

impl Diagnosis<'_> {
    /// Whether it places queens with no regard for diagonals, as if to test each full board.
    fn tests_late(&self) -> bool {
        let search = self.search;
        let unfinished: Vec<_> = search.path_nodes(search.nodes.len() - 1).collect();
        let takes_all = |it: usize| {
            unfinished.contains(&it)
                || search.nodes[it].children.len() >= search.n() - search.depth(it)
        };
        self.full_boards().filter(|&it| !search.is_safe(it)).count() > 1
            && search.placements().all(takes_all)
    }

    /// Whether the answer lists or counts as solutions the full boards on which queens attack.
    fn gives_attacked_boards(&self) -> bool {
        let reached: HashSet<_> = self.full_boards().map(|it| self.search.position(it)).collect();
        let is_reached = |it: &Position| reached.contains(it) || reached.contains(&it.transposed());
        self.answer.attacked_boards().any(is_reached)
            || self.answer.states(Some(reached.len() as u64))
    }

    pub(super) fn attacked(&self) -> Option<LocatedFault> {
        let search = self.search;
        let attack = |node| Some((&search.nodes[node], search.attacker_of(node)?));
        let attacks: Vec<_> = search.placements().filter_map(attack).collect();
        let &(first, attacker) = attacks.first()?;
        let step = WrongStep { node: first.parent, square: first.square, when: first.placed };
        let pairs: Vec<_> = attacks.iter().map(|(node, by)| (node.square, *by)).collect();
        let finding = Finding {
            queen: Some(search.orient(attacker).into()),
            cause: untested_line(search, &pairs),
            ..self.finding_at(Problem::Attacked, step)
        };
        let may_be_intended = self.tests_late() && !self.gives_attacked_boards();
        let fault = SearchFault { finding, step: WrongMove::PlacedUnsafely, may_be_intended };
        Some(LocatedFault { fault, step: Some(step) })
    }

    pub(super) fn off_board(&self) -> Option<LocatedFault> {
        let search = self.search;
        let ([row, col], when) = search.off_board.filter(|_| self.is_complete)?;
        let is_in_rows = (0..search.n() as i64).contains(&row);
        let square = if search.order == Order::Rows {
            Place { row, col }
        } else {
            Place { row: col, col: row }
        };
        let finding = Finding {
            square: Some(square),
            line: Some(when.line),
            ..Finding::new(if is_in_rows { Problem::OffBoard } else { Problem::PastLastRow })
        };
        let fault =
            SearchFault { finding, step: WrongMove::PlacedUnsafely, may_be_intended: false };
        Some(LocatedFault { fault, step: None })
    }
}

/// What the attacks that got through have in common. Each is a square and its attacker.
fn untested_line(search: &Search, attacks: &[(Square, Square)]) -> Option<Cause> {
    let oriented: Vec<_> =
        attacks.iter().map(|&(a, b)| (search.orient(a), search.orient(b))).collect();
    let lines: BTreeSet<_> = oriented.iter().map(|&(a, b)| cause::line_between(a, b)).collect();
    let is_first =
        lines.len() > 1 && oriented.len() > 3 && attacks.iter().all(|(_, by)| by.row == 0);
    if is_first { Some(Cause::FirstQueenUntested) } else { cause::of_attacks(&oriented) }
}
