//! Sorts the items of an output into solutions, boards on the way to one, and wrong boards.

use super::items::{Content, Item};
use super::output::Part;
use super::statements::Certainty;
use crate::task::satisfies;
use nqueens::internals::is_solution;
use nqueens::{Position, Square};
use serde::Serialize;
use std::collections::{BTreeSet, HashSet};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    Solution,
    /// A solution that was given before.
    Repeat,
    Attack,
    /// It has no attack, and too few queens.
    Incomplete,
    /// A solution of the empty board that lacks a pin, or uses a blocked square.
    BreaksTask,
    /// A start board, a step, or figures about the work. It is no part of the answer.
    Progress,
    EmptyList,
    /// A list or a drawing with one row too few.
    Short,
    /// A list with a column that is just off the board.
    OffBoard,
    Unreadable,
}

#[derive(Clone)]
pub struct Classified {
    pub class: Class,
    /// Only where it is a board of the right size.
    pub board: Option<Position>,
    pub item: Item,
}

impl Classified {
    pub fn is_solution(&self) -> bool {
        matches!(self.class, Class::Solution | Class::Repeat)
    }

    pub fn is_wrong(&self) -> bool {
        !self.is_solution() && self.class != Class::Progress
    }

    pub fn is_empty(&self) -> bool {
        self.class == Class::EmptyList || self.queens() == Some(0)
    }

    pub fn queens(&self) -> Option<usize> {
        self.board.as_ref().map(|board| board.queens().len())
    }
}

/// Some programs draw a larger array than the board, indexed from 0 or from 1. This returns the
/// solution inside such a drawing, if there is one.
fn unpadded(board: &Position, start: &Position) -> Option<Position> {
    let shifted = |by: u8| {
        let moved =
            |it: &Square| Some(Square::new(it.row.checked_sub(by)?, it.col.checked_sub(by)?));
        let queens = board.queens().iter().map(moved).collect::<Option<Vec<_>>>()?;
        Position::new(start.size(), queens).ok().filter(is_solution)
    };
    shifted(0).or_else(|| shifted(1))
}

fn board_of(item: &Item, start: &Position) -> Option<Position> {
    match &item.content {
        Content::Board(board) if board.size() == start.size() => Some(board.clone()),
        Content::Board(board) if item.is_drawing => unpadded(board, start),
        _ => None,
    }
}

/// The class of an item that is no board of size `n`.
fn class_of_non_board(item: &Item, n: usize, non_square: Option<(usize, usize)>) -> Class {
    let all_within =
        |numbers: &[i64], low, high| numbers.iter().all(|it| (low..=high).contains(it));
    let last = n as i64;
    match &item.content {
        Content::EmptyList => Class::EmptyList,
        Content::Board(board) if usize::from(board.size().get()) + 1 == n => Class::Short,
        Content::Numbers(list) if list.len() + 1 == n && all_within(list, 0, last) => Class::Short,
        Content::Numbers(list) if list.len() == n && all_within(list, -2, last + 1) => {
            Class::OffBoard
        }
        Content::Rows if non_square == Some((n - 1, n)) || non_square == Some((n, n - 1)) => {
            Class::Short
        }
        _ => Class::Unreadable,
    }
}

pub fn classify(part: &Part, start: &Position) -> Vec<Classified> {
    let n = usize::from(start.size().get());
    let mut boards: Vec<_> = part.items.iter().map(|item| board_of(item, start)).collect();
    // A list doesn't say whether it has the column of each row, or the row of each column.
    let fitting = |turn: fn(&Position) -> Position| {
        boards.iter().flatten().filter(|board| satisfies(&turn(board), start)).count()
    };
    let are_lists = part.items.iter().all(|item| !item.is_drawing);
    if are_lists && fitting(Position::transposed) > fitting(Position::clone) {
        boards.iter_mut().flatten().for_each(|board| *board = board.transposed());
    }

    let mut given = HashSet::new();
    let mut classified = Vec::new();
    for (&item, board) in part.items.iter().zip(boards) {
        let class = match &board {
            None => class_of_non_board(item, n, part.non_square),
            Some(board) if board.conflicts().next().is_some() => Class::Attack,
            Some(board) if board.queens().len() < n => Class::Incomplete,
            Some(board) if !satisfies(board, start) => Class::BreaksTask,
            Some(board) if given.insert(board.clone()) => Class::Solution,
            Some(_) => Class::Repeat,
        };
        classified.push(Classified { class, board, item: item.clone() });
    }
    reclassify_progress(&mut classified);
    if part.counts.iter().any(|count| count.certainty > Certainty::Possible) {
        reclassify_traced_solutions(&mut classified);
    }
    classified
}

/// A program that gives a count may also print its steps, some of which are solutions. If every
/// solution is headed like a step, reclassify them all as progress.
fn reclassify_traced_solutions(all: &mut [Classified]) {
    let steps = all.iter().filter(|it| it.class == Class::Progress && it.item.is_called_progress());
    let step_headings: BTreeSet<_> = steps.map(|it| it.item.heading.clone()).collect();
    if all.iter().filter(|it| it.is_solution()).all(|it| step_headings.contains(&it.item.heading)) {
        all.iter_mut().filter(|it| it.is_solution()).for_each(|it| it.class = Class::Progress);
    }
}

/// The headings above the solutions. If some have a word such as "solution", only those.
fn answer_headings<'a>(all: impl Iterator<Item = &'a Classified>) -> BTreeSet<String> {
    let solutions = all.filter(|it| it.is_solution()).map(|it| &it.item);
    let (called, others): (Vec<_>, Vec<_>) = solutions.partition(|item| item.is_called_answer());
    let items = if called.is_empty() { others } else { called };
    items.into_iter().map(|item| item.heading.clone()).collect()
}

/// Reclassifies as progress the boards that the output presents as steps, not as its answer.
fn reclassify_progress(all: &mut [Classified]) {
    let solutions = || all.iter().filter(|it| it.is_solution());
    let answer_headings = answer_headings(all.iter());
    // A heading that several solutions share is a title, such as `Using backtracking`, even if it
    // has a word that suggests a step.
    let followers = solutions().filter(|it| !it.item.has_own_heading);
    let titles: BTreeSet<_> = followers.map(|it| it.item.heading.clone()).collect();
    let last_solution = all.iter().rposition(Classified::is_solution);
    let leading_empty = all.iter().take_while(|it| it.is_empty()).count();

    let mut step_headings = BTreeSet::new();
    for (at, it) in all.iter_mut().enumerate().filter(|(_, it)| !it.is_solution()) {
        let heading = &it.item.heading;
        let is_before_solution = last_solution.is_some_and(|last| at < last);
        let is_set_apart = !answer_headings.contains(heading) && !it.item.is_called_answer();
        if is_before_solution && is_set_apart {
            step_headings.insert(heading.clone());
        }
        let is_progress = it.item.is_called_progress() && !titles.contains(heading)
            || step_headings.contains(heading)
            || is_before_solution && at == 0 && leading_empty == 1 && !it.item.is_called_answer()
            || last_solution.is_some() && is_set_apart && it.class == Class::Unreadable;
        if is_progress {
            it.class = Class::Progress;
        }
    }
}
