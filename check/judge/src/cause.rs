//! The likely cause of a fault, guessed from what the wrong boards or steps have in common.

use nqueens::{Position, Square};
use serde::Serialize;
use std::collections::BTreeSet;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    // What the attacks that got through have in common.
    AlongRow,
    AlongColumn,
    RisingDiagonal,
    FallingDiagonal,
    BothDiagonals,
    OnlyNeighboursTested,
    FirstQueenUntested,
    // What the wrong boards have in common.
    EmptyBoards,
    SameBoard,
    TooManyQueens,
    OneQueenShort,
    OneEndCut,
    OffTheEdge,
    Repeats,
    // What the search or the error shows.
    NoBaseCase,
    ResultDropped,
    StartsLate,
    UndeclaredOuter,
}

/// The line along which two queens meet. A rising diagonal runs up to the right.
pub fn line_between(a: Square, b: Square) -> Cause {
    if a.row == b.row {
        Cause::AlongRow
    } else if a.col == b.col {
        Cause::AlongColumn
    } else if (a.row < b.row) == (a.col < b.col) {
        Cause::FallingDiagonal
    } else {
        Cause::RisingDiagonal
    }
}

pub fn of_attacks(attacks: &[(Square, Square)]) -> Option<Cause> {
    let lines: BTreeSet<_> = attacks.iter().map(|&(a, b)| line_between(a, b)).collect();
    let is_far = |(a, b): &(Square, Square)| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) > 1;
    match Vec::from_iter(lines)[..] {
        [] => None,
        [line] => Some(line),
        _ if attacks.iter().all(is_far) => Some(Cause::OnlyNeighboursTested),
        [Cause::RisingDiagonal, Cause::FallingDiagonal] => Some(Cause::BothDiagonals),
        _ => None,
    }
}

/// `boards` are all that were given, and some of them are wrong.
pub fn of_boards(boards: &[&Position]) -> Option<Cause> {
    let first = *boards.first()?;
    let n = usize::from(first.size().get());
    let counts = || boards.iter().map(|board| board.queens().len());
    let attacks: Vec<_> = boards.iter().take(1000).flat_map(|board| board.conflicts()).collect();
    if counts().all(|count| count == 0) {
        Some(Cause::EmptyBoards)
    } else if boards.len() > 1 && boards.iter().all(|board| *board == first) {
        Some(Cause::SameBoard)
    } else if counts().any(|count| count > n) {
        Some(Cause::TooManyQueens)
    } else if counts().all(|count| count + 1 == n) {
        Some(Cause::OneQueenShort)
    } else if attacks.is_empty() && counts().all(|count| count == n) {
        Some(Cause::Repeats)
    } else {
        of_attacks(&attacks)
    }
}
