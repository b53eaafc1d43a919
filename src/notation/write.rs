//! Writing a position in each format.

use super::{Format, NotationError};
use crate::board::{Mask, Position};

/// Writes a position, with no newline at the end. [`parse_position`](crate::parse_position)
/// reads it back, given the format and, for chess squares and pairs, the size.
///
/// ```
/// use nqueens::{Format, Position, Size, format_position};
///
/// let position = Position::from_chess(Size::new(4)?, "a2 b4 c1 d3")?;
/// assert_eq!(format_position(&position, Format::Grid)?, ".Q..\n...Q\nQ...\n..Q.");
/// assert_eq!(format_position(&position, Format::Permutation)?, "1 3 0 2");
/// # Ok::<(), nqueens::NotationError>(())
/// ```
///
/// # Errors
///
/// Only [`Format::Permutation`] can fail. It needs exactly one queen in each row, and a
/// queen in column 0, because a list without a 0 is read as counted from 1.
pub fn format_position(position: &Position, format: Format) -> Result<String, NotationError> {
    let size = position.size();
    let draw = |queen, empty, gap| {
        let square = |row: Mask, col| if row.has(col) { queen } else { empty };
        let line = |row| join(Mask::full(size).map(|col| square(row, col)), gap);
        join(rows(position).map(line), "\n")
    };
    Ok(match format {
        Format::Matrix => draw("1", "0", " "),
        Format::Grid => draw("Q", ".", ""),
        Format::Chess => position.to_chess(),
        Format::Fen => join(rows(position).map(|row| fen_rank(row, size.get())), "/"),
        Format::Permutation => permutation(position)?,
        Format::Pairs => {
            join(position.queens().iter().map(|at| format!("({}, {})", at.row, at.col)), ", ")
        }
    })
}

/// The columns that hold a queen, for each row from the top.
fn rows(position: &Position) -> impl Iterator<Item = Mask> {
    (0..position.size().get()).map(|row| {
        position.queens().iter().filter(|queen| queen.row == row).map(|queen| queen.col).collect()
    })
}

fn join(parts: impl Iterator<Item = impl Into<String>>, gap: &str) -> String {
    parts.map(Into::into).collect::<Vec<String>>().join(gap)
}

fn fen_rank(queens: Mask, n: u8) -> String {
    let run = |length: u8| if length == 0 { String::new() } else { length.to_string() };
    let mut rank = String::new();
    let mut next = 0;
    for col in queens {
        rank += &run(col - next);
        rank.push('Q');
        next = col + 1;
    }
    rank + &run(n - next)
}

fn permutation(position: &Position) -> Result<String, NotationError> {
    if let Some((row, queens)) = rows(position).enumerate().find(|(_, queens)| queens.len() != 1) {
        return Err(NotationError::QueensInRow { row, queens: queens.len().into() });
    }
    if position.queens().iter().all(|queen| queen.col != 0) {
        return Err(NotationError::FirstColumnEmpty);
    }
    Ok(join(position.queens().iter().map(|queen| queen.col.to_string()), " "))
}
