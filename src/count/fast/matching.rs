//! Looks up every probe in one block.

use super::bits::{self, Counter};
use super::block_index::BlockIndex;
use super::budget::Budget;
use super::geometry::{self, Queens};
use super::layout::Layout;
use super::sorted::{Block, Probes};
use crate::count::Tally;

/// The probes, and the index of one block.
pub struct Matching<'a> {
    pub layout: &'a Layout,
    pub index: &'a BlockIndex,
    pub probes: &'a Probes,
}

impl Matching<'_> {
    /// For a count by squares: adds each pair that fits to the count of every square that has one
    /// of its queens. `rows` has the board rows of the block's half, then of the probes' half.
    /// `weights` has the weight for an untied probe, then for a tied one.
    pub fn credit(
        &self,
        block: &Block,
        rows: [&[u8]; 2],
        weights: [u64; 2],
        tally: &mut Tally,
        budget: &mut Budget,
    ) {
        let Self { layout, index, probes } = *self;
        tally.cover_squares();
        let mut ask = |candidates, query, queens: Queens, weight| {
            let mut found = 0;
            bits::members(index.fits(candidates, query), |member| {
                geometry::squares(block.queens[member], rows[0])
                    .for_each(|square| tally.credit(square, weight));
                found += weight;
            });
            if found > 0 {
                geometry::squares(queens, rows[1]).for_each(|square| tally.credit(square, found));
                tally.total += found;
            }
            budget.spend(2);
        };
        let (mut untied, tied) = probes.queens.split_at(probes.queens.len() - probes.tied.len());
        for (bucket, queries) in probes.buckets(layout) {
            let candidates = index.candidates(bucket);
            let queries = queries.as_flattened();
            let own;
            (untied, own) = untied.split_at(untied.len() - queries.len());
            if !bits::is_none(candidates) {
                queries
                    .iter()
                    .zip(own)
                    .for_each(|(query, &queens)| ask(candidates, query, queens, weights[0]));
            }
        }
        for ((bucket, query), &queens) in probes.tied.iter().zip(tied) {
            ask(index.candidates(*bucket), query, queens, weights[1]);
        }
    }

    /// Counts the pairs of an untied probe and a member of the block that fit. These are the hot
    /// loops.
    pub fn untied_fits(&self, budget: &mut Budget) -> u32 {
        let index = self.index;
        let mut counter = Counter::default();
        for (bucket, queries) in self.probes.buckets(self.layout) {
            let candidates = index.candidates(bucket);
            let [first, second] = bits::vectors(candidates);
            match (bits::is_empty(first), bits::is_empty(second)) {
                (true, true) => continue,
                (false, false) => {
                    for [a, b] in queries {
                        counter.add_four([index.fits(candidates, a), index.fits(candidates, b)]);
                    }
                }
                (in_second, _) => {
                    let fits = |query| index.fits_in_vector(first | second, in_second, query);
                    for [a, b] in queries {
                        counter.add_two([fits(a), fits(b)]);
                    }
                }
            }
            budget.spend(2 * queries.len());
        }
        counter.total()
    }

    pub fn tied_fits(&self, budget: &mut Budget) -> u32 {
        let index = self.index;
        let mut counter = Counter::default();
        for (bucket, query) in &self.probes.tied {
            counter.add_two(bits::vectors(index.fits(index.candidates(*bucket), query)));
        }
        budget.spend(self.probes.tied.len());
        counter.total()
    }
}
