//! The search: one event at a time, forward or backward, with no stored trace.
//!
//! Start reading at `walk`, the depth-first search that all algorithms share, then
//! `solver`, where they differ. Both fill rows. A search by columns is a search by
//! rows of the transposed board, and only [`Order::orient`] knows the difference.

mod address;
mod event;
mod history;
mod options;
pub(crate) mod solver;
mod travel;
mod walk;

use crate::board::{Error, Position, Square};
pub(crate) use address::Address;
pub use event::{Event, Stats};
pub(crate) use history::History;
pub use options::{Algorithm, Order};
pub(crate) use travel::{Goal, travel};
pub(crate) use walk::Walk;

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
    pub(crate) walk: Walk,
    pub(crate) history: History,
}

impl Search {
    /// A search for the ways to finish `pins`, which must not attack each other.
    pub fn new(pins: Position, algorithm: Algorithm, order: Order) -> Result<Self, Error> {
        pins.require_peace()?;
        Ok(Self::allowing_conflicts(pins, algorithm, order))
    }

    /// As [`Self::new`], but pins that attack each other give a search with no events.
    pub(crate) fn allowing_conflicts(pins: Position, algorithm: Algorithm, order: Order) -> Self {
        let oriented: Vec<_> = pins.queens().iter().map(|&pin| order.orient(pin)).collect();
        let mut walk = Walk::new(pins.size(), &oriented, algorithm);
        if pins.require_peace().is_err() {
            walk.give_up();
        }
        Self { pins, order, history: History::new(&walk), walk }
    }

    /// The number of events so far.
    pub fn step(&self) -> u64 {
        self.walk.step()
    }

    /// Whether no event is left.
    pub fn is_done(&self) -> bool {
        self.walk.is_done()
    }

    /// The last event; `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        self.walk.last_event().map(|event| event.oriented(self.order))
    }

    /// The counters at this step.
    pub fn stats(&self) -> Stats {
        self.walk.stats()
    }

    /// The pinned queens.
    pub fn pins(&self) -> &Position {
        &self.pins
    }

    /// The placed queens, oldest first.
    pub fn path(&self) -> Vec<Square> {
        self.walk.path().iter().map(|&queen| self.order.orient(queen)).collect()
    }

    /// All queens on the board, pinned and placed.
    pub fn position(&self) -> Position {
        self.pins.with(&self.path())
    }

    /// Undoes the last event and returns it; `None` at step 0.
    pub fn back(&mut self) -> Option<Event> {
        let undone = self.event();
        self.walk.backward();
        undone
    }

    /// Goes to `step`, in either direction, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        self.travel(Goal::Step(step), u64::MAX);
    }

    /// Goes to the next solution event. Returns false, at the end, if there is none.
    pub fn next_solution(&mut self) -> bool {
        let number = self.stats().solutions + 1;
        self.travel(Goal::Solution(number), u64::MAX);
        self.stats().solutions == number
    }

    /// Walks at most `budget` steps toward `goal`. Returns whether the trip is over.
    pub(crate) fn travel(&mut self, goal: Goal, mut budget: u64) -> bool {
        travel(&mut self.walk, &mut self.history, goal, &mut budget)
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.is_done() {
            return None;
        }
        self.history.run(&mut self.walk, 1, 0);
        self.event()
    }
}
