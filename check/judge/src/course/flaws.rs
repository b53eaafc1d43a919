//! Judges one reply to one case. Whatever is wrong with it is shown as a board.

use super::Stage;
use super::cases::Case;
use super::reply::{Reply, is_list, numbers};
use super::report::{Flaw, Picture};
use nqueens::Square;
use serde_json::{Value, json};

type Judged<T = ()> = Result<T, (Flaw, Picture)>;

/// What the function should return.
pub fn expected(stage: Stage, case: &Case) -> Value {
    match stage {
        Stage::Safe => json!(case.is_safe(case.col)),
        Stage::Row => json!(case.safe_columns()),
        Stage::Greedy => json!(case.greedy().queens),
        Stage::Recursion => json!(case.greedy().is_full()),
        Stage::Undo => json!(!case.solutions().is_empty()),
        Stage::Count | Stage::Fast => json!(case.solutions().len()),
        Stage::Boards => case.solutions().iter().map(drawn).collect(),
    }
}

/// A case, with the squares that its right answer is about.
pub fn picture(stage: Stage, case: &Case) -> Picture {
    let leading_to = |end: &Case| Picture::of(case).wanting(end.squares().skip(case.queens.len()));
    match stage {
        Stage::Safe => Picture::at(case, case.col),
        Stage::Row => {
            let columns = case.safe_columns().into_iter();
            Picture::of(case).wanting(columns.map(|col| Square::new(case.row(), col)))
        }
        Stage::Greedy | Stage::Recursion => leading_to(&case.greedy()),
        _ => leading_to(case.solutions().first().unwrap_or(case)),
    }
}

pub fn judge(stage: Stage, case: &Case, reply: &Reply) -> Judged {
    let fail = |flaw| (flaw, picture(stage, case));
    let require = |holds: bool, flaw| if holds { Ok(()) } else { Err(fail(flaw)) };
    let flag = || reply.flag().ok_or_else(|| fail(Flaw::WrongForm));
    let list = |value| numbers(value).ok_or_else(|| fail(Flaw::WrongForm));
    let queens_left = || numbers(&reply.queens).ok_or_else(|| fail(Flaw::NotColumns));
    let is_unchanged = is_list(&reply.queens, &case.queens);

    require(!reply.value.is_null(), Flaw::ReturnsNothing)?;
    match stage {
        Stage::Safe => {
            let is_safe = case.is_safe(case.col);
            let flaw = if is_safe { Flaw::CallsAttacked } else { Flaw::CallsSafe };
            require(flag()? == is_safe, flaw)?;
            require(is_unchanged, Flaw::ChangesQueens)
        }
        Stage::Row => {
            judge_row(case, &list(&reply.value)?)?;
            require(is_unchanged, Flaw::ChangesQueens)
        }
        Stage::Greedy => judge_greedy(case, &list(&reply.value)?),
        Stage::Recursion => {
            let says_full = flag()?;
            let end = case.greedy();
            // One that is stuck may take its queens back already.
            if !says_full && !end.is_full() && is_unchanged {
                return Ok(());
            }
            judge_greedy(case, &queens_left()?)?;
            let flaw = if says_full { Flaw::SaysFull } else { Flaw::SaysStuck };
            if says_full == end.is_full() { Ok(()) } else { Err((flaw, Picture::of(&end))) }
        }
        Stage::Undo if flag()? => {
            let end = extended(case, &queens_left()?)?;
            if end.is_full() { Ok(()) } else { Err((Flaw::SaysFull, Picture::of(&end))) }
        }
        Stage::Undo if !is_unchanged => {
            Err((Flaw::NotUndone, Picture::of_columns(case.n, &queens_left()?)))
        }
        Stage::Undo => require(case.solutions().is_empty(), Flaw::GivesUp),
        Stage::Count | Stage::Fast => {
            let count = reply.count().ok_or_else(|| fail(Flaw::WrongForm))?;
            require(count == case.solutions().len() as i64, Flaw::WrongCount)
        }
        Stage::Boards => {
            let read = |board| columns_of(board, case.n);
            let boards = reply.value.as_array().and_then(|it| it.iter().map(read).collect());
            let boards: Vec<_> = boards.ok_or_else(|| fail(Flaw::WrongForm))?;
            judge_boards(case, &boards)
        }
    }
}

