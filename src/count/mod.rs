//! Counting solutions, cut into small independent units so that a count can be
//! shared among workers, report progress and stop at any time.

mod fast;
mod job;
mod pinned;
mod plain;
mod symmetric;
mod tally;

use crate::board::{Error, Position};
pub use job::Job;
pub use tally::Tally;

/// How to count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Join half boards. With pinned queens it is the plain recursion.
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
    /// Solutions up to rotation and reflection; `None` with pinned queens.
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
    let mut job = Job::new(pins, method)?;
    let mut tally = Tally::default();
    job.assign(0..job.units());
    while !job.work(&mut tally) {}
    Ok(Count { total: tally.total, unique: job.unique(tally.total, tally.symmetric) })
}

/// One way of counting, as numbered units of work that can be done in any order.
trait Units {
    /// How many units there are.
    fn len(&self) -> u32;

    /// The most memory that working on them takes, in megabytes.
    fn megabytes(&self) -> u32 {
        2
    }

    /// Takes up a unit, dropping any unfinished one.
    fn start(&mut self, unit: u32);

    /// Works for a few milliseconds at most, adding what it finds to `tally`.
    /// Returns whether the unit is finished.
    fn work(&mut self, tally: &mut Tally) -> bool;
}
