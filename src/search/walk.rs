//! Depth-first search with its call stack made explicit, so that it can stop after
//! any event. The stack is the whole state: it also tells what the last event was,
//! and so how to undo it.

use super::solver::{Choice, Solver};
use super::{Address, Algorithm, Event, Stats};
use crate::board::{Mask, Size, Square};

/// One call of the recursion: a row to fill, and how far its loop has come.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub choice: Choice,
    pub untried: Mask,
}

impl Frame {
    /// The candidate that was tried last.
    pub fn last_tried(&self) -> Option<u8> {
        (self.choice.candidates - self.untried).highest_index()
    }
}

/// A full board has one thing left to try: reporting itself as a solution.
const REPORT: Choice = Choice { row: 0, candidates: Mask(1), checks: 0 };

/// A place to come back to.
#[derive(Clone, Copy)]
pub struct Bookmark {
    pub address: Address,
    pub stats: Stats,
}

#[derive(Clone)]
pub struct Walk {
    size: Size,
    solver: Solver,
    /// The pins in the real board's row order, then the placed queens, oldest first.
    queens: Vec<Square>,
    pin_count: usize,
    open_rows: Mask,
    /// The call stack. `frames[depth]` is the current call; those before it wait for it.
    frames: [Frame; Size::MAX as usize + 1],
    /// The number of placed queens.
    depth: usize,
    stats: Stats,
}

impl Walk {
    pub fn new(size: Size, pins: &[Square], algorithm: Algorithm) -> Self {
        let mut walk = Self {
            size,
            solver: Solver::new(algorithm, size, pins),
            queens: pins.to_vec(),
            pin_count: pins.len(),
            open_rows: Mask::full(size) - pins.iter().map(|pin| pin.row).collect(),
            frames: [Frame::default(); _],
            depth: 0,
            stats: Stats::default(),
        };
        walk.begin_call();
        walk.stats.checks = walk.current().choice.checks.into();
        walk
    }

    /// Makes a new walk end where it starts, with no row to fill.
    pub fn give_up(&mut self) {
        self.open_rows = Mask::EMPTY;
        *self.current_mut() = Frame::default();
    }

