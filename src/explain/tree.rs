//! The search tree: whole if it is small, otherwise the current path and its siblings,
//! with each finished subtree folded to two numbers.
//!
//! No trace holds those numbers. A second walk, the scout, visits the two ends of each
//! subtree by way of the checkpoints, and the counters there are subtracted.

use crate::board::{Mask, Square};
use crate::search::{Address, Event, Goal, Search, Stats, Walk, travel};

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

/// One placement. The first node of a tree is its root, the board at step 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Option<usize>,
    pub square: Option<Square>,
    pub status: Status,
    /// `None` where it isn't known.
    pub subtree: Option<Subtree>,
}

pub struct Tree {
    /// Parents come before their children, and siblings in the order they are tried.
    pub nodes: Vec<Node>,
    pub whole: bool,
    /// Whether the scout ran out of budget, so that asking again will tell more.
    pub pending: bool,
}

/// A node of a whole tree, with the steps during which its queen stands.
struct Visit {
    node: Node,
    steps: std::ops::Range<u64>,
}

/// Draws up the tree of one search, remembering what it can from step to step.
pub struct Surveyor {
    whole: Option<Vec<Visit>>,
    scout: Walk,
    known: Vec<(Address, Stats)>,
}

impl Surveyor {
    pub fn new(search: &Search) -> Self {
        let mut scout = search.walk.clone();
        scout.restore(search.history.latest(|_| false));
        Self { whole: whole_tree(search, &mut scout), scout, known: Vec::new() }
    }

    /// The tree at the search's step. The scout walks `budget` steps at most.
    pub fn tree(&mut self, search: &mut Search, budget: u64) -> Tree {
        let Some(visits) = &self.whole else { return self.folded(search, budget) };
        let at_this_step = |Visit { node, steps }: &Visit| {
            let status = match search.step() {
                step if step < steps.start => Status::Ahead,
                step if step < steps.end => Status::OnPath,
                _ => Status::Finished,
            };
            Node { status, ..node.clone() }
        };
        Tree { nodes: visits.iter().map(at_this_step).collect(), whole: true, pending: false }
    }

    fn folded(&mut self, search: &mut Search, mut budget: u64) -> Tree {
        let Search { walk, history, order, .. } = search;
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
        let mut parent = 0;
        for depth in 0..walk.depth() + usize::from(!walk.is_full()) {
            let frame = walk.frame(depth);
            let row = frame.choice.row;
            let attacked = Mask::attacked(walk.size(), walk.queens(depth), row);
            let level_parent = Some(parent);
            for col in frame.choice.candidates - attacked {
                let square = Square::new(row, col);
                let path = [&walk.path()[..depth], &[square]].concat();
                let (status, subtree) = if frame.untried.has(col) {
                    (Status::Ahead, None)
                } else if walk.path().get(depth) == Some(&square) {
                    // Noted now, while the scout passes it, for when the subtree ends.
                    stats_at(Address::entering(&path));
                    parent = nodes.len();
                    (Status::OnPath, None)
                } else {
                    let start = stats_at(Address::entering(&path));
                    let end = stats_at(Address::leaving(&path));
                    (Status::Finished, start.zip(end).map(|(start, end)| between(start, end)))
                };
                let square = Some(order.orient(square));
                nodes.push(Node { parent: level_parent, square, status, subtree });
            }
        }
        Tree { nodes, whole: false, pending }
    }
}

const ROOT: Node = Node { parent: None, square: None, status: Status::OnPath, subtree: None };

/// A subtree, from the counters just after its first queen is placed and at its end.
fn between(start: Stats, end: Stats) -> Subtree {
    Subtree {
        nodes: end.placements - start.placements + 1,
        solutions: end.solutions - start.solutions,
    }
}

/// Walks from step 0 to the end, unless the tree turns out too large.
fn whole_tree(search: &Search, scout: &mut Walk) -> Option<Vec<Visit>> {
    let mut visits = vec![Visit { node: ROOT, steps: 0..u64::MAX }];
    let mut open = vec![(0, scout.stats())];
    while !scout.is_done() {
        scout.run(1, 0);
        match scout.last_event()?.oriented(search.order) {
            Event::Place(_) if visits.len() == MAX_WHOLE => return None,
            Event::Place(square) => {
                let node = Node { parent: Some(open.last()?.0), square: Some(square), ..ROOT };
                open.push((visits.len(), scout.stats()));
                visits.push(Visit { node, steps: scout.step()..u64::MAX });
            }
            Event::Backtrack(_) => {
                let (index, start) = open.pop()?;
                visits[index].steps.end = scout.step();
                visits[index].node.subtree = Some(between(start, scout.stats()));
            }
            Event::Reject { .. } | Event::Solution => {}
        }
    }
    Some(visits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Order, Position, Size};

    fn search(n: u32, algorithm: Algorithm) -> Search {
        Search::new(Position::empty(Size::new(n).unwrap()), algorithm, Order::Columns).unwrap()
    }

    #[test]
    fn small_trees_are_whole() {
        for (n, nodes) in [(4, 17), (6, 153)] {
            let mut search = search(n, Algorithm::Backtracking);
            search.seek(20);
            let tree = Surveyor::new(&search).tree(&mut search, 0);
            assert_eq!((tree.whole, tree.nodes.len()), (true, nodes));
            let on_path = tree.nodes.iter().filter(|node| node.status == Status::OnPath);
            assert_eq!(on_path.filter_map(|node| node.square).collect::<Vec<_>>(), search.path());
        }
    }

    #[test]
    fn folded_subtrees_add_up_to_the_counters_however_a_step_is_reached() {
        for &algorithm in Algorithm::ALL {
            let mut search = search(10, algorithm);
            let mut surveyor = Surveyor::new(&search);
            for step in [0, 1, 30_000, 29_999, 777, 41_234, 41_235, u64::MAX, 12_345] {
                search.seek(step);
                let mut tree = surveyor.tree(&mut search, 100);
                while tree.pending {
                    tree = surveyor.tree(&mut search, 100);
                }
                let folded = || tree.nodes.iter().filter_map(|node| node.subtree);
                let unfolded = u64::from(search.event() == Some(Event::Solution));
                assert_eq!(folded().map(|s| s.nodes).sum::<u64>(), search.stats().backtracks);
                assert_eq!(
                    folded().map(|s| s.solutions).sum::<u64>() + unfolded,
                    search.stats().solutions
                );
                assert_eq!(tree.nodes, Surveyor::new(&search).tree(&mut search, u64::MAX).nodes);
            }
        }
    }
}
