//! No trace holds the counters of earlier steps. A second stepper, the scout, goes back for them
//! by way of the checkpoints, on a budget, and remembers those that were last asked for.

use crate::replay::{Address, Goal, History, Search, travel};
use crate::search::{Stats, Stepper};

pub struct Scout {
    stepper: Stepper,
    known: Vec<(Address, Stats)>,
    known_before: Vec<(Address, Stats)>,
    budget: u64,
    /// Whether the budget ran out, so that asking again will tell more.
    pub pending: bool,
}

impl Scout {
    pub fn new(search: &Search) -> Self {
        let stepper = search.stepper.restarted();
        Self { stepper, known: Vec::new(), known_before: Vec::new(), budget: 0, pending: false }
    }

    /// Starts a round of questions, for which it takes `budget` steps at most.
    pub fn begin(&mut self, budget: u64) {
        self.known_before = std::mem::take(&mut self.known);
        (self.budget, self.pending) = (budget, false);
    }

    pub fn stats_at(&mut self, history: &mut History, address: Address) -> Option<Stats> {
        let stats = match self.known_before.iter().find(|(known, _)| *known == address) {
            Some(&(_, stats)) => stats,
            None => {
                let (scout, goal) = (&mut self.stepper, Goal::Address(address));
                self.pending = self.pending || !travel(scout, history, goal, &mut self.budget);
                (!self.pending).then(|| self.stepper.stats())?
            }
        };
        self.known.push((address, stats));
        Some(stats)
    }
}
