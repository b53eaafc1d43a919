//! The units of work, chosen so that one of a solution's eight images is enough.
//!
//! A unit fixes which columns have their queen in the top half. That gives the left and
//! the right side of the board a *pattern* each: which of its lines have their queen in
//! which half. The top and the bottom have patterns too: which of their rows have their
//! queen on the left. Turning or reflecting the board moves the four patterns among the
//! sides and may complement them, which leaves their [`key`]s unchanged. So it is enough
//! to count the solutions whose left pattern is its own key, and is the largest key.
//!
//! That needs every queen to be in a quarter, or on the centre. Otherwise the two queens
//! on the middle lines are the better guide: see [`Middle::Arms`].

use super::geometry::{Geometry, Lines};

/// What stands on the middle row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Middle {
    /// Nothing: an even board has no such lines.
    #[default]
    Empty,
    /// One queen, on the centre.
    Centre,
    /// Two queens. A flip brings the middle column's into the top half, and a transposition
    /// makes her the farther from the centre: were they equally far, they would clash.
    /// The middle row counts as part of the top half.
    Arms,
}

/// The solutions whose top half has its queens in certain columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unit {
    pub middle: Middle,
    /// The top half's columns on the left.
    pub left: Lines,
    /// The top half's columns on the right.
    pub right: Lines,
}

/// The same for a pattern and its complement, and for no other.
pub fn key(board: Geometry, pattern: Lines) -> Lines {
    pattern.min(pattern ^ board.all_lines())
}

impl Unit {
    /// Every unit of a board.
    pub fn all(board: Geometry) -> Vec<Self> {
        let middles: &[_] =
            if board.odd { &[Middle::Centre, Middle::Arms] } else { &[Middle::Empty] };
        let (sets, mut units) = (board.line_sets(), Vec::new());
        for &middle in middles {
            for left in 0..=board.all_lines() {
                for &right in &sets[(left ^ board.all_lines()).count_ones() as usize] {
                    let unit = Self { middle, left, right };
                    if unit.rank(board, left) == left && unit.rank(board, right) <= left {
                        units.push(unit);
                    }
                }
            }
        }
        units
    }

    /// How many solutions each of this unit's stands for, by flipping and mirroring.
    /// It stands for twice as many, by transposing, unless a half ties with [`Self::limit`].
    pub fn weight(self, board: Geometry) -> u64 {
        if self.rank(board, self.right) == self.left { 2 } else { 4 }
    }

    /// The largest key that the top and the bottom may have.
    pub fn limit(self) -> Lines {
        if self.middle == Middle::Arms { Lines::MAX } else { self.left }
    }

    /// What the left and the right side are compared by.
    fn rank(self, board: Geometry, pattern: Lines) -> Lines {
        if self.middle == Middle::Arms { pattern } else { key(board, pattern) }
    }
}
