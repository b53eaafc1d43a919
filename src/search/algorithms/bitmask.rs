//! The bitmask algorithm keeps only what the placed queens attack in the current row,
//! as three masks. One row down, a diagonal attack lies one square to the side, so
//! moving on is two shifts, and one check finds all the safe squares at once.

use super::{Choice, Strategy};
use crate::board::{Constraints, Mask, OccupiedLines, Size, Square};
use crate::search::data::{ANTI, DIAG, DOWN, ZERO};
use crate::search::{Data, Event, Register, SearchOptions, Stack};

/// The squares of `row` that placed queens attack.
#[derive(Clone, Copy, Default)]
struct Masks {
    row: u8,
    cols: Mask,
    /// Along ╲ diagonals.
    diag: Mask,
    /// Along ╱ diagonals.
    anti: Mask,
}

pub struct Bitmask {
    /// `stack[d]` is the masks with `d` queens placed.
    stack: [Masks; Size::MAX as usize + 1],
    depth: usize,
}

impl Bitmask {
    pub fn new(_: &Constraints, _: SearchOptions) -> Self {
        Self { stack: [Masks::default(); _], depth: 0 }
    }
}

impl Strategy for Bitmask {
    #[inline(always)]
    fn choose(&mut self, constraints: &Constraints, open_rows: Mask) -> Choice {
        let row = open_rows.lowest_index();
        let masks = &mut self.stack[self.depth];
        // The masks shift once for each row. That is more than once if rows with a pin are skipped.
        let rows = row - masks.row;
        *masks = Masks { row, diag: masks.diag << rows, anti: masks.anti >> rows, ..*masks };
        let free = constraints.allowed(row) - (masks.cols | masks.diag | masks.anti);
        Choice { row, candidates: free, checks: 1 }
    }

    #[inline(always)]
    fn place(&mut self, queen: Square) {
        let Masks { row, cols, diag, anti } = self.stack[self.depth];
        let bit = Mask::only(queen.col);
        self.depth += 1;
        self.stack[self.depth] =
            Masks { row, cols: cols | bit, diag: diag | bit, anti: anti | bit };
    }

    #[inline(always)]
    fn lift(&mut self, _: Square) {
        self.depth -= 1;
    }

    /// The masks that the code panel shows include the pins' attacks, so that they explain `free`.
    fn data(&self, stack: &Stack, _: Option<Event>) -> Data {
        let size = stack.constraints().size();
        let register = |name, kind, mask, row, direction| {
            Register::of_bits(name, kind, mask, size, row, direction)
        };
        let queens = if stack.constraints().has_conflicts() { &[] } else { stack.queens() };
        let occupied = OccupiedLines::by(queens);
        let row = stack.row().unwrap_or(size.get());
        let [cols, diag, anti] = occupied.lines_in(row);
        let above = row.saturating_sub(1);
        let [_, previous_diag, previous_anti] =
            if row > 0 { occupied.lines_in(above) } else { [Mask::EMPTY; 3] };
        let free = if stack.is_full() { Mask::EMPTY } else { stack.current().untried };
        let blocked = |row| Mask::full(size) - stack.constraints().squares(row);
        let mut registers = vec![
            register("", "squares", cols | diag | anti, row, ZERO),
            register("cols", "mask", cols, row, DOWN),
            register("diag", "was", previous_diag, above, DIAG),
            register("diag <<1", "mask", diag, row, DIAG),
            register("anti", "was", previous_anti, above, ANTI),
            register("anti >>1", "mask", anti, row, ANTI),
        ];
        if Mask::full(size).any(|row| blocked(row) != Mask::EMPTY) {
            registers.push(register(
                "blocked",
                "mask",
                stack.row().map(blocked).unwrap_or_default(),
                row,
                ZERO,
            ));
        }
        registers.push(register("free", "free", free, row, ZERO));
        // The square that is tried next. The variable `bit` still holds the last one.
        registers.push(register("next bit", "free", free.lowest(), row, ZERO));
        Data { index: "col", registers }
    }
}
