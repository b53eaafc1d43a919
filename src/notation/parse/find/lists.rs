//! Finds boards in runs of numbers that have only separators between them.

use super::numbers::{Number, span};
use super::{Form, FoundBoard, SMALLEST_GUESSED, Sizes};
use crate::board::{Position, is_solution};
use crate::notation::parse::read::list::{self, is_permutation, unpack_digits};
use crate::notation::parse::read::pairs::{self, Pair};
use crate::notation::parse::read::size_of;
use std::ops::Range;

/// Sets `used` for the numbers that belong to a board.
pub fn find(numbers: &[Number], sizes: Sizes, used: &mut [bool]) -> Vec<FoundBoard> {
    let mut found = Vec::new();
    let mut lists = Vec::new();
    for range in list_ranges(numbers) {
        let run = &numbers[range.clone()];
        if let Some(position) = bare_pairs(run, sizes) {
            found.push(FoundBoard { position, lines: span(run), form: Form::Pairs });
            used[range].fill(true);
            continue;
        }
        for columns in candidates(run, sizes) {
            if let Some(size) = sizes.get(columns.len()).filter(|_| is_in_range(&columns)) {
                lists.push((size, columns, span(run)));
                used[range.clone()].fill(true);
            }
        }
    }

    // A list with neither 0 nor n doesn't show whether it counts from 0 or 1, so it follows the
    // other lists. If they don't tell either, it counts from 0, as most programs do.
    let has_n = |columns: &[i64]| columns.contains(&(columns.len() as i64));
    let from_one = lists.iter().filter(|(_, columns, _)| has_n(columns)).count();
    let from_zero = lists.iter().filter(|(_, columns, _)| columns.contains(&0)).count();
    for (size, columns, lines) in lists {
        let counts_from_one = has_n(&columns) || from_one > from_zero && !columns.contains(&0);
        if let Ok(position) = list::read(size, &columns, counts_from_one.into()) {
            found.push(FoundBoard { position, lines, form: Form::List });
        }
    }
    found
}

/// Cuts the numbers into runs that may be lists. A list with one number on each line may have
/// its first on the line of its label, as in `Answer: 2`.
fn list_ranges(numbers: &[Number]) -> Vec<Range<usize>> {
    let is_solution_list = |run: &[Number]| {
        let pairs: Vec<_> = (0..).zip(run.iter().map(|number| number.value)).collect();
        as_solution(&pairs).is_some()
    };
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for run in numbers.chunk_by(continues) {
        let mut start = ranges.last().map_or(0, |last| last.end);
        let end = start + run.len();
        let follows_label = run[0].is_alone
            && run[0].before == "\n"
            && ranges.last().is_some_and(|last| last.len() == 1);
        if follows_label && !is_solution_list(run) && is_solution_list(&numbers[start - 1..end]) {
            ranges.pop();
            start -= 1;
        }
        ranges.push(start..end);
    }
    ranges
}

/// Whether `next` goes on with the list that `last` is in.
fn continues(last: &Number, next: &Number) -> bool {
    let separator = next.before.trim_matches([' ', '\n', '"']);
    match next.before.matches('\n').count() {
        0 => ["", ",", ";", "|", "-", "->", ".", ".,"].contains(&separator),
        1 => next.is_nested && separator == "," || last.is_alone && next.is_alone,
        _ => false,
    }
}

/// The lists that a run may hold.
fn candidates(run: &[Number], sizes: Sizes) -> Vec<Vec<i64>> {
    let values: Vec<_> = run.iter().map(|number| number.value).collect();
    let is_several = |n| values.chunks(n).all(|list| list.len() == n && is_permutation(list));
    let mut lists = match sizes.expected {
        // An array that is used from 1 has a spare first entry, and a list may be numbered.
        Some(n) if values.len() == n + 1 && is_permutation(&values[1..]) => {
            vec![values[1..].to_vec()]
        }
        Some(n) if is_several(n) => values.chunks(n).map(<[_]>::to_vec).collect(),
        _ => vec![values],
    };
    for number in run {
        // In a sentence, a short number such as 1234 is more likely a count.
        let shortest = if number.is_alone || number.is_nested { SMALLEST_GUESSED } else { 6 };
        if number.digits.len() >= shortest {
            lists.extend(unpack_digits(number.digits));
        }
    }
    lists
}

/// Whether each entry is a column or the number below the first, counted from 0 or from 1.
fn is_in_range(columns: &[i64]) -> bool {
    let n = columns.len() as i64;
    [-1..n, 0..n + 1].iter().any(|range| columns.iter().all(|col| range.contains(col)))
}

/// Pairs with nothing around them, as in `0-1, 1-3, 2-0, 3-2`. They look like a list of twice the
/// length, so they are taken as pairs only where that makes them a solution.
fn bare_pairs(run: &[Number], sizes: Sizes) -> Option<Position> {
    if !run.len().is_multiple_of(2) || sizes.expected == Some(run.len()) {
        return None;
    }
    let pairs: Vec<_> = run.chunks(2).map(|two| (two[0].value, two[1].value)).collect();
    as_solution(&pairs)
}

/// The pairs as a board, if they are a solution. Rows and columns may each count from 0 or 1.
fn as_solution(pairs: &[Pair]) -> Option<Position> {
    let size = size_of(pairs.len()).ok().filter(|_| pairs.len() >= SMALLEST_GUESSED)?;
    let first_row = pairs.iter().map(|pair| pair.0).min().filter(|&row| row <= 1)?;
    let first_col = pairs.iter().map(|pair| pair.1).min().filter(|&col| col <= 1)?;
    pairs::read(size, pairs, (first_row, first_col)).ok().filter(is_solution)
}
