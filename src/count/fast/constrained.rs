//! The plan for a board with pins or blocked squares.
//!
//! It has no symmetry to use. But the pins' rows and columns drop out, which leaves a smaller board
//! of open lines, and the squares that are blocked or attacked by pins shorten every list.

use super::geometry::{Diagonals, Geometry, Lines, Region, all_lines, flipped, line_sets, queen};
use super::layout::{MAX_CROSSINGS, PIVOT_BITS};
use super::unit::{Plan, Quarter, Unit};
use crate::board::{Constraints, Mask, Square};

/// Some of the board's diagonals of one direction, numbered from the left.
type Set = u64;

pub struct ConstrainedBoard {
    constraints: Constraints,
    /// The open rows of the top and the bottom, and the open columns of the left and the right.
    rows: [Vec<u8>; 2],
    cols: [Vec<u8>; 2],
    /// For each direction, the diagonals on which both halves have a square.
    shared: [Set; 2],
    /// For each half and direction, the others on which two of its queens could clash.
    own: [[Set; 2]; 2],
    crossings: u32,
    /// Every set of the left's columns, and of the right's, by size.
    sets: [Vec<Vec<Lines>>; 2],
}

impl ConstrainedBoard {
    /// `None` if the diagonals that matter are too many to number, as on most boards above 22.
    pub fn new(constraints: &Constraints) -> Option<Self> {
        let rows = cut(constraints.open_rows());
        let cols = cut(constraints.open_cols());
        let mut used = [[0; 2]; 2];
        let mut own = [[0; 2]; 2];
        for half in 0..2 {
            for &row in &rows[half] {
                for col in constraints.allowed(row) {
                    for (direction, diagonal) in diagonals(Square::new(row, col)) {
                        own[half][direction] |= used[half][direction] & diagonal;
                        used[half][direction] |= diagonal;
                    }
                }
            }
        }
        let shared = [0, 1].map(|direction| used[0][direction] & used[1][direction]);
        // The layout needs at least one diagonal for each pivot, even if no queen can stand on it.
        let crossings = shared[0].count_ones().max(shared[1].count_ones()).max(PIVOT_BITS);
        let own = own.map(|[first, second]| [first & !shared[0], second & !shared[1]]);
        let fits = own.as_flattened().iter().all(|own| crossings + own.count_ones() <= 32);
        (fits && crossings <= MAX_CROSSINGS).then(|| {
            let sets = [0, 1].map(|side| line_sets(cols[side].len() as u8));
            Self { constraints: constraints.clone(), rows, cols, shared, own, crossings, sets }
        })
    }

    /// The sets of columns on each side, for a top half with `count` queens on the left.
    fn choices(&self, count: usize) -> [&[Lines]; 2] {
        let counts = [count, self.rows[0].len() - count];
        [0, 1].map(|side| self.sets[side].get(counts[side]).map_or(&[][..], Vec::as_slice))
    }

    fn region(&self, half: usize, side: usize) -> Region {
        let rows = &self.rows[half];
        let cols = &self.cols[side];
        Region::new([rows.len() as u8, cols.len() as u8], 0, |row, col| {
            let square = Square::new(rows[usize::from(row)], cols[usize::from(col)]);
            let allowed = self.constraints.allowed(square.row).has(square.col);
            allowed.then(|| (self.numbered(half, square), queen(row, square.col)))
        })
    }

    fn numbered(&self, half: usize, square: Square) -> Diagonals {
        let mut bits = 0;
        for (direction, diagonal) in diagonals(square) {
            let shared = self.shared[direction];
            let own = self.own[half][direction];
            let margin = (self.crossings - shared.count_ones()) / 2;
            for (set, first) in [(shared, margin), (own, self.crossings)] {
                if set & diagonal != 0 {
                    bits |=
                        1 << (32 * direction as u32 + first + (set & (diagonal - 1)).count_ones());
                }
            }
        }
        if half == 0 { bits } else { flipped(bits) }
    }
}

/// Splits lines into two halves, each listed from the middle outward. With an odd number of lines,
/// the first half is the larger.
fn cut(lines: Mask) -> [Vec<u8>; 2] {
    let mut first: Vec<_> = lines.collect();
    let second = first.split_off(first.len().div_ceil(2));
    first.reverse();
    [first, second]
}

/// A square's diagonal in each direction.
fn diagonals(Square { row, col }: Square) -> [(usize, Set); 2] {
    [(0, 1 << (col + 31 - row)), (1, 1 << (col + row))]
}

impl Plan for ConstrainedBoard {
    fn geometry(&self) -> Geometry {
        let regions = (0..4).map(|at| self.region(at / 2, at % 2)).collect();
        Geometry { regions, crossings: self.crossings, rows: self.rows.clone() }
    }

    fn len(&self) -> u32 {
        let choices = (0..=self.rows[0].len()).map(|count| self.choices(count));
        choices.map(|[lefts, rights]| (lefts.len() * rights.len()) as u32).sum()
    }

    fn unit(&self, number: u32) -> Unit {
        let mut count = 0;
        let mut number = number as usize;
        let chosen = loop {
            let [lefts, rights] = self.choices(count);
            match number.checked_sub(lefts.len() * rights.len()) {
                Some(rest) => (count, number) = (count + 1, rest),
                None => break [lefts[number / rights.len()], rights[number % rights.len()]],
            }
        };
        let others = |side: usize| all_lines(self.cols[side].len() as u8) ^ chosen[side];
        Unit {
            tops: [0, 1].map(|side| Quarter { region: side as u8, cols: chosen[side] }),
            other_tops: None,
            bottoms: [0, 1].map(|side| Quarter { region: 2 + side as u8, cols: others(side) }),
            limit: Lines::MAX,
            weight: 1,
        }
    }
}
