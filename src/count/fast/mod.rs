//! The fast counter: it meets in the middle. `docs/counting.md` explains the method.
//!
//! Cut the board between its middle rows. Once it is settled which columns the top half
//! uses, a top and a bottom half make a solution exactly when they share no diagonal.
//!
//! A plan, for an [`empty`] board or a [`constrained`] one, cuts the work into units. For each
//! [`mod@unit`], the board's [`quarters`] are paired into [`halves`], and a [`join`] counts the
//! halves that fit. They are [`sorted`] by their central diagonals, which rules out most pairs in
//! bulk, and a [`block_index`] tests the rest 256 at a time.

mod bits;
mod block_index;
mod budget;
mod constrained;
mod empty;
mod geometry;
mod halves;
mod join;
mod layout;
mod list;
mod matching;
mod quarters;
mod sorted;
#[cfg(test)]
mod tests;
mod unit;

use super::{Tally, Units};
use crate::board::{Constraints, Size};
use budget::Budget;
use constrained::ConstrainedBoard;
use empty::EmptyBoard;
use halves::Halves;
use join::Join;
use quarters::Quarters;
use unit::{Plan, Unit};

/// Counts the solutions of a board with at most 22 open lines.
pub(super) struct Fast {
    plan: Box<dyn Plan>,
    lines: u8,
    by_squares: bool,
    /// Absent until a unit is started, so that learning the number of units is cheap.
    workspace: Option<Box<Workspace>>,
}

/// The current unit, and the memory that is reused from one unit to the next.
struct Workspace {
    weight: u64,
    quarters: Quarters,
    tops: Halves,
    bottoms: Halves,
    join: Join,
}

impl Fast {
    /// `None` if the board is too small. A solution that stands for its images is credited to
    /// its own squares only, so a count `by_squares` is to be averaged over the eight symmetries.
    pub(super) fn empty(size: Size, by_squares: bool) -> Option<Self> {
        let plan =
            (size.get() >= empty::SMALLEST_BOARD).then(|| Box::new(EmptyBoard::new(size)))?;
        Some(Self { plan, lines: size.get() / 2, by_squares, workspace: None })
    }

    /// `None` if the board is too wide.
    pub(super) fn constrained(constraints: &Constraints, by_squares: bool) -> Option<Self> {
        let plan = Box::new(ConstrainedBoard::new(constraints)?);
        let lines = constraints.open_rows().len().div_ceil(2);
        Some(Self { plan, lines, by_squares, workspace: None })
    }
}

impl Units for Fast {
    fn len(&self) -> u32 {
        self.plan.len()
    }

    /// Measured in wasm, and rounded up: see `docs/counting.md`.
    fn megabytes(&self) -> u32 {
        let for_queens = if self.by_squares { 8 } else { 0 };
        for_queens
            + match self.lines {
                ..=8 => 8,
                9 => 24,
                10 => 36,
                _ => 48,
            }
    }

    fn start(&mut self, unit: u32) {
        let new = || Box::new(Workspace::new(self.plan.as_ref(), self.by_squares));
        self.workspace.get_or_insert_with(new).start(self.plan.unit(unit));
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        self.workspace.as_mut().is_none_or(|workspace| workspace.work(tally))
    }
}

impl Workspace {
    fn new(plan: &dyn Plan, with_queens: bool) -> Self {
        Self {
            weight: 0,
            quarters: Quarters::new(plan.geometry(), with_queens),
            tops: Halves::new(with_queens),
            bottoms: Halves::new(with_queens),
            join: Join::new(),
        }
    }

    fn start(&mut self, unit: Unit) {
        self.weight = unit.weight;
        self.quarters.trim();
        self.tops.start([Some(unit.tops), unit.other_tops], unit.limit);
        self.bottoms.start([Some(unit.bottoms), None], unit.limit);
        self.join.restart();
    }

    /// Each stage picks up where it ran out of budget, and returns at once if it is done.
    fn work(&mut self, tally: &mut Tally) -> bool {
        let Self { weight, quarters, tops, bottoms, join } = self;
        let budget = &mut Budget::for_one_call();
        tops.list(quarters, budget)
            && bottoms.list(quarters, budget)
            && join.work(&quarters.board, [tops, bottoms], *weight, tally, budget)
    }
}
