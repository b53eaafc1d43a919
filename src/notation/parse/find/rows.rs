//! Cuts lines into rows of cells, without knowing yet which mark is a queen.

use super::SMALLEST_GUESSED;
use crate::notation::parse::marks::{has_high_digit, has_queen, word_kind};
use crate::notation::parse::tokens::{Word, segments, words};

/// How a row's cells are set apart. The rows of one board share a style.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `| |Q| | |`
    Walled,
    /// `. Q . .`
    Spaced,
    /// `.Q..`
    Tight,
}

pub struct Row<'a> {
    pub first_line: usize,
    pub last_line: usize,
    /// The line that it would be on if no row were wrapped.
    pub unwrapped_line: usize,
    pub style: Style,
    pub cells: Vec<&'a str>,
}

/// Whether a line is blank, or a border such as `+---+---+`.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim();
    let has_stroke = line.contains("==") || line.contains("|--") || line.matches("+-").count() > 1;
    let is_border = has_stroke && line.chars().all(|c| "+-=|: \t".contains(c));
    let is_box_top = line.len() > 8 && line.starts_with("+--") && line.ends_with("--+");
    line.is_empty() || is_border || is_box_top
}

/// The rows of all the lines. One that is wrapped between brackets of its own, as Node prints a
/// long array, counts as being on one line.
pub fn all<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let mut all: Vec<Row> = Vec::new();
    // After a line that is only `[`, the index of the row that it opens.
    let mut open_row = None;
    let mut wrapped_lines = 0;
    for (at, line) in lines.iter().enumerate() {
        let mut rows = rows_in(line);
        match (open_row, &mut rows[..]) {
            (Some(index), [(Style::Spaced, cells)]) if !line.contains(['[', ']']) => {
                if let Some(Row { cells: earlier, last_line, .. }) = all.get_mut(index) {
                    earlier.append(cells);
                    *last_line = at;
                    wrapped_lines += 1;
                    continue;
                }
                // Its two brackets each have a line.
                wrapped_lines += 2;
            }
            _ => open_row = (line.trim() == "[").then_some(all.len()),
        }
        for (style, cells) in rows {
            let unwrapped_line = at.saturating_sub(wrapped_lines);
            all.push(Row { first_line: at, last_line: at, unwrapped_line, style, cells });
        }
    }
    drop_prompt_endings(&mut all, lines);
    all
}

/// A prompt that ends in a short word, as `give n` does, makes the first row look one cell wider.
fn drop_prompt_endings(rows: &mut [Row], lines: &[&str]) {
    for at in 1..rows.len() {
        let first = &rows[at - 1];
        let next = &rows[at];
        let has_prompt = lines[first.first_line].trim_start().starts_with(char::is_alphabetic)
            && first.cells.len() == next.cells.len() + 1
            && next.first_line == first.first_line + 1
            && !has_queen(first.cells[0])
            && !next.cells.contains(&first.cells[0])
            && first.cells[1..].iter().all(|cell| next.cells.contains(cell));
        if has_prompt {
            rows[at - 1].cells.remove(0);
        }
    }
}

fn rows_in(line: &str) -> Vec<(Style, Vec<&str>)> {
    if is_filler(line) {
        return Vec::new();
    }
    if let Some(cells) = walled(line).or_else(|| boxed(line)) {
        return vec![(Style::Walled, cells)];
    }
    let mut rows = Vec::new();
    for segment in segments(line) {
        let words = words(segment.text);
        let Some(style) = words.last().and_then(|&word| style_of(word)) else { continue };
        // Other words may lead up to a row, as in `Row 1: . Q . .`.
        let lead = words.iter().rposition(|&word| style_of(word) != Some(style));
        let words = &words[lead.map_or(0, |at| at + 1)..];
        if style == Style::Spaced {
            rows.push((style, words.iter().map(|word| word.text.trim()).collect()));
        } else if is_side_by_side(segment.text, words) {
            rows.push((style, words.iter().flat_map(|word| characters(word.text)).collect()));
        } else {
            rows.extend(words.iter().map(|word| (style, tight_cells(word.text))));
        }
    }
    rows
}

