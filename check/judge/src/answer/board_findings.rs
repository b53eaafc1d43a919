//! Decides whether the boards of an answer are wrong. A wrong board is a fault only if it can't
//! plausibly be something else, such as a step. Otherwise it is a doubt (`Leftover`).

use super::boards::{Class, Classified};
use crate::cause::{self, Cause};
use crate::finding::{Finding, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// A program may give its whole answer again for each test case, but hardly more often than this.
const MAX_LISTINGS: usize = 10;

/// What else is known about the boards.
pub struct Facts {
    pub total: Option<u64>,
    pub has_right_count: bool,
    /// How many solutions the search reached, if it was followed.
    pub reached: Option<usize>,
}

/// A fault, or a doubt about a board that is left over or repeated.
pub fn board_finding(all: &[Classified], facts: &Facts) -> Option<Finding> {
    let given: Vec<_> = all.iter().filter(|it| it.class != Class::Progress).collect();
    let wrong: Vec<_> = given.iter().copied().filter(|it| it.is_wrong()).collect();
    let (example, is_certain) = match wrong.first() {
        None => repeated(&given, facts)?,
        // A board with no solution is rightly shown empty.
        Some(_) if facts.total == Some(0) => (
            *wrong.iter().find(|it| it.class == Class::Attack || it.class == Class::BreaksTask)?,
            true,
        ),
        Some(&first) if wrong.len() == given.len() => (first, are_the_answer(&wrong, facts)),
        Some(&first) => among_solutions(&given, &wrong).map_or((first, false), |it| (it, true)),
    };
    if !is_certain {
        let is_repeat = example.class == Class::Repeat;
        let doubt = if is_repeat { Problem::Repeated } else { Problem::Leftover };
        return Some(Finding::quoting(doubt, &example.item.first_line));
    }
    let boards: Vec<_> = given.iter().filter_map(|it| it.board.as_ref()).collect();
    let (problem, cause) = match example.class {
        Class::EmptyList => (Problem::EmptyLists, None),
        Class::BreaksTask => (Problem::BreaksTask, None),
        Class::Short if given.iter().any(|it| it.class != Class::Short) => {
            (Problem::WrongBoards, None)
        }
        Class::Short if facts.reached > Some(0) => (Problem::WrongBoards, Some(Cause::OneEndCut)),
        Class::Short => (Problem::WrongBoards, Some(Cause::OneQueenShort)),
        Class::OffBoard => (Problem::WrongBoards, Some(Cause::OffTheEdge)),
        _ if boards.len() < given.len() => (Problem::WrongBoards, None),
        _ => (Problem::WrongBoards, cause::of_boards(&boards)),
    };
    Some(Finding { cause, ..Finding::quoting(problem, &example.item.first_line) })
}

/// For an output with no solution: whether its wrong boards are meant as the answer, and not as
/// statistics or a starting board.
fn are_the_answer(wrong: &[&Classified], facts: &Facts) -> bool {
    let Facts { total, has_right_count, reached } = *facts;
    if wrong.iter().any(|it| it.class == Class::Unreadable) {
        return false;
    }
    let is_one_each = reached == Some(wrong.len()) || total == Some(wrong.len() as u64);
    let are_several_empty = wrong.len() > 1 && wrong.iter().all(|it| it.is_empty());
    let are_plainly_boards = wrong.iter().all(|it| it.item.is_drawing || it.is_empty());
    let may_be_statistics = reached > Some(0) && !are_plainly_boards && wrong.len() == 1;
    let is_solution_elsewhere = wrong.iter().all(|it| it.class == Class::BreaksTask);
    is_solution_elsewhere
        || is_one_each
        || are_several_empty
        || !has_right_count && !may_be_statistics
}

/// A wrong board that is given in the same way as the solutions are.
fn among_solutions<'a>(given: &[&Classified], wrong: &[&'a Classified]) -> Option<&'a Classified> {
    let solutions = || given.iter().filter(|it| it.is_solution());
    let ways: BTreeSet<_> = solutions().map(|it| (&it.item.heading, it.item.is_drawing)).collect();
    let partial = wrong.iter().filter(|it| it.class == Class::Incomplete);
    // Boards that fill up, or that end in the one solution, may be the steps of a search.
    let fills_up = partial.filter_map(|it| it.queens()).collect::<BTreeSet<_>>().len() > 1;
    let ends_in_solution = given.last().is_some_and(|it| it.is_solution())
        && solutions().filter(|it| it.class == Class::Solution).count() == 1;
    // One empty board at the end shows that every queen was taken back.
    let is_only_last = wrong.len() == 1 && given.last().is_some_and(|it| it.is_empty());
    let example = wrong.iter().copied().find(|it| {
        it.class != Class::Unreadable && ways.contains(&(&it.item.heading, it.item.is_drawing))
    })?;
    let may_be_steps =
        fills_up || is_only_last || ends_in_solution && !example.item.is_called_answer();
    (!may_be_steps || example.class == Class::BreaksTask).then_some(example)
}

/// A solution that one listing gives twice, and whether that is surely a mistake.
fn repeated<'a>(given: &[&'a Classified], facts: &Facts) -> Option<(&'a Classified, bool)> {
    let mut listings = BTreeMap::<_, Vec<&Classified>>::new();
    for &it in given {
        listings.entry((&it.item.heading, it.item.is_drawing)).or_default().push(it);
    }
    listings.retain(|_, listing| !listing[0].item.is_called_progress());
    listings.into_values().find_map(|listing| {
        let boards: Vec<_> = listing.iter().filter_map(|it| it.board.as_ref()).collect();
        let distinct = boards.iter().map(|board| board.queens()).collect::<BTreeSet<_>>().len();
        let is_one_each = facts.total == Some(boards.len() as u64);
        let is_listed_again = boards.chunks(distinct).all(|again| again == &boards[..distinct]);
        let replaces_others =
            is_one_each && facts.reached != Some(distinct) || facts.reached == Some(boards.len());
        if distinct == boards.len() {
            return None;
        }
        let repeat = listing.iter().rfind(|it| it.class == Class::Repeat)?;
        if is_listed_again && !replaces_others {
            return (boards.len() > distinct * MAX_LISTINGS).then_some((*repeat, false));
        }
        Some((*repeat, replaces_others || boards.len() > distinct + 1))
    })
}
