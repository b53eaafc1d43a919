//! Gathers items into rows: by line, or by the innermost brackets around them.

use super::document::Line;
use super::tokens::{Item, Token};
use super::{NotationError, Result};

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
        for token in &line.tokens {
            match (token, &mut open) {
                (Token::Item(item), Some(row)) => row.items.push(item.clone()),
                (Token::Item(item), None) if item.is_key || is_punctuation(item) => {}
                (Token::Item(_), None) => return None,
                (Token::Open(_), Some(row)) if row.items.iter().any(|it| !it.is_key) => {
                    return None;
                }
                (Token::Open(_), _) => {
                    list += usize::from(open.is_some());
                    let line = line.number;
                    open = Some(Row { line, items: Vec::new(), is_bracketed: true, list });
                }
                (Token::Close, _) => rows.extend(open.take().filter(|row| !row.items.is_empty())),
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

/// A list has no shape to show that it was cut short, but an open bracket does.
pub fn require_closed(lines: &[&Line]) -> Result<()> {
    let mut open = Vec::new();
    for line in lines {
        for token in &line.tokens {
            match token {
                Token::Open(bracket) => open.push((line.number, bracket)),
                Token::Close => _ = open.pop(),
                Token::Item(_) => {}
            }
        }
    }
    open.pop().map_or(Ok(()), |(line, bracket)| {
        Err(NotationError::new(format!("the {bracket} on line {line} is never closed")))
    })
}

/// Refuses a list of queens that is really several lists. `queens` gives the line of each.
pub fn require_one_list(lines: &[&Line], queens: &[usize], n: usize) -> Result<()> {
    let lines: Vec<_> = lines.iter().filter(|line| line.items().next().is_some()).collect();
    let blocks = lines.chunk_by(|a, b| a.block == b.block).count();
    let name = |line: &Line| line.head.replace(|c: char| !c.is_alphabetic(), "");
    let is_one_a_block =
        blocks == queens.len() && lines.windows(2).all(|two| name(two[0]) == name(two[1]));
    if blocks > 1 && !is_one_a_block {
        return Err(NotationError::boards(blocks));
    }
    if n > 1 && queens.len() > n && queens.chunk_by(|a, b| a == b).all(|line| line.len() == n) {
        return Err(NotationError::boards(queens.len() / n));
    }
    Ok(())
}
