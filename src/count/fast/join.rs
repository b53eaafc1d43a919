//! Counting the pairs of a top and a bottom half that fit.

use super::block_index::BlockIndex;
use super::budget::Budget;
use super::geometry::Geometry;
use super::halves::Halves;
use super::layout::Layout;
use super::matching::Matching;
use super::sorted::{Blocks, Probes};
use crate::count::Tally;

/// What a join does next.
enum Stage {
    SortMembers,
    SortProbes,
    Match,
}

pub struct Join {
    stage: Stage,
    layout: Layout,
    blocks: Blocks,
    probes: Probes,
    index: BlockIndex,
}

impl Join {
    pub fn new() -> Self {
        Self {
            stage: Stage::SortMembers,
            layout: Layout::default(),
            blocks: Blocks::new(),
            probes: Probes::new(),
            index: BlockIndex::new(),
        }
    }

    pub fn restart(&mut self) {
        self.stage = Stage::SortMembers;
    }

    /// Tallies `weight` for each pair of untied halves that fits, and half as much for each other
    /// pair that does. Returns whether all pairs have been tried.
    pub fn work(
        &mut self,
        board: &Geometry,
        [tops, bottoms]: [&Halves; 2],
        weight: u64,
        tally: &mut Tally,
        budget: &mut Budget,
    ) -> bool {
        // The longer list goes into the blocks. The more blocks there are, the more pivots the
        // members of each have in common, and the more probes it can skip.
        let more_tops = tops.untied.len() > bottoms.untied.len();
        let (members, probes) = if more_tops { (tops, bottoms) } else { (bottoms, tops) };
        while !budget.is_spent() {
            match self.stage {
                Stage::SortMembers => {
                    self.layout = Layout::new(
                        board.crossings,
                        members.untied.as_slice(),
                        probes.untied.as_slice(),
                    );
                    self.blocks.sort(self.layout, members);
                    budget.spend(members.untied.len());
                    self.stage = Stage::SortProbes;
                }
                Stage::SortProbes => {
                    self.probes.sort(self.layout, probes);
                    budget.spend(probes.untied.len());
                    self.stage = Stage::Match;
                }
                Stage::Match => {
                    let Some(block) = self.blocks.next_block() else { return true };
                    self.index.load(&self.layout, block.halves);
                    budget.spend(block.halves.len() + self.layout.buckets());
                    let weights = [if block.untied { weight } else { weight / 2 }, weight / 2];
                    let matching =
                        Matching { layout: &self.layout, index: &self.index, probes: &self.probes };
                    if block.queens.is_empty() {
                        tally.total += weights[0] * u64::from(matching.untied_fits(budget))
                            + weights[1] * u64::from(matching.tied_fits(budget));
                    } else {
                        let rows = [!more_tops, more_tops]
                            .map(|bottom| &board.rows[usize::from(bottom)][..]);
                        matching.credit(&block, rows, weights, tally, budget);
                    }
                }
            }
        }
        false
    }
}
