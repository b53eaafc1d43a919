//! The attacks that the board draws and the narration describes.

use super::Moment;
use crate::board::{Attack, Mask, Position, Square};
use crate::search::Event;

/// A queen's attack on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub square: Square,
    pub by: Square,
    pub along: Attack,
}

impl Threat {
    pub fn new(square: Square, by: Square) -> Option<Self> {
        by.attack_on(square).map(|along| Self { square, by, along })
    }
}

/// More attack lines than this would be unreadable on the board.
const MAX_CONFLICTS: usize = 128;

/// The attacks among some queens.
pub fn conflicts(pins: &Position) -> Vec<Threat> {
    let pairs = pins.conflicts().take(MAX_CONFLICTS);
    pairs.filter_map(|(first, second)| Threat::new(second, first)).collect()
}

/// For each row, the squares that a queen attacks or stands on.
pub fn attacked(queens: &Position) -> Vec<Mask> {
    let size = queens.size();
    Mask::full(size).map(|row| Mask::attacked(size, queens.queens(), row)).collect()
}

impl Moment<'_> {
    /// The first queen that attacks `square`, in the order of a reject event's `by`. `None` for a
    /// blocked square, which is ruled out anyway.
    pub fn threat(&self, square: Square) -> Option<Threat> {
        let oriented = Some(self.order.orient(square)).filter(|&square| !self.is_blocked(square));
        let by = self.constraints.attacker(oriented?, self.path)?;
        Threat::new(square, self.order.orient(by))
    }

    /// An attack on each attacked square of the line being filled.
    pub fn line_threats(&self) -> Vec<Threat> {
        let squares = self.squares(Mask::full(self.constraints.size()));
        squares.into_iter().filter_map(|square| self.threat(square)).collect()
    }

    /// The attack on the oldest placed queen that an earlier queen attacks. It is the one at which
    /// the test of a full board stops.
    fn first_clash(&self) -> Option<Threat> {
        self.path.iter().enumerate().find_map(|(at, &queen)| {
            let by = self.constraints.attacker(queen, &self.path[..at])?;
            Threat::new(self.order.orient(queen), self.order.orient(by))
        })
    }

    /// The attacks that explain this step: on a full board that fails, the first between its
    /// queens; at any other dead end, one on each open square of the line; otherwise the one on a
    /// rejected square.
    pub fn threats(&self) -> Vec<Threat> {
        match self.event.map(|event| event.oriented(self.order)) {
            _ if self.is_dead_end() && self.row.is_none() => Vec::from_iter(self.first_clash()),
            _ if self.is_dead_end() => self.line_threats(),
            Some(Event::Reject { square, by }) => Vec::from_iter(Threat::new(square, by)),
            _ => Vec::new(),
        }
    }
}
