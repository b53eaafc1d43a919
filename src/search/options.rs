use crate::board::Square;

/// How a search finds the safe squares, and when it gives up on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Tries every square, comparing it with each queen on the board.
    #[default]
    Backtracking,
    /// Tries every square, looking it up in three flag arrays.
    BranchAndBound,
    /// Keeps three masks, and takes the lowest free bit.
    Bitmask,
    /// Turns back as soon as any unfilled line has no safe square.
    ForwardChecking,
    /// As forward checking, but fills next the line with the fewest safe squares.
    FewestOptions,
}

impl Algorithm {
    /// Every algorithm, from the simplest to the one that prunes most.
    pub const ALL: &[Self] = &[
        Self::Backtracking,
        Self::BranchAndBound,
        Self::Bitmask,
        Self::ForwardChecking,
        Self::FewestOptions,
    ];

    /// Its name in the JavaScript API, attributes and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::BranchAndBound => "branch-and-bound",
            Self::Bitmask => "bitmask",
            Self::ForwardChecking => "forward-checking",
            Self::FewestOptions => "fewest-options",
        }
    }
}

/// Which lines a search fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Rows, from the top.
    #[default]
    Rows,
    /// Columns, from the left.
    Columns,
}

impl Order {
    /// Converts, either way, between the real board and the one whose rows are being filled.
    pub(crate) fn orient(self, square: Square) -> Square {
        match self {
            Self::Rows => square,
            Self::Columns => square.transposed(),
        }
    }
}
