//! The little that a search remembers, in bounded memory, of where it has been.

use super::walk::{Bookmark, Walk};
use crate::board::Square;

const FIRST_SPACING: u64 = 1024;
/// At 80 bytes each. When they run out, every second one is dropped.
const MAX_CHECKPOINTS: usize = 8192;
const MAX_SOLUTIONS: usize = 1000;

/// A solution event.
#[derive(Clone)]
pub struct Found {
    pub step: u64,
    pub path: Vec<Square>,
}

#[derive(Clone)]
pub struct History {
    /// Checkpoint `i` is at step `i × spacing`.
    checkpoints: Vec<Bookmark>,
    spacing: u64,
    /// The first solutions, in order.
    pub solutions: Vec<Found>,
    /// The highest step reached.
    pub furthest: u64,
    /// Whether `furthest` is the end.
    pub complete: bool,
}

impl History {
    pub fn new(start: &Walk) -> Self {
        Self {
            checkpoints: vec![start.bookmark()],
            spacing: FIRST_SPACING,
            solutions: Vec::new(),
            furthest: 0,
            complete: start.is_done(),
        }
    }

    /// [`Walk::run`], cut short wherever there is something to remember. Returns the
    /// number of steps taken.
    pub fn run(&mut self, walk: &mut Walk, limit: u64, floor: usize) -> u64 {
        let from = walk.step();
        walk.run(limit.min(self.next_due() - from), floor);
        self.visit(walk);
        walk.step() - from
    }

    /// The step at which the next checkpoint is due.
    fn next_due(&self) -> u64 {
        self.checkpoints.len() as u64 * self.spacing
    }

    fn visit(&mut self, walk: &Walk) {
        let step = walk.step();
        if step <= self.furthest {
            return;
        }
        self.furthest = step;
        self.complete = walk.is_done();
        let kept = self.solutions.len();
        if kept < MAX_SOLUTIONS && walk.stats().solutions > kept as u64 {
            self.solutions.push(Found { step, path: walk.path().to_vec() });
        }
        if step == self.next_due() {
            self.checkpoints.push(walk.bookmark());
            if self.checkpoints.len() == MAX_CHECKPOINTS {
                self.checkpoints = self.checkpoints.iter().copied().step_by(2).collect();
                self.spacing *= 2;
            }
        }
    }

    /// The latest checkpoint that is `early_enough`, or else step 0.
    pub fn latest(&self, early_enough: impl Fn(&Bookmark) -> bool) -> &Bookmark {
        &self.checkpoints[self.checkpoints.partition_point(early_enough).saturating_sub(1)]
    }
}
