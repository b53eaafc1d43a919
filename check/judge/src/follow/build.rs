//! Builds the searches from a call tree, given a hypothesis about which variable holds the square.
//!
//! Two trees meet here. A `call_node` is an index into the [`CallTree`], and a `node` is an index
//! into the [`Search`] that is being built.

use super::Hints;
use super::call_tree::CallTree;
use super::extractor::{Extractor, Scope};
use super::hypothesis::{Hypothesis, first_queens};
use super::rows::{depth_parameter, fills_columns, queens_at_start, repeats_square, unchanged_row};
use super::size::infer_size;
use super::unrestored::{Placement, unrestored};
use crate::search::{Rejection, Search, Timestamp};
use crate::trace::{Call, Time};
use nqueens::{Order, Size, Square};
use std::collections::BTreeMap;

/// Limits the work on a program that starts its recursion very often.
const MAX_ROOTS: usize = 200;

/// A value that a loop's variable took.
#[derive(Clone, Copy)]
struct Try {
    column: i64,
    time: Time,
}

/// An outermost call of the recursive function.
#[derive(Clone, Copy)]
struct Root {
    call_node: usize,
    /// The column of a queen that was placed on the first row before this call.
    first_queen: Option<i64>,
}

/// Each search in the run. A script may make several, as for one size after another.
pub fn searches(tree: &CallTree, hypothesis: &Hypothesis, hints: &Hints) -> Vec<Search> {
    let size_of = |root| infer_size(tree, root, hints, &placed_columns(tree, hypothesis, root));
    let sized: Vec<_> =
        tree.roots().filter_map(|root| Some((root, size_of(root)?))).take(MAX_ROOTS).collect();
    let mut builder = Builder { tree, hypothesis, hints, tries: tries(tree, hypothesis), base: 0 };
    let mut searches = Vec::new();
    for same_size in sized.chunk_by(|(_, a), (_, b)| a == b) {
        let roots: Vec<_> = same_size.iter().map(|&(root, _)| root).collect();
        let (_, n) = same_size[0];
        builder.base = i64::from(builder.counts_from_one(n, &roots));
        let first_queens = builder.first_queens(n, &roots);

        // Root calls that each cover different squares of the first row make up one search.
        let mut group = Vec::new();
        let mut covered = Vec::new();
        for (at, &call_node) in roots.iter().enumerate() {
            let root =
                Root { call_node, first_queen: first_queens.as_ref().map(|columns| columns[at]) };
            let columns = builder.first_row_columns(root);
            if columns.iter().any(|col| covered.contains(col)) {
                searches.extend(builder.search(n, &std::mem::take(&mut group)));
                covered.clear();
            }
            group.push(root);
            covered.extend(columns);
        }
        searches.extend(builder.search(n, &group));
    }
    searches
}

/// The column of each queen under a root, up to the first that can't be read.
fn placed_columns(tree: &CallTree, hypothesis: &Hypothesis, root: usize) -> Vec<i64> {
    tree.under(root).map_while(|call_node| hypothesis.column.of(tree, call_node)).collect()
}

/// For each call node, the values that its loop's variable took. There are none if the column is
/// read in the callee, which sees only the squares that got a queen.
fn tries(tree: &CallTree, hypothesis: &Hypothesis) -> Vec<Vec<Try>> {
    let mut tries = vec![Vec::new(); tree.nodes.len()];
    let Extractor { variable, scope, .. } = hypothesis.column;
    for (call, owner) in tree.trace.calls.iter().zip(&tree.owners) {
        let (Some(owner), Some(history), Scope::Caller) =
            (*owner, call.variables.get(variable), scope)
        else {
            continue;
        };
        let changes =
            history.iter().filter(|change| change.time > call.start || call.takes(variable));
        tries[owner].extend(changes.filter_map(|change| {
            Some(Try { column: hypothesis.column.of_value(&change.value)?, time: change.time })
        }));
    }
    for tries in &mut tries {
        tries.sort_by_key(|tried| tried.time);
        tries.dedup_by_key(|tried| tried.column);
    }
    tries
}

struct Builder<'a> {
    tree: &'a CallTree<'a>,
    hypothesis: &'a Hypothesis<'a>,
    hints: &'a Hints<'a>,
    tries: Vec<Vec<Try>>,
    /// The program's number for the first row and column: 0 or 1.
    base: i64,
}

