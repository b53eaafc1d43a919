//! Cuts a line into items and brackets. Separators of every kind are dropped.

use super::glyphs;
use super::words::is_digits;

pub enum Token {
    Item(Item),
    /// An opening bracket, or the quote that opens a row such as `".Q.."`.
    Open(char),
    Close,
}

/// A number, a chess square, or one or more squares of a drawing.
#[derive(Clone)]
pub struct Item {
    pub text: String,
    /// Whether it is marked as naming what follows: `1:`, `1)`, `1.` or `1 ->`.
    pub is_key: bool,
}

impl Token {
    pub fn item(&self) -> Option<&Item> {
        match self {
            Self::Item(item) => Some(item),
            _ => None,
        }
    }

    fn text(text: &str) -> Self {
        Self::Item(Item { text: text.to_owned(), is_key: false })
    }
}

pub fn tokenize(line: &str) -> Vec<Token> {
    let line = line.replace("->", ":").replace("=>", ":").replace('→', ":").replace("[ ]", "[.]");
    let mut tokens = Vec::new();
    let is_quoted = line.matches('"').count().is_multiple_of(2);
    for (index, part) in line.split('"').enumerate() {
        if is_quoted && index % 2 == 1 {
            push_quoted(&mut tokens, part);
        } else {
            push_plain(&mut tokens, part);
        }
    }
    drop_decimal_points(&mut tokens);
    // R numbers its output: `[1] 2 4 1 3`.
    if let [Token::Open('['), Token::Item(key), Token::Close, Token::Item(_), ..] = &mut tokens[..]
    {
        key.is_key = true;
    }
    tokens
}

fn push_quoted(tokens: &mut Vec<Token>, text: &str) {
    if text.is_empty() || text == " " {
        return tokens.push(Token::text("."));
    }
    let marks: Vec<_> = glyphs::cells(text).filter(|cell| *cell != " ").collect();
    let is_drawn = glyphs::cells(text).count() > 1
        && marks.iter().all(|mark| glyphs::kind(mark).is_some())
        && !matches!(text, "10" | "11" | "0.0" | "1.0" | "-1");
    if !is_drawn {
        return push_plain(tokens, text);
    }
    tokens.push(Token::Open('"'));
    // Where no mark stands for an empty square, the spaces do.
    if marks.iter().all(|mark| glyphs::kind(mark) == Some(glyphs::Kind::Queen)) {
        tokens.push(Token::text(&text.replace(' ', ".")));
    } else {
        push_plain(tokens, text);
    }
    tokens.push(Token::Close);
}

fn push_plain(tokens: &mut Vec<Token>, text: &str) {
    let ends_item = |c: char| c.is_whitespace() || ",;|:&\\()[]{}".contains(c);
    for piece in text.split_inclusive(ends_item) {
        let word = piece.trim_end_matches(ends_item);
        if !word.is_empty() {
            tokens.push(Token::text(word));
        }
        match (piece[word.len()..].chars().next(), &mut tokens[..]) {
            (Some(':'), [.., Token::Item(key)]) | (Some(')'), [Token::Item(key)]) => {
                key.is_key = true;
            }
            (Some(bracket @ ('(' | '[' | '{')), _) => tokens.push(Token::Open(bracket)),
            (Some(')' | ']' | '}'), _) => tokens.push(Token::Close),
            _ => {}
        }
    }
}

/// Turns `1.`, `1.0` and `1.000e+00` into `1`.
fn drop_decimal_points(tokens: &mut [Token]) {
    // Alone on its line, `1.` is a row of two squares.
    if matches!(tokens, [Token::Item(item)] if item.text == "1.") {
        return;
    }
    let floats = tokens.iter().filter_map(Token::item).filter_map(|it| whole(&it.text)).count();
    for (index, token) in tokens.iter_mut().enumerate() {
        if let Token::Item(item) = token
            && let Some(length) = whole(&item.text).map(str::len)
        {
            item.is_key |= index == 0 && floats == 1 && item.text.ends_with('.');
            item.text.truncate(length);
        }
    }
}

/// The digits of a whole number that is written with a point or a zero exponent.
fn whole(float: &str) -> Option<&str> {
    let plain = float.strip_suffix("e+00").or(float.strip_suffix("E+00"));
    let (whole, fraction) = plain.unwrap_or(float).split_once('.').or(plain.zip(Some("")))?;
    (is_digits(whole) && fraction.bytes().all(|c| c == b'0')).then_some(whole)
}
