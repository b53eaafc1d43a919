//! The two algorithms: which move comes next. Users store seeds, so the order in which random
//! numbers are drawn here may never change.

use super::board::Board;
use crate::board::{Constraints, Mask, Square};
use crate::random::Random;

/// How a local search picks its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LocalAlgorithm {
    /// Makes the move that leaves the fewest attacking pairs.
    #[default]
    HillClimbing,
    /// Moves a random attacked queen to its line's least attacked square.
    MinConflicts,
}

/// A sideways move leaves the number of conflicts unchanged. Min-conflicts could make them for
/// ever, so it counts as stuck after n times this many in a row.
const SIDEWAYS_MOVES_PER_LINE: u32 = 10;

#[derive(Clone)]
pub struct MovePicker {
    algorithm: LocalAlgorithm,
    /// The limit on consecutive sideways moves.
    max_sideways_moves: u32,
    pub sideways_moves: u32,
    pub random: Random,
    /// The squares whose attackers have been counted.
    pub checks: u64,
}

impl MovePicker {
    pub fn new(
        constraints: &Constraints,
        algorithm: LocalAlgorithm,
        sideways: u32,
        seed: u64,
    ) -> Self {
        let max_sideways_moves = match algorithm {
            LocalAlgorithm::HillClimbing => sideways,
            LocalAlgorithm::MinConflicts => {
                SIDEWAYS_MOVES_PER_LINE * u32::from(constraints.size().get())
            }
        };
        Self {
            algorithm,
            max_sideways_moves,
            sideways_moves: 0,
            random: Random::new(seed, 0),
            checks: 0,
        }
    }

    /// The square to move a queen to. `None` if it is stuck.
    pub fn next_move(&mut self, constraints: &Constraints, board: &Board) -> Option<Square> {
        let to = match self.algorithm {
            LocalAlgorithm::HillClimbing => {
                self.best_move(constraints, board, constraints.open_rows())?
            }
            LocalAlgorithm::MinConflicts => {
                self.checks += u64::from(constraints.open_rows().len());
                let mut attacked = self.movable(constraints, board);
                // If every move of the chosen queen adds conflicts, choose another queen.
                loop {
                    let row = Mask::only(self.random.member(attacked)?);
                    attacked = attacked - row;
                    if let Some(to) = self.best_move(constraints, board, row) {
                        break to;
                    }
                }
            }
        };
        self.sideways_moves =
            if board.cost(to) < board.conflicts { 0 } else { self.sideways_moves + 1 };
        (self.sideways_moves <= self.max_sideways_moves).then_some(to)
    }

    /// The rows whose queens it considers moving.
    pub fn movable(&self, constraints: &Constraints, board: &Board) -> Mask {
        let any = self.algorithm == LocalAlgorithm::HillClimbing;
        constraints.open_rows().filter(|&row| any || board.attackers(row) > 0).collect()
    }

    /// One of the best moves in these rows, unless they all add to the conflicts.
    fn best_move(
        &mut self,
        constraints: &Constraints,
        board: &Board,
        rows: Mask,
    ) -> Option<Square> {
        let mut best = Vec::new();
        let mut best_cost = board.conflicts;
        for row in rows {
            for to in board.moves(constraints, row) {
                self.checks += 1;
                let cost = board.cost(to);
                if cost < best_cost {
                    best.clear();
                    best_cost = cost;
                }
                if cost == best_cost {
                    best.push(to);
                }
            }
        }
        best.get(self.random.below(best.len())).copied()
    }
}
