//! Sorts a text's lines into the position itself and the words around it.

use super::items::{Element, Item, elements};
use super::prose::{find_prose, without_wrappers};
use super::{NotationError, Result};
use crate::board::Size;
use crate::notation::Expected;
use crate::notation::parse::read::chess::squares;
use crate::notation::parse::read::fen;
use crate::notation::parse::tokens::{
    digit_runs, is_digits, number, runs, split_digits, starts_with_date,
};

#[derive(Default)]
pub struct Document {
    /// The lines that spell the position.
    pub lines: Vec<Line>,
    /// Titles, heads and lines of prose, each with its line number.
    pub asides: Vec<(usize, String)>,
    /// The size that the text states, as in `n = 8`.
    pub size: Option<Size>,
    /// The whole text but for its comments and stated size.
    pub text: String,
    pub has_comments: bool,
}

pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    /// What led up to the position on this line, such as `Solution 1:` or `board =`.
    pub head: String,
    pub text: String,
    pub elements: Vec<Element>,
    /// Lines share a block until a blank line, prose or a head comes between them.
    pub block: usize,
    /// Whether this may be a mere statistic beside the position, as in `Solutions: 92`.
    is_statistic: bool,
}

impl Line {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.elements.iter().filter_map(Element::item)
    }

    pub fn has_brackets(&self) -> bool {
        self.elements.iter().any(|element| matches!(element, Element::Open(_)))
    }
}

impl Document {
    pub fn new(text: &str) -> Result<Self> {
        let mut document = Self::default();
        let mut block = 0;
        for (line, number) in text.split('\n').zip(1..) {
            if is_border(line) {
                continue;
            }
            let line = line.trim_start_matches('>');
            let code = without_comment(line);
            document.has_comments |= code.len() < line.len();
            let line = document.take_size(code)?;
            document.text.extend([&line, "\n"]);
            let found = document.take_prose(number, &line);
            if found.as_ref().is_none_or(|line| !line.head.is_empty()) {
                block += 1;
            }
            document.lines.extend(found.map(|line| Line { block, ..line }));
        }
        if document.lines.iter().any(|line| !line.is_statistic && line.items().next().is_some()) {
            document.lines.retain(|line| !line.is_statistic);
        }
        Ok(document)
    }

    /// Fails if a line that was skipped as prose looks like an entry of `count` numbers. Where each
    /// line is one queen, skipping it would silently lose that queen.
    pub fn require_no_stray_entry(&self, count: usize, from_line: usize) -> Result<()> {
        let is_entry = |(line, text): &&(usize, String)| {
            let words = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
            let cells: Vec<_> = text.split(['\t', ',', ';']).map(str::trim).collect();
            let is_damaged = cells.len() == count && cells.iter().any(|cell| is_digits(cell));
            *line >= from_line
                && (is_damaged || words.take_while(|word| is_digits(word)).count() >= count)
        };
        self.asides.iter().find(is_entry).map_or(Ok(()), |(line, text)| {
            Err(NotationError::unexpected(*line, text, Expected::Numbers))
        })
    }

    /// Notes a size stated in the line, and returns the rest.
    fn take_size(&mut self, line: &str) -> Result<String> {
        let Some((n, before, after)) = stated_size(line) else { return Ok(line.to_owned()) };
        let size = Size::new(n as u32)?;
        if let Some(earlier) = self.size.replace(size)
            && earlier != size
        {
            return Err(NotationError::TwoSizes(earlier, size));
        }
        let after = after.trim_start_matches(['"', ')', ',', ';', ':', ' ']);
        Ok(format!("{before} {after}"))
    }

    /// Moves the line's prose to `asides`, and returns the rest of the line, if any.
    fn take_prose(&mut self, number: usize, line: &str) -> Option<Line> {
        let (head, body) = line.split_at(head_length(line));
        let body = without_remark(body);
        let is_fen = fen::placements(body).next().is_some();
        let text = if is_fen { body.to_owned() } else { without_wrappers(body) };
        if starts_with_date(&text) || !is_fen && find_prose(&text).is_some() {
            self.asides.push((number, line.to_owned()));
            return None;
        }
        if !head.is_empty() {
            self.asides.push((number, head.to_owned()));
        }
        // Tabs alone are a spreadsheet's empty row, unless they follow a title.
        if text.chars().all(|c| c == ' ') || !head.is_empty() && text.trim().is_empty() {
            return None;
        }
        let elements = elements(&text);
        let had_words = !head.is_empty() || text != body;
        let is_statistic = had_words
            && !is_fen
            && elements.iter().filter_map(Element::item).count() == 1
            && text.contains(|c: char| c.is_ascii_digit())
            && !text.trim().trim_end_matches('s').contains(char::is_alphabetic);
        // A Python solver often prints what it returned, below the board.
        let is_statistic = is_statistic || text.trim_end() == "True";
        Some(Line { number, head: head.to_owned(), text, elements, block: 0, is_statistic })
    }
}