    /// Takes up to `limit` steps. Stops early after a solution, at the end, or when a
    /// backtrack leaves fewer than `floor` placed queens.
    pub fn run(&mut self, limit: u64, floor: usize) {
        for _ in 0..limit {
            match self.current_mut().untried.next() {
                Some(_) if self.is_full() => {
                    self.stats.solutions += 1;
                    return;
                }
                Some(col) => self.try_square(self.square(col)),
                None if self.depth == 0 => return,
                None => {
                    self.lift();
                    self.stats.backtracks += 1;
                    if self.depth < floor {
                        return;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn try_square(&mut self, square: Square) {
        let test = self.solver.test(square, &self.queens);
        self.stats.tries += 1;
        self.stats.checks += u64::from(test.checks);
        if test.safe {
            self.place(square);
            self.stats.placements += 1;
            self.stats.checks += u64::from(self.current().choice.checks);
        }
    }

    /// Undoes the last event, if there is one.
    pub fn backward(&mut self) {
        match self.last_event() {
            None => {}
            Some(Event::Place(square)) => {
                self.stats.checks -= u64::from(self.current().choice.checks);
                self.stats.placements -= 1;
                self.lift();
                self.untry(square);
            }
            Some(Event::Reject { square, .. }) => self.untry(square),
            Some(Event::Solution) => {
                self.stats.solutions -= 1;
                self.current_mut().untried = REPORT.candidates;
            }
            Some(Event::Backtrack(square)) => {
                self.stats.backtracks -= 1;
                self.place(square);
                self.current_mut().untried = Mask::EMPTY;
            }
        }
    }

    fn untry(&mut self, square: Square) {
        self.stats.tries -= 1;
        self.stats.checks -= u64::from(self.solver.test(square, &self.queens).checks);
        self.current_mut().untried = self.current().untried | Mask::only(square.col);
    }

    #[inline(always)]
    fn place(&mut self, square: Square) {
        self.solver.place(square);
        self.queens.push(square);
        self.open_rows = self.open_rows - Mask::only(square.row);
        self.depth += 1;
        self.begin_call();
    }

    #[inline(always)]
    fn begin_call(&mut self) {
        let choice = if self.is_full() { REPORT } else { self.solver.choose(self.open_rows) };
        *self.current_mut() = Frame { choice, untried: choice.candidates };
    }

    #[inline(always)]
    fn lift(&mut self) {
        if let Some(square) = self.queens.pop() {
            self.depth -= 1;
            self.open_rows = self.open_rows | Mask::only(square.row);
            self.solver.lift(square);
        }
    }

    pub fn last_event(&self) -> Option<Event> {
        let Some(col) = self.current().last_tried() else {
            return self.path().last().copied().map(Event::Place);
        };
        if self.is_full() {
            return Some(Event::Solution);
        }
        // A safe square that was tried and is now empty has had its queen lifted.
        let square = self.square(col);
        Some(match self.attacker(square) {
            Some(by) => Event::Reject { square, by },
            None => Event::Backtrack(square),
        })
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { address: self.address(), stats: self.stats }
    }

    pub fn restore(&mut self, bookmark: &Bookmark) {
        while self.depth > 0 {
            self.lift();
        }
        for col in bookmark.address.columns() {
            self.skip_to(col + 1);
            self.place(self.square(col));
        }
        self.skip_to(bookmark.address.cursor());
        self.stats = bookmark.stats;
    }

    /// Sets the current call's loop to go on from column `cursor`.
    fn skip_to(&mut self, cursor: u8) {
        self.current_mut().untried = self.current().choice.candidates - Mask::below(cursor);
    }

    pub fn current(&self) -> &Frame {
        &self.frames[self.depth]
    }

    fn current_mut(&mut self) -> &mut Frame {
        &mut self.frames[self.depth]
    }

    fn square(&self, col: u8) -> Square {
        Square::new(self.current().choice.row, col)
    }

    pub fn address(&self) -> Address {
        Address::new(self.path(), self.current().last_tried().map_or(0, |col| col + 1))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    pub fn step(&self) -> u64 {
        self.stats.steps()
    }

    /// The checks that open the first call are shown with the first event, so that
    /// every counter starts at 0.
    pub fn stats(&self) -> Stats {
        if self.step() == 0 { Stats::default() } else { self.stats }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The call that was made when `depth` queens had been placed.
    pub fn frame(&self, depth: usize) -> &Frame {
        &self.frames[depth]
    }

    /// The queens that stood when `depth` of them had been placed, pins included.
    pub fn queens(&self, depth: usize) -> &[Square] {
        &self.queens[..self.pin_count + depth]
    }

    pub fn path(&self) -> &[Square] {
        &self.queens[self.pin_count..]
    }

    pub fn attacker(&self, square: Square) -> Option<Square> {
        self.queens.iter().copied().find(|queen| queen.attacks(square))
    }

    pub fn is_full(&self) -> bool {
        self.open_rows.is_empty()
    }

    /// The row being filled; `None` on a full board.
    pub fn row(&self) -> Option<u8> {
        (!self.is_full()).then_some(self.current().choice.row)
    }

    /// Whether the current call has nothing left to try.
    pub fn is_exhausted(&self) -> bool {
        self.current().untried.is_empty()
    }

    /// Whether the search has just learned that its row has no safe square at all.
    pub fn is_dead_end(&self) -> bool {
        let blocked = |row| Mask::attacked(self.size, &self.queens, row) == Mask::full(self.size);
        self.is_exhausted() && self.row().is_some_and(blocked)
    }

    /// Whether the queens on the board are a solution, whether or not it is reported yet.
    pub fn is_solved(&self) -> bool {
        self.is_full() && !self.current().choice.candidates.is_empty()
    }

    pub fn is_done(&self) -> bool {
        self.is_exhausted() && self.depth == 0
    }
}
