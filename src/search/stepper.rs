use super::algorithms::Strategy;
use super::{Data, Event, SearchOptions, Stack, Stats};
use crate::board::{Constraints, Mask, Square};
use std::ops::Deref;

/// A stack with the algorithm that fills it: an iterator of events that also runs backward.
pub struct Stepper {
    stack: Stack,
    strategy: Box<dyn Strategy>,
    options: SearchOptions,
}

impl Stepper {
    pub fn new(constraints: Constraints, options: SearchOptions) -> Self {
        let mut strategy = options.algorithm.start(&constraints, options);
        Self { stack: Stack::new(constraints, strategy.as_mut()), strategy, options }
    }

    /// The same search, at step 0.
    pub fn restarted(&self) -> Self {
        Self::new(self.constraints().clone(), self.options)
    }

    pub fn options(&self) -> SearchOptions {
        self.options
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
    pub fn jump(&mut self, turns: &mut dyn Iterator<Item = u8>, cursor: u8, stats: Stats) {
        self.stack.jump(self.strategy.as_mut(), turns, cursor, stats);
    }

    /// The first turn that the current call hasn't taken.
    pub fn cursor(&self) -> u8 {
        self.current().last_turn().map_or(0, |turn| turn + 1)
    }

    /// See [`Strategy::column`].
    pub fn column(&self, depth: usize, turn: u8) -> u8 {
        self.strategy.column(depth, turn)
    }

    /// The columns of some of the current call's turns.
    pub fn columns(&self, turns: Mask) -> Mask {
        turns.map(|turn| self.column(self.depth(), turn)).collect()
    }

    /// The turns that lead to the node at the end of `path`, as far as the tree has it.
    pub fn turns_to(&self, path: &[Square]) -> Vec<u8> {
        let (mut twin, mut turns) = (self.restarted(), Vec::new());
        for (depth, queen) in path.iter().enumerate() {
            let mut offered = twin.row().map_or(Mask::EMPTY, |_| twin.current().choice.turns);
            let Some(turn) = offered.find(|&turn| twin.column(depth, turn) == queen.col) else {
                break;
            };
            turns.push(turn);
            twin.jump(&mut turns.iter().copied(), 0, Stats::default());
        }
        turns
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
        twin.jump(&mut self.turns().into_iter(), self.cursor(), self.stats());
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
