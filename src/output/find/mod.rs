//! Finds boards among noise. Each finder makes one pass, and takes only what fills a square
//! board, so a title, a count or a time is passed over without being understood.

mod drawings;
mod marks;
mod numbers;
mod rows;
mod twins;

use crate::board::{Position, Size, Square};
use crate::notation::read::clean::clean;
use std::ops::RangeInclusive;

/// A smaller board can't be told from noise, unless its size is given.
const SMALLEST: usize = 4;

/// A line with its characters evened out.
pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: String,
}

/// How a board is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Drawing,
    List,
    Pairs,
}

pub struct Found {
    pub position: Position,
    /// Its first and last [`Line`], by index.
    pub lines: (usize, usize),
    pub form: Form,
}

impl Found {
    /// From rows and columns, unless some are off the board.
    fn new(n: usize, queens: &[(i64, i64)], lines: (usize, usize), form: Form) -> Option<Self> {
        let square = |&(row, col): &(i64, i64)| {
            Some(Square::new(row.try_into().ok()?, col.try_into().ok()?))
        };
        let queens = queens.iter().map(square).collect::<Option<Vec<_>>>()?;
        let position = Position::new(Size::new(n.try_into().ok()?).ok()?, queens).ok()?;
        Some(Self { position, lines, form })
    }
}

/// Rows of squares that make no square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub line: usize,
    pub rows: usize,
    pub width: usize,
}

pub struct Finds {
    pub lines: Vec<Line>,
    /// Of any size, in the order of the text.
    pub boards: Vec<Found>,
    pub misfit: Option<Misfit>,
}

/// `size` is a hint: it lets a small board be seen, and tells a label from a list's first entry.
pub fn find(text: &str, size: Option<Size>) -> Finds {
    let mut lines = Vec::new();
    for (line, number) in text.split('\n').zip(1..) {
        let plain = clean(line.trim_end_matches('\r'));
        // Output is often kept in a comment, or quoted.
        let plain = ["// ", "> "].iter().find_map(|it| plain.strip_prefix(it)).unwrap_or(&plain);
        lines.extend(plain.split('\n').map(|text| Line { number, text: text.into() }));
    }
    let hint = size.map(|size| usize::from(size.get()));
    let sizes = hint.unwrap_or(SMALLEST).min(SMALLEST)..=Size::MAX.into();
    // A traceback quotes a line of code under each place that it names.
    let is_quoted = |at: usize| at > 0 && lines[at - 1].text.trim_start().starts_with("File \"");
    let mut taken: Vec<_> = (0..lines.len()).map(is_quoted).collect();
    let (mut boards, misfit) = drawings::find(&lines, &sizes, &mut taken);
    boards.extend(numbers::find(&lines, &sizes, hint, &taken));
    boards.sort_by_key(|board| board.lines.0);
    Finds { boards: twins::merge(boards), lines, misfit }
}

type Sizes = RangeInclusive<usize>;
