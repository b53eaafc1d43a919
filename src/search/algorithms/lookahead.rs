//! Forward checking really prunes. Before going deeper it works out the free mask of every
//! unfilled row, and gives up at once if one is empty. Filling the row with the fewest
//! options first brings those dead ends on sooner.

use super::{Choice, Strategy};
use crate::board::{Mask, Puzzle, Square, Taken};
use crate::search::{Data, Event, Register, Stack};

pub struct Lookahead {
    fewest_first: bool,
    taken: Taken,
}

impl Lookahead {
    pub fn in_order(_: &Puzzle) -> Self {
        Self { fewest_first: false, taken: Taken::default() }
    }

    pub fn fewest_first(_: &Puzzle) -> Self {
        Self { fewest_first: true, taken: Taken::default() }
    }

    fn free(&self, puzzle: &Puzzle, row: u8) -> Mask {
        puzzle.allowed(row) - self.taken.attacked_in(row)
    }
}

impl Strategy for Lookahead {
    /// The first open row with no safe square, if there is one. Otherwise the top row, or
    /// the one with the fewest safe squares, and the topmost of those on a tie.
    fn choose(&mut self, puzzle: &Puzzle, open_rows: Mask) -> Choice {
        let mut best = Choice::default();
        let mut best_rank = u8::MAX;
        for row in open_rows {
            let free = self.free(puzzle, row);
            best.checks += 1;
            if free.is_empty() {
                return Choice { row, candidates: free, ..best };
            }
            let rank = if self.fewest_first { free.len() } else { 0 };
            if rank < best_rank {
                best_rank = rank;
                best = Choice { row, candidates: free, ..best };
            }
        }
        best
    }

    fn place(&mut self, queen: Square) {
        self.taken = self.taken.toggled(queen);
    }

    fn lift(&mut self, queen: Square) {
        self.taken = self.taken.toggled(queen);
    }

    fn data(&self, stack: &Stack, _: Option<Event>) -> Data {
        let options = |row| {
            let open = stack.queens().iter().all(|queen| queen.row != row);
            open.then(|| self.free(stack.puzzle(), row).len())
        };
        let register = Register { kind: "count", ..Register::by_row("options", stack, &options) };
        Data { index: "row", registers: vec![register] }
    }
}
