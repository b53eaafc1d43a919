//! Plain backtracking keeps nothing but the queens, and asks each of them in turn.

use super::Test;
use crate::board::Square;

/// One check for each queen, up to the first that attacks `square`.
pub fn with_each_queen(square: Square, queens: &[Square]) -> Test {
    match queens.iter().position(|queen| queen.attacks(square)) {
        Some(attacker) => Test { safe: false, checks: attacker as u8 + 1 },
        None => Test { safe: true, checks: queens.len() as u8 },
    }
}
