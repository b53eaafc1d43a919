//! The recursion with its call stack made explicit. The stack is the whole state of a
//! search: it says what to do next, and also what was done last, and so how to undo it.

use super::algorithms::{BoardTest, Choice, Strategy};
use super::{Event, Stats};
use crate::board::{Constraints, Mask, Size, Square};

/// One call of the recursion: a row to fill, and how far its loop has come.
#[derive(Clone, Copy, Default)]
pub struct Call {
    pub choice: Choice,
    /// The candidates that it hasn't tried yet.
    pub untried: Mask,
}

impl Call {
    pub fn tried(&self) -> Mask {
        self.choice.candidates - self.untried
    }

    pub fn last_candidate(&self) -> Option<u8> {
        self.tried().highest_index()
    }
}

/// The call on a solved board gets this one dummy candidate, and trying it yields the solution
/// event. The call on a full board that fails its test gets none.
const SOLUTION: Mask = Mask(1);

pub struct Stack {
    constraints: Constraints,
    /// The pins, then the placed queens, oldest first.
    queens: Vec<Square>,
    open_rows: Mask,
    /// `calls[depth]` is the current call; those before it wait for it.
    calls: [Call; Size::MAX as usize + 1],
    /// The number of placed queens.
    depth: usize,
    stats: Stats,
}

impl Stack {
    pub(super) fn new(constraints: Constraints, strategy: &mut dyn Strategy) -> Self {
        let mut stack = Self {
            queens: constraints.pins().to_vec(),
            open_rows: if constraints.has_conflicts() {
                Mask::EMPTY
            } else {
                constraints.open_rows()
            },
            calls: [Call::default(); _],
            depth: 0,
            stats: Stats::default(),
            constraints,
        };
        if !stack.constraints.has_conflicts() {
            stack.begin_call(strategy);
            stack.stats.checks = stack.current().choice.checks.into();
        }
        stack
    }

    /// Takes one step; `None` at the end.
    #[inline(always)]
    pub(super) fn step(&mut self, strategy: &mut (impl Strategy + ?Sized)) -> Option<Event> {
        let Some(candidate) = self.current_mut().untried.next() else {
            let queen = self.lift(strategy)?;
            self.stats.backtracks += 1;
            return Some(Event::Backtrack(queen));
        };
        if self.is_full() {
            self.stats.solutions += 1;
            return Some(Event::Solution);
        }
        let square = self.square(strategy, candidate);
        let test = strategy.test(square, &self.queens);
        self.stats.tries += 1;
        self.stats.checks += u64::from(test.checks);
        if let Some(by) = test.attacker {
            return Some(Event::Reject { square, by });
        }
        self.place(strategy, square);
        self.stats.placements += 1;
        self.stats.checks += u64::from(self.current().choice.checks);
        Some(Event::Place(square))
    }

    /// What [`Self::step`] returned last; `None` at step 0.
    pub(super) fn last_event(&self, strategy: &dyn Strategy) -> Option<Event> {
        let Some(candidate) = self.current().last_candidate() else {
            return self.path().last().copied().map(Event::Place);
        };
        if self.is_full() {
            return Some(Event::Solution);
        }
        // The board is as it was when that square was tried, so testing it again shows whether it
        // was rejected or placed.
        let square = self.square(strategy, candidate);
        Some(match strategy.test(square, &self.queens).attacker {
            Some(by) => Event::Reject { square, by },
            None => Event::Backtrack(square),
        })
    }

    /// Undoes one step, and returns its event; `None` at step 0.
    pub(super) fn undo(&mut self, strategy: &mut dyn Strategy) -> Option<Event> {
        let event = self.last_event(strategy)?;
        match event {
            Event::Place(square) => {
                self.stats.checks -= u64::from(self.current().choice.checks);
                self.stats.placements -= 1;
                self.lift(strategy);
                self.undo_try(strategy, square);
            }
            Event::Reject { square, .. } => self.undo_try(strategy, square),
            Event::Solution => {
                self.stats.solutions -= 1;
                self.current_mut().untried = SOLUTION;
            }
            Event::Backtrack(square) => {
                self.stats.backtracks -= 1;
                self.place(strategy, square);
                self.current_mut().untried = Mask::EMPTY;
            }
        }
        Some(event)
    }

