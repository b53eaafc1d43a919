//! Sets of a block's members, as SIMD vectors.

use wide::{u64x2, u64x4};

/// One bit for each half of a block.
pub type Members = u64x4;

/// The first or the second 128 of the [`Members`], which is the size of a wasm SIMD register.
pub type Vector = u64x2;

/// The halves in a block.
pub const BLOCK: usize = 8 * size_of::<Members>();

pub fn vectors(set: Members) -> [Vector; 2] {
    bytemuck::cast(set)
}

pub fn is_empty(vector: Vector) -> bool {
    let [low, high] = vector.to_array();
    low | high == 0
}

pub fn is_none(set: Members) -> bool {
    let [first, second] = vectors(set);
    is_empty(first | second)
}

/// Calls `visit` with the index of each member of a set.
#[inline(always)]
pub fn members(set: Members, mut visit: impl FnMut(usize)) {
    if is_none(set) {
        return;
    }
    // `transpose` puts alternate words in a vector's two lanes, so undo that to get the index.
    for (lane, mut bits) in set.to_array().into_iter().enumerate() {
        while bits != 0 {
            visit(lane / 2 * 128 + lane % 2 + 2 * bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

fn count_ones(vector: Vector) -> u32 {
    let [low, high] = vector.to_array();
    low.count_ones() + high.count_ones()
}

/// Counts the bits of many vectors.
///
/// That is slow in wasm. So each of the 128 bit positions has a two-bit counter of its
/// own, and only what overflows is counted (the Harley-Seal method).
#[derive(Clone, Copy, Default)]
pub struct Counter {
    ones: Vector,
    twos: Vector,
    overflow: u32,
}

impl Counter {
    pub fn add_two(&mut self, vectors: [Vector; 2]) {
        self.overflow += 2 * count_ones(add_with_carry(&mut self.ones, vectors));
    }

    pub fn add_four(&mut self, sets: [Members; 2]) {
        let carries = sets.map(|set| add_with_carry(&mut self.ones, vectors(set)));
        self.overflow += 4 * count_ones(add_with_carry(&mut self.twos, carries));
    }

    pub fn total(self) -> u32 {
        self.overflow + 2 * count_ones(self.twos) + count_ones(self.ones)
    }
}

/// A full adder at each bit position. Returns the carries.
fn add_with_carry(sum: &mut Vector, [a, b]: [Vector; 2]) -> Vector {
    let carries = a & b | (a ^ b) & *sum;
    *sum ^= a ^ b;
    carries
}

/// Turns up to [`BLOCK`] words into 64 planes, each of which has one bit of every word. The first
/// 128 words go to the first vector. Missing words count as all ones.
///
/// This transposes four 64 × 64 bit matrices side by side. To transpose a square, swap
/// its two off-diagonal quarters and transpose all four. That makes six rounds.
pub fn transpose(words: &[u64]) -> [Members; 64] {
    let mut planes = [Members::MAX; 64];
    let rows: &mut [[Vector; 2]; 64] = bytemuck::cast_mut(&mut planes);
    let (twos, odd_one) = words.as_chunks();
    for (i, &two) in twos.iter().enumerate() {
        rows[i % 64][i / 64 % 2] = Vector::from_array(two);
    }
    if let &[word] = odd_one {
        rows[twos.len() % 64][twos.len() / 64 % 2] = Vector::from_array([word, u64::MAX]);
    }
    three_rounds::<8>(rows);
    three_rounds::<1>(rows);
    planes
}

/// The rounds for squares of side 8, 4 and 2 times `STEP`. They take eight rows at a
/// time, which stay in registers.
fn three_rounds<const STEP: usize>(rows: &mut [[Vector; 2]; 64]) {
    for task in 0..16 {
        let first = task / 2 * (8 / STEP);
        let vector = task % 2;
        let mut eight: [Vector; 8] = std::array::from_fn(|i| rows[first + i * STEP][vector]);
        swap_quarters::<4, STEP>(&mut eight, [0, 1, 2, 3]);
        swap_quarters::<2, STEP>(&mut eight, [0, 1, 4, 5]);
        swap_quarters::<1, STEP>(&mut eight, [0, 2, 4, 6]);
        for (i, &row) in eight.iter().enumerate() {
            rows[first + i * STEP][vector] = row;
        }
    }
}

/// One round, between each of the `upper` rows and the row that is `APART` below it.
#[inline(always)]
fn swap_quarters<const APART: usize, const STEP: usize>(rows: &mut [Vector; 8], upper: [usize; 4]) {
    let side = (APART * STEP) as u32;
    // Alternate runs of `side` ones and zeros.
    let left_quarters = Vector::splat(u64::MAX / ((1 << side) + 1));
    for row in upper {
        let change = (rows[row] >> side ^ rows[row + APART]) & left_quarters;
        rows[row] ^= change << side;
        rows[row + APART] ^= change;
    }
}
