//! Works out which variable holds each call's square. Every extractor is a hypothesis. The best is
//! the one under which sibling calls get different squares and most placements are safe.

use super::Hints;
use super::call_tree::CallTree;
use super::extractor::{Encoding, Extractor};
use super::names;
use std::collections::BTreeSet;

/// Hypotheses are compared on this many calls.
const SAMPLE: usize = 500;

#[derive(Clone, Copy)]
pub struct Hypothesis<'a> {
    pub column: Extractor<'a>,
    /// If this is `None`, a call's depth is its row.
    pub row: Option<Extractor<'a>>,
    /// Whether the search never went deeper from an attacked queen.
    pub is_all_safe: bool,
    pub score: f64,
}

fn attack([r, c]: [i64; 2], [row, col]: [i64; 2]) -> bool {
    r == row || c == col || r.abs_diff(row) == c.abs_diff(col)
}

/// The board's size for the search under `root`, which placed queens in these `columns`.
pub fn size(tree: &CallTree, root: usize, hints: &Hints, columns: &[i64]) -> Option<i64> {
    let call = tree.call(root);
    let child = tree.under(root).next().unwrap_or(root);
    let unchanged =
        || call.values(call.start).filter(|(name, value)| tree.own(child, name) == Some(value));
    let lowest = columns.iter().min().unwrap_or(&0);
    let highest = *columns.iter().max().unwrap_or(&0);
    let deepest = tree.under(root).map(|it| tree.branches[it].depth as i64).max().unwrap_or(0);
    let least = if hints.is_complete { deepest } else { 0 };
    // Variables with a name such as `n`. The flag sorts parameters before other variables.
    let named = unchanged()
        .filter(|(name, _)| names::is_size(name))
        .filter_map(|(name, value)| Some((!call.takes(name), value.int()?)));
    // Values above the program's own size can't be columns.
    if named.clone().map(|(_, n)| n).max().is_some_and(|n| n > 3 && highest > n) {
        return None;
    }
    let named = named.filter(|&(_, n)| n >= highest.max(1)).min().map(|(_, n)| n);

    let of_callers = || {
        let mut values = tree.callers(root).flat_map(|caller| caller.values(call.start));
        values
            .find_map(|(name, value)| value.int().filter(|&n| names::is_size(name) && n > highest))
    };

    let needed = least.max(highest + i64::from(*lowest == 0));
    let lengths = call.values(call.start).map(|(_, value)| value.items().len() as i64);
    let mentioned =
        unchanged().filter_map(|(_, value)| value.int()).chain(hints.numbers.iter().copied());
    let is_near = |it: &i64| {
        *it >= needed.max(4) && (*it <= needed + 1 || !hints.is_complete || deepest < needed)
    };
    let guess = mentioned.filter(is_near).min().or(lengths.filter(is_near).min());
    let n = named.or(hints.size).or_else(of_callers).or(guess).unwrap_or(needed);
    // Going one past the size is an off-by-one fault to report. Going further means that the
    // hypothesis is wrong.
    ((1..=32).contains(&n) && highest <= n && least <= n + 1).then_some(n)
}

/// The plausible hypotheses for one call tree, the best first.
pub fn hypotheses<'a>(tree: &CallTree<'a>, hints: &Hints) -> Vec<Hypothesis<'a>> {
    let inner = (0..tree.branches.len()).filter(|&it| tree.branches[it].depth > 0);
    // If the run didn't finish, the recursion may be endless, so use only its shallow calls.
    let is_shallow_enough = |it: &usize| hints.is_complete || tree.branches[*it].depth < 9;
    let sample: Vec<_> = inner.take(SAMPLE).take_while(is_shallow_enough).collect();
    let Some(&first) = sample.first() else { return Vec::new() };
    let numbers = |extractor: Extractor<'a>| {
        Some((
            extractor,
            sample.iter().map(|&it| extractor.of(tree, it)).collect::<Option<Vec<_>>>()?,
        ))
    };
    let extractors: Vec<_> = Extractor::all(tree, first).into_iter().filter_map(numbers).collect();
    let depths: Vec<_> = sample.iter().map(|&it| tree.branches[it].depth as i64).collect();

    let scored = |(column, columns): &(Extractor<'a>, Vec<i64>), row, rows: &[i64]| {
        let (safety, is_all_safe) = safety(tree, hints, &sample, rows, columns)?;
        // Small bonuses decide between equally safe hypotheses: a loop variable, a name such as
        // `col`, and a named function (not a lambda) are all more likely to be right.
        let is_named = names::is_column(column.variable) || names::is_row(column.variable);
        let prior = 0.1 * f64::from(column.is_loop(tree, first)) + 0.01 * f64::from(is_named);
        let prior = prior - 0.15 * f64::from(tree.function.starts_with(['<', '(']));
        let depth_bonus = 0.1 * *depths.iter().max().unwrap_or(&0).min(&4) as f64;
        Some(Hypothesis {
            column: *column,
            row,
            is_all_safe,
            score: f64::from(is_all_safe) + safety + prior + depth_bonus,
        })
    };
    let mut all: Vec<_> = extractors.iter().filter_map(|it| scored(it, None, &depths)).collect();
    if !all.iter().any(|hypothesis| hypothesis.is_all_safe) {
        // The rows may be filled in another order, so try each variable as the row too. Accept that
        // only if it makes the search safe.
        let is_plain = |(row, _): &&(Extractor, _)| {
            matches!(row.encoding, Encoding::Number | Encoding::Cell(0))
        };
        for (row, rows) in extractors.iter().filter(is_plain) {
            let pairs = extractors.iter().filter_map(|it| scored(it, Some(*row), rows));
            let bonus = 0.02 * f64::from(names::is_row(row.variable));
            let pairs = pairs.map(|it| Hypothesis { score: it.score + bonus, ..it });
            all.extend(pairs.filter(|it| it.is_all_safe && depths.iter().any(|&depth| depth > 3)));
        }
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    all
}

