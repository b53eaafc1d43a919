//! Builds the searches from a call tree, given a hypothesis about which variable holds the square.

use super::Hints;
use super::call_tree::CallTree;
use super::extractor::Extractor;
use super::hypothesis::{Hypothesis, first_queens, size};
use super::rows::{depth_parameter, fills_columns, queens_at_start, repeats_square, unchanged_row};
use super::unrestored::{Placement, unrestored};
use crate::search::{Rejection, Search, Timestamp};
use crate::trace::{Call, Time};
use nqueens::{Order, Size, Square};

/// A value that a loop's variable took.
#[derive(Clone, Copy)]
struct Try {
    column: i64,
    time: Time,
}

/// Each search in the run. A script may make several, as for one size after another.
pub fn searches(tree: &CallTree, hypothesis: &Hypothesis, hints: &Hints) -> Vec<Search> {
    let columns =
        |root| tree.under(root).map_while(|it| hypothesis.column.of(tree, it)).collect::<Vec<_>>();
    let sized =
        tree.roots().filter_map(|root| Some((root, size(tree, root, hints, &columns(root))?)));
    let sized: Vec<_> = sized.take(200).collect();
    let mut builder = Builder { tree, hypothesis, hints, tries: tries(tree, hypothesis), base: 0 };
    let mut searches = Vec::new();
    for group in sized.chunk_by(|(_, a), (_, b)| a == b) {
        let roots: Vec<_> = group.iter().map(|&(root, _)| root).collect();
        let (_, n) = group[0];
        let placed: Vec<_> = roots.iter().flat_map(|&root| columns(root)).collect();
        let tried = roots.iter().flat_map(|&root| &builder.tries[root]).map(|it| it.column);
        let has_zero = placed.iter().copied().chain(tried).any(|col| col == 0);
        let is_short = roots
            .iter()
            .flat_map(|&it| tree.under(it))
            .all(|it| (tree.branches[it].depth as i64) < n);
        let starts_at_one = depth_parameter(tree, roots[0], 1).is_some_and(|it| it.first == 1);
        builder.base = i64::from(!has_zero && (placed.contains(&n) || starts_at_one));
        let may_have_first_queen =
            roots.len() > 1 || queens_at_start(tree, roots[0]) == builder.base + 1;
        let firsts = (is_short && may_have_first_queen && hypothesis.row.is_none())
            .then(|| first_queens(tree, &roots, hypothesis, builder.base, n))
            .flatten();
        let first = |at: usize| firsts.as_ref().map(|firsts| firsts[at]);

        // Root calls that each cover different squares of the first row make up one search.
        let mut search = Vec::new();
        let mut covered = Vec::new();
        for (at, &root) in roots.iter().enumerate() {
            let top = tree.under(root).filter(|&it| tree.branches[it].depth == 1);
            let top = top.filter_map(|it| hypothesis.column.of(tree, it));
            let share = first(at).map_or_else(|| top.collect(), |first| vec![first]);
            if share.iter().any(|col| covered.contains(col)) {
                searches.extend(builder.search(n, &std::mem::take(&mut search)));
                covered.clear();
            }
            search.push((root, first(at)));
            covered.extend(share);
        }
        searches.extend(builder.search(n, &search));
    }
    searches
}

