//! Branch and bound keeps a flag for every column and diagonal, so a square is tested
//! with three look-ups however many queens there are. It walks the same tree as plain
//! backtracking.

use super::{Strategy, TestResult};
use crate::board::{Constraints, Size, Square};
use crate::search::data::{ACROSS, ANTI, DIAG, DOWN, ZERO};
use crate::search::{Data, Event, Register, SearchOptions, Stack};

/// A flag that isn't set. A set flag holds the index of the queen that set it, so that a rejection
/// can name the attacker.
const FREE: u8 = u8::MAX;

pub struct FlagArrays {
    n: u8,
    queens: u8,
    /// The columns, the ╲ diagonals and the ╱ diagonals.
    flags: [[u8; 2 * Size::MAX as usize]; 3],
}

impl FlagArrays {
    pub fn new(constraints: &Constraints, _: SearchOptions) -> Self {
        let mut arrays = Self { n: constraints.size().get(), queens: 0, flags: [[FREE; _]; 3] };
        if !constraints.has_conflicts() {
            constraints.pins().iter().for_each(|&pin| arrays.place(pin));
        }
        arrays
    }

    /// `col - row` is the same all along a ╲ diagonal, and `row + col` along a ╱ one.
    fn indices(&self, Square { row, col }: Square) -> [usize; 3] {
        [col.into(), (col + self.n - 1 - row).into(), (row + col).into()]
    }

    fn set(&mut self, square: Square, flag: u8) {
        let [col, diag, anti] = self.indices(square);
        self.flags[0][col] = flag;
        self.flags[1][diag] = flag;
        self.flags[2][anti] = flag;
    }
}

impl Strategy for FlagArrays {
    #[inline(always)]
    fn test(&self, square: Square, queens: &[Square]) -> TestResult {
        let [col, diag, anti] = self.indices(square);
        let first = self.flags[0][col].min(self.flags[1][diag]).min(self.flags[2][anti]);
        TestResult { attacker: queens.get(usize::from(first)).copied(), checks: 1 }
    }

    fn place(&mut self, queen: Square) {
        self.set(queen, self.queens);
        self.queens += 1;
    }

    fn lift(&mut self, queen: Square) {
        self.set(queen, FREE);
        self.queens -= 1;
    }

    fn data(&self, _: &Stack, event: Option<Event>) -> Data {
        let touched = event.and_then(Event::square).map(|square| self.indices(square));
        let array = |at: usize, name, length: u8, origin, direction| {
            let flags = self.flags[at].iter().take(length.into());
            let cells = flags.map(|&flag| Some((flag != FREE).into())).collect();
            let active = touched.map(|indices| indices[at] as u8);
            Register { name, kind: "flag", cells, active, origin, stride: ACROSS, direction }
        };
        let registers = vec![
            array(0, "cols", self.n, ZERO, DOWN),
            array(1, "diag", 2 * self.n - 1, [0, 1 - self.n as i8], DIAG),
            array(2, "anti", 2 * self.n - 1, ZERO, ANTI),
        ];
        Data { index: "index", registers }
    }
}
