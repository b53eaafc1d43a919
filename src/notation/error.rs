//! Why a text was refused. `message.rs` has the wording.

use super::Format;
use crate::board::{Error, Size};

/// Why a position or an output could not be read or written. It prints as a message for users.
///
/// ```
/// use nqueens::{LineError, NotationError, parse_position};
///
/// let error = parse_position(".Q..\n...\nQ...\n..Q.", None, None).unwrap_err();
/// assert!(matches!(error, NotationError::Line(2, LineError::Width { found: 3, .. })));
/// assert_eq!(error.to_string(), "line 2 has 3 squares, not 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// A size or a square that no board has.
    Board(Error),
    /// A fault in the line with this number, counted from 1.
    Line(usize, LineError),
    /// An output with no board in it.
    NoBoard(NoBoardError),
    /// A name that is not that of a [`Format`].
    UnknownFormat(String),
    /// A position of over 64 KB.
    PositionTooLong,
    /// An output of over 1 MB.
    OutputTooLong,
    /// A format that doesn't show the board's size, or `None` for a text with no squares.
    SizeNeeded(Option<Format>),
    /// A board of another size than the one that was given.
    WrongSize {
        /// The size of the text's board.
        found: Size,
        /// The size that was given.
        expected: Size,
    },
    /// The text states both of these sizes.
    TwoSizes(Size, Size),
    /// No board has this many rows.
    RowCount(usize),
    /// The text holds this many boards, where one is wanted.
    SeveralBoards(usize),
    /// The text could be in either of these formats.
    AmbiguousFormat(Format, Format),
    /// More than one of these marks, separated by spaces, could be the queen.
    AmbiguousMarks(String),
    /// A list with empty rows, whose columns could count from 0 or from 1.
    AmbiguousOrigin,
    /// A column or a pair that isn't on the board.
    OffBoard {
        /// As it was written.
        entry: String,
        /// The board's size.
        size: Size,
        /// The number of the first column: 0 or 1.
        origin: u8,
    },
    /// Another chess piece, in a chess square or in FEN.
    NotAQueen(String),
    /// The text has nothing in this format.
    Missing(Format),
    /// The text has nothing but comments.
    OnlyComments,
    /// A drawing of the queens alone, without the empty squares.
    UnmarkedSquares,
    /// A drawing that is not as wide as it is high.
    NotSquare {
        /// Its height.
        rows: usize,
        /// Its width.
        width: usize,
    },
    /// A rank of FEN that is not as wide as the board is high.
    RankWidth {
        /// The board's height.
        ranks: usize,
        /// The rank, from 1 at the bottom.
        rank: usize,
        /// Its width.
        width: usize,
    },
    /// Several lists of different lengths.
    UnevenLists,
    /// A named row without its column, or a column without its row.
    IncompletePair,
    /// A position can't be written as a permutation, because a row hasn't exactly one queen.
    QueensInRow {
        /// The first such row.
        row: usize,
        /// How many it has.
        queens: usize,
    },
    /// A position can't be written as a permutation, because column 0 has no queen.
    FirstColumnEmpty,
}

/// What is wrong with one line of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// This text stands where something else should.
    Unexpected(String, Expected),
    /// These words are all that could have been the position.
    NoPosition(String),
    /// Another chess piece, in a drawing.
    NotAQueen(String),
    /// A row of the wrong width.
    Width {
        /// Its number of squares.
        found: usize,
        /// The board's width.
        expected: usize,
    },
    /// This bracket is never closed.
    Unclosed(char),
    /// This square or pair stands in a sentence, so it may or may not be a queen.
    AmongWords(String),
    /// Column labels that run from right to left.
    ReversedLabels,
    /// Keys among the entries of a list.
    NotAList,
    /// A list with nothing between two separators.
    BlankEntry,
    /// A list whose first number has its own separator, and so may be a label.
    MixedSeparators,
}

/// What should have stood in the place of some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A queen or an empty square.
    Mark,
    /// The number of a column.
    Column,
    /// A row and a column.
    Pair,
    /// Numbers with no words beside them.
    Numbers,
    /// More entries of a permutation.
    Permutation,
    /// FEN.
    Fen,
}

/// Why an output has no board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoBoardError {
    /// The text is blank.
    Empty,
    /// Nothing in the text is shaped like a board.
    Unrecognized,
    /// It has only boards of other sizes.
    WrongSize {
        /// The size of its first board.
        found: Size,
        /// The size that was given.
        expected: Size,
    },
    /// It has a drawing that is not as wide as it is high.
    NotSquare {
        /// The line that it starts on, from 1.
        line: usize,
        /// Its height.
        rows: usize,
        /// Its width.
        width: usize,
    },
}

pub(super) type Result<T> = std::result::Result<T, NotationError>;

impl NotationError {
    /// Whether the text could be read if the board's size were given.
    pub fn needs_size(&self) -> bool {
        matches!(self, Self::SizeNeeded(_))
    }

    pub(super) fn unexpected(line: usize, found: &str, expected: Expected) -> Self {
        Self::Line(line, LineError::Unexpected(found.into(), expected))
    }
}

impl From<Error> for NotationError {
    fn from(error: Error) -> Self {
        Self::Board(error)
    }
}

impl std::error::Error for NotationError {}
