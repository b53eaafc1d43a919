//! The tokenizer: it cuts a line into segments, a segment into words, and reads numbers.

pub const OPENERS: [char; 3] = ['(', '[', '{'];
pub const CLOSERS: [char; 3] = [')', ']', '}'];

/// Larger numbers are read as this one, which is off every board and safe to add up.
pub const MAX_NUMBER: usize = 9999;

/// A stretch of a line with no bracket, `;` or `|` in it.
pub struct Segment<'a> {
    pub text: &'a str,
    /// The character that ends it, unless the line does.
    pub end: Option<char>,
}

/// What stands between spaces or commas, or between a pair of quotes.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub is_quoted: bool,
}

pub fn segments(line: &str) -> impl Iterator<Item = Segment<'_>> {
    let is_end = |c| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == ';' || c == '|';
    line.split_inclusive(is_end).map(move |part| {
        let text = part.strip_suffix(is_end).unwrap_or(part);
        Segment { text, end: part[text.len()..].chars().next() }
    })
}

pub fn words(segment: &str) -> Vec<Word<'_>> {
    // A quote with no partner is probably an apostrophe.
    let has_paired_quotes = segment.matches('"').count().is_multiple_of(2);
    let mut words = Vec::new();
    for (index, text) in segment.split('"').enumerate() {
        if has_paired_quotes && index % 2 == 1 {
            words.push(Word { text, is_quoted: true });
        } else {
            let bare = text.split([' ', '\t', ',']).filter(|text| !text.is_empty());
            words.extend(bare.map(|text| Word { text, is_quoted: false }));
        }
    }
    words
}

/// The stretches of `text` whose characters all pass `test`, each with its offset.
pub fn runs(text: &str, test: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(test)?;
        from = text[start..].find(|c| !test(c)).map_or(text.len(), |length| start + length);
        Some((start, &text[start..from]))
    })
}

pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    runs(text, |c| c.is_ascii_digit()).map(|(_, digits)| digits)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit())
}

/// The value of a text that is only digits.
pub fn number(text: &str) -> Option<usize> {
    is_digits(text).then(|| text.parse().unwrap_or(MAX_NUMBER).min(MAX_NUMBER))
}

/// The digits that a text starts with, if any, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Skips the decimals and exponent that follow a number's digits, as in `1.00e+00`.
/// Returns whether they were all zeros, and the rest of the text.
pub fn skip_decimals(text: &str) -> (bool, &str) {
    let mut is_whole = true;
    let mut rest = text;
    for prefix in [".", ".e+", "e+", "e-", ".E+", "E+", "E-"] {
        let (digits, after) = split_digits(rest.strip_prefix(prefix).unwrap_or(""));
        if !digits.is_empty() {
            is_whole &= number(digits) == Some(0);
            rest = after;
        }
    }
    (is_whole, rest)
}

/// Whether the text is a day such as `2024-05-17` or `17/05/2024`, perhaps with more after it.
pub fn starts_with_date(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or("");
    let parts: Vec<_> = first.split(['-', '/', '.', ',', ';', '"']).take(4).collect();
    let is_year = |part: &str| matches!(number(part), Some(1900..=2099));
    matches!(parts[..], [a, b, c, ..] if is_digits(b) && b.len() < 3 && (is_year(a) || is_year(c)))
}
