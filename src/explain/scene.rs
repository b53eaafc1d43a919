//! The facts behind the board and its sentence.

use crate::board::{Attack, Mask, Square};
use crate::search::{Event, Search};

/// A queen's attack on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub square: Square,
    pub by: Square,
    pub along: Attack,
}

impl Threat {
    fn new(square: Square, by: Square) -> Option<Self> {
        by.attack_on(square).map(|along| Self { square, by, along })
    }
}

/// Attacks among pins beyond this many would only be a blur.
const MAX_CONFLICTS: usize = 64;

/// The first queen that attacks `square`, in the order of a reject event's `by`.
pub fn threat(search: &Search, square: Square) -> Option<Threat> {
    let by = search.walk.attacker(search.order.orient(square))?;
    Threat::new(square, search.order.orient(by))
}

/// The attacks among the pins.
pub fn conflicts(search: &Search) -> Vec<Threat> {
    let pairs = search.pins().conflicts().take(MAX_CONFLICTS);
    pairs.filter_map(|(first, second)| Threat::new(second, first)).collect()
}

/// The attacks that explain this step: at a dead end, one on each square of the
/// blocked line; otherwise the one on a rejected square.
pub fn threats(search: &Search) -> Vec<Threat> {
    match search.event() {
        _ if search.walk.is_dead_end() => line_threats(search),
        Some(Event::Reject { square, .. }) => Vec::from_iter(threat(search, square)),
        _ => Vec::new(),
    }
}

/// An attack on each attacked square of the current line.
pub fn line_threats(search: &Search) -> Vec<Threat> {
    let squares = squares_of_line(search, Mask::full(search.walk.size()));
    squares.into_iter().filter_map(|square| threat(search, square)).collect()
}

/// The squares of the current line that have been tried and left again.
pub fn tried(search: &Search) -> Vec<Square> {
    let frame = search.walk.current();
    squares_of_line(search, frame.choice.candidates - frame.untried)
}

fn squares_of_line(search: &Search, mask: Mask) -> Vec<Square> {
    let Some(row) = search.walk.row() else { return Vec::new() };
    mask.map(|col| search.order.orient(Square::new(row, col))).collect()
}

/// For each row, the squares that a queen attacks or stands on.
pub fn attacked(search: &Search) -> Vec<Mask> {
    let position = search.position();
    (0..position.size().get()).map(|row| position.attacked_in(row)).collect()
}

/// The next event that isn't a rejection: what a learner is asked to predict. With it
/// comes the step that shows its outcome, which for the last queen is the solution's.
pub fn next_move(search: &Search) -> Option<(Event, u64)> {
    let mut walk = search.walk.clone();
    while !walk.is_done() {
        walk.run(1, 0);
        if let Some(event) = walk.last_event().filter(|e| !matches!(e, Event::Reject { .. })) {
            let solves = walk.is_full() && !walk.is_exhausted();
            return Some((event.oriented(search.order), walk.step() + u64::from(solves)));
        }
    }
    None
}
