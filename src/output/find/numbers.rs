//! Boards that are spelled in numbers: n of them in a list, or n pairs.

use super::{Form, Found, Line, SMALLEST, Sizes};
use crate::output::is_solution;
use std::collections::BTreeSet;
use std::ops::Range;

/// Stands for a number that can be no row or column.
const FAR: i64 = 1000;

/// A whole number, and all that comes between it and the number before.
struct Number {
    value: i64,
    digits: String,
    line: usize,
    before: String,
    /// Whether it is inside brackets, where a list may go on in the next line.
    nested: bool,
    /// Whether its line has nothing else.
    alone: bool,
}

/// A board's rows and columns as they are written, from 0 or from 1.
struct Spelled {
    queens: Vec<(i64, i64)>,
    lines: (usize, usize),
}

type Side = fn(&(i64, i64)) -> i64;

pub fn find(lines: &[Line], sizes: &Sizes, hint: Option<usize>, taken: &[bool]) -> Vec<Found> {
    let numbers = scan(lines, taken);
    let mut used = vec![false; numbers.len()];
    let mut found = unbracketed_pairs(&numbers, sizes, hint, &mut used);
    found.extend(lists(&numbers, sizes, hint, &mut used));
    for (period, fields) in [(2, [0, 1]), (3, [1, 2]), (3, [0, 1])] {
        found.extend(tuples(&numbers, period, fields, sizes, &mut used));
    }
    let free = lines.iter().enumerate().filter(|(at, _)| !taken[*at]);
    found.extend(free.flat_map(|(at, line)| chess(&line.text, at, sizes)));
    found
}

fn scan(lines: &[Line], taken: &[bool]) -> Vec<Number> {
    let (mut numbers, mut before, mut depth) = (Vec::new(), String::new(), 0_usize);
    for (line, Line { text, .. }) in lines.iter().enumerate() {
        // A drawing comes between the numbers around it like any word.
        let mut rest = if taken[line] { "x" } else { text.trim() };
        while let Some(c) = rest.chars().next() {
            let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &rest[..rest.len() - after.len()];
            if digits.is_empty() {
                depth = (depth + usize::from("[({".contains(c)))
                    .saturating_sub("])}".contains(c).into());
                if !c.is_whitespace() || !before.ends_with([' ', '\n']) {
                    before.push(if c.is_whitespace() { ' ' } else { c });
                }
                rest = &rest[c.len_utf8()..];
                continue;
            }
            let (is_whole, after) = decimals(after);
            let is_negative = before.len() > 1 && before.ends_with('-') && digits == "1";
            if is_negative {
                before.pop();
            }
            numbers.push(Number {
                value: if is_negative {
                    -1
                } else {
                    digits.parse().ok().filter(|&it| is_whole && it < FAR).unwrap_or(FAR)
                },
                digits: digits.into(),
                line,
                before: std::mem::take(&mut before),
                nested: depth > 0,
                alone: digits.len() == text.trim().len(),
            });
            rest = after;
        }
        before.push('\n');
    }
    numbers
}

/// Passes over a number's decimals and exponent, and tells whether they leave it as it is.
fn decimals(text: &str) -> (bool, &str) {
    let (mut is_whole, mut rest) = (true, text);
    for mark in [".", "e+", "e-", "E+", "E-"] {
        let Some(digits) = rest.strip_prefix(mark) else { continue };
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        if after.len() < digits.len() {
            (is_whole, rest) = (is_whole && digits.trim_start_matches('0') == after, after);
        }
    }
    (is_whole, rest)
}

/// Whether `next` goes on with the list that `last` is in.
fn continues(last: &Number, next: &Number) -> bool {
    let joint = next.before.trim_matches([' ', '\n', '"']).trim_matches([' ', '"']);
    match next.before.matches('\n').count() {
        0 => ["", ",", ";", "|", "-", "->", ".", ".,"].contains(&joint),
        1 => next.nested && joint == "," || last.alone && next.alone,
        _ => false,
    }
}

/// The runs of numbers that may be lists, as ranges. A list with one number on each line may have
/// its first on the line of its label, as in `Answer: 2`.
fn runs(numbers: &[Number]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for run in numbers.chunk_by(continues) {
        let start = runs.last().map_or(0, |last| last.end);
        let end = start + run.len();
        let follows_label = run[0].alone
            && run[0].before == "\n"
            && runs.last().is_some_and(|last| last.len() == 1);
        if follows_label && !is_solution_list(run) && is_solution_list(&numbers[start - 1..end]) {
            runs.pop();
            runs.push(start - 1..end);
        } else {
            runs.push(start..end);
        }
    }
    runs
}

