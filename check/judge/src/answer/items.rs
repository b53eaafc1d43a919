//! Splits an output into items: the boards, and the other data that may be meant as an answer. Each
//! comes with its heading.

use super::glossary::in_english;
use super::words;
use nqueens::Position;
use nqueens::internals::{Form, FoundBoard, ScannedText, Span, is_solution};

#[derive(Clone)]
pub enum Content {
    Board(Position),
    /// A list with nothing in it, where a board should be.
    EmptyList,
    /// Numbers that make no board.
    Numbers(Vec<i64>),
    /// Rows of marks that make no board.
    Rows,
    /// Any other data, such as `[object Object]`.
    Data,
}

#[derive(Clone)]
pub struct Item {
    pub content: Content,
    pub is_drawing: bool,
    /// Its first and last line in the text, from 1.
    pub lines: Span,
    pub first_line: String,
    /// The words beside it or just above it, without their numbers. If there are none, it has the
    /// heading of the item before.
    pub heading: String,
    pub has_own_heading: bool,
}

impl Item {
    /// Whether it solves a board of any size.
    pub fn is_solution(&self) -> bool {
        matches!(&self.content, Content::Board(board) if is_solution(board))
    }

    fn heading_has(&self, test: fn(&str) -> bool) -> bool {
        words::of(&self.heading).any(test)
    }

    pub fn is_called_answer(&self) -> bool {
        self.heading_has(words::is_answer) && !self.heading_has(words::is_statistic)
    }

    pub fn is_called_progress(&self) -> bool {
        let is_work = self.heading_has(words::is_progress) || self.heading_has(words::is_statistic);
        is_work && !self.is_called_answer()
    }
}

/// The words that lead up to the data in a line.
pub fn label(line: &str) -> &str {
    let bracket = line.find(['[', '(', '{']).unwrap_or(line.len());
    let end = line[..bracket].rfind([':', '=']).map_or(bracket, |colon| colon + 1);
    if end < line.len() { &line[..end] } else { "" }
}

fn numbers_in(text: &str) -> Option<Vec<i64>> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;|[](){}".contains(c));
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

fn is_row_of_marks(text: &str) -> bool {
    let marks: Vec<_> = text.chars().filter(|c| !" \t,|[]\"".contains(*c)).collect();
    let is_plain = marks.iter().all(|&c| !c.is_alphanumeric() || "QqXxOo01".contains(c));
    let has_queen = marks.iter().any(|&c| "Qq♛♕".contains(c));
    let is_blank_row = marks.iter().all(|&c| c == '.');
    is_plain && (has_queen || is_blank_row && marks.len() > 1)
}

/// Whether a line is plainly a queen among empty squares, and has too many or too few of them.
fn has_wrong_width(line: &str, n: usize) -> bool {
    // This is asked for each board, and a returned list has thousands of them on one line.
    const MAX_ROW_BYTES: usize = 400;
    if line.len() > MAX_ROW_BYTES {
        return false;
    }
    let marks: Vec<_> = line.chars().filter(|c| !c.is_whitespace()).collect();
    // C++'s `string('.', n)`, with its arguments swapped, gives 46 control characters.
    let empty = marks.iter().find(|c| ".-*".contains(**c) || c.is_control());
    let is_plain = marks.contains(&'Q') && marks.iter().all(|c| *c == 'Q' || Some(c) == empty);
    is_plain && empty.is_some() && !marks.len().is_multiple_of(n)
}

/// Java prints an array as its address, such as `[[I@1b6d3586`.
fn is_java_array(text: &str) -> bool {
    text.split_once('@').is_some_and(|(kind, address)| {
        let name = kind.rsplit_once('[').map_or("", |(_, name)| name);
        name.starts_with(char::is_uppercase) && address.starts_with(|c: char| c.is_ascii_hexdigit())
    })
}

