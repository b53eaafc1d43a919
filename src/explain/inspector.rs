//! A search, with the queries that the views make about it. Long moves are split into short rounds,
//! so that the caller can stop when its time is up.

use super::Moment;
use super::calls::{Call, calls};
use super::folded::folded_tree;
use super::lookahead::{Lookahead, lookahead};
use super::predict::{Feedback, feedback};
use super::progress::share_before;
use super::stats_lookup::StatsLookup;
use super::tree::{Nodes, Tree, whole_tree};
use crate::board::{Mask, Order, Position, Square};
use crate::replay::{Address, Goal, Search, seek_toward};
use crate::search::{Algorithm, Data, SearchOptions};
use std::ops::RangeInclusive;

/// The steps in one round: well under a millisecond.
const ROUND: u64 = 1 << 14;
/// The steps that a [`StatsLookup`] may take for one frame.
const LOOKUP_BUDGET: u64 = 200_000;
/// The most steps that running ahead may take.
const PREVIEW_BUDGET: u64 = 400_000;

/// A search with at most this many open lines is short enough to be run ahead to its end.
fn preview_lines(algorithm: Algorithm) -> u8 {
    match algorithm {
        Algorithm::BruteForce => 6,
        Algorithm::Permutations => 8,
        _ => 10,
    }
}

/// Where a seek goes.
pub enum Destination {
    Step(u64),
    /// The node of the tree at the end of this path of queens.
    Node(Vec<Square>),
    NextSolution,
    FirstSolution,
    NextDeadEnd,
    /// The step that leaves the present node.
    PastSubtree,
}

pub struct Inspector {
    pub search: Search,
    goal: Goal,
    tree_lookup: Option<Box<StatsLookup>>,
    call_lookup: Option<Box<StatsLookup>>,
}

impl Inspector {
    /// Pins that attack each other are accepted, so that they can be drawn.
    pub fn new(pins: Position, options: SearchOptions, order: Order) -> Self {
        let search = Search::allowing_conflicts(pins, options, order);
        Self { search, goal: Goal::Step(0), tree_lookup: None, call_lookup: None }
    }

    /// Asks for the memory that one more round may need. Returns whether there is enough.
    pub fn reserve_round(&mut self) -> bool {
        self.search.history.reserve(ROUND)
    }

    /// Takes one round of steps, without jumping. Returns whether it has reached the `last` step,
    /// the solution with the number `last_solution`, or the end.
    pub fn play_round(&mut self, last: u64, last_solution: u64) -> bool {
        let Search { stepper, history, .. } = &mut self.search;
        let round_end = last.min(stepper.steps() + ROUND);
        while stepper.steps() < round_end && !stepper.is_done() {
            history.run(stepper, round_end - stepper.steps(), 0);
            if stepper.stats().solutions >= last_solution {
                return true;
            }
        }
        stepper.steps() == last || stepper.is_done()
    }

    /// Sets where [`Self::seek_round`] goes.
    pub fn start_seek(&mut self, destination: Destination) {
        let search = &self.search;
        self.goal = match destination {
            Destination::Step(step) => Goal::Step(step),
            Destination::Node(path) => {
                let path: Vec<_> = path.iter().map(|&queen| search.order.orient(queen)).collect();
                Goal::Address(Address::entering(&search.stepper.candidates_to(&path)))
            }
            Destination::NextSolution => Goal::Solution(search.stats().solutions + 1),
            Destination::FirstSolution => Goal::Solution(1),
            Destination::NextDeadEnd => Goal::DeadEndAfter(search.step()),
            Destination::PastSubtree => {
                Goal::Address(Address::leaving(&search.stepper.path_candidates()))
            }
        };
    }

