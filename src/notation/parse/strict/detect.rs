//! Works out which format a text is in, and refuses one that could be in two.

use super::document::{Document, Line};
use super::rows::{self, Row};
use super::{Format, LineError, NotationError, ReadAs, Reading, Result};
use super::{chess, fen, grid, list, pairs};
use crate::board::{Position, Size};
use crate::notation::parse::marks;
use crate::notation::parse::read::chess::squares;
use crate::notation::parse::read::fen::placements;
use crate::notation::parse::tokens::{is_digits, number};

pub fn read(document: &Document, size: Option<Size>, format: Option<Format>) -> Result<Reading> {
    if matches!(format, None | Some(Format::Pairs))
        && let Some(named) = pairs::read_named(document, size)
    {
        return named;
    }
    let lines: Vec<_> = document.lines.iter().collect();
    if lines.iter().all(|line| line.items().next().is_none()) {
        return read_nothing(document, &lines, size, format);
    }
    let read = |lines: &[&Line]| read_lines(document, lines, size, format);
    read(&lines).or_else(|error| {
        // Programming contests put the size on a line of its own, above the board.
        if let Some(n) = lone_number(lines[0])
            && let Ok(rest) = read(&lines[1..])
            && !matches!(rest.format, Format::Chess | Format::Pairs)
            && usize::from(rest.position.size().get()) == n
            && lines[1..].iter().any(|line| lone_number(line).is_none())
        {
            return Ok(rest);
        }
        // Several grids or lists fail to read as one, so count them for a better message. The other
        // formats' readers report several boards themselves.
        let is_board = |block: &&[&Line]| {
            grid::read(block, size)
                .or_else(|_| list::read(block, size))
                .is_ok_and(|it| it.position.size().get() > 1)
        };
        let boards = lines.chunk_by(|a, b| a.block == b.block).filter(is_board).count();
        Err(if boards > 1 { NotationError::SeveralBoards(boards) } else { error })
    })
}

fn lone_number(line: &Line) -> Option<usize> {
    number(line.text.trim())
}

/// A text with no squares is an empty board, unless it has words that may have meant some.
fn read_nothing(
    document: &Document,
    lines: &[&Line],
    size: Option<Size>,
    format: Option<Format>,
) -> Result<Reading> {
    let is_empty_list = lines.iter().any(|line| line.has_brackets());
    let holds_data = |aside: &&(usize, String)| aside.1.contains(|c: char| c.is_ascii_digit());
    let suspect = document.asides.iter().find(holds_data);
    if let Some((line, aside)) = suspect.or(document.asides.last().filter(|_| !is_empty_list)) {
        return Err(NotationError::Line(*line, LineError::NoPosition(aside.clone())));
    }
    if document.has_comments && !is_empty_list {
        return Err(NotationError::OnlyComments);
    }
    if let (None, Ok(table)) = (size, grid::read(lines, size)) {
        return Ok(table);
    }
    let size = size.ok_or(NotationError::SizeNeeded(None))?;
    let format = format.unwrap_or(if is_empty_list { Format::Pairs } else { Format::Chess });
    Ok(Reading::new(Position::empty(size), format, ReadAs::EmptyBoard))
}

fn read_lines(
    document: &Document,
    lines: &[&Line],
    size: Option<Size>,
    format: Option<Format>,
) -> Result<Reading> {
    // Lines such as `---` may be rows of a grid. Every other format ignores them.
    let is_rule = |line: &&Line| {
        line.text.trim().len() > 2 && line.text.trim().chars().all(|c| "-_*#".contains(c))
    };
    let unruled: Vec<_> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
    match format.map_or_else(|| detect(document, lines, &unruled, size), Ok)? {
        Format::Matrix | Format::Grid => grid::read(lines, size),
        Format::Chess => chess::read(document, &unruled, size),
        Format::Fen => fen::read(&unruled),
        Format::Permutation => {
            if let [first, _, ..] = unruled[..] {
                document.require_no_stray_entry(1, first.number)?;
            }
            list::read(&unruled, size)
        }
        Format::Pairs => pairs::read(document, &unruled, size),
    }
}

