//! A whole count as one numbered list of units, of which any range can be worked on.

use super::fast::{self, Fast};
use super::pinned::Pinned;
use super::plain::Plain;
use super::symmetric::{self, Symmetric};
use super::{Method, Tally, Units};
use crate::board::{Error, Order, Position, Puzzle, Size};
use std::ops::Range;

/// The most open lines that a count takes.
const MAX_OPEN_LINES: u8 = 22;

/// What all the workers of a job may take together, in megabytes.
const MEMORY_LIMIT: u32 = 1000;

/// What a worker takes before it counts anything, in megabytes.
const WORKER_OVERHEAD: u32 = 10;

/// Every worker builds the same job, and is assigned ranges of its units.
pub struct Job {
    size: Size,
    solutions: Box<dyn Units>,
    /// Absent where there is no unique count.
    symmetric: Option<Symmetric>,
    quick: bool,
    stride: u32,
    assigned: Range<u32>,
    started: bool,
}

impl Job {
    /// A count of the ways to finish `pins`.
    pub fn new(pins: &Position, method: Method) -> Result<Self, Error> {
        let puzzle = countable(pins)?;
        let (size, open_lines) = (puzzle.size(), puzzle.open_rows().len());
        if !puzzle.pins().is_empty() {
            return Ok(Self::of(size, Box::new(Pinned::new(&puzzle)), None, open_lines <= 11));
        }
        let symmetric = Some(Symmetric::new(size));
        Ok(match method {
            Method::Fast if open_lines >= fast::SMALLEST_BOARD => {
                Self::of(size, Box::new(Fast::new(size)), symmetric, open_lines <= 13)
            }
            Method::Fast | Method::Plain => {
                Self::of(size, Box::new(Plain::new(size)), symmetric, open_lines <= 12)
            }
        })
    }

    /// A count that also fills [`Tally::squares`]. It runs beside a live board, so it is
    /// always left to workers.
    pub fn by_squares(pins: &Position) -> Result<Self, Error> {
        Ok(Self::of(pins.size(), Box::new(Pinned::new(&countable(pins)?)), None, false))
    }

    fn of(
        size: Size,
        solutions: Box<dyn Units>,
        symmetric: Option<Symmetric>,
        quick: bool,
    ) -> Self {
        let mut job =
            Self { size, solutions, symmetric, quick, stride: 1, assigned: 0..0, started: false };
        job.stride = golden_stride(job.units());
        job
    }

    pub fn units(&self) -> u32 {
        self.solutions.len() + self.symmetric.as_ref().map_or(0, Units::len)
    }

    /// Whether the whole job takes less time than starting a worker does.
    pub fn is_quick(&self) -> bool {
        self.quick
    }

    /// The most workers that may share the job.
    pub fn most_workers(&self) -> u32 {
        let have_room = MEMORY_LIMIT / (self.solutions.megabytes() + WORKER_OVERHEAD);
        self.units().min(have_room).clamp(1, 64)
    }

    /// Sets the units that [`Self::work`] works on.
    pub fn assign(&mut self, units: Range<u32>) {
        self.assigned = units;
        self.started = false;
    }

    /// The assigned units that aren't finished.
    pub fn units_left(&self) -> u32 {
        self.assigned.len() as u32
    }

    /// Works for a few milliseconds at most. Returns whether all assigned units are done.
    pub fn work(&mut self, tally: &mut Tally) -> bool {
        if self.assigned.is_empty() {
            return true;
        }
        // Neighbouring units cost about the same, and distant ones don't. Striding
        // through them makes every range a fair sample, so that progress is even.
        let scattered = u64::from(self.assigned.start) * u64::from(self.stride);
        let unit = (scattered % u64::from(self.units())) as u32;
        let (part, unit): (&mut dyn Units, _) =
            match (unit.checked_sub(self.solutions.len()), &mut self.symmetric) {
                (Some(unit), Some(symmetric)) => (symmetric, unit),
                _ => (self.solutions.as_mut(), unit),
            };
        if !self.started {
            part.start(unit);
        }
        self.started = !part.work(tally);
        if !self.started {
            self.assigned.start += 1;
        }
        self.assigned.is_empty()
    }

    /// The unique count, from the sums of all units' tallies.
    pub fn unique(&self, total: u64, symmetric: u64) -> Option<u64> {
        self.symmetric.is_some().then(|| symmetric::unique(self.size, total, symmetric))
    }
}

fn countable(pins: &Position) -> Result<Puzzle, Error> {
    pins.require_peace()?;
    let puzzle = Puzzle::new(pins, Order::Rows);
    match puzzle.open_rows().len() {
        ..=MAX_OPEN_LINES => Ok(puzzle),
        open_lines => Err(Error::TooLargeToCount { open_lines, limit: MAX_OPEN_LINES }),
    }
}

/// A step near `units` ÷ the golden ratio that visits every unit once.
fn golden_stride(units: u32) -> u32 {
    fn gcd(a: u32, b: u32) -> u32 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let near = (f64::from(units) * 0.618_033_988_75) as u32;
    (near..units).find(|&stride| gcd(stride, units) == 1).unwrap_or(1)
}
