//! Sorts the items of an output into solutions, boards on the way to one, and wrong boards.

use super::items::{Content, Item};
use super::output::Part;
use super::statements::Claim;
use crate::task::keeps_to;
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

/// A larger array than the board needs, used from 0 or from 1, as the board that it holds.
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
fn class_of_stray(item: &Item, n: usize, misfit: Option<(usize, usize)>) -> Class {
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
        Content::Rows if misfit == Some((n - 1, n)) || misfit == Some((n, n - 1)) => Class::Short,
        _ => Class::Unreadable,
    }
}

pub fn classify(part: &Part, start: &Position) -> Vec<Classified> {
    let n = usize::from(start.size().get());
    let mut boards: Vec<_> = part.items.iter().map(|item| board_of(item, start)).collect();
    // A list doesn't say whether it has the column of each row, or the row of each column.
    let fitting = |turn: fn(&Position) -> Position| {
        boards.iter().flatten().filter(|board| keeps_to(&turn(board), start)).count()
    };
    let are_lists = part.items.iter().all(|item| !item.is_drawing);
    if are_lists && fitting(Position::transposed) > fitting(Position::clone) {
        boards.iter_mut().flatten().for_each(|board| *board = board.transposed());
    }

    let mut given = HashSet::new();
    let mut classified = Vec::new();
    for (&item, board) in part.items.iter().zip(boards) {
        let class = match &board {
            None => class_of_stray(item, n, part.misfit),
            Some(board) if board.conflicts().next().is_some() => Class::Attack,
            Some(board) if board.queens().len() < n => Class::Incomplete,
            Some(board) if !keeps_to(board, start) => Class::BreaksTask,
            Some(board) if given.insert(board.clone()) => Class::Solution,
            Some(_) => Class::Repeat,
        };
        classified.push(Classified { class, board, item: item.clone() });
    }
    mark_progress(&mut classified);
    if part.counts.iter().any(|count| count.claim > Claim::Possible) {
        mark_traced_solutions(&mut classified);
    }
    classified
}

/// A program that gives a count may pass through some solutions as it traces its steps.
fn mark_traced_solutions(all: &mut [Classified]) {
    let steps = all.iter().filter(|it| it.class == Class::Progress && it.item.is_called_progress());
    let step_headings: BTreeSet<_> = steps.map(|it| it.item.heading.clone()).collect();
    if all.iter().filter(|it| it.is_solution()).all(|it| step_headings.contains(&it.item.heading)) {
        all.iter_mut().filter(|it| it.is_solution()).for_each(|it| it.class = Class::Progress);
    }
}

/// The headings of its solutions: those that are called answers, if any is.
fn answer_headings<'a>(all: impl Iterator<Item = &'a Classified>) -> BTreeSet<String> {
    let solutions = all.filter(|it| it.is_solution()).map(|it| &it.item);
    let (called, others): (Vec<_>, Vec<_>) = solutions.partition(|item| item.is_called_answer());
    let items = if called.is_empty() { others } else { called };
    items.into_iter().map(|item| item.heading.clone()).collect()
}

/// Sets apart what the output itself doesn't offer as an answer.
fn mark_progress(all: &mut [Classified]) {
    let solutions = || all.iter().filter(|it| it.is_solution());
    let answer_headings = answer_headings(all.iter());
    // A heading that solutions follow on from is a title, such as `Using backtracking`.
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
