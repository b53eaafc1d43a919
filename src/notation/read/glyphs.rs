//! The marks that stand for squares, and which of them are queens.

use super::{NotationError, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A queen, whatever else is on the board.
    Queen,
    /// 1 or true.
    One,
    /// A queen, unless the board has real ones: then an empty or attacked square.
    Mark,
    /// A dark square, or a queen on a board with no other mark.
    Shade,
    Empty,
}

/// Words that are one square each. An empty cell of a table is the empty word.
const WORDS: [(&str, Kind); 7] = [
    ("true", Kind::One),
    ("false", Kind::Empty),
    ("none", Kind::Empty),
    ("null", Kind::Empty),
    ("nil", Kind::Empty),
    ("wq", Kind::Queen),
    ("", Kind::Empty),
];

const GLYPHS: [(&str, Kind); 5] = [
    ("Qq♛♕👑👸", Kind::Queen),
    ("1Tt", Kind::One),
    ("XxOo*#@+×✕✖✗❌●◉★♦◆⚫🔴", Kind::Mark),
    ("■◼◾▪⬛█▓▒🟫🟩🟦", Kind::Shade),
    ("._-0Ff·•∙⋅・□◻◽▫☐⬜░○◯⚪🟨", Kind::Empty),
];

fn word_kind(word: &str) -> Option<Kind> {
    WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, kind)| kind)
}

pub fn kind(cell: &str) -> Option<Kind> {
    let glyph = || GLYPHS.iter().find(|(glyphs, _)| glyphs.contains(cell)).map(|&(_, kind)| kind);
    if cell.chars().count() == 1 { glyph() } else { word_kind(cell) }
}

/// The squares that an item spells: one for a word such as `true`, else one a character.
pub fn cells(item: &str) -> impl Iterator<Item = &str> {
    let is_word = word_kind(item).is_some();
    item.split_inclusive(move |_| !is_word)
}

/// Decides which marks are the queens of an `n`×`n` board, given its squares in row order.
pub fn queen_marks<'a>(squares: &[&'a str], n: usize) -> Result<Vec<&'a str>> {
    let marks = |wanted| {
        let mut marks: Vec<_> =
            squares.iter().copied().filter(|it| kind(it) == Some(wanted)).collect();
        marks.sort_unstable();
        marks.dedup();
        marks
    };
    let [queens, ones, others, shades, empties] =
        [Kind::Queen, Kind::One, Kind::Mark, Kind::Shade, Kind::Empty].map(marks);
    let is_rare = |mark: &str| squares.iter().filter(|it| **it == mark).count() <= n;
    let colour = |at: usize| (at / n + at % n) % 2;
    let is_chequered = n > 2
        && squares[0] != squares[1]
        && squares.iter().enumerate().all(|(at, it)| *it == squares[colour(at)]);
    let has_ground = !empties.is_empty() || !shades.is_empty();

    let found = match (&queens[..], &ones[..], &others[..], &shades[..]) {
        ([_, ..], [], _, _) => Some(queens.clone()),
        ([], [_, ..], [], _) => Some(ones.clone()),
        ([], [], [], _) if is_chequered => Some(Vec::new()),
        ([], [], [], []) if empties.len() == 1 => Some(Vec::new()),
        ([], [], [], [shade]) if has_ground && is_rare(shade) => Some(vec![*shade]),
        ([], [], [mark], _) if has_ground && !is_chequered => Some(vec![*mark]),
        ([], [], [a, b], _) if has_ground && a.eq_ignore_ascii_case(b) => Some(others.clone()),
        ([], [], [a, b], _) if !has_ground && is_rare(a) != is_rare(b) => {
            Some(vec![if is_rare(a) { *a } else { *b }])
        }
        _ => None,
    };
    found.ok_or_else(|| {
        let all = [&queens[..], &ones, &others, &shades, &empties].concat().join(" ");
        NotationError::new(format!(
            "the text is ambiguous: it doesn't show which of its marks ({}) is a queen, \
             so write Q for each queen",
            all.trim()
        ))
    })
}
