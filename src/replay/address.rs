use crate::board::{Size, Square};
use crate::search::Stepper;

/// Where in the tree a search stands. Addresses sort in the order they are visited.
///
/// It holds `2 × column + 1` for each placed queen, then `2 × cursor`, where the
/// cursor is the first column that the current row hasn't tried. So the subtree of
/// column 3 (7, …) comes after cursor 3 (6) and before cursor 4 (8).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address([u8; Size::MAX as usize + 1]);

impl Address {
    fn new(path: &[Square], cursor: u8) -> Self {
        let mut digits = [0; Size::MAX as usize + 1];
        for (digit, queen) in digits.iter_mut().zip(path) {
            *digit = 2 * queen.col + 1;
        }
        digits[path.len()] = 2 * cursor;
        Self(digits)
    }

    pub fn of(stepper: &Stepper) -> Self {
        Self::new(stepper.path(), stepper.cursor())
    }

    /// The step that places the last queen of `path`.
    pub fn entering(path: &[Square]) -> Self {
        Self::new(path, 0)
    }

    /// The step that lifts the last queen of `path`; for an empty path, the end.
    pub fn leaving(path: &[Square]) -> Self {
        match path.split_last() {
            Some((last, rest)) => Self::new(rest, last.col + 1),
            None => Self::new(&[], Size::MAX + 1),
        }
    }

    /// The placed queens' columns, oldest first.
    pub fn columns(&self) -> impl Iterator<Item = u8> + '_ {
        self.0.iter().take_while(|digit| *digit % 2 == 1).map(|digit| digit / 2)
    }

    pub fn cursor(&self) -> u8 {
        self.0[self.columns().count()] / 2
    }

    /// How many queens, from the oldest on, the two addresses have in common.
    pub fn shared_depth(&self, other: &Self) -> usize {
        self.columns().zip(other.columns()).take_while(|(a, b)| a == b).count()
    }
}
