//! Finds boards in records: numbers with the same text between them over and over, as in
//! `(0, 1), (1, 3)` or `Queen 1: row 0, col 1`. Each record is one queen.

use super::numbers::{Number, span};
use super::{Form, FoundBoard, Sizes};
use crate::board::Size;
use crate::notation::parse::read::list::is_permutation;
use crate::notation::parse::read::pairs::{self, Pair};
use std::collections::BTreeSet;

/// Where a record has its row and column.
#[derive(Clone, Copy)]
struct Layout {
    /// How many numbers a record has.
    length: usize,
    /// The index of the first of the two. The other comes next.
    first: usize,
}

const LAYOUTS: [Layout; 3] = [
    Layout { length: 2, first: 0 },
    Layout { length: 3, first: 1 },
    Layout { length: 3, first: 0 },
];

/// Skips the numbers for which `used` is set, and sets it for those that belong to a board.
/// `is_column_first` is the order of the records that don't name their numbers.
pub fn find(
    numbers: &[Number],
    sizes: Sizes,
    is_column_first: bool,
    used: &mut [bool],
) -> Vec<FoundBoard> {
    let mut found = Vec::new();
    for layout in LAYOUTS {
        let length = layout.length;
        let mut start = 0;
        while start + 2 * length <= numbers.len() {
            let end = end_of_records(numbers, start, length, used);
            // A list has the same separator inside a would-be record as between two.
            let is_list = numbers[start + 1].before == numbers[start + length].before;
            if !used[start]
                && !is_list
                && let Some(boards) =
                    read_records(&numbers[start..end], layout, sizes, is_column_first)
            {
                found.extend(boards);
                used[start..end].fill(true);
                start = end;
            } else if end - start > length * (usize::from(Size::MAX) + 1) {
                // Trying every start in a long run would take quadratic time.
                start = end - length;
            } else {
                start += 1;
            }
        }
    }
    found
}

/// Where the records that begin at `start` stop repeating the text between their numbers.
fn end_of_records(numbers: &[Number], start: usize, length: usize, used: &[bool]) -> usize {
    let before = |at: usize| numbers[at].before.split_whitespace();
    // Any text may come before the first record, so the text before the second isn't compared with
    // it.
    let repeats = |at: usize| at == start + length || before(at).eq(before(at - length));
    let mut end = start + length;
    while end + length <= numbers.len() && !used[end] && (end..end + length).all(repeats) {
        end += length;
    }
    end
}

/// The records as whole boards, which all have a queen in each row, or all in each column.
fn read_records(
    run: &[Number],
    layout: Layout,
    sizes: Sizes,
    is_column_first: bool,
) -> Option<Vec<FoundBoard>> {
    let second_name = run[layout.first + 1].before.to_lowercase();
    let mut words = second_name.split(|c: char| !c.is_alphabetic());
    let is_row_second = if second_name.contains(char::is_alphabetic) {
        words.any(|word| ["row", "r", "y", "rank", "fila"].contains(&word))
    } else {
        is_column_first
    };
    let pairs = run.chunks(layout.length).map(|record| {
        let first = record[layout.first].value;
        let second = record[layout.first + 1].value;
        if is_row_second { (second, first) } else { (first, second) }
    });
    let by_rows: Vec<_> = pairs.collect();
    read_by_rows(&by_rows, run, layout, sizes).or_else(|| {
        let by_columns: Vec<_> = by_rows.iter().map(|&(row, col)| (col, row)).collect();
        let mut boards = read_by_rows(&by_columns, run, layout, sizes)?;
        for board in &mut boards {
            board.position = board.position.transposed();
        }
        Some(boards)
    })
}

/// Boards with a queen in each row. `all` has the pair of each record in `run`.
fn read_by_rows(
    all: &[Pair],
    run: &[Number],
    layout: Layout,
    sizes: Sizes,
) -> Option<Vec<FoundBoard>> {
    let first_row = all.iter().map(|pair| pair.0).min()?;
    let last_row = all.iter().map(|pair| pair.0).max()?;
    let n = usize::try_from(last_row - first_row + 1).ok()?;
    let size = sizes.get(n)?;
    // In `Queen 1: column 0`, rows and columns count from different numbers.
    let counts_from_zero =
        all.iter().any(|pair| pair.1 == 0) && all.iter().all(|pair| pair.1 < n as i64);
    let first_col = if counts_from_zero { 0 } else { first_row };

    let mut boards = Vec::new();
    for (queens, numbers) in all.chunks(n).zip(run.chunks(n * layout.length)) {
        let lines = span(numbers);
        let rows: Vec<_> = queens.iter().map(|pair| pair.0).collect();
        let columns: BTreeSet<_> = queens.iter().map(|pair| pair.1).collect();
        // In `Queen 1: row 1, col 3`, the first two numbers say the same thing. So they do in
        // `Queen 1: row 0, col 3`.
        let differ_by = |gap: i64| queens.iter().all(|pair| pair.0 - pair.1 == gap);
        let is_numbering = layout.length > 2 && (-1..=1).any(differ_by);
        // A log of tried squares stays in one or two columns. So may a faulty board, but that is in
        // brackets on one line.
        let is_log = columns.len() <= 2 && !(lines.first == lines.last && numbers[0].is_nested);
        let is_board = columns.len() == n || first_col == first_row && !is_log;
        if rows.len() != n || !is_permutation(&rows) || is_numbering || !is_board {
            return None;
        }
        let position = pairs::read(size, queens, (first_row, first_col)).ok()?;
        boards.push(FoundBoard { position, lines, form: Form::Pairs });
    }
    Some(boards)
}
