//! Somebody's depth-first search, as a tree of placements. A run and a log both become one.
//! Here it always fills rows; `real` turns a square to the program's own board.

mod frame;
pub mod replay;

use crate::trace::Time;
use nqueens::{Order, Position, Size, Square};

/// When something happened, and on which line of the program or the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    pub time: Time,
    pub line: u32,
}

/// A square that was wrongly given a queen, or wrongly passed over, from a node.
#[derive(Clone, Copy)]
pub struct WrongStep {
    pub node: usize,
    pub square: Square,
    pub when: When,
}

#[derive(Clone, Default)]
pub struct Node {
    pub parent: usize,
    pub square: Square,
    pub children: Vec<usize>,
    /// Her queen goes on, the search under her ends, and she is lifted.
    pub placed: When,
    pub ended: When,
    pub lifted: When,
    /// The line of its loop, where that was seen.
    pub loop_line: Option<u32>,
    /// The squares that were tried from here and got no queen.
    pub refused: Vec<(Square, When)>,
}

impl Node {
    pub fn refusal(&self, square: Square) -> Option<When> {
        self.refused.iter().find(|it| it.0 == square).map(|it| it.1)
    }
}

/// A variable that was not as before once a queen had been taken back.
#[derive(Clone)]
pub struct Unrestored {
    pub variable: String,
    pub node: usize,
    /// It holds the column of each row, where a stale entry is harmless unless it is read.
    pub is_overwritten: bool,
    /// It was left just as it was with the queen on the board, and did not grow by her.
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
    /// Whether it was handed its first queen, and so owes only the solutions that have her.
    pub has_fixed_first_queen: bool,
    /// Whether it starts with queens that could not be told. Then its steps can't be judged.
    pub starts_with_queens: bool,
    /// It ends early, where it put a queen off the board: her row and column, and when.
    pub off_board: Option<([i64; 2], When)>,
    /// It ends early, where a loop put its last queen on the same square again, and went on doing so.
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
    pub fn real(&self, square: Square) -> Square {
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

    pub fn add(&mut self, parent: usize, square: Square, placed: When) -> usize {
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

    /// A node and its ancestors, but for the root.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&it| Some(self.nodes[it].parent))
            .take_while(|&it| it > 0)
    }

    /// The queens on the board at a node, oldest first.
    pub fn path(&self, node: usize) -> Vec<Square> {
        let mut path: Vec<_> = self.lineage(node).map(|it| self.nodes[it].square).collect();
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
        self.lineage(node).count()
    }

    /// The oldest queen at `node` that attacks `square`.
    pub fn attacker(&self, node: usize, square: Square) -> Option<Square> {
        self.lineage(node).map(|it| self.nodes[it].square).filter(|it| it.attacks(square)).last()
    }

    /// The queen that attacks this node's.
    pub fn attacker_of(&self, node: usize) -> Option<Square> {
        self.attacker(self.nodes[node].parent, self.nodes[node].square).filter(|_| node > 0)
    }

    pub fn is_safe(&self, node: usize) -> bool {
        self.lineage(node).all(|it| self.attacker_of(it).is_none())
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.depth(node) == self.n() && self.is_safe(node)
    }

    /// The row that is filled from a node: that of its first child, or else the next open one.
    pub fn row(&self, node: usize) -> Option<u8> {
        let (path, n) = (self.path(node), self.size.get());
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
