//! Boards that are drawn: n rows of n marks, or n lines with one queen each.

use super::marks::{self, QUEENS, is_queen};
use super::rows::{self, Row, is_gap};
use super::{Form, Found, Line, Misfit, SMALLEST, Sizes};
use std::collections::BTreeSet;

/// Marks in `taken` the lines that belong to a drawing, its labels included.
pub fn find(lines: &[Line], sizes: &Sizes, taken: &mut [bool]) -> (Vec<Found>, Option<Misfit>) {
    let texts = rows::unlabelled(lines);
    let mut all = rows::all(&texts);
    all.retain(|row| row.cells.len() >= *sizes.start());

    let (mut found, mut misfits) = (Vec::new(), Vec::new());
    all.retain(|row| flattened(row, sizes).map(|board| found.push(board)).is_none());
    for block in blocks(&all, &texts) {
        let boards = stacked(&block, sizes).or_else(|| side_by_side(&block, sizes));
        if boards.is_none() && block.len() > 2 && block.iter().all(|row| has_queen(row)) {
            misfits.push(block);
        }
        found.extend(boards.unwrap_or_default());
    }
    found.iter().for_each(|board| take(board, lines, taken));
    let loose = by_position(lines, sizes, taken);
    loose.iter().for_each(|board| take(board, lines, taken));
    found.extend(loose);

    let misfit = misfits.iter().find(|block| !taken[block[0].line]).map(|block| Misfit {
        line: lines[block[0].line].number,
        rows: block.len(),
        width: block[0].cells.len(),
    });
    (found, misfit)
}

/// A whole board on one line, row after row.
fn flattened(row: &Row, sizes: &Sizes) -> Option<Found> {
    let n = row.cells.len().isqrt();
    if n * n != row.cells.len() || n < SMALLEST || !sizes.contains(&n) {
        return None;
    }
    let queens = marks::queens(&row.cells.chunks(n).collect::<Vec<_>>())?;
    Found::new(n, &queens, (row.line, row.last), Form::Drawing)
        .filter(|_| marks::is_one_a_row(&queens, n))
}

fn has_queen(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_queen(cell))
}

/// Whether a row is a list of different numbers, which may stand just above its own drawing.
fn is_list(row: &Row) -> bool {
    let numbers: BTreeSet<u8> = row.cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    row.cells.len() > 3 && numbers.len() == row.cells.len()
}

fn is_uniform(row: &Row) -> bool {
    row.cells.iter().all(|cell| *cell == row.cells[0])
}

/// Whether a line counts up one by one, as the heads of columns do.
fn is_header(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let numbers: Vec<u32> = words.collect();
    numbers.len() > 3 && numbers[0] < 2 && numbers.windows(2).all(|it| it[1] == it[0] + 1)
}

fn take(board: &Found, lines: &[Line], taken: &mut [bool]) {
    let (first, last) = board.lines;
    if taken[first] && taken[last] {
        return;
    }
    taken[first..=last].fill(true);
    let is_filled = |at: &usize| !is_gap(&lines[*at].text);
    let above = (0..first).rev().take(3).find(is_filled);
    let below = (last + 1..lines.len()).take(3).find(is_filled);
    for at in [above, below].into_iter().flatten().filter(|&at| !lines[at].text.contains(',')) {
        taken[at] |= is_header(&lines[at].text);
    }
}

/// Rows of one width and shape that follow each other.
fn blocks<'a, 'b>(rows: &'a [Row<'b>], texts: &[&str]) -> Vec<Vec<&'a Row<'b>>> {
    let is_like = |a: &Row, b: &Row| a.shape == b.shape && a.cells.len() == b.cells.len();
    let is_head = |row: &Row| {
        let heads = row.cells.iter().map(|cell| cell.parse().ok().or_else(|| cell.bytes().next()));
        row.cells.len() > 3 && heads.is_sorted_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a < b))
    };
    let mut runs: Vec<Vec<&Row>> = Vec::new();
    for row in rows.iter().filter(|row| !is_head(row) && !is_list(row)) {
        match runs.last_mut() {
            Some(run) if is_like(run[0], row) && row.place <= run[run.len() - 1].place + 3 => {
                run.push(row);
            }
            // A rule between two rows, such as `--------`.
            Some(run) if is_uniform(row) && !is_uniform(run[0]) && !is_like(run[0], row) => {}
            _ => runs.push(vec![row]),
        }
    }
    let mut blocks = Vec::new();
    for run in runs {
        // Rows may be double spaced, so a block ends at a wider gap than its usual one.
        let mut gaps: Vec<_> =
            run.windows(2).map(|it| it[1].place.saturating_sub(it[0].place)).collect();
        gaps.sort_unstable();
        let usual = gaps.get(gaps.len() / 2).map_or(1, |&gap| gap.max(1));
        let is_wordless = |text: &&str| !text.contains(char::is_alphanumeric);
        let follows = |a: &&Row, b: &&Row| {
            b.place <= a.place + usual && texts[a.last..b.line].iter().skip(1).all(is_wordless)
        };
        blocks.extend(run.chunk_by(follows).map(<[_]>::to_vec));
    }
    blocks
}

