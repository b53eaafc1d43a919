//! Works out which variables hold each call's square. A hypothesis is an extractor for the column,
//! and perhaps another for the row. The best is the one under which sibling calls get different
//! squares and most placements are safe.

use super::Hints;
use super::call_tree::CallTree;
use super::extractor::{Axis, Encoding, Extractor};
use super::names;
use super::size::infer_size;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Hypotheses are compared on this many calls.
const SAMPLE: usize = 500;
/// If the run didn't finish, the recursion may be endless, so the sample ends at the first call
/// that is deeper than a search of the usual 8×8 board goes.
const MAX_UNFINISHED_DEPTH: usize = 8;
/// In a finished run, at least this share of the calls must have a square that no earlier sibling
/// had.
const MIN_DISTINCT_PERCENT: usize = 90;
/// A few queens can be safe by chance, so a variable is taken for the row only in a search that
/// gets this deep.
const MIN_DEPTH_FOR_ROW_VARIABLE: i64 = 4;

// A score is 1 for never extending an attack, plus the share of safe pairs, plus the terms below.
// These three decide between equally safe hypotheses about one call tree.
const LOOP_VARIABLE_BONUS: f64 = 0.1;
const ROW_NAME_BONUS: f64 = 0.02;
const COLUMN_NAME_BONUS: f64 = 0.01;
// These are the same throughout a call tree, so they rank one tree against another: the search is
// more likely to be a function that has a name, and one that recurses deeply.
const LAMBDA_PENALTY: f64 = 0.15;
const BONUS_PER_DEPTH: f64 = 0.1;
const MAX_REWARDED_DEPTH: i64 = 4;

#[derive(Clone, Copy)]
pub struct Hypothesis<'a> {
    pub column: Extractor<'a>,
    /// If this is `None`, a call's depth is its row.
    pub row: Option<Extractor<'a>>,
    /// Higher is better. Scores from different call trees can be compared.
    pub score: f64,
    /// See [`Safety::never_extends_attack`].
    pub never_extends_attack: bool,
}

/// An extractor, and the number that it gives for each call of the sample.
struct Reading<'a> {
    extractor: Extractor<'a>,
    numbers: Vec<i64>,
}

/// How safe the sample's queens are under a hypothesis.
struct Safety {
    /// Of the pairs of a queen and one above it, the share that don't attack each other.
    safe_share: f64,
    /// Whether the search never went deeper from an attacked queen. It may still have placed some,
    /// as a program does that tests each queen on entering the call. But if it never went deeper
    /// from any queen below the first, that proves nothing, and then none may be attacked.
    never_extends_attack: bool,
}

/// A count of pairs of queens, and of those pairs that attack each other.
#[derive(Default)]
struct Tally {
    pairs: u32,
    attacks: u32,
}

impl Tally {
    fn add(&mut self, [r, c]: [i64; 2], [row, col]: [i64; 2]) {
        self.pairs += 1;
        self.attacks += u32::from(r == row || c == col || r.abs_diff(row) == c.abs_diff(col));
    }
}

/// The plausible hypotheses for one call tree, the best first.
pub fn hypotheses<'a>(tree: &CallTree<'a>, hints: &Hints) -> Vec<Hypothesis<'a>> {
    let sample = sample(tree, hints);
    let Some(&first) = sample.first() else { return Vec::new() };
    let read = |extractor: Extractor<'a>| {
        let numbers = sample.iter().map(|&node| extractor.of(tree, node)).collect::<Option<_>>()?;
        Some(Reading { extractor, numbers })
    };
    let readings: Vec<_> = Extractor::all(tree, first).into_iter().filter_map(read).collect();
    let depths: Vec<_> = sample.iter().map(|&node| tree.nodes[node].depth as i64).collect();
    let deepest = *depths.iter().max().unwrap_or(&0);
    let depth_bonus = BONUS_PER_DEPTH * deepest.min(MAX_REWARDED_DEPTH) as f64;
    // A function without a name is recorded under one in brackets, such as `<lambda>`.
    let lambda_penalty = LAMBDA_PENALTY * f64::from(tree.function.starts_with(['<', '(']));

    let scored = |columns: &Reading<'a>, row, rows: &[i64]| {
        let column = columns.extractor;
        let Safety { safe_share, never_extends_attack } =
            safety(tree, hints, &sample, rows, &columns.numbers)?;
        // In a program that fills columns, what is called the column here is named as a row.
        let is_named = names::is_column(column.variable) || names::is_row(column.variable);
        let prior = LOOP_VARIABLE_BONUS * f64::from(column.is_loop(tree, first))
            + COLUMN_NAME_BONUS * f64::from(is_named)
            - lambda_penalty;
        let score = f64::from(never_extends_attack) + safe_share + prior + depth_bonus;
        Some(Hypothesis { column, row, score, never_extends_attack })
    };
    let mut all: Vec<_> =
        readings.iter().filter_map(|columns| scored(columns, None, &depths)).collect();
    let is_explained = all.iter().any(|hypothesis| hypothesis.never_extends_attack);
    if !is_explained && deepest >= MIN_DEPTH_FOR_ROW_VARIABLE {
        // The rows may be filled in another order, so try each variable as the row too. Accept that
        // only if the search then never extends an attack.
        let may_be_row = |reading: &&Reading| {
            matches!(reading.extractor.encoding, Encoding::Number | Encoding::Cell(Axis::Row))
        };
        for Reading { extractor: row, numbers: rows } in readings.iter().filter(may_be_row) {
            let bonus = ROW_NAME_BONUS * f64::from(names::is_row(row.variable));
            let accepted = readings
                .iter()
                .filter_map(|columns| scored(columns, Some(*row), rows))
                .filter(|hypothesis| hypothesis.never_extends_attack);
            all.extend(accepted.map(|found| Hypothesis { score: found.score + bonus, ..found }));
        }
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    all
}

