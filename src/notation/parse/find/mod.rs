//! Finds boards among other text. Only what fills a square board is taken, so a title, a count
//! or a time is skipped without being understood.

mod drawings;
mod duplicates;
mod labels;
mod lists;
mod numbers;
mod pairs;
mod rows;

use super::SMALLEST_GUESSED;
use super::clean::clean;
use super::read::grid::has_one_queen_a_row;
use super::read::pairs::names_column_first;
use super::read::{chess, fen, size_of};
use crate::board::{Position, Size};

/// A line with its characters normalized.
pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: String,
}

/// How a board is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Drawing,
    /// One entry for each row: a column, or a rank of FEN.
    List,
    /// One entry for each queen: a row and a column, or a chess square.
    Pairs,
}

/// A range of lines, with both ends included.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    pub fn line(line: usize) -> Self {
        Self { first: line, last: line }
    }
}

/// A board, and where the text has it.
pub struct FoundBoard {
    pub position: Position,
    /// Its first and last [`Line`], by index.
    pub lines: Span,
    pub form: Form,
}

/// Rows of cells that make no square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NonSquare {
    pub line: usize,
    pub rows: usize,
    pub width: usize,
}

/// All that [`find`] found in a text.
pub struct ScannedText {
    pub lines: Vec<Line>,
    /// Of any size, in the order of the text.
    pub boards: Vec<FoundBoard>,
    pub non_square: Option<NonSquare>,
}

/// The sizes of board to look for.
#[derive(Clone, Copy)]
struct Sizes {
    expected: Option<usize>,
}

impl Sizes {
    fn smallest(self) -> usize {
        self.expected.map_or(SMALLEST_GUESSED, |n| n.min(SMALLEST_GUESSED))
    }

    /// The size of a board with `n` rows, if it is one to look for.
    fn get(self, n: usize) -> Option<Size> {
        size_of(n).ok().filter(|_| n >= self.smallest())
    }
}

/// `size` is a hint: it lets a small board be seen, and tells a label from a list's first entry.
pub fn find(text: &str, size: Option<Size>) -> ScannedText {
    let lines = split_lines(text);
    let sizes = Sizes { expected: size.map(|size| size.get().into()) };
    // A traceback quotes a line of code under each place that it names.
    let is_code = |at: usize| at > 0 && lines[at - 1].text.trim_start().starts_with("File \"");
    let mut taken: Vec<_> = (0..lines.len()).map(is_code).collect();

    let mut boards = find_fen(&lines, sizes, &mut taken);
    let (drawn, non_square) = drawings::find(&lines, sizes, &mut taken);
    boards.extend(drawn);

    let numbers = numbers::scan(&lines, &taken);
    let mut used = vec![false; numbers.len()];
    boards.extend(lists::find(&numbers, sizes, &mut used));
    let mut titles = lines.iter().filter(|line| !line.text.contains(|c: char| c.is_ascii_digit()));
    let is_column_first = titles.any(|title| names_column_first(&title.text));
    boards.extend(pairs::find(&numbers, sizes, is_column_first, &mut used));

    for at in (0..lines.len()).filter(|&at| !taken[at]) {
        if let Some(position) = chess_squares(&lines[at].text, sizes) {
            boards.push(FoundBoard { position, lines: Span::line(at), form: Form::Pairs });
        }
    }
    boards.sort_by_key(|board| board.lines.first);
    ScannedText { boards: duplicates::merge(boards), lines, non_square }
}

fn split_lines(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for (line, number) in text.split('\n').zip(1..) {
        let plain = clean(line.trim_end_matches('\r'));
        // Output is often kept in a comment, or quoted.
        let plain = plain.strip_prefix("// ").or(plain.strip_prefix("> ")).unwrap_or(&plain);
        lines.extend(plain.split('\n').map(|text| Line { number, text: text.into() }));
    }
    lines
}

/// Boards in FEN with a queen on each rank. Sets `taken` for their lines, and for those with a
/// partly filled board, whose digits would otherwise be read as columns.
fn find_fen(lines: &[Line], sizes: Sizes, taken: &mut [bool]) -> Vec<FoundBoard> {
    let mut found = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if taken[at] {
            continue;
        }
        for position in fen::placements(&line.text).flat_map(fen::read) {
            if position.queens().is_empty() || sizes.get(position.size().get().into()).is_none() {
                continue;
            }
            taken[at] = true;
            if has_one_queen_a_row(&position) {
                found.push(FoundBoard { position, lines: Span::line(at), form: Form::List });
            }
        }
    }
    found
}

/// n chess squares in a line, on n files or n ranks.
fn chess_squares(line: &str, sizes: Sizes) -> Option<Position> {
    let largest = size_of(Size::MAX.into()).ok()?;
    let words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let squares: Vec<_> = words.filter(|word| chess::read_queen(largest, word).is_ok()).collect();
    let size = sizes.get(squares.len())?;
    let queens = squares.iter().map(|word| chess::read_queen(size, word).ok());
    let position = Position::new(size, queens.collect::<Option<Vec<_>>>()?).ok()?;
    let is_whole = has_one_queen_a_row(&position) || has_one_queen_a_row(&position.transposed());
    is_whole.then_some(position)
}
