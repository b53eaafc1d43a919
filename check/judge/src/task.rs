//! What a program is meant to give, and the learner's corrections to how it is read.

use crate::follow::SquareSource;
use nqueens::internals::total;
use nqueens::{Order, Position, Search, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The size of a board with pins or blocked squares, unless another is given.
const USUAL_SIZE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    First,
    All,
    Count,
    #[serde(rename = "leetcode-51")]
    Leetcode51,
    #[serde(rename = "leetcode-52")]
    Leetcode52,
}

impl Goal {
    /// The function that LeetCode calls.
    pub fn leetcode_name(self) -> Option<&'static str> {
        match self {
            Self::Leetcode51 => Some("solveNQueens"),
            Self::Leetcode52 => Some("totalNQueens"),
            _ => None,
        }
    }
}

/// All that a learner can set. Whatever is left out is inferred.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub goal: Option<Goal>,
    pub n: Option<u32>,
    /// Chess squares.
    pub pins: String,
    pub blocked: String,
    pub call: Option<String>,
    pub square_source: Option<SquareSource>,
    pub by_columns: Option<bool>,
}

#[derive(Clone, Default)]
pub struct Task {
    pub goal: Option<Goal>,
    /// The one size to try, with its pins and blocked squares.
    pub board: Option<Position>,
}

/// How many solutions a task's board has. Each is `None` where it can't be counted quickly.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expected {
    pub total: Option<u64>,
    /// Up to rotation and reflection.
    pub unique: Option<u64>,
}

impl Task {
    /// Fails on a size or a square that is off the board, and on pins that attack each other.
    pub fn new(options: &Options) -> Result<Self, nqueens::Error> {
        let has_squares = !options.pins.trim().is_empty() || !options.blocked.trim().is_empty();
        let Some(n) = options.n.or(has_squares.then_some(USUAL_SIZE)) else {
            return Ok(Self { goal: options.goal, board: None });
        };
        let size = Size::new(n)?;
        let blocked = Position::from_chess(size, &options.blocked)?;
        let pins = Position::from_chess(size, &options.pins)?;
        let board = pins.with_blocked(blocked.queens().iter().copied())?;
        Search::new(board.clone(), nqueens::Algorithm::Bitmask, Order::Rows)?;
        Ok(Self { goal: options.goal, board: Some(board) })
    }

    pub fn size(&self) -> Option<Size> {
        self.board.as_ref().map(Position::size)
    }

    pub fn has_squares(&self) -> bool {
        self.board.as_ref().is_some_and(|board| *board != Position::empty(board.size()))
    }

    /// The board that is to be finished at this size.
    pub fn start(&self, size: Size) -> Position {
        let board = self.board.clone().filter(|board| board.size() == size);
        board.unwrap_or_else(|| Position::empty(size))
    }
}

impl Expected {
    pub fn of(start: &Position) -> Self {
        let count = total(start);
        Self { total: count.map(|it| it.total), unique: count.and_then(|it| it.unique) }
    }
}

/// Whether a board has every pin of `start`, and no queen on a blocked square.
pub fn satisfies(board: &Position, start: &Position) -> bool {
    start.queens().iter().all(|pin| board.queens().contains(pin))
        && start.blocked().iter().all(|square| !board.queens().contains(square))
}

pub fn size_of(n: i64) -> Option<Size> {
    Size::new(n.try_into().ok()?).ok()
}
