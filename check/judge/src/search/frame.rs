//! A step of a replay, and its tree, in the shapes that the board draws.

use super::replay::Replay;
use nqueens::internals::Threat;
use nqueens::internals::tree::{Nodes, whole_tree};
use nqueens::{Event, Position, Square};
use shapes::{Scene, SearchEvent, State, Stats, Tree, list};

impl Replay {
    /// An event on the program's own board.
    fn oriented_event(&self, event: Event) -> Event {
        let orient = |square| self.search.orient(square);
        match event {
            Event::Place(queen) => Event::Place(orient(queen)),
            Event::Backtrack(queen) => Event::Backtrack(orient(queen)),
            Event::Solution => Event::Solution,
            Event::Reject { square, by } => {
                Event::Reject { square: orient(square), by: orient(by) }
            }
        }
    }

    /// The queens at a node, oldest first, on the program's own board.
    fn oriented_path(&self, node: usize) -> Vec<Square> {
        self.search.path(node).into_iter().map(|queen| self.search.orient(queen)).collect()
    }

    /// The squares of the row being filled that were tried since the last queen was placed.
    fn tried(&self, at: usize) -> impl Iterator<Item = Square> {
        let node = self.steps[at].node;
        let here = self.steps[..=at].iter().rev().filter(move |step| step.node == node);
        here.map_while(|step| match step.event? {
            Event::Reject { square, .. } | Event::Backtrack(square) => Some(square),
            _ => None,
        })
    }

    pub fn state(&self, at: usize) -> Option<State> {
        let step = self.steps.get(at)?;
        let path = self.oriented_path(step.node);
        let position = Position::new(self.search.size, path.iter().copied()).ok()?;
        Some(State {
            n: self.search.size.get(),
            step: at as u64,
            done: at == self.last(),
            event: step.event.map(|event| SearchEvent::from(self.oriented_event(event))),
            pins: Vec::new(),
            path: list(path),
            queens: list(position.queens()),
            stats: Stats::from(step.stats),
        })
    }

    /// It leaves out the steps of the solutions, which JavaScript asks for only once.
    pub fn scene(&self, at: usize) -> Option<Scene> {
        let search = &self.search;
        let step = self.steps.get(at)?;
        let path = self.oriented_path(step.node);
        let position = Position::new(search.size, path.iter().copied()).ok()?;
        let row = search.row(step.node).filter(|_| path.len() < search.n());
        let is_exhausted = self.is_exhausted(at) && row.is_some();
        let is_dead_end = is_exhausted && search.safe_squares(step.node).next().is_none();
        let attack = match step.event.map(|event| self.oriented_event(event)) {
            Some(Event::Reject { square, by }) => Threat::new(square, by),
            _ => None,
        };
        Some(Scene {
            attacked: Scene::attacked_on(&position),
            line: row,
            tried: list(self.tried(at).map(|square| search.orient(square))),
            exhausted: is_exhausted,
            dead_end: is_dead_end,
            at_leaf: is_dead_end || row.is_none(),
            solved: search.is_solution(step.node),
            threats: list(attack),
            furthest: self.last() as u64,
            total: Some(self.last() as u64),
            ..Scene::of_pins(&position)
        })
    }

    /// `None` if it is too large to draw.
    pub fn tree(&self) -> Option<Tree> {
        let events = self.steps.iter().filter_map(|step| step.event);
        whole_tree(events, self.search.order, Nodes::Placements).map(Tree::from)
    }
}
