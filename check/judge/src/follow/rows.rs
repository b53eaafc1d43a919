//! How a search moves from row to row, and the ways in which it can fail to.

use super::call_tree::CallTree;
use super::extractor::{Axis, Encoding, Extractor, Scope};
use super::hypothesis::Hypothesis;
use super::names;
use crate::finding::{Finding, Problem};
use crate::trace::Value;

/// How many calls are looked at to learn how a program uses a variable.
const SAMPLE: usize = 50;

/// A parameter that may count the rows, and its value in the root call.
pub struct DepthParameter<'a> {
    pub name: &'a str,
    pub first: i64,
}

/// A parameter that changes by `by` from a root to its first child. One that counts down may
/// just be the number of queens left, so it must also have a name such as `row`.
pub fn depth_parameter<'a>(
    tree: &CallTree<'a>,
    root: usize,
    by: i64,
) -> Option<DepthParameter<'a>> {
    let child = tree.under(root).next()?;
    tree.call(root).parameters.iter().find_map(|name| {
        let first = tree.value_on_entry(root, name)?.int()?;
        let has_moved = tree.value_on_entry(child, name)?.int()? == first.checked_add(by)?;
        (has_moved && (by == 1 || names::is_depth(name))).then_some(DepthParameter { name, first })
    })
}

/// The parameter that counts up by one, if it has a name such as `row`.
fn row_parameter<'a>(tree: &CallTree<'a>, root: usize) -> Option<DepthParameter<'a>> {
    depth_parameter(tree, root, 1).filter(|parameter| names::is_depth(parameter.name))
}

/// The row that a search starts at: its row parameter, or else the length of a list that grows, or
/// else 0. With rows counted from 0, that is the number of queens already on the board.
pub fn queens_at_start(tree: &CallTree, root: usize) -> i64 {
    let length_if_growing = |name: &String| match (
        tree.value_on_entry(root, name)?,
        tree.value_on_entry(tree.under(root).next()?, name)?,
    ) {
        (Value::List(before), Value::List(after)) if after.len() == before.len() + 1 => {
            Some(before.len() as i64)
        }
        _ => None,
    };
    let row = row_parameter(tree, root).map(|parameter| parameter.first);
    row.or_else(|| tree.call(root).parameters.iter().filter_map(length_if_growing).min())
        .unwrap_or(0)
}

/// Whether the program fills columns instead of rows. A matrix shows it: the number that was chosen
/// is then the row of the cell that changed. Failing that, the names do: it chooses a `row`, or
/// advances a `col`.
pub fn fills_columns(
    tree: &CallTree,
    &Hypothesis { column, row, .. }: &Hypothesis,
    root: usize,
) -> bool {
    let by_matrix = tree.under(root).take(SAMPLE).find_map(|node| {
        let chosen = column.of(tree, node)?;
        tree.call(node).variables.keys().find_map(|variable| {
            let axis = |axis| {
                Extractor { variable, scope: Scope::Callee, encoding: Encoding::Cell(axis) }
                    .of(tree, node)
            };
            let row = axis(Axis::Row)?;
            let col = axis(Axis::Column)?;
            // A cell on the main diagonal shows nothing.
            ((row == chosen) != (col == chosen)).then_some(row == chosen)
        })
    });
    let filled = row
        .map(|row| row.variable)
        .or(depth_parameter(tree, root, 1).map(|parameter| parameter.name));
    let is_row_chosen = column.encoding == Encoding::Number && names::is_row(column.variable);
    by_matrix.unwrap_or(is_row_chosen || filled.is_some_and(names::is_column))
}

