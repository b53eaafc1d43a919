//! Finds boards that are drawn: n rows of n cells, or n lines with one queen each.

use super::labels::{is_header, without_row_labels};
use super::rows::{self, Row, is_filler};
use super::{Form, FoundBoard, Line, NonSquare, SMALLEST_GUESSED, Sizes, Span};
use crate::board::Size;
use crate::notation::parse::marks::{QUEENS, has_queen};
use crate::notation::parse::read::grid::{Grid, has_one_queen_a_row};
use crate::notation::parse::read::{list, size_of};
use std::collections::BTreeSet;

/// Sets `taken` for the lines that belong to a drawing, its labels included. Also returns the first
/// drawing that isn't square.
pub fn find(
    lines: &[Line],
    sizes: Sizes,
    taken: &mut [bool],
) -> (Vec<FoundBoard>, Option<NonSquare>) {
    let texts = without_row_labels(lines);
    let mut found = Vec::new();
    let mut rows = Vec::new();
    for row in rows::all(&texts) {
        if let Some(board) = flattened(&row) {
            found.push(board);
        } else if row.cells.len() >= sizes.smallest() && !is_list_or_header(&row) {
            rows.push(row);
        }
    }
    let mut non_squares = Vec::new();
    for block in blocks(&rows, &texts) {
        if let Some(boards) = stacked(&block, sizes).or_else(|| side_by_side(&block, sizes)) {
            found.extend(boards);
        } else if block.len() > 2 && block.iter().all(|row| has_queen(&row.cells.concat())) {
            non_squares.push(block);
        }
    }
    take_lines(&found, lines, taken);
    let indented = by_indentation(lines, taken);
    take_lines(&indented, lines, taken);
    found.extend(indented);

    let non_square =
        non_squares.iter().find(|block| !taken[block[0].first_line]).map(|block| NonSquare {
            line: lines[block[0].first_line].number,
            rows: block.len(),
            width: block[0].cells.len(),
        });
    (found, non_square)
}

fn take_lines(boards: &[FoundBoard], lines: &[Line], taken: &mut [bool]) {
    for board in boards {
        let Span { first, last } = board.lines;
        // Many boards may share a line, which need not be looked at again.
        if taken[first] && taken[last] {
            continue;
        }
        taken[first..=last].fill(true);
        let is_rule = |text: &str| text.trim().chars().all(|c| c == '_' || c == '-');
        let is_filled = |at: &usize| !is_filler(&lines[*at].text) && !is_rule(&lines[*at].text);
        let above = (0..first).rev().take(3).find(is_filled);
        let below = (last + 1..lines.len()).take(3).find(is_filled);
        for at in [above, below].into_iter().flatten() {
            taken[at] |= is_header(&lines[at].text);
        }
    }
}

/// Whether a row is all different numbers or letters. It may stand just above a drawing.
fn is_list_or_header(row: &Row) -> bool {
    let names = row.cells.iter().filter(|cell| cell.starts_with(char::is_alphanumeric));
    row.cells.len() >= SMALLEST_GUESSED && names.collect::<BTreeSet<_>>().len() == row.cells.len()
}

fn is_uniform(row: &Row) -> bool {
    row.cells.iter().all(|cell| *cell == row.cells[0])
}

fn is_full(board: &FoundBoard) -> bool {
    has_one_queen_a_row(&board.position)
}

/// Rows of one width and style that follow each other.
fn blocks<'a, 'b>(rows: &'a [Row<'b>], lines: &[&str]) -> Vec<Vec<&'a Row<'b>>> {
    let is_like = |a: &Row, b: &Row| a.style == b.style && a.cells.len() == b.cells.len();
    let distance = |a: &Row, b: &Row| b.unwrapped_line.saturating_sub(a.unwrapped_line);
    let mut runs: Vec<Vec<&Row>> = Vec::new();
    for row in rows {
        match runs.last_mut() {
            Some(run) if is_like(run[0], row) && distance(run[run.len() - 1], row) <= 3 => {
                run.push(row);
            }
            // A rule between two rows, such as `--------`.
            Some(run) if is_uniform(row) && !is_uniform(run[0]) && !is_like(run[0], row) => {}
            _ => runs.push(vec![row]),
        }
    }
    let mut blocks = Vec::new();
    for run in runs {
        // Rows may be double spaced, so a block ends where they are further apart than usual.
        let mut distances: Vec<_> = run.windows(2).map(|two| distance(two[0], two[1])).collect();
        distances.sort_unstable();
        let usual = distances.get(distances.len() / 2).map_or(1, |&median| median.max(1));
        let follows = |a: &&Row, b: &&Row| {
            let mut between = lines[a.last_line..b.first_line].iter().skip(1);
            distance(a, b) <= usual && !between.any(|line| line.contains(char::is_alphanumeric))
        };
        blocks.extend(run.chunk_by(follows).map(<[_]>::to_vec));
    }
    blocks
}

