//! Tells the words of a title or remark from those that spell a position.

use super::glyphs;

/// Words that only lead up to a list or link it, as in "the queens are on b4 and d5".
const FILLERS: [&str; 14] = [
    "a", "and", "are", "at", "for", "is", "new", "on", "one", "position", "queen", "queens",
    "solution", "the",
];

/// The stretches of `text` whose characters all pass `test`, each with its offset.
pub fn runs(text: &str, test: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(test)?;
        from = text[start..].find(|c| !test(c)).map_or(text.len(), |length| start + length);
        Some((start, &text[start..from]))
    })
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit())
}

/// A whole number. One too large for any board stays too large, and safe to add up.
pub fn number(text: &str) -> Option<usize> {
    let append = |sum: usize, digit: u8| (sum * 10 + usize::from(digit - b'0')).min(9999);
    is_digits(text).then(|| text.bytes().fold(0, append))
}

/// Whether a word is shaped like `b4`, `aa27` or `Qd5`.
pub fn is_square(word: &str) -> bool {
    let rank = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = word.len() - rank.len();
    is_digits(rank) && (matches!(letters, 1 | 2) || letters == 3 && word.starts_with(['Q', 'q']))
}

pub fn squares(text: &str) -> impl Iterator<Item = &str> {
    runs(text, char::is_alphanumeric).map(|(_, word)| word).filter(|word| is_square(word))
}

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
    // A value that went wrong must be refused, not skipped with its line.
    if ["nan", "inf", "infinity", "undefined"].iter().any(|it| it.eq_ignore_ascii_case(word)) {
        return false;
    }
    let is_file = matches!(word.as_bytes(), [b'a' | b'A', b'a'..=b'f' | b'A'..=b'F']);
    let is_cells = glyphs::cells(word).all(|cell| glyphs::kind(cell).is_some());
    word.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !(is_file || is_cells || is_square(word))
}

/// Whether the text is a day such as `2024-05-17` or `17/05/2024`, perhaps with more after it.
pub fn starts_with_date(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or("");
    let parts: Vec<_> = first.split(['-', '/', '.', ',', ';', '"']).take(4).collect();
    let is_year = |part: &str| matches!(number(part), Some(1900..=2099));
    matches!(parts[..], [a, b, c, ..] if is_digits(b) && b.len() < 3 && (is_year(a) || is_year(c)))
}

/// A list without the words around it: fillers, and names such as `np.array` or `vec!` that
/// touch a bracket. Text with no bracket or square in it is no list, and stays whole.
pub fn without_wrappers(text: &str) -> String {
    const OPENERS: [char; 3] = ['(', '[', '{'];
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
