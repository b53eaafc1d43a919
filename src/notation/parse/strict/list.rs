//! The column of each row: `1 3 0 2`.

use super::document::Line;
use super::rows::{Row, require_closed, rows};
use super::{Format, LineError, NotationError, ReadAs, Reading, Result, require_size};
use crate::board::Size;
use crate::notation::Expected;
use crate::notation::parse::read::{list, size_of};
use crate::notation::parse::tokens::{digit_runs, is_digits, number};

/// Whether an item stands for a row that has no queen yet.
pub fn is_placeholder(text: &str) -> bool {
    ["-1", "_", "?", "none", "null", "nil"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub fn read(lines: &[&Line], expected: Option<Size>) -> Result<Reading> {
    require_closed(lines)?;
    lines.iter().try_for_each(|line| require_even_cells(line))?;
    let rows = rows(lines);
    let entries = entries(lines, &rows)?;
    if let Some((line, text)) = entries.iter().find(|(_, it)| !is_digits(it) && !is_placeholder(it))
    {
        return Err(NotationError::unexpected(*line, text, Expected::Column));
    }
    let size = size_of(entries.len())?;
    if let Some(expected) = expected {
        require_size(size, expected)?;
    }
    let column = |text| number(text).map_or(-1, |column| column as i64);
    let columns: Vec<_> = entries.iter().map(|(_, text)| column(text)).collect();
    let origin = u8::from(!columns.contains(&0));
    let highest = columns.iter().copied().max().unwrap_or(-1);
    if origin == 1 && columns.contains(&-1) && (1..size.get().into()).contains(&highest) {
        return Err(NotationError::AmbiguousOrigin);
    }
    let off_board =
        |row: usize| NotationError::OffBoard { entry: entries[row].1.into(), size, origin };
    let position = list::read(size, &columns, origin.into()).map_err(off_board)?;
    Ok(Reading::new(position, Format::Permutation, ReadAs::Permutation { origin }))
}

/// The list's entries, each with its line: across one row, or down one column.
fn entries<'a>(lines: &[&Line], rows: &'a [Row]) -> Result<Vec<(usize, &'a str)>> {
    let mut lists = Vec::new();
    for row in rows {
        // A key at the start numbers the solution, as in `1) 2 4 1 3`.
        let is_numbered = row.items.len() > 2 && row.items[0].is_key;
        let items = &row.items[usize::from(is_numbered)..];
        if items.len() > 1 && items.iter().any(|item| item.is_key) {
            return Err(NotationError::Line(row.line, LineError::NotAList));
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
            return Err(NotationError::SeveralBoards(lists.len()));
        }
        return Err(NotationError::UnevenLists);
    }
    // Named numbers such as `Row 3: 1` need not be in order, nor columns at all.
    if lists.len() > 1
        && let Some(line) = lines.iter().skip(1).find(|line| !line.head.is_empty())
    {
        return Err(NotationError::unexpected(line.number, &line.head, Expected::Permutation));
    }
    Ok(lists.concat())
}

/// Splits `2-4-1-3`, and `2413` if it has each digit once.
fn unpack(text: &str) -> Vec<&str> {
    if text.split('-').count() > 2 && text.split('-').all(is_digits) {
        return text.split('-').collect();
    }
    if text.len() > 2 && list::unpack_digits(text).is_some() {
        return text.split_inclusive(|_| true).collect();
    }
    vec![text]
}

/// Refuses `1,,0,2` and `1 | 2 4 1 3`, whose numbers would land in the wrong rows.
fn require_even_cells(line: &Line) -> Result<()> {
    let numbers = |cell: &str| digit_runs(cell).count();
    let is_numbered = line.items().next().is_some_and(|item| item.is_key);
    for separator in [',', ';', '|', '\t'] {
        let inner = line.text.trim_matches([separator, ' ', '\t']);
        let Some((first, rest)) = inner.split_once(separator) else { continue };
        if rest.split(separator).any(|cell| cell.trim().is_empty()) {
            return Err(NotationError::Line(line.number, LineError::BlankEntry));
        }
        let holds_several = |cell: &str| numbers(cell) > 1 && !cell.contains(['.', ']', ')']);
        if !is_numbered && numbers(first) == 1 && rest.split(separator).any(holds_several) {
            return Err(NotationError::Line(line.number, LineError::MixedSeparators));
        }
    }
    Ok(())
}
