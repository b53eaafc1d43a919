//! A program that prints a board as a list and also draws it has given one board.

use super::{Form, FoundBoard, Span};
use crate::board::Square;

/// How a list may map to its drawing: as it is, by columns, from the bottom, or both.
const ORIENTATIONS: [(bool, bool); 4] =
    [(false, false), (true, false), (false, true), (true, true)];

fn is_same_board(
    a: &FoundBoard,
    b: &FoundBoard,
    (is_transposed, is_flipped): (bool, bool),
) -> bool {
    let (list, drawing) = if a.form == Form::Drawing { (b, a) } else { (a, b) };
    let size = drawing.position.size();
    let drawn = drawing.position.queens();
    let is_drawn = |&queen: &Square| {
        let Square { row, col } = if is_transposed { queen.transposed() } else { queen };
        drawn.contains(&Square::new(if is_flipped { size.get() - 1 - row } else { row }, col))
    };
    let listed = list.position.queens();
    a.form != b.form
        && list.position.size() == size
        && listed.len() == drawn.len()
        && listed.iter().all(is_drawn)
}

/// The drawing's queens, on the lines of both where they are neighbours.
fn join(first: FoundBoard, second: FoundBoard, neighbours: bool) -> FoundBoard {
    let lines = if neighbours {
        Span { last: second.lines.last.max(first.lines.last), ..first.lines }
    } else {
        first.lines
    };
    FoundBoard { lines, ..if second.form == Form::Drawing { second } else { first } }
}

pub fn merge(mut boards: Vec<FoundBoard>) -> Vec<FoundBoard> {
    // All the lists, and then all the drawings.
    let (first, second) = boards.split_at(boards.len() / 2);
    let is_repeated =
        |&orientation: &_| first.iter().zip(second).all(|(a, b)| is_same_board(a, b, orientation));
    if first.len() == second.len() && first.len() > 1 && ORIENTATIONS.iter().any(is_repeated) {
        let second = boards.split_off(boards.len() / 2);
        return boards.into_iter().zip(second).map(|(a, b)| join(a, b, false)).collect();
    }
    let mut merged: Vec<FoundBoard> = Vec::new();
    let mut forms = Vec::new();
    for board in boards {
        let is_duplicate = |last: &mut FoundBoard| {
            !forms.contains(&board.form)
                && ORIENTATIONS.iter().any(|&orientation| is_same_board(last, &board, orientation))
        };
        let earlier = merged.pop_if(is_duplicate);
        if earlier.is_none() {
            forms.clear();
        }
        forms.push(board.form);
        merged.push(match earlier {
            Some(earlier) => join(earlier, board, true),
            None => board,
        });
    }
    merged
}