/// The share of pairs of queens that don't attack each other, and whether the search never went
/// deeper from an attacked queen. `None` if these squares can't be those of a search.
fn safety(
    tree: &CallTree,
    hints: &Hints,
    sample: &[usize],
    rows: &[i64],
    columns: &[i64],
) -> Option<(f64, bool)> {
    let square =
        |branch: usize| sample.binary_search(&branch).ok().map(|at| [rows[at], columns[at]]);
    let parent = |branch: usize| tree.branches[branch].parent;
    let distinct: BTreeSet<_> = sample.iter().map(|&it| (parent(it), square(it))).collect();
    if hints.is_complete && distinct.len() * 10 < sample.len() * 9 {
        return None;
    }
    let mut start = 0;
    for search in sample.chunk_by(|a, b| tree.branches[*a].root == tree.branches[*b].root) {
        let within = start..start + search.len();
        let n = size(tree, tree.branches[search[0]].root, hints, &columns[within.clone()])?;
        if hints.is_complete && rows[within].iter().any(|&row| row > n + 1) {
            return None;
        }
        start += search.len();
    }

    let parents: BTreeSet<_> = sample.iter().filter_map(|&it| parent(it)).collect();
    // Index 1 counts the queens that the search went deeper from, and index 0 the others.
    let mut pairs = [0_u32; 2];
    let mut attacks = [0_u32; 2];
    let mut built_on = false;
    for &branch in sample {
        let is_parent = parents.contains(&branch);
        for other in tree.ancestors(branch).filter_map(square) {
            let is_attack = attack(square(branch)?, other);
            pairs[usize::from(is_parent)] += 1;
            attacks[usize::from(is_parent)] += u32::from(is_attack);
            built_on |= is_attack && is_parent;
        }
    }
    let is_all_safe = !built_on && (pairs[1] > 0 || attacks[0] == 0);
    let safe_share =
        1.0 - f64::from(attacks[0] + attacks[1]) / f64::from((pairs[0] + pairs[1]).max(1));
    Some((safe_share, is_all_safe))
}

/// For a program that places the first queen in a loop outside the recursion: that queen's column
/// for each root.
pub fn first_queens(
    tree: &CallTree,
    roots: &[usize],
    hypothesis: &Hypothesis,
    base: i64,
    n: i64,
) -> Option<Vec<i64>> {
    let rate = |extractor: Extractor| {
        let columns = roots
            .iter()
            .map(|&it| extractor.of(tree, it).filter(|col| (base..n + base).contains(col)));
        let columns = columns.collect::<Option<Vec<_>>>()?;
        let mut pairs = 0_u32;
        let mut attacks = 0_u32;
        for (&root, &first) in roots.iter().zip(&columns) {
            let is_built_on =
                |it: &usize| tree.branches.get(it + 1).is_some_and(|next| next.parent == Some(*it));
            for branch in tree.under(root).take(SAMPLE).filter(is_built_on) {
                let square =
                    [tree.branches[branch].depth as i64, hypothesis.column.of(tree, branch)?];
                pairs += 1;
                attacks += u32::from(attack([0, first], square));
            }
        }
        let distinct = columns.iter().collect::<BTreeSet<_>>().len();
        let is_sure = if distinct > 1 { attacks * 3 <= pairs } else { attacks == 0 && pairs > 1 };
        is_sure.then_some(((attacks, usize::MAX - distinct), columns))
    };
    let rated = Extractor::all(tree, roots[0]).into_iter().filter_map(rate);
    rated.min_by_key(|&(rating, _)| rating).map(|(_, columns)| columns)
}
