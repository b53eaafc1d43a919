//! Tells which cells of a drawing are its queens.

use crate::board::{Position, Size, Square};
use crate::notation::error::{NotationError, Result};
use crate::notation::parse::marks::{self, MarkKind, is_blank, is_zero};
use std::collections::BTreeMap;

pub struct Grid<'a> {
    pub size: Size,
    /// All n × n of them, row after row.
    pub cells: Vec<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn cell(&self, square: Square) -> &'a str {
        self.cells[usize::from(square.row) * self.n() + usize::from(square.col)]
    }

    /// Reads a grid of known marks by what they mean, and refuses one that could mean two things.
    pub fn read_known_marks(&self) -> Result<Position> {
        let [queens, ones, symbols, shades, empties] =
            [MarkKind::Queen, MarkKind::One, MarkKind::Symbol, MarkKind::Shade, MarkKind::Empty]
                .map(|kind| self.marks_of(kind));
        let is_rare = |mark| self.cells.iter().filter(|&cell| cell == mark).count() <= self.n();
        let is_chequered = self.n() > 2
            && self.cells[0] != self.cells[1]
            && self.squares().all(|square| self.cell(square) == self.cells[colour(square)]);
        let has_background = !empties.is_empty() || !shades.is_empty();

        let queen_marks = match (&queens[..], &ones[..], &symbols[..], &shades[..]) {
            ([_, ..], [], _, _) => queens,
            ([], [_, ..], [], _) => ones,
            ([], [], [], _) if is_chequered => Vec::new(),
            ([], [], [], []) if empties.len() == 1 => Vec::new(),
            ([], [], [], [shade]) if has_background && is_rare(shade) => shades,
            ([], [], [_], _) if has_background && !is_chequered => symbols,
            ([], [], [a, b], _) if has_background && a.eq_ignore_ascii_case(b) => symbols,
            ([], [], [a, b], _) if !has_background && is_rare(a) != is_rare(b) => {
                vec![if is_rare(a) { *a } else { *b }]
            }
            _ => {
                let all = [queens, ones, symbols, shades, empties].concat();
                return Err(NotationError::AmbiguousMarks(all.join(" ").trim().into()));
            }
        };
        Ok(self.queens_where(|square| queen_marks.contains(&self.cell(square))))
    }

    /// Reads a grid of any marks in which one cell of each row differs from the background.
    /// A grid that is all blank background is an empty board.
    pub fn read_by_contrast(&self) -> Option<Position> {
        let plain = [self.commonest(|_| true); 2];
        let chequered = || [0, 1].map(|wanted| self.commonest(|square| colour(square) == wanted));
        self.read_against(plain).or_else(|| self.read_against(chequered()))
    }

    /// Reads a grid of any marks leniently, since a faulty program may draw any number of queens.
    pub fn read_any_marks(&self) -> Option<Position> {
        if self.cells.iter().any(|cell| marks::has_queen(cell)) {
            return Some(self.queens_where(|square| marks::has_queen(self.cell(square))));
        }
        self.read_by_contrast().or_else(|| {
            let mut filled = self.cells.iter().filter(|cell| !is_blank(cell));
            let mark = filled.next()?;
            let may_be_queen = !is_number(mark) || matches!(*mark, "1" | "1." | "1.0");
            let is_only_mark = filled.all(|cell| cell == mark);
            (may_be_queen && is_only_mark).then(|| self.queens_where(|at| self.cell(at) == *mark))
        })
    }

    /// `background` is the mark of an empty square of each colour.
    fn read_against(&self, background: [&str; 2]) -> Option<Position> {
        if background.iter().any(|mark| is_number(mark) && !is_zero(mark)) {
            return None;
        }
        let position = self.queens_where(|square| self.cell(square) != background[colour(square)]);
        let Some(&first) = position.queens().first() else {
            return background.into_iter().any(is_blank).then_some(position);
        };
        // Among zeros, each queen may be drawn as its own number.
        let is_queen =
            |&square: &Square| is_zero(background[0]) || self.cell(square) == self.cell(first);
        let is_board = position.queens().iter().all(is_queen) && has_one_queen_a_row(&position);
        is_board.then_some(position)
    }

    fn n(&self) -> usize {
        self.size.get().into()
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let n = self.size.get();
        (0..n).flat_map(move |row| (0..n).map(move |col| Square::new(row, col)))
    }

    fn queens_where(&self, is_queen: impl Fn(Square) -> bool) -> Position {
        let queens = self.squares().filter(|&square| is_queen(square));
        Position::new(self.size, queens).expect("a grid's squares are on its board")
    }

    /// The different marks of one kind.
    fn marks_of(&self, kind: MarkKind) -> Vec<&'a str> {
        let mut found = self.cells.clone();
        found.retain(|cell| marks::kind(cell) == Some(kind));
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The commonest mark on the squares that pass `test`. A blank wins a tie.
    fn commonest(&self, test: impl Fn(Square) -> bool) -> &'a str {
        let mut counts = BTreeMap::new();
        for square in self.squares().filter(|&square| test(square)) {
            *counts.entry(self.cell(square)).or_insert(0) += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(mark, count)| (count, is_blank(mark)));
        commonest.map_or("", |(mark, _)| mark)
    }
}

pub fn has_one_queen_a_row(position: &Position) -> bool {
    position.queens().iter().map(|queen| queen.row).eq(0..position.size().get())
}

/// 0 for a light square, and 1 for a dark one.
fn colour(square: Square) -> usize {
    usize::from(square.row + square.col) % 2
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
}
