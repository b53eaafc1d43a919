//! The search tree, and how a small one is drawn up whole from its events.

use super::Moment;
use crate::board::{Order, Square};
use crate::search::Event;
use std::ops::Range;

/// A tree with more nodes than this is folded.
const MAX_WHOLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not reached yet.
    Ahead,
    /// Its queen is on the board.
    OnPath,
    Finished,
}

/// What lies under a node, the node included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    pub nodes: u64,
    pub solutions: u64,
}

/// What a node has turned out to be, if it is a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    DeadEnd,
    Solution,
}

/// One placement. The first node of a tree is its root, the board at step 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<usize>,
    pub square: Option<Square>,
    pub status: Status,
    pub leaf: Option<Leaf>,
    /// `None` where it isn't known.
    pub subtree: Option<Subtree>,
}

pub const ROOT: Node =
    Node { parent: None, square: None, status: Status::OnPath, leaf: None, subtree: None };

pub struct Tree {
    /// Parents come before their children, and siblings in the order they are tried.
    pub nodes: Vec<Node>,
    pub whole: bool,
    /// Whether some sizes are still being worked out, so that asking again will tell more.
    pub pending: bool,
}

impl Tree {
    /// Marks the leaves: the finished nodes with nothing under them, and perhaps the current one.
    pub fn new(mut nodes: Vec<Node>, now: &Moment, whole: bool, pending: bool) -> Self {
        let leaf = |solved| Some(if solved { Leaf::Solution } else { Leaf::DeadEnd });
        for node in &mut nodes {
            if let (Status::Finished, Some(Subtree { nodes: 1, solutions })) =
                (node.status, node.subtree)
            {
                node.leaf = leaf(solutions > 0);
            }
        }
        let current = nodes.iter_mut().rfind(|node| node.status == Status::OnPath);
        if let Some(node) = current.filter(|_| now.row.is_none() || now.is_dead_end()) {
            node.leaf = leaf(now.is_solved());
        }
        Self { nodes, whole, pending }
    }
}

/// Every node of a search, with the steps during which its queen stands.
pub struct WholeTree(Vec<(Node, Range<u64>)>);

impl WholeTree {
    /// Follows `events` from step 0 to their end, unless the tree turns out too large.
    pub fn new(events: &mut dyn Iterator<Item = Event>, order: Order) -> Option<Self> {
        let mut visits = vec![(ROOT, 0..u64::MAX)];
        // The nodes on the path, each with the number of solutions found before it.
        let mut path = vec![(0, 0)];
        let mut solutions = 0;
        for (step, event) in (1..).zip(events) {
            match event.oriented(order) {
                Event::Place(_) if visits.len() == MAX_WHOLE => return None,
                Event::Place(square) => {
                    let node = Node { parent: Some(path.last()?.0), square: Some(square), ..ROOT };
                    path.push((visits.len(), solutions));
                    visits.push((node, step..u64::MAX));
                }
                Event::Backtrack(_) => {
                    let (index, before) = path.pop()?;
                    let nodes = (visits.len() - index) as u64;
                    let (node, steps) = &mut visits[index];
                    node.subtree = Some(Subtree { nodes, solutions: solutions - before });
                    steps.end = step;
                }
                Event::Solution => solutions += 1,
                Event::Reject { .. } => {}
            }
        }
        Some(Self(visits))
    }

    pub fn at(&self, step: u64, now: &Moment) -> Tree {
        let node = |(node, steps): &(Node, Range<u64>)| {
            let status = match step {
                _ if step < steps.start => Status::Ahead,
                _ if step < steps.end => Status::OnPath,
                _ => Status::Finished,
            };
            Node { status, ..node.clone() }
        };
        Tree::new(self.0.iter().map(node).collect(), now, true, false)
    }
}
