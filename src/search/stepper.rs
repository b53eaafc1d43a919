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
    pub fn run(&mut self, limit: u64, min_depth: usize) {
        self.strategy.run(&mut self.stack, limit, min_depth);
    }

    pub fn back(&mut self) -> Option<Event> {
        self.stack.undo(self.strategy.as_mut())
    }

    pub fn event(&self) -> Option<Event> {
        self.stack.last_event(self.strategy.as_ref())
    }

    /// See [`Stack::jump`].
    pub fn jump(&mut self, candidates: impl Iterator<Item = u8>, cursor: u8, stats: Stats) {
        self.stack.jump(self.strategy.as_mut(), candidates, cursor, stats);
    }

    /// The lowest candidate number that the current call hasn't tried.
    pub fn cursor(&self) -> u8 {
        self.current().last_candidate().map_or(0, |candidate| candidate + 1)
    }

    /// See [`Strategy::column`].
    pub fn column(&self, depth: usize, candidate: u8) -> u8 {
        self.strategy.column(depth, candidate)
    }

    /// The columns of some of the current call's candidates.
    pub fn columns(&self, candidates: Mask) -> Mask {
        candidates.map(|candidate| self.column(self.depth(), candidate)).collect()
    }

    /// The candidate number of each queen of `path`. It stops at the first queen that the search
    /// would never try.
    pub fn candidates_to(&self, path: &[Square]) -> Vec<u8> {
        let mut copy = self.restarted();
        let mut candidates = Vec::new();
        for (depth, queen) in path.iter().enumerate() {
            let mut offered = copy.row().map_or(Mask::EMPTY, |_| copy.current().choice.candidates);
            let Some(candidate) =
                offered.find(|&candidate| copy.column(depth, candidate) == queen.col)
            else {
                break;
            };
            candidates.push(candidate);
            copy.jump(candidates.iter().copied(), 0, Stats::default());
        }
        candidates
    }

    /// The squares of `row` on which it would put a queen, if they were candidates, once the queens
    /// `above` are placed.
    pub fn acceptable(&self, row: u8, above: &[Square]) -> Mask {
        if self.options.algorithm.is_baseline() {
            self.constraints().squares(row)
        } else {
            self.constraints().safe(row, above)
        }
    }

    /// Whether the search has just learned that its row has no square at all for a queen, or that
    /// its full board is no solution.
    pub fn is_dead_end(&self) -> bool {
        let call = self.current();
        if !call.untried.is_empty() || self.constraints().has_conflicts() {
            return false;
        }
        call.choice.candidates.is_empty()
            || self.row().is_some_and(|row| self.acceptable(row, self.path()).is_empty())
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
        let mut copy = self.restarted();
        copy.jump(self.path_candidates().into_iter(), self.cursor(), self.stats());
        copy
    }
}

/// Gives read-only access to the stack. Only the stepper's own methods change it.
impl Deref for Stepper {
    type Target = Stack;

    fn deref(&self) -> &Stack {
        &self.stack
    }
}
