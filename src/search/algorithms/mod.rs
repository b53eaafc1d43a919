//! What tells the algorithms apart: which row to fill, which of its squares are worth
//! trying, and how a square is tested. To add one, write its file and list it here.

mod backtracking;
mod baselines;
mod bitmask;
mod flag_arrays;
mod lookahead;

use super::{Data, Event, SearchOptions, Stack};
use crate::board::{Constraints, Mask, Square};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Declares [`Algorithm`] from a list of `Variant: "name" => constructor`.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $variant:ident: $name:literal => $start:expr,)*) => {
        /// How a search finds the safe squares, and when it gives up on a board.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)*
        }

        impl Algorithm {
            /// Every algorithm: those that prune, from the simplest up, and then the two baselines.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in the JavaScript API, attributes and links.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(super) fn start(self, constraints: &Constraints, options: SearchOptions) -> Box<dyn Strategy> {
                match self {
                    $(Self::$variant => Box::new($start(constraints, options)),)*
                }
            }
        }
    };
}

algorithms! {
    /// Tries every square, comparing it with each queen on the board.
    #[default]
    Backtracking: "backtracking" => backtracking::Backtracking::new,
    /// Tries every square, looking it up in three flag arrays.
    BranchAndBound: "branch-and-bound" => flag_arrays::FlagArrays::new,
    /// Keeps three masks, and takes the lowest free bit.
    Bitmask: "bitmask" => bitmask::Bitmask::new,
    /// Backtracks as soon as any unfilled line has no safe square.
    ForwardChecking: "forward-checking" => lookahead::Lookahead::new,
    /// As forward checking, but fills next the line with the fewest safe squares.
    FewestOptions: "fewest-options" => lookahead::Lookahead::new,
    /// As forward checking, but also removes each square that would leave another line empty (AC-3).
    ArcConsistency: "arc-consistency" => lookahead::Lookahead::new,
    /// Places a queen on every square of each line, and tests only a full board.
    BruteForce: "brute-force" => baselines::BruteForce::new,
    /// As brute force, but skips each square whose column (or row) has a queen.
    Permutations: "permutations" => baselines::Permutations::new,
}

impl Algorithm {
    /// Whether it keeps what is left in every open line, and so takes [`Lines`](super::Lines) and
    /// [`Squares`](super::Squares).
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardChecking | Self::FewestOptions | Self::ArcConsistency)
    }

    /// Whether it places queens untested, on attacked squares too, and tests only a full board.
    /// Such a search has no [`Event::Reject`].
    pub fn is_baseline(self) -> bool {
        matches!(self, Self::BruteForce | Self::Permutations)
    }
}

/// The row to fill next, and the squares to try in it.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub row: u8,
    /// The candidates, by number. They are tried from the lowest up. A candidate's number is its
    /// column, unless the algorithm reorders the squares: see [`Strategy::column`].
    pub candidates: Mask,
    /// The constraint checks that choosing the row took.
    pub checks: u16,
}

/// The outcome of trying one square.
#[derive(Default)]
pub struct TestResult {
    pub attacker: Option<Square>,
    pub checks: u8,
}

/// The outcome of testing a full board.
pub struct BoardTest {
    pub is_solution: bool,
    pub checks: u16,
}

/// An algorithm with its own data. The trait bounds make the public `Search` thread safe and unwind
/// safe.
pub trait Strategy: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Picks one of `open_rows`, of which there is at least one. By default it is the top one, and
    /// all its squares are candidates.
    #[inline(always)]
    fn choose(&mut self, constraints: &Constraints, open_rows: Mask) -> Choice {
        let row = open_rows.lowest_index();
        Choice { row, candidates: constraints.squares(row), checks: 0 }
    }

    /// The column of a candidate of the call at `depth`. By default it is the candidate's number.
    #[inline(always)]
    fn column(&self, _depth: usize, candidate: u8) -> u8 {
        candidate
    }

    /// Tests a candidate against the pins and placed `queens`. An algorithm that offers only
    /// safe squares has nothing to do here.
    #[inline(always)]
    fn test(&self, _square: Square, _queens: &[Square]) -> TestResult {
        TestResult::default()
    }

    /// Tests a full board. An algorithm that places only safe queens has nothing to do here.
    #[inline(always)]
    fn test_board(&self, _queens: &[Square]) -> BoardTest {
        BoardTest { is_solution: true, checks: 0 }
    }

    fn place(&mut self, _queen: Square) {}

    fn lift(&mut self, _queen: Square) {}

    /// Its arrays or masks, just after `event`.
    fn data(&self, stack: &Stack, event: Option<Event>) -> Data;

    /// Takes up to `limit` steps. Stops early after a solution, at the end, or when a backtrack
    /// leaves fewer than `min_depth` placed queens.
    ///
    /// No algorithm overrides this. It is here so that each gets its own compiled loop.
    fn run(&mut self, stack: &mut Stack, limit: u64, min_depth: usize) {
        for _ in 0..limit {
            match stack.step(self) {
                None | Some(Event::Solution) => return,
                Some(Event::Backtrack(_)) if stack.depth() < min_depth => return,
                Some(_) => {}
            }
        }
    }
}
