//! The column of each row: `1 3 0 2`.

use super::document::Line;
use super::rows::{Row, require_closed, rows};
use super::words::{is_digits, number, runs};
use super::{Format, NotationError, Reading, Result, reading, require_size, size_of};
use crate::board::{Size, Square};

/// Whether an item stands for a row that has no queen yet.
pub fn is_gap(text: &str) -> bool {
    ["-1", "_", "?", "none", "null", "nil"].iter().any(|gap| gap.eq_ignore_ascii_case(text))
}

pub fn read(lines: &[&Line], wanted: Option<Size>) -> Result<Reading> {
    require_closed(lines)?;
    lines.iter().try_for_each(|line| require_even_cells(line))?;
    let rows = rows(lines);
    let entries = entries(lines, &rows)?;
    if let Some((line, text)) = entries.iter().find(|(_, it)| !is_digits(it) && !is_gap(it)) {
        return Err(NotationError::unexpected(*line, text, "the number of a column"));
    }
    let n = entries.len();
    let size = size_of(n)?;
    wanted.map_or(Ok(()), |wanted| require_size(size, wanted))?;
    let columns: Vec<_> = entries.iter().map(|(_, text)| number(text)).collect();
    let first = usize::from(!columns.contains(&Some(0)));
    let has_gaps = columns.contains(&None);
    if has_gaps && first == 1 && columns.iter().flatten().max().is_some_and(|&most| most < n) {
        return Err(NotationError::new(
            "the text is ambiguous: with rows left empty, its columns could count from 0 or from 1",
        ));
    }
    let mut queens = Vec::new();
    for (row, column) in columns.into_iter().enumerate() {
        match column.map(|column| column - first) {
            Some(col) if col < n => queens.push(Square::new(row as u8, col as u8)),
            Some(_) => return Err(NotationError::off_board(entries[row].1, size, first)),
            None => {}
        }
    }
    let how = format!("the column of each row, counted from {first}");
    reading(size, queens, Format::Permutation, &how)
}

/// The list's entries, each with its line: across one row, or down one column.
fn entries<'a>(lines: &[&Line], rows: &'a [Row]) -> Result<Vec<(usize, &'a str)>> {
    let mut lists = Vec::new();
    for row in rows {
        // A key at the start numbers the solution, as in `1) 2 4 1 3`.
        let is_numbered = row.items.len() > 2 && row.items[0].is_key;
        let items = &row.items[usize::from(is_numbered)..];
        if items.len() > 1 && items.iter().any(|item| item.is_key) {
            let line = row.line;
            return Err(NotationError::new(format!("line {line} is not a plain list of columns")));
        }
        let texts: Vec<_> = match items {
            [only] => unpack(&only.text),
            _ => items.iter().map(|item| item.text.as_str()).collect(),
        };
        lists.push(texts.into_iter().map(|text| (row.line, text)).collect::<Vec<_>>());
    }
    let is_column = lists.iter().all(|list| list.len() == 1);
    if lists.len() > 1 && !is_column {
        if lists.iter().all(|list| list.len() == lists[0].len()) {
            return Err(NotationError::boards(lists.len()));
        }
        return Err(NotationError::new(
            "the text holds lists of different lengths: put one permutation on one line",
        ));
    }
    // Named numbers such as `Row 3: 1` need not be in order, nor columns at all.
    if lists.len() > 1
        && let Some(line) = lines.iter().skip(1).find(|line| !line.head.is_empty())
    {
        return Err(NotationError::unexpected(line.number, &line.head, "part of a permutation"));
    }
    Ok(lists.concat())
}

/// Splits `2-4-1-3`, and `2413` if it has each digit once.
fn unpack(text: &str) -> Vec<&str> {
    if text.split('-').count() > 2 && text.split('-').all(is_digits) {
        return text.split('-').collect();
    }
    let digits: Vec<_> = text.split_inclusive(|_| true).collect();
    let n = digits.len();
    let counts_from =
        |first| (first..first + n).all(|it| digits.iter().any(|d| number(d) == Some(it)));
    if (3..=10).contains(&n) && (counts_from(0) || counts_from(1)) { digits } else { vec![text] }
}

/// Refuses `1,,0,2` and `1 | 2 4 1 3`, whose numbers would land in the wrong rows.
fn require_even_cells(line: &Line) -> Result<()> {
    let numbers = |cell| runs(cell, |c| c.is_ascii_digit()).count();
    let is_numbered = line.items().next().is_some_and(|item| item.is_key);
    for separator in [',', ';', '|', '\t'] {
        let inner = line.text.trim_matches([separator, ' ', '\t']);
        let Some((first, rest)) = inner.split_once(separator) else { continue };
        let fault = if rest.split(separator).any(|cell| cell.trim().is_empty()) {
            "has a blank where a column belongs"
        } else if !is_numbered
            && numbers(first) == 1
            && rest.split(separator).any(|it| !it.contains(['.', ']', ')']) && numbers(it) > 1)
        {
            "mixes separators, so its first number may be a label"
        } else {
            continue;
        };
        return Err(NotationError::new(format!("line {} {fault}", line.number)));
    }
    Ok(())
}
