//! The placement field of Forsyth–Edwards Notation, on a board of any size.

use super::size_of;
use crate::board::{Position, Square};
use crate::notation::error::{NotationError, Result};
use crate::notation::parse::marks::has_queen;
use crate::notation::parse::tokens::{number, runs, split_digits, starts_with_date};

const PIECES: &str = "KQRBNPkqrbnp♛♕";

/// The fields of a text, if it is FEN.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    let fields = runs(text, |c| !c.is_whitespace() && !"\",;:=()[]{}_".contains(c));
    fields.map(|(_, field)| field.strip_suffix('.').unwrap_or(field).trim_end_matches('/'))
}

/// The fields that are shaped like a placement of two ranks or more.
pub fn placements(text: &str) -> impl Iterator<Item = &str> {
    fields(text).filter(|field| is_placement(field))
}

fn is_placement(field: &str) -> bool {
    let is_piece_or_digit = |c: char| c.is_ascii_digit() || PIECES.contains(c);
    let is_rank = |rank: &str| !rank.starts_with('0') && rank.chars().all(is_piece_or_digit);
    let ranks = field.split('/').count();
    // Without a piece, `1/4` is more likely a fraction.
    let is_fraction = ranks == 2 && field != "2/2" && !field.contains(|c| PIECES.contains(c));
    ranks > 1 && field.split('/').all(is_rank) && !is_fraction && !starts_with_date(field)
}

pub fn read(placement: &str) -> Result<Position> {
    let ranks = placement.split('/').count();
    let size = size_of(ranks)?;
    let mut queens = Vec::new();
    for (row, rank) in placement.split('/').enumerate() {
        let mut width = 0;
        for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let (empty_squares, piece) = split_digits(part);
            width += number(empty_squares).unwrap_or(0);
            if has_queen(piece) {
                queens.push(Square::new(row as u8, width as u8));
                width += 1;
            } else if !piece.is_empty() {
                return Err(NotationError::NotAQueen(piece.into()));
            }
        }
        if width != ranks {
            return Err(NotationError::RankWidth { ranks, rank: ranks - row, width });
        }
    }
    Ok(Position::new(size, queens)?)
}
