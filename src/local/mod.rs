//! Search that doesn't backtrack: every line holds a queen from the start, and they move until none
//! attacks another. A move can't be undone from the board alone, so every step is stored.

mod board;
mod move_picker;
mod start;

use crate::board::{Constraints, Error, Mask, Order, Position, Square};
use board::{Board, Columns};
pub use move_picker::LocalAlgorithm;
use move_picker::MovePicker;

/// A run stops after this many steps for each square of the board.
const STEPS_PER_SQUARE: usize = 100;

/// How a [`LocalSearch`] runs. Change the fields of the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LocalOptions {
    /// Hill climbing by default.
    pub algorithm: LocalAlgorithm,
    /// The lines along which the queens move.
    pub order: Order,
    /// The same seed gives the same run, on every platform and in every release. 1 by default.
    pub seed: u64,
    /// The first board, with a queen in each line. If it is empty, the seed gives one.
    pub start: Vec<Square>,
    /// How many moves in a row hill climbing may make that leave the conflicts unchanged. 0 by
    /// default.
    pub sideways: u32,
    /// Whether a search that is stuck starts again from a random board. It does by default.
    pub restarts: bool,
}

impl Default for LocalOptions {
    fn default() -> Self {
        Self {
            algorithm: LocalAlgorithm::default(),
            order: Order::default(),
            seed: 1,
            start: Vec::new(),
            sideways: 0,
            restarts: true,
        }
    }
}

/// One step of a local search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalEvent {
    /// A queen moves along its line.
    Move {
        /// The square that it left.
        from: Square,
        /// The square that it moved to.
        to: Square,
    },
    /// All queens but the pins go to random squares.
    Restart,
    /// No two queens attack each other. It is the last event.
    Solution,
}

/// What a local search has done up to some step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LocalStats {
    /// Queens moved.
    pub moves: u64,
    /// New random boards.
    pub restarts: u64,
}

/// The state after an event. `columns` is transposed if the queens move along columns.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Step {
    pub event: Option<LocalEvent>,
    columns: Columns,
    pub conflicts: u16,
    restarts: u32,
    pub checks: u64,
}

/// Hill climbing or min-conflicts, as an iterator of [`LocalEvent`]s that can also go back and
/// seek. It can't prove that a board has no solution, and stops after 100 n² steps.
///
/// ```
/// use nqueens::{LocalAlgorithm, LocalOptions, LocalSearch, Position, Size};
///
/// let mut options = LocalOptions::default();
/// options.algorithm = LocalAlgorithm::MinConflicts;
/// let mut search = LocalSearch::new(Position::empty(Size::new(30)?), &options)?;
/// assert!(search.next_solution());
/// assert_eq!(search.position().conflicts().count(), 0);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone)]
pub struct LocalSearch {
    pins: Position,
    order: Order,
    constraints: Constraints,
    restarts: bool,
    picker: MovePicker,
    /// The board of the last of the `steps`.
    board: Board,
    /// From step 0 to at least one past the present, unless the run is `complete`.
    steps: Vec<Step>,
    complete: bool,
    at: usize,
}

impl LocalSearch {
    /// A search for one way to finish `pins`, which must not attack each other.
    pub fn new(pins: Position, options: &LocalOptions) -> Result<Self, Error> {
        pins.require_no_conflicts()?;
        Self::allowing_conflicts(pins, options)
    }

    /// As [`Self::new`], but pins that attack each other give a search with no events.
    #[doc(hidden)]
    pub fn allowing_conflicts(pins: Position, options: &LocalOptions) -> Result<Self, Error> {
        let &LocalOptions { algorithm, order, seed, ref start, sideways, restarts } = options;
        let constraints = Constraints::new(&pins, order);
        let mut picker = MovePicker::new(&constraints, algorithm, sideways, seed);
        let columns = if start.is_empty() || constraints.has_conflicts() {
            board::random_columns(&constraints, &mut picker.random)
        } else {
            start::given(&constraints, order, start)?
        };
        let board = Board::new(&constraints, columns);
        let complete = constraints.has_conflicts()
            || board::filled_rows(&constraints) != Mask::full(pins.size());
        let steps =
            vec![Step { event: None, columns, conflicts: board.conflicts, restarts: 0, checks: 0 }];
        let mut search =
            Self { pins, order, constraints, restarts, picker, board, steps, complete, at: 0 };
        search.seek(0);
        Ok(search)
    }

