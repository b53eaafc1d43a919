//! Estimates: many independent [walks](super::walk), and an interval from how they differ.

use super::walk::walk;
use super::{Tally, Units};
use crate::board::Constraints;
use crate::random::Random;

/// About how many solutions a board has, with a 95% interval.
///
/// If no path reached a solution, `total` and `low` are 0, and `high` is a bound that holds for
/// certain. If the paths covered the whole search tree, all three are the exact count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub total: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

/// The samples are spread over this many walks before any walk gets a second path.
const ENOUGH_WALKS: u64 = 24;
const LARGEST_POPULATION: u64 = 1024;
/// With more walks, a digit of a [`sum`] could exceed JavaScript's safe integers.
const MAX_WALKS: u64 = 1 << 28;

/// Each unit is one walk. A tally's `total` counts those that dropped a branch, and its `details`
/// hold two [`sum`]s: of the walks' results, and of the squares of those.
pub(super) struct Walks {
    constraints: Constraints,
    population: usize,
    seed: u64,
    len: u32,
    unit: u32,
}

impl Walks {
    pub(super) fn new(constraints: &Constraints, samples: u64, seed: u64) -> Self {
        let population = (samples / ENOUGH_WALKS).clamp(1, LARGEST_POPULATION);
        // A walk that drops no branch is exact, so one is enough.
        let is_exact = walk(constraints, population as usize, Random::new(0, 0)).is_exact;
        let len =
            if is_exact { 1 } else { samples.div_ceil(population).clamp(1, MAX_WALKS) as u32 };
        Self {
            constraints: constraints.clone(),
            population: population as usize,
            seed,
            len,
            unit: 0,
        }
    }

    pub(super) fn is_quick(&self) -> bool {
        (self.len as usize).saturating_mul(self.population) <= 5000
    }
}

impl Units for Walks {
    fn len(&self) -> u32 {
        self.len
    }

    fn start(&mut self, unit: u32) {
        self.unit = unit;
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        let random = Random::new(self.seed, self.unit.into());
        let found = walk(&self.constraints, self.population, random);
        tally.total += u64::from(!found.is_exact);
        tally.details.resize(2 * sum::DIGITS, 0);
        let (results, squares) = tally.details.split_at_mut(sum::DIGITS);
        sum::add(results, found.solutions);
        sum::add(squares, found.solutions * found.solutions);
        true
    }
}

impl Estimate {
    /// The estimate from a tally of walks.
    pub(super) fn of(constraints: &Constraints, tally: &Tally) -> Self {
        let walks = tally.total as f64;
        let bound = upper_bound(constraints);
        let (results, squares) = tally.details.split_at(tally.details.len() / 2);
        let sum = sum::value(results);
        let squares = sum::value(squares);
        if walks == 0.0 && !results.is_empty() {
            return Self { total: sum, low: sum, high: sum };
        }
        if sum == 0.0 {
            return Self { total: 0.0, low: 0.0, high: bound };
        }
        // A path has reached a solution, so there is one.
        let rounded = |number: f64| (number.min(bound) + 0.5).floor().max(1.0);
        let mean = sum / walks;
        if walks < 2.0 {
            return Self { total: rounded(mean), low: 1.0, high: bound };
        }
        let error = ((walks * squares / (sum * sum) - 1.0).max(0.0) / (walks - 1.0)).sqrt();
        // Student's t, to within 1% from ten walks on, and never far too small.
        let t = 1.96 + 2.4 / (walks - 1.0) + 8.4 / ((walks - 1.0) * (walks - 1.0));
        // The results are skewed: walks that miss the rare large ones have too low a mean and
        // too low a spread. So the spread is taken to grow with the mean, as in Wilson's interval.
        let half = t * error / 2.0;
        let root = half + (1.0 + half * half).sqrt();
        Self {
            total: rounded(mean),
            low: rounded(mean / (root * root)),
            high: rounded(mean * root * root),
        }
    }
}

/// An upper bound on the solutions: the product of the number of choices in each open row.
fn upper_bound(constraints: &Constraints) -> f64 {
    let rows = constraints.open_rows().zip(1..);
    rows.map(|(row, cols_left)| f64::from(constraints.allowed(row).len().min(cols_left))).product()
}

/// A sum in digits of base 2²⁴, with no carries. Unlike a sum of floats it is the same in any
/// order, so a seed gives one result however workers share the walks.
mod sum {
    /// The first digit is the fractional part. The others can hold the square of 32 factorial.
    pub const DIGITS: usize = 12;
    const BASE: f64 = (1 << 24) as f64;

    pub fn add(digits: &mut [u64], number: f64) {
        let mut rest = (number * BASE).floor();
        for digit in digits {
            let higher = (rest / BASE).floor();
            *digit += (rest - higher * BASE) as u64;
            rest = higher;
        }
    }

    pub fn value(digits: &[u64]) -> f64 {
        digits.iter().rev().fold(0.0, |value, &digit| value * BASE + digit as f64) / BASE
    }
}
