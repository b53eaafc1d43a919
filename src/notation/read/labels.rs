//! The coordinates that people print around a board.

use super::document::Line;
use super::words::number;
use super::{NotationError, Result, glyphs};
use crate::board::{Size, file_name};

/// Whether the labels count up: from 0, from 1 or from a.
fn counts_up(labels: &[&str]) -> bool {
    let from = |first| labels.iter().zip(first..).all(|(label, at)| number(label) == Some(at));
    let is_file = |(label, col): (&&str, u8)| label.eq_ignore_ascii_case(&file_name(col));
    labels.len() <= Size::MAX.into() && (from(0) || from(1) || labels.iter().zip(0..).all(is_file))
}

fn counts_down(labels: &[&str]) -> bool {
    counts_up(&labels.iter().rev().copied().collect::<Vec<_>>())
}

/// The number of columns that a line labels, if that is what it does.
pub fn column_labels(line: &Line) -> Result<Option<usize>> {
    let mut labels: Vec<_> = line.items().map(|item| item.text.as_str()).collect();
    if let [only] = labels[..] {
        labels = glyphs::cells(only).collect();
    }
    // `0 1` and `1` are rows of a matrix too.
    if labels.iter().all(|label| glyphs::kind(label).is_some()) {
        return Ok(None);
    }
    if labels.len() > 2 && counts_down(&labels) {
        return Err(NotationError::new(format!(
            "line {} labels the columns from right to left: turn the board round",
            line.number
        )));
    }
    let after_corner = &labels[1..];
    Ok(if counts_up(&labels) {
        Some(labels.len())
    } else {
        (after_corner.len() > 2 && counts_up(after_corner)).then_some(after_corner.len())
    })
}

/// Takes the labels off either end of the rows, and says whether there were any.
pub fn strip_row_labels(rows: &mut [(usize, Vec<&str>)]) -> bool {
    let mut found = false;
    for is_left in [true, false] {
        let end = |row: &[&str]| if is_left { 0 } else { row.len() - 1 };
        if rows.iter().any(|(_, row)| row.len() < 2) {
            break;
        }
        let labels: Vec<_> = rows.iter().map(|(_, row)| row[end(row)]).collect();
        let may_be_squares = labels.iter().all(|label| glyphs::kind(label).is_some());
        if !may_be_squares && (counts_up(&labels) || counts_down(&labels)) {
            rows.iter_mut().for_each(|(_, row)| _ = row.remove(end(row)));
            found = true;
        }
    }
    found
}
