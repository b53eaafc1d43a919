//! Going far: jump to the nearest checkpoint, then walk. Every trip has a budget of
//! steps, so that a long one can be spread over many short calls.

use super::history::Checkpoint;
use super::{Address, History};
use crate::search::Stepper;

/// Where a trip ends, unless the search ends first.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Step(u64),
    /// The solution event with this number, from 1.
    Solution(u64),
    Address(Address),
    /// The first dead end after this step, from which the trip must start.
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

    /// The `limit` and `floor` of a [`Stepper::run`] that can't overshoot; `None` on arrival.
    fn next_leg(self, stepper: &Stepper) -> Option<(u64, usize)> {
        match self {
            Self::Step(step) => (stepper.steps() < step).then(|| (step - stepper.steps(), 0)),
            Self::Solution(number) => (stepper.stats().solutions < number).then_some((u64::MAX, 0)),
            Self::Address(address) => {
                let here = Address::of(stepper);
                let shared = here.shared_depth(&address);
                let leg = if stepper.depth() > shared { (u64::MAX, shared + 1) } else { (1, 0) };
                (here < address).then_some(leg)
            }
            Self::DeadEndAfter(step) => {
                (stepper.steps() == step || !stepper.is_dead_end()).then_some((1, 0))
            }
        }
    }
}

/// Moves `stepper` toward `goal`, paying for each step from `budget`. Returns whether
/// the trip is over.
pub fn travel(stepper: &mut Stepper, history: &mut History, goal: Goal, budget: &mut u64) -> bool {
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
        let Some((limit, floor)) = goal.next_leg(stepper) else { break };
        if *budget == 0 {
            return false;
        }
        *budget -= history.run(stepper, limit.min(*budget), floor);
    }
    true
}
