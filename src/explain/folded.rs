//! The tree of a large search: the current path and its siblings, with each finished subtree
//! folded to two numbers, which are the difference of the counters at its two ends.

use super::Moment;
use super::stats_lookup::StatsLookup;
use super::tree::{Leaf, NEVER, Node, Nodes, ROOT, Subtree, Tree};
use crate::board::Square;
use crate::replay::{Address, Search};

/// The tree at the search's step. Its nodes' `from` and `until` are valid for that step only.
pub fn folded_tree(search: &mut Search, lookup: &mut StatsLookup, kind: Nodes) -> Tree {
    let Search { stepper, history, order, .. } = search;
    let mut nodes = vec![ROOT];
    let candidates = stepper.path_candidates();
    let mut on_path = 0;
    for (depth, call) in stepper.calls().iter().enumerate() {
        let row = call.choice.row;
        let above = &stepper.path()[..depth];
        let parent = Some(on_path);
        let acceptable = stepper.acceptable(row, above);
        for candidate in call.choice.candidates {
            let square = Square::new(row, stepper.column(depth, candidate));
            let is_rejected = !acceptable.has(square.col);
            if is_rejected && kind == Nodes::Placements {
                continue;
            }
            let path = [&candidates[..depth], &[candidate]].concat();
            let mut node = Node { parent, square: Some(order.orient(square)), ..ROOT };
            if call.untried.has(candidate) {
                node.from = NEVER;
            } else if is_rejected {
                node.reject(0);
            } else if stepper.path().get(depth) == Some(&square) {
                // Look this up now, while it is near, so that it is cached when the subtree ends.
                lookup.stats_at(history, Address::entering(&path));
                on_path = nodes.len();
            } else {
                let start = lookup.stats_at(history, Address::entering(&path));
                let end = lookup.stats_at(history, Address::leaving(&path));
                let subtree = start.zip(end).map(|(start, end)| Subtree {
                    nodes: kind.visited(end) - kind.visited(start) + 1,
                    solutions: end.solutions - start.solutions,
                });
                node.finish(0, subtree);
            }
            nodes.push(node);
        }
    }
    let now = Moment::of(search);
    let has_children = nodes.iter().any(|node| node.parent == Some(on_path));
    nodes[on_path].leaf = (now.is_leaf() && !has_children).then_some(Leaf::of(now.is_solved()));
    Tree::new(nodes, kind, false, lookup.pending)
}
