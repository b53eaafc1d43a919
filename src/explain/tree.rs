//! The search tree. A small one is built in full from the search's events.

use crate::board::{Order, Square};
use crate::search::{Event, Stats};

/// The nodes of the 8×8 board. A tree with more is folded.
const MAX_WHOLE: usize = 2057;

/// In place of a step number, for something that never happens.
pub const NEVER: u64 = u64::MAX;

/// What a tree has a node for, besides its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nodes {
    Placements,
    /// Rejected squares too, as in a textbook's state-space tree. These nodes are numbered.
    Tries,
}

impl Nodes {
    /// How many such nodes a search has visited.
    pub fn visited(self, stats: Stats) -> u64 {
        match self {
            Self::Placements => stats.placements,
            Self::Tries => stats.tries,
        }
    }
}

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
    Rejected,
}

impl Leaf {
    pub fn of(solved: bool) -> Self {
        if solved { Self::Solution } else { Self::DeadEnd }
    }
}

/// One placement or rejected square. The first node of a tree is its root, the board at step 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<usize>,
    pub square: Option<Square>,
    /// The step that places its queen, and the one that lifts it. Both are the step of a rejection.
    pub from: u64,
    pub until: u64,
    pub leaf: Option<Leaf>,
    /// `None` where it isn't known.
    pub subtree: Option<Subtree>,
    /// In a tree of tries, its place in the order of the visits, where that is known. The root is 1.
    pub number: Option<u64>,
}

pub const ROOT: Node = Node {
    parent: None,
    square: None,
    from: 0,
    until: NEVER,
    leaf: None,
    subtree: None,
    number: None,
};

impl Node {
    pub fn finish(&mut self, step: u64, subtree: Option<Subtree>) {
        self.until = step;
        self.subtree = subtree;
        self.leaf = subtree.filter(|tree| tree.nodes == 1).map(|tree| Leaf::of(tree.solutions > 0));
    }

    pub fn reject(&mut self, step: u64) {
        self.from = step;
        self.until = step;
        self.subtree = Some(Subtree { nodes: 1, solutions: 0 });
        self.leaf = Some(Leaf::Rejected);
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

impl Tree {
    pub(super) fn new(mut nodes: Vec<Node>, kind: Nodes, whole: bool, pending: bool) -> Self {
        if kind == Nodes::Tries {
            number_visits(&mut nodes);
        }
        Self { nodes, whole, pending }
    }
}

/// A first child is visited right after its parent, and any other after all of its elder
/// sibling's subtree. So the numbers follow from the sizes, folded or not.
fn number_visits(nodes: &mut [Node]) {
    // By node: the number of its next child.
    let mut next_numbers: Vec<Option<u64>> = Vec::new();
    for node in nodes {
        node.number = node.parent.map_or(Some(1), |parent| next_numbers[parent]);
        if let Some(parent) = node.parent {
            next_numbers[parent] =
                node.number.zip(node.subtree).map(|(number, subtree)| number + subtree.nodes);
        }
        next_numbers.push(node.number.map(|number| number + 1));
    }
}

/// Follows `events` from step 0 to their end, unless the tree turns out too large.
pub fn whole_tree(events: impl Iterator<Item = Event>, order: Order, kind: Nodes) -> Option<Tree> {
    let mut nodes = vec![ROOT];
    // The nodes on the path, each with the number of solutions found before it.
    let mut path = vec![(0, 0)];
    let mut solutions = 0;
    for (step, event) in (1..).zip(events) {
        match event.oriented(order) {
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
            Event::Reject { square, .. } if kind == Nodes::Tries => {
                let mut node = Node { parent: Some(path.last()?.0), square: Some(square), ..ROOT };
                node.reject(step);
                nodes.push(node);
            }
            Event::Reject { .. } => {}
        }
        if nodes.len() > MAX_WHOLE {
            return None;
        }
    }
    let size = nodes.len() as u64;
    nodes[0].finish(NEVER, Some(Subtree { nodes: size, solutions }));
    Some(Tree::new(nodes, kind, true, false))
}
