//! Turns a search tree into steps that the page can play.

use super::{Search, Timestamp, WrongStep};
use nqueens::{Event, Square, Stats};

#[derive(Clone, Copy)]
pub struct Step {
    /// `None` at step 0. A safe square that gets no queen is rejected `by` itself.
    pub event: Option<Event>,
    /// The node that is on the board afterwards.
    pub node: usize,
    pub when: Timestamp,
    pub stats: Stats,
}

pub struct Replay {
    pub search: Search,
    pub steps: Vec<Step>,
    /// The number of the first wrong step.
    pub wrong_step: Option<usize>,
}

impl Replay {
    /// If the search `runs_out` of squares, the queens that stand at its end are lifted too.
    /// A wrong step always gets a step of its own, even where the square was never tried.
    pub fn new(search: Search, wrong: Option<WrongStep>, runs_out: bool) -> Self {
        let start =
            Step { event: None, node: 0, when: search.nodes[0].placed, stats: Stats::default() };
        let mut steps = vec![start];
        visit(&search, 0, wrong, &mut steps);
        if !runs_out {
            let is_onward = |step: &Step| !matches!(step.event, Some(Event::Backtrack(_)));
            steps.truncate(steps.iter().rposition(is_onward).map_or(1, |last| last + 1));
        }
        let is_wrong = |step: &Step, wrong: WrongStep| match step.event {
            Some(Event::Place(square)) => {
                square == wrong.square && search.nodes[step.node].parent == wrong.node
            }
            Some(Event::Reject { square, .. }) => square == wrong.square && step.node == wrong.node,
            _ => false,
        };
        let wrong_step =
            wrong.and_then(|wrong| steps.iter().position(|step| is_wrong(step, wrong)));
        Self { search, steps, wrong_step }
    }

    /// The number of the last step.
    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn solutions(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&at| self.steps[at].event == Some(Event::Solution))
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&at| {
            let node = self.steps[at].node;
            self.is_exhausted(at)
                && self.search.nodes[node].children.is_empty()
                && !self.search.is_solution(node)
        })
    }

    /// Whether the next step takes back the newest queen.
    pub fn is_exhausted(&self, at: usize) -> bool {
        matches!(self.steps.get(at + 1).and_then(|next| next.event), Some(Event::Backtrack(_)))
    }
}

fn push(steps: &mut Vec<Step>, event: Event, node: usize, when: Timestamp) {
    let mut stats = steps[steps.len() - 1].stats;
    match event {
        Event::Place(_) => {
            stats.tries += 1;
            stats.placements += 1;
        }
        Event::Reject { .. } => stats.tries += 1,
        Event::Backtrack(_) => stats.backtracks += 1,
        Event::Solution => stats.solutions += 1,
    }
    steps.push(Step { event: Some(event), node, when, stats });
}

fn visit(search: &Search, node: usize, wrong: Option<WrongStep>, steps: &mut Vec<Step>) {
    let here = &search.nodes[node];
    let placed =
        |&child: &usize| (search.nodes[child].placed, Some(child), search.nodes[child].square);
    let mut tries: Vec<(Timestamp, Option<usize>, Square)> =
        here.children.iter().map(placed).collect();
    tries.extend(here.rejected.iter().map(|it| (it.when, None, it.square)));
    let untried = wrong.filter(|wrong| {
        wrong.node == node && tries.iter().all(|&(.., square)| square != wrong.square)
    });
    tries.extend(untried.map(|wrong| (wrong.when, None, wrong.square)));
    tries.sort_by_key(|(when, child, _)| (when.time, *child));

    if search.is_solution(node) {
        push(steps, Event::Solution, node, here.ended);
    }
    for (when, child, square) in tries {
        let Some(child) = child else {
            let by = search.attacker(node, square).unwrap_or(square);
            push(steps, Event::Reject { square, by }, node, when);
            continue;
        };
        push(steps, Event::Place(square), child, when);
        visit(search, child, wrong, steps);
        push(steps, Event::Backtrack(square), node, search.nodes[child].lifted);
    }
}
