//! Sets of a block's members, as SIMD vectors.

use wide::{u64x2, u64x4};

/// One bit for each half of a block. In wasm it is two 128-bit vectors.
pub type Members = u64x4;

/// The halves in a block.
pub const BLOCK: usize = 8 * size_of::<Members>();

fn vectors(set: Members) -> [u64x2; 2] {
    bytemuck::cast(set)
}

pub fn is_empty(set: Members) -> bool {
    let [low, high] = vectors(set);
    let [a, b] = (low | high).to_array();
    a | b == 0
}

pub fn count(set: Members) -> u32 {
    let [low, high] = vectors(set);
    count_ones(low) + count_ones(high)
}

fn count_ones(vector: u64x2) -> u32 {
    let [a, b] = vector.to_array();
    a.count_ones() + b.count_ones()
}

/// Adds up the sizes of sets.
///
/// Counting a vector's bits is slow in wasm. So each of the 128 bit positions has a two-bit
/// counter of its own, and only the overflow is counted: one vector for every four.
#[derive(Clone, Copy, Default)]
pub struct Counter {
    ones: u64x2,
    twos: u64x2,
    fours: u32,
}

impl Counter {
    pub fn add(&mut self, first: Members, second: Members) {
        let carries = [first, second].map(|set| add_with_carry(&mut self.ones, vectors(set)));
        self.fours += count_ones(add_with_carry(&mut self.twos, carries));
    }

    pub fn total(self) -> u32 {
        4 * self.fours + 2 * count_ones(self.twos) + count_ones(self.ones)
    }
}

/// A full adder at each bit position. Returns the carries.
fn add_with_carry(sum: &mut u64x2, [a, b]: [u64x2; 2]) -> u64x2 {
    let carries = a & b | (a ^ b) & *sum;
    *sum ^= a ^ b;
    carries
}

/// Transposes each of the four 64 × 64 bit matrices that lie side by side in `rows`.
///
/// To transpose a square, swap its two off-diagonal quarters and transpose all four.
/// That makes six rounds, for squares of side 64 down to 2.
pub fn transpose(rows: &mut [Members; 64]) {
    let rows = bytemuck::cast_mut(rows);
    three_rounds::<8>(rows);
    three_rounds::<1>(rows);
}

/// The rounds for squares of side 8, 4 and 2 times `STEP`. They take eight rows at a
/// time, which stay in registers.
fn three_rounds<const STEP: usize>(rows: &mut [[u64x2; 2]; 64]) {
    for task in 0..16 {
        let (first, vector) = (task / 2 * (8 / STEP), task % 2);
        let mut eight: [u64x2; 8] = std::array::from_fn(|i| rows[first + i * STEP][vector]);
        swap_quarters::<4, STEP>(&mut eight, [0, 1, 2, 3]);
        swap_quarters::<2, STEP>(&mut eight, [0, 1, 4, 5]);
        swap_quarters::<1, STEP>(&mut eight, [0, 2, 4, 6]);
        for i in 0..8 {
            rows[first + i * STEP][vector] = eight[i];
        }
    }
}

/// One round, between each of the `upper` rows and the row that is `APART` below it.
#[inline(always)]
fn swap_quarters<const APART: usize, const STEP: usize>(rows: &mut [u64x2; 8], upper: [usize; 4]) {
    let side = (APART * STEP) as u32;
    // Alternate runs of `side` ones and zeros.
    let left_quarters = u64x2::splat(u64::MAX / ((1 << side) + 1));
    for row in upper {
        let change = (rows[row] >> side ^ rows[row + APART]) & left_quarters;
        rows[row] ^= change << side;
        rows[row + APART] ^= change;
    }
}
