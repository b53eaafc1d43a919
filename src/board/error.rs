use super::{Attack, Order, Size, Square};
use std::fmt;

/// Why a board, a search or a count was refused. It prints as a message for users.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A size outside 1 to 32.
    Size(u32),
    /// A square that isn't on the board.
    OffBoard {
        /// The square, as it was given.
        square: String,
        /// The board's size.
        size: Size,
    },
    /// A word that should have been a chess square.
    NotASquare(String),
    /// Two pinned queens attack each other.
    Conflict {
        /// The one that comes first in row order.
        first: Square,
        /// The other one.
        second: Square,
        /// The board's size.
        size: Size,
    },
    /// A pinned queen stands on a blocked square.
    PinOnBlocked {
        /// Its square.
        square: Square,
        /// The board's size.
        size: Size,
    },
    /// An ordering was given with an algorithm that doesn't look ahead.
    NeedsLookahead,
    /// A local search's first board has a queen on a blocked square.
    StartOnBlocked {
        /// Its square.
        square: Square,
        /// The board's size.
        size: Size,
    },
    /// A local search's first board doesn't have exactly one queen in some line.
    StartLine {
        /// Whether that is a row or a column.
        order: Order,
        /// Its number, from 0.
        line: u8,
        /// Whether it has several, rather than none.
        crowded: bool,
    },
    /// A count with so many lines to fill that it would run for days.
    TooLargeToCount {
        /// The number of lines without a pinned queen.
        open_lines: u8,
        /// The most that a count takes.
        limit: u8,
    },
}

impl Error {
    pub(crate) fn off_board(Square { row, col }: Square, size: Size) -> Self {
        Self::OffBoard { square: format!("row {row}, column {col}"), size }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(n) => write!(f, "n must be a whole number from 1 to {}, not {n}", Size::MAX),
            Self::OffBoard { square, size } => {
                write!(f, "{square} is off {}", a_board(*size))
            }
            Self::NotASquare(word) => write!(f, "\"{word}\" is not a chess square such as b4"),
            Self::Conflict { first, second, size } => {
                let name = |queen: &Square| {
                    format!("{} (row {}, column {})", queen.chess(*size), queen.row, queen.col)
                };
                let along = first.attack_on(*second).map_or("line", Attack::name);
                let first = name(first);
                let second = name(second);
                write!(f, "the pins on {first} and {second} attack each other along a {along}")
            }
            Self::PinOnBlocked { square, size } => {
                write!(f, "{} is blocked, so no queen can be pinned there", square.chess(*size))
            }
            Self::NeedsLookahead => {
                f.write_str("lines and squares need an algorithm that looks ahead")
            }
            Self::StartOnBlocked { square, size } => {
                write!(f, "start: {} is blocked", square.chess(*size))
            }
            Self::StartLine { order, line, crowded } => {
                let word = order.word();
                let has = if *crowded { "more" } else { "none" };
                write!(f, "start needs one queen in each {word}, and {word} {line} has {has}")
            }
            Self::TooLargeToCount { open_lines, limit } => write!(
                f,
                "n must be from 1 to {limit} to count, or pins must leave at most {limit} lines \
                 open: this board has {open_lines}, which would take days or longer. Use estimate \
                 instead"
            ),
        }
    }
}

impl std::error::Error for Error {}

/// "a 4×4 board", "an 8×8 board".
pub fn a_board(size: Size) -> String {
    let n = size.get();
    let article = if matches!(n, 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {n}×{n} board")
}
