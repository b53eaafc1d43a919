//! The column of each row.

use super::pairs;
use crate::board::{Position, Size};

/// `origin` is the number of the first column. An entry below it is a row with no queen.
/// The error is the index of the first entry that is off the board.
pub fn read(size: Size, columns: &[i64], origin: i64) -> Result<Position, usize> {
    let entries = (0..).zip(columns.iter().copied());
    let queens: Vec<_> = entries.filter(|&(_, col)| col >= origin).collect();
    pairs::read(size, &queens, (0, origin)).map_err(|index| queens[index].0 as usize)
}

/// Whether the values are each number from 0 or from 1, once.
pub fn is_permutation(values: &[i64]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    matches!(sorted.first(), Some(0 | 1)) && sorted.windows(2).all(|two| two[1] == two[0] + 1)
}

/// The entries of a permutation that is written with no separators, such as `2413`.
pub fn unpack_digits(word: &str) -> Option<Vec<i64>> {
    let digits = word.chars().map(|c| c.to_digit(10).map(i64::from));
    digits.collect::<Option<Vec<_>>>().filter(|digits| is_permutation(digits))
}
