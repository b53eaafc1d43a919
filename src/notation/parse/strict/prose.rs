//! Tells the words of a title or remark from those that spell a position.

use crate::notation::parse::marks;
use crate::notation::parse::read::chess::{is_square, squares};
use crate::notation::parse::tokens::{OPENERS, number, runs};

/// Words that only lead up to a list or link it, as in "the queens are on b4 and d5".
const FILLERS: [&str; 14] = [
    "a", "and", "are", "at", "for", "is", "new", "on", "one", "position", "queen", "queens",
    "solution", "the",
];

/// The offset of the first word that belongs to a sentence, not to a position.
pub fn find_prose(text: &str) -> Option<usize> {
    let words = || runs(text, char::is_alphanumeric);
    let is_header = words().map(|(_, word)| word).eq(["x", "y"]);
    words().find(|(_, word)| is_header || is_prose(word)).map(|(at, _)| at)
}

fn is_prose(word: &str) -> bool {
    let is_dimensions = |(rows, cols): (&str, &str)| rows == cols && number(rows) > Some(1);
    if word.split_once(['x', 'X']).is_some_and(is_dimensions) {
        return true;
    }
    // These stand for a bad number. They must cause an error, so they don't count as prose to skip.
    if ["nan", "inf", "infinity", "undefined"].iter().any(|it| it.eq_ignore_ascii_case(word)) {
        return false;
    }
    let is_file = matches!(word.as_bytes(), [b'a' | b'A', b'a'..=b'f' | b'A'..=b'F']);
    let is_cells = marks::cells(word).all(marks::is_known);
    word.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !(is_file || is_cells || is_square(word))
}

/// A list without the words around it: fillers, and names such as `np.array` or `vec!` that
/// touch a bracket. Text with no bracket or square in it is no list, and stays whole.
pub fn without_wrappers(text: &str) -> String {
    if find_prose(text).is_none() || !text.contains(OPENERS) && squares(text).next().is_none() {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut from = 0;
    for (at, word) in runs(text, |c| c.is_alphanumeric() || "._!-".contains(c)) {
        let end = at + word.len();
        let is_name = text[end..].starts_with(OPENERS) && word.starts_with(char::is_alphabetic);
        if is_name && !is_square(word) || FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word)) {
            kept += &text[from..at];
            from = end;
        }
    }
    kept + &text[from..]
}
