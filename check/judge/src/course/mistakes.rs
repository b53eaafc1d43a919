//! Which common mistake would give all of these replies. It only chooses the hint, so a wrong
//! guess accuses nobody.

use super::Stage;
use super::cases::Case;
use super::flaws::judge;
use super::reply::{Reply, is_list, numbers};
use super::report::Flaw;
use crate::cause::{Cause, line_between};
use nqueens::Square;
use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

/// Each is the key of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    PrintsInstead,
    NoReturn,
    KeepsState,
    IgnoresGiven,
    Inverted,
    // Of one square.
    AlwaysTrue,
    AlwaysFalse,
    MissesColumn,
    MissesDiagonals,
    MissesRising,
    MissesFalling,
    OnlyFirstQueen,
    OnlyLastQueen,
    SkipsFirstQueen,
    SkipsLastQueen,
    TooStrict,
    // Of a row.
    SkipsFirstColumn,
    SkipsLastColumn,
    PastLastColumn,
    OnlyFirstColumn,
    WrongRow,
    // Of a search.
    OneQueenOnly,
    NoStuckCase,
    NoBaseCase,
    BaseCaseEarly,
    ResultDropped,
    NeverRetries,
    NeverTests,
    ForgotUndo,
    LosesSolution,
    StopsAtFirst,
    SharedTotal,
    NoCopy,
    WrongWidth,
    NotStrings,
    FlagsLetThrough,
    FlagsStay,
}

type Replies<'a> = [(&'a Case, &'a Reply)];

/// `flaw` and `failed` are those of the case that is shown.
pub fn mistake(stage: Stage, all: &Replies, flaw: Flaw, failed: &Reply) -> Option<Mistake> {
    if flaw == Flaw::ReturnsNothing {
        let never_returns = all.iter().all(|(_, reply)| reply.value.is_null());
        let prints = never_returns && !failed.printed.trim().is_empty();
        return Some(if prints { Mistake::PrintsInstead } else { Mistake::NoReturn });
    }
    // In JavaScript the first item of an empty list is `undefined`.
    let placed_nothing = failed.queens.as_array().is_some_and(|it| it.contains(&Value::Null));
    match stage {
        Stage::Greedy | Stage::Recursion if placed_nothing => Some(Mistake::NoStuckCase),
        Stage::Safe => of_square(all),
        Stage::Row => of_row(all),
        Stage::Boards => of_boards(all, flaw, failed),
        _ if ignores_given(stage, all) || flaw == Flaw::MovesGiven && stage == Stage::Greedy => {
            Some(Mistake::IgnoresGiven)
        }
        Stage::Greedy => adds_one(all, |reply| &reply.value).then_some(Mistake::OneQueenOnly),
        Stage::Recursion | Stage::Undo => of_search(stage, all, flaw),
        Stage::Count | Stage::Fast => of_count(stage, all),
    }
}

/// Whether it is right about each empty board, and says the same whatever queens it is given.
fn ignores_given(stage: Stage, all: &Replies) -> bool {
    let mut on_empty_boards = all.iter().filter(|(case, _)| case.queens.is_empty());
    on_empty_boards.all(|(empty, on_empty)| {
        let mut same_size = all.iter().filter(|(case, _)| case.n == empty.n);
        judge(stage, empty, on_empty).is_ok() && same_size.all(|(_, it)| it.value == on_empty.value)
    })
}

fn first_that_fits<const N: usize>(guesses: [(Mistake, bool); N]) -> Option<Mistake> {
    guesses.into_iter().find(|&(_, fits)| fits).map(|(mistake, _)| mistake)
}

