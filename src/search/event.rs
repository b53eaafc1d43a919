use crate::board::{Order, Square};

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A queen goes on a square. It is a safe one, unless the algorithm is a
    /// [baseline](crate::Algorithm::is_baseline).
    Place(Square),
    /// A square is tried, and is attacked.
    Reject {
        /// The square that was tried.
        square: Square,
        /// The first attacker among the pins in row order, then the placed queens, oldest first.
        by: Square,
    },
    /// The board has just become full, and no queen attacks another.
    Solution,
    /// That queen is lifted.
    Backtrack(Square),
}

impl Event {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) | Self::Reject { square, .. } | Self::Backtrack(square) => {
                Some(square)
            }
            Self::Solution => None,
        }
    }

    pub(crate) fn oriented(self, order: Order) -> Self {
        match self {
            Self::Place(square) => Self::Place(order.orient(square)),
            Self::Reject { square, by } => {
                Self::Reject { square: order.orient(square), by: order.orient(by) }
            }
            Self::Solution => Self::Solution,
            Self::Backtrack(square) => Self::Backtrack(order.orient(square)),
        }
    }
}

/// What a search has done up to some step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Squares tried: placements and rejections.
    pub tries: u64,
    /// Queens placed.
    pub placements: u64,
    /// Queens lifted.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Tests of a line and two diagonals: against one queen, in the three flag
    /// arrays, or for a whole line's free mask.
    pub checks: u64,
}

impl Stats {
    /// The number of events that these counters stand for.
    pub(crate) fn steps(&self) -> u64 {
        self.tries + self.backtracks + self.solutions
    }
}
