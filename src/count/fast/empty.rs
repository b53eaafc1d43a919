//! The plan for an empty board, on which one of a solution's eight images is enough.
//!
//! A unit fixes which columns have their queen in the top half. That gives the left and
//! the right side of the board a *pattern* each: which of its lines have their queen in
//! which half. The top and the bottom have patterns too: which of their rows have their
//! queen on the left. Turning or reflecting the board moves the four patterns among the
//! sides and may complement them, which leaves their [`key`]s unchanged. So it is enough
//! to count the solutions whose left pattern is its own key, and is the largest key.
//!
//! That works if every queen is in a quarter or on the centre. Otherwise the image is chosen by the
//! two queens on the middle row and column: see [`Middle::TwoQueens`]. Rows are numbered outward
//! from the middle, so the top and the bottom half can share their regions.

use super::geometry::{Diagonals, Geometry, Lines, Region, all_lines, line_sets, queen};
use super::unit::{Plan, Quarter, Unit, key};
use crate::board::Size;

/// Smaller boards have too few diagonals to lay out.
pub const SMALLEST_BOARD: u8 = 6;

/// What stands on the middle row and column. Each has a left and a right region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Middle {
    /// Nothing: an even board has no such lines.
    Empty,
    /// One queen, on the centre.
    Centre,
    /// One queen on the middle row, and another on the middle column. Of a solution's images, we
    /// count those with the column's queen in the top half and farther from the centre than the
    /// row's. (If they were equally far, they would attack each other.) The middle row counts as
    /// part of the top half.
    TwoQueens,
}

impl Middle {
    /// Orders the patterns. Only units whose left side ranks at least as high as their right are
    /// counted, which leaves out the mirror images. Any order would do for `TwoQueens`. With this
    /// one, each set of columns is needed on one side only, which halves the tables.
    fn rank(self, half: u8, pattern: Lines) -> u32 {
        match self {
            Self::TwoQueens => pattern.count_ones() << 16 | u32::from(pattern),
            _ => key(half, pattern).into(),
        }
    }

    fn quarter(self, right: bool, cols: Lines) -> Quarter {
        Quarter { region: 2 * self as u8 + u8::from(right), cols }
    }
}

pub struct EmptyBoard {
    /// The side of a quarter: ⌊n/2⌋.
    half: u8,
    /// Whether there is a middle row and column.
    odd: bool,
    /// Units that differ only on the right: the number of the first, and what they share.
    runs: Vec<(u32, Middle, Lines)>,
    sets: Vec<Vec<Lines>>,
    len: u32,
}

impl EmptyBoard {
    pub fn new(size: Size) -> Self {
        let half = size.get() / 2;
        let odd = size.get() % 2 == 1;
        let mut runs = Vec::new();
        let sets = line_sets(half);
        let mut len = 0;
        let mut add_run = |middle, left, units: u32| {
            runs.push((len, middle, left));
            len += units;
        };
        // For each number of lines, how many patterns rank no higher than the current one.
        let mut ranked_no_higher = [0; Lines::BITS as usize];
        let sizes = |left: Lines| [left, all_lines(half) ^ left].map(|it| it.count_ones() as usize);
        for left in 0..=all_lines(half) / 2 {
            let [own, others] = sizes(left);
            ranked_no_higher[own] += 1;
            ranked_no_higher[others] += 1;
            add_run(
                if odd { Middle::Centre } else { Middle::Empty },
                left,
                ranked_no_higher[others],
            );
        }
        if odd {
            ranked_no_higher.fill(0);
            for &left in sets.iter().flatten() {
                let [own, others] = sizes(left);
                ranked_no_higher[own] += 1;
                add_run(Middle::TwoQueens, left, ranked_no_higher[others]);
            }
        }
        Self { half, odd, runs, sets, len }
    }

    /// What is in the middle, and the top half's columns on the left and on the right.
    pub fn columns(&self, number: u32) -> (Middle, Lines, Lines) {
        let half = self.half;
        let (first, middle, left) = self.runs[self.runs.partition_point(|run| run.0 <= number) - 1];
        let rights = &self.sets[usize::from(half) - left.count_ones() as usize];
        let mut rights =
            rights.iter().filter(|&&it| middle.rank(half, it) <= middle.rank(half, left));
        (middle, left, *rights.nth((number - first) as usize).unwrap())
    }

    fn region(&self, middle: Middle, right: bool) -> Region {
        let half = self.half;
        let given = if middle == Middle::Centre { queen(half, half) } else { 0 };
        let mut region = Region::new([half; 2], given, |row, col| {
            let column = if right { half + u8::from(self.odd) + col } else { half - 1 - col };
            let own = |column| (self.square(row.into(), column), queen(row, column));
            match middle {
                Middle::Empty => Some(own(column)),
                Middle::Centre => (row != col).then(|| own(column)),
                // The two queens use up one of the rows and one of the columns.
                Middle::TwoQueens => (row > col).then(|| {
                    let (diagonals, queens) = own(half);
                    (diagonals | self.square(-1, column), queens | queen(half, column))
                }),
            }
        });
        region.rest = (middle == Middle::TwoQueens).then_some(right.into());
        region
    }

    /// The middle row is row -1. A diagonal that leaves by the left edge has a negative
    /// number, which wraps to the top of its word.
    fn square(&self, row: i32, board_column: u8) -> Diagonals {
        let down_right = i32::from(board_column) + row;
        let down_left = i32::from(board_column) - row - 1 - i32::from(self.odd);
        1 << down_right | 1 << (32 + down_left.rem_euclid(32))
    }
}

impl Plan for EmptyBoard {
    fn geometry(&self) -> Geometry {
        let middles = [Middle::Empty, Middle::Centre, Middle::TwoQueens];
        let count = if self.odd { 6 } else { 2 };
        let half = self.half;
        let n = 2 * self.half + u8::from(self.odd);
        Geometry {
            regions: (0..count).map(|at| self.region(middles[at / 2], at % 2 == 1)).collect(),
            // On an odd board, one more diagonal leads from the bottom half to an end of the middle
            // row. It is left out, since the middle row's queen never stands there.
            crossings: 2 * u32::from(self.half) - 1,
            rows: [(0..half).rev().chain(half..n - half).collect(), (n - half..n).collect()],
        }
    }

    fn len(&self) -> u32 {
        self.len
    }

    fn unit(&self, number: u32) -> Unit {
        let (middle, left, right) = self.columns(number);
        let has_two_queens = middle == Middle::TwoQueens;
        // Both middle queens are stored in the quarter on the side of the middle row's queen.
        let rest = if has_two_queens { Middle::Empty } else { middle };
        let others = |lines| all_lines(self.half) ^ lines;
        Unit {
            tops: [middle.quarter(false, left), rest.quarter(true, right)],
            other_tops: has_two_queens
                .then(|| [rest.quarter(false, left), middle.quarter(true, right)]),
            bottoms: [rest.quarter(false, others(left)), rest.quarter(true, others(right))],
            limit: if has_two_queens { Lines::MAX } else { left },
            weight: if middle.rank(self.half, right) == middle.rank(self.half, left) {
                4
            } else {
                8
            },
        }
    }
}
