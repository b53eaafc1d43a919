//! The fast counter: it meets in the middle. `docs/counting.md` explains the method.
//!
//! Cut the board between its middle rows. Once it is settled which columns the top half
//! uses, a top and a bottom half make a solution exactly when they share no diagonal.
//!
//! So for each [`mod@unit`] of work, the board's [`quarters`] are paired into [`halves`], and
//! a [`join`] counts the halves that fit: they are [`sorted`] by their central diagonals,
//! which rules out most pairs wholesale, and a [`sieve`] tests the rest 256 at a time.

mod bits;
mod budget;
mod geometry;
mod halves;
mod join;
mod layout;
mod list;
mod quarters;
mod sieve;
mod sorted;
#[cfg(test)]
mod tests;
mod unit;

use super::{Tally, Units};
use crate::board::Size;
use budget::Budget;
use geometry::Geometry;
use halves::Halves;
use join::Join;
use quarters::Quarters;
use unit::{Catalogue, Unit};

/// Smaller boards have too few diagonals to lay out.
pub(super) const SMALLEST_BOARD: u8 = 6;

/// Counts the solutions of an empty board of [`SMALLEST_BOARD`] to 22 lines.
pub(super) struct Fast {
    board: Geometry,
    catalogue: Catalogue,
    /// Absent until a unit is started, so that learning the number of units is cheap.
    workspace: Option<Box<Workspace>>,
}

/// The unit in hand, and the memory that is reused from one unit to the next.
struct Workspace {
    weight: u64,
    quarters: Quarters,
    tops: Halves,
    bottoms: Halves,
    join: Join,
}

impl Fast {
    pub(super) fn new(size: Size) -> Self {
        let board = Geometry::new(size);
        Self { board, catalogue: Catalogue::new(board), workspace: None }
    }
}

impl Units for Fast {
    fn len(&self) -> u32 {
        self.catalogue.len()
    }

    /// Measured in wasm, and rounded up: see `docs/counting.md`.
    fn megabytes(&self) -> u32 {
        match self.board.half {
            ..=8 => 8,
            9 => 24,
            10 => 36,
            _ => 48,
        }
    }

    fn start(&mut self, unit: u32) {
        let workspace = self.workspace.get_or_insert_with(|| Box::new(Workspace::new(self.board)));
        workspace.start(self.board, self.catalogue.unit(unit));
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        self.workspace.as_mut().is_none_or(|workspace| workspace.work(self.board, tally))
    }
}

impl Workspace {
    fn new(board: Geometry) -> Self {
        Self {
            weight: 0,
            quarters: Quarters::new(board),
            tops: Halves::default(),
            bottoms: Halves::default(),
            join: Join::new(),
        }
    }

    fn start(&mut self, board: Geometry, unit: Unit) {
        self.weight = unit.weight(board);
        self.quarters.trim();
        self.tops.start_tops(unit);
        self.bottoms.start_bottoms(board, unit);
        self.join.restart();
    }

    /// Each stage picks up where it ran out of budget, and returns at once if it is done.
    fn work(&mut self, board: Geometry, tally: &mut Tally) -> bool {
        let (budget, mut fits) = (&mut Budget::for_one_call(), 0);
        let done = self.tops.list(board, &mut self.quarters, budget)
            && self.bottoms.list(board, &mut self.quarters, budget)
            && self.join.work(board, [&self.tops, &self.bottoms], &mut fits, budget);
        tally.total += fits * self.weight;
        done
    }
}
