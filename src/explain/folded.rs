//! The tree of a large search: the current path and its siblings, with each finished subtree
//! folded to two numbers, which are the difference of the counters at its two ends.

use super::Moment;
use super::scout::Scout;
use super::tree::{Leaf, NEVER, Node, ROOT, Subtree, Tree};
use crate::board::Square;
use crate::replay::{Address, Search};

/// The tree at the search's step. Its nodes' steps are true of that step only.
pub fn folded_tree(search: &mut Search, scout: &mut Scout) -> Tree {
    let Search { stepper, history, order, .. } = search;
    let mut nodes = vec![ROOT];
    let (turns, mut on_path) = (stepper.turns(), 0);
    for (depth, call) in stepper.calls().iter().enumerate() {
        let (row, above) = (call.choice.row, &stepper.path()[..depth]);
        let parent = Some(on_path);
        let safe = stepper.constraints().safe(row, above);
        for turn in call.choice.turns.filter(|&turn| safe.has(stepper.column(depth, turn))) {
            let square = Square::new(row, stepper.column(depth, turn));
            let path = [&turns[..depth], &[turn]].concat();
            let mut node = Node { parent, square: Some(order.orient(square)), ..ROOT };
            if call.untried.has(turn) {
                node.from = NEVER;
            } else if stepper.path().get(depth) == Some(&square) {
                // Noted now, while the scout passes it, for when the subtree ends.
                scout.stats_at(history, Address::entering(&path));
                on_path = nodes.len();
            } else {
                let start = scout.stats_at(history, Address::entering(&path));
                let end = scout.stats_at(history, Address::leaving(&path));
                let subtree = start.zip(end).map(|(start, end)| Subtree {
                    nodes: end.placements - start.placements + 1,
                    solutions: end.solutions - start.solutions,
                });
                node.finish(0, subtree);
            }
            nodes.push(node);
        }
    }
    let now = Moment::of(search);
    nodes[on_path].leaf = now.is_leaf().then_some(Leaf::of(now.is_solved()));
    Tree { nodes, whole: false, pending: scout.pending }
}