fn detect(
    document: &Document,
    lines: &[&Line],
    unruled: &[&Line],
    size: Option<Size>,
) -> Result<Format> {
    if unruled.iter().any(|line| placements(&line.text).next().is_some()) {
        return Ok(Format::Fen);
    }
    // `Q0` and `x000` are squares of a drawing, since no rank starts with 0.
    let has_rank = |word: &str| !word.trim_start_matches(char::is_alphabetic).starts_with('0');
    if unruled.iter().any(|line| squares(&line.text).any(has_rank)) {
        return Ok(Format::Chess);
    }
    let rows = pairs::split_keyed(rows::rows(unruled));
    let texts = || rows.iter().flat_map(|row| &row.items).map(|item| item.text.as_str());
    let is_drawn = |text: &str| {
        !list::is_placeholder(text)
            && !marks::has_high_digit(text)
            && marks::cells(text).any(|cell| !is_digits(cell) && marks::is_known(cell))
    };
    let is_numeric = |text: &str| text.split('-').any(is_digits);
    if !texts().any(is_numeric) || texts().any(is_drawn) {
        return Ok(Format::Grid);
    }
    if rows[0].items.len() <= 2 && pairs::has_header(document) {
        return Ok(Format::Pairs);
    }
    detect_numbers(lines, &rows, size)
}

/// Tells a matrix, a permutation and pairs apart.
fn detect_numbers(lines: &[&Line], rows: &[Row], size: Option<Size>) -> Result<Format> {
    let n = size.map(|size| usize::from(size.get()));
    let texts = || rows.iter().flat_map(|row| &row.items).map(|item| item.text.as_str());
    let count = texts().count();
    let bits = texts().filter(|text| matches!(*text, "0" | "1")).count();
    let is_pairs = rows.iter().all(|row| row.items.len() == 2);
    let is_bracketed_or_keyed = rows.iter().all(|row| row.is_bracketed || row.items[0].is_key);
    let could_be_two = matches!(n, None | Some(2));
    let ambiguous = |first, second| Err(NotationError::AmbiguousFormat(first, second));

    if count == 1 && bits == 1 {
        let other = if texts().eq(["0"]) { Format::Permutation } else { Format::Fen };
        return ambiguous(Format::Matrix, other);
    }
    if is_pairs && is_bracketed_or_keyed {
        let fits_two = texts().all(|text| number(text) <= Some(2));
        return match rows.len() {
            1 if could_be_two && fits_two => ambiguous(Format::Permutation, Format::Pairs),
            2 if could_be_two && bits == 4 => ambiguous(Format::Matrix, Format::Pairs),
            _ => Ok(Format::Pairs),
        };
    }
    if let Ok(board) = grid::read(lines, size)
        && (size.is_none_or(|size| size == board.position.size()) || rows.len() > 2 && !is_pairs)
    {
        return Ok(Format::Matrix);
    }
    let is_one_list = rows.len() == 1 || rows.iter().all(|row| row.items.len() == 1);
    let is_binary = texts().all(|text| text.chars().all(|c| "01".contains(c)));
    if is_one_list && bits == count && count > 2 {
        return ambiguous(Format::Matrix, Format::Permutation);
    }
    Ok(if is_one_list {
        if is_binary && bits < count && rows.len() > 1 {
            Format::Matrix
        } else {
            Format::Permutation
        }
    } else if is_pairs && !(bits == count && (could_be_two || count == 4)) {
        Format::Pairs
    } else if is_binary || rows.iter().any(repeats_a_bit) {
        Format::Matrix
    } else if rows[0].items.len() == 2 {
        Format::Pairs
    } else {
        Format::Permutation
    })
}

/// Whether a row is more like one of a matrix than a permutation.
fn repeats_a_bit(row: &Row) -> bool {
    row.items.len() > 2 && row.items.iter().filter(|item| item.text == "0").count() > 1
}