    /// Takes one round of a seek that must end within `range`. Returns whether it has ended.
    pub fn seek_round(&mut self, range: &RangeInclusive<u64>) -> bool {
        let has_arrived = self.search.seek_toward(self.goal, ROUND);
        if self.search.step() > *range.end() {
            // The search has already passed that step, so a checkpoint is near and this is quick.
            self.search.seek(*range.end());
            return true;
        }
        if has_arrived && self.search.step() < *range.start() && !self.search.is_done() {
            self.goal = Goal::Step(*range.start());
            return false;
        }
        has_arrived
    }

    /// Runs ahead through a small search, so that its length and solutions are known.
    pub fn preview(&mut self) {
        let Search { stepper, history, .. } = &mut self.search;
        if stepper.constraints().open_rows().len() <= preview_lines(stepper.options().algorithm) {
            let mut budget = PREVIEW_BUDGET;
            seek_toward(&mut stepper.clone(), history, Goal::Step(u64::MAX), &mut budget);
        }
    }

    /// The highest step that has been reached.
    pub fn furthest_step(&self) -> u64 {
        self.search.history.furthest
    }

    /// The last step, if it has been reached.
    pub fn last_step(&self) -> Option<u64> {
        self.search.history.complete.then_some(self.furthest_step())
    }

    /// The steps of the solutions that are known.
    pub fn solution_steps(&self) -> Vec<u64> {
        self.search.history.solutions.iter().map(|found| found.step).collect()
    }

    /// See [`share_before`].
    pub fn share_before(&self, path: &[Square]) -> f64 {
        let path: Vec<_> = path.iter().map(|&queen| self.search.order.orient(queen)).collect();
        share_before(&self.search.stepper, &path)
    }

    pub fn lookahead(&self) -> Option<Lookahead> {
        lookahead(&self.search.stepper)
    }

    /// `None` if it is too large to draw.
    pub fn whole_tree(&self, kind: Nodes) -> Option<Tree> {
        whole_tree(self.search.stepper.restarted(), self.search.order, kind)
    }

    /// The nodes that the search has visited, and no others. `None` if they are too many to draw.
    pub fn tree_so_far(&self, kind: Nodes) -> Option<Tree> {
        let steps = usize::try_from(self.search.step()).ok()?;
        whole_tree(self.search.stepper.restarted().take(steps), self.search.order, kind)
    }

    pub fn folded_tree(&mut self, kind: Nodes) -> Tree {
        let lookup = ready_lookup(&mut self.tree_lookup, &self.search);
        folded_tree(&mut self.search, lookup, kind)
    }

    pub fn calls(&mut self) -> Vec<Call> {
        let lookup = ready_lookup(&mut self.call_lookup, &self.search);
        calls(&mut self.search, lookup)
    }

    pub fn data(&self) -> Data {
        self.search.stepper.data()
    }

    /// The squares that one cell of a register is about.
    pub fn squares_of_cell(&self, register: usize, cell: u8) -> Option<Vec<Square>> {
        let line = self.data().registers.get(register)?.line(cell, self.search.pins().size());
        Some(line.into_iter().map(|square| self.search.order.orient(square)).collect())
    }

    /// For each cell of a register, its own square, if that is on the board.
    pub fn places_of_cells(&self, register: usize) -> Option<Vec<Option<Square>>> {
        let size = self.search.pins().size();
        let data = self.data();
        let register = data.registers.get(register)?;
        let place = |cell| Some(self.search.order.orient(register.place(cell, size)?));
        Some(Mask::full(size).map(place).collect())
    }

    /// See [`feedback`].
    pub fn feedback(&self, guess: Option<Square>) -> Feedback {
        feedback(&Moment::of(&self.search), self.search.stepper.clone(), guess)
    }
}

fn ready_lookup<'a>(
    lookup: &'a mut Option<Box<StatsLookup>>,
    search: &Search,
) -> &'a mut StatsLookup {
    let lookup = lookup.get_or_insert_with(|| Box::new(StatsLookup::new(search)));
    lookup.begin(LOOKUP_BUDGET);
    lookup
}
