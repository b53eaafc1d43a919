//! How a unit's signatures are cut into five parts for table look-ups.
//!
//! ```text
//!                  low chunk   pivots    high chunk
//! one direction    . . . . . . x x x x x . . . . . .
//! the other        . . . . . . . x x x . . . . . . .
//! ```
//!
//! The central diagonals are the longest, so most clashes are there. They are the
//! *pivots*, and those that a half stands on name its *bucket*. What is left on either
//! side of them, in each direction, makes four *chunks*.

use super::bits::BLOCK;
use super::geometry::{Diagonals, flipped};
use std::ops::Range;

/// The most diagonals in a chunk.
pub const CHUNK_BITS: u32 = 8;

/// The most pivots.
pub const PIVOT_BITS: u32 = 12;

/// The most diagonals of one direction in a signature.
pub const MAX_CROSSINGS: u32 = 2 * CHUNK_BITS + PIVOT_BITS / 2;

/// The pivots of a unit. Direction 0 is the low word of a probe's [`Diagonals`], and so the high
/// word of a member's, until the member is turned upside down.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    crossings: u32,
    /// How many pivots each direction has.
    widths: [u32; 2],
    /// The direction of each pivot, from the one with the most clashes.
    directions: [u8; PIVOT_BITS as usize],
    pivots: Diagonals,
    /// Multiplying by this moves both runs of pivots to the top of a word.
    gather: u64,
}

impl Layout {
    /// Chooses enough pivots for one or two buckets for each block of `members`. The direction in
    /// which more members clash with `probes` gets more pivots.
    pub fn new(crossings: u32, members: &[Diagonals], probes: &[Diagonals]) -> Self {
        let wanted = (2 * members.len() / BLOCK).checked_ilog2().unwrap_or(0);
        let mut layout = Self { crossings, ..Self::default() };
        let members = layout.central_queens(members);
        let probes = layout.central_queens(probes);
        let clashes = [probes[0] * members[1], probes[1] * members[0]];

        // Each direction needs this many pivots for its chunks to be short enough.
        let fewest = crossings.saturating_sub(2 * CHUNK_BITS);
        let count = wanted.clamp(2 * fewest, PIVOT_BITS);
        for direction in &mut layout.directions[..count as usize] {
            // Each further pivot is a shorter diagonal.
            let gain = |d: usize| match layout.widths[d] {
                width if width + fewest < count => 1 + clashes[d] * (crossings - width),
                _ => 0,
            };
            *direction = u8::from(gain(1) > gain(0));
            layout.widths[usize::from(*direction)] += 1;
        }

        // Of the four partial products, two are wanted, one overflows and one stays too low.
        let mut place = 64 - PIVOT_BITS;
        for direction in 0..2 {
            let start = 32 * direction as u32 + layout.pivots(direction).start;
            layout.pivots |= ((1 << layout.widths[direction]) - 1) << start;
            layout.gather |= 1 << (place - start);
            place += layout.widths[direction];
        }
        layout
    }

    /// For each direction, how many queens stand on the central diagonals, in a sample of the
    /// halves.
    fn central_queens(&self, halves: &[Diagonals]) -> [u32; 2] {
        let central = 0b11111 << self.central(5).start;
        let mut counts = [0; 2];
        for &half in halves.iter().step_by(halves.len() / 64 + 1) {
            counts[0] += (half & central).count_ones();
            counts[1] += (flipped(half) & central).count_ones();
        }
        counts
    }

    fn central(&self, width: u32) -> Range<u32> {
        let start = (self.crossings - width) / 2;
        start..start + width
    }

    /// The pivots of a direction. Those of direction 0 are the low bits of a bucket.
    pub fn pivots(&self, direction: usize) -> Range<u32> {
        self.central(self.widths[direction])
    }

    /// The low and the high chunk of a direction.
    pub fn chunks(&self, direction: usize) -> [Range<u32>; 2] {
        let pivots = self.pivots(direction);
        [0..pivots.start, pivots.end..self.crossings]
    }

    pub fn buckets(&self) -> usize {
        1 << (self.widths[0] + self.widths[1])
    }

    /// The pivots that a half stands on.
    pub fn bucket(&self, half: Diagonals) -> usize {
        ((half & self.pivots).wrapping_mul(self.gather) >> (64 - PIVOT_BITS)) as usize
    }

    /// Lists the buckets so that neighbours differ in one pivot only, and seldom in one
    /// with many clashes: a Gray code. Members in this order share the most with their block.
    pub fn order_buckets(&self, order: &mut Vec<u16>) {
        order.clear();
        order.push(0);
        let mut widths = self.widths;
        for &direction in self.directions[..(widths[0] + widths[1]) as usize].iter().rev() {
            let width = &mut widths[usize::from(direction)];
            let with = self.central(*width);
            let without = self.central(*width - 1);
            *width -= 1;
            let outermost = if with.start < without.start { with.start } else { without.end };
            let bit = self.bucket(1 << (32 * u32::from(direction) + outermost)) as u16;
            for i in (0..order.len()).rev() {
                order.push(order[i] | bit);
            }
        }
    }
}
