//! How lines and diagonals are numbered.
//!
//! Rows and columns are counted outward from the middle of the board, from 0, and the
//! middle row and column of an odd board have no number. So all four quarters of the
//! board look alike, and a bottom half is written as the top half that it flips to.

use crate::board::Size;

/// Some of the rows, or some of the columns, of a quarter: bit `i` is line `i`.
pub type Lines = u16;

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

/// The left or the right quarter of a half board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The measures of a board with at most 22 lines, whose diagonals just fill 64 bits.
#[derive(Clone, Copy)]
pub struct Geometry {
    /// The side of a quarter: ⌊n/2⌋.
    pub half: u8,
    /// Whether there is a middle row and column.
    pub odd: bool,
}

impl Geometry {
    pub fn new(size: Size) -> Self {
        Self { half: size.get() / 2, odd: size.get() % 2 == 1 }
    }

    /// Every line of a quarter.
    pub fn all_lines(self) -> Lines {
        (1 << self.half) - 1
    }

    /// The lines of a quarter that aren't among `lines`.
    pub fn others(self, lines: Lines) -> Lines {
        self.all_lines() ^ lines
    }

    /// For each number of lines, every set of that many, in increasing order.
    /// So the complements of one list are another list backward.
    pub fn line_sets(self) -> Vec<Vec<Lines>> {
        let mut sets: Vec<_> = (0..=self.half).map(|_| Vec::new()).collect();
        for lines in 0..=self.all_lines() {
            sets[lines.count_ones() as usize].push(lines);
        }
        sets
    }

    /// How many diagonals of each direction belong to a signature.
    ///
    /// On an odd board one more leads from the bottom half to an end of the middle row.
    /// It doesn't count, as [`Self::arms`] never puts a queen there.
    pub fn crossings(self) -> u32 {
        2 * u32::from(self.half) - 1
    }

    /// A queen in a quarter.
    pub fn queen(self, side: Side, row: u8, col: u8) -> Diagonals {
        self.square(row.into(), self.board_column(side, col))
    }

    /// Two queens on the middle lines of an odd board: one in `row` of the middle column,
    /// one in `col` of the middle row. The first must be the farther from the centre.
    pub fn arms(self, side: Side, row: u8, col: u8) -> Diagonals {
        self.square(row.into(), self.half.into()) | self.square(-1, self.board_column(side, col))
    }

    fn board_column(self, side: Side, col: u8) -> i32 {
        i32::from(match side {
            Side::Left => self.half - 1 - col,
            Side::Right => self.half + u8::from(self.odd) + col,
        })
    }

    /// The middle row is row -1. A diagonal that leaves by the left edge has a negative
    /// number, which wraps to the top of its word.
    fn square(self, row: i32, board_column: i32) -> Diagonals {
        let down_right = board_column + row;
        let down_left = board_column - row - 1 - i32::from(self.odd);
        1 << down_right | 1 << (32 + down_left.rem_euclid(32))
    }
}
