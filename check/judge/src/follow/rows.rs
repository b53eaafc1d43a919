//! How a search moves from row to row, and the ways in which it can fail to.

use super::call_tree::CallTree;
use super::extractor::{Encoding, Extractor};
use super::hypothesis::Hypothesis;
use super::names;
use crate::finding::{Finding, Problem};
use crate::trace::Value;

/// A parameter that may count the rows, and its value in the root call.
pub struct DepthParameter<'a> {
    pub name: &'a str,
    pub first: i64,
}

/// A parameter that changes by `by` from a root to its first child.
pub fn depth_parameter<'a>(
    tree: &CallTree<'a>,
    root: usize,
    by: i64,
) -> Option<DepthParameter<'a>> {
    let child = tree.under(root).next()?;
    tree.call(root).parameters.iter().find_map(|name| {
        let first = tree.own(root, name)?.int()?;
        let is_it = tree.own(child, name)?.int()? == first.checked_add(by)?;
        (is_it && (by == 1 || names::is_depth(name))).then_some(DepthParameter { name, first })
    })
}

/// The row that it starts at, going by its row's number or by a list that grows. With rows counted
/// from 0, that is the number of queens already on the board.
pub fn queens_at_start(tree: &CallTree, root: usize) -> i64 {
    let grown =
        |name: &String| match (tree.own(root, name)?, tree.own(tree.under(root).next()?, name)?) {
            (Value::List(before), Value::List(after)) if after.len() == before.len() + 1 => {
                Some(before.len() as i64)
            }
            _ => None,
        };
    let row =
        depth_parameter(tree, root, 1).filter(|it| names::is_depth(it.name)).map(|it| it.first);
    row.or_else(|| tree.call(root).parameters.iter().filter_map(grown).min()).unwrap_or(0)
}

/// A matrix shows whether the program fills rows or columns. Failing that, its names do.
pub fn fills_columns(
    tree: &CallTree,
    &Hypothesis { column, row, .. }: &Hypothesis,
    root: usize,
) -> bool {
    let shown = tree.under(root).take(50).find_map(|branch| {
        let index = column.of(tree, branch)?;
        tree.call(branch).variables.keys().find_map(|variable| {
            let axis = |axis| {
                Extractor { variable, own: true, encoding: Encoding::Cell(axis) }.of(tree, branch)
            };
            let row = axis(0)?;
            let col = axis(1)?;
            ((row == index) != (col == index)).then_some(row == index)
        })
    });
    let filled = row.map(|it| it.variable).or(depth_parameter(tree, root, 1).map(|it| it.name));
    let is_row_chosen = column.encoding == Encoding::Number && names::is_row(column.variable);
    shown.unwrap_or(is_row_chosen || filled.is_some_and(names::is_column))
}

/// A parameter that should count the rows and never changes, and the line of the call.
pub fn unchanged_row(tree: &CallTree, root: usize) -> Option<(String, u32)> {
    let line = tree.trace.site(tree.call(tree.under(root).next()?));
    let is_unchanged = |name: &&String| {
        let first = tree.own(root, name);
        let is_steady = tree.under(root).take(50).all(|it| tree.own(it, name) == first);
        names::is_depth(name) && matches!(first, Some(Value::Int(0 | 1))) && is_steady
    };
    let advances = depth_parameter(tree, root, 1).is_some_and(|it| names::is_depth(it.name));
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
    let root = tree.roots().next()?;
    let DepthParameter { name, .. } =
        depth_parameter(tree, root, 1).filter(|it| names::is_depth(it.name))?;
    let row = |branch: usize| tree.own(branch, name)?.int();
    let is_passed_itself =
        |branch| tree.callers_value(branch, name).and_then(Value::int) == row(branch);
    let is_too_far = |branch: usize| {
        let parents_row = tree.branches[branch].parent.and_then(row);
        row(branch).zip(parents_row).is_some_and(|(own, parents)| own > parents.saturating_add(1))
    };
    let mut first_calls = tree.under(root).take(200);
    let is_changed = first_calls.clone().all(is_passed_itself);
    let example = first_calls.find(|&branch| is_too_far(branch)).filter(|_| is_changed)?;
    Some(Finding {
        variable: Some(name.into()),
        line: Some(tree.trace.site(tree.call(example))),
        ..Finding::new(Problem::RowChanged)
    })
}

/// Whether the loop that made a branch went on making it to the end of the run.
pub fn repeats_square(tree: &CallTree, hypothesis: &Hypothesis, branch: usize) -> bool {
    /// A search that picks its squares by chance may repeat one, but not this often.
    const MAX_REPEATS: usize = 100;
    let square =
        |it| (hypothesis.row.and_then(|row| row.of(tree, it)), hypothesis.column.of(tree, it));
    let Some(parent) = tree.branches[branch].parent else { return false };
    let is_sibling = |&it: &usize| tree.branches[it].parent == Some(parent);
    let mut later = (branch..tree.branches.len()).filter(is_sibling);
    let repeated = square(branch);
    later.clone().count() > MAX_REPEATS && later.all(|it| square(it) == repeated)
}
