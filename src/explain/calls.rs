//! The search as the calls of a recursive function that counts solutions.

use super::stats_lookup::StatsLookup;
use crate::replay::{Address, Search};
use crate::search::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The line that it fills; `None` for the base case, a full board.
    pub line: Option<u8>,
    /// Its loop variable: the square of that line that it tried last.
    pub tried: Option<u8>,
    /// The solutions that its own calls have returned; `None` while the lookup is pending.
    pub found: Option<u64>,
    /// Whether it has just returned `found`.
    pub returned: bool,
}

/// The calls under way, outermost first. After a backtrack, the last is the one that returned.
pub fn calls(search: &mut Search, lookup: &mut StatsLookup) -> Vec<Call> {
    let Search { stepper, history, .. } = search;
    let event = stepper.event();
    let lifted = matches!(event, Some(Event::Backtrack(_)));
    let mut deepest = stepper.clone();
    if lifted {
        deepest.back();
    }
    let path = deepest.path_candidates();
    let total = stepper.stats().solutions;
    // The solutions found before each call was made, and then all that have been.
    let mut found_before = |depth: usize| match depth {
        _ if depth == 0 || total == 0 => Some(0),
        _ if depth > path.len() => Some(total),
        _ => Some(lookup.stats_at(history, Address::entering(&path[..depth]))?.solutions),
    };

    let mut calls = Vec::new();
    let mut start = Some(0);
    for depth in 0..=path.len() {
        let next = found_before(depth + 1);
        let end = if depth < stepper.depth() { next } else { Some(total) };
        let call = deepest.calls().get(depth);
        calls.push(Call {
            line: call.map(|call| call.choice.row),
            tried: call
                .and_then(|call| call.last_candidate())
                .map(|candidate| deepest.column(depth, candidate)),
            found: end.zip(start).map(|(end, start)| end - start),
            returned: depth > stepper.depth()
                || stepper.is_done()
                || (call.is_none() && event == Some(Event::Solution)),
        });
        start = next;
    }
    calls
}
