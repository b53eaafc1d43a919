//! The placement field of Forsyth–Edwards Notation, on a board of any size.

use super::document::Line;
use super::words::{number, runs, starts_with_date};
use super::{Format, NotationError, Reading, Result, reading, size_of};
use crate::board::Square;
use crate::notation::error::{a_board, counted};

const PIECES: &str = "KQRBNPkqrbnp♛♕";

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = runs(text, |c| !c.is_whitespace() && !"\",;:=()[]{}_".contains(c));
    words.map(|(_, word)| word.strip_suffix('.').unwrap_or(word).trim_end_matches('/'))
}

/// The words of a text that are shaped like a placement field of two ranks or more.
pub fn placements(text: &str) -> impl Iterator<Item = &str> {
    let is_piece_or_run = |c: char| c.is_ascii_digit() || PIECES.contains(c);
    words(text).filter(move |word| {
        let ranks = word.split('/').count();
        let is_rank = |rank: &str| !rank.starts_with('0') && rank.chars().all(is_piece_or_run);
        // Without a piece, `1/4` is more likely a fraction.
        let is_fraction = ranks == 2 && *word != "2/2" && !word.contains(|c| PIECES.contains(c));
        ranks > 1 && word.split('/').all(is_rank) && !is_fraction && !starts_with_date(word)
    })
}

pub fn read(lines: &[&Line]) -> Result<Reading> {
    let mut fields = Vec::new();
    for line in lines.iter().filter(|line| line.text.contains(|c: char| !c.is_ascii_punctuation()))
    {
        let before = fields.len();
        fields.extend(placements(&line.text));
        if fields.len() == before {
            // A 1×1 board has no slash.
            match words(&line.text).next() {
                Some(word @ ("1" | "Q" | "q")) if lines.len() == 1 && is_alone(line) => {
                    fields.push(word);
                }
                Some(_) => return Err(NotationError::unexpected(line.number, &line.text, "FEN")),
                None => {}
            }
        }
    }
    let field = match fields[..] {
        [field] => field,
        [] => return Err(NotationError::new("the text has no FEN in it")),
        _ => return Err(NotationError::boards(fields.len())),
    };
    let n = field.split('/').count();
    let size = size_of(n)?;
    let mut queens = Vec::new();
    for (row, rank) in field.split('/').enumerate() {
        let (columns, width) = read_rank(rank)?;
        if width != n {
            return Err(NotationError::new(format!(
                "the FEN has {n} ranks, but rank {} has {}",
                n - row,
                counted(width, "square")
            )));
        }
        queens.extend(columns.into_iter().map(|col| Square::new(row as u8, col as u8)));
    }
    reading(size, queens, Format::Fen, &format!("the FEN of {}", a_board(size)))
}

/// Whether nothing follows the line's first word, or else the side to move.
fn is_alone(line: &Line) -> bool {
    matches!(words(&line.text).nth(1), None | Some("w" | "b"))
}

/// The columns of a rank's queens, and its width.
fn read_rank(rank: &str) -> Result<(Vec<usize>, usize)> {
    let mut columns = Vec::new();
    let mut width = 0;
    for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let piece = part.trim_start_matches(|c: char| c.is_ascii_digit());
        width += number(&part[..part.len() - piece.len()]).unwrap_or(0);
        match piece {
            "" => {}
            "Q" | "q" | "♛" | "♕" => {
                columns.push(width);
                width += 1;
            }
            _ => return Err(NotationError::new(format!("{piece} is not a queen"))),
        }
    }
    Ok((columns, width))
}
