//! Plain backtracking stores only the queens, and compares a square with each of them.

use super::{Strategy, TestResult};
use crate::board::{Constraints, Square};
use crate::search::{Data, Event, Register, SearchOptions, Stack};

pub struct Backtracking;

impl Backtracking {
    pub fn new(_: &Constraints, _: SearchOptions) -> Self {
        Self
    }
}

impl Strategy for Backtracking {
    /// One check for each queen, up to the first that attacks `square`.
    #[inline(always)]
    fn test(&self, square: Square, queens: &[Square]) -> TestResult {
        match queens.iter().position(|queen| queen.attacks(square)) {
            Some(at) => TestResult { attacker: Some(queens[at]), checks: at as u8 + 1 },
            None => TestResult { attacker: None, checks: queens.len() as u8 },
        }
    }

    fn data(&self, stack: &Stack, _: Option<Event>) -> Data {
        let column = |row| Some(stack.queens().iter().find(|queen| queen.row == row)?.col);
        Data { index: "row", registers: vec![Register::by_row("queens", stack, column)] }
    }
}
