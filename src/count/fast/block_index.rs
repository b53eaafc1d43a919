//! Matching one half against a block of halves at once, with a bit for each.
//!
//! For every bucket and for every value of every chunk (see [`Layout`]), a table says
//! which members of the block avoid those diagonals. ANDing the entries leaves the fits.

use super::bits::{self, Members, Vector};
use super::geometry::Diagonals;
use super::layout::{CHUNK_BITS, Layout, PIVOT_BITS};
use bytemuck::Pod;
use std::ops::{BitAnd, Range};

const ENTRY_BYTES: usize = size_of::<Members>();

/// A chunk's table. The last entry is always empty, for [`Query::BLANK`].
const TABLE_LEN: usize = (1 << CHUNK_BITS) + 1;

/// Where the table of the buckets starts, after the four tables of the chunks.
/// It is so long that no `u16` offset can overrun it, which spares the bounds checks.
const BUCKET_TABLE: usize = 4 * TABLE_LEN;

const ENTRIES: usize = BUCKET_TABLE + (1 << PIVOT_BITS);

/// The four chunks of a half, as byte offsets into their tables.
#[derive(Clone, Copy)]
pub struct Query([u16; 4]);

impl Query {
    /// A query that matches no member, for padding.
    pub const BLANK: Self = Self([((TABLE_LEN - 1) * ENTRY_BYTES) as u16; 4]);

    /// A function that makes queries for this layout.
    pub fn maker(layout: &Layout) -> impl Fn(Diagonals) -> Self + use<> {
        let mask = |bits: &Range<u32>| (1u32 << bits.end) - (1 << bits.start);
        let cuts = [0, 1].map(|direction| {
            let [low, high] = layout.chunks(direction);
            (mask(&low), mask(&high), (ENTRY_BYTES as u32) << 16 >> high.start)
        });
        move |half| {
            // The two offsets of a direction are made in one word, the high chunk's on top.
            let [first, second] = [0, 1].map(|direction| {
                let word = (half >> (32 * direction)) as u32;
                let (low, high, scale) = cuts[direction];
                ((word & low) * ENTRY_BYTES as u32) | ((word & high) * scale)
            });
            Self([first as u16, (first >> 16) as u16, second as u16, (second >> 16) as u16])
        }
    }
}

/// The tables of one block.
pub struct BlockIndex {
    entries: Box<[Members; ENTRIES]>,
}

impl BlockIndex {
    pub fn new() -> Self {
        Self { entries: Box::new([Members::ZERO; ENTRIES]) }
    }

    /// Builds the tables for a block of halves, which face the same way as the queries.
    pub fn load(&mut self, layout: &Layout, block: &[Diagonals]) {
        // Each diagonal has a plane: the members that stand on it.
        let planes = bits::transpose(block);
        // A missing member is in every plane, which no real one is.
        let present = !planes.iter().fold(Members::MAX, |missing, &plane| missing & plane);

        let (chunk_tables, bucket_table) = self.entries.split_at_mut(BUCKET_TABLE);
        bucket_table[0] = present;
        let mut buckets = 1;
        for (direction, tables) in chunk_tables.chunks_mut(2 * TABLE_LEN).enumerate() {
            let planes = &planes[32 * direction..];
            let planes = |bits: Range<u32>| &planes[bits.start as usize..bits.end as usize];
            buckets = extend(bucket_table, buckets, planes(layout.pivots(direction)));
            for (table, chunk) in tables.chunks_mut(TABLE_LEN).zip(layout.chunks(direction)) {
                table[0] = present;
                extend(table, 1, planes(chunk));
            }
        }
    }

    /// The members that avoid a bucket's pivots.
    pub fn candidates(&self, bucket: usize) -> Members {
        self.entries[BUCKET_TABLE + bucket]
    }

    /// Those of the `candidates` that avoid a query's chunks.
    pub fn fits(&self, candidates: Members, query: &Query) -> Members {
        self.and_entries(candidates, 0, query)
    }

    /// [`Self::fits`] for only the first or the second vector of the block.
    pub fn fits_in_vector(&self, candidates: Vector, second: bool, query: &Query) -> Vector {
        self.and_entries(candidates, usize::from(second) * size_of::<Vector>(), query)
    }

    /// ANDs in the part of each of the query's entries that starts `skip` bytes into it.
    #[inline(always)]
    fn and_entries<T: Pod + BitAnd<Output = T>>(
        &self,
        candidates: T,
        skip: usize,
        query: &Query,
    ) -> T {
        let bytes: &[u8] = &bytemuck::cast_slice(&self.entries[..])[skip..];
        (0..4).fold(candidates, |fits, table| {
            let start = table * TABLE_LEN * ENTRY_BYTES + usize::from(query.0[table]);
            fits & bytemuck::pod_read_unaligned(&bytes[start..start + size_of::<T>()])
        })
    }
}

/// Doubles the first `len` entries of a table for each plane: the new entries lose the
/// members in the plane. Returns the new length.
#[inline(never)]
fn extend(table: &mut [Members], mut len: usize, planes: &[Members]) -> usize {
    let (odd_one, twos) = planes.as_rchunks();
    if let &[plane] = odd_one {
        for i in 0..len {
            table[len + i] = table[i] & !plane;
        }
        len *= 2;
    }
    // Handling two planes at a time needs fewer loads and fewer loops.
    for &[first, second] in twos {
        let (known, new) = table[..4 * len].split_at_mut(len);
        let (lose_first, new) = new.split_at_mut(len);
        let (lose_second, lose_both) = new.split_at_mut(len);
        for (i, &members) in known.iter().enumerate() {
            lose_first[i] = members & !first;
            lose_second[i] = members & !second;
            lose_both[i] = members & !first & !second;
        }
        len *= 4;
    }
    len
}
