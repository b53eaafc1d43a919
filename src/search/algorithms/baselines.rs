//! The two searches that a course starts with, to show what backtracking saves. They place queens
//! without a test, and look for an attack only when the board is full.

use super::backtracking::Backtracking;
use super::{BoardTest, Choice, Strategy};
use crate::board::{Constraints, Mask, Square};
use crate::search::data::DOWN;
use crate::search::{Data, Event, Register, SearchOptions, Stack};

/// Tries every square of every row: Nᴺ full boards.
pub struct BruteForce {
    pin_count: usize,
}

impl BruteForce {
    pub fn new(constraints: &Constraints, _: SearchOptions) -> Self {
        Self { pin_count: constraints.pins().len() }
    }
}

impl Strategy for BruteForce {
    /// Compares each placed queen with those before it, up to the first attack.
    #[inline(always)]
    fn test_board(&self, queens: &[Square]) -> BoardTest {
        let mut checks = 0;
        for at in self.pin_count..queens.len() {
            let test = Backtracking.test(queens[at], &queens[..at]);
            checks += u16::from(test.checks);
            if test.attacker.is_some() {
                return BoardTest { is_solution: false, checks };
            }
        }
        BoardTest { is_solution: true, checks }
    }

    fn data(&self, stack: &Stack, event: Option<Event>) -> Data {
        Backtracking.data(stack, event)
    }
}

/// Brute force that never uses a column twice: N! full boards.
pub struct Permutations {
    brute_force: BruteForce,
    used_cols: Mask,
}

impl Permutations {
    pub fn new(constraints: &Constraints, options: SearchOptions) -> Self {
        let used_cols = constraints.pins().iter().map(|pin| pin.col).collect();
        Self { brute_force: BruteForce::new(constraints, options), used_cols }
    }
}

impl Strategy for Permutations {
    #[inline(always)]
    fn choose(&mut self, constraints: &Constraints, open_rows: Mask) -> Choice {
        let row = open_rows.lowest_index();
        Choice { row, candidates: constraints.squares(row) - self.used_cols, checks: 0 }
    }

    #[inline(always)]
    fn test_board(&self, queens: &[Square]) -> BoardTest {
        self.brute_force.test_board(queens)
    }

    fn place(&mut self, queen: Square) {
        self.used_cols = self.used_cols | Mask::only(queen.col);
    }

    fn lift(&mut self, queen: Square) {
        self.used_cols = self.used_cols - Mask::only(queen.col);
    }

    fn data(&self, stack: &Stack, event: Option<Event>) -> Data {
        let size = stack.constraints().size();
        let mut used = Register::of_bits("used", "flag", self.used_cols, size, 0, DOWN);
        used.active = event.and_then(Event::square).map(|square| square.col);
        let mut registers = self.brute_force.data(stack, event).registers;
        registers.push(used);
        Data { index: "index", registers }
    }
}
