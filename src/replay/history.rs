//! What a search remembers of the steps it has taken: checkpoints and the first solutions. The
//! memory for them is bounded.

use super::Address;
use crate::board::Square;
use crate::search::{Stats, Stepper};

/// The steps between checkpoints, until they are first thinned out.
const FIRST_SPACING: u64 = 1024;
/// At 80 bytes each. When they run out, every second one is dropped.
const MAX_CHECKPOINTS: usize = 8192;
/// Later solutions are counted but not stored.
const MAX_SOLUTIONS: usize = 1000;

/// Enough of a search's state to restore it.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    pub address: Address,
    pub stats: Stats,
}

impl Checkpoint {
    pub fn of(stepper: &Stepper) -> Self {
        Self { address: Address::of(stepper), stats: stepper.stats() }
    }

    pub fn restore(&self, stepper: &mut Stepper) {
        stepper.jump(self.address.candidates(), self.address.cursor(), self.stats);
    }
}

/// A solution event.
#[derive(Clone)]
pub struct StoredSolution {
    pub step: u64,
    pub path: Vec<Square>,
}

#[derive(Clone)]
pub struct History {
    /// Checkpoint `i` is at step `i × spacing`.
    checkpoints: Vec<Checkpoint>,
    spacing: u64,
    /// The first solutions, in order.
    pub solutions: Vec<StoredSolution>,
    /// The highest step reached.
    pub furthest: u64,
    /// Whether `furthest` is the end.
    pub complete: bool,
}

impl History {
    pub fn new(start: &Stepper) -> Self {
        Self {
            checkpoints: vec![Checkpoint::of(start)],
            spacing: FIRST_SPACING,
            solutions: Vec::new(),
            furthest: 0,
            complete: start.is_done(),
        }
    }

    /// Like [`Stepper::run`], but it also stops when a checkpoint is due, and records the step that
    /// it stops on. Returns the number of steps taken.
    pub fn run(&mut self, stepper: &mut Stepper, limit: u64, min_depth: usize) -> u64 {
        let from = stepper.steps();
        stepper.run(limit.min(self.next_due() - from), min_depth);
        self.visit(stepper);
        stepper.steps() - from
    }

    /// The step at which the next checkpoint is due.
    fn next_due(&self) -> u64 {
        self.checkpoints.len() as u64 * self.spacing
    }

    /// Records the stepper's current step. It must be called at every solution, and at every step
    /// where a checkpoint is due.
    pub fn visit(&mut self, stepper: &Stepper) {
        let step = stepper.steps();
        if step <= self.furthest {
            return;
        }
        self.furthest = step;
        self.complete = stepper.is_done();
        let kept = self.solutions.len();
        if kept < MAX_SOLUTIONS && stepper.stats().solutions > kept as u64 {
            self.solutions.push(StoredSolution { step, path: stepper.path().to_vec() });
        }
        if step == self.next_due() {
            self.checkpoints.push(Checkpoint::of(stepper));
            if self.checkpoints.len() == MAX_CHECKPOINTS {
                self.thin_out();
            }
        }
    }

    /// Drops every second checkpoint, and keeps the one at step 0.
    fn thin_out(&mut self) {
        let mut keep = false;
        self.checkpoints.retain(|_| {
            keep = !keep;
            keep
        });
        self.spacing *= 2;
    }

    /// Allocates the memory that the next `steps` steps can need. Returns false if that fails.
    pub fn reserve(&mut self, steps: u64) -> bool {
        let more = (steps / self.spacing + 1) as usize;
        self.checkpoints.try_reserve(more.min(MAX_CHECKPOINTS - self.checkpoints.len())).is_ok()
    }

    /// The latest checkpoint that is `early_enough`, or else step 0. All that are early enough must
    /// come before all that are not.
    pub fn latest(&self, early_enough: impl Fn(&Checkpoint) -> bool) -> &Checkpoint {
        &self.checkpoints[self.checkpoints.partition_point(early_enough).saturating_sub(1)]
    }
}