    /// The most steps that a run on this board takes, not counting the solution event.
    pub fn limit(&self) -> u64 {
        (STEPS_PER_SQUARE * usize::from(self.pins.size().get()).pow(2)) as u64
    }

    /// Works out one more step.
    fn extend(&mut self) {
        let last = self.steps[self.steps.len() - 1];
        let order = self.order;
        let event = if self.board.conflicts == 0 {
            self.complete = true;
            LocalEvent::Solution
        } else if self.steps.len() as u64 > self.limit() {
            self.complete = true;
            return;
        } else if let Some(to) = self.picker.next_move(&self.constraints, &self.board) {
            let from = order.orient(self.board.queen(to.row));
            self.board.move_to(to);
            LocalEvent::Move { from, to: order.orient(to) }
        } else if self.restarts {
            self.board = Board::new(
                &self.constraints,
                board::random_columns(&self.constraints, &mut self.picker.random),
            );
            self.picker.sideways_moves = 0;
            LocalEvent::Restart
        } else {
            self.complete = true;
            return;
        };
        let Board { columns, conflicts, .. } = self.board;
        let restarts = last.restarts + u32::from(event == LocalEvent::Restart);
        self.steps.push(Step {
            event: Some(event),
            columns,
            conflicts,
            restarts,
            checks: self.picker.checks,
        });
    }

    /// Goes to `step`, in either direction, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        while !self.complete && self.steps.len() as u64 - 1 <= step {
            self.extend();
        }
        self.at = step.min(self.steps.len() as u64 - 1) as usize;
    }

    /// Undoes the last event and returns it; `None` at step 0.
    pub fn back(&mut self) -> Option<LocalEvent> {
        self.event().inspect(|_| self.at -= 1)
    }

    /// Goes to the end. Returns whether that took it to a solution.
    pub fn next_solution(&mut self) -> bool {
        self.last() == Some(LocalEvent::Solution)
    }

    /// The number of events so far.
    pub fn step(&self) -> u64 {
        self.at as u64
    }

    /// Whether no event is left.
    pub fn is_done(&self) -> bool {
        self.at + 1 == self.steps.len()
    }

    /// The last event; `None` at step 0.
    pub fn event(&self) -> Option<LocalEvent> {
        self.now().event
    }

    /// The pairs of queens that share a line, whether or not others stand between them.
    pub fn conflicts(&self) -> u32 {
        self.now().conflicts.into()
    }

    /// The counters at this step.
    pub fn stats(&self) -> LocalStats {
        let restarts = self.now().restarts.into();
        let solved = self.event() == Some(LocalEvent::Solution);
        LocalStats { moves: self.step() - restarts - u64::from(solved), restarts }
    }

    /// The pinned queens.
    pub fn pins(&self) -> &Position {
        &self.pins
    }

    /// All queens on the board.
    pub fn position(&self) -> Position {
        let queen = |row| self.order.orient(Square::new(row, self.now().columns[usize::from(row)]));
        self.pins.with(&board::filled_rows(&self.constraints).map(queen).collect::<Vec<_>>())
    }

    /// The steps that have been worked out so far, from step 0.
    #[doc(hidden)]
    pub fn known_steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the known steps are all that there are.
    #[doc(hidden)]
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    fn now(&self) -> &Step {
        &self.steps[self.at]
    }

    /// For each square that the algorithm could move a queen to, the conflicts that the move would leave.
    #[doc(hidden)]
    pub fn costs(&self) -> Vec<(Square, u16)> {
        let board = Board::new(&self.constraints, self.now().columns);
        let mut costs = Vec::new();
        for row in self.picker.movable(&self.constraints, &board) {
            costs.extend(
                board
                    .moves(&self.constraints, row)
                    .map(|to| (self.order.orient(to), board.cost(to))),
            );
        }
        costs
    }
}

impl Iterator for LocalSearch {
    type Item = LocalEvent;

    fn next(&mut self) -> Option<LocalEvent> {
        if self.is_done() {
            return None;
        }
        self.seek(self.step() + 1);
        self.event()
    }
}
