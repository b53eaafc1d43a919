use crate::board::{Constraints, Mask, Order, Square};
use crate::replay::Search;
use crate::search::Event;

/// A snapshot of a depth-first search at one step. If the search fills columns, the squares are
/// transposed.
pub struct Moment<'a> {
    pub constraints: &'a Constraints,
    pub order: Order,
    /// The placed queens, oldest first.
    pub path: &'a [Square],
    pub event: Option<Event>,
    /// The row being filled; `None` on a full board.
    pub row: Option<u8>,
    /// The squares of that row that have been tried and left again.
    pub tried: Mask,
    /// All the candidate squares of that row, tried or not.
    pub offered: Mask,
    /// Whether the row has nothing left to try.
    pub exhausted: bool,
    /// Whether the search places queens untested.
    pub is_baseline: bool,
    dead_end: bool,
}

impl<'a> Moment<'a> {
    pub fn of(Search { stepper, order, .. }: &'a Search) -> Self {
        Self {
            constraints: stepper.constraints(),
            order: *order,
            path: stepper.path(),
            event: stepper.event(),
            row: stepper.row(),
            tried: stepper.columns(stepper.current().tried()),
            offered: stepper.columns(stepper.current().choice.candidates),
            exhausted: stepper.current().untried.is_empty(),
            is_baseline: stepper.options().algorithm.is_baseline(),
            dead_end: stepper.is_dead_end(),
        }
    }

    /// Whether the queens on the board are a solution, whether or not it is reported yet.
    pub fn is_solved(&self) -> bool {
        self.row.is_none() && !self.dead_end && !self.constraints.has_conflicts()
    }

    /// See [`Stepper::is_dead_end`](crate::search::Stepper::is_dead_end).
    pub fn is_dead_end(&self) -> bool {
        self.dead_end
    }

    /// Whether the search knows that it can go no deeper from here.
    pub fn is_leaf(&self) -> bool {
        self.row.is_none() || self.is_dead_end()
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        !self.constraints.squares(square.row).has(square.col)
    }

    /// Some squares of the row being filled, in the user's coordinates.
    pub fn squares(&self, mask: Mask) -> Vec<Square> {
        let Some(row) = self.row else { return Vec::new() };
        mask.map(|col| self.order.orient(Square::new(row, col))).collect()
    }
}
