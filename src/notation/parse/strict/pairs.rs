//! The row and column of each queen: `(4, 1)`, `{4: 1}` or `{"row": 4, "col": 1}`.

use super::document::{Document, Line};
use super::rows::{Row, is_punctuation, require_closed, require_one_list, rows};
use super::{Format, LineError, NotationError, ReadAs, Reading, Result};
use crate::board::Size;
use crate::notation::Expected;
use crate::notation::parse::read::pairs::{self, Axis, axis, names_column_first};
use crate::notation::parse::tokens::{MAX_NUMBER, is_digits, number, runs};

pub fn read(document: &Document, lines: &[&Line], size: Option<Size>) -> Result<Reading> {
    require_closed(lines)?;
    document.require_no_stray_entry(2, 1)?;
    let rows = split_keyed(rows(lines));
    let mut pairs = Vec::new();
    for row in &rows {
        let items = row.items.iter().skip_while(|item| is_punctuation(item));
        let texts: Vec<_> = items.map(|item| item.text.as_str()).collect();
        match texts[..] {
            [a, b] if is_digits(a) && is_digits(b) => pairs.push([a, b]),
            _ => return Err(NotationError::unexpected(row.line, &texts.join(" "), Expected::Pair)),
        }
    }
    let size = size.ok_or(NotationError::SizeNeeded(Some(Format::Pairs)))?;
    let lists = rows.chunk_by(|a, b| a.list == b.list).count();
    if lists > 1 {
        return Err(NotationError::SeveralBoards(lists));
    }
    let queen_lines: Vec<_> = rows.iter().map(|row| row.line).collect();
    require_one_list(lines, &queen_lines, size.get().into())?;
    for (line, aside) in &document.asides {
        if let Some(pair) = pair_in(aside) {
            return Err(NotationError::Line(
                *line,
                LineError::AmongWords(format!("({})", pair.trim())),
            ));
        }
    }
    if document.asides.iter().any(|(_, aside)| names_column_first(aside)) {
        pairs.iter_mut().for_each(|pair| pair.reverse());
        return place(&pairs, size, ReadAs::Pairs { is_column_first: true });
    }
    place(&pairs, size, ReadAs::Pairs { is_column_first: false })
}

/// Makes a row of each entry of a map such as `{0: 1, 1: 3}`.
pub fn split_keyed(rows: Vec<Row>) -> Vec<Row> {
    let split = |row: Row| {
        let is_map = row.items.chunks(2).all(|it| matches!(it, [a, b] if a.is_key && !b.is_key));
        let length = if is_map { 2 } else { row.items.len() };
        let Row { line, is_bracketed, list, .. } = row;
        let part = |items: &[_]| Row { line, items: items.to_vec(), is_bracketed, list };
        row.items.chunks(length).map(part).collect::<Vec<_>>()
    };
    rows.into_iter().flat_map(split).collect()
}

/// Reads a text that names each number, as in `row 4, column 1`. `None` if it doesn't.
pub fn read_named(document: &Document, size: Option<Size>) -> Option<Result<Reading>> {
    let words: Vec<_> = runs(&document.text, |c| c.is_alphanumeric() || "-.".contains(c))
        .map(|(_, it)| it.trim_matches('.'))
        .collect();
    let is_value =
        |word: &str| word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let named: Vec<_> = words
        .windows(2)
        .filter_map(|two| Some((axis(two[0])?, two[1])).filter(|_| is_value(two[1])))
        .collect();
    // Beside a board or a list, such words are a remark on it.
    let has_other_data = document.lines.iter().any(|line| {
        line.items().count() > 1
            || line.items().any(|item| item.text.len() > 2 || !is_value(&item.text))
    });
    let is_named = |axis| named.iter().any(|it| it.0 == axis);
    if has_other_data || !is_named(Axis::Row) || !is_named(Axis::Column) {
        return None;
    }
    Some(place_named(&named, size))
}

fn place_named(named: &[(Axis, &str)], size: Option<Size>) -> Result<Reading> {
    let pair = |two: &[_]| match *two {
        [(Axis::Row, row), (Axis::Column, col)] | [(Axis::Column, col), (Axis::Row, row)] => {
            Ok([row, col])
        }
        _ => Err(NotationError::IncompletePair),
    };
    let pairs = named.chunks(2).map(pair).collect::<Result<Vec<_>>>()?;
    let size = size.ok_or(NotationError::SizeNeeded(Some(Format::Pairs)))?;
    let n = usize::from(size.get());
    if pairs.len() > n && pairs.len().is_multiple_of(n) {
        return Err(NotationError::SeveralBoards(pairs.len() / n));
    }
    place(&pairs, size, ReadAs::Pairs { is_column_first: false })
}

/// Each of `texts` is a row and then a column. `read_as` says how the text had them.
fn place(texts: &[[&str; 2]], size: Size, read_as: ReadAs) -> Result<Reading> {
    let value = |text| number(text).unwrap_or(MAX_NUMBER) as i64;
    let values: Vec<_> = texts.iter().map(|&[row, col]| (value(row), value(col))).collect();
    let position = pairs::read(size, &values, (0, 0)).map_err(|index| {
        let entry = format!("({})", texts[index].join(", "));
        NotationError::OffBoard { entry, size, origin: 0 }
    })?;
    Ok(Reading::new(position, Format::Pairs, read_as))
}

/// Whether a title such as `row,col` names both numbers, and says nothing else.
pub fn has_header(document: &Document) -> bool {
    document.asides.iter().any(|(_, title)| {
        let axes: Vec<_> = runs(title, char::is_alphanumeric).map(|(_, word)| axis(word)).collect();
        matches!(axes[..], [Some(first), Some(second)] if first != second)
    })
}

/// The inside of the first brackets that hold two numbers.
fn pair_in(text: &str) -> Option<&str> {
    let insides = text.split(['(', '[']).skip(1).filter_map(|rest| rest.split([')', ']']).next());
    insides.into_iter().find(|inside| {
        inside.split_once(',').is_some_and(|(a, b)| is_digits(a.trim()) && is_digits(b.trim()))
    })
}
