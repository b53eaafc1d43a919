//! What the page's Play view needs beyond the element's puzzle.

mod challenge;
mod next_seed;
#[cfg(test)]
mod tests;

pub use challenge::{Grade, challenge};
pub use next_seed::next_challenge_seed;

use crate::board::{Position, canonical, is_solution};

/// A name that two solutions share exactly when one is a rotation or reflection of the other.
/// None if these queens are no solution.
pub fn family(board: &Position) -> Option<Vec<u8>> {
    let n = usize::from(board.size().get());
    is_solution(board).then(|| canonical(board.size(), board.queens())[..n].to_vec())
}
