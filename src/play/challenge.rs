//! Boards with exactly one solution, from a seed.
//!
//! Links store a grade and a seed, so what they lead to must never change. Another way to make
//! challenges needs another version in those links.

use crate::board::{Constraints, Order, Position, Size, Square};
use crate::random::Random;
use std::ops::RangeInclusive;

const MAX_PINS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn size(self) -> Size {
        Size::new(7 + self as u32).expect("7 to 9 are sizes")
    }

    /// The [`wrong_turns`] that its boards have.
    pub(super) fn wrong_turn_range(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 0..=0,
            Self::Medium => 4..=12,
            Self::Hard => 25..=80,
        }
    }
}

/// A board with pins, blocked squares or both, which leave exactly one solution.
pub fn challenge(grade: Grade, seed: u64) -> Position {
    generator(grade)(seed)
}

/// A function from a seed to its challenge. The empty board is solved once, for all its calls.
pub(super) fn generator(grade: Grade) -> impl Fn(u64) -> Position {
    let empty = Position::empty(grade.size());
    let mut solutions = Vec::new();
    explore(&Constraints::new(&empty, Order::Rows), &mut Vec::new(), &mut |queens| {
        solutions.push(empty.with(queens).queens().to_vec());
    });
    move |seed| {
        (0..)
            .map(|attempt| random_board(&empty, &solutions, &mut Random::new(seed, attempt)))
            .find(|board| grade.wrong_turn_range().contains(&wrong_turns(board)))
            .expect("the attempts never end")
    }
}

/// Picks a solution, pins a few of its queens, and blocks squares until no other solution is left.
fn random_board(empty: &Position, solutions: &[Vec<Square>], random: &mut Random) -> Position {
    let answer = &solutions[random.below(solutions.len())];
    let count = random.below(MAX_PINS + 1);
    let pins: Vec<_> = (0..count).map(|_| answer[random.below(answer.len())]).collect();
    let is_other_solution =
        |other: &&Vec<Square>| *other != answer && pins.iter().all(|pin| other.contains(pin));
    let mut others: Vec<_> = solutions.iter().filter(is_other_solution).collect();
    let mut blocked = Vec::new();
    while let Some(other) = others.get(random.below(others.len())) {
        // Block the square that the most other solutions use, so that few squares need blocking.
        let users = |square: &&Square| others.iter().filter(|it| it.contains(square)).count();
        let own = other.iter().filter(|square| !answer.contains(square));
        let square = *own.max_by_key(users).expect("another solution differs from the answer");
        others.retain(|other| !other.contains(&square));
        blocked.push(square);
    }
    empty.with(&pins).with_blocked(blocked).expect("the answer's squares stay open")
}

/// A board's difficulty: how many queens a careful player would place and take back, to find its
/// solution and rule out any other.
pub(super) fn wrong_turns(board: &Position) -> usize {
    let constraints = Constraints::new(board, Order::Rows);
    explore(&constraints, &mut Vec::new(), &mut |_| {}) - usize::from(constraints.open_rows().len())
}

/// Searches as that player does, always in the row or column with the fewest safe squares.
/// Returns the number of placements.
fn explore(
    constraints: &Constraints,
    placed: &mut Vec<Square>,
    solved: &mut dyn FnMut(&[Square]),
) -> usize {
    let rows = constraints.open_rows() - placed.iter().map(|queen| queen.row).collect();
    let cols = constraints.open_cols() - placed.iter().map(|queen| queen.col).collect();
    let safe: Vec<_> = rows
        .flat_map(|row| constraints.safe(row, placed).map(move |col| Square::new(row, col)))
        .collect();
    let line = |holds: &dyn Fn(&Square) -> bool| -> Vec<_> {
        safe.iter().copied().filter(holds).collect()
    };
    let rows = rows.map(|row| line(&|square| square.row == row));
    let cols = cols.map(|col| line(&|square| square.col == col));
    let Some(tightest) = rows.chain(cols).min_by_key(Vec::len) else {
        solved(placed);
        return 0;
    };
    let mut placements = 0;
    for square in tightest {
        placed.push(square);
        placements += 1 + explore(constraints, placed, solved);
        placed.pop();
    }
    placements
}
