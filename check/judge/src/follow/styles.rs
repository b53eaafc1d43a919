//! Adjusts a search for two programming styles in which calls and placements don't match one for
//! one. Also tells whether a recursion is a search for queens at all.

use crate::answer::Answer;
use crate::search::{Node, Rejection, Search};
use crate::task::Expected;

/// Rewrites a search in either style as the plain backtracking that it amounts to.
pub fn adapt(search: &mut Search, answer: &Answer, expected: Expected) {
    if tests_on_entry(search, answer, expected) {
        reject_attacked_leaves(search);
    }
    if fills_last_row_itself(search, answer, expected) {
        fill_last_row(search);
    }
}

/// Whether it makes a call for every square, and tests the queen there.
fn tests_on_entry(search: &Search, answer: &Answer, expected: Expected) -> bool {
    let attacked: Vec<_> =
        search.placements().filter(|&it| search.attacker_of(it).is_some()).collect();
    let calls_all = search.nodes[1..].iter().any(|it| it.children.len() + 1 >= search.n())
        || attacked.first().is_some_and(|&it| search.depth(it) == 2);
    let is_overcounted = !answer.counts_right(expected)
        && answer.claimed_count().is_some_and(|it| it.value > expected.total);
    let takes_last = (is_overcounted || answer.attacked_boards().next().is_some())
        && attacked.iter().any(|&it| search.depth(it) == search.n());
    calls_all && !takes_last && attacked.iter().all(|&it| search.nodes[it].children.is_empty())
}

/// A call that found its queen attacked was a try, not a placement.
fn reject_attacked_leaves(search: &mut Search) {
    let old = std::mem::take(&mut search.nodes);
    search.nodes.push(Node { children: Vec::new(), ..old[0].clone() });
    let mut renumbered = vec![0; old.len()];
    for (index, node) in old.into_iter().enumerate().skip(1) {
        let parent = renumbered[node.parent];
        if search.attacker(parent, node.square).is_some() {
            search.nodes[parent]
                .rejected
                .push(Rejection { square: node.square, when: node.placed });
            renumbered[index] = parent;
        } else {
            renumbered[index] = search.add(parent, node.square, node.placed);
            search.nodes[renumbered[index]] = Node { parent, children: Vec::new(), ..node };
        }
    }
    search.unrestored.iter_mut().for_each(|variable| variable.node = renumbered[variable.node]);
    search.sees_tries = true;
}

/// Whether the program places the last queen without a recursive call, as opposed to stopping one
/// row short.
fn fills_last_row_itself(search: &Search, answer: &Answer, expected: Expected) -> bool {
    let depths = || search.nodes.iter().enumerate().map(|(at, node)| (search.depth(at), node));
    let looks = depths().any(|(depth, node)| depth + 1 == search.n() && !node.rejected.is_empty());
    let gives_some = answer.attacked_boards().next().is_some()
        || answer.claimed_count().is_some_and(|it| it.value > Some(0));
    let is_faultless =
        search.is_all_safe() && search.unrestored.iter().all(|variable| variable.is_overwritten);
    let is_likely = looks && (gives_some || answer.is_silent() && is_faultless);
    depths().map(|(depth, _)| depth + 1).max() == Some(search.n())
        && (answer.solutions > 0 || answer.counts_right(expected) || is_likely)
}

fn fill_last_row(search: &mut Search) {
    for node in 0..search.nodes.len() {
        let last =
            search.safe_squares(node).next().filter(|_| search.depth(node) + 1 == search.n());
        let Some(square) = last else { continue };
        let Node { rejected, ended, .. } = &mut search.nodes[node];
        let tried = rejected.iter().position(|it| it.square == square);
        let when = tried.map_or(*ended, |at| rejected.remove(at).when);
        search.add(node, square, when);
    }
}

/// Whether it avoids diagonal attacks, which shows that it is a search for queens.
pub fn avoids_diagonals(search: &Search) -> bool {
    let rejects_diagonal = |(at, node): (usize, &Node)| {
        let path = search.path(at);
        node.rejected.iter().any(|Rejection { square, .. }| {
            path.iter().any(|it| it.attacks(*square)) && path.iter().all(|it| it.col != square.col)
        })
    };
    search.nodes.iter().enumerate().any(rejects_diagonal)
        || search.is_all_safe() && search.placements().any(|it| search.is_solution(it))
}
