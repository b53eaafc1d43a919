//! Gathers items into rows: by line, or by the innermost brackets around them.

use super::document::Line;
use super::items::{Element, Item};
use super::{LineError, NotationError, Result};

#[derive(Clone)]
pub struct Row {
    /// The number of the line where it starts.
    pub line: usize,
    pub items: Vec<Item>,
    pub is_bracketed: bool,
    /// Rows that sit in the same outer brackets share this number.
    pub list: usize,
}

/// The rows as brackets give them, or else as lines do.
pub fn rows(lines: &[&Line]) -> Vec<Row> {
    by_brackets(lines).unwrap_or_else(|| by_line(lines))
}

pub fn by_line(lines: &[&Line]) -> Vec<Row> {
    let row = |line: &&Line| {
        let items = line.items().cloned().collect();
        Row { line: line.number, items, is_bracketed: false, list: 0 }
    };
    lines.iter().map(row).filter(|row| !row.items.is_empty()).collect()
}

/// `None` if an item stands outside the innermost brackets, or if they hold one square each.
fn by_brackets(lines: &[&Line]) -> Option<Vec<Row>> {
    let mut rows = Vec::new();
    let mut open: Option<Row> = None;
    let mut list = 0;
    for line in lines {
        for element in &line.elements {
            match (element, &mut open) {
                (Element::Item(item), Some(row)) => row.items.push(item.clone()),
                (Element::Item(item), None) if item.is_key || is_punctuation(item) => {}
                (Element::Item(_), None) => return None,
                (Element::Open(_), Some(row)) if row.items.iter().any(|it| !it.is_key) => {
                    return None;
                }
                (Element::Open(_), _) => {
                    list += usize::from(open.is_some());
                    let line = line.number;
                    open = Some(Row { line, items: Vec::new(), is_bracketed: true, list });
                }
                (Element::Close, _) => rows.extend(open.take().filter(|row| !row.items.is_empty())),
            }
        }
    }
    rows.extend(open.filter(|row| !row.items.is_empty()));
    let is_single = |row: &Row| matches!(&row.items[..], [item] if item.text.chars().count() == 1);
    (!rows.iter().all(is_single)).then_some(rows)
}

/// A bullet or a full stop.
pub fn is_punctuation(item: &Item) -> bool {
    matches!(item.text.as_str(), "." | "-" | "*" | "•")
}

/// Fails on a bracket that is never closed, which is the only sign that a list was cut short.
pub fn require_closed(lines: &[&Line]) -> Result<()> {
    let mut open = Vec::new();
    for line in lines {
        for element in &line.elements {
            match element {
                Element::Open(bracket) => open.push((line.number, bracket)),
                Element::Close => _ = open.pop(),
                Element::Item(_) => {}
            }
        }
    }
    match open.pop() {
        Some((line, &bracket)) => Err(NotationError::Line(line, LineError::Unclosed(bracket))),
        None => Ok(()),
    }
}

/// Refuses a list of queens that is really several lists. `queens` gives the line of each.
pub fn require_one_list(lines: &[&Line], queens: &[usize], n: usize) -> Result<()> {
    let lines: Vec<_> = lines.iter().filter(|line| line.items().next().is_some()).collect();
    let blocks = lines.chunk_by(|a, b| a.block == b.block).count();
    let name = |line: &Line| line.head.replace(|c: char| !c.is_alphabetic(), "");
    let is_one_a_block =
        blocks == queens.len() && lines.windows(2).all(|two| name(two[0]) == name(two[1]));
    if blocks > 1 && !is_one_a_block {
        return Err(NotationError::SeveralBoards(blocks));
    }
    if n > 1 && queens.len() > n && queens.chunk_by(|a, b| a == b).all(|line| line.len() == n) {
        return Err(NotationError::SeveralBoards(queens.len() / n));
    }
    Ok(())
}
