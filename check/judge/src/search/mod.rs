//! A program's depth-first search, as a tree of placements. Both runs and logs are turned into one.
//! Here it always fills rows, and `orient` converts a square to the program's own coordinates.

mod frame;
pub mod replay;

use crate::trace::Time;
use nqueens::{Order, Position, Size, Square};

/// When something happened, and on which line of the program or the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp {
    pub time: Time,
    pub line: u32,
}

/// A square that was wrongly given a queen, or wrongly passed over, from a node.
#[derive(Clone, Copy)]
pub struct WrongStep {
    pub node: usize,
    pub square: Square,
    pub when: Timestamp,
}

/// A square that was tried and got no queen.
#[derive(Clone, Copy)]
pub struct Rejection {
    pub square: Square,
    pub when: Timestamp,
}

#[derive(Clone, Default)]
pub struct Node {
    pub parent: usize,
    pub square: Square,
    pub children: Vec<usize>,
    /// When its queen was placed, when the search below it ended, and when the queen was lifted.
    pub placed: Timestamp,
    pub ended: Timestamp,
    pub lifted: Timestamp,
    /// The line of its loop, where that was seen.
    pub loop_line: Option<u32>,
    /// The squares that were tried from here and got no queen.
    pub rejected: Vec<Rejection>,
}

impl Node {
    pub fn rejected_at(&self, square: Square) -> Option<Timestamp> {
        self.rejected.iter().find(|it| it.square == square).map(|it| it.when)
    }
}

/// A variable that was not as before once a queen had been taken back.
#[derive(Clone)]
pub struct Unrestored {
    pub variable: String,
    pub node: usize,
    /// It holds the column of each row, where a stale entry is harmless unless it is read.
    pub is_overwritten: bool,
    /// The backtrack didn't change it at all, and it is not a list that the placement made longer.
    pub is_untouched: bool,
}

#[derive(Clone)]
pub struct Search {
    pub size: Size,
    pub order: Order,
    /// Whether the program counts from 1, and whether it starts at the last row.
    pub from_one: bool,
    pub upward: bool,
    /// In the order of their placing. The first is the empty board.
    pub nodes: Vec<Node>,
    /// Whether the squares that got no queen were seen being tried.
    pub sees_tries: bool,
    /// Whether it went on trying squares on a full board.
    pub tries_past_end: bool,
    /// Whether its first queen was placed outside the recursion. It then only has to find the
    /// solutions with that queen.
    pub has_fixed_first_queen: bool,
    /// Whether it starts with queens whose squares are unknown. Then its steps can't be judged.
    pub starts_with_queens: bool,
    /// The row, column and time of a queen that was placed off the board. The tree stops there.
    pub off_board: Option<([i64; 2], Timestamp)>,
    /// Whether a loop kept placing a queen on the same square. The tree stops at the first repeat.
    pub repeats_square: bool,
    /// A parameter that should count the rows, and is the same in every call; and the line
    /// of the call.
    pub unchanged_row: Option<(String, u32)>,
    pub unrestored: Vec<Unrestored>,
    /// The rows that a log never fills.
    pub skipped_rows: Vec<u8>,
}

impl Search {
    pub fn new(size: Size, order: Order, from_one: bool) -> Self {
        Self {
            size,
            order,
            from_one,
            upward: false,
            nodes: vec![Node::default()],
            sees_tries: false,
            tries_past_end: false,
            has_fixed_first_queen: false,
            starts_with_queens: false,
            off_board: None,
            repeats_square: false,
            unchanged_row: None,
            unrestored: Vec::new(),
            skipped_rows: Vec::new(),
        }
    }

    pub fn n(&self) -> usize {
        self.size.get().into()
    }

    /// A square as it is on the program's own board.
    pub fn orient(&self, square: Square) -> Square {
        if self.order == Order::Rows { square } else { Square::new(square.col, square.row) }
    }

    /// When its first queen was placed.
    pub fn start_time(&self) -> Time {
        self.nodes.get(1).unwrap_or(&self.nodes[0]).placed.time
    }

    /// The square at that row and column, unless it is off the board.
    pub fn square(&self, [row, col]: [i64; 2]) -> Option<Square> {
        Some(Square::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&it| self.size.holds(it))
    }

    pub fn add(&mut self, parent: usize, square: Square, placed: Timestamp) -> usize {
        let index = self.nodes.len();
        self.nodes[parent].children.push(index);
        self.nodes.push(Node {
            parent,
            square,
            placed,
            ended: placed,
            lifted: placed,
            ..Node::default()
        });
        index
    }

    /// A node and its ancestors, without the root.
    pub fn path_nodes(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&it| Some(self.nodes[it].parent))
            .take_while(|&it| it > 0)
    }

    /// The queens on the board at a node, oldest first.
    pub fn path(&self, node: usize) -> Vec<Square> {
        let mut path: Vec<_> = self.path_nodes(node).map(|it| self.nodes[it].square).collect();
        path.reverse();
        path
    }

    pub fn position(&self, node: usize) -> Position {
        Position::new(self.size, self.path(node)).expect("every node is on the board")
    }

    /// Every node but the root.
    pub fn placements(&self) -> std::ops::Range<usize> {
        1..self.nodes.len()
    }

    pub fn is_all_safe(&self) -> bool {
        self.placements().all(|it| self.attacker_of(it).is_none())
    }

    pub fn depth(&self, node: usize) -> usize {
        self.path_nodes(node).count()
    }

    /// The oldest queen at `node` that attacks `square`.
    pub fn attacker(&self, node: usize, square: Square) -> Option<Square> {
        self.path_nodes(node).map(|it| self.nodes[it].square).filter(|it| it.attacks(square)).last()
    }

    /// The queen that attacks this node's.
    pub fn attacker_of(&self, node: usize) -> Option<Square> {
        self.attacker(self.nodes[node].parent, self.nodes[node].square).filter(|_| node > 0)
    }

    pub fn is_safe(&self, node: usize) -> bool {
        self.path_nodes(node).all(|it| self.attacker_of(it).is_none())
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.depth(node) == self.n() && self.is_safe(node)
    }

    /// The row that is filled from a node: that of its first child, or else the next open one.
    pub fn row(&self, node: usize) -> Option<u8> {
        let path = self.path(node);
        let n = self.size.get();
        let mut rows = (0..n).map(|at| if self.upward { n - 1 - at } else { at });
        let is_open =
            |row: &u8| !self.skipped_rows.contains(row) && path.iter().all(|it| it.row != *row);
        let open = rows.find(is_open);
        self.nodes[node].children.first().map(|&child| self.nodes[child].square.row).or(open)
    }

    pub fn safe_squares(&self, node: usize) -> impl Iterator<Item = Square> {
        let row = self.row(node).into_iter();
        let squares =
            row.flat_map(|row| (0..self.size.get()).map(move |col| Square::new(row, col)));
        squares.filter(move |&square| self.attacker(node, square).is_none())
    }
}