/// The column, if it is a safe square of the next row.
fn safe_column(case: &Case, col: i64, if_attacked: Flaw) -> Judged<u8> {
    match u8::try_from(col) {
        Ok(col) if col < case.n && case.is_safe(col) => Ok(col),
        Ok(col) if col < case.n && !case.is_full() => Err((if_attacked, Picture::at(case, col))),
        _ => Err((Flaw::OffBoard, Picture::of(case))),
    }
}

fn judge_row(case: &Case, given: &[i64]) -> Judged {
    if given.iter().any(|col| !(0..case.n.into()).contains(col)) {
        return Err((Flaw::OffBoard, picture(Stage::Row, case)));
    }
    let given = given.iter().map(|&col| safe_column(case, col, Flaw::ListsAttacked));
    let given = given.collect::<Judged<Vec<_>>>()?;
    let safe = case.safe_columns();
    match safe.iter().find(|col| !given.contains(col)) {
        Some(&col) => Err((Flaw::LacksSafe, Picture::at(case, col))),
        None if given != safe => Err((Flaw::OutOfOrder, picture(Stage::Row, case))),
        None => Ok(()),
    }
}

/// The position that a list of columns makes, if it adds only safe queens to the case.
fn extended(case: &Case, columns: &[i64]) -> Judged<Case> {
    let given: Vec<_> = case.queens.iter().map(|&col| i64::from(col)).collect();
    let added = columns.strip_prefix(&given[..]).ok_or((Flaw::MovesGiven, Picture::of(case)))?;
    added.iter().try_fold(case.clone(), |board, &col| {
        Ok(board.with(safe_column(&board, col, Flaw::PlacesAttacked)?))
    })
}

fn judge_greedy(case: &Case, columns: &[i64]) -> Judged {
    let given = extended(case, columns)?.queens;
    let right = case.greedy().queens;
    let Some(row) = (0..right.len()).find(|&row| given.get(row) != right.get(row)) else {
        return Ok(());
    };
    let flaw = if row < given.len() { Flaw::NotLeftmost } else { Flaw::StopsEarly };
    let so_far = Case::new(case.n, &given[..given.len().min(row + 1)]);
    let square = Some(Square::new(row as u8, right[row]).into());
    Err((flaw, Picture { square, ..Picture::of(&so_far) }))
}

fn judge_boards(case: &Case, boards: &[Vec<i64>]) -> Judged {
    let mut given = Vec::new();
    for columns in boards {
        let board = extended(case, columns)?;
        if given.contains(&board) {
            return Err((Flaw::RepeatsBoard, Picture::of(&board)));
        }
        given.push(board);
    }
    let lacking = case.solutions().into_iter().find(|it| !given.contains(it));
    lacking.map_or(Ok(()), |board| Err((Flaw::LacksBoard, Picture::of(&board))))
}

/// A board as LeetCode writes it.
fn drawn(board: &Case) -> Value {
    let row =
        |&col: &u8| String::from_iter((0..board.n).map(|at| if at == col { 'Q' } else { '.' }));
    board.queens.iter().map(row).collect()
}

/// The columns of a board that is `drawn`, with one queen in each row.
fn columns_of(board: &Value, n: u8) -> Option<Vec<i64>> {
    let column = |row: &Value| {
        let row =
            row.as_str().filter(|it| it.len() == usize::from(n) && it.trim_matches('.') == "Q")?;
        Some(row.find('Q')? as i64)
    };
    board.as_array().filter(|rows| rows.len() == usize::from(n))?.iter().map(column).collect()
}
