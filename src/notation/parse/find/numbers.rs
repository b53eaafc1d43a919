//! Every number outside the drawings, with the text that leads up to it.

use super::{Line, Span};
use crate::notation::parse::tokens::{
    CLOSERS, MAX_NUMBER, OPENERS, number, segments, skip_decimals, split_digits,
};

pub struct Number<'a> {
    /// A fraction counts as [`MAX_NUMBER`], since it can be no row or column either.
    pub value: i64,
    pub digits: &'a str,
    pub line: usize,
    /// All that comes after the number before, with each run of spaces as one.
    pub before: String,
    /// Whether it is inside brackets, where a list may go on in the next line.
    pub is_nested: bool,
    /// Whether its line has nothing else.
    pub is_alone: bool,
}

pub fn scan<'a>(lines: &'a [Line], taken: &[bool]) -> Vec<Number<'a>> {
    let mut numbers = Vec::new();
    let mut before = String::new();
    let mut depth = 0_usize;
    for (line, Line { text, .. }) in lines.iter().enumerate() {
        // Treat a drawing's line as a word, so that it separates the numbers before and after it.
        let text = if taken[line] { "x" } else { text.trim() };
        for segment in segments(text) {
            let mut rest = segment.text;
            while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
                push_single_spaced(&mut before, &rest[..start]);
                let (digits, after) = split_digits(&rest[start..]);
                let (is_whole, after) = skip_decimals(after);
                let mut value = number(digits).filter(|_| is_whole).unwrap_or(MAX_NUMBER) as i64;
                // -1 stands for an empty row. Any other dash joins two numbers, as in `2-1`.
                let follows_number = before == "-" && !numbers.is_empty();
                if digits == "1" && before.ends_with('-') && !follows_number {
                    before.pop();
                    value = -1;
                }
                numbers.push(Number {
                    value,
                    digits,
                    line,
                    before: std::mem::take(&mut before),
                    is_nested: depth > 0,
                    is_alone: digits == text,
                });
                rest = after;
            }
            push_single_spaced(&mut before, rest);
            before.extend(segment.end);
            match segment.end {
                Some(end) if OPENERS.contains(&end) => depth += 1,
                Some(end) if CLOSERS.contains(&end) => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        before.push('\n');
    }
    numbers
}

/// The first and last line of some numbers.
pub fn span(numbers: &[Number]) -> Span {
    Span { first: numbers[0].line, last: numbers[numbers.len() - 1].line }
}

fn push_single_spaced(target: &mut String, text: &str) {
    for c in text.chars() {
        if !c.is_whitespace() {
            target.push(c);
        } else if !target.ends_with([' ', '\n']) {
            target.push(' ');
        }
    }
}