impl Builder<'_> {
    fn when(&self, time: Time) -> Timestamp {
        Timestamp { time, line: self.tree.trace.line(time) }
    }

    /// Whether the program counts from 1: it never uses column 0, and it either uses column `n` or
    /// starts at row 1.
    fn counts_from_one(&self, n: i64, roots: &[usize]) -> bool {
        let placed: Vec<_> = roots
            .iter()
            .flat_map(|&root| placed_columns(self.tree, self.hypothesis, root))
            .collect();
        let tried = roots.iter().flat_map(|&root| &self.tries[root]).map(|tried| tried.column);
        let has_zero = placed.iter().copied().chain(tried).any(|col| col == 0);
        let starts_at_one =
            depth_parameter(self.tree, roots[0], 1).is_some_and(|row| row.first == 1);
        !has_zero && (placed.contains(&n) || starts_at_one)
    }

    /// The column of each root's first queen, if those are placed outside the recursion. Then the
    /// recursion is never `n` deep, and it is started several times or on the second row.
    fn first_queens(&self, n: i64, roots: &[usize]) -> Option<Vec<i64>> {
        let tree = self.tree;
        let is_short = roots
            .iter()
            .flat_map(|&root| tree.under(root))
            .all(|call_node| (tree.nodes[call_node].depth as i64) < n);
        let may_have_first_queen =
            roots.len() > 1 || queens_at_start(tree, roots[0]) == self.base + 1;
        (is_short && may_have_first_queen && self.hypothesis.row.is_none())
            .then(|| first_queens(tree, roots, self.hypothesis, self.base, n))
            .flatten()
    }

    /// The columns of the first row that get a queen under a root.
    fn first_row_columns(&self, root: Root) -> Vec<i64> {
        if let Some(column) = root.first_queen {
            return vec![column];
        }
        let tree = self.tree;
        tree.under(root.call_node)
            .filter(|&call_node| tree.nodes[call_node].depth == 1)
            .filter_map(|child| self.hypothesis.column.of(tree, child))
            .collect()
    }

    /// One search: a root that is the empty board, or several that each have a first queen.
    fn search(&self, n: i64, roots: &[Root]) -> Option<Search> {
        let tree = self.tree;
        let Root { call_node: first_root, first_queen } = roots[0];
        let by_columns = self
            .hints
            .by_columns
            .unwrap_or_else(|| fills_columns(tree, self.hypothesis, first_root));
        let order = if by_columns { Order::Columns } else { Order::Rows };
        let mut search = Search::new(Size::new(n as u32).ok()?, order, self.base == 1);
        search.upward =
            depth_parameter(tree, first_root, -1).is_some_and(|row| row.first == n - 1 + self.base);
        search.has_fixed_first_queen = first_queen.is_some() && roots.len() == 1;
        search.starts_with_queens =
            first_queen.is_none() && queens_at_start(tree, first_root) > self.base;
        search.sees_tries = !self.tries[first_root].is_empty();
        search.unchanged_row = unchanged_row(tree, first_root);
        search.nodes[0].placed = self.when(tree.call(first_root).start);
        let last_root = roots[roots.len() - 1].call_node;
        search.nodes[0].ended = self.when(tree.call(last_root).end());

        // For each call node, its node in the search. Node 0 is the empty board.
        let mut nodes = vec![0; tree.nodes.len()];
        let mut placements = Vec::new();
        let mut seen = Vec::new();
        'roots: for &Root { call_node: root, first_queen } in roots {
            for call_node in std::iter::once(root).chain(tree.under(root)) {
                if call_node != root || first_queen.is_some() {
                    let parent = tree.nodes[call_node].parent.map_or(0, |parent| nodes[parent]);
                    let Some(placement) = self.place(
                        &mut search,
                        parent,
                        call_node,
                        first_queen.filter(|_| call_node == root),
                    ) else {
                        break 'roots;
                    };
                    nodes[call_node] = placement.node;
                    placements.push(placement);
                }
                seen.push(call_node);
            }
        }
        seen.iter().for_each(|&call_node| {
            self.record_rejections(&mut search, nodes[call_node], call_node)
        });
        self.share_storing_lines(&mut search, &placements);
        search.unrestored = unrestored(tree, &self.hypothesis.column, &placements);
        Some(search)
    }

    /// Adds a call node's queen under `parent`, and works out when and on which lines it was
    /// placed and lifted. `None` if the search can't be followed any further: the queen is off the
    /// board, the board is full, or an unfinished run repeats a square.
    fn place(
        &self,
        search: &mut Search,
        parent: usize,
        call_node: usize,
        first_queen: Option<i64>,
    ) -> Option<Placement> {
        let tree = self.tree;
        let call = self.tree.call(call_node);
        let caller = tree.callers(call_node).next()?;
        let column = first_queen.or_else(|| self.hypothesis.column.of(tree, call_node))?;
        let depth = search.depth(parent) as i64;
        let row = match self.hypothesis.row {
            Some(row) => row.of(tree, call_node)? - self.base,
            None if search.upward => search.n() as i64 - 1 - depth,
            None => depth,
        };
        let tries = tree.nodes[call_node].parent.map_or(&[][..], |parent| &self.tries[parent]);
        let (before, after) =
            tries.split_at(tries.partition_point(|tried| tried.time <= call.start));
        let tried = before.last().map(|tried| tried.time);
        let moved_on = after.first().map_or(caller.end(), |next| next.time.min(caller.end()));
        let site = caller.before(call.start);
        // Point at the line that stores the queen, or else at the recursive call.
        let stored = tried.and_then(|tried| first_change(caller, tried, call.start));
        let placed = Timestamp {
            time: site.max(caller.before(call.start + 1)),
            line: self.when(stored.unwrap_or(site)).line,
        };

        let Some(square) = search.square([row, column - self.base]) else {
            search.off_board = Some(([row, column - self.base], placed));
            return None;
        };
        if search.depth(parent) == search.n() {
            return None;
        }
        let is_repeat =
            search.nodes[parent].children.iter().any(|&child| search.nodes[child].square == square);
        if is_repeat && !self.hints.is_complete {
            search.repeats_square = repeats_square(tree, self.hypothesis, call_node);
            if search.repeats_square {
                search.add(parent, square, placed);
            }
            return None;
        }
        let node = search.add(parent, square, placed);
        let returned = caller.after(call.end());
        let undone = first_change(caller, returned, moved_on).filter(|_| tried.is_some());
        // On a full board, point at the line that stores the solution.
        let kept =
            first_change(call, call.start, call.end()).filter(|_| depth + 1 == search.n() as i64);
        search.nodes[node].ended =
            Timestamp { time: call.end(), ..self.when(kept.unwrap_or(call.end())) };
        // Point at the line that takes the queen back, or else at the recursive call.
        search.nodes[node].lifted = match undone {
            Some(time) => Timestamp { time: caller.after(time), ..self.when(time) },
            None => Timestamp { time: returned, ..self.when(site) },
        };
        Some(Placement {
            call_node,
            node,
            tried: tried.unwrap_or(caller.start).max(caller.start),
            moved_on,
            is_timed: tried.is_some() || search.nodes[parent].children.len() == 1,
        })
    }

    /// Storing column 0 over a 0 changes nothing, so its line wasn't seen. Another queen that was
    /// placed by the same call shows it.
    fn share_storing_lines(&self, search: &mut Search, placements: &[Placement]) {
        let site = |it: &Placement| self.tree.trace.site(self.tree.call(it.call_node));
        let lines = placements.iter().map(|it| (site(it), search.nodes[it.node].placed.line));
        let storing: BTreeMap<_, _> = lines.filter(|(site, line)| site != line).collect();
        for placement in placements {
            let line = &mut search.nodes[placement.node].placed.line;
            if *line == site(placement) {
                *line = storing.get(line).copied().unwrap_or(*line);
            }
        }
    }

    /// Records the squares that a call node tried without placing a queen.
    fn record_rejections(&self, search: &mut Search, node: usize, call_node: usize) {
        search.tries_past_end |=
            search.depth(node) == search.n() && self.tries[call_node].len() >= search.n();
        let line_before =
            |tried: &Try| self.when(self.tree.call(call_node).before(tried.time)).line;
        search.nodes[node].loop_line = self.tries[call_node].first().map(line_before);
        // If rows are filled in any order, a call with no child doesn't show which row it tried.
        let is_known = self.hypothesis.row.is_none() || !search.nodes[node].children.is_empty();
        let Some(row) = search.row(node).filter(|_| is_known) else { return };
        let end = search.off_board.map_or(Time::MAX, |(_, when)| when.time);
        for &Try { column, time } in self.tries[call_node].iter().filter(|tried| tried.time < end) {
            let is_placed = |square: &Square| {
                search.nodes[node]
                    .children
                    .iter()
                    .any(|&child| search.nodes[child].square.col == square.col)
            };
            let square =
                search.square([row.into(), column - self.base]).filter(|square| !is_placed(square));
            search.nodes[node]
                .rejected
                .extend(square.map(|square| Rejection { square, when: self.when(time) }));
        }
    }
}

/// The moment of the first line after `from` that changed a list, a set or the like, up to `to`.
fn first_change(call: &Call, from: Time, to: Time) -> Option<Time> {
    let changes = call.variables.values().filter_map(|history| {
        history
            .get(history.partition_point(|change| change.time <= from))
            .filter(|change| change.time <= to && change.value.is_container())
    });
    changes.map(|change| change.time).min().map(|time| call.before(time))
}
