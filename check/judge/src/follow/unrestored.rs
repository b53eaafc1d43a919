//! The variables that a placement changes and its undoing does not put back.

use super::call_tree::CallTree;
use super::extractor::{Encoding, EntryIndex, Extractor, Scope};
use crate::search::Unrestored;
use crate::trace::Value;
use crate::trace::{Call, Time};

/// Only the first placements to be undone are examined.
const MAX_PLACEMENTS: usize = 400;
/// How many placements are looked at to learn how a list is used.
const SAMPLE: usize = 100;
/// A shorter list may have the same items in another order by chance.
const MIN_PERMUTATION_LENGTH: usize = 4;

/// One queen, as both the call tree and the search have it.
pub struct Placement {
    pub call_node: usize,
    /// Its node in the search.
    pub node: usize,
    /// When its square was tried.
    pub tried: Time,
    /// When the caller moved on to another square, or returned.
    pub moved_on: Time,
    /// Whether `tried` is just before this placement. If not, it is the start of the caller.
    pub is_timed: bool,
}

/// Each variable that a placement leaves changed, with the first such placement, earliest first.
///
/// A variable of the caller is read three times: `before` the queen is placed, `during` the call,
/// and `after` the caller has moved on. It is unrestored if both differ from `before`.
pub fn unrestored(
    tree: &CallTree,
    column: &Extractor,
    placements: &[Placement],
) -> Vec<Unrestored> {
    let mut found: Vec<Unrestored> = Vec::new();
    let mut undone: Vec<_> = placements.iter().collect();
    undone.sort_by_key(|placement| tree.call(placement.call_node).end());
    for &Placement { call_node, node, tried, moved_on, is_timed } in
        undone.into_iter().take(MAX_PLACEMENTS)
    {
        let (Some(caller), call) = (tree.callers(call_node).next(), tree.call(call_node)) else {
            continue;
        };
        for (name, before) in caller.values(tried) {
            let (Some(during), Some(after)) =
                (caller.value(name, call.start), caller.value(name, moved_on))
            else {
                continue;
            };
            // A call may place its own queen, so look at what the next call receives too.
            let child =
                tree.first_child(call_node).filter(|_| before.is_container() && during == before);
            let during = child.and_then(|child| tree.callers_value(child, name)).unwrap_or(during);
            let is_known = found.iter().any(|known| known.variable == name);
            // If the value is from the caller's start, a container may differ just because it
            // collects results, and a number for any reason. A loop's variable is meant to move on.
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
            let is_swapped = name == column.variable
                && before.items().len() >= MIN_PERMUTATION_LENGTH
                && is_shuffle(before, after);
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
            let is_counter =
                history.get(1).and_then(|change| change.value.int()) == first.checked_add(1);
            caller.takes(name) || !is_counter
        }
        value => value.is_container(),
    }
}

/// Whether a variable has each queen's column at the index of its row, with any of the offsets
/// that [`Extractor::all`] tries.
fn holds_columns(
    tree: &CallTree,
    column: &Extractor,
    variable: &str,
    placements: &[Placement],
) -> bool {
    (0..3).any(|offset| {
        let entry = Extractor {
            variable,
            scope: Scope::Caller,
            encoding: Encoding::Entry(EntryIndex::Row(offset), None),
        };
        let call_nodes = placements.iter().take(SAMPLE).map(|placement| placement.call_node);
        call_nodes
            .filter(|&node| tree.nodes[node].depth > 0)
            .all(|node| entry.of(tree, node) == column.of(tree, node))
    })
}

/// Whether two lists have the same items, in any order.
fn is_shuffle(before: &Value, after: &Value) -> bool {
    let sorted = |list: &Value| {
        let mut numbers: Vec<_> = list.items().iter().map(Value::int).collect();
        numbers.sort_unstable();
        numbers
    };
    sorted(before) == sorted(after)
}

/// Whether a list that grows is written by index, as JavaScript allows: then some placement
/// finds it no longer than the one before did.
fn is_refilled(tree: &CallTree, name: &str, placements: &[Placement]) -> bool {
    let length =
        |placement: &Placement| Some(tree.callers_value(placement.call_node, name)?.items().len());
    placements.windows(2).take(SAMPLE).any(|pair| length(&pair[1]) <= length(&pair[0]))
}
