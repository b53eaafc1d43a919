//! Cuts a line into rows of squares, without knowing yet which mark is a queen.

use super::Line;
use super::marks::is_queen;

/// How a row's squares are set apart. The rows of one board share a shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Walled,
    Spaced,
    Tight,
}

pub struct Row<'a> {
    /// The lines that it starts and ends on, and where it would be if no row were wrapped.
    pub line: usize,
    pub last: usize,
    pub place: usize,
    pub shape: Shape,
    pub cells: Vec<&'a str>,
}

/// Whether a line is blank, or a rule such as `+---+---+`.
pub fn is_gap(line: &str) -> bool {
    let is_ruled = line.contains("==") || line.contains("|--") || line.matches("+-").count() > 1;
    let is_floor = |c| "+-=|: \t".contains(c);
    line.trim().is_empty() || is_ruled && line.chars().all(is_floor) || is_box_top(line)
}

fn is_box_top(line: &str) -> bool {
    line.trim().strip_prefix("+--").is_some_and(|rest| rest.len() > 5 && rest.ends_with("--+"))
}

/// Each line without its label: a first word that counts up or down over four lines or more,
/// and the same word at the line's end.
pub fn unlabelled(lines: &[Line]) -> Vec<&str> {
    let mut texts: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
    let filled: Vec<_> = (0..texts.len()).filter(|&at| !is_gap(texts[at])).collect();
    for (from_end, by) in [(false, 1), (false, -1), (true, 1), (true, -1)] {
        let labels: Vec<_> = filled.iter().map(|&at| (at, label(texts[at], from_end))).collect();
        let counts =
            |a: &Labelled, b: &Labelled| a.1.zip(b.1).is_some_and(|(a, b)| b.0 - a.0 == by);
        for (at, label) in labels.chunk_by(counts).filter(|run| run.len() > 3).flatten() {
            texts[*at] = label.map_or(texts[*at], |(_, rest)| rest);
        }
    }
    texts
}

type Labelled<'a> = (usize, Option<(i64, &'a str)>);

/// The number or letter at one end of a line, and the rest.
fn label(line: &str, from_end: bool) -> Option<(i64, &str)> {
    let (line, is_edge) = (line.trim(), |c: char| !c.is_ascii_alphanumeric());
    let (word, rest) = if from_end {
        let rest = line.trim_end_matches(|c| !is_edge(c));
        (&line[rest.len()..], rest)
    } else {
        line.split_at(line.find(is_edge)?)
    };
    let letter = || word.bytes().next().filter(|_| word.len() == 1).map(|it| 100 + i64::from(it));
    Some((word.parse().ok().or_else(letter)?, rest))
}

/// The rows of all these lines. One that is wrapped between brackets of its own, as Node
/// prints a long array, counts as being on one line.
pub fn all<'a>(texts: &[&'a str]) -> Vec<Row<'a>> {
    let (mut all, mut open) = (Vec::<Row>::new(), None::<usize>);
    let mut wrapped = 0;
    for (line, text) in texts.iter().enumerate() {
        let is_bare = !text.contains(['[', ']']);
        let mut found = if is_gap(text) { Vec::new() } else { rows(text, line, line - wrapped) };
        match (open, &mut found[..]) {
            (Some(first), [row]) if is_bare && row.shape == Shape::Spaced => {
                if let Some(start) = all.get_mut(first) {
                    start.cells.append(&mut row.cells);
                    start.last = line;
                    wrapped += 1;
                    continue;
                }
                wrapped += 2;
            }
            _ => open = (text.trim() == "[").then_some(all.len()),
        }
        all.append(&mut found);
    }
    drop_prompt_endings(&mut all, texts);
    all
}

/// A prompt that ends in a short word, as `give n` does, makes the first row look one square wider.
fn drop_prompt_endings(rows: &mut [Row], texts: &[&str]) {
    for at in 1..rows.len() {
        let (first, next) = (&rows[at - 1], &rows[at]);
        let has_prompt = texts[first.line].trim_start().starts_with(char::is_alphabetic)
            && first.cells.len() == next.cells.len() + 1
            && next.line == first.line + 1
            && !is_queen(first.cells[0])
            && !next.cells.contains(&first.cells[0])
            && first.cells[1..].iter().all(|cell| next.cells.contains(cell));
        if has_prompt {
            rows[at - 1].cells.remove(0);
        }
    }
}

