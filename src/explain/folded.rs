//! The tree of a large search: the current path and its siblings, with each finished subtree
//! folded to two numbers.
//!
//! No trace holds those numbers. A second stepper, the scout, visits the two ends of each
//! subtree by way of the checkpoints, and the counters there are subtracted.

use super::Moment;
use super::tree::{Node, ROOT, Status, Subtree, Tree};
use crate::board::Square;
use crate::replay::{Address, Goal, Search, travel};
use crate::search::{Stats, Stepper};

/// Draws up the tree of one search, remembering what it can from step to step.
pub struct FoldedTree {
    scout: Stepper,
    known: Vec<(Address, Stats)>,
}

impl FoldedTree {
    pub fn new(search: &Search) -> Self {
        Self { scout: search.stepper.restarted(), known: Vec::new() }
    }

    /// The tree at the search's step. The scout takes `budget` steps at most.
    pub fn at(&mut self, search: &mut Search, mut budget: u64) -> Tree {
        let Search { stepper, history, order, .. } = search;
        let known_before = std::mem::take(&mut self.known);
        let mut pending = false;
        let mut stats_at = |address: Address| {
            let stats = match known_before.iter().find(|(known, _)| *known == address) {
                Some(&(_, stats)) => stats,
                None => {
                    let goal = Goal::Address(address);
                    pending = pending || !travel(&mut self.scout, history, goal, &mut budget);
                    (!pending).then(|| self.scout.stats())?
                }
            };
            self.known.push((address, stats));
            Some(stats)
        };

        let mut nodes = vec![ROOT];
        let mut on_path = 0;
        for (depth, call) in stepper.calls().iter().enumerate() {
            let (row, above) = (call.choice.row, &stepper.path()[..depth]);
            let parent = Some(on_path);
            for col in call.choice.candidates & stepper.puzzle().safe(row, above) {
                let square = Square::new(row, col);
                let path = [above, &[square]].concat();
                let (status, subtree) = if call.untried.has(col) {
                    (Status::Ahead, None)
                } else if stepper.path().get(depth) == Some(&square) {
                    // Noted now, while the scout passes it, for when the subtree ends.
                    stats_at(Address::entering(&path));
                    on_path = nodes.len();
                    (Status::OnPath, None)
                } else {
                    let start = stats_at(Address::entering(&path));
                    let end = stats_at(Address::leaving(&path));
                    (Status::Finished, start.zip(end).map(|(start, end)| between(start, end)))
                };
                let square = Some(order.orient(square));
                nodes.push(Node { parent, square, status, leaf: None, subtree });
            }
        }
        Tree::new(nodes, &Moment::of(search), false, pending)
    }
}

/// A subtree, from the counters just after its first queen is placed and at its end.
fn between(start: Stats, end: Stats) -> Subtree {
    Subtree {
        nodes: end.placements - start.placements + 1,
        solutions: end.solutions - start.solutions,
    }
}
