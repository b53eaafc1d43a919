//! How to run a program at another size when its size is hard-coded.

use crate::follow::names;
use crate::protocol::Survey;
use std::collections::BTreeSet;

/// A number in the source that can be replaced.
#[derive(Clone, Copy)]
pub struct Written {
    pub value: u8,
    /// Whether it occurs only once, so that replacing it can change nothing but the size.
    pub is_sure: bool,
}

fn only_size(numbers: impl Iterator<Item = i64>) -> Option<i64> {
    let sizes: BTreeSet<_> = numbers.filter(|number| (4..=32).contains(number)).collect();
    sizes.first().copied().filter(|_| sizes.len() == 1)
}

/// The one number that is assigned to a name such as `N`.
pub fn named(survey: &Survey) -> Option<i64> {
    only_size(
        survey.constants.iter().filter(|(name, _)| names::is_size(name)).map(|&(_, value)| value),
    )
}

/// The size as it is written, unless another number or a list depends on it. `n` is the size that
/// the program was seen to have.
pub fn written(survey: &Survey, n: Option<u8>) -> Option<Written> {
    let value = n.map(i64::from).or_else(|| only_size(survey.numbers.iter().copied()))?;
    let derived = [
        value - 1,
        value + 1,
        2 * value - 2,
        2 * value - 1,
        2 * value,
        2 * value + 1,
        value * value,
        (1 << value) - 1,
    ];
    let is_tied = survey.numbers.iter().any(|it| *it > 2 && derived.contains(it))
        || survey.lengths.contains(&value);
    let places = survey.numbers.iter().filter(|&&number| number == value).count();
    let can_replace = !is_tied && (places == 1 && value > 1 || places > 1 && value > 3);
    can_replace.then_some(Written { value: value as u8, is_sure: places == 1 })
}
