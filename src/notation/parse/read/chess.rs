//! Chess squares, with or without their piece: `b4`, `Qd5`.

use crate::board::{Size, Square};
use crate::notation::error::{NotationError, Result};
use crate::notation::parse::marks::{OTHER_PIECES, QUEENS};
use crate::notation::parse::tokens::{is_digits, runs};
use crate::notation::squares::read_square;

/// Whether a word is shaped like `b4`, `aa27` or `Qd5`.
pub fn is_square(word: &str) -> bool {
    let rank = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = word.len() - rank.len();
    is_digits(rank) && (matches!(letters, 1 | 2) || letters == 3 && word.starts_with(['Q', 'q']))
}

pub fn squares(text: &str) -> impl Iterator<Item = &str> {
    runs(text, char::is_alphanumeric).map(|(_, word)| word).filter(|word| is_square(word))
}

/// No file is q and another letter, so `qb4` is a queen on b4, while `q4` is on the 17th file.
pub fn read_queen(size: Size, word: &str) -> Result<Square> {
    // A lower-case letter is part of the file, never a piece.
    let is_other_piece = |c: char| OTHER_PIECES.contains(c) && !c.is_ascii_lowercase();
    if let Some(square) = word.strip_prefix(is_other_piece).filter(|rest| is_square(rest)) {
        let piece = &word[..word.len() - square.len()];
        return Err(NotationError::NotAQueen(piece.into()));
    }
    let after_queen = word.strip_prefix(QUEENS).filter(|rest| is_square(rest));
    Ok(read_square(size, after_queen.unwrap_or(word))?)
}
