//! Lists of chess squares, with the habits of chess players: `Qb4; ♛d5`.

use super::document::{Document, Line};
use super::rows::{is_punctuation, require_closed, require_one_list, rows};
use super::words::{is_digits, is_square, squares};
use super::{Format, NotationError, Reading, Result, reading};
use crate::board::{Size, Square};
use crate::notation::squares::read_square;

pub fn read(document: &Document, lines: &[&Line], size: Option<Size>) -> Result<Reading> {
    let size = size.ok_or_else(|| NotationError::size_needed("chess squares"))?;
    require_closed(lines)?;
    for (line, aside) in &document.asides {
        if let Some(square) = squares(aside).find(|word| read_queen(size, word).is_ok()) {
            return Err(among_words(*line, square));
        }
    }
    let (mut queens, mut places) = (Vec::new(), Vec::new());
    for line in lines {
        for item in line.items() {
            let is_numbering = item.is_key && is_digits(&item.text);
            if is_numbering || is_punctuation(item) || matches!(&*item.text, "Q" | "♛" | "♕") {
                continue;
            }
            for word in item.text.split(['-', '/', '+', '.', '*']).filter(|it| !it.is_empty()) {
                queens.push(read_queen(size, word)?);
                places.push(line.number);
            }
        }
    }
    if queens.is_empty() {
        return Err(NotationError::new("the text has no chess square such as b4 in it"));
    }
    let lists = rows(lines).iter().filter(|row| row.is_bracketed && row.items.len() > 1).count();
    if lists > 1 {
        return Err(NotationError::boards(lists));
    }
    require_one_list(lines, &places, size.get().into())?;
    reading(size, queens, Format::Chess, "chess squares, with a1 at the bottom left")
}

pub fn among_words(line: usize, square: &str) -> NotationError {
    NotationError::new(format!(
        "line {line} has {square} among other words, so it may or may not be a queen: \
         give the squares alone"
    ))
}

/// Reads a square with or without its piece. No file is q and another letter, so `qb4` is
/// a queen on b4, while `q4` is on the 17th file.
fn read_queen(size: Size, word: &str) -> Result<Square> {
    let after = |pieces: &str| word.strip_prefix(|c| pieces.contains(c)).filter(|it| is_square(it));
    if let Some(square) = after("KRBNP♔♖♗♘♙♚♜♝♞♟") {
        let piece = &word[..word.len() - square.len()];
        return Err(NotationError::new(format!("{piece} is not a queen")));
    }
    Ok(read_square(size, after("Qq♛♕👑").unwrap_or(word))?)
}
