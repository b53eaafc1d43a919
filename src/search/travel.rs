//! Going far: jump to the nearest checkpoint, then walk. Every trip has a budget of
//! steps, so that a long one can be spread over many short calls.

use super::walk::Bookmark;
use super::{Address, History, Walk};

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
    fn is_ahead_of(self, place: &Bookmark) -> bool {
        match self {
            Self::Step(step) => place.stats.steps() <= step,
            Self::Solution(number) => place.stats.solutions < number,
            Self::Address(address) => place.address <= address,
            Self::DeadEndAfter(step) => place.stats.steps() <= step,
        }
    }

    /// The `limit` and `floor` of a [`Walk::run`] that can't overshoot; `None` on arrival.
    fn next_leg(self, walk: &Walk) -> Option<(u64, usize)> {
        match self {
            Self::Step(step) => (walk.step() < step).then(|| (step - walk.step(), 0)),
            Self::Solution(number) => (walk.stats().solutions < number).then_some((u64::MAX, 0)),
            Self::Address(address) => {
                let here = walk.address();
                let shared = here.shared_depth(&address);
                let leg = if walk.depth() > shared { (u64::MAX, shared + 1) } else { (1, 0) };
                (here < address).then_some(leg)
            }
            Self::DeadEndAfter(step) => {
                (walk.step() == step || !walk.is_dead_end()).then_some((1, 0))
            }
        }
    }
}

/// Moves `walk` toward `goal`, paying for each step from `budget`. Returns whether
/// the trip is over.
pub fn travel(walk: &mut Walk, history: &mut History, goal: Goal, budget: &mut u64) -> bool {
    let checkpoint = history.latest(|place| goal.is_ahead_of(place));
    let checkpoint_step = checkpoint.stats.steps();
    match goal {
        // Undoing a step costs several times as much as taking it.
        Goal::Step(step)
            if step < walk.step() && (walk.step() - step) < (step - checkpoint_step) / 8 =>
        {
            let steps = (walk.step() - step).min(*budget);
            (0..steps).for_each(|_| walk.backward());
            *budget -= steps;
            return walk.step() == step;
        }
        Goal::DeadEndAfter(_) => {}
        _ if checkpoint_step > walk.step() || !goal.is_ahead_of(&walk.bookmark()) => {
            walk.restore(checkpoint);
        }
        _ => {}
    }
    while !walk.is_done() {
        let Some((limit, floor)) = goal.next_leg(walk) else { break };
        if *budget == 0 {
            return false;
        }
        *budget -= history.run(walk, limit.min(*budget), floor);
    }
    true
}