fn rows(text: &str, line: usize, place: usize) -> Vec<Row<'_>> {
    if let Some(cells) = walled(text).or_else(|| boxed(text)) {
        return vec![Row { line, last: line, place, shape: Shape::Walled, cells }];
    }
    let mut rows = Vec::new();
    for part in text.split(['[', ']', '(', ')', '{', '}', ';', '|']) {
        let words = words(part);
        let Some(shape) = words.last().and_then(|&word| shape_of(word)) else { continue };
        // Words may lead up to a row, as in `Row 1: . Q . .`.
        let start = words.iter().rposition(|&word| shape_of(word) != Some(shape));
        let words = &words[start.map_or(0, |at| at + 1)..];
        let row = |cells| Row { line, last: line, place, shape, cells };
        if shape == Shape::Spaced {
            rows.push(row(words.iter().map(|word| word.text.trim()).collect()));
        } else if words.len() > 1 && !part.contains([',', '"']) && is_spread(part, words) {
            rows.push(row(words.iter().flat_map(|word| letters(word.text)).collect()));
        } else {
            rows.extend(words.iter().map(|word| row(quoted_cells(word.text))));
        }
    }
    rows
}

/// Whether tight words are one row of several boards, rather than the rows of one.
fn is_spread(part: &str, words: &[Word]) -> bool {
    words.len() != words[0].text.chars().count()
        || part.trim().contains("  ")
        || part.contains('\t')
}

fn is_short(cell: &&str) -> bool {
    cell.chars().count() <= 3 && !cell.contains([' ', ',']) || is_truth(cell)
}

fn is_truth(word: &str) -> bool {
    ["true", "false", "none", "null", "nil"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

/// `|   | Q |   |`
fn walled(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let text = text.strip_prefix('|').unwrap_or(text);
    let cells: Vec<_> = text.strip_suffix('|').unwrap_or(text).split('|').map(str::trim).collect();
    let is_cell = |cell: &&str| is_short(cell) || cell.chars().count() < 7 && is_pattern(cell);
    (cells.len() > 3 && cells.iter().all(is_cell)).then_some(cells)
}

/// Shading, with or without a queen on it.
fn is_pattern(cell: &str) -> bool {
    !cell.contains('.') && cell.chars().filter(|c| c.is_alphanumeric()).count() < 2
}

/// `[ ][Q][ ]`
fn boxed(text: &str) -> Option<Vec<&str>> {
    let inside = text.trim().strip_prefix('[')?.split('[');
    let cells = inside.map(|cell| Some(cell.trim_end().strip_suffix(']')?.trim()));
    cells.collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 3 && cells.iter().all(is_short))
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    quoted: bool,
}

fn words(part: &str) -> Vec<Word<'_>> {
    let paired = part.matches('"').count().is_multiple_of(2);
    let mut words = Vec::new();
    for (at, text) in part.split('"').enumerate() {
        if paired && at % 2 == 1 {
            words.push(Word { text, quoted: true });
        } else {
            let bare = text.split([' ', '\t', ',']).filter(|text| !text.is_empty());
            words.extend(bare.map(|text| Word { text, quoted: false }));
        }
    }
    words
}

/// Whether a word is one square, a whole row, or neither.
fn shape_of(Word { text, quoted }: Word) -> Option<Shape> {
    let mut marks: Vec<_> = text.chars().take(70).collect();
    let length = marks.len();
    let plain = marks.iter().filter(|c| c.is_ascii_alphanumeric()).count();
    marks.sort_unstable();
    let commonest = marks.chunk_by(char::eq).map(<[_]>::len).max().unwrap_or(0);
    marks.dedup();
    if length < 4 || is_truth(text) {
        let is_number = text.trim_end_matches(".0").trim_end_matches('.').parse::<u8>().is_ok();
        let is_mark = length == 1 || plain == 0 || is_queen(text) || is_number || is_truth(text);
        let is_label = text.ends_with([':', '=']) || text == "->" || text == "=>";
        return (quoted || is_mark && !is_label).then_some(Shape::Spaced);
    }
    let is_figure = text.contains(|c| ('2'..='9').contains(&c))
        || text.matches('.').count() == 1 && text.contains('0');
    let is_prose = plain > 2 && commonest + 1 < length && text.contains(char::is_lowercase);
    let is_row = marks.len() <= 3 + usize::from(quoted) && !is_figure;
    (is_row && (!is_prose || text.contains('Q') || quoted && marks.len() <= 3))
        .then_some(Shape::Tight)
}

fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| text[at..at + c.len_utf8()].trim())
}

/// In quotes, a row's squares may be spaced, or its empty squares be spaces.
fn quoted_cells(text: &str) -> Vec<&str> {
    let spaced: Vec<_> = text.split_whitespace().collect();
    if spaced.len() > 3 { spaced } else { letters(text).collect() }
}
