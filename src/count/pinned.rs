//! The recursion for a board with pinned queens. It also credits each solution to the
//! squares of its queens, so one pass answers "what if I start here?" for every square.

use super::plain::{ROWS_AT_ONCE, ROWS_IN_A_UNIT};
use super::{Tally, Units};
use crate::board::{Mask, Puzzle, Square, Taken};

/// A unit with more rows than this takes seconds, too long to time a count by. It is split
/// again, as long as there are few units.
const LONG_UNIT: usize = 15;
const FEW_UNITS: usize = 8000;

/// A row without a pin, and its squares that no pin attacks.
#[derive(Clone, Copy)]
struct OpenRow {
    row: u8,
    allowed: Mask,
}

impl OpenRow {
    fn safe_squares(self, taken: Taken) -> impl Iterator<Item = Square> {
        (self.allowed - taken.attacked_in(self.row)).map(move |col| Square::new(self.row, col))
    }
}

pub(super) struct Pinned {
    width: usize,
    rows: Vec<OpenRow>,
    /// Each entry is the queens of the first few open rows.
    units: Vec<Vec<Square>>,
    waiting: Vec<Vec<Square>>,
}

impl Pinned {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let open = |row| OpenRow { row, allowed: puzzle.allowed(row) };
        let mut counter = Self {
            width: puzzle.size().get().into(),
            rows: puzzle.open_rows().map(open).collect(),
            units: vec![Vec::new()],
            waiting: Vec::new(),
        };
        for filled in 0..counter.rows.len() {
            let long = counter.rows.len() - filled > LONG_UNIT && counter.units.len() < FEW_UNITS;
            if filled >= ROWS_IN_A_UNIT.into() && !long {
                break;
            }
            counter.units =
                counter.units.iter().flat_map(|start| counter.extended(start)).collect();
        }
        counter
    }

    /// Every way to add a queen in the next open row.
    fn extended(&self, queens: &[Square]) -> Vec<Vec<Square>> {
        let next = self.rows[queens.len()].safe_squares(Taken::by(queens));
        next.map(|queen| [queens, &[queen]].concat()).collect()
    }

    fn solutions(&self, rows: &[OpenRow], taken: Taken, squares: &mut [u64]) -> u64 {
        let Some((next, rest)) = rows.split_first() else {
            return 1;
        };
        let mut found = 0;
        for queen in next.safe_squares(taken) {
            let with_it = self.solutions(rest, taken.toggled(queen), squares);
            squares[self.place_of(queen)] += with_it;
            found += with_it;
        }
        found
    }

    fn place_of(&self, square: Square) -> usize {
        usize::from(square.row) * self.width + usize::from(square.col)
    }
}

impl Units for Pinned {
    fn len(&self) -> u32 {
        self.units.len() as u32
    }

    fn start(&mut self, unit: u32) {
        self.waiting = vec![self.units[unit as usize].clone()];
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        tally.squares.resize(self.width * self.width, 0);
        while let Some(queens) = self.waiting.pop() {
            let rows = &self.rows[queens.len()..];
            if rows.len() <= ROWS_AT_ONCE.into() {
                let found = self.solutions(rows, Taken::by(&queens), &mut tally.squares);
                for &queen in &queens {
                    tally.squares[self.place_of(queen)] += found;
                }
                tally.total += found;
                break;
            }
            self.waiting.extend(self.extended(&queens));
        }
        self.waiting.is_empty()
    }
}