/// Whether tight words are one row of several boards, rather than the rows of one.
fn is_side_by_side(segment: &str, words: &[Word]) -> bool {
    let is_square = words.len() == words[0].text.chars().count();
    let has_wide_space = segment.trim().contains("  ") || segment.contains('\t');
    words.len() > 1 && !segment.contains([',', '"']) && (!is_square || has_wide_space)
}

fn is_short(cell: &str) -> bool {
    cell.chars().count() <= 3 && !cell.contains([' ', ',']) || word_kind(cell).is_some()
}

/// Shading, with or without a queen on it.
fn is_shading(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphanumeric()).count();
    cell.chars().count() < 7 && !cell.contains('.') && letters < 2
}

/// `|   | Q |   |`
fn walled(line: &str) -> Option<Vec<&str>> {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    let cells: Vec<_> = line.split('|').map(str::trim).collect();
    let is_row = cells.iter().all(|cell| is_short(cell) || is_shading(cell));
    (is_row && cells.len() >= SMALLEST_GUESSED).then_some(cells)
}

/// `[ ][Q][ ]`
fn boxed(line: &str) -> Option<Vec<&str>> {
    let boxes = line.trim().strip_prefix('[')?.split('[');
    let cells = boxes.map(|cell| cell.trim_end().strip_suffix(']').map(str::trim));
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    let is_row = cells.iter().all(|cell| is_short(cell));
    (is_row && cells.len() >= SMALLEST_GUESSED).then_some(cells)
}

/// `Spaced` if a word may be one cell, and `Tight` if it may be a whole row.
fn style_of(word: Word) -> Option<Style> {
    if word.text.chars().count() < SMALLEST_GUESSED || word_kind(word.text).is_some() {
        (word.is_quoted || is_cell(word.text)).then_some(Style::Spaced)
    } else {
        is_tight_row(word).then_some(Style::Tight)
    }
}

fn is_cell(word: &str) -> bool {
    let is_number = word.trim_end_matches(".0").trim_end_matches('.').parse::<u8>().is_ok();
    let is_mark = word.chars().count() == 1
        || !word.contains(|c: char| c.is_ascii_alphanumeric())
        || has_queen(word)
        || word_kind(word).is_some();
    let is_label = word.ends_with([':', '=']) || word == "->" || word == "=>";
    (is_number || is_mark) && !is_label
}

/// A row has few different characters, and is neither a number nor a word such as `book`.
fn is_tight_row(Word { text, is_quoted }: Word) -> bool {
    // The widest row, with spaces between its cells, is shorter than this.
    let mut chars: Vec<_> = text.chars().take(70).collect();
    chars.sort_unstable();
    let counts: Vec<_> = chars.chunk_by(char::eq).map(<[_]>::len).collect();
    let has_one_odd_character = counts.iter().any(|count| count + 1 >= chars.len());
    let letters = chars.iter().filter(|c| c.is_ascii_alphanumeric()).count();

    let is_number = has_high_digit(text) || text.matches('.').count() == 1 && text.contains('0');
    let is_prose = letters > 2
        && !has_one_odd_character
        && text.contains(char::is_lowercase)
        && !text.contains('Q');
    // In quotes, a space may be a fourth character.
    let is_row = if is_prose {
        is_quoted && counts.len() <= 3
    } else {
        counts.len() <= 3 + usize::from(is_quoted)
    };
    is_row && !is_number
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true).map(str::trim)
}

/// In quotes, a row's cells may be spaced, or its empty squares be spaces.
fn tight_cells(word: &str) -> Vec<&str> {
    let spaced: Vec<_> = word.split_whitespace().collect();
    if spaced.len() >= SMALLEST_GUESSED { spaced } else { characters(word).collect() }
}
