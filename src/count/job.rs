//! A whole count or estimate as one numbered list of units, of which any range can be worked on.

use super::estimate::Walks;
use super::selection::{self, Chosen};
use super::symmetric::{self, Symmetric};
use super::{Count, Estimate, Method, Tally, Units};
use crate::board::{Constraints, Error, Mask, Order, Position, Square, images};
use std::ops::Range;

/// The most open lines that a count takes.
const MAX_OPEN_LINES: u8 = 22;

/// What all the workers of a job may take together, in megabytes.
const MEMORY_LIMIT: u32 = 1000;

/// What a worker takes before it counts anything, in megabytes.
const WORKER_OVERHEAD: u32 = 10;

/// What a job is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// For [`Job::count`].
    Total(Method),
    /// For [`Job::by_squares`].
    BySquares,
    /// For [`Job::estimate`].
    Estimate { samples: u64, seed: u64 },
}

/// Every worker builds the same job, and is assigned ranges of its units.
pub struct Job {
    constraints: Constraints,
    solutions: Box<dyn Units>,
    /// Absent where there is no unique count.
    symmetric: Option<Symmetric>,
    quick: bool,
    stride: u32,
    assigned: Range<u32>,
    started: bool,
}

impl Job {
    /// A question about the ways to finish `position`.
    pub fn new(position: &Position, question: Question) -> Result<Self, Error> {
        position.require_no_conflicts()?;
        let constraints = Constraints::new(position, Order::Rows);
        let open_lines = constraints.open_rows().len();
        let Chosen { units: solutions, quick } = match question {
            Question::Estimate { samples, seed } => {
                let walks = Walks::new(&constraints, samples, seed);
                Chosen { quick: walks.is_quick(), units: Box::new(walks) }
            }
            _ if open_lines > MAX_OPEN_LINES => {
                return Err(Error::TooLargeToCount { open_lines, limit: MAX_OPEN_LINES });
            }
            Question::Total(Method::Plain) => selection::plain(&constraints),
            Question::Total(Method::Fast) => selection::fastest(&constraints, false),
            // The board stays interactive meanwhile, so this never runs on the main thread.
            Question::BySquares => {
                Chosen { quick: false, ..selection::fastest(&constraints, true) }
            }
        };
        let has_unique = matches!(question, Question::Total(_)) && constraints.is_empty();
        let symmetric = has_unique.then(|| Symmetric::new(constraints.size()));
        let mut job = Self {
            constraints,
            solutions,
            symmetric,
            quick,
            stride: 1,
            assigned: 0..0,
            started: false,
        };
        job.stride = golden_stride(job.units());
        Ok(job)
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
        let memory_allows = MEMORY_LIMIT / (self.solutions.megabytes() + WORKER_OVERHEAD);
        self.units().min(memory_allows).clamp(1, 64)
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

    /// Does all units on this thread.
    pub fn run(&mut self) -> Tally {
        let mut tally = Tally::default();
        self.assign(0..self.units());
        while !self.work(&mut tally) {}
        tally
    }

    /// The answer, from the sum of all units' tallies.
    pub fn count(&self, &Tally { total, symmetric, .. }: &Tally) -> Count {
        let unique = || symmetric::unique(self.constraints.size(), total, symmetric);
        Count { total, unique: self.symmetric.is_some().then(unique) }
    }

    /// For each square in row order, the solutions with a new queen there.
    pub fn by_squares(&self, tally: &Tally) -> Vec<u64> {
        let size = self.constraints.size();
        let mut counts = Vec::new();
        for row in Mask::full(size) {
            for square in Mask::full(size).map(|col| Square::new(row, col)) {
                // On an empty board, one solution may have been credited for all its images.
                let of_images = images(size, square).map(|image| tally.credited(image));
                counts.push(if self.constraints.is_empty() {
                    of_images.sum::<u64>() / 8
                } else {
                    tally.credited(square)
                });
            }
        }
        counts
    }

    /// The answer so far, from the sum of any units' tallies.
    pub fn estimate(&self, tally: &Tally) -> Estimate {
        Estimate::of(&self.constraints, tally)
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
