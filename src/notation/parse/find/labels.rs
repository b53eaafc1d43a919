//! Tells labels from cells before it is known where a board starts or ends.

use super::rows::is_filler;
use super::{Line, SMALLEST_GUESSED};
use crate::notation::parse::labels::counts_up;
use crate::notation::parse::tokens::digit_runs;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
struct Label<'a> {
    value: i64,
    /// The line without it.
    rest: &'a str,
}

/// Whether a line numbers the columns of a board.
pub fn is_header(line: &str) -> bool {
    let labels: Vec<_> = digit_runs(line).collect();
    labels.len() >= SMALLEST_GUESSED && !line.contains(',') && counts_up(&labels)
}

/// Each line without its labels: first or last words that count up or down over several lines.
pub fn without_row_labels(lines: &[Line]) -> Vec<&str> {
    let mut texts: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
    let filled: Vec<_> = (0..texts.len()).filter(|&at| !is_filler(texts[at])).collect();
    for (side, step) in [(Side::Left, 1), (Side::Left, -1), (Side::Right, 1), (Side::Right, -1)] {
        let labels: Vec<_> = filled.iter().map(|&at| (at, label(texts[at], side))).collect();
        let runs = labels.chunk_by(|a, b| match (a.1, b.1) {
            (Some(a), Some(b)) => b.value - a.value == step,
            _ => false,
        });
        for &(at, label) in runs.filter(|run| run.len() >= SMALLEST_GUESSED).flatten() {
            texts[at] = label.map_or(texts[at], |label| label.rest);
        }
    }
    texts
}

/// The number or letter at one side of a line.
fn label(line: &str, side: Side) -> Option<Label<'_>> {
    let line = line.trim();
    let (word, rest) = match side {
        Side::Left => line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric())?),
        Side::Right => {
            let rest = line.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
            (&line[rest.len()..], rest)
        }
    };
    let value = match word.as_bytes() {
        // Letters count far above any board's numbers, so that the two never make one run.
        &[letter] if letter.is_ascii_alphabetic() => 100 + i64::from(letter),
        _ => word.parse().ok()?,
    };
    Some(Label { value, rest })
}
