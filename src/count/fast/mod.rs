//! The fast counter: it meets in the middle. `docs/counting.md` explains the method.
//!
//! Cut the board between its middle rows. Once it is settled which columns the top half
//! uses, a top and a bottom half make a solution exactly when they share no diagonal.
//! So for each [`unit`], the [`quarters`] of the board are paired into [`halves`], and
//! a [`join`] counts the halves that fit: [`pivots`] rule out most pairs wholesale, and
//! a [`sieve`] tests the rest by the hundred.

mod geometry;
mod halves;
mod join;
mod list;
mod pivots;
mod quarters;
mod sieve;
mod unit;

use super::{Tally, Units};
use crate::board::Size;
use geometry::Geometry;
use halves::Halves;
use join::Join;
use quarters::Quarters;
use unit::Unit;

/// Smaller boards have too few diagonals to cut into chunks.
pub(super) const SMALLEST_BOARD: u8 = 10;

/// A call to `work` ends once it has matched this many queries, in a millisecond or two.
const QUERIES_AT_ONCE: usize = 500_000;

/// What a unit does next.
#[derive(Clone, Copy)]
enum Stage {
    ListTops,
    ListBottoms,
    Sort,
    Match,
}

pub(super) struct Fast {
    board: Geometry,
    units: Vec<Unit>,
    unit: Unit,
    stage: Stage,
    quarters: Quarters,
    tops: Halves,
    bottoms: Halves,
    join: Join,
}

impl Fast {
    pub(super) fn new(size: Size) -> Self {
        let board = Geometry::new(size);
        Self {
            board,
            units: Unit::all(board),
            unit: Unit::default(),
            stage: Stage::ListTops,
            quarters: Quarters::new(board),
            tops: Halves::default(),
            bottoms: Halves::default(),
            join: Join::new(board),
        }
    }
}

impl Units for Fast {
    fn len(&self) -> u32 {
        self.units.len() as u32
    }

    fn start(&mut self, unit: u32) {
        self.unit = self.units[unit as usize];
        self.stage = Stage::ListTops;
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        self.stage = match self.stage {
            Stage::ListTops => {
                self.tops.list_tops(self.board, &mut self.quarters, self.unit);
                Stage::ListBottoms
            }
            Stage::ListBottoms => {
                self.bottoms.list_bottoms(self.board, &mut self.quarters, self.unit);
                Stage::Sort
            }
            Stage::Sort => {
                self.join.start(&self.tops, &self.bottoms);
                Stage::Match
            }
            Stage::Match => {
                let mut asked = 0;
                while asked < QUERIES_AT_ONCE && !self.join.is_done() {
                    let (fits, queries) = self.join.next_block();
                    tally.total += fits * self.unit.weight(self.board);
                    asked += queries;
                }
                return self.join.is_done();
            }
        };
        false
    }
}