    /// Restores the state from a checkpoint. `candidates` has the candidate of each placed queen,
    /// oldest first, and `cursor` is the next one that the current call will try.
    pub(super) fn jump(
        &mut self,
        strategy: &mut dyn Strategy,
        candidates: impl Iterator<Item = u8>,
        cursor: u8,
        stats: Stats,
    ) {
        while self.lift(strategy).is_some() {}
        for candidate in candidates {
            self.skip_to(candidate + 1);
            self.place(strategy, self.square(strategy, candidate));
        }
        self.skip_to(cursor);
        self.stats = stats;
    }

    fn skip_to(&mut self, cursor: u8) {
        self.current_mut().untried = self.current().choice.candidates - Mask::below(cursor);
    }

    fn undo_try(&mut self, strategy: &dyn Strategy, square: Square) {
        self.stats.tries -= 1;
        self.stats.checks -= u64::from(strategy.test(square, &self.queens).checks);
        self.skip_to(self.current().last_candidate().unwrap_or(0));
    }

    #[inline(always)]
    fn place(&mut self, strategy: &mut (impl Strategy + ?Sized), square: Square) {
        strategy.place(square);
        self.queens.push(square);
        self.open_rows = self.open_rows - Mask::only(square.row);
        self.depth += 1;
        self.begin_call(strategy);
    }

    #[inline(always)]
    fn begin_call(&mut self, strategy: &mut (impl Strategy + ?Sized)) {
        let choice = if self.is_full() {
            let BoardTest { is_solution, checks } = strategy.test_board(&self.queens);
            let candidates = if is_solution { SOLUTION } else { Mask::EMPTY };
            Choice { row: 0, candidates, checks }
        } else {
            strategy.choose(&self.constraints, self.open_rows)
        };
        *self.current_mut() = Call { choice, untried: choice.candidates };
    }

    /// Returns from the current call, unless it is the first.
    #[inline(always)]
    fn lift(&mut self, strategy: &mut (impl Strategy + ?Sized)) -> Option<Square> {
        self.depth = self.depth.checked_sub(1)?;
        let queen = self.queens.pop()?;
        self.open_rows = self.open_rows | Mask::only(queen.row);
        strategy.lift(queen);
        Some(queen)
    }

    fn current_mut(&mut self) -> &mut Call {
        &mut self.calls[self.depth]
    }

    #[inline(always)]
    fn square(&self, strategy: &(impl Strategy + ?Sized), candidate: u8) -> Square {
        Square::new(self.current().choice.row, strategy.column(self.depth, candidate))
    }

    pub fn current(&self) -> &Call {
        &self.calls[self.depth]
    }

    /// The calls that have a row to fill, outermost first.
    pub fn calls(&self) -> &[Call] {
        &self.calls[..self.depth + usize::from(!self.is_full())]
    }

    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The placed queens, oldest first.
    pub fn path(&self) -> &[Square] {
        &self.queens[self.queens.len() - self.depth..]
    }

    /// The candidate number of each placed queen, oldest first.
    pub fn path_candidates(&self) -> Vec<u8> {
        self.calls[..self.depth].iter().filter_map(Call::last_candidate).collect()
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// At step 0 these already include the checks for choosing the first row.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn steps(&self) -> u64 {
        self.stats.steps()
    }

    /// The row being filled; `None` on a full board.
    pub fn row(&self) -> Option<u8> {
        (!self.is_full()).then_some(self.current().choice.row)
    }

    pub fn is_full(&self) -> bool {
        self.open_rows.is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.current().untried.is_empty() && self.depth == 0
    }
}
