//! The search tree. A small one is built in full from the search's events.

use crate::board::{Order, Square};
use crate::search::Event;

/// The nodes of the 8×8 board. A tree with more is folded.
const MAX_WHOLE: usize = 2057;

/// In place of a step number, for something that never happens.
pub const NEVER: u64 = u64::MAX;

/// The size of a node's subtree, the node included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    pub nodes: u64,
    pub solutions: u64,
}

/// Why a node has no children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    DeadEnd,
    Solution,
}

impl Leaf {
    pub fn of(solved: bool) -> Self {
        if solved { Self::Solution } else { Self::DeadEnd }
    }
}

/// One placement. The first node of a tree is its root, the board at step 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<usize>,
    pub square: Option<Square>,
    /// The step that places its queen, and the one that lifts it.
    pub from: u64,
    pub until: u64,
    pub leaf: Option<Leaf>,
    /// `None` where it isn't known.
    pub subtree: Option<Subtree>,
}

pub const ROOT: Node =
    Node { parent: None, square: None, from: 0, until: NEVER, leaf: None, subtree: None };

impl Node {
    pub fn finish(&mut self, step: u64, subtree: Option<Subtree>) {
        self.until = step;
        self.subtree = subtree;
        self.leaf = subtree.filter(|tree| tree.nodes == 1).map(|tree| Leaf::of(tree.solutions > 0));
    }
}

pub struct Tree {
    /// Parents come before their children, and siblings in the order they are tried.
    pub nodes: Vec<Node>,
    /// Whether it has every node, and so serves for every step.
    pub whole: bool,
    /// Whether some sizes are still being worked out, so that asking again will tell more.
    pub pending: bool,
}

/// Follows `events` from step 0 to their end, unless the tree turns out too large.
pub fn whole_tree(events: impl Iterator<Item = Event>, order: Order) -> Option<Tree> {
    let mut nodes = vec![ROOT];
    // The nodes on the path, each with the number of solutions found before it.
    let mut path = vec![(0, 0)];
    let mut solutions = 0;
    for (step, event) in (1..).zip(events) {
        match event.oriented(order) {
            Event::Place(_) if nodes.len() == MAX_WHOLE => return None,
            Event::Place(square) => {
                let parent = Some(path.last()?.0);
                path.push((nodes.len(), solutions));
                nodes.push(Node { parent, square: Some(square), from: step, ..ROOT });
            }
            Event::Backtrack(_) => {
                let (index, before) = path.pop()?;
                let size = (nodes.len() - index) as u64;
                nodes[index]
                    .finish(step, Some(Subtree { nodes: size, solutions: solutions - before }));
            }
            Event::Solution => solutions += 1,
            Event::Reject { .. } => {}
        }
    }
    let size = nodes.len() as u64;
    nodes[0].finish(NEVER, Some(Subtree { nodes: size, solutions }));
    Some(Tree { nodes, whole: true, pending: false })
}
