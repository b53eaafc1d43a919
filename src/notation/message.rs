//! The English wording of each error, for users of the crate. JavaScript words them from
//! `lang/en/notation.json`.

use super::{Expected, Format, LineError, NoBoardError, NotationError};
use crate::board::{Size, a_board};
use std::fmt;

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&message(self))
    }
}

fn message(error: &NotationError) -> String {
    use NotationError::*;
    match error {
        Board(error) => error.to_string(),
        Line(line, error) => line_message(*line, error),
        NoBoard(error) => no_board_message(error),
        UnknownFormat(name) => {
            let allowed = Format::ALL.map(Format::name).join(", ");
            format!("format must be one of {allowed}, not \"{}\"", excerpt(name))
        }
        PositionTooLong => "the text is over 64 KB, too long to be one position".into(),
        OutputTooLong => "the text is over 1 MB, too long to check".into(),
        SizeNeeded(format) => {
            let what = match format {
                Some(Format::Chess) => "chess squares",
                Some(_) => "pairs of row and column",
                None => "a text with no squares in it",
            };
            format!("the board's size is needed to read {what}")
        }
        WrongSize { found, expected } => {
            format!("the text is {}, not {}", a_board(*found), dimensions(*expected))
        }
        TwoSizes(a, b) => format!("the text gives two sizes, {} and {}", a.get(), b.get()),
        RowCount(rows) => format!("the text has {rows} rows, and a board has 1 to {}", Size::MAX),
        SeveralBoards(count) => format!("the text holds {count} boards: give one at a time"),
        AmbiguousFormat(a, b) => format!(
            "the text is ambiguous: its format could be {} or {}, so choose one",
            a.name(),
            b.name()
        ),
        AmbiguousMarks(marks) => format!(
            "the text is ambiguous: it doesn't show which of its marks ({marks}) is a queen, \
             so write Q for each queen"
        ),
        AmbiguousOrigin => "the text is ambiguous: with rows left empty, its columns could count \
                            from 0 or from 1"
            .into(),
        OffBoard { entry, size, origin } => {
            format!("{} is off {} counted from {origin}", excerpt(entry), a_board(*size))
        }
        NotAQueen(piece) => format!("{piece} is not a queen"),
        Missing(Format::Chess) => "the text has no chess square such as b4 in it".into(),
        Missing(Format::Fen) => "the text has no FEN in it".into(),
        Missing(_) => "the text has no squares in it".into(),
        OnlyComments => "no position was found: the text has only comments".into(),
        UnmarkedSquares => {
            "each line has one square: mark the empty squares too, with a dot".into()
        }
        NotSquare { rows, width } => format!("the text has {}", not_square(*rows, *width)),
        RankWidth { ranks, rank, width } => {
            format!("the FEN has {ranks} ranks, but rank {rank} has {}", counted(*width, "square"))
        }
        UnevenLists => {
            "the text holds lists of different lengths: put one permutation on one line".into()
        }
        IncompletePair => "each queen needs one row and one column".into(),
        QueensInRow { row, queens } => format!(
            "a permutation needs exactly one queen in each row, and row {row} has {}",
            counted(*queens, "queen")
        ),
        FirstColumnEmpty => "a permutation needs a queen in column 0: a list without a 0 is read \
                             as counted from 1"
            .into(),
    }
}

fn line_message(line: usize, error: &LineError) -> String {
    use LineError::*;
    match error {
        Unexpected(found, expected) => {
            let expected = match expected {
                Expected::Mark => "a queen or an empty square",
                Expected::Column => "the number of a column",
                Expected::Pair => "a row and a column such as (4, 1)",
                Expected::Numbers => "numbers alone",
                Expected::Permutation => "part of a permutation",
                Expected::Fen => "FEN",
            };
            format!("line {line} has \"{}\", which is not {expected}", excerpt(found))
        }
        NoPosition(words) => format!(
            "no position was found: line {line} has \"{}\", where a grid, a matrix, chess \
             squares, FEN, a permutation or pairs should be",
            excerpt(words)
        ),
        NotAQueen(piece) => format!("{piece} is not a queen (line {line})"),
        Width { found, expected } => {
            format!("line {line} has {}, not {expected}", counted(*found, "square"))
        }
        Unclosed(bracket) => format!("the {bracket} on line {line} is never closed"),
        AmongWords(square) => format!(
            "line {line} has {} among other words, so it may or may not be a queen: \
             give the squares alone",
            excerpt(square)
        ),
        ReversedLabels => {
            format!("line {line} labels the columns from right to left: turn the board round")
        }
        NotAList => format!("line {line} is not a plain list of columns"),
        BlankEntry => format!("line {line} has a blank where a column belongs"),
        MixedSeparators => {
            format!("line {line} mixes separators, so its first number may be a label")
        }
    }
}

fn no_board_message(error: &NoBoardError) -> String {
    use NoBoardError::*;
    match *error {
        Empty => "no board was found: the text is empty".into(),
        Unrecognized => "no board was found: the text has no n rows of n marks, no list of n \
                         columns and no n pairs"
            .into(),
        WrongSize { found, expected } => format!(
            "no board was found that is {}: the first is {}",
            dimensions(expected),
            dimensions(found)
        ),
        NotSquare { line, rows, width } => {
            format!("no board was found: line {line} starts {}", not_square(rows, width))
        }
    }
}

fn not_square(rows: usize, width: usize) -> String {
    format!("{} of {}, and a board must be square", counted(rows, "row"), counted(width, "square"))
}

/// As much of the user's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(30).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

fn dimensions(size: Size) -> String {
    format!("{0}×{0}", size.get())
}

/// "1 row", "4 rows".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
