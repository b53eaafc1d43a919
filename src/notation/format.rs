use super::NotationError;
use std::str::FromStr;

/// A way to write a position down.
///
/// ```
/// use nqueens::Format;
///
/// assert_eq!("fen".parse(), Ok(Format::Fen));
/// assert_eq!(Format::Fen.name(), "fen");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One line a row, with 1 for a queen: `0 1 0 0`.
    Matrix,
    /// One line a row, drawn: `.Q..`.
    Grid,
    /// Chess squares, with rank 1 at the bottom: `d5 b4`.
    Chess,
    /// The placement field of Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// The column of each row: `1 3 0 2`.
    Permutation,
    /// The row and column of each queen, from 0: `(3, 3), (4, 1)`.
    Pairs,
}

impl Format {
    pub(super) const ALL: [Self; 6] =
        [Self::Matrix, Self::Grid, Self::Chess, Self::Fen, Self::Permutation, Self::Pairs];

    /// The lower-case name, which [`str::parse`] reads back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
            Self::Grid => "grid",
            Self::Chess => "chess",
            Self::Fen => "fen",
            Self::Permutation => "permutation",
            Self::Pairs => "pairs",
        }
    }
}

impl FromStr for Format {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, NotationError> {
        let format = Self::ALL.into_iter().find(|format| format.name() == name);
        format.ok_or_else(|| NotationError::UnknownFormat(name.into()))
    }
}