fn is_solution_list(run: &[Number]) -> bool {
    let queens: Vec<_> = (0..).zip(run.iter().map(|number| number.value)).collect();
    run.len() >= SMALLEST && solution(&queens, (0, 0)).is_some()
}

/// These pairs as a board, if they are a solution. Each of the two numbers may count from 0 or 1.
fn solution(pairs: &[(i64, i64)], lines: (usize, usize)) -> Option<Found> {
    let first_row = pairs.iter().map(|pair| pair.0).min().filter(|&row| row <= 1)?;
    let first_col = pairs.iter().map(|pair| pair.1).min().filter(|&col| col <= 1)?;
    let queens: Vec<_> =
        pairs.iter().map(|(row, col)| (row - first_row, col - first_col)).collect();
    Found::new(pairs.len(), &queens, lines, Form::Pairs).filter(|it| is_solution(&it.position))
}

/// Pairs with nothing around them, as in `0-1, 1-3, 2-0, 3-2`. They look like a list of twice the
/// length, so they are taken as pairs only where that makes them a solution.
fn unbracketed_pairs(
    numbers: &[Number],
    sizes: &Sizes,
    hint: Option<usize>,
    used: &mut [bool],
) -> Vec<Found> {
    let mut found = Vec::new();
    for range in runs(numbers) {
        let run = &numbers[range.clone()];
        let n = run.len() / 2;
        let is_wanted = n >= SMALLEST && sizes.contains(&n) && hint != Some(run.len());
        if !run.len().is_multiple_of(2) || !is_wanted {
            continue;
        }
        let pairs: Vec<_> = run.chunks(2).map(|pair| (pair[0].value, pair[1].value)).collect();
        if let Some(board) = solution(&pairs, (run[0].line, run[run.len() - 1].line)) {
            found.push(board);
            used[range].fill(true);
        }
    }
    found
}

fn lists(numbers: &[Number], sizes: &Sizes, hint: Option<usize>, used: &mut [bool]) -> Vec<Found> {
    let mut spelled = Vec::new();
    for range in runs(numbers) {
        if used[range.start] {
            continue;
        }
        let run = &numbers[range.clone()];
        let values: Vec<_> = run.iter().map(|number| number.value).collect();
        let before = spelled.len();
        let mut add = |values: &[i64]| {
            let n = values.len() as i64;
            let fits = |base| values.iter().all(|it| (base - 1..n + base).contains(it));
            if sizes.contains(&values.len()) && (fits(0) || fits(1)) {
                let queens = (0..).zip(values.iter().copied()).collect();
                spelled.push(Spelled { queens, lines: (run[0].line, run[run.len() - 1].line) });
            }
        };
        match hint {
            // An array that is used from 1 has a spare first entry, and a list may have its number.
            Some(n) if values.len() == n + 1 && is_permutation(&values[1..]) => add(&values[1..]),
            Some(n)
                if values.len() > n
                    && values.chunks(n).all(|it| it.len() == n && is_permutation(it)) =>
            {
                values.chunks(n).for_each(&mut add);
            }
            _ => add(&values),
        }
        for number in run.iter().filter(|it| it.alone || it.digits.len() > 5 || it.nested) {
            let digits: Vec<_> = number.digits.bytes().map(|it| i64::from(it - b'0')).collect();
            if digits.len() > 3 && is_permutation(&digits) {
                add(&digits);
            }
        }
        used[range].fill(spelled.len() > before);
    }

    // One list may not show where counting starts, but its fellows do.
    let top = |list: &Spelled| list.queens.iter().any(|it| it.1 == list.queens.len() as i64);
    let zero = |list: &Spelled| list.queens.iter().any(|it| it.1 == 0);
    let from_one =
        spelled.iter().filter(|it| top(it)).count() > spelled.iter().filter(|it| zero(it)).count();
    let board = |list: &Spelled| {
        let base = i64::from(top(list) || from_one && !zero(list));
        let queens = list.queens.iter().map(|&(row, col)| (row, col - base));
        let queens: Vec<_> = queens.filter(|queen| queen.1 >= 0).collect();
        Found::new(list.queens.len(), &queens, list.lines, Form::List)
    };
    spelled.iter().filter_map(board).collect()
}

fn is_permutation(values: &[i64]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    (0..2).contains(&sorted[0]) && sorted.windows(2).all(|it| it[1] == it[0] + 1)
}

