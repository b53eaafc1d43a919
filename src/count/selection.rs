//! Which method counts a board soonest. The figures are measured: see `docs/counting.md`.

use super::Units;
use super::fast::Fast;
use super::plain::Plain;
use super::recursion::{Next, Recursion};
use super::walk::walk;
use crate::board::Constraints;
use crate::random::Random;

/// The placements that a recursion makes in the time of a join. Struck squares shorten a recursion
/// far more than a join, which has all its units to go through even if they hold nothing.
fn break_even(join: &Fast) -> f64 {
    let units = f64::from(join.len());
    2.5 * units * units.sqrt()
}

/// A recursion of so many placements takes less time than starting a worker does.
const QUICK_PLACEMENTS: f64 = 300_000.0;

/// With more, halves that carry their queens could outgrow a worker's 64 MB.
const MOST_LINES_BY_SQUARES: u8 = 21;

pub(super) struct Chosen {
    pub units: Box<dyn Units>,
    /// Whether they take less time than starting a worker does.
    pub quick: bool,
}

/// The recursion from the top row down.
pub(super) fn plain(constraints: &Constraints) -> Chosen {
    let lines = constraints.open_rows().len();
    match constraints.is_empty() {
        true => Chosen { units: Box::new(Plain::new(constraints.size())), quick: lines <= 12 },
        false => Chosen {
            units: Box::new(Recursion::new(constraints, Next::Topmost, false)),
            quick: lines <= 11,
        },
    }
}

pub(super) fn fastest(constraints: &Constraints, by_squares: bool) -> Chosen {
    let (join, quick) = if by_squares && constraints.open_rows().len() > MOST_LINES_BY_SQUARES {
        (None, false)
    } else if constraints.is_empty() {
        (Fast::empty(constraints.size(), by_squares), constraints.size().get() <= 13)
    } else {
        // How many squares are struck says little. One short walk tells what is left to search.
        let placements = walk(constraints, 128, Random::new(0, 0)).placements;
        let pays = |join: &Fast| placements > break_even(join);
        (Fast::struck(constraints, by_squares).filter(pays), placements < QUICK_PLACEMENTS)
    };
    let units: Box<dyn Units> = match join {
        Some(join) => Box::new(join),
        None => Box::new(Recursion::new(constraints, Next::Tightest, by_squares)),
    };
    Chosen { units, quick }
}
