//! A board as the fast counter sees it: quarters, whose queens stand on numbered diagonals.
//!
//! Rows and columns are counted outward from the cuts, from 0. A bottom half is written as
//! the top half that it flips to.

use super::list::List;
use crate::board::{Mask, Square};

/// Some of the rows, or some of the columns, of a quarter: bit `i` is line `i`.
pub type Lines = u16;

/// The most lines that a quarter has, each way.
pub const MAX_LINES: u8 = 11;

/// The diagonals that the queens of a half board stand on, or of part of one.
///
/// The low 32 bits are the diagonals that run down to the right, the high 32 those
/// that run down to the left. Each word starts with the diagonals that reach the other
/// half, in the order in which they cross the cut, from the left: these are the half's
/// *signature*. The other bits only tell whether queens of the same half clash.
pub type Diagonals = u64;

/// The diagonals of a half that is turned upside down, which swaps the two directions.
pub fn flipped(diagonals: Diagonals) -> Diagonals {
    diagonals.rotate_left(32)
}

/// Where the queens of a half board stand, or of part of one: for each of its rows, five bits with
/// the column on the whole board. Only a count by squares keeps them.
pub type Queens = u64;

pub fn queen(row: u8, board_column: u8) -> Queens {
    Queens::from(board_column) << (5 * row)
}

/// The squares of `queens`, in a half that has these rows of the whole board.
pub fn squares(queens: Queens, rows: &[u8]) -> impl Iterator<Item = Square> {
    (0..).zip(rows).map(move |(at, &row)| Square::new(row, (queens >> (5 * at)) as u8 & 31))
}

/// The set of the first `count` lines.
pub fn all_lines(count: u8) -> Lines {
    (1 << count) - 1
}

/// For each number of lines, every set of that many among `count`, in increasing order. So the
/// complements of one list are another list backward, and the sets among fewer lines come first.
pub fn line_sets(count: u8) -> Vec<Vec<Lines>> {
    let mut sets = vec![Vec::new(); usize::from(count) + 1];
    for lines in 0..=all_lines(count) {
        sets[lines.count_ones() as usize].push(lines);
    }
    sets
}

/// A quarter of the board, with the squares on which a queen may stand.
pub struct Region {
    pub rows: u8,
    /// For each column, the rows of those squares.
    pub allowed: [Mask; MAX_LINES as usize],
    /// Entry 0 is the quarter before any queen is added. The others are one queen on each square.
    pub pieces: List,
    /// If set, every placement has one queen from this region, in any of its columns, and
    /// the others from that one.
    pub rest: Option<u8>,
}

impl Region {
    /// `piece` gives the diagonals and the queen for a row and a column, or `None` if no queen may
    /// stand there. Every placement includes the queens in `given`.
    pub fn new(
        [rows, cols]: [u8; 2],
        given: Queens,
        piece: impl Fn(u8, u8) -> Option<(Diagonals, Queens)>,
    ) -> Self {
        let mut allowed = [Mask::EMPTY; _];
        let mut pieces = List::new(true);
        pieces.push(0, given);
        for (col, allowed) in (0..cols).zip(&mut allowed) {
            for row in 0..rows {
                let piece = piece(row, col);
                allowed.0 |= u32::from(piece.is_some()) << row;
                let (diagonals, queens) = piece.unwrap_or_default();
                pieces.push(diagonals, queens);
            }
        }
        Self { rows, allowed, pieces, rest: None }
    }

    /// Where a square's queen is in [`Self::pieces`].
    pub fn place_of(&self, row: u8, col: u8) -> usize {
        1 + usize::from(col * self.rows + row)
    }
}

/// A board with at most 22 open lines, whose halves' diagonals fit in 64 bits.
pub struct Geometry {
    pub regions: Vec<Region>,
    /// How many diagonals of each direction belong to a signature.
    pub crossings: u32,
    /// The whole board's rows in the top half, and in the bottom half, as [`Queens`] numbers them.
    pub rows: [Vec<u8>; 2],
}

impl Geometry {
    /// The most rows, or columns, that a quarter has.
    pub fn lines(&self) -> u8 {
        self.regions.iter().map(|region| region.rows).max().unwrap_or(0)
    }
}
