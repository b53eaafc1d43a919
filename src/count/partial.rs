//! A board on its way to a solution, whose rows can be filled in any order.

use crate::board::{Constraints, Mask, Square, Taken};

#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub open_rows: Mask,
    taken: Taken,
}

/// An open row, and its safe squares.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub row: u8,
    pub safe: Mask,
}

impl Choice {
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.safe.map(move |col| Square::new(self.row, col))
    }
}

impl Partial {
    /// The pins alone.
    pub fn start(constraints: &Constraints) -> Self {
        Self { open_rows: constraints.open_rows(), taken: Taken::default() }
    }

    pub fn with(self, queen: Square) -> Self {
        Self { open_rows: self.open_rows - Mask::only(queen.row), taken: self.taken.toggled(queen) }
    }

    /// Each open row, from the top.
    #[inline]
    pub fn choices(self, constraints: &Constraints) -> impl Iterator<Item = Choice> {
        self.open_rows.map(move |row| Choice {
            row,
            safe: constraints.allowed(row) - self.taken.attacked_in(row),
        })
    }

    /// The row with the fewest safe squares. None if the board is full.
    #[inline]
    pub fn tightest(self, constraints: &Constraints) -> Option<Choice> {
        let (mut best, mut fewest) = (None, u8::MAX);
        for choice in self.choices(constraints) {
            if choice.safe.len() < fewest {
                (best, fewest) = (Some(choice), choice.safe.len());
            }
            if fewest <= 1 {
                break;
            }
        }
        best
    }
}
