//! Normalizes the characters that editors, terminals and chat programs put in text.

/// The text with one kind of line end, space, quote, dash and border, and nothing invisible.
/// Upright borders become `|`, and all other box drawing `=`.
pub fn clean(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            // A terminal's colour code ends at its first letter.
            '\u{1b}' => _ = chars.find(char::is_ascii_alphabetic),
            '\r' if chars.peek() == Some(&'\n') => {}
            '\\' if chars.next_if_eq(&'n').is_some() => plain.push('\n'),
            '…' => plain.push_str("..."),
            '\u{feff}' | '\u{ad}' | '\u{1a}' | '\u{2060}' => {}
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fe00}'..='\u{fe0f}' => {}
            _ => plain.push(plain_char(c)),
        }
    }
    let lines: Vec<_> = plain.split('\n').map(without_bold).collect();
    lines.join("\n").replace("&nbsp;", " ")
}

/// Markdown writes a bold queen as `**Q**`. But stars are also drawn for empty squares, so they are
/// kept unless the line has other marks or borders, and no other stars.
fn without_bold(line: &str) -> String {
    let plain = line.replace("**Q**", "Q");
    let marks = plain.chars().filter(|&c| !c.is_alphabetic() && !" \t\",:[]".contains(c));
    if marks.count() >= 3 && !plain.contains('*') { plain } else { line.into() }
}

fn plain_char(c: char) -> char {
    match c {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => c,
        '`' => ' ',
        '\'' | '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '、' => ',',
        // Full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
