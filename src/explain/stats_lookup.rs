//! Finds what the counters were at an earlier point of a search. Steps aren't stored, so a second
//! stepper seeks to that point from a checkpoint. It has a budget of steps for each frame, and
//! caches the previous frame's results.

use crate::replay::{Address, Goal, History, Search, seek_toward};
use crate::search::{Stats, Stepper};

pub struct StatsLookup {
    stepper: Stepper,
    this_frame: Vec<(Address, Stats)>,
    previous_frame: Vec<(Address, Stats)>,
    budget: u64,
    /// Whether the budget ran out, so that asking again will tell more.
    pub pending: bool,
}

impl StatsLookup {
    pub fn new(search: &Search) -> Self {
        let stepper = search.stepper.restarted();
        Self {
            stepper,
            this_frame: Vec::new(),
            previous_frame: Vec::new(),
            budget: 0,
            pending: false,
        }
    }

    /// Starts a new frame, in which the lookups may take `budget` steps in all.
    pub fn begin(&mut self, budget: u64) {
        self.previous_frame = std::mem::take(&mut self.this_frame);
        self.budget = budget;
        self.pending = false;
    }

    /// The counters at `address`. `None` if the budget runs out first.
    pub fn stats_at(&mut self, history: &mut History, address: Address) -> Option<Stats> {
        let stats = match self.previous_frame.iter().find(|(known, _)| *known == address) {
            Some(&(_, stats)) => stats,
            None => {
                let goal = Goal::Address(address);
                if self.pending || !seek_toward(&mut self.stepper, history, goal, &mut self.budget)
                {
                    self.pending = true;
                    return None;
                }
                self.stepper.stats()
            }
        };
        self.this_frame.push((address, stats));
        Some(stats)
    }
}
