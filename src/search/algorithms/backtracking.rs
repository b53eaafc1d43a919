//! Plain backtracking keeps nothing but the queens, and asks each of them in turn.

use super::{Strategy, Test};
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
    fn test(&self, square: Square, queens: &[Square]) -> Test {
        match queens.iter().position(|queen| queen.attacks(square)) {
            Some(at) => Test { attacker: Some(queens[at]), checks: at as u8 + 1 },
            None => Test { attacker: None, checks: queens.len() as u8 },
        }
    }

    fn data(&self, stack: &Stack, _: Option<Event>) -> Data {
        let column = |row| Some(stack.queens().iter().find(|queen| queen.row == row)?.col);
        Data { index: "row", registers: vec![Register::by_row("queens", stack, &column)] }
    }
}