/// The data on a line that belongs to no board, if it may be a failed attempt at one.
fn non_board_contents(line: &str) -> Vec<Content> {
    let data = line[label(line).len()..].trim();
    let lists = data.matches(['[', '(']).count();
    if lists > 0 && data.chars().all(|c| "[](), ".contains(c)) && data.ends_with([']', ')']) {
        return vec![Content::EmptyList; (lists - 1).max(1)];
    }
    if is_row_of_marks(data) {
        return vec![Content::Rows];
    }
    let innermost = || data.split(['[', ']', '(', ')']).filter_map(numbers_in);
    let is_numbers = numbers_in(data).is_some_and(|numbers| numbers.len() > 2);
    if is_numbers && innermost().all(|list| list.is_empty() || list.len() > 2) {
        return innermost().filter(|list| !list.is_empty()).map(Content::Numbers).collect();
    }
    let lower = data.to_lowercase();
    let has_no_values = words::of(&lower).filter(|word| words::is_no_value(word)).count() > 1;
    let is_list = data.starts_with(['[', '{']) && data.contains(',');
    let is_object = data.contains("[object ") || data.contains(" at 0x") || is_java_array(data);
    let is_chess_square = |word: &&str| {
        word.strip_prefix(|c: char| c.is_ascii_lowercase())
            .is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    let has_squares = lower.split([' ', ',']).filter(is_chess_square).count() > 2;
    let is_data = is_numbers || has_no_values || is_list || is_object || has_squares;
    Vec::from_iter(is_data.then_some(Content::Data))
}

/// The items in order, and for each line whether it is part of one.
pub fn items(scanned: &ScannedText) -> (Vec<Item>, Vec<bool>) {
    let lines = &scanned.lines;
    let mut is_data = vec![false; lines.len()];
    let mut spans: Vec<(Span, Content, bool)> = Vec::new();
    for FoundBoard { position, lines: span, form } in &scanned.boards {
        is_data[span.first..=span.last].fill(true);
        let is_drawing = *form == Form::Drawing;
        let n = position.size().get().into();
        let is_ragged = is_drawing
            && lines[span.first..=span.last].iter().any(|line| has_wrong_width(&line.text, n));
        spans.push((
            *span,
            if is_ragged { Content::Rows } else { Content::Board(position.clone()) },
            is_drawing,
        ));
    }
    let mut non_boards: Vec<(Span, Content, bool)> = Vec::new();
    for at in (0..lines.len()).filter(|&at| !is_data[at]) {
        for content in non_board_contents(&lines[at].text) {
            match (non_boards.last_mut(), &content) {
                (Some((span, Content::Rows, _)), Content::Rows) if span.last + 1 == at => {
                    span.last = at
                }
                _ => non_boards.push((
                    Span::line(at),
                    content.clone(),
                    matches!(content, Content::Rows),
                )),
            }
        }
    }
    // Drop a single line of dots, which is a separator, and a line such as `1 2 3 4` that labels a
    // drawing's columns.
    non_boards.retain(|(Span { first, last }, content, _)| match content {
        Content::Rows => {
            first < last
                || lines[*first].text.contains(['Q', 'q', '♛', '♕'])
                || is_extra_row(*first, scanned)
        }
        Content::Numbers(numbers) => !heads_columns(numbers, *first, scanned),
        _ => true,
    });
    non_boards.iter().for_each(|(span, ..)| is_data[span.first..=span.last].fill(true));
    spans.extend(non_boards);
    spans.sort_by_key(|(span, ..)| span.first);

    let mut items: Vec<Item> = Vec::new();
    let mut free_from = 0;
    for (Span { first, last }, content, is_drawing) in spans {
        let own = heading(scanned, free_from, first, is_drawing);
        // A label such as `Trying:` on an item's own line applies to that item only, so the next
        // item doesn't inherit it.
        let is_labelled_step = |item: &&Item| {
            !item.is_drawing
                && item.is_called_progress()
                && item.lines.last < lines[first].number
                && words::of(&item.first_line).any(|word| word.len() > 2)
        };
        let inherited = || {
            items
                .last()
                .filter(|item| !is_labelled_step(item))
                .map(|item| item.heading.clone())
                .unwrap_or_default()
        };
        items.push(Item {
            content,
            is_drawing,
            lines: Span { first: lines[first].number, last: lines[last].number },
            first_line: crate::finding::excerpt(&lines[first].text, 60),
            has_own_heading: own.is_some(),
            heading: own.unwrap_or_else(inherited),
        });
        free_from = free_from.max(last + 1);
    }
    (items, is_data)
}

/// The drawings that come next before and after a line.
fn drawings_around(line: usize, scanned: &ScannedText) -> impl Iterator<Item = &FoundBoard> {
    let next = scanned.boards.partition_point(|board| board.lines.first < line);
    scanned.boards[next.saturating_sub(1)..]
        .iter()
        .take(2)
        .filter(|board| board.form == Form::Drawing)
}

fn heads_columns(numbers: &[i64], line: usize, scanned: &ScannedText) -> bool {
    let is_near =
        |board: &FoundBoard| board.lines.first <= line + 3 && line <= board.lines.last + 3;
    numbers.windows(2).all(|pair| pair[1] == pair[0].saturating_add(1))
        && drawings_around(line, scanned).any(is_near)
}

/// Whether a line of dots touches a drawing, and is just as wide.
fn is_extra_row(line: usize, scanned: &ScannedText) -> bool {
    let dots = scanned.lines[line].text.matches('.').count();
    drawings_around(line, scanned).any(|board| {
        let touches = board.lines.first == line + 1 || board.lines.last + 1 == line;
        touches && dots == usize::from(board.position.size().get())
    })
}

/// The words on an item's first line, or else the nearest above it, back to the line `free_from`.
fn heading(
    scanned: &ScannedText,
    free_from: usize,
    first: usize,
    is_drawing: bool,
) -> Option<String> {
    if first < free_from {
        return None;
    }
    let wording = |text: &str| {
        let english = in_english(text);
        let words: Vec<_> = words::of(&english).take(20).collect();
        words.iter().any(|word| word.len() > 1).then(|| words.join(" "))
    };
    let line = &scanned.lines[first].text;
    // The letters in a drawing are its marks.
    let beside = wording(if is_drawing { label(line) } else { line });
    let is_chess = |words: &String| words.split(' ').all(|word| word.len() < 3);
    let above =
        || scanned.lines[free_from..first].iter().rev().find_map(|line| wording(&line.text));
    beside.filter(|words| !is_chess(words)).or_else(above)
}
