//! The marks that stand for squares in a drawing. The text of one square is a cell.

pub const QUEENS: [char; 6] = ['Q', 'q', '♛', '♕', '👑', '👸'];
pub const OTHER_PIECES: &str = "KRBNPkrbnp♔♖♗♘♙♚♜♝♞♟";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    /// A queen, whatever else is on the board.
    Queen,
    /// 1 or true.
    One,
    /// A queen, unless the board has real ones: then an empty or attacked square.
    Symbol,
    /// A dark square, or a queen on a board with no other mark.
    Shade,
    Empty,
}

const CHARACTERS: [(&str, MarkKind); 4] = [
    ("1Tt", MarkKind::One),
    ("XxOo*#@+×✕✖✗❌●◉★♦◆⚫🔴", MarkKind::Symbol),
    ("■◼◾▪⬛█▓▒🟫🟩🟦", MarkKind::Shade),
    ("._-0Ff·•∙⋅・□◻◽▫☐⬜░○◯⚪🟨", MarkKind::Empty),
];

/// Words that are one cell each. A blank cell of a table is the empty word.
const WORDS: [(&str, MarkKind); 7] = [
    ("true", MarkKind::One),
    ("false", MarkKind::Empty),
    ("none", MarkKind::Empty),
    ("null", MarkKind::Empty),
    ("nil", MarkKind::Empty),
    ("wq", MarkKind::Queen),
    ("", MarkKind::Empty),
];

pub fn word_kind(word: &str) -> Option<MarkKind> {
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, kind)| kind)
}

/// `None` for a mark that has no meaning of its own.
pub fn kind(cell: &str) -> Option<MarkKind> {
    if cell.chars().count() != 1 {
        return word_kind(cell);
    }
    if has_queen(cell) {
        return Some(MarkKind::Queen);
    }
    CHARACTERS.iter().find(|(known, _)| known.contains(cell)).map(|&(_, kind)| kind)
}

pub fn is_known(cell: &str) -> bool {
    kind(cell).is_some()
}

pub fn has_queen(text: &str) -> bool {
    text.contains(QUEENS)
}

/// Whether a text has a digit from 2 to 9, which a drawing of 0s and 1s never does.
pub fn has_high_digit(text: &str) -> bool {
    text.contains(|c| ('2'..='9').contains(&c))
}

pub fn is_zero(cell: &str) -> bool {
    matches!(cell, "0" | "0." | "0.0")
}

/// Whether a cell is so plainly empty that no program would draw a queen with it.
pub fn is_blank(cell: &str) -> bool {
    is_zero(cell)
        || cell.chars().all(|c| ".-_·□".contains(c))
        || word_kind(cell) == Some(MarkKind::Empty)
}

/// The cells that a word spells: one for a word such as `true`, else one a character.
pub fn cells(word: &str) -> impl Iterator<Item = &str> {
    let is_one_cell = word_kind(word).is_some();
    word.split_inclusive(move |_| !is_one_cell)
}
