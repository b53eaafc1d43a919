//! Matching one half against a block of halves at once, with a bit for each.
//!
//! For every bucket and for every value of every chunk (see [`Layout`]), a table says
//! which members of the block avoid those diagonals. ANDing the entries leaves the fits.

use super::bits::{Members, transpose};
use super::geometry::Diagonals;
use super::layout::{CHUNK_BITS, Layout, PIVOT_BITS};
use std::ops::Range;

const ENTRY_BYTES: usize = size_of::<Members>();

/// A chunk's table. The last entry is always empty, for [`Query::BLANK`].
const TABLE_LEN: usize = (1 << CHUNK_BITS) + 1;

/// Where the table of the buckets starts, after the four tables of the chunks.
/// It is so long that no `u16` offset can overrun it, which spares the bounds checks.
const BUCKET_TABLE: usize = 4 * TABLE_LEN;

const ENTRIES: usize = BUCKET_TABLE + (1 << PIVOT_BITS);

/// The chunks of a half, as byte offsets into their tables.
#[derive(Clone, Copy)]
pub struct Query([u32; 2]);

impl Query {
    /// Fits nothing.
    pub const BLANK: Self = Self([((TABLE_LEN - 1) * ENTRY_BYTES) as u32; 2]);

    /// A function that makes queries for this layout.
    pub fn maker(layout: &Layout) -> impl Fn(Diagonals) -> Self + use<> {
        let mask = |bits: &Range<u32>| (1u32 << bits.end) - (1 << bits.start);
        let cuts = [0, 1].map(|direction| {
            let [low, high] = layout.chunks(direction);
            (mask(&low), mask(&high), (ENTRY_BYTES as u32) << 16 >> high.start)
        });
        move |half| {
            Self(std::array::from_fn(|direction| {
                let (word, (low, high, scale)) =
                    ((half >> (32 * direction)) as u32, cuts[direction]);
                ((word & low) * ENTRY_BYTES as u32) | ((word & high) * scale)
            }))
        }
    }
}

/// The tables of one block.
pub struct Sieve {
    entries: Box<[Members; ENTRIES]>,
}

impl Sieve {
    pub fn new() -> Self {
        Self { entries: Box::new([Members::ZERO; ENTRIES]) }
    }

    /// Builds the tables for a block of halves, which face the same way as the queries.
    pub fn load(&mut self, layout: &Layout, block: &[Diagonals]) {
        let mut planes = [Members::ZERO; 64];
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut planes);
        words[..block.len()].copy_from_slice(block);
        // A missing member stands on every diagonal, which no real one does.
        words[block.len()..].fill(!0);
        // This gives each diagonal a plane: the members that stand on it.
        transpose(&mut planes);
        let present = planes.iter().fold(Members::ZERO, |present, &plane| present | !plane);

        let planes =
            |d: usize, bits: Range<u32>| &planes[32 * d..][bits.start as usize..bits.end as usize];
        let buckets = &mut self.entries[BUCKET_TABLE..];
        buckets[0] = present;
        let known = extend(buckets, 1, planes(0, layout.pivots(0)));
        extend(buckets, known, planes(1, layout.pivots(1)));
        for direction in 0..2 {
            for (i, chunk) in layout.chunks(direction).into_iter().enumerate() {
                let table = &mut self.entries[(2 * direction + i) * TABLE_LEN..];
                table[0] = present;
                extend(table, 1, planes(direction, chunk));
            }
        }
    }

    /// The members that avoid a bucket's pivots.
    pub fn candidates(&self, bucket: usize) -> Members {
        self.entries[BUCKET_TABLE + bucket]
    }

    /// Those of the `candidates` that avoid a query's chunks.
    #[inline(always)]
    pub fn fits(&self, candidates: Members, query: &Query) -> Members {
        let bytes: &[u8] = bytemuck::cast_slice(&self.entries[..]);
        let offsets: &[u16; 4] = bytemuck::cast_ref(&query.0);
        (0..4).fold(candidates, |fits, table| {
            let start = table * TABLE_LEN * ENTRY_BYTES + usize::from(offsets[table]);
            fits & bytemuck::pod_read_unaligned::<Members>(&bytes[start..start + ENTRY_BYTES])
        })
    }
}

/// Doubles the first `len` entries of a table for each plane: the new entries lose the
/// members in the plane. Returns the new length.
fn extend(table: &mut [Members], mut len: usize, planes: &[Members]) -> usize {
    for &plane in planes {
        let (old, new) = table.split_at_mut(len);
        new.iter_mut().zip(old).for_each(|(new, old)| *new = *old & !plane);
        len *= 2;
    }
    len
}
