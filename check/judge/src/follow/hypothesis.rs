//! Chooses the reading under which siblings differ and most placements are safe.

use super::Hints;
use super::calls::Calls;
use super::names;
use super::reading::{Reading, Way};
use std::collections::BTreeSet;

/// Readings are compared on this many calls.
const SAMPLE: usize = 500;

#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub column: Reading<'a>,
    /// Without one, a call's depth is its row.
    pub row: Option<Reading<'a>>,
    /// Whether no attacked queen was built on.
    pub flawless: bool,
    pub score: f64,
}

fn attack([r, c]: [i64; 2], [row, col]: [i64; 2]) -> bool {
    r == row || c == col || r.abs_diff(row) == c.abs_diff(col)
}

/// The board's size for the search under `root`, whose columns go up to `highest`.
pub fn size(calls: &Calls, root: usize, hints: &Hints, columns: &[i64]) -> Option<i64> {
    let call = calls.call(root);
    let child = calls.under(root).next().unwrap_or(root);
    let steady =
        || call.values(call.start).filter(|(name, value)| calls.own(child, name) == Some(value));
    let (lowest, highest) =
        (columns.iter().min().unwrap_or(&0), *columns.iter().max().unwrap_or(&0));
    let deepest = calls.under(root).map(|it| calls.branches[it].depth as i64).max().unwrap_or(0);
    let least = if hints.is_whole { deepest } else { 0 };
    let named = steady()
        .filter(|it| names::is_size(it.0))
        .filter_map(|it| Some((!call.takes(it.0), it.1.int()?)));
    // Columns that go far past the program's own size are no columns.
    if named.clone().map(|it| it.1).max().is_some_and(|n| n > 3 && highest > n) {
        return None;
    }
    let named = named.filter(|it| it.1 >= highest.max(1)).min().map(|it| it.1);

    let of_callers = || {
        let mut values = calls.callers(root).flat_map(|caller| caller.values(call.start));
        values
            .find_map(|(name, value)| value.int().filter(|&n| names::is_size(name) && n > highest))
    };

    let needed = least.max(highest + i64::from(*lowest == 0));
    let lengths = call.values(call.start).map(|it| it.1.items().len() as i64);
    let mentioned = steady().filter_map(|it| it.1.int()).chain(hints.numbers.iter().copied());
    let is_near = |it: &i64| {
        *it >= needed.max(4) && (*it <= needed + 1 || !hints.is_whole || deepest < needed)
    };
    let guess = mentioned.filter(is_near).min().or(lengths.filter(is_near).min());
    let n = named.or(hints.size).or_else(of_callers).or(guess).unwrap_or(needed);
    // One too many is a step that is worth naming. More is a wrong reading.
    ((1..=32).contains(&n) && highest <= n && least <= n + 1).then_some(n)
}

/// The readings of one tree that could be right, the best first.
pub fn choices<'a>(calls: &Calls<'a>, hints: &Hints) -> Vec<Choice<'a>> {
    let inner = (0..calls.branches.len()).filter(|&it| calls.branches[it].depth > 0);
    // An endless recursion soon stops making sense.
    let is_sane = |it: &usize| hints.is_whole || calls.branches[*it].depth < 9;
    let sample: Vec<_> = inner.take(SAMPLE).take_while(is_sane).collect();
    let Some(&first) = sample.first() else { return Vec::new() };
    let numbers = |reading: Reading<'a>| {
        Some((reading, sample.iter().map(|&it| reading.of(calls, it)).collect::<Option<Vec<_>>>()?))
    };
    let readings: Vec<_> = Reading::all(calls, first).into_iter().filter_map(numbers).collect();
    let depths: Vec<_> = sample.iter().map(|&it| calls.branches[it].depth as i64).collect();

    let judged = |(column, columns): &(Reading<'a>, Vec<i64>), row, rows: &[i64]| {
        let (safety, flawless) = safety(calls, hints, &sample, rows, columns)?;
        let is_named = names::is_column(column.variable) || names::is_row(column.variable);
        let plain = 0.1 * f64::from(column.is_loop(calls, first)) + 0.01 * f64::from(is_named);
        let plain = plain - 0.15 * f64::from(calls.function.starts_with(['<', '(']));
        let reach = 0.1 * *depths.iter().max().unwrap_or(&0).min(&4) as f64;
        Some(Choice {
            column: *column,
            row,
            flawless,
            score: f64::from(flawless) + safety + plain + reach,
        })
    };
    let mut all: Vec<_> = readings.iter().filter_map(|it| judged(it, None, &depths)).collect();
    if !all.iter().any(|choice| choice.flawless) {
        // The rows may be filled in another order. Only a flawless search shows that.
        let is_plain = |it: &&(Reading, _)| matches!(it.0.way, Way::Number | Way::Cell(0));
        for (row, rows) in readings.iter().filter(is_plain) {
            let pairs = readings.iter().filter_map(|it| judged(it, Some(*row), rows));
            let bonus = 0.02 * f64::from(names::is_row(row.variable));
            let pairs = pairs.map(|it| Choice { score: it.score + bonus, ..it });
            all.extend(pairs.filter(|it| it.flawless && depths.iter().any(|&depth| depth > 3)));
        }
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    all
}

