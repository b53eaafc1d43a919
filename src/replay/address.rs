use crate::board::Size;
use crate::search::Stepper;

/// Where in the tree a search stands. Addresses sort in the order they are visited.
///
/// It holds `2 × candidate + 1` for each placed queen, then `2 × cursor`, where the cursor is the
/// next candidate of the current row. For most algorithms a candidate's number is its column. So
/// the subtree of candidate 3 (7, …) sorts after cursor 3 (6) and before cursor 4 (8).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address([u8; Size::MAX as usize + 1]);

impl Address {
    fn new(path: &[u8], cursor: u8) -> Self {
        let mut digits = [0; Size::MAX as usize + 1];
        for (digit, candidate) in digits.iter_mut().zip(path) {
            *digit = 2 * candidate + 1;
        }
        digits[path.len()] = 2 * cursor;
        Self(digits)
    }

    pub fn of(stepper: &Stepper) -> Self {
        Self::new(&stepper.path_candidates(), stepper.cursor())
    }

    /// The step that places the last queen of a `path` of candidate numbers.
    pub fn entering(path: &[u8]) -> Self {
        Self::new(path, 0)
    }

    /// The step that lifts the last queen of `path`; for an empty path, the end.
    pub fn leaving(path: &[u8]) -> Self {
        match path.split_last() {
            Some((last, rest)) => Self::new(rest, last + 1),
            // This cursor is past every candidate, so the address sorts after every step.
            None => Self::new(&[], Size::MAX + 1),
        }
    }

    /// The placed queens' candidate numbers, oldest first.
    pub fn candidates(&self) -> impl Iterator<Item = u8> + '_ {
        self.0.iter().take_while(|digit| *digit % 2 == 1).map(|digit| digit / 2)
    }

    /// The next candidate of the current row.
    pub fn cursor(&self) -> u8 {
        self.0[self.candidates().count()] / 2
    }

    /// How many queens, from the oldest on, the two addresses have in common.
    pub fn shared_depth(&self, other: &Self) -> usize {
        self.candidates().zip(other.candidates()).take_while(|(a, b)| a == b).count()
    }
}
