//! Reconstructs the search from a run's trace. The call stack stands for the board: each call of
//! the recursive function has added one queen, and some variable says where.

mod build;
mod call_tree;
mod extractor;
mod hypothesis;
pub mod names;
mod rows;
mod size;
pub mod styles;
mod unrestored;

use crate::finding::Finding;
use crate::search::Search;
use crate::trace::Trace;
use call_tree::CallTree;
use extractor::{Encoding, Extractor, Scope};
use hypothesis::Hypothesis;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Which function searches, and which variable gives the square. A learner may correct it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SquareSource {
    pub function: String,
    pub variable: String,
}

/// What is known of a run besides its trace.
pub struct Hints<'a> {
    /// Whether the trace has the whole run, up to an end of its own.
    pub is_complete: bool,
    /// The board size that the run was given, if it was given one.
    pub size: Option<i64>,
    /// The whole numbers that are written in the program.
    pub numbers: &'a [i64],
    /// The learner's corrections.
    pub square_source: Option<&'a SquareSource>,
    pub by_columns: Option<bool>,
}

#[derive(Default)]
pub struct Followed {
    /// The chosen one first.
    pub square_sources: Vec<SquareSource>,
    pub searches: Vec<Search>,
    /// A call that changes its own row. Its depth is then no longer its row, so there is no search.
    pub changed_row: Option<Finding>,
}

/// Ranks the hypotheses about every recursive function, and builds the searches from the best, or
/// from the one that the learner chose.
pub fn follow(trace: &Trace, hints: &Hints) -> Followed {
    let trees = CallTree::all(trace);
    let drift = |tree| rows::changed_row(tree).or_else(|| rows::overgrown_list(tree));
    if let Some(changed_row) = trees.iter().find_map(drift) {
        return Followed { changed_row: Some(changed_row), ..Followed::default() };
    }
    let mut all: Vec<(&CallTree, Hypothesis)> = Vec::new();
    for tree in &trees {
        all.extend(
            hypothesis::hypotheses(tree, hints).into_iter().map(|hypothesis| (tree, hypothesis)),
        );
    }
    if all.is_empty() {
        all.extend(trees.iter().filter_map(|tree| Some((tree, childless_search(tree)?))));
    }
    let source_of = |(tree, hypothesis): &(&CallTree, Hypothesis)| SquareSource {
        function: tree.function.into(),
        variable: hypothesis.column.variable.into(),
    };
    all.sort_by(|(_, a), (_, b)| b.score.total_cmp(&a.score));
    // The learner's choice goes first, as `false` sorts before `true`. The rest keep their order.
    all.sort_by_key(|candidate| Some(&source_of(candidate)) != hints.square_source);

    let mut square_sources = Vec::new();
    for source in all.iter().map(source_of) {
        if !square_sources.contains(&source) {
            square_sources.push(source);
        }
    }
    let searches = all.first().map(|(tree, hypothesis)| build::searches(tree, hypothesis, hints));
    Followed { square_sources, searches: searches.unwrap_or_default(), changed_row: None }
}

/// A search that rejects every square of its first row makes no recursive call. Its loop variable
/// still shows which squares it tried.
fn childless_search<'a>(tree: &CallTree<'a>) -> Option<Hypothesis<'a>> {
    /// A local variable is taken for the loop's if it ends with this many numbers in a row.
    const MIN_LOOP_VALUES: usize = 3;
    let call = tree.call(tree.roots().next().filter(|_| tree.nodes.len() == 1)?);
    let (variable, _) = call.variables.iter().find(|(_, history)| {
        let is_local = history[0].time > call.start;
        let ends_in_numbers =
            history.iter().rev().take(MIN_LOOP_VALUES).all(|change| change.value.int().is_some());
        is_local && history.len() >= MIN_LOOP_VALUES && ends_in_numbers
    })?;
    let column = Extractor { variable, scope: Scope::Caller, encoding: Encoding::Number };
    Some(Hypothesis { column, row: None, never_extends_attack: true, score: 0.0 })
}
