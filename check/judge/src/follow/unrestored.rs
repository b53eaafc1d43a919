//! The variables that a placement changes and its undoing does not put back.

use super::call_tree::CallTree;
use super::extractor::{Encoding, EntryIndex, Extractor};
use crate::search::Unrestored;
use crate::trace::Value;
use crate::trace::{Call, Time};

/// A placement: its branch and node, when its square was tried, and when the caller moved on.
pub struct Placement {
    pub branch: usize,
    pub node: usize,
    pub tried: Time,
    pub over: Time,
    /// Whether `tried` is just before this placement. If not, it is the start of the caller.
    pub is_timed: bool,
}

/// Each variable that a placement leaves changed, with the first such placement, the earliest first.
pub fn unrestored(
    tree: &CallTree,
    column: &Extractor,
    placements: &[Placement],
) -> Vec<Unrestored> {
    let mut found: Vec<Unrestored> = Vec::new();
    let mut undone: Vec<_> = placements.iter().collect();
    undone.sort_by_key(|placement| tree.call(placement.branch).end());
    for &Placement { branch, node, tried, over, is_timed } in undone.into_iter().take(400) {
        let (Some(caller), call) = (tree.callers(branch).next(), tree.call(branch)) else {
            continue;
        };
        for (name, before) in caller.values(tried) {
            let (Some(during), Some(after)) =
                (caller.value(name, call.start), caller.value(name, over))
            else {
                continue;
            };
            // A call may place its own queen, so look at what the next call receives too.
            let is_inner =
                |it: &usize| tree.branches.get(*it).is_some_and(|it| it.parent == Some(branch));
            let inner = Some(branch + 1)
                .filter(is_inner)
                .filter(|_| before.is_container() && during == before);
            let during = inner.and_then(|it| tree.callers_value(it, name)).unwrap_or(during);
            let is_known = found.iter().any(|it| it.variable == name);
            // If the value is from the caller's start, a container may differ just because it
            // collects results.
            let is_irrelevant = if before.is_container() {
                !is_timed && name != column.variable
            } else {
                !is_timed || name == column.variable
            };
            if during == before
                || after == before
                || is_known
                || is_irrelevant
                || !is_state(caller, name)
            {
                continue;
            }
            let has_grown =
                matches!(after, Value::List(items) if items.len() > before.items().len());
            let is_untouched = after == during && !has_grown;
            let is_swapped =
                name == column.variable && before.items().len() > 3 && is_shuffle(before, after);
            let is_overwritten = holds_columns(tree, column, name, placements)
                && !is_swapped
                && (!has_grown || is_refilled(tree, name, placements));
            found.push(Unrestored { variable: name.into(), node, is_overwritten, is_untouched });
        }
    }
    found
}

/// Whether a variable outlives the call, and is more than a count of steps.
fn is_state(caller: &Call, name: &str) -> bool {
    let history = &caller.variables[name];
    match &history[0].value {
        _ if history[0].time > caller.start => false,
        Value::Int(first) => {
            let is_counter = history.get(1).and_then(|it| it.value.int()) == first.checked_add(1);
            caller.takes(name) || !is_counter
        }
        value => value.is_container(),
    }
}

fn holds_columns(
    tree: &CallTree,
    column: &Extractor,
    variable: &str,
    placements: &[Placement],
) -> bool {
    (0..3).any(|offset| {
        let entry = Extractor {
            variable,
            own: false,
            encoding: Encoding::Entry(EntryIndex::Row(offset), None),
        };
        let inner = placements.iter().take(100).filter(|it| tree.branches[it.branch].depth > 0);
        inner.map(|it| it.branch).all(|it| entry.of(tree, it) == column.of(tree, it))
    })
}

/// Whether two lists have the same items.
fn is_shuffle(before: &Value, after: &Value) -> bool {
    let sorted = |list: &Value| {
        let mut numbers: Vec<_> = list.items().iter().map(Value::int).collect();
        numbers.sort_unstable();
        numbers
    };
    sorted(before) == sorted(after)
}

/// Whether a list that grows is written by index, as JavaScript allows: then some placement
/// leaves its length as it was.
fn is_refilled(tree: &CallTree, name: &str, placements: &[Placement]) -> bool {
    let length =
        |placement: &Placement| Some(tree.callers_value(placement.branch, name)?.items().len());
    placements.windows(2).take(100).any(|pair| length(&pair[1]) <= length(&pair[0]))
}
