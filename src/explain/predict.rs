//! "Where does the next queen go?": the answer, and what was wrong with a guess.

use super::Moment;
use super::scene::Threat;
use crate::board::Square;
use crate::search::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// The guess is an attacked square.
    Attacked,
    Blocked,
    /// It is in another line than the one being filled.
    Elsewhere,
    Tried,
    /// It is safe, but propagation has removed it.
    Removed,
    /// A search of permutations skips it, since its column has a queen.
    Used,
    /// It could be taken, but another square is tried first.
    TooFar,
    /// The guess was to backtrack, but a square is left.
    TooSoon,
}

pub struct Feedback {
    pub outcome: Outcome,
    /// The next event that isn't a rejection; `None` if the search ends first.
    pub answer: Option<Event>,
    /// The number of steps until the answer is on the board. For the last queen of a solution, it
    /// includes the solution event.
    pub steps: u64,
    /// The attack on the guess, if any, then those that force the search to backtrack.
    pub threats: Vec<Threat>,
}

/// The `guess` is a square in the user's coordinates, or `None` for the guess that the search
/// backtracks. `ahead` is the events still to come.
pub fn feedback(
    now: &Moment,
    mut ahead: impl Iterator<Item = Event>,
    guess: Option<Square>,
) -> Feedback {
    let mut steps = 0;
    let is_move = |event: &Event| !matches!(event, Event::Reject { .. });
    let answer = ahead.by_ref().inspect(|_| steps += 1).find(is_move);
    let answer = answer.map(|event| event.oriented(now.order));
    let placed = answer.filter(|event| matches!(event, Event::Place(_))).and_then(Event::square);
    let solves = placed.is_some() && ahead.next() == Some(Event::Solution);

    // Attacks decide no move of a baseline.
    let threat = guess.filter(|_| !now.is_baseline).and_then(|square| now.threat(square));
    let attack = threat.filter(|threat| threat.by != threat.square);
    let outcome = match guess.map(|square| now.order.orient(square)) {
        _ if guess == placed => Outcome::Right,
        Some(square) if now.is_blocked(square) => Outcome::Blocked,
        _ if attack.is_some() => Outcome::Attacked,
        None => Outcome::TooSoon,
        Some(square) if Some(square.row) != now.row => Outcome::Elsewhere,
        Some(square) if now.tried.has(square.col) => Outcome::Tried,
        Some(square) if now.offered.has(square.col) => Outcome::TooFar,
        Some(_) if now.is_baseline => Outcome::Used,
        Some(_) => Outcome::Removed,
    };
    let mut threats = Vec::from_iter(attack);
    if placed.is_none() && !now.is_baseline {
        threats.extend(now.line_threats());
    }
    Feedback { outcome, answer, steps: steps + u64::from(solves), threats }
}