/// Runs of numbers with the same text between them over and over, `period` numbers for each
/// queen. `fields` are the two that may be her row and column.
fn tuples(
    numbers: &[Number],
    period: usize,
    fields: [usize; 2],
    sizes: &Sizes,
    used: &mut [bool],
) -> Vec<Found> {
    let joint = |at: usize| numbers[at].before.replace('\n', " ");
    let same = |a: usize, b: usize| joint(a).split_whitespace().eq(joint(b).split_whitespace());
    let (mut found, mut start) = (Vec::new(), 0);
    while start + 2 * period <= numbers.len() {
        let mut end = start + period;
        let repeats = |at: usize| at == start + period || same(at, at - period);
        while end + period <= numbers.len() && !used[end] && (end..end + period).all(repeats) {
            end += period;
        }
        let is_tuple = !used[start] && numbers[start + 1].before != numbers[start + period].before;
        let run = &numbers[start..end];
        let boards = is_tuple.then(|| boards_of(run, period, fields, sizes)).flatten();
        if let Some(boards) = boards {
            found.extend(boards);
            used[start..end].fill(true);
            start = end;
        } else {
            // A run that is one number out of step is as long, so try that before moving on.
            let is_long = end - start > period * (sizes.end() + 1);
            start = if is_long { end - period } else { start + 1 };
        }
    }
    found
}

/// A run of pairs as whole boards, in each of which one of the two numbers names every line.
fn boards_of(
    run: &[Number],
    period: usize,
    [a, b]: [usize; 2],
    sizes: &Sizes,
) -> Option<Vec<Found>> {
    let second = run[b].before.to_lowercase();
    let mut words = second.split(|c: char| !c.is_alphabetic());
    let is_swapped = words.any(|word| ["row", "r", "y", "rank"].contains(&word));
    let pair = |it: &[Number]| {
        if is_swapped { (it[b].value, it[a].value) } else { (it[a].value, it[b].value) }
    };
    let pairs: Vec<_> = run.chunks(period).map(pair).collect();
    let sides: [Side; 2] = [|it| it.0, |it| it.1];
    sides.into_iter().enumerate().find_map(|(which, side)| {
        let (lines, others) = (pairs.iter().map(side), pairs.iter().map(sides[1 - which]));
        let base = lines.clone().min()?;
        let n = usize::try_from(lines.max()? - base + 1).ok().filter(|n| sizes.contains(n))?;
        // `Queen 1: column 0` counts each from its own start.
        let other = if others.clone().any(|it| it == 0) && others.clone().all(|it| it < n as i64) {
            0
        } else {
            base
        };
        let shift = if which == 0 { (base, other) } else { (other, base) };
        let board = |(pairs, run): (&[(i64, i64)], &[Number])| {
            let column = |side: Side| pairs.iter().map(side).collect::<Vec<_>>();
            let is_whole = pairs.len() == n && is_permutation(&column(side));
            // A log of tries sweeps along one line, and a queen's number follows her row.
            let spread = column(sides[1 - which]).into_iter().collect::<BTreeSet<_>>().len();
            let is_echo = period > 2 && pairs.iter().all(|it| it.0 == it.1);
            let is_list = run[0].line == run[run.len() - 1].line && run[0].nested;
            let is_sure = !is_echo && (spread == n || other == base && (spread > 2 || is_list));
            let queens: Vec<_> = pairs.iter().map(|it| (it.0 - shift.0, it.1 - shift.1)).collect();
            let lines = (run[0].line, run[run.len() - 1].line);
            Found::new(n, &queens, lines, Form::Pairs).filter(|_| is_whole && is_sure)
        };
        pairs.chunks(n).zip(run.chunks(n * period)).map(board).collect()
    })
}

/// n chess squares in a line, on n files or n ranks.
fn chess(text: &str, line: usize, sizes: &Sizes) -> Option<Found> {
    let square = |word: &str| {
        let word = if word.len() > 2 { word.strip_prefix('Q').unwrap_or(word) } else { word };
        let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some((word[1..].parse::<u8>().ok()?.into(), i64::from(file - b'a')))
    };
    let squares: Vec<(i64, i64)> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(square).collect();
    let n = Some(squares.len()).filter(|n| sizes.contains(n))?;
    let queens: Vec<_> = squares.iter().map(|&(rank, file)| (n as i64 - rank, file)).collect();
    let (rows, cols): (Vec<_>, Vec<_>) = queens.iter().copied().unzip();
    Found::new(n, &queens, (line, line), Form::Pairs)
        .filter(|_| is_permutation(&rows) || is_permutation(&cols))
}