/// A parameter that should count the rows and never changes, and the line of the call.
pub fn unchanged_row(tree: &CallTree, root: usize) -> Option<(String, u32)> {
    let line = tree.trace.site(tree.call(tree.under(root).next()?));
    let is_unchanged = |name: &&String| {
        let first = tree.value_on_entry(root, name);
        let is_steady =
            tree.under(root).take(SAMPLE).all(|node| tree.value_on_entry(node, name) == first);
        names::is_depth(name) && matches!(first, Some(Value::Int(0 | 1))) && is_steady
    };
    let advances = row_parameter(tree, root).is_some();
    tree.call(root)
        .parameters
        .iter()
        .find(is_unchanged)
        .filter(|_| !advances)
        .map(|name| (name.clone(), line))
}

/// A call such as `solve(++row)`: it moves its own row on, and doesn't move it back, so that each
/// of its squares leads to another row.
pub fn changed_row(tree: &CallTree) -> Option<Finding> {
    /// In each of this many calls, the row must be the one that the caller had by then.
    const CALLS_CHECKED: usize = 200;
    let root = tree.roots().next()?;
    let DepthParameter { name, .. } = row_parameter(tree, root)?;
    let row = |node: usize| tree.value_on_entry(node, name)?.int();
    let has_callers_row = |node| tree.callers_value(node, name).and_then(Value::int) == row(node);
    let is_too_far = |node: usize| {
        let parents_row = tree.nodes[node].parent.and_then(row);
        row(node).zip(parents_row).is_some_and(|(own, parents)| own > parents.saturating_add(1))
    };
    let mut first_calls = tree.under(root).take(CALLS_CHECKED);
    let is_changed = first_calls.clone().all(has_callers_row);
    let example = first_calls.find(|&node| is_too_far(node)).filter(|_| is_changed)?;
    Some(Finding {
        variable: Some(name.into()),
        line: Some(tree.trace.site(tree.call(example))),
        ..Finding::new(Problem::RowChanged)
    })
}

/// A search with no row parameter takes its row from the length of its list of queens. If a lifted
/// queen stays in that list, the next square's call starts on a later row.
pub fn overgrown_list(tree: &CallTree) -> Option<Finding> {
    let root = tree.roots().next()?;
    if depth_parameter(tree, root, 1).or(depth_parameter(tree, root, -1)).is_some() {
        return None;
    }
    let list = |node: usize, name: &str| match tree.value_on_entry(node, name)? {
        Value::List(items) => Some(items),
        _ => None,
    };
    let first_child = tree.first_child(root)?;
    let name = tree.call(root).variables.keys().find(|name| {
        let lengths = [root, first_child].map(|node| list(node, name).map(Vec::len));
        lengths == [Some(0), Some(1)]
    })?;
    let keeps_lifted_queen = |&node: &usize| {
        let parent = tree.nodes[node].parent;
        let sibling = (root..node).rev().find(|&other| tree.nodes[other].parent == parent);
        let lists = sibling.and_then(|sibling| list(sibling, name)).zip(list(node, name));
        lists.is_some_and(|(earlier, own)| own.len() > earlier.len() && own.starts_with(earlier))
    };
    let example = tree.under(root).take(SAMPLE).find(keeps_lifted_queen)?;
    Some(Finding {
        variable: Some(name.clone()),
        line: Some(tree.trace.site(tree.call(example))),
        ..Finding::new(Problem::QueenKept)
    })
}

/// Whether the loop that made a node went on choosing the same square to the end of the run.
pub fn repeats_square(tree: &CallTree, hypothesis: &Hypothesis, node: usize) -> bool {
    /// A search that picks its squares by chance may repeat one, but not this often.
    const MAX_REPEATS: usize = 100;
    let square = |node| {
        (hypothesis.row.and_then(|row| row.of(tree, node)), hypothesis.column.of(tree, node))
    };
    let Some(parent) = tree.nodes[node].parent else { return false };
    let is_sibling = |&other: &usize| tree.nodes[other].parent == Some(parent);
    let mut later = (node..tree.nodes.len()).filter(is_sibling);
    let repeated = square(node);
    later.clone().count() > MAX_REPEATS && later.all(|sibling| square(sibling) == repeated)
}
