use super::algorithms::Strategy;
use super::{Algorithm, Data, Event, Stack, Stats};
use crate::board::Puzzle;
use std::ops::Deref;

/// A stack with the algorithm that fills it: an iterator of events that also runs backward.
pub struct Stepper {
    stack: Stack,
    strategy: Box<dyn Strategy>,
    algorithm: Algorithm,
}

impl Stepper {
    pub fn new(puzzle: Puzzle, algorithm: Algorithm) -> Self {
        let mut strategy = algorithm.start(&puzzle);
        Self { stack: Stack::new(puzzle, strategy.as_mut()), strategy, algorithm }
    }

    /// The same search, at step 0.
    pub fn restarted(&self) -> Self {
        Self::new(self.puzzle().clone(), self.algorithm)
    }

    /// See [`Strategy::run`].
    pub fn run(&mut self, limit: u64, floor: usize) {
        self.strategy.run(&mut self.stack, limit, floor);
    }

    pub fn back(&mut self) -> Option<Event> {
        self.stack.undo(self.strategy.as_mut())
    }

    pub fn event(&self) -> Option<Event> {
        self.stack.last_event(self.strategy.as_ref())
    }

    /// See [`Stack::jump`].
    pub fn jump(&mut self, columns: &mut dyn Iterator<Item = u8>, cursor: u8, stats: Stats) {
        self.stack.jump(self.strategy.as_mut(), columns, cursor, stats);
    }

    /// The first column that the current call hasn't tried.
    pub fn cursor(&self) -> u8 {
        self.current().tried().highest_index().map_or(0, |col| col + 1)
    }

    pub fn data(&self) -> Data {
        self.strategy.data(&self.stack, self.event())
    }
}

impl Iterator for Stepper {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.stack.step(self.strategy.as_mut())
    }
}

impl Clone for Stepper {
    fn clone(&self) -> Self {
        let mut twin = self.restarted();
        twin.jump(&mut self.path().iter().map(|queen| queen.col), self.cursor(), self.stats());
        twin
    }
}

/// Anyone may read the stack; only its strategy moves it.
impl Deref for Stepper {
    type Target = Stack;

    fn deref(&self) -> &Stack {
        &self.stack
    }
}
