//! The units of work, chosen so that one of a solution's eight images is enough.
//!
//! A unit fixes which columns have their queen in the top half. That gives the left and
//! the right side of the board a *pattern* each: which of its lines have their queen in
//! which half. The top and the bottom have patterns too: which of their rows have their
//! queen on the left. Turning or reflecting the board moves the four patterns among the
//! sides and may complement them, which leaves their [`key`]s unchanged. So it is enough
//! to count the solutions whose left pattern is its own key, and is the largest key.
//!
//! That needs every queen to be in a quarter, or on the centre. Otherwise the two queens
//! on the middle lines are the better guide: see [`Middle::Arms`].

use super::geometry::{Geometry, Lines};

/// What stands on the middle row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Middle {
    /// Nothing: an even board has no such lines.
    #[default]
    Empty,
    /// One queen, on the centre.
    Centre,
    /// Two queens. A flip brings the middle column's into the top half, and a transposition
    /// makes her the farther from the centre: were they equally far, they would clash.
    /// The middle row counts as part of the top half.
    Arms,
}

/// The solutions whose top half has its queens in certain columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unit {
    pub middle: Middle,
    /// The top half's columns on the left.
    pub left: Lines,
    /// The top half's columns on the right.
    pub right: Lines,
}

/// The same for a pattern and its complement, and for no other.
pub fn key(board: Geometry, pattern: Lines) -> Lines {
    pattern.min(board.others(pattern))
}

impl Unit {
    /// How many solutions each of this unit's stands for, by flipping and mirroring.
    /// It stands for twice as many, by transposing, unless a half ties with [`Self::limit`].
    pub fn weight(self, board: Geometry) -> u64 {
        if self.middle.rank(board, self.right) == self.middle.rank(board, self.left) {
            2
        } else {
            4
        }
    }

    /// The largest key that the top and the bottom may have.
    pub fn limit(self) -> Lines {
        if self.middle == Middle::Arms { Lines::MAX } else { self.left }
    }
}

impl Middle {
    /// What the other quarters see of the middle, when one has taken the arms.
    pub fn without_arms(self) -> Self {
        if self == Self::Arms { Self::Empty } else { self }
    }

    /// The left side of a unit ranks at least as high as the right, which rules out its
    /// mirror image. Any order would do for `Arms`: with this one, each set of columns
    /// is needed on one side only, which halves the tables.
    fn rank(self, board: Geometry, pattern: Lines) -> u32 {
        match self {
            Self::Arms => pattern.count_ones() << 16 | u32::from(pattern),
            _ => key(board, pattern).into(),
        }
    }
}

/// Numbers the units of a board without listing them.
pub struct Catalogue {
    board: Geometry,
    /// Units that differ only on the right: the number of the first, and what they share.
    runs: Vec<(u32, Middle, Lines)>,
    len: u32,
}

impl Catalogue {
    pub fn new(board: Geometry) -> Self {
        let mut catalogue = Self { board, runs: Vec::new(), len: 0 };
        // By their number of lines, the patterns that rank no higher than the one in hand.
        let mut outranked = [0; Lines::BITS as usize];
        let size = |pattern: Lines| pattern.count_ones() as usize;
        let middle = if board.odd { Middle::Centre } else { Middle::Empty };
        for left in 0..=board.all_lines() / 2 {
            outranked[size(left)] += 1;
            outranked[size(board.others(left))] += 1;
            catalogue.add_run(middle, left, outranked[size(board.others(left))]);
        }
        if board.odd {
            outranked.fill(0);
            for &left in board.line_sets().iter().flatten() {
                outranked[size(left)] += 1;
                catalogue.add_run(Middle::Arms, left, outranked[size(board.others(left))]);
            }
        }
        catalogue
    }

    fn add_run(&mut self, middle: Middle, left: Lines, len: u32) {
        self.runs.push((self.len, middle, left));
        self.len += len;
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn unit(&self, number: u32) -> Unit {
        let board = self.board;
        let (first, middle, left) = self.runs[self.runs.partition_point(|run| run.0 <= number) - 1];
        let mut rights = (0..=board.all_lines()).filter(|&right| {
            right.count_ones() == board.others(left).count_ones()
                && middle.rank(board, right) <= middle.rank(board, left)
        });
        let right = rights.nth((number - first) as usize).unwrap();
        Unit { middle, left, right }
    }
}
