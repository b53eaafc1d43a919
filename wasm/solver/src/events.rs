//! A backtracking search one event at a time, for the public `Search`.

use crate::search::SearchHandle;
use nqueens::{Event, Square};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl SearchHandle {
    /// Takes one step, and returns its event packed.
    pub fn next(&mut self) -> u32 {
        pack(self.0.search.next())
    }

    /// Undoes one step, and returns its event packed.
    pub fn back(&mut self) -> u32 {
        pack(self.0.search.back())
    }
}

/// An event as one number, which crosses to JavaScript far faster than an object: the
/// kind (0 for none) in the top byte, then six bits each for row, column and the attacker's.
fn pack(event: Option<Event>) -> u32 {
    let bits = |square: Square| u32::from(square.row) << 6 | u32::from(square.col);
    match event {
        None => 0,
        Some(Event::Place(square)) => 1 << 24 | bits(square) << 12,
        Some(Event::Reject { square, by }) => 2 << 24 | bits(square) << 12 | bits(by),
        Some(Event::Backtrack(square)) => 3 << 24 | bits(square) << 12,
        Some(Event::Solution) => 4 << 24,
    }
}
