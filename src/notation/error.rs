use super::Format;
use crate::board::{Error, Size};
use std::fmt;

/// Why a position could not be read or written. It prints as a message for users.
///
/// ```
/// let error = nqueens::parse_position(".Q..\n...\nQ...\n..Q.", None, None).unwrap_err();
/// assert_eq!(error.to_string(), "line 2 has 3 squares, not 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotationError {
    message: String,
    needs_size: bool,
}

pub(super) type Result<T> = std::result::Result<T, NotationError>;

impl NotationError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), needs_size: false }
    }

    /// Whether the text could be read if the board's size were given.
    pub fn needs_size(&self) -> bool {
        self.needs_size
    }

    pub(super) fn ambiguous(first: Format, second: Format) -> Self {
        let (first, second) = (first.name(), second.name());
        Self::new(format!(
            "the text is ambiguous: its format could be {first} or {second}, so choose one"
        ))
    }

    pub(super) fn boards(count: usize) -> Self {
        Self::new(format!("the text holds {count} boards: give one at a time"))
    }

    pub(super) fn size_needed(to_read: &str) -> Self {
        Self { message: format!("the board's size is needed to read {to_read}"), needs_size: true }
    }

    pub(super) fn other_size(found: Size, wanted: Size) -> Self {
        let n = wanted.get();
        Self::new(format!("the text is {}, not {n}×{n}", a_board(found)))
    }

    pub(super) fn off_board(what: &str, size: Size, first: usize) -> Self {
        Self::new(format!("{} is off {} counted from {first}", excerpt(what), a_board(size)))
    }

    pub(super) fn unexpected(line: usize, found: &str, wanted: &str) -> Self {
        Self::new(format!("line {line} has \"{}\", which is not {wanted}", excerpt(found)))
    }
}

impl From<Error> for NotationError {
    fn from(error: Error) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for NotationError {}

/// As much of the user's text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars();
    let start: String = chars.by_ref().take(30).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// "a 4×4 board", "an 8×8 board".
pub(super) fn a_board(size: Size) -> String {
    let n = size.get();
    let article = if matches!(n, 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {n}×{n} board")
}

/// "1 row", "4 rows".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
