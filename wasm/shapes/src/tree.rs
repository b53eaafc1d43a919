//! The search tree.

use crate::board::Square;
use crate::list;
use nqueens::internals::tree::{self, Leaf, NEVER};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Tree {
    /// Parents come before their children, and siblings in the order in which they are tried.
    nodes: Vec<TreeNode>,
    /// Whether it has every node, and so serves for every step.
    whole: bool,
    /// Whether asking again will fill in more sizes.
    pending: bool,
}

impl From<tree::Tree> for Tree {
    fn from(tree: tree::Tree) -> Self {
        Self { nodes: list(tree.nodes), whole: tree.whole, pending: tree.pending }
    }
}

#[derive(Serialize, Tsify)]
struct TreeNode {
    parent: Option<usize>,
    square: Option<Square>,
    /// The step that places its queen or rejects its square, if one does.
    from: Option<u64>,
    /// The step that lifts its queen or rejects its square, if one does.
    until: Option<u64>,
    #[tsify(type = r#""dead" | "solution" | "rejected" | null"#)]
    leaf: Option<&'static str>,
    /// The nodes in its subtree, where known.
    size: Option<u64>,
    /// The solutions in its subtree, where known.
    solutions: Option<u64>,
    /// In a tree with the rejected squares, its place in the order of the visits, where known.
    number: Option<u64>,
}

impl From<tree::Node> for TreeNode {
    fn from(node: tree::Node) -> Self {
        let step = |step: u64| (step != NEVER).then_some(step);
        Self {
            parent: node.parent,
            square: node.square.map(Square::from),
            from: step(node.from),
            until: step(node.until),
            leaf: node.leaf.map(|leaf| match leaf {
                Leaf::Solution => "solution",
                Leaf::DeadEnd => "dead",
                Leaf::Rejected => "rejected",
            }),
            size: node.subtree.map(|subtree| subtree.nodes),
            solutions: node.subtree.map(|subtree| subtree.solutions),
            number: node.number,
        }
    }
}
