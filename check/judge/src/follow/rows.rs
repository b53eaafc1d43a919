//! How a search moves from row to row, and the ways in which it can fail to.

use super::calls::Calls;
use super::choice::Choice;
use super::names;
use super::reading::{Reading, Way};
use crate::finding::{Finding, Problem};
use crate::trace::Value;

/// A parameter that changes `by` so much from a root to its first child, and its first value.
pub fn depth_parameter<'a>(calls: &Calls<'a>, root: usize, by: i64) -> Option<(&'a str, i64)> {
    let child = calls.under(root).next()?;
    calls.call(root).parameters.iter().find_map(|name| {
        let first = calls.own(root, name)?.int()?;
        let is_it = calls.own(child, name)?.int()? == first.checked_add(by)?;
        (is_it && (by == 1 || names::is_depth(name))).then_some((name.as_str(), first))
    })
}

/// The row that it starts at, going by its row's number or by a list that grows. With rows
/// counted from 0, that is how many queens stand already.
pub fn queens_at_start(calls: &Calls, root: usize) -> i64 {
    let grown =
        |name: &String| match (calls.own(root, name)?, calls.own(calls.under(root).next()?, name)?)
        {
            (Value::List(before), Value::List(after)) if after.len() == before.len() + 1 => {
                Some(before.len() as i64)
            }
            _ => None,
        };
    let row = depth_parameter(calls, root, 1).filter(|it| names::is_depth(it.0)).map(|it| it.1);
    row.or_else(|| calls.call(root).parameters.iter().filter_map(grown).min()).unwrap_or(0)
}

/// A matrix shows whether the program fills rows or columns. Failing that, its names do.
pub fn fills_columns(calls: &Calls, &Choice { column, row, .. }: &Choice, root: usize) -> bool {
    let shown = calls.under(root).take(50).find_map(|branch| {
        let index = column.of(calls, branch)?;
        calls.call(branch).variables.keys().find_map(|variable| {
            let axis =
                |axis| Reading { variable, own: true, way: Way::Cell(axis) }.of(calls, branch);
            let (row, col) = (axis(0)?, axis(1)?);
            ((row == index) != (col == index)).then_some(row == index)
        })
    });
    let filled = row.map(|it| it.variable).or(depth_parameter(calls, root, 1).map(|it| it.0));
    let is_row_chosen = column.way == Way::Number && names::is_row(column.variable);
    shown.unwrap_or(is_row_chosen || filled.is_some_and(names::is_column))
}

/// A parameter that should count the rows and never changes, and the line of the call.
pub fn unchanged_row(calls: &Calls, root: usize) -> Option<(String, u32)> {
    let line = calls.trace.site(calls.call(calls.under(root).next()?));
    let is_unchanged = |name: &&String| {
        let first = calls.own(root, name);
        let is_steady = calls.under(root).take(50).all(|it| calls.own(it, name) == first);
        names::is_depth(name) && matches!(first, Some(Value::Int(0 | 1))) && is_steady
    };
    let advances = depth_parameter(calls, root, 1).is_some_and(|it| names::is_depth(it.0));
    calls
        .call(root)
        .parameters
        .iter()
        .find(is_unchanged)
        .filter(|_| !advances)
        .map(|name| (name.clone(), line))
}

/// A call such as `solve(++row)`: it moves its own row on, and doesn't move it back, so that each
/// of its squares leads to another row.
pub fn changed_row(calls: &Calls) -> Option<Finding> {
    let root = calls.roots().next()?;
    let (name, _) = depth_parameter(calls, root, 1).filter(|it| names::is_depth(it.0))?;
    let row = |branch: usize| calls.own(branch, name)?.int();
    let is_passed_itself =
        |branch| calls.callers_value(branch, name).and_then(Value::int) == row(branch);
    let is_too_far = |branch: usize| {
        let parents_row = calls.branches[branch].parent.and_then(row);
        row(branch).zip(parents_row).is_some_and(|(own, parents)| own > parents.saturating_add(1))
    };
    let mut first_calls = calls.under(root).take(200);
    let is_changed = first_calls.clone().all(is_passed_itself);
    let witness = first_calls.find(|&branch| is_too_far(branch)).filter(|_| is_changed)?;
    Some(Finding {
        variable: Some(name.into()),
        line: Some(calls.trace.site(calls.call(witness))),
        ..Finding::new(Problem::RowChanged)
    })
}

/// Whether the loop that made a branch went on making it to the end of the run.
pub fn repeats_square(calls: &Calls, choice: &Choice, branch: usize) -> bool {
    /// A search that picks its squares by chance may repeat one, but not this often.
    const MOST_REPEATS: usize = 100;
    let square = |it| (choice.row.and_then(|row| row.of(calls, it)), choice.column.of(calls, it));
    let Some(parent) = calls.branches[branch].parent else { return false };
    let is_sibling = |&it: &usize| calls.branches[it].parent == Some(parent);
    let mut later = (branch..calls.branches.len()).filter(is_sibling);
    let repeated = square(branch);
    later.clone().count() > MOST_REPEATS && later.all(|it| square(it) == repeated)
}