/// A line such as `+---+` or `--- 1 ---`. Dashes alone may be an empty row: the grid decides.
fn is_border(line: &str) -> bool {
    if let [left, middle, right] = line.split_whitespace().collect::<Vec<_>>()[..] {
        let is_rule = left.len() > 2 && left.chars().all(|c| "-=*#".contains(c));
        if is_rule && left == right && is_digits(middle) {
            return true;
        }
    }
    line.chars().all(|c| "+-=~|: \t".contains(c))
        && ["=", "~", "+-", "-+"].iter().any(|marker| line.contains(marker))
}

/// Finds `n = 8`, `"size": 8` or `n be 8`: the number, and the text before and after.
fn stated_size(line: &str) -> Option<(usize, &str, &str)> {
    let is_name = |word: &str| word.eq_ignore_ascii_case("n") || word.eq_ignore_ascii_case("size");
    let names = runs(line, |c| c.is_alphanumeric() || c == '_').filter(|(_, word)| is_name(word));
    names.into_iter().find_map(|(at, name)| {
        let rest = line[at + name.len()..].trim_start_matches(['"', ' ', '\t']);
        let rest = rest.strip_prefix(['=', ':']).or(rest.strip_prefix("be "))?;
        let rest = rest.trim_start_matches(['"', ' ', '\t']);
        let (digits, after) = split_digits(rest);
        let n = number(digits)?;
        let before = line[..at].trim_end_matches(['"', '(']);
        (!after.starts_with(char::is_alphanumeric)).then_some((n, before, after))
    })
}

fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with(['$', '%']) {
        return "";
    }
    // Between walls, slashes shade a square.
    let markers = if line.trim_end().ends_with('|') { &[][..] } else { &["//", "/*", "dtype"] };
    let line = markers.iter().fold(line, |line, marker| before(line, marker));
    // These characters can be squares too, so they start a comment only if words follow.
    ["#", "%", "$", "<- ", "←"].iter().fold(line, |line, marker| before_words(line, marker))
}

/// The text without a remark such as `(a solution)` at its end.
fn without_remark(text: &str) -> &str {
    let kept = before_words(text, " (");
    let remark = text[kept.len()..].trim_end_matches([' ', '\t', '.']);
    let is_last = remark.find(')').is_some_and(|at| at + 1 == remark.len());
    if is_last && squares(remark).next().is_none() { kept } else { text }
}

fn before<'a>(text: &'a str, marker: &str) -> &'a str {
    text.split_once(marker).map_or(text, |(kept, _)| kept)
}

/// The text up to the last `marker`, if prose follows that.
fn before_words<'a>(text: &'a str, marker: &str) -> &'a str {
    match text.rsplit_once(marker) {
        // Neither `Solution #1: 2 4 1 3` nor a spreadsheet's `#REF!` is a comment.
        Some((_, rest))
            if marker == "#"
                && rest.starts_with(|c: char| {
                    c.is_ascii_digit() || c.is_ascii_uppercase() && rest.contains(['!', '?'])
                }) =>
        {
            text
        }
        Some((kept, rest)) if find_prose(rest).is_some() => kept.trim_end_matches(marker),
        _ => text,
    }
}

/// The length of a head such as `Solution 1:`, `int board[4][4] =` or `Output: q =`.
fn head_length(line: &str) -> usize {
    let numbers = |text| digit_runs(text).count();
    let mut length = 0;
    for part in line.split_inclusive([':', '=']) {
        let word = match part.chars().next_back() {
            Some(':') => find_prose(part),
            Some('=') => part.find(char::is_alphabetic),
            _ => None,
        };
        // A title has at most one number. Text with more may be the position, and must not be
        // skipped.
        let is_head = |word: usize| match length {
            0 => numbers(&part[..word]) <= 1,
            _ => numbers(part) == 0 && !part.contains([']', '}']),
        };
        if !word.is_some_and(is_head) {
            break;
        }
        length += part.len();
    }
    length
}
