//! Counting solutions, cut into small independent units so that a count can be
//! shared among workers, report progress and stop at any time.

mod estimate;
mod fast;
mod job;
mod partial;
mod plain;
mod recursion;
mod selection;
mod symmetric;
mod tally;
#[cfg(test)]
mod tests;
mod walk;

use crate::board::{Error, Position};
pub use estimate::Estimate;
pub use job::{Job, Question};
pub use tally::Tally;

/// How to count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Join half boards, or recurse on the tightest row where that is faster.
    #[default]
    Fast,
    /// The bitmask recursion, with no use of symmetry.
    Plain,
}

/// How many solutions a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// All solutions.
    pub total: u64,
    /// Solutions up to rotation and reflection; `None` with pinned queens or blocked squares.
    pub unique: Option<u64>,
}

/// Counts, on this thread, the ways to finish a board with at most 22 open lines.
///
/// ```
/// use nqueens::{Method, Position, Size, count};
///
/// let found = count(&Position::empty(Size::new(8)?), Method::Fast)?;
/// assert_eq!((found.total, found.unique), (92, Some(12)));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn count(pins: &Position, method: Method) -> Result<Count, Error> {
    let mut job = Job::new(pins, Question::Total(method))?;
    let tally = job.run();
    Ok(job.count(&tally))
}

/// Estimates, on this thread, the ways to finish any board, from about `samples` random paths.
/// The same `seed` gives the same result.
///
/// ```
/// use nqueens::{Position, Size, estimate};
///
/// let about = estimate(&Position::empty(Size::new(27)?), 20_000, 1)?;
/// assert!(2.0e17 < about.low && about.low < about.high && about.high < 2.7e17);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn estimate(pins: &Position, samples: u64, seed: u64) -> Result<Estimate, Error> {
    let mut job = Job::new(pins, Question::Estimate { samples, seed })?;
    let tally = job.run();
    Ok(job.estimate(&tally))
}

/// One way of counting, as numbered units of work that can be done in any order.
trait Units {
    /// How many units there are.
    fn len(&self) -> u32;

    /// The most memory that working on them takes, in megabytes.
    fn megabytes(&self) -> u32 {
        2
    }

    /// Starts a unit, dropping any unfinished one.
    fn start(&mut self, unit: u32);

    /// Works for a few milliseconds at most, adding what it finds to `tally`.
    /// Returns whether the unit is finished.
    fn work(&mut self, tally: &mut Tally) -> bool;
}
