//! Chooses the fastest method for a board. The constants are measured: see `docs/counting.md`.

use super::Units;
use super::fast::Fast;
use super::plain::Plain;
use super::recursion::{Recursion, RowOrder};
use super::walk::walk;
use crate::board::Constraints;
use crate::random::Random;

/// How many placements a recursion makes in the time that this join takes. Pins and blocked squares
/// speed up a recursion far more than a join, which has to visit every unit, even an empty one.
fn break_even(join: &Fast) -> f64 {
    let units = f64::from(join.len());
    2.5 * units * units.sqrt()
}

/// A recursion of so many placements takes less time than starting a worker does.
const QUICK_PLACEMENTS: f64 = 300_000.0;

/// The most open lines for a join that counts by squares. With more, storing each half's queens
/// could exceed a worker's 64 MB.
const MAX_LINES_BY_SQUARES: u8 = 21;

pub(super) struct Chosen {
    pub units: Box<dyn Units>,
    /// Whether they take less time than starting a worker does.
    pub quick: bool,
}

/// The recursion from the top row down.
pub(super) fn plain(constraints: &Constraints) -> Chosen {
    let lines = constraints.open_rows().len();
    if constraints.is_empty() {
        Chosen { units: Box::new(Plain::new(constraints.size())), quick: lines <= 12 }
    } else {
        Chosen {
            units: Box::new(Recursion::new(constraints, RowOrder::Topmost, false)),
            quick: lines <= 11,
        }
    }
}

pub(super) fn fastest(constraints: &Constraints, by_squares: bool) -> Chosen {
    let (join, quick) = if by_squares && constraints.open_rows().len() > MAX_LINES_BY_SQUARES {
        (None, false)
    } else if constraints.is_empty() {
        (Fast::empty(constraints.size(), by_squares), constraints.size().get() <= 13)
    } else {
        // The number of excluded squares predicts the work badly, so estimate it with a short walk.
        let placements = walk(constraints, 128, Random::new(0, 0)).placements;
        let is_faster = |join: &Fast| placements > break_even(join);
        (
            Fast::constrained(constraints, by_squares).filter(is_faster),
            placements < QUICK_PLACEMENTS,
        )
    };
    let units: Box<dyn Units> = match join {
        Some(join) => Box::new(join),
        None => Box::new(Recursion::new(constraints, RowOrder::Tightest, by_squares)),
    };
    Chosen { units, quick }
}
