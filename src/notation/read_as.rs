//! How a position was read.

use super::Format;
use crate::board::{Size, a_board};
use std::fmt;

/// It prints as the explanation of a [`Reading`](super::Reading).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadAs {
    EmptyBoard,
    ChessSquares,
    Fen(Size),
    Drawing { format: Format, size: Size, queen_marks: Vec<String>, had_labels: bool },
    Permutation { origin: u8 },
    Pairs { is_column_first: bool },
}

impl fmt::Display for ReadAs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = match self {
            Self::EmptyBoard => "an empty board".into(),
            Self::ChessSquares => "chess squares, with a1 at the bottom left".into(),
            Self::Fen(size) => format!("the FEN of {}", a_board(*size)),
            Self::Drawing { format, size, queen_marks, had_labels } => {
                let queens = if queen_marks.is_empty() {
                    "no queens".into()
                } else {
                    queen_marks.join(" or ") + " for a queen"
                };
                let labels =
                    if *had_labels { ", just as it is drawn and without its labels" } else { "" };
                format!("a {} of {}, with {queens}{labels}", format.name(), a_board(*size))
            }
            Self::Permutation { origin } => {
                format!("the column of each row, counted from {origin}")
            }
            Self::Pairs { is_column_first } => {
                let order = if *is_column_first { "column and row" } else { "row and column" };
                format!("the {order} of each queen, counted from 0 at the top left")
            }
        };
        write!(f, "Read as {how}.")
    }
}
