//! Boards drawn square by square: grids, matrices and tables.

use super::document::Line;
use super::rows::{self, Row};
use super::{Format, LineError, NotationError, ReadAs, Reading, Result};
use crate::board::{Position, Size};
use crate::notation::Expected;
use crate::notation::parse::SMALLEST_GUESSED;
use crate::notation::parse::labels::{counts_down, counts_up, strip_row_labels};
use crate::notation::parse::marks::{self, MarkKind, OTHER_PIECES};
use crate::notation::parse::read::grid::Grid;
use crate::notation::parse::read::size_of;
use std::collections::BTreeSet;

/// Each row's line number and cells.
type Board<'a> = Vec<(usize, Vec<&'a str>)>;

pub fn read(lines: &[&Line], size: Option<Size>) -> Result<Reading> {
    let mut lines = without_rules(lines);
    let mut columns = None;
    for is_top in [true, false] {
        let mut filled = (0..lines.len()).filter(|&at| lines[at].items().next().is_some());
        if let Some(at) = if is_top { filled.next() } else { filled.next_back() }
            && lines.len() > 1
            && let Some(count) = column_labels(lines[at])?
        {
            lines.remove(at);
            columns = Some(count);
        }
    }
    let mut rows = rows::rows(&lines);
    if rows.len() == 1 {
        rows = rows::by_line(&lines);
    }
    let (board, has_row_labels) = table(&lines).unwrap_or_else(|| drawing(&lines, &rows, size));
    let (grid, position) = read_cells(&board, columns)?;

    let is_bit = |cell: &&str| {
        *cell == "0"
            || cell.eq_ignore_ascii_case("false")
            || marks::kind(cell) == Some(MarkKind::One)
    };
    let format = if grid.cells.iter().all(is_bit) { Format::Matrix } else { Format::Grid };
    let queen_marks: BTreeSet<_> = position.queens().iter().map(|&at| grid.cell(at)).collect();
    let read_as = ReadAs::Drawing {
        format,
        size: grid.size,
        queen_marks: queen_marks.into_iter().map(String::from).collect(),
        had_labels: has_row_labels || columns.is_some(),
    };
    Ok(Reading::new(position, format, read_as))
}

/// The number of columns that a line labels, if that is what it does.
fn column_labels(line: &Line) -> Result<Option<usize>> {
    let mut labels: Vec<_> = line.items().map(|item| item.text.as_str()).collect();
    if let [only] = labels[..] {
        labels = marks::cells(only).collect();
    }
    // `0 1` and `1` are rows of a matrix too.
    if labels.iter().all(|label| marks::is_known(label)) {
        return Ok(None);
    }
    if labels.len() > 2 && counts_down(&labels) {
        return Err(NotationError::Line(line.number, LineError::ReversedLabels));
    }
    if counts_up(&labels) {
        return Ok(Some(labels.len()));
    }
    let after_corner = &labels[1..];
    Ok((after_corner.len() > 2 && counts_up(after_corner)).then_some(after_corner.len()))
}

/// Drops lines such as `-----` that frame the board, and keeps those that are rows of it.
fn without_rules<'a>(lines: &[&'a Line]) -> Vec<&'a Line> {
    const STROKES: [char; 4] = ['-', '_', '*', '#'];
    let width = |line: &Line| line.items().flat_map(|item| marks::cells(&item.text)).count();
    let stroke = |line: &Line| {
        let is_all = |&c: &char| line.items().all(|item| item.text.chars().all(|it| it == c));
        STROKES.into_iter().find(is_all)
    };
    let drawn: Vec<_> = lines.iter().filter(|line| stroke(line).is_none()).collect();
    let Some(widest) = drawn.iter().map(|line| width(line)).max() else { return lines.to_vec() };
    let is_used = |c| drawn.iter().any(|line| line.text.contains(c));
    let unused: Vec<_> = STROKES.into_iter().filter(|&c| !is_used(c)).collect();
    let has_walls = drawn.iter().all(|line| line.text.trim_end().ends_with('|'));
    let is_rule = |line: &Line| {
        let is_foreign = |c| unused.contains(&c) && width(line) > 0;
        stroke(line).is_some_and(|c| {
            width(line) > widest || is_foreign(c) || has_walls && !line.text.contains('|')
        })
    };
    lines.iter().copied().filter(|line| !is_rule(line)).collect()
}

/// The board of a table whose empty squares are blank cells, and whether its rows had labels.
fn table<'a>(lines: &[&'a Line]) -> Option<(Board<'a>, bool)> {
    let is_used = |c: &char| lines.iter().any(|line| line.text.contains(*c));
    let separator = ['|', '\t', ';', ','].into_iter().find(is_used)?;
    if lines.iter().any(|line| line.has_brackets() && line.text.contains(['[', '{', '('])) {
        return None;
    }
    let cells = |line: &'a Line| {
        line.text.split(separator).map(|cell| cell.trim_matches([' ', '\t', '"'])).collect()
    };
    let mut board: Board = lines.iter().map(|line| (line.number, cells(line))).collect();
    if separator == '|' {
        let has_inner_walls = board.iter().all(|(_, row)| row.len() > 3);
        // In `|___|_Q_|`, the underscores are the bottom border of each square.
        for cell in board.iter_mut().flat_map(|(_, row)| row) {
            if cell.len() > 2 && cell.starts_with('_') && cell.ends_with('_') && has_inner_walls {
                *cell = cell.trim_matches('_');
            }
        }
        if board.iter().all(|(_, row)| row.len() > 1 && row[0].is_empty()) {
            board.iter_mut().for_each(|(_, row)| _ = row.remove(0));
        }
        if board.iter().all(|(_, row)| row.len() > 1 && row.last() == Some(&"")) {
            board.iter_mut().for_each(|(_, row)| _ = row.pop());
        }
        // Markdown needs a header, so a table without labels starts with a blank one.
        if board.len() == board[0].1.len() + 1 && board[0].1.concat().is_empty() {
            board.remove(0);
        }
    }
    let has_labels = strip_row_labels(&mut board);
    let squares = || board.iter().flat_map(|(_, row)| row);
    let is_marked = |cell: &str| marks::kind(cell).is_some_and(|kind| kind != MarkKind::Empty);
    if !squares().any(|it| it.is_empty()) || !squares().all(|it| it.is_empty() || is_marked(it)) {
        return None;
    }
    if separator == '\t' {
        restore_trailing_tabs(&mut board);
    }
    Some((board, has_labels))
}

