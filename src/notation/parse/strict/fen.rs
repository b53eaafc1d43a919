//! Selects the one placement field of a text in FEN.

use super::document::Line;
use super::{Format, NotationError, ReadAs, Reading, Result};
use crate::notation::Expected;
use crate::notation::parse::read::fen::{self, fields, placements};

pub fn read(lines: &[&Line]) -> Result<Reading> {
    let mut found = Vec::new();
    for line in lines {
        if placements(&line.text).next().is_some() {
            found.extend(placements(&line.text));
            continue;
        }
        match fields(&line.text).collect::<Vec<_>>()[..] {
            [] => {}
            // A 1×1 board has no slash. The side to move may follow it.
            [only @ ("1" | "Q" | "q")] | [only @ ("1" | "Q" | "q"), "w" | "b", ..]
                if lines.len() == 1 =>
            {
                found.push(only);
            }
            _ if line.text.chars().all(|c| c.is_ascii_punctuation()) => {}
            _ => return Err(NotationError::unexpected(line.number, &line.text, Expected::Fen)),
        }
    }
    let position = match found[..] {
        [placement] => fen::read(placement)?,
        [] => return Err(NotationError::Missing(Format::Fen)),
        _ => return Err(NotationError::SeveralBoards(found.len())),
    };
    let read_as = ReadAs::Fen(position.size());
    Ok(Reading::new(position, Format::Fen, read_as))
}
