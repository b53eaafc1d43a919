//! A step of a replay, and its tree, in the shapes that the board draws: see `www/source/source.d.ts`.

use super::replay::Replay;
use crate::finding::Place;
use nqueens::internals::{self, Leaf, Mask, NEVER, Threat, file_name, whole_tree};
use nqueens::{Event, Square};
use serde_json::{Value, json};

fn threat(Threat { square, by, along }: Threat) -> Value {
    json!({ "square": Place::from(square), "by": Place::from(by), "along": along.name() })
}

fn places(squares: impl IntoIterator<Item = Square>) -> Vec<Place> {
    squares.into_iter().map(Place::from).collect()
}

impl Replay {
    fn event(&self, event: Event) -> Value {
        let at = |kind: &str, square| {
            let Square { row, col } = self.search.real(square);
            json!({ "type": kind, "row": row, "col": col })
        };
        match event {
            Event::Place(square) => at("place", square),
            Event::Backtrack(square) => at("backtrack", square),
            Event::Solution => json!({ "type": "solution" }),
            Event::Reject { square, by } => {
                let mut event = at("reject", square);
                event["by"] = json!(Place::from(self.search.real(by)));
                event
            }
        }
    }

    /// The squares of the row being filled that were tried since its queen above was placed.
    fn tried(&self, at: usize) -> impl Iterator<Item = Square> {
        let node = self.steps[at].node;
        let here = self.steps[..=at].iter().rev().filter(move |step| step.node == node);
        here.map_while(|step| match step.event? {
            Event::Reject { square, .. } | Event::Backtrack(square) => Some(square),
            _ => None,
        })
    }

    /// A `Frame`, without what is the same at every step.
    pub fn frame(&self, at: usize) -> Option<Value> {
        let (search, step) = (&self.search, self.steps.get(at)?);
        let real = |square| search.real(square);
        let path: Vec<_> = search.path(step.node).into_iter().map(real).collect();
        let position = nqueens::Position::new(search.size, path.iter().copied()).ok()?;
        let row = search.row(step.node).filter(|_| path.len() < search.n());
        let is_exhausted = self.is_exhausted(at) && row.is_some();
        let is_dead_end = is_exhausted && search.safe_squares(step.node).next().is_none();
        let attack = match step.event {
            Some(Event::Reject { square, by }) => Threat::new(real(square), real(by)),
            _ => None,
        };
        let stats = step.stats;
        Some(json!({
            "n": search.size.get(),
            "step": at,
            "done": at == self.last(),
            "event": step.event.map(|event| self.event(event)),
            "pins": [],
            "path": places(path),
            "queens": places(position.queens().iter().copied()),
            "stats": {
                "tries": stats.tries,
                "placements": stats.placements,
                "backtracks": stats.backtracks,
                "solutions": stats.solutions,
                "checks": stats.checks,
            },
            "line": row,
            "solved": search.is_solution(step.node),
            "exhausted": is_exhausted,
            "deadEnd": is_dead_end,
            "atLeaf": is_dead_end || row.is_none(),
            "attacked": Vec::from_iter(internals::attacked(&position).iter().map(|mask| mask.0)),
            "tried": places(self.tried(at).map(real)),
            "threats": Vec::from_iter(attack.map(threat)),
            "conflicts": Vec::from_iter(internals::conflicts(&position).into_iter().map(threat)),
            "files": Vec::from_iter(Mask::full(search.size).map(file_name)),
            "codeLine": step.when.line,
        }))
    }

    /// A `Tree`, unless it is too large to draw.
    pub fn tree(&self) -> Option<Value> {
        let tree =
            whole_tree(&mut self.steps.iter().filter_map(|step| step.event), self.search.order)?;
        let step = |step: u64| (step != NEVER).then_some(step);
        let nodes = tree.nodes.iter().map(|node| {
            json!({
                "parent": node.parent,
                "square": node.square.map(Place::from),
                "from": step(node.from),
                "until": step(node.until),
                "leaf": node.leaf.map(|leaf| if leaf == Leaf::Solution { "solution" } else { "dead" }),
                "size": node.subtree.map(|subtree| subtree.nodes),
                "solutions": node.subtree.map(|subtree| subtree.solutions),
            })
        });
        Some(json!({ "nodes": Vec::from_iter(nodes), "whole": true, "pending": false }))
    }
}
