//! Seeking to any step of a search without a stored trace, by restoring a checkpoint and stepping
//! forward from it.

mod address;
mod history;
mod seek;
#[cfg(test)]
mod tests;

use crate::board::{Constraints, Error, Order, Position, Square};
use crate::search::{Algorithm, Event, Lines, SearchOptions, Squares, Stats, Stepper};
pub use address::Address;
pub use history::History;
pub use seek::{Goal, seek_toward};

/// A backtracking search, as an iterator of [`Event`]s that can also go back and seek.
///
/// ```
/// use nqueens::{Algorithm, Event, Order, Position, Search, Size, Square};
///
/// let board = Position::empty(Size::new(4)?);
/// let mut search = Search::new(board, Algorithm::Bitmask, Order::Rows)?;
/// assert_eq!(search.next(), Some(Event::Place(Square::new(0, 0))));
/// assert!(search.next_solution());
/// assert_eq!(search.path()[0], Square::new(0, 1));
/// assert_eq!(search.back(), Some(Event::Solution));
/// search.seek(u64::MAX);
/// assert_eq!(search.stats().solutions, 2);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone)]
pub struct Search {
    pins: Position,
    pub(crate) order: Order,
    pub(crate) stepper: Stepper,
    pub(crate) history: History,
}

impl Search {
    /// A search for the ways to finish `pins`, which must not attack each other.
    pub fn new(pins: Position, algorithm: Algorithm, order: Order) -> Result<Self, Error> {
        Self::with_orderings(pins, algorithm, order, Lines::InOrder, Squares::InOrder)
    }

    /// As [`Self::new`]. Only an algorithm that [looks ahead](Algorithm::looks_ahead) takes
    /// orderings other than the defaults.
    pub fn with_orderings(
        pins: Position,
        algorithm: Algorithm,
        order: Order,
        lines: Lines,
        squares: Squares,
    ) -> Result<Self, Error> {
        pins.require_no_conflicts()?;
        Ok(Self::allowing_conflicts(pins, SearchOptions::new(algorithm, lines, squares)?, order))
    }

    /// As [`Self::new`], but pins that attack each other give a search with no events.
    pub(crate) fn allowing_conflicts(pins: Position, options: SearchOptions, order: Order) -> Self {
        let stepper = Stepper::new(Constraints::new(&pins, order), options);
        Self { pins, order, history: History::new(&stepper), stepper }
    }

    /// The number of events so far.
    pub fn step(&self) -> u64 {
        self.stepper.steps()
    }

    /// Whether no event is left.
    pub fn is_done(&self) -> bool {
        self.stepper.is_done()
    }

    /// The last event; `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        self.stepper.event().map(|event| event.oriented(self.order))
    }

    /// The counters at this step.
    pub fn stats(&self) -> Stats {
        // The checks for choosing the first row are shown with the first event, so that every
        // counter starts at 0.
        if self.step() == 0 { Stats::default() } else { self.stepper.stats() }
    }

    /// The pinned queens.
    pub fn pins(&self) -> &Position {
        &self.pins
    }

    /// The placed queens, oldest first.
    pub fn path(&self) -> Vec<Square> {
        self.stepper.path().iter().map(|&queen| self.order.orient(queen)).collect()
    }

    /// All queens on the board, pinned and placed.
    pub fn position(&self) -> Position {
        self.pins.with(&self.path())
    }

    /// Undoes the last event and returns it; `None` at step 0.
    pub fn back(&mut self) -> Option<Event> {
        self.stepper.back().map(|event| event.oriented(self.order))
    }

    /// Goes to `step`, in either direction, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        self.seek_toward(Goal::Step(step), u64::MAX);
    }

    /// Goes to the next solution event. Returns false, at the end, if there is none.
    pub fn next_solution(&mut self) -> bool {
        let number = self.stats().solutions + 1;
        self.seek_toward(Goal::Solution(number), u64::MAX);
        self.stats().solutions == number
    }

    /// Walks at most `budget` steps toward `goal`. Returns whether the seek has finished.
    pub(crate) fn seek_toward(&mut self, goal: Goal, mut budget: u64) -> bool {
        seek_toward(&mut self.stepper, &mut self.history, goal, &mut budget)
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = self.stepper.next()?;
        self.history.visit(&self.stepper);
        Some(event.oriented(self.order))
    }
}
