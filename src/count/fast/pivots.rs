//! Sorting halves into buckets by their busiest diagonals, the *pivots*.
//!
//! If every top half of a block stands on some pivot, no bottom half on that pivot fits
//! any of them, and its whole bucket is skipped.

use super::geometry::{Diagonals, Geometry};

/// Pivots are chosen among this many central diagonals of each direction.
const WINDOW: u32 = 8;

/// Gives a half's bucket: one bit for each pivot, the best pivot highest.
pub struct Pivots {
    /// The first diagonal of the window.
    shift: u32,
    count: u32,
    /// For each direction of a top half and each value of its window, the pivots there.
    bits: [[u16; 1 << WINDOW]; 2],
}

impl Pivots {
    pub fn new(board: Geometry) -> Self {
        Self { shift: board.crossings().saturating_sub(WINDOW) / 2, count: 0, bits: [[0; _]; 2] }
    }

    /// Picks the `count` diagonals on which the most pairs clash.
    pub fn choose(&mut self, count: u32, tops: &[Diagonals], bottoms: &[Diagonals]) {
        let (tops, bottoms) = (self.usage(tops), self.usage(bottoms));
        let mut clashes = [0; 2 * WINDOW as usize];
        for (i, clashes) in clashes.iter_mut().enumerate() {
            *clashes = u32::from(tops[i]) * u32::from(bottoms[i ^ WINDOW as usize]);
        }
        let mut pivot_bits = [0; 2 * WINDOW as usize];
        for bit in (0..count).rev() {
            let best = (0..clashes.len()).max_by_key(|&i| clashes[i]).unwrap_or(0);
            pivot_bits[best] |= 1 << bit;
            clashes[best] = 0;
        }
        for (table, pivot_bits) in self.bits.iter_mut().zip(pivot_bits.chunks(WINDOW as usize)) {
            for (i, pivot_bit) in pivot_bits.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << i);
                with.iter_mut()
                    .zip(without)
                    .for_each(|(with, without)| *with = *without | pivot_bit);
            }
        }
        self.count = count;
    }

    pub fn buckets(&self) -> usize {
        1 << self.count
    }

    pub fn bucket(&self, top: Diagonals) -> usize {
        let [right, left] = self.windows(top);
        usize::from(self.bits[0][usize::from(right)] | self.bits[1][usize::from(left)])
    }

    fn windows(&self, half: Diagonals) -> [u8; 2] {
        let moved = half >> self.shift;
        [moved as u8, (moved >> 32) as u8]
    }

    /// How many halves of a sample stand on each diagonal of the windows.
    fn usage(&self, halves: &[Diagonals]) -> [u8; 2 * WINDOW as usize] {
        let mut counts = [0u64; 2];
        for &half in halves.iter().step_by((halves.len() / 255 + 1).max(8)) {
            for (counts, window) in counts.iter_mut().zip(self.windows(half)) {
                // Moves each bit to a byte of its own, last bit first.
                *counts += u64::from(window).wrapping_mul(0x8040_2010_0804_0201) >> 7
                    & 0x0101_0101_0101_0101;
            }
        }
        bytemuck::cast(counts.map(u64::to_be_bytes))
    }
}
