//! Solutions that look the same after a rotation, for the unique count.
//!
//! By Burnside's lemma, the number of solutions up to rotation and reflection is the
//! mean, over the eight symmetries, of the solutions that each leaves unchanged. For
//! n > 1 no reflection leaves any, and a solution that survives a quarter turn either
//! way also survives the half turn. So one search, over the top half, finds them all.

use super::{Tally, Units};
use crate::board::{Mask, Size};

/// The number of solutions up to rotation and reflection.
pub(super) fn unique(size: Size, total: u64, symmetric: u64) -> u64 {
    if size.get() == 1 { total } else { (total + symmetric) / 8 }
}

/// A half board with this many rows left is searched in one call.
const ROWS_AT_ONCE: u8 = 7;

/// The top rows of a board. Each queen has a *twin* in the bottom rows: its image under a half
/// turn.
#[derive(Clone, Copy, Default)]
struct Half {
    rows: u8,
    queens: [u8; Size::MAX as usize / 2],
    cols: u32,
    /// Bit `row + col`.
    sums: u64,
    /// Bit `col - row + n - 1`.
    differences: u64,
}

pub(super) struct Symmetric {
    size: Size,
    units: Vec<Half>,
    waiting: Vec<Half>,
}

impl Symmetric {
    pub(super) fn new(size: Size) -> Self {
        let last = size.get() - 1;
        // A queen on a long diagonal would attack its twin. On an odd board, the middle row's queen
        // is its own twin, so it stands in the centre.
        let start = Half {
            cols: if size.get() % 2 == 1 { 1 << (last / 2) } else { 0 },
            sums: 1 << last,
            differences: 1 << last,
            ..Half::default()
        };
        let mut search = Self { size, units: vec![start], waiting: Vec::new() };
        for _ in 0..search.rows_left(&start).min(2) {
            let halves = search.units.iter().flat_map(|half| search.extended(*half));
            search.units = halves.collect();
        }
        search
    }

    fn rows_left(&self, half: &Half) -> u8 {
        self.size.get() / 2 - half.rows
    }

    /// Every way to add a queen in the next row, with its twin.
    fn extended(&self, half: Half) -> impl Iterator<Item = Half> + use<> {
        let row = half.rows;
        let last = self.size.get() - 1;
        let with_twin = move |diagonal: u8| 1 << diagonal | 1 << (2 * last - diagonal);
        let diagonals = half.sums >> row | half.differences >> (last - row);
        (Mask::full(self.size) - Mask(half.cols | diagonals as u32)).map(move |col| {
            let mut next = half;
            next.queens[usize::from(row)] = col;
            next.rows += 1;
            next.cols |= 1 << col | 1 << (last - col);
            next.sums |= with_twin(row + col);
            next.differences |= with_twin(col + last - row);
            next
        })
    }

    /// Sums, over all ways to finish `half`, the rotations that leave the solution unchanged: 1 for
    /// the half turn, and 2 more if the quarter turns do too.
    fn rotation_count(&self, half: Half) -> u64 {
        match self.rows_left(&half) {
            0 if self.has_quarter_turn_symmetry(&half) => 3,
            0 => 1,
            _ => self.extended(half).map(|next| self.rotation_count(next)).sum(),
        }
    }

    /// A quarter turn takes (row, col) to (col, n - 1 - row).
    fn has_quarter_turn_symmetry(&self, half: &Half) -> bool {
        let last = self.size.get() - 1;
        let queen_in = |row: u8| {
            if row < half.rows {
                half.queens[usize::from(row)]
            } else {
                last - half.queens[usize::from(last - row)]
            }
        };
        (0..half.rows).all(|row| queen_in(queen_in(row)) == last - row)
    }
}

impl Units for Symmetric {
    fn len(&self) -> u32 {
        self.units.len() as u32
    }

    fn start(&mut self, unit: u32) {
        self.waiting = vec![self.units[unit as usize]];
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        while let Some(half) = self.waiting.pop() {
            if self.rows_left(&half) <= ROWS_AT_ONCE {
                tally.symmetric += self.rotation_count(half);
                break;
            }
            self.waiting.extend(self.extended(half));
        }
        self.waiting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_symmetric_counts_are_the_published_ones() {
        let published: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/data/published.json")).unwrap();
        for n in 1..=22 {
            let mut search = Symmetric::new(Size::new(n).unwrap());
            let mut tally = Tally::default();
            for unit in 0..search.len() {
                search.start(unit);
                while !search.work(&mut tally) {}
            }
            let [half, quarter] = ["halfTurnSymmetric", "quarterTurnSymmetric"]
                .map(|table| published[table]["byN"][n.to_string()].as_u64().unwrap());
            assert_eq!(tally.symmetric, half + 2 * quarter, "n={n}");
        }
    }
}