/// Editors trim tabs from the end of each line, or of the text.
fn restore_trailing_tabs(board: &mut Board) {
    let n = board.len();
    let first = &board[0].1;
    // A short first row that starts with a queen may have lost tabs at its start instead.
    let is_start_whole = first.len() == n || first[0].is_empty();
    if !is_start_whole || n > Size::MAX.into() || board.iter().all(|(_, row)| row.len() != n) {
        return;
    }
    let is_all_trimmed = board.iter().all(|(_, row)| row.last() != Some(&""));
    for (_, row) in &mut board[if is_all_trimmed { 0 } else { n - 1 }..] {
        row.resize(n.max(row.len()), "");
    }
}

/// The board of a drawing in which every square has a mark, and whether its rows had labels.
fn drawing<'a>(lines: &[&'a Line], rows: &'a [Row], size: Option<Size>) -> (Board<'a>, bool) {
    let items = |row: &'a Row| row.items.iter().map(|item| item.text.as_str()).collect();
    let mut board: Board = rows.iter().map(|row| (row.line, items(row))).collect();
    let has_labels = strip_row_labels(&mut board);
    for (_, row) in &mut board {
        *row = row.iter().flat_map(|item| marks::cells(item)).filter(|it| *it != "/").collect();
    }
    if let [(line, squares)] = &board[..] {
        let n = squares.len().isqrt();
        let is_divided = lines.iter().any(|line| is_divided_into_rows(&line.text, n));
        let is_expected = size.is_some_and(|size| usize::from(size.get()) == n);
        // Up to 32 squares in a line could as well be one row of a larger board.
        if n > 1 && n * n == squares.len() && (is_divided || is_expected || n > 5) {
            board = squares.chunks(n).map(|row| (*line, row.to_vec())).collect();
        }
    }
    (board, has_labels)
}

/// Whether some separator cuts one line into `n` rows of `n`, as in `[0 1; 1 0]`.
fn is_divided_into_rows(line: &str, n: usize) -> bool {
    let width = |part: &str| {
        let items = part.split([' ', '\t', ',', '[', ']']).filter(|item| !item.is_empty());
        items.flat_map(marks::cells).count()
    };
    [';', '/', '|', ',', ' '].into_iter().any(|separator| {
        line.split(separator).map(width).filter(|&it| it > 0).eq(std::iter::repeat_n(n, n))
    })
}

/// Reads the queens by what the marks mean, or by contrast if some have no meaning of their own.
fn read_cells<'a>(board: &Board<'a>, columns: Option<usize>) -> Result<(Grid<'a>, Position)> {
    let grid = square_grid(board, columns);
    let Err(unknown_mark) = require_known_marks(board) else {
        let grid = grid?;
        let position = grid.read_known_marks()?;
        return Ok((grid, position));
    };
    let means_something_else =
        |cell: &&str| marks::has_high_digit(cell) || cell.contains(|c| OTHER_PIECES.contains(c));
    if let Ok(grid) = grid
        && board.len() >= SMALLEST_GUESSED
        && !grid.cells.iter().any(means_something_else)
        && let Some(position) = grid.read_by_contrast()
        && !position.queens().is_empty()
    {
        return Ok((grid, position));
    }
    Err(unknown_mark)
}

fn require_known_marks(board: &Board) -> Result<()> {
    for (line, row) in board {
        match row.iter().find(|cell| !marks::is_known(cell)) {
            Some(&piece) if OTHER_PIECES.contains(piece) => {
                return Err(NotationError::Line(*line, LineError::NotAQueen(piece.into())));
            }
            Some(cell) => return Err(NotationError::unexpected(*line, cell, Expected::Mark)),
            None => {}
        }
    }
    Ok(())
}

/// Checks that the rows make one square board, as wide as its column labels if it has any.
fn square_grid<'a>(board: &Board<'a>, labelled_columns: Option<usize>) -> Result<Grid<'a>> {
    let rows = board.len();
    let (_, first) = board.first().ok_or(NotationError::Missing(Format::Grid))?;
    let has_full_row = board.iter().any(|(_, row)| row.len() == rows);
    let width = labelled_columns.unwrap_or(if has_full_row { rows } else { first.len() });
    if let Some((line, row)) = board.iter().find(|(_, row)| row.len() != width) {
        let error = LineError::Width { found: row.len(), expected: width };
        return Err(NotationError::Line(*line, error));
    }
    if width > 1 && rows > width && rows.is_multiple_of(width) {
        return Err(NotationError::SeveralBoards(rows / width));
    }
    if width == 1 && rows > 1 {
        return Err(NotationError::UnmarkedSquares);
    }
    if rows != width {
        return Err(NotationError::NotSquare { rows, width });
    }
    let cells = board.iter().flat_map(|(_, row)| row).copied().collect();
    Ok(Grid { size: size_of(rows)?, cells })
}