fn of_square(all: &Replies) -> Option<Mistake> {
    use Cause::{AlongColumn, FallingDiagonal, RisingDiagonal};
    use Mistake::*;
    let flags: Vec<_> = all.iter().filter_map(|(case, it)| Some((*case, it.flag()?))).collect();
    // Whether it replies as a test would that notices only some attacks.
    let notices = |is_noticed: fn(Square, Square) -> bool| {
        flags.iter().all(|&(case, says_safe)| {
            let square = Square::new(case.row(), case.col);
            says_safe != case.attackers(case.col).any(|queen| is_noticed(queen, square))
        })
    };
    if flags.is_empty() || notices(|_, _| true) {
        return None;
    }
    first_that_fits([
        (AlwaysTrue, notices(|_, _| false)),
        (AlwaysFalse, flags.iter().all(|&(case, says_safe)| !says_safe || case.row() == 0)),
        (Inverted, flags.iter().all(|&(case, says_safe)| says_safe != case.is_safe(case.col))),
        (MissesColumn, notices(|a, b| line_between(a, b) != AlongColumn)),
        (MissesDiagonals, notices(|a, b| line_between(a, b) == AlongColumn)),
        (MissesRising, notices(|a, b| line_between(a, b) != RisingDiagonal)),
        (MissesFalling, notices(|a, b| line_between(a, b) != FallingDiagonal)),
        (OnlyFirstQueen, notices(|queen, _| queen.row == 0)),
        (OnlyLastQueen, notices(|queen, square| queen.row + 1 == square.row)),
        (OnlyLastQueen, notices(|a, b| a.row + 1 == b.row || a.col == b.col)),
        (SkipsFirstQueen, notices(|queen, _| queen.row > 0)),
        (SkipsLastQueen, notices(|queen, square| queen.row + 1 < square.row)),
        (TooStrict, flags.iter().any(|&(case, says_safe)| !says_safe && case.is_safe(case.col))),
    ])
}

fn of_row(all: &Replies) -> Option<Mistake> {
    use Mistake::*;
    let lists: Vec<_> = all.iter().filter(|(_, reply)| reply.value.is_array()).collect();
    let lists_those = |is_listed: fn(&Case, u8) -> bool| {
        lists.iter().all(|(case, reply)| {
            is_list(&reply.value, &Vec::from_iter((0..=case.n).filter(|&col| is_listed(case, col))))
        })
    };
    let given = || lists.iter().filter_map(|(_, reply)| numbers(&reply.value));
    if given().all(|it| it.is_empty()) || lists_those(|it, col| col < it.n && it.is_safe(col)) {
        return None;
    }
    first_that_fits([
        (SkipsFirstColumn, lists_those(|it, col| col > 0 && col < it.n && it.is_safe(col))),
        (SkipsLastColumn, lists_those(|it, col| col + 1 < it.n && it.is_safe(col))),
        (PastLastColumn, lists_those(Case::is_safe)),
        (Inverted, lists_those(|it, col| col < it.n && !it.is_safe(col))),
        (OnlyFirstColumn, given().all(|it| it.len() <= 1)),
        (WrongRow, given().all(|it| it.is_sorted_by(|a, b| a < b))),
    ])
}

/// Whether it places one queen and no more.
fn adds_one(all: &Replies, queens_of: fn(&Reply) -> &Value) -> bool {
    all.iter().all(|(case, reply)| {
        let end = case.greedy().queens;
        is_list(queens_of(reply), &end[..end.len().min(case.queens.len() + 1)])
    })
}

fn leaves_queens(case: &Case, reply: &Reply) -> bool {
    reply.queens.as_array().is_some_and(|it| it.len() > case.queens.len())
}

