//! The recursion for any board. It also credits each solution to the squares of its queens,
//! so one pass answers "what if I start here?" for every square.

use super::partial::{OpenRow, PartialBoard};
use super::plain::{ROWS_AT_ONCE, ROWS_IN_A_UNIT};
use super::{Tally, Units};
use crate::board::{Constraints, Square};

/// A unit with more open rows than this takes seconds, which is too coarse to predict a count's
/// time from. Such units are split further, until there are `FEW_UNITS`.
const LONG_UNIT: u8 = 13;
const FEW_UNITS: usize = 8000;

/// Which row is filled next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowOrder {
    Topmost,
    Tightest,
}

pub(super) struct Recursion {
    constraints: Constraints,
    next: RowOrder,
    by_squares: bool,
    /// Each entry is the first few queens.
    units: Vec<Vec<Square>>,
    waiting: Vec<Vec<Square>>,
}

impl Recursion {
    pub(super) fn new(constraints: &Constraints, next: RowOrder, by_squares: bool) -> Self {
        let units = vec![Vec::new()];
        let waiting = Vec::new();
        let mut counter =
            Self { constraints: constraints.clone(), next, by_squares, units, waiting };
        let rows = constraints.open_rows().len();
        for filled in 0..rows {
            let long = rows - filled > LONG_UNIT && counter.units.len() < FEW_UNITS;
            if filled >= ROWS_IN_A_UNIT && !long {
                break;
            }
            let mut longer = Vec::new();
            counter.units.iter().for_each(|queens| counter.extend(queens, &mut longer));
            counter.units = longer;
        }
        counter
    }

    fn board(&self, queens: &[Square]) -> PartialBoard {
        queens.iter().copied().fold(PartialBoard::start(&self.constraints), PartialBoard::with)
    }

    #[inline(always)]
    fn open_row(&self, board: PartialBoard) -> Option<OpenRow> {
        match self.next {
            RowOrder::Topmost => board.rows_to_fill(&self.constraints).next(),
            RowOrder::Tightest => board.tightest(&self.constraints),
        }
    }

    /// Lists every way to add a queen in the next row.
    fn extend(&self, queens: &[Square], list: &mut Vec<Vec<Square>>) {
        if let Some(open_row) = self.open_row(self.board(queens)) {
            open_row.squares().for_each(|queen| list.push([queens, &[queen]].concat()));
        }
    }

    fn solutions(&self, board: PartialBoard, tally: &mut Tally) -> u64 {
        let Some(open_row) = self.open_row(board) else {
            return 1;
        };
        let mut found = 0;
        for queen in open_row.squares() {
            let with_it = self.solutions(board.with(queen), tally);
            if self.by_squares {
                tally.credit(queen, with_it);
            }
            found += with_it;
        }
        found
    }
}

impl Units for Recursion {
    fn len(&self) -> u32 {
        self.units.len() as u32
    }

    fn start(&mut self, unit: u32) {
        self.waiting = vec![self.units[unit as usize].clone()];
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        if self.by_squares {
            tally.cover_squares();
        }
        let mut waiting = std::mem::take(&mut self.waiting);
        // With many blocked squares, branch after branch can end before it is small enough to
        // count. Limit the rounds, so that the call stays short.
        for _ in 0..1000 {
            let Some(queens) = waiting.pop() else { break };
            let board = self.board(&queens);
            if board.open_rows.len() <= ROWS_AT_ONCE {
                let found = self.solutions(board, tally);
                if self.by_squares {
                    queens.iter().for_each(|&queen| tally.credit(queen, found));
                }
                tally.total += found;
                break;
            }
            self.extend(&queens, &mut waiting);
        }
        self.waiting = waiting;
        self.waiting.is_empty()
    }
}
