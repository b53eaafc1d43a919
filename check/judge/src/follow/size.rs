//! Works out the size of the board that a search ran on.

use super::Hints;
use super::call_tree::CallTree;
use super::names;
use nqueens::Size;

/// The smallest board, other than 1×1, that has a solution. A smaller number in a program is
/// weak evidence of its size.
const MIN_LIKELY_SIZE: i64 = 4;

/// The board's size for the search under `root`, which placed queens in these `columns`. It is the
/// first of these that there is:
///
/// 1. a variable of the root with a name such as `n`;
/// 2. the size that the run was given;
/// 3. a variable with such a name in one of the root's callers;
/// 4. the smallest plausible number in the root's variables or the program's text;
/// 5. the smallest plausible length of one of the root's lists;
/// 6. a number in the root's variables that the search overshoots by one column;
/// 7. the smallest board that holds the search.
///
/// `None` if the search doesn't fit that size, so that `columns` are not really columns.
pub fn infer_size(tree: &CallTree, root: usize, hints: &Hints, columns: &[i64]) -> Option<i64> {
    let extent = Extent::of(tree, root, hints, columns);
    let largest_named = named_sizes(tree, root).map(|(_, n)| n).max();
    // Values above the program's own size can't be columns.
    if largest_named.is_some_and(|n| n >= MIN_LIKELY_SIZE && extent.highest_column > n) {
        return None;
    }
    let n = named_in_root(tree, root, &extent)
        .or(hints.size)
        .or_else(|| named_in_callers(tree, root, &extent))
        .or_else(|| plausible_number(tree, root, hints, &extent))
        .or_else(|| plausible_length(tree, root, &extent))
        .or_else(|| overshot_number(tree, root, &extent))
        .unwrap_or(extent.smallest_board);
    extent.fits(n).then_some(n)
}

/// How far a search was seen to reach.
struct Extent {
    highest_column: i64,
    /// The depth of its deepest call.
    deepest: i64,
    /// The same, but 0 if the run didn't finish, as the recursion may be endless.
    trusted_depth: i64,
    /// The smallest size that has room for that column and that depth.
    smallest_board: i64,
    /// Whether the run finished, and went deep enough to fill that board.
    fills_smallest_board: bool,
}

impl Extent {
    fn of(tree: &CallTree, root: usize, hints: &Hints, columns: &[i64]) -> Self {
        let highest_column = *columns.iter().max().unwrap_or(&0);
        let counts_from_zero = *columns.iter().min().unwrap_or(&0) == 0;
        let deepest = tree.under(root).map(|node| tree.nodes[node].depth as i64).max().unwrap_or(0);
        let trusted_depth = if hints.is_complete { deepest } else { 0 };
        let smallest_board = trusted_depth.max(highest_column + i64::from(counts_from_zero));
        let fills_smallest_board = hints.is_complete && deepest >= smallest_board;
        Self { highest_column, deepest, trusted_depth, smallest_board, fills_smallest_board }
    }

    /// Whether a number with no telling name could be the size. A search that filled a board ran
    /// on that board, or stopped one row short.
    fn is_plausible_size(&self, n: i64) -> bool {
        n >= self.smallest_board.max(MIN_LIKELY_SIZE)
            && (n <= self.smallest_board + 1 || !self.fills_smallest_board)
    }

    /// Going one past the size is an off-by-one fault to report. Going further means that the
    /// hypothesis is wrong.
    fn fits(&self, n: i64) -> bool {
        (1..=i64::from(Size::MAX)).contains(&n)
            && self.highest_column <= n
            && self.trusted_depth <= n + 1
    }
}

/// The root's numbers that its first child has unchanged, with their names.
fn constants<'a>(tree: &CallTree<'a>, root: usize) -> impl Iterator<Item = (&'a str, i64)> {
    let call = tree.call(root);
    let child = tree.under(root).next().unwrap_or(root);
    call.values(call.start)
        .filter(move |(name, value)| tree.value_on_entry(child, name) == Some(value))
        .filter_map(|(name, value)| Some((name, value.int()?)))
}

/// Those with a name such as `n`.
fn named_sizes<'a>(tree: &CallTree<'a>, root: usize) -> impl Iterator<Item = (&'a str, i64)> {
    constants(tree, root).filter(|(name, _)| names::is_size(name))
}

/// The smallest that is large enough. A parameter is preferred to any other variable.
fn named_in_root(tree: &CallTree, root: usize, extent: &Extent) -> Option<i64> {
    let large_enough =
        || named_sizes(tree, root).filter(|&(_, n)| n >= extent.highest_column.max(1));
    let parameters = large_enough().filter(|(name, _)| tree.call(root).takes(name));
    parameters.map(|(_, n)| n).min().or_else(|| large_enough().map(|(_, n)| n).min())
}

fn named_in_callers(tree: &CallTree, root: usize, extent: &Extent) -> Option<i64> {
    let start = tree.call(root).start;
    tree.callers(root).flat_map(|caller| caller.values(start)).find_map(|(name, value)| {
        value.int().filter(|&n| names::is_size(name) && n > extent.highest_column)
    })
}

fn plausible_number(tree: &CallTree, root: usize, hints: &Hints, extent: &Extent) -> Option<i64> {
    let numbers = constants(tree, root).map(|(_, n)| n).chain(hints.numbers.iter().copied());
    numbers.filter(|&n| extent.is_plausible_size(n)).min()
}

fn plausible_length(tree: &CallTree, root: usize, extent: &Extent) -> Option<i64> {
    let call = tree.call(root);
    let lengths = call.values(call.start).map(|(_, value)| value.items().len() as i64);
    lengths.filter(|&n| extent.is_plausible_size(n)).min()
}

/// With `col <= max`, a search fills `max` rows, but tries one column more than that.
fn overshot_number(tree: &CallTree, root: usize, extent: &Extent) -> Option<i64> {
    let is_overshot = |n: i64| n == extent.deepest && n == extent.highest_column;
    constants(tree, root).map(|(_, n)| n).find(|&n| n >= MIN_LIKELY_SIZE && is_overshot(n))
}