/// The first nodes that may have added a queen, in order. A root has added none.
fn sample(tree: &CallTree, hints: &Hints) -> Vec<usize> {
    let depth = |node: usize| tree.nodes[node].depth;
    (0..tree.nodes.len())
        .filter(|&node| depth(node) > 0)
        .take(SAMPLE)
        .take_while(|&node| hints.is_complete || depth(node) <= MAX_UNFINISHED_DEPTH)
        .collect()
}

/// `rows` and `columns` give a square for each node of the `sample`. `None` if these can't be the
/// squares of a search: siblings repeat them too often, or they fit no board.
fn safety(
    tree: &CallTree,
    hints: &Hints,
    sample: &[usize],
    rows: &[i64],
    columns: &[i64],
) -> Option<Safety> {
    let square = |node: usize| sample.binary_search(&node).ok().map(|at| [rows[at], columns[at]]);
    let parent = |node: usize| tree.nodes[node].parent;
    let distinct: BTreeSet<_> = sample.iter().map(|&node| (parent(node), square(node))).collect();
    if hints.is_complete && distinct.len() * 100 < sample.len() * MIN_DISTINCT_PERCENT {
        return None;
    }
    let mut start = 0;
    for search in sample.chunk_by(|a, b| tree.nodes[*a].root == tree.nodes[*b].root) {
        let within = start..start + search.len();
        let n = infer_size(tree, tree.nodes[search[0]].root, hints, &columns[within.clone()])?;
        // One row too many is a fault to report, and doesn't refute the hypothesis.
        if hints.is_complete && rows[within].iter().any(|&row| row > n + 1) {
            return None;
        }
        start += search.len();
    }

    let parents: BTreeSet<_> = sample.iter().filter_map(|&node| parent(node)).collect();
    // Each queen is paired with those above it. `extended` has the queens that the search went
    // deeper from, and `leaves` the others.
    let mut extended = Tally::default();
    let mut leaves = Tally::default();
    for &node in sample {
        let tally = if parents.contains(&node) { &mut extended } else { &mut leaves };
        for above in tree.ancestors(node).filter_map(square) {
            tally.add(square(node)?, above);
        }
    }
    let attacks = leaves.attacks + extended.attacks;
    let pairs = leaves.pairs + extended.pairs;
    Some(Safety {
        safe_share: 1.0 - f64::from(attacks) / f64::from(pairs.max(1)),
        never_extends_attack: extended.attacks == 0 && (extended.pairs > 0 || leaves.attacks == 0),
    })
}

/// For a program that places the first queen in a loop outside the recursion: that queen's column
/// for each root. It comes from the variable whose queens attack the fewest later ones, and among
/// equals from the one with the most different values.
///
/// `base` is the program's number for the first column.
pub fn first_queens(
    tree: &CallTree,
    roots: &[usize],
    hypothesis: &Hypothesis,
    base: i64,
    n: i64,
) -> Option<Vec<i64>> {
    /// A variable that differs between roots looks like the loop's, so it is believed even if a
    /// faulty search lets it attack one later queen in this many.
    const PAIRS_PER_ATTACK: u32 = 3;
    /// One that never differs may be any constant. It must be safe from at least this many queens,
    /// and attack none.
    const MIN_PAIRS_FOR_CONSTANT: u32 = 2;

    struct Candidate {
        columns: Vec<i64>,
        attacks: u32,
        distinct: usize,
    }

    let candidate = |extractor: Extractor| {
        let columns = roots
            .iter()
            .map(|&root| extractor.of(tree, root).filter(|col| (base..n + base).contains(col)));
        let columns = columns.collect::<Option<Vec<_>>>()?;
        let mut tally = Tally::default();
        for (&root, &first) in roots.iter().zip(&columns) {
            let is_extended = |&node: &usize| tree.first_child(node).is_some();
            for node in tree.under(root).take(SAMPLE).filter(is_extended) {
                let square = [tree.nodes[node].depth as i64, hypothesis.column.of(tree, node)?];
                tally.add([0, first], square);
            }
        }
        let Tally { pairs, attacks } = tally;
        let distinct = columns.iter().collect::<BTreeSet<_>>().len();
        let is_believed = if distinct > 1 {
            attacks * PAIRS_PER_ATTACK <= pairs
        } else {
            attacks == 0 && pairs >= MIN_PAIRS_FOR_CONSTANT
        };
        is_believed.then_some(Candidate { columns, attacks, distinct })
    };
    Extractor::all(tree, roots[0])
        .into_iter()
        .filter_map(candidate)
        .min_by_key(|candidate| (candidate.attacks, Reverse(candidate.distinct)))
        .map(|best| best.columns)
}
