//! Matching one half against a block of halves at once, with a bit for each.
//!
//! A signature is cut into six chunks. For every value of every chunk, a table says
//! which halves of the block avoid those diagonals. Six look-ups, ANDed, leave the fits.

use super::geometry::{Diagonals, Geometry, both_ways};
use wide::u64x2;

const VECTORS: usize = 2;

/// The halves in a block.
pub const BLOCK: usize = 128 * VECTORS;

/// One bit for each half of the block.
type Members = [u64x2; VECTORS];

const ENTRY_BYTES: usize = size_of::<Members>();

/// So many that any `u16` is an offset within them, which spares the bounds checks.
const ENTRIES: usize = table_start(2, 0) + (1 << 16) / ENTRY_BYTES;

const CHUNKS_EACH_WAY: u32 = 3;

/// A half to match, as the byte offsets of its six table entries.
#[derive(Clone, Copy, Default)]
pub struct Query([u64; 2]);

/// How signatures are cut into chunks.
#[derive(Clone, Copy)]
pub struct Chunks {
    crossings: u32,
    /// The bits in a chunk. The last of each direction may have fewer.
    width: u32,
}

impl Chunks {
    pub fn new(board: Geometry) -> Self {
        Self { crossings: board.crossings(), width: board.crossings().div_ceil(CHUNKS_EACH_WAY) }
    }

    /// Both directions are cut at once, so the offsets come out interleaved.
    pub fn query(self, half: Diagonals) -> Query {
        let signature = half & both_ways((1 << self.crossings) - 1);
        let offsets = |chunk: u32| {
            let values = signature >> (chunk * self.width) & both_ways((1 << self.width) - 1);
            values * ENTRY_BYTES as u64
        };
        Query([offsets(0) | offsets(1) << 16, offsets(2)])
    }
}

/// Where each chunk's table starts. Chunks have at most 7 bits.
const fn table_start(direction: usize, chunk: usize) -> usize {
    (direction * CHUNKS_EACH_WAY as usize + chunk) << 7
}

/// The tables of one block.
pub struct Sieve {
    pub chunks: Chunks,
    entries: Box<[Members; ENTRIES]>,
}

impl Sieve {
    pub fn new(board: Geometry) -> Self {
        Self { chunks: Chunks::new(board), entries: Box::new([[u64x2::ZERO; VECTORS]; ENTRIES]) }
    }

    /// Builds the tables for up to [`BLOCK`] top halves.
    pub fn load(&mut self, block: &[Diagonals]) {
        // Each half becomes the diagonals that it avoids, and a missing half avoids none.
        let mut planes = [[u64x2::ZERO; VECTORS]; 64];
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut planes);
        words.iter_mut().zip(block).for_each(|(word, half)| *word = !half);
        transpose(&mut planes);
        let present =
            planes.iter().fold([u64x2::ZERO; VECTORS], |a, b| std::array::from_fn(|i| a[i] | b[i]));

        let Chunks { crossings, width } = self.chunks;
        for direction in 0..2 {
            // A query is upside down, so its diagonals run the other way.
            let planes = &planes[32 * (1 - direction)..][..crossings as usize];
            for (chunk, planes) in planes.chunks(width as usize).enumerate() {
                let table = &mut self.entries[table_start(direction, chunk)..];
                table[0] = present;
                for (bit, &plane) in planes.iter().enumerate() {
                    let (without, with) = table.split_at_mut(1 << bit);
                    for (with, &without) in with.iter_mut().zip(&*without) {
                        *with = and(without, plane);
                    }
                }
            }
        }
    }

    /// The pairs of a query and a half of the block that fit.
    pub fn fits(&self, queries: &[Query]) -> u32 {
        let bytes: &[u8] = bytemuck::cast_slice(&self.entries[..]);
        let mut found = 0;
        for query in queries {
            let offsets: &[u16; 8] = bytemuck::cast_ref(&query.0);
            let entry = |direction, chunk, place: usize| -> Members {
                let start =
                    table_start(direction, chunk) * ENTRY_BYTES + usize::from(offsets[place]);
                bytemuck::pod_read_unaligned(&bytes[start..start + ENTRY_BYTES])
            };
            let a = and(and(entry(0, 0, 0), entry(0, 1, 1)), entry(0, 2, 4));
            let b = and(and(entry(1, 0, 2), entry(1, 1, 3)), entry(1, 2, 6));
            let words: [u64; 2 * VECTORS] = bytemuck::cast(and(a, b));
            found += words.iter().map(|word| word.count_ones()).sum::<u32>();
        }
        found
    }
}

fn and(a: Members, b: Members) -> Members {
    std::array::from_fn(|i| a[i] & b[i])
}

/// Transposes each of the 64 × 64 bit matrices that lie side by side in `rows`.
fn transpose(rows: &mut [Members; 64]) {
    let mut low_bits = u64::from(u32::MAX);
    for step in [32, 16, 8, 4, 2, 1] {
        let mask = u64x2::splat(low_bits);
        for pair in 0..32 {
            let upper = (pair + (pair & !(step - 1))) % 64;
            let lower = (upper + step) % 64;
            for i in 0..VECTORS {
                let swapped = (rows[upper][i] >> step as u32 ^ rows[lower][i]) & mask;
                rows[upper][i] ^= swapped << step as u32;
                rows[lower][i] ^= swapped;
            }
        }
        low_bits ^= low_bits << (step / 2);
    }
}
