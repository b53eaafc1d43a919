//! Splits a line into the elements of a position: items, keys and brackets.

use crate::notation::parse::marks::{self, MarkKind};
use crate::notation::parse::tokens::{
    CLOSERS, OPENERS, segments, skip_decimals, split_digits, words,
};

pub enum Element {
    Item(Item),
    /// An opening bracket, or the quote that opens a row such as `".Q.."`.
    Open(char),
    Close,
}

/// A number, a chess square, or one or more cells of a drawing.
#[derive(Clone)]
pub struct Item {
    pub text: String,
    /// Whether it labels what follows, as `1:`, `1)`, `1.` and `1 ->` do.
    pub is_key: bool,
}

impl Element {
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

pub fn elements(line: &str) -> Vec<Element> {
    let line = line.replace("->", ":").replace("=>", ":").replace('→', ":").replace("[ ]", "[.]");
    let mut elements = Vec::new();
    for segment in segments(&line) {
        push_words(&mut elements, segment.text);
        match (segment.end, &mut elements[..]) {
            (Some(')'), [Element::Item(key)]) => key.is_key = true,
            (Some(end), _) if OPENERS.contains(&end) => elements.push(Element::Open(end)),
            (Some(end), _) if CLOSERS.contains(&end) => elements.push(Element::Close),
            _ => {}
        }
    }
    drop_decimal_points(&mut elements);
    // R numbers its output: `[1] 2 4 1 3`.
    if let [Element::Open('['), Element::Item(key), Element::Close, Element::Item(_), ..] =
        &mut elements[..]
    {
        key.is_key = true;
    }
    elements
}

fn push_words(elements: &mut Vec<Element>, text: &str) {
    // A colon follows a key, and LaTeX separates with the other two.
    const SEPARATORS: [char; 3] = [':', '&', '\\'];
    for word in words(text) {
        if word.is_quoted {
            push_quoted(elements, word.text);
            continue;
        }
        for part in word.text.split_inclusive(SEPARATORS) {
            let item = part.trim_end_matches(SEPARATORS);
            if !item.is_empty() {
                elements.push(Element::text(item));
            }
            if let Some(Element::Item(key)) = elements.last_mut() {
                key.is_key |= part.ends_with(':');
            }
        }
    }
}

fn push_quoted(elements: &mut Vec<Element>, text: &str) {
    if text.is_empty() || text == " " {
        elements.push(Element::text("."));
        return;
    }
    let cells: Vec<_> = marks::cells(text).filter(|cell| *cell != " ").collect();
    let is_row = marks::cells(text).count() > 1
        && cells.iter().all(|cell| marks::is_known(cell))
        && !matches!(text, "10" | "11" | "0.0" | "1.0" | "-1");
    if !is_row {
        push_words(elements, text);
        return;
    }
    elements.push(Element::Open('"'));
    // Where no mark stands for an empty square, the spaces do.
    if cells.iter().all(|cell| marks::kind(cell) == Some(MarkKind::Queen)) {
        elements.push(Element::text(&text.replace(' ', ".")));
    } else {
        push_words(elements, text);
    }
    elements.push(Element::Close);
}

/// Turns `1.`, `1.0` and `1.000e+00` into `1`.
fn drop_decimal_points(elements: &mut [Element]) {
    // Alone on its line, `1.` is a row of two cells.
    if matches!(elements, [Element::Item(item)] if item.text == "1.") {
        return;
    }
    let items = elements.iter().filter_map(Element::item);
    let floats = items.filter_map(|item| whole_part(&item.text)).count();
    for (index, element) in elements.iter_mut().enumerate() {
        if let Element::Item(item) = element
            && let Some(length) = whole_part(&item.text).map(str::len)
        {
            item.is_key |= index == 0 && floats == 1 && item.text.ends_with('.');
            item.text.truncate(length);
        }
    }
}

/// The digits of a whole number that is written with a point or a zero exponent.
fn whole_part(float: &str) -> Option<&str> {
    let (digits, decimals) = split_digits(float);
    let is_whole = decimals == "." || !decimals.is_empty() && skip_decimals(decimals) == (true, "");
    (is_whole && !digits.is_empty()).then_some(digits)
}
