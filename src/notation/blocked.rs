//! A grid in which `*` is a blocked square, as in the CSES problem "Chessboard and Queens".
//! [`parse_position`](super::parse_position) takes a lone `*` for a queen, so a caller has to
//! choose this reader explicitly.

use crate::board::{Mask, Position, Size, Square};

/// `None` unless the text is n lines of n marks, `.`, `Q` or `*`, with at least one `*`.
pub fn read(text: &str) -> Option<Position> {
    let is_mark = |mark: &char| !mark.is_whitespace() && *mark != '\u{feff}';
    let lines = text.split(['\n', '\r', '/']).filter(|line| line.chars().any(|it| is_mark(&it)));
    let size = Size::new(lines.clone().count().try_into().ok()?).ok()?;
    let mut queens = Vec::new();
    let mut blocked = Vec::new();
    for (row, line) in Mask::full(size).zip(lines) {
        let mut marks = line.chars().filter(is_mark);
        for square in Mask::full(size).map(|col| Square::new(row, col)) {
            match marks.next()? {
                '*' => blocked.push(square),
                'Q' | 'q' => queens.push(square),
                '.' => {}
                _ => return None,
            }
        }
        if marks.next().is_some() {
            return None;
        }
    }
    Position::new(size, queens)
        .ok()?
        .with_blocked(blocked)
        .ok()
        .filter(|it| !it.blocked().is_empty())
}

pub fn write(position: &Position) -> String {
    let mark = |square| match square {
        _ if position.blocked().contains(&square) => '*',
        _ if position.queens().contains(&square) => 'Q',
        _ => '.',
    };
    let lines = Mask::full(position.size());
    let line = |row| lines.map(|col| mark(Square::new(row, col))).collect::<String>();
    lines.map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_reads_back_as_it_was_written_whatever_the_spacing() {
        let grid = ".Q..\n*..*\n....\n..*.";
        for text in [
            grid,
            "\u{feff}. q . .\r\n* . . *\r\n\r\n. . . .\r\n. . * .\r\n",
            ".Q../*..*/..../..*.",
        ] {
            assert_eq!(write(&read(text).unwrap()), grid);
        }
    }

    #[test]
    fn any_other_text_has_no_such_reading() {
        for text in ["", "..\n..", "*.\n.", "*.\n...", "*.\n.x", "*..\n...", &"*\n".repeat(33)] {
            assert_eq!(read(text), None, "{text:?}");
        }
    }
}
