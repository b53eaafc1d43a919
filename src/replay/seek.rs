//! Seeking: restore the nearest checkpoint, then step forward. A seek has a budget of steps, so
//! that a long one can be spread over many short calls.

use super::history::Checkpoint;
use super::{Address, History};
use crate::search::Stepper;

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

impl Goal {
    /// Whether walking forward from `place` will meet the goal.
    fn is_ahead_of(self, place: &Checkpoint) -> bool {
        match self {
            Self::Step(step) => place.stats.steps() <= step,
            Self::Solution(number) => place.stats.solutions < number,
            Self::Address(address) => place.address <= address,
            Self::DeadEndAfter(step) => place.stats.steps() <= step,
        }
    }

    /// The `limit` and `min_depth` for a [`Stepper::run`] that can't pass the goal. `None` if the
    /// stepper is at the goal.
    fn next_run(self, stepper: &Stepper) -> Option<(u64, usize)> {
        match self {
            Self::Step(step) => (stepper.steps() < step).then(|| (step - stepper.steps(), 0)),
            Self::Solution(number) => (stepper.stats().solutions < number).then_some((u64::MAX, 0)),
            Self::Address(address) => {
                let here = Address::of(stepper);
                let shared = here.shared_depth(&address);
                let run = if stepper.depth() > shared { (u64::MAX, shared + 1) } else { (1, 0) };
                (here < address).then_some(run)
            }
            Self::DeadEndAfter(step) => {
                (stepper.steps() == step || !stepper.is_dead_end()).then_some((1, 0))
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
    let checkpoint = history.latest(|place| goal.is_ahead_of(place));
    let checkpoint_step = checkpoint.stats.steps();
    match goal {
        // Undoing a step costs several times as much as taking it.
        Goal::Step(step)
            if step < stepper.steps()
                && (stepper.steps() - step) < (step - checkpoint_step) / 8 =>
        {
            let steps = (stepper.steps() - step).min(*budget);
            for _ in 0..steps {
                stepper.back();
            }
            *budget -= steps;
            return stepper.steps() == step;
        }
        Goal::DeadEndAfter(_) => {}
        _ if checkpoint_step > stepper.steps() || !goal.is_ahead_of(&Checkpoint::of(stepper)) => {
            checkpoint.restore(stepper);
        }
        _ => {}
    }
    while !stepper.is_done() {
        let Some((limit, min_depth)) = goal.next_run(stepper) else { break };
        if *budget == 0 {
            return false;
        }
        *budget -= history.run(stepper, limit.min(*budget), min_depth);
    }
    true
}
