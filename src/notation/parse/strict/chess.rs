//! Lists of chess squares, as chess players write them: `Qb4; ♛d5`.

use super::document::{Document, Line};
use super::rows::{is_punctuation, require_closed, require_one_list, rows};
use super::{Format, LineError, NotationError, ReadAs, Reading, Result};
use crate::board::{Position, Size};
use crate::notation::parse::read::chess::{read_queen, squares};
use crate::notation::parse::tokens::is_digits;

pub fn read(document: &Document, lines: &[&Line], size: Option<Size>) -> Result<Reading> {
    let size = size.ok_or(NotationError::SizeNeeded(Some(Format::Chess)))?;
    require_closed(lines)?;
    for (line, aside) in &document.asides {
        if let Some(square) = squares(aside).find(|word| read_queen(size, word).is_ok()) {
            return Err(NotationError::Line(*line, LineError::AmongWords(square.into())));
        }
    }
    let mut queens = Vec::new();
    let mut queen_lines = Vec::new();
    for line in lines {
        for item in line.items() {
            let is_numbering = item.is_key && is_digits(&item.text);
            if is_numbering || is_punctuation(item) || matches!(&*item.text, "Q" | "♛" | "♕") {
                continue;
            }
            for word in item.text.split(['-', '/', '+', '.', '*']).filter(|it| !it.is_empty()) {
                queens.push(read_queen(size, word)?);
                queen_lines.push(line.number);
            }
        }
    }
    if queens.is_empty() {
        return Err(NotationError::Missing(Format::Chess));
    }
    let lists = rows(lines).iter().filter(|row| row.is_bracketed && row.items.len() > 1).count();
    if lists > 1 {
        return Err(NotationError::SeveralBoards(lists));
    }
    require_one_list(lines, &queen_lines, size.get().into())?;
    let position = Position::new(size, queens)?;
    Ok(Reading::new(position, Format::Chess, ReadAs::ChessSquares))
}
