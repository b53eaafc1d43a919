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

/// Whether it makes a call for every square, and tests the queen there. Then attacked queens are
/// placed, but none is extended, and none on the last row is taken for a solution.
fn tests_on_entry(search: &Search, answer: &Answer, expected: Expected) -> bool {
    let attacked: Vec<_> =
        search.placements().filter(|&node| search.attacker_of(node).is_some()).collect();
    // Some queen has a call for all the squares below it, or all but one; or the first attacked
    // queen comes as early as one can, on the second row.
    let calls_for_every_square =
        search.nodes[1..].iter().any(|node| node.children.len() + 1 >= search.n())
            || attacked.first().is_some_and(|&node| search.depth(node) == 2);
    let is_overcounted = !answer.counts_right(expected)
        && answer.claimed_count().is_some_and(|count| count.value > expected.total);
    let accepts_attacked_last_queen = (is_overcounted || answer.attacked_boards().next().is_some())
        && attacked.iter().any(|&node| search.depth(node) == search.n());
    calls_for_every_square
        && !accepts_attacked_last_queen
        && attacked.iter().all(|&node| search.nodes[node].children.is_empty())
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
/// row short. Either way its calls end one row early. It places that queen if its answer has
/// solutions or the right count, or if it tries squares there and its answer is in keeping.
fn fills_last_row_itself(search: &Search, answer: &Answer, expected: Expected) -> bool {
    let depths = || search.nodes.iter().enumerate().map(|(at, node)| (search.depth(at), node));
    let tries_last_row =
        depths().any(|(depth, node)| depth + 1 == search.n() && !node.rejected.is_empty());
    let claims_solutions = answer.attacked_boards().next().is_some()
        || answer.claimed_count().is_some_and(|count| count.value > Some(0));
    let is_faultless =
        search.is_all_safe() && search.unrestored.iter().all(|variable| variable.is_overwritten);
    let claims_none = answer.denies || answer.claimed_count().is_some_and(|it| it.value == Some(0));
    let is_likely = tries_last_row && (claims_solutions || is_faultless && !claims_none);
    depths().map(|(depth, _)| depth + 1).max() == Some(search.n())
        && (answer.solutions > 0 || answer.counts_right(expected) || is_likely)
}

/// Adds the last queen to each board that lacks only that one and has a safe square for it.
fn fill_last_row(search: &mut Search) {
    for node in 0..search.nodes.len() {
        let last =
            search.safe_squares(node).next().filter(|_| search.depth(node) + 1 == search.n());
        let Some(square) = last else { continue };
        let Node { rejected, ended, .. } = &mut search.nodes[node];
        let tried = rejected.iter().position(|rejection| rejection.square == square);
        let when = tried.map_or(*ended, |at| rejected.remove(at).when);
        search.add(node, square, when);
    }
}

/// Whether it avoids diagonal attacks, which shows that it is a search for queens.
pub fn avoids_diagonals(search: &Search) -> bool {
    let rejects_diagonal = |(at, node): (usize, &Node)| {
        let path = search.path(at);
        node.rejected.iter().any(|Rejection { square, .. }| {
            path.iter().any(|queen| queen.attacks(*square))
                && path.iter().all(|queen| queen.col != square.col)
        })
    };
    search.nodes.iter().enumerate().any(rejects_diagonal)
        || search.is_all_safe() && search.placements().any(|node| search.is_solution(node))
}