fn of_search(stage: Stage, all: &Replies, flaw: Flaw) -> Option<Mistake> {
    use Mistake::*;
    let every = |holds: fn(&Case, &Reply) -> bool| all.iter().all(|(case, it)| holds(case, it));
    let is_undo = stage == Stage::Undo;
    let is_greedy = every(|case, it| is_list(&it.queens, &case.greedy().queens));
    let never_succeeds = every(|_, it| it.flag() != Some(true));
    let stops_short = |(case, it): &(&Case, &Reply)| {
        it.flag() == Some(true) && it.queens.as_array().map(Vec::len) == Some(case.n as usize - 1)
    };
    let keeps_none = every(|case, it| !leaves_queens(case, it));
    // The starter does nothing yet, which is no mistake.
    if never_succeeds && keeps_none {
        return None;
    }
    let only_when_full = every(|case, it| (it.flag() == Some(true)) == case.is_full());
    first_that_fits([
        (OneQueenOnly, adds_one(all, |reply| &reply.queens)),
        (NoBaseCase, never_succeeds),
        (ResultDropped, only_when_full || is_greedy && flaw == Flaw::SaysFull && !is_undo),
        (LosesSolution, keeps_none),
        (NeverRetries, is_undo && is_greedy),
        (NeverRetries, is_undo && every(|case, it| it.flag() == Some(case.greedy().is_full()))),
        (NeverTests, flaw == Flaw::PlacesAttacked && every(|_, it| it.flag() == Some(true))),
        (ForgotUndo, is_undo && matches!(flaw, Flaw::NotUndone | Flaw::PlacesAttacked)),
        (BaseCaseEarly, all.iter().any(stops_short)),
    ])
}

/// Whether each count includes the one before. Only the first few are looked at, since such
/// counts soon overflow.
fn keeps_growing(all: &Replies) -> bool {
    let counts: Vec<_> = all.iter().take(5).map(|(_, reply)| reply.count()).collect();
    counts.is_sorted() && counts.first() < counts.last()
}

/// The ways to put a queen in each empty row, safe or not.
fn arrangements(case: &Case) -> i64 {
    i64::from(case.n).pow((case.n - case.row()).into())
}

fn of_count(stage: Stage, all: &Replies) -> Option<Mistake> {
    use Mistake::*;
    if keeps_growing(all) {
        return Some(SharedTotal);
    }
    let counts = all.iter().map(|(case, it)| Some((*case, it.count()?, case.solutions().len())));
    let counts: Vec<_> = counts.collect::<Option<_>>()?;
    let every = |holds: fn(&Case, i64, i64) -> bool| {
        counts.iter().all(|&(case, given, right)| holds(case, given, right as i64))
    };
    let is_fast = stage == Stage::Fast;
    first_that_fits([
        (ForgotUndo, all.iter().any(|(case, reply)| leaves_queens(case, reply))),
        (NoBaseCase, every(|_, given, _| given == 0)),
        (StopsAtFirst, every(|_, given, right| given == right.min(1))),
        (NeverRetries, !is_fast && every(|it, given, _| given == i64::from(it.greedy().is_full()))),
        (ResultDropped, every(|case, given, _| given == i64::from(case.is_full()))),
        (NeverTests, every(|case, given, _| given == arrangements(case))),
        (FlagsStay, is_fast && every(|_, given, right| given <= right)),
        (FlagsLetThrough, is_fast),
        (BaseCaseEarly, every(|case, given, right| given >= right || case.is_full())),
    ])
}

fn of_boards(all: &Replies, flaw: Flaw, failed: &Reply) -> Option<Mistake> {
    use Mistake::*;
    let boards = failed.value.as_array()?;
    let Some(first) = boards.first() else {
        return (!failed.printed.trim().is_empty()).then_some(PrintsInstead);
    };
    let rows = first.as_array().map_or(&[][..], Vec::as_slice);
    let has_other_width = |row: &Value| row.as_str().is_some_and(|it| it.len() != rows.len());
    let are_alike = boards.len() > 1 && boards.iter().all(|it| it == first);
    let at_most_one = |(_, it): &(_, &Reply)| it.value.as_array().is_some_and(|it| it.len() <= 1);
    first_that_fits([
        (NoCopy, are_alike),
        (ForgotUndo, flaw == Flaw::PlacesAttacked),
        (WrongWidth, rows.len() == usize::from(all[0].0.n) && rows.iter().any(has_other_width)),
        (NotStrings, flaw == Flaw::WrongForm),
        (StopsAtFirst, all.iter().all(at_most_one)),
    ])
}
