//! Backtracking as a recursion, with no masks and no stack of its own.

use super::{Algorithm, Event, Lines, SearchOptions, Squares};
use crate::board::Square;

pub struct Textbook {
    pub n: u8,
    /// The pins, then the placed queens, oldest first.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub options: SearchOptions,
    pub events: Vec<Event>,
    /// A large board's search is cut short after about this many events.
    pub limit: usize,
}

impl Textbook {
    /// Finds every way to finish the board, and leaves the board as it found it.
    pub fn solve(&mut self) {
        // The base case: no row is left to fill.
        let Some(squares) = self.next_squares() else {
            if !self.has_attack() {
                self.events.push(Event::Solution);
            }
            return;
        };
        // A baseline leaves every test to the base case.
        let tests_squares = !self.options.algorithm.is_baseline();
        for square in squares {
            if tests_squares && let Some(by) = self.attacker(square) {
                self.events.push(Event::Reject { square, by });
            } else if self.events.len() < self.limit {
                self.queens.push(square); // Choose,
                self.events.push(Event::Place(square));
                self.solve(); // explore,
                self.queens.pop(); // and undo.
                self.events.push(Event::Backtrack(square));
            }
        }
    }

    fn squares(&self, row: u8) -> Vec<Square> {
        let all = (0..self.n).map(|col| Square::new(row, col));
        all.filter(|square| !self.blocked.contains(square)).collect()
    }

    fn attacker(&self, square: Square) -> Option<Square> {
        self.queens.iter().copied().find(|queen| {
            let down = queen.row.abs_diff(square.row);
            let across = queen.col.abs_diff(square.col);
            down == 0 || across == 0 || down == across
        })
    }

    /// A queen's first attacker is itself, unless an earlier queen attacks it.
    fn has_attack(&self) -> bool {
        self.queens.iter().any(|&queen| self.attacker(queen) != Some(queen))
    }

    /// The squares to try next.
    fn next_squares(&self) -> Option<Vec<Square>> {
        let open = (0..self.n).filter(|&row| self.queens.iter().all(|queen| queen.row != row));
        let mut rows: Vec<_> = open.map(|row| self.squares(row)).collect();
        if self.options.algorithm == Algorithm::Permutations {
            let is_unused = |square: &Square| self.queens.iter().all(|it| it.col != square.col);
            rows.iter_mut().for_each(|row| row.retain(is_unused));
        }
        if !self.options.algorithm.looks_ahead() {
            return rows.into_iter().next();
        }
        rows.iter_mut().for_each(|row| row.retain(|&square| self.attacker(square).is_none()));
        while self.options.propagates() && remove_inconsistent(&mut rows) {}
        // A row with nothing left ends the branch, so looking for one first is what prunes.
        let mut squares = match self.options.lines {
            Lines::InOrder => rows.iter().min_by_key(|row| !row.is_empty())?.clone(),
            Lines::FewestOptions => rows.iter().min_by_key(|row| row.len())?.clone(),
        };
        if self.options.squares == Squares::LeastConstraining {
            squares.sort_by_key(|square| {
                rows.iter()
                    .flatten()
                    .filter(|&&other| other.row != square.row && square.attacks(other))
                    .count()
            });
        }
        Some(squares)
    }
}

/// Removes each square that attacks all that is left in another row. Returns whether any did.
fn remove_inconsistent(rows: &mut [Vec<Square>]) -> bool {
    let before = rows.to_vec();
    for row in rows.iter_mut() {
        let empties = |square: Square, other: &[Square]| {
            other.iter().all(|it| it.row != square.row && it.attacks(square))
        };
        row.retain(|&square| !before.iter().any(|other| empties(square, other)));
    }
    rows != before
}