/// For each branch, the values that its loop's variable took.
fn tries(tree: &CallTree, hypothesis: &Hypothesis) -> Vec<Vec<Try>> {
    let mut tries = vec![Vec::new(); tree.branches.len()];
    let Extractor { variable, own, .. } = hypothesis.column;
    for (call, owner) in tree.trace.calls.iter().zip(&tree.owners) {
        let (Some(owner), Some(history), false) = (*owner, call.variables.get(variable), own)
        else {
            continue;
        };
        let made = history.iter().filter(|it| it.time > call.start || call.takes(variable));
        tries[owner].extend(made.filter_map(|it| {
            Some(Try { column: hypothesis.column.of_value(&it.value)?, time: it.time })
        }));
    }
    for tries in &mut tries {
        tries.sort_by_key(|it| it.time);
        tries.dedup_by_key(|it| it.column);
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

    /// One search: a root that is the empty board, or several that each have a first queen.
    fn search(&self, n: i64, roots: &[(usize, Option<i64>)]) -> Option<Search> {
        let tree = self.tree;
        let (first_root, first_queen) = roots[0];
        let by_columns = self
            .hints
            .by_columns
            .unwrap_or_else(|| fills_columns(tree, self.hypothesis, first_root));
        let order = if by_columns { Order::Columns } else { Order::Rows };
        let mut search = Search::new(Size::new(n as u32).ok()?, order, self.base == 1);
        search.upward =
            depth_parameter(tree, first_root, -1).is_some_and(|it| it.first == n - 1 + self.base);
        search.has_fixed_first_queen = first_queen.is_some() && roots.len() == 1;
        search.starts_with_queens =
            first_queen.is_none() && queens_at_start(tree, first_root) > self.base;
        search.sees_tries = !self.tries[first_root].is_empty();
        search.unchanged_row = unchanged_row(tree, first_root);
        search.nodes[0].placed = self.when(tree.call(first_root).start);
        let (last_root, _) = roots[roots.len() - 1];
        search.nodes[0].ended = self.when(tree.call(last_root).end());

        let mut nodes = vec![0; tree.branches.len()];
        let mut placements = Vec::new();
        let mut seen = Vec::new();
        'roots: for &(root, first) in roots {
            for branch in std::iter::once(root).chain(tree.under(root)) {
                if branch != root || first.is_some() {
                    let parent = tree.branches[branch].parent.map_or(0, |it| nodes[it]);
                    let Some(placement) =
                        self.place(&mut search, parent, branch, first.filter(|_| branch == root))
                    else {
                        break 'roots;
                    };
                    nodes[branch] = placement.node;
                    placements.push(placement);
                }
                seen.push(branch);
            }
        }
        seen.iter().for_each(|&branch| self.record_rejections(&mut search, nodes[branch], branch));
        search.unrestored = unrestored(tree, &self.hypothesis.column, &placements);
        Some(search)
    }

    /// Adds a branch's queen to the search. `None` if the search can't be followed any further, as
    /// when the queen is off the board.
    fn place(
        &self,
        search: &mut Search,
        parent: usize,
        branch: usize,
        first: Option<i64>,
    ) -> Option<Placement> {
        let tree = self.tree;
        let call = self.tree.call(branch);
        let caller = tree.callers(branch).next()?;
        let column = first.or_else(|| self.hypothesis.column.of(tree, branch))?;
        let depth = search.depth(parent) as i64;
        let row = match self.hypothesis.row {
            Some(row) => row.of(tree, branch)? - self.base,
            None if search.upward => search.n() as i64 - 1 - depth,
            None => depth,
        };
        let tries = tree.branches[branch].parent.map_or(&[][..], |it| &self.tries[it]);
        let (before, after) = tries.split_at(tries.partition_point(|it| it.time <= call.start));
        let tried = before.last().map(|it| it.time);
        let over = after.first().map_or(caller.end(), |it| it.time.min(caller.end()));
        let site = caller.before(call.start);
        let put = tried.and_then(|it| first_change(caller, it, call.start));
        let placed = Timestamp {
            time: site.max(caller.before(call.start + 1)),
            line: self.when(put.unwrap_or(site)).line,
        };

        let Some(square) = search.square([row, column - self.base]) else {
            search.off_board = Some(([row, column - self.base], placed));
            return None;
        };
        if search.depth(parent) == search.n() {
            return None;
        }
        let is_repeat =
            search.nodes[parent].children.iter().any(|&it| search.nodes[it].square == square);
        if is_repeat && !self.hints.is_complete {
            search.repeats_square = repeats_square(tree, self.hypothesis, branch);
            if search.repeats_square {
                search.add(parent, square, placed);
            }
            return None;
        }
        let node = search.add(parent, square, placed);
        let back = caller.after(call.end());
        let undone = first_change(caller, back, over).filter(|_| tried.is_some());
        // On a full board, point at the line that stores the solution.
        let kept =
            first_change(call, call.start, call.end()).filter(|_| depth + 1 == search.n() as i64);
        search.nodes[node].ended =
            Timestamp { time: call.end(), ..self.when(kept.unwrap_or(call.end())) };
        search.nodes[node].lifted = match undone {
            Some(time) => Timestamp { time: caller.after(time), ..self.when(time) },
            None => Timestamp { time: back, ..self.when(site) },
        };
        Some(Placement {
            branch,
            node,
            tried: tried.unwrap_or(caller.start).max(caller.start),
            over,
            is_timed: tried.is_some() || search.nodes[parent].children.len() == 1,
        })
    }

    /// Records the squares that a branch tried without placing a queen.
    fn record_rejections(&self, search: &mut Search, node: usize, branch: usize) {
        search.tries_past_end |=
            search.depth(node) == search.n() && self.tries[branch].len() >= search.n();
        let before_first = |it: &Try| self.when(self.tree.call(branch).before(it.time)).line;
        search.nodes[node].loop_line = self.tries[branch].first().map(before_first);
        // If rows are filled in any order, a call with no child doesn't show which row it tried.
        let is_known = self.hypothesis.row.is_none() || !search.nodes[node].children.is_empty();
        let Some(row) = search.row(node).filter(|_| is_known) else { return };
        let end = search.off_board.map_or(Time::MAX, |(_, when)| when.time);
        for &Try { column, time } in self.tries[branch].iter().filter(|it| it.time < end) {
            let is_placed = |square: &Square| {
                search.nodes[node]
                    .children
                    .iter()
                    .any(|&it| search.nodes[it].square.col == square.col)
            };
            let square =
                search.square([row.into(), column - self.base]).filter(|it| !is_placed(it));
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
            .get(history.partition_point(|it| it.time <= from))
            .filter(|it| it.time <= to && it.value.is_container())
    });
    changes.map(|it| it.time).min().map(|time| call.before(time))
}
