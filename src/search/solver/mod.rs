//! What tells the algorithms apart: which squares are worth trying, and how a square
//! is tested. The walk through the tree is the same for all of them.

pub mod bitmask;
mod compare;
pub mod flags;
mod lookahead;

use super::Algorithm;
use crate::board::{Mask, Size, Square};
use bitmask::Bitmask;
use flags::Flags;
use lookahead::Lookahead;

/// The row to fill next, and the squares to try in it.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub row: u8,
    pub candidates: Mask,
    /// What it cost to choose.
    pub checks: u8,
}

/// The outcome of trying one square.
pub struct Test {
    pub safe: bool,
    pub checks: u8,
}

/// An algorithm with its own data.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a search has one, and its data is hot")]
pub enum Solver {
    Backtracking { all: Mask },
    BranchAndBound { all: Mask, flags: Flags },
    Bitmask(Bitmask),
    ForwardChecking(Lookahead),
    FewestOptions(Lookahead),
}

impl Solver {
    pub fn new(algorithm: Algorithm, size: Size, pins: &[Square]) -> Self {
        let all = Mask::full(size);
        match algorithm {
            Algorithm::Backtracking => Self::Backtracking { all },
            Algorithm::BranchAndBound => {
                Self::BranchAndBound { all, flags: Flags::new(size, pins) }
            }
            Algorithm::Bitmask => Self::Bitmask(Bitmask::new(size, pins)),
            Algorithm::ForwardChecking => Self::ForwardChecking(Lookahead::new(size, pins)),
            Algorithm::FewestOptions => Self::FewestOptions(Lookahead::new(size, pins)),
        }
    }

    /// Picks one of `open_rows`, of which there must be at least one.
    #[inline(always)]
    pub fn choose(&mut self, open_rows: Mask) -> Choice {
        let top_row = open_rows.lowest_index();
        match self {
            Self::Backtracking { all } | Self::BranchAndBound { all, .. } => {
                Choice { row: top_row, candidates: *all, checks: 0 }
            }
            Self::Bitmask(masks) => {
                Choice { row: top_row, candidates: masks.move_to(top_row), checks: 1 }
            }
            Self::ForwardChecking(board) => board.choose(open_rows, |_| 0),
            Self::FewestOptions(board) => board.choose(open_rows, Mask::len),
        }
    }

    /// Tests a candidate. The algorithms that work with masks offer only safe ones.
    #[inline(always)]
    pub fn test(&self, square: Square, queens: &[Square]) -> Test {
        match self {
            Self::Backtracking { .. } => compare::with_each_queen(square, queens),
            Self::BranchAndBound { flags, .. } => Test { safe: flags.allow(square), checks: 1 },
            _ => Test { safe: true, checks: 0 },
        }
    }

    #[inline(always)]
    pub fn place(&mut self, square: Square) {
        match self {
            Self::Backtracking { .. } => {}
            Self::BranchAndBound { flags, .. } => flags.set(square, true),
            Self::Bitmask(masks) => masks.place(square.col),
            Self::ForwardChecking(board) | Self::FewestOptions(board) => board.toggle(square),
        }
    }

    #[inline(always)]
    pub fn lift(&mut self, square: Square) {
        match self {
            Self::Backtracking { .. } => {}
            Self::BranchAndBound { flags, .. } => flags.set(square, false),
            Self::Bitmask(masks) => masks.lift(),
            Self::ForwardChecking(board) | Self::FewestOptions(board) => board.toggle(square),
        }
    }
}
