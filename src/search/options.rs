use super::Algorithm;
use crate::board::Error;

/// Which line a search that looks ahead fills next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lines {
    /// The first open one.
    #[default]
    InOrder,
    /// The one with the fewest squares left, the lowest on a tie (MRV).
    FewestOptions,
}

/// Which square of a line it tries first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Squares {
    /// The lowest.
    #[default]
    InOrder,
    /// The one that attacks the fewest squares left in the other open lines, the lowest on a tie (LCV).
    LeastConstraining,
}

/// An algorithm with its two orderings.
#[derive(Clone, Copy, Debug)]
pub struct SearchOptions {
    pub algorithm: Algorithm,
    pub lines: Lines,
    pub squares: Squares,
}

impl SearchOptions {
    pub fn new(algorithm: Algorithm, lines: Lines, squares: Squares) -> Result<Self, Error> {
        if !algorithm.looks_ahead() && (lines, squares) != Default::default() {
            return Err(Error::NeedsLookahead);
        }
        let lines =
            if algorithm == Algorithm::FewestOptions { Lines::FewestOptions } else { lines };
        Ok(Self { algorithm, lines, squares })
    }

    pub fn propagates(self) -> bool {
        self.algorithm == Algorithm::ArcConsistency
    }
}
