//! Seeking: restore the last checkpoint before the goal, unless the stepper is already between the
//! two, then step forward. A step that is only a little way behind is reached by stepping back.
//!
//! A seek has a budget of steps, so that a long one can be spread over many short calls.

use super::history::Checkpoint;
use super::{Address, History};
use crate::search::Stepper;

/// Undoing a step is taken to cost as much as this many steps forward.
const STEP_BACK_COST: u64 = 8;

/// Where a seek stops, unless the search ends first.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Step(u64),
    /// The solution event with this number, from 1.
    Solution(u64),
    Address(Address),
    /// The first dead end after this step, which must be the step that the seek starts on.
    DeadEndAfter(u64),
}

/// How far one [`Stepper::run`] may go. Every run also stops at a solution and at the end.
struct Run {
    /// The most steps to take.
    limit: u64,
    /// The run stops when a backtrack leaves fewer placed queens than this.
    min_depth: usize,
}

impl Run {
    const TO_NEXT_SOLUTION: Self = Self::steps(u64::MAX);

    const fn steps(limit: u64) -> Self {
        Self { limit, min_depth: 0 }
    }

    const fn back_to_depth(depth: usize) -> Self {
        Self { limit: u64::MAX, min_depth: depth + 1 }
    }
}

impl Goal {
    /// Whether the goal is known to be at `checkpoint` or after it.
    fn is_reachable_from(self, checkpoint: &Checkpoint) -> bool {
        match self {
            Self::Step(step) | Self::DeadEndAfter(step) => checkpoint.stats.steps() <= step,
            // With `number` solutions counted, the checkpoint may be past the event.
            Self::Solution(number) => checkpoint.stats.solutions < number,
            Self::Address(address) => checkpoint.address <= address,
        }
    }

    /// A run that can't pass the goal. `None` if the stepper is at the goal.
    fn next_run(self, stepper: &Stepper) -> Option<Run> {
        match self {
            Self::Step(step) => {
                (stepper.steps() < step).then(|| Run::steps(step - stepper.steps()))
            }
            Self::Solution(number) => {
                (stepper.stats().solutions < number).then_some(Run::TO_NEXT_SOLUTION)
            }
            Self::Address(address) => {
                // In a subtree that doesn't hold the goal, run until the search has left it. On
                // the goal's own path any step may be the goal, so take one at a time.
                let here = Address::of(stepper);
                let shared = here.shared_depth(&address);
                let is_off_path = stepper.depth() > shared;
                let run = if is_off_path { Run::back_to_depth(shared) } else { Run::steps(1) };
                (here < address).then_some(run)
            }
            Self::DeadEndAfter(step) => {
                (stepper.steps() == step || !stepper.is_dead_end()).then_some(Run::steps(1))
            }
        }
    }
}

/// Moves `stepper` toward `goal`, and subtracts the steps taken from `budget`. Returns whether the
/// seek has finished.
pub fn seek_toward(
    stepper: &mut Stepper,
    history: &mut History,
    goal: Goal,
    budget: &mut u64,
) -> bool {
    let checkpoint = history.latest(|checkpoint| goal.is_reachable_from(checkpoint));
    let checkpoint_step = checkpoint.stats.steps();
    if let Goal::Step(step) = goal
        && step < stepper.steps()
        && stepper.steps() - step < (step - checkpoint_step) / STEP_BACK_COST
    {
        let steps = (stepper.steps() - step).min(*budget);
        for _ in 0..steps {
            stepper.back();
        }
        *budget -= steps;
        return stepper.steps() == step;
    }
    // Restore if that skips ahead, or if the stepper may be past the goal. A seek for a dead end
    // only goes on from where it is: restoring would lose what its earlier calls had walked.
    if !matches!(goal, Goal::DeadEndAfter(_))
        && (checkpoint_step > stepper.steps() || !goal.is_reachable_from(&Checkpoint::of(stepper)))
    {
        checkpoint.restore(stepper);
    }
    while !stepper.is_done() {
        let Some(Run { limit, min_depth }) = goal.next_run(stepper) else { break };
        if *budget == 0 {
            return false;
        }
        *budget -= history.run(stepper, limit.min(*budget), min_depth);
    }
    true
}
