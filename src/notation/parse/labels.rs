//! The coordinates that people print around a board.

use super::marks;
use super::tokens::number;
use crate::board::{Size, file_name};

/// Whether the labels count up: from 0, from 1 or from a.
pub fn counts_up(labels: &[&str]) -> bool {
    let from = |first| labels.iter().zip(first..).all(|(label, at)| number(label) == Some(at));
    let is_file = |(label, col): (&&str, u8)| label.eq_ignore_ascii_case(&file_name(col));
    labels.len() <= Size::MAX.into() && (from(0) || from(1) || labels.iter().zip(0..).all(is_file))
}

pub fn counts_down(labels: &[&str]) -> bool {
    counts_up(&labels.iter().rev().copied().collect::<Vec<_>>())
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
        let may_be_cells = labels.iter().all(|label| marks::is_known(label));
        if !may_be_cells && (counts_up(&labels) || counts_down(&labels)) {
            for (_, row) in rows.iter_mut() {
                row.remove(end(row));
            }
            found = true;
        }
    }
    found
}
