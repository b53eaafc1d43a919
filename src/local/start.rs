//! A first board that the user gave.

use super::board::Columns;
use crate::board::{Constraints, Error, Mask, Order, Square};

/// `start` may repeat the pins, or leave them out.
pub fn given(constraints: &Constraints, order: Order, start: &[Square]) -> Result<Columns, Error> {
    let size = constraints.size();
    let mut columns = [0; _];
    let mut filled = Mask::EMPTY;
    let pins = constraints.pins().iter().map(|&pin| order.orient(pin));
    for square in pins.chain(start.iter().copied()) {
        let Square { row, col } = order.orient(square);
        if !size.holds(square) {
            return Err(Error::off_board(square, size));
        }
        if !constraints.squares(row).has(col) {
            return Err(Error::StartOnBlocked { square, size });
        }
        if filled.has(row) && columns[usize::from(row)] != col {
            return Err(Error::StartLine { order, line: row, crowded: true });
        }
        columns[usize::from(row)] = col;
        filled = filled | Mask::only(row);
    }
    match (Mask::full(size) - filled).next() {
        Some(line) => Err(Error::StartLine { order, line, crowded: false }),
        None => Ok(columns),
    }
}
