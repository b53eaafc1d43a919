//! Why the parser refused a text, as a kind with fields. Each kind is a key of
//! `lang/en/notation.json`, from which `www/engine/notation-words.js` words it.

use nqueens::internals::excerpt;
use nqueens::{Error, Expected, Format, LineError, NoBoardError, NotationError, Size};
use serde::Serialize;
use tsify::Tsify;

/// `n` is the size of a board, and `text` quotes the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Refusal {
    PositionTooLong,
    OutputTooLong,
    BadSize { given: u32, max: u8 },
    ChessNeedsSize,
    PairsNeedSize,
    EmptyNeedsSize,
    WrongSize { n: u8, expected: u8 },
    TwoSizes { first: u8, second: u8 },
    RowCount { count: usize, max: u8 },
    SeveralBoards { count: usize },
    AmbiguousFormat { format: &'static str, other: &'static str },
    AmbiguousMarks { text: String },
    AmbiguousOrigin,
    SquareOffBoard { text: String, n: u8 },
    EntryOffBoard { text: String, n: u8, origin: u8 },
    NotASquare { text: String },
    NotAQueen { text: String },
    NoChessSquare,
    NoFen,
    NoSquares,
    OnlyComments,
    UnmarkedSquares,
    NotSquare { rows: usize, squares: usize },
    RankWidth { count: usize, rank: usize, squares: usize },
    UnevenLists,
    IncompletePair,
    QueensInRow { row: usize, count: usize },
    FirstColumnEmpty,
    NotAMark { line: usize, text: String },
    NotAColumn { line: usize, text: String },
    NotAPair { line: usize, text: String },
    NotNumbers { line: usize, text: String },
    NotAPermutation { line: usize, text: String },
    NotFen { line: usize, text: String },
    NoPosition { line: usize, text: String },
    NotAQueenInLine { line: usize, text: String },
    LineWidth { line: usize, squares: usize, expected: usize },
    Unclosed { line: usize, text: String },
    AmongWords { line: usize, text: String },
    ReversedLabels { line: usize },
    NotAList { line: usize },
    BlankEntry { line: usize },
    MixedSeparators { line: usize },
    EmptyOutput,
    NoBoard,
    NoBoardOfSize { found: u8, expected: u8 },
    NoSquareBoard { line: usize, rows: usize, squares: usize },
    Other { text: String },
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Self {
        use NotationError::*;
        match error {
            Line(line, error) => Self::in_line(line, error),
            NoBoard(error) => Self::of_output(error),
            Board(Error::Size(given)) => Self::BadSize { given, max: Size::MAX },
            Board(Error::OffBoard { square, size }) => {
                Self::SquareOffBoard { text: square, n: size.get() }
            }
            Board(Error::NotASquare(text)) => Self::NotASquare { text },
            PositionTooLong => Self::PositionTooLong,
            OutputTooLong => Self::OutputTooLong,
            SizeNeeded(Some(Format::Chess)) => Self::ChessNeedsSize,
            SizeNeeded(Some(_)) => Self::PairsNeedSize,
            SizeNeeded(None) => Self::EmptyNeedsSize,
            WrongSize { found, expected } => {
                Self::WrongSize { n: found.get(), expected: expected.get() }
            }
            TwoSizes(first, second) => Self::TwoSizes { first: first.get(), second: second.get() },
            RowCount(count) => Self::RowCount { count, max: Size::MAX },
            SeveralBoards(count) => Self::SeveralBoards { count },
            AmbiguousFormat(format, other) => {
                Self::AmbiguousFormat { format: format.name(), other: other.name() }
            }
            AmbiguousMarks(text) => Self::AmbiguousMarks { text },
            AmbiguousOrigin => Self::AmbiguousOrigin,
            OffBoard { entry, size, origin } => {
                Self::EntryOffBoard { text: excerpt(&entry), n: size.get(), origin }
            }
            NotAQueen(text) => Self::NotAQueen { text },
            Missing(Format::Chess) => Self::NoChessSquare,
            Missing(Format::Fen) => Self::NoFen,
            Missing(_) => Self::NoSquares,
            OnlyComments => Self::OnlyComments,
            UnmarkedSquares => Self::UnmarkedSquares,
            NotSquare { rows, width } => Self::NotSquare { rows, squares: width },
            RankWidth { ranks, rank, width } => {
                Self::RankWidth { count: ranks, rank, squares: width }
            }
            UnevenLists => Self::UnevenLists,
            IncompletePair => Self::IncompletePair,
            QueensInRow { row, queens } => Self::QueensInRow { row, count: queens },
            FirstColumnEmpty => Self::FirstColumnEmpty,
            other => Self::in_english(other),
        }
    }
}

impl Refusal {
    fn in_line(line: usize, error: LineError) -> Self {
        use LineError::*;
        match error {
            Unexpected(ref found, expected) => {
                let text = excerpt(found);
                match expected {
                    Expected::Mark => Self::NotAMark { line, text },
                    Expected::Column => Self::NotAColumn { line, text },
                    Expected::Pair => Self::NotAPair { line, text },
                    Expected::Numbers => Self::NotNumbers { line, text },
                    Expected::Permutation => Self::NotAPermutation { line, text },
                    Expected::Fen => Self::NotFen { line, text },
                    _ => Self::in_english(NotationError::Line(line, error)),
                }
            }
            NoPosition(words) => Self::NoPosition { line, text: excerpt(&words) },
            NotAQueen(text) => Self::NotAQueenInLine { line, text },
            Width { found, expected } => Self::LineWidth { line, squares: found, expected },
            Unclosed(bracket) => Self::Unclosed { line, text: bracket.into() },
            AmongWords(square) => Self::AmongWords { line, text: excerpt(&square) },
            ReversedLabels => Self::ReversedLabels { line },
            NotAList => Self::NotAList { line },
            BlankEntry => Self::BlankEntry { line },
            MixedSeparators => Self::MixedSeparators { line },
            other => Self::in_english(NotationError::Line(line, other)),
        }
    }

    fn of_output(error: NoBoardError) -> Self {
        use NoBoardError::*;
        match error {
            Empty => Self::EmptyOutput,
            Unrecognized => Self::NoBoard,
            WrongSize { found, expected } => {
                Self::NoBoardOfSize { found: found.get(), expected: expected.get() }
            }
            NotSquare { line, rows, width } => Self::NoSquareBoard { line, rows, squares: width },
            other => Self::in_english(NotationError::NoBoard(other)),
        }
    }

    /// The crate's errors are open to new variants, so the compiler asks for this.
    fn in_english(error: NotationError) -> Self {
        Self::Other { text: error.to_string() }
    }
}