fn board(rows: &[&Row], from: usize) -> Option<(Found, bool)> {
    let n = rows.len();
    let queens =
        marks::queens(&rows.iter().map(|row| &row.cells[from..][..n]).collect::<Vec<_>>())?;
    let found = Found::new(n, &queens, (rows[0].line, rows[n - 1].last), Form::Drawing)?;
    Some((found, marks::is_one_a_row(&queens, n)))
}

/// Boards one under another, with or without a rule as wide as they are.
fn stacked(block: &[&Row], sizes: &Sizes) -> Option<Vec<Found>> {
    let n = Some(block[0].cells.len()).filter(|n| sizes.contains(n))?;
    let (plain, mixed): (Vec<&Row>, Vec<&Row>) = block.iter().partition(|row| is_uniform(row));
    let is_rule = |row: &Row| {
        is_uniform(row) && mixed.first().is_some_and(|it| !it.cells.contains(&row.cells[0]))
    };
    let unruled: Vec<_> = block.iter().copied().filter(|row| !is_rule(row)).collect();
    let read = |rows: &[&Row]| {
        let fits = !rows.is_empty() && rows.len().is_multiple_of(n);
        fits.then(|| rows.chunks(n).map(|rows| board(rows, 0)).collect::<Option<Vec<_>>>())?
    };
    // A rule may look like an empty row, but it stands only between whole boards.
    let is_ruled = block.split(|row| is_uniform(row)).all(|rows| rows.len().is_multiple_of(n));
    let whole = read(&mixed).filter(|boards| is_ruled && boards.iter().all(|board| board.1));
    let boards = if plain.is_empty() { read(block) } else { whole.or_else(|| read(&unruled)) };
    Some(boards?.into_iter().map(|board| board.0).collect())
}

/// Boards next to each other. Between walls, the space between two is one more blank cell.
fn side_by_side(block: &[&Row], sizes: &Sizes) -> Option<Vec<Found>> {
    let (n, width) = (Some(block.len()).filter(|n| sizes.contains(n))?, block[0].cells.len());
    [0, 1].into_iter().filter(|gap| (width + gap).is_multiple_of(n + gap)).find_map(|gap| {
        let whole = |from| board(block, from).filter(|board| board.1).map(|board| board.0);
        (0..width).step_by(n + gap).map(whole).collect()
    })
}

/// Whatever else is on them, n lines are a board if their n queens stand evenly apart.
fn by_position(lines: &[Line], sizes: &Sizes, taken: &[bool]) -> Vec<Found> {
    let offset = |text: &str| {
        let (before, after) = text.split_once(QUEENS)?;
        let is_word = after.starts_with(['u', 'U']);
        let width = before.chars().map(|c| if c == '\t' { 8 } else { 1 }).sum::<i64>();
        (!is_word && !is_queen(after)).then_some(width)
    };
    let is_row =
        |at: &usize| is_queen(&lines[*at].text) || lines[*at].text.contains(char::is_alphabetic);
    let marked: Vec<_> = (0..lines.len())
        .filter(is_row)
        .map(|at| (at, offset(&lines[at].text).filter(|_| !taken[at])))
        .collect();
    let mut found = Vec::new();
    for run in marked.chunk_by(|a, b| a.1.is_some() && b.1.is_some() && b.0 - a.0 <= 4) {
        let mut rest = run;
        while !rest.is_empty() {
            // A board ends before a queen that stands under one of its own.
            let mut offsets = Vec::new();
            for offset in rest.iter().take(*sizes.end()).map_while(|it| it.1) {
                let Err(at) = offsets.binary_search(&offset) else { break };
                offsets.insert(at, offset);
            }
            let n = offsets.len();
            let rows = rest.split_off(..n.max(1)).unwrap_or_default();
            let is_even = offsets.windows(3).all(|it| it[1] - it[0] == it[2] - it[1]);
            if n < 4 || !is_even {
                continue;
            }
            let col = |offset: Option<i64>| offsets.iter().position(|&it| Some(it) == offset);
            let queens: Vec<_> =
                (0..).zip(rows.iter().filter_map(|it| Some(col(it.1)? as i64))).collect();
            found.extend(Found::new(n, &queens, (rows[0].0, rows[n - 1].0), Form::Drawing));
        }
    }
    found
}