/// A whole board on one line, row after row.
fn flattened(row: &Row) -> Option<FoundBoard> {
    let n = row.cells.len().isqrt();
    if n * n != row.cells.len() || n < SMALLEST_GUESSED {
        return None;
    }
    let position = Grid { size: size_of(n).ok()?, cells: row.cells.clone() }.read_any_marks()?;
    Some(FoundBoard {
        position,
        lines: Span { first: row.first_line, last: row.last_line },
        form: Form::Drawing,
    })
    .filter(is_full)
}

/// The board that fills these rows from the cell `left` on.
fn board(rows: &[&Row], left: usize) -> Option<FoundBoard> {
    let n = rows.len();
    let cells = rows.iter().flat_map(|row| &row.cells[left..left + n]).copied().collect();
    let position = Grid { size: size_of(n).ok()?, cells }.read_any_marks()?;
    let lines = Span { first: rows[0].first_line, last: rows[n - 1].last_line };
    Some(FoundBoard { position, lines, form: Form::Drawing })
}

/// Boards one under another, with or without a rule as wide as they are.
fn stacked(block: &[&Row], sizes: Sizes) -> Option<Vec<FoundBoard>> {
    let n = usize::from(sizes.get(block[0].cells.len())?.get());
    let read = |rows: &[&Row]| -> Option<Vec<FoundBoard>> {
        if rows.is_empty() || !rows.len().is_multiple_of(n) {
            return None;
        }
        rows.chunks(n).map(|rows| board(rows, 0)).collect()
    };
    // A rule may look like an empty row, but it stands only between full boards.
    let mixed: Vec<_> = block.iter().copied().filter(|row| !is_uniform(row)).collect();
    if block.split(|row| is_uniform(row)).all(|rows| rows.len().is_multiple_of(n))
        && let Some(boards) = read(&mixed)
        && boards.iter().all(is_full)
    {
        return Some(boards);
    }
    // Elsewhere, a rule has a mark that the rows don't use.
    let is_rule = |row: &Row| {
        is_uniform(row) && mixed.first().is_some_and(|first| !first.cells.contains(&row.cells[0]))
    };
    read(&block.iter().copied().filter(|row| !is_rule(row)).collect::<Vec<_>>())
}

/// Boards next to each other. Between walls, the space between two is one more blank cell.
fn side_by_side(block: &[&Row], sizes: Sizes) -> Option<Vec<FoundBoard>> {
    let n = usize::from(sizes.get(block.len())?.get());
    let width = block[0].cells.len();
    let mut gaps = [0, 1].into_iter().filter(|gap| (width + gap).is_multiple_of(n + gap));
    gaps.find_map(|gap| {
        (0..width).step_by(n + gap).map(|left| board(block, left).filter(is_full)).collect()
    })
}

/// A queen in the text: its line, and how far along that line it stands.
struct DrawnQueen {
    line: usize,
    offset: usize,
}

/// How far along a line its queen stands, if it has exactly one.
fn queen_offset(line: &str) -> Option<usize> {
    let (before, after) = line.split_once(QUEENS)?;
    let is_word = after.starts_with(['u', 'U']);
    let offset = before.chars().map(|c| if c == '\t' { 8 } else { 1 }).sum();
    (!is_word && !has_queen(after)).then_some(offset)
}

/// Whatever else is on them, n lines are a board if their n queens stand evenly apart.
fn by_indentation(lines: &[Line], taken: &[bool]) -> Vec<FoundBoard> {
    let mut found = Vec::new();
    // The queens of the board so far.
    let mut queens: Vec<DrawnQueen> = Vec::new();
    for (at, Line { text, .. }) in lines.iter().enumerate() {
        if !has_queen(text) && !text.contains(char::is_alphabetic) {
            continue;
        }
        let offset = queen_offset(text).filter(|_| !taken[at]);
        let is_near = queens.last().is_some_and(|last| at - last.line <= 4);
        let is_new_column =
            offset.is_some_and(|new| queens.iter().all(|queen| queen.offset != new));
        if !is_near || !is_new_column || queens.len() == usize::from(Size::MAX) {
            found.extend(evenly_spaced(&queens));
            queens.clear();
        }
        queens.extend(offset.map(|offset| DrawnQueen { line: at, offset }));
    }
    found.extend(evenly_spaced(&queens));
    found
}

/// The board of these queens, if their offsets are evenly spaced.
fn evenly_spaced(queens: &[DrawnQueen]) -> Option<FoundBoard> {
    let mut offsets: Vec<_> = queens.iter().map(|queen| queen.offset).collect();
    offsets.sort_unstable();
    let n = offsets.len();
    if n < SMALLEST_GUESSED || offsets.windows(3).any(|it| it[1] - it[0] != it[2] - it[1]) {
        return None;
    }
    let column = |offset| ((offset - offsets[0]) / (offsets[1] - offsets[0])) as i64;
    let columns: Vec<_> = queens.iter().map(|queen| column(queen.offset)).collect();
    let position = list::read(size_of(n).ok()?, &columns, 0).ok()?;
    Some(FoundBoard {
        position,
        lines: Span { first: queens[0].line, last: queens[n - 1].line },
        form: Form::Drawing,
    })
}
