//! Counting the pairs of a top and a bottom half that fit.

use super::bits::{self, Counter};
use super::budget::Budget;
use super::geometry::Geometry;
use super::halves::Halves;
use super::layout::Layout;
use super::sieve::Sieve;
use super::sorted::{Askers, Blocks};

/// What a join does next.
enum Stage {
    SortMembers,
    SortAskers,
    Match,
}

pub struct Join {
    stage: Stage,
    layout: Layout,
    blocks: Blocks,
    askers: Askers,
    sieve: Sieve,
}

impl Join {
    pub fn new() -> Self {
        Self {
            stage: Stage::SortMembers,
            layout: Layout::default(),
            blocks: Blocks::new(),
            askers: Askers::new(),
            sieve: Sieve::new(),
        }
    }

    pub fn restart(&mut self) {
        self.stage = Stage::SortMembers;
    }

    /// Adds to `fits` 2 for each pair of clear halves that fits, and 1 for each other
    /// pair that does. Returns whether all pairs have been tried.
    pub fn work(
        &mut self,
        board: Geometry,
        [tops, bottoms]: [&Halves; 2],
        fits: &mut u64,
        budget: &mut Budget,
    ) -> bool {
        // More blocks have more pivots in common, and skip more of the askers.
        let more_tops = tops.clear.len() > bottoms.clear.len();
        let (members, askers) = if more_tops { (tops, bottoms) } else { (bottoms, tops) };
        while !budget.is_spent() {
            match self.stage {
                Stage::SortMembers => {
                    self.layout =
                        Layout::new(board, members.clear.as_slice(), askers.clear.as_slice());
                    self.blocks.sort(self.layout, members);
                    budget.spend(members.clear.len());
                    self.stage = Stage::SortAskers;
                }
                Stage::SortAskers => {
                    self.askers.sort(self.layout, askers);
                    budget.spend(askers.clear.len());
                    self.stage = Stage::Match;
                }
                Stage::Match => {
                    let Some(block) = self.blocks.next_block() else { return true };
                    self.sieve.load(&self.layout, block.halves);
                    budget.spend(block.halves.len() + self.layout.buckets());
                    let weight = if block.clear { 2 } else { 1 };
                    *fits += u64::from(weight * self.clear_fits(budget) + self.tied_fits(budget));
                }
            }
        }
        false
    }

    /// Matches the clear askers against the loaded block. These are the hot loops.
    fn clear_fits(&self, budget: &mut Budget) -> u32 {
        let (sieve, mut counter) = (&self.sieve, Counter::default());
        for (bucket, queries) in self.askers.buckets(&self.layout) {
            let candidates = sieve.candidates(bucket);
            let [first, second] = bits::vectors(candidates);
            match (bits::is_empty(first), bits::is_empty(second)) {
                (true, true) => continue,
                (false, false) => {
                    for [a, b] in queries {
                        counter.add_four([sieve.fits(candidates, a), sieve.fits(candidates, b)]);
                    }
                }
                (in_second, _) => {
                    let fits = |query| sieve.fits_in_vector(first | second, in_second, query);
                    for [a, b] in queries {
                        counter.add_two([fits(a), fits(b)]);
                    }
                }
            }
            budget.spend(2 * queries.len());
        }
        counter.total()
    }

    fn tied_fits(&self, budget: &mut Budget) -> u32 {
        let (sieve, mut counter) = (&self.sieve, Counter::default());
        for (bucket, query) in &self.askers.tied {
            counter.add_two(bits::vectors(sieve.fits(sieve.candidates(*bucket), query)));
        }
        budget.spend(self.askers.tied.len());
        counter.total()
    }
}
