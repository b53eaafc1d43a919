//! The two algorithms that really prune. Before going deeper they work out the free
//! mask of every unfilled row, and give up at once if one is empty.

use super::Choice;
use crate::board::{Mask, Size, Square, Taken};

#[derive(Clone)]
pub struct Lookahead {
    all: Mask,
    taken: Taken,
}

impl Lookahead {
    pub fn new(size: Size, pins: &[Square]) -> Self {
        Self { all: Mask::full(size), taken: Taken::by(pins) }
    }

    /// Adds a queen, or takes her away again.
    pub fn toggle(&mut self, square: Square) {
        self.taken = self.taken.toggled(square);
    }

    /// The first open row with no safe square, if there is one. Otherwise the row whose
    /// free mask has the lowest `rank`, and the topmost of those on a tie.
    pub fn choose(&self, open_rows: Mask, rank: impl Fn(Mask) -> u8) -> Choice {
        let mut best = Choice::default();
        let mut best_rank = u8::MAX;
        for row in open_rows {
            let free = self.all - self.taken.attacked_in(row);
            best.checks += 1;
            if free.is_empty() {
                return Choice { row, candidates: free, ..best };
            }
            if rank(free) < best_rank {
                best_rank = rank(free);
                best = Choice { row, candidates: free, ..best };
            }
        }
        best
    }
}