/// The share of pairs of queens that don't attack, and whether all are but for tries that went
/// no further. `None` if these squares can't be those of a search.
fn safety(
    calls: &Calls,
    hints: &Hints,
    sample: &[usize],
    rows: &[i64],
    columns: &[i64],
) -> Option<(f64, bool)> {
    let square =
        |branch: usize| sample.binary_search(&branch).ok().map(|at| [rows[at], columns[at]]);
    let parent = |branch: usize| calls.branches[branch].parent;
    let distinct: BTreeSet<_> = sample.iter().map(|&it| (parent(it), square(it))).collect();
    if hints.is_whole && distinct.len() * 10 < sample.len() * 9 {
        return None;
    }
    let mut start = 0;
    for search in sample.chunk_by(|a, b| calls.branches[*a].root == calls.branches[*b].root) {
        let within = start..start + search.len();
        let n = size(calls, calls.branches[search[0]].root, hints, &columns[within.clone()])?;
        rows[within].iter().all(|&row| row <= n + 1 || !hints.is_whole).then_some(())?;
        start += search.len();
    }

    let parents: BTreeSet<_> = sample.iter().filter_map(|&it| parent(it)).collect();
    let (mut pairs, mut attacks, mut built_on) = ([0_u32; 2], [0_u32; 2], false);
    for &branch in sample {
        let is_parent = parents.contains(&branch);
        for other in calls.ancestors(branch).filter_map(square) {
            let is_attack = attack(square(branch)?, other);
            pairs[usize::from(is_parent)] += 1;
            attacks[usize::from(is_parent)] += u32::from(is_attack);
            built_on |= is_attack && is_parent;
        }
    }
    let flawless = !built_on && (pairs[1] > 0 || attacks[0] == 0);
    let safe_share =
        1.0 - f64::from(attacks[0] + attacks[1]) / f64::from((pairs[0] + pairs[1]).max(1));
    Some((safe_share, flawless))
}

/// Where a loop outside the recursion places the first queen: her column for each root.
pub fn first_queens(
    calls: &Calls,
    roots: &[usize],
    choice: &Choice,
    base: i64,
    n: i64,
) -> Option<Vec<i64>> {
    let rate = |reading: Reading| {
        let columns = roots
            .iter()
            .map(|&it| reading.of(calls, it).filter(|col| (base..n + base).contains(col)));
        let columns = columns.collect::<Option<Vec<_>>>()?;
        let (mut pairs, mut attacks) = (0_u32, 0_u32);
        for (&root, &first) in roots.iter().zip(&columns) {
            let is_built_on = |it: &usize| {
                calls.branches.get(it + 1).is_some_and(|next| next.parent == Some(*it))
            };
            for branch in calls.under(root).take(SAMPLE).filter(is_built_on) {
                let square =
                    [calls.branches[branch].depth as i64, choice.column.of(calls, branch)?];
                (pairs, attacks) = (pairs + 1, attacks + u32::from(attack([0, first], square)));
            }
        }
        let distinct = columns.iter().collect::<BTreeSet<_>>().len();
        let is_sure = if distinct > 1 { attacks * 3 <= pairs } else { attacks == 0 && pairs > 1 };
        is_sure.then_some(((attacks, usize::MAX - distinct), columns))
    };
    Reading::all(calls, roots[0]).into_iter().filter_map(rate).min_by_key(|it| it.0).map(|it| it.1)
}
