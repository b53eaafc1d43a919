//! The solutions that an answer is compared with.

use crate::board::{Order, Position, Square};
use crate::count::{Count, Method, count};
use crate::replay::Search;
use crate::search::{Algorithm, Event};

/// The largest board that is counted in a few hundredths of a second.
const MAX_COUNTED: u8 = 16;
const MAX_COUNTED_WITH_PINS: u8 = 14;
/// Above this size, filling the rows in order takes too long to reach a solution.
const MAX_IN_ORDER: u8 = 19;
const MAX_STEPS: usize = 12_000_000;

/// The number of ways to finish a board, unless counting them would take long.
pub fn total(start: &Position) -> Option<Count> {
    let is_empty = start.queens().is_empty() && start.blocked().is_empty();
    let most = if is_empty { MAX_COUNTED } else { MAX_COUNTED_WITH_PINS };
    (start.size().get() <= most).then(|| count(start, Method::Fast).ok())?
}

/// As many solutions as can be had quickly: in order, on a board that allows it.
pub fn solutions(start: &Position) -> impl Iterator<Item = Vec<Square>> + use<> {
    let start = start.clone();
    let in_order = start.size().get() <= MAX_IN_ORDER;
    let algorithm = if in_order { Algorithm::Bitmask } else { Algorithm::FewestOptions };
    let search = Search::new(start.clone(), algorithm, Order::Rows).ok();
    let mut path = Vec::new();
    search.into_iter().flatten().take(MAX_STEPS).filter_map(move |event| {
        match event {
            Event::Place(square) => path.push(square),
            Event::Backtrack(_) => _ = path.pop(),
            Event::Solution => return Some(start.with(&path).queens().to_vec()),
            Event::Reject { .. } => {}
        }
        None
    })
}
