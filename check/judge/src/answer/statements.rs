//! What a line of output says in words and numbers: a count, a size, or that there is no solution.

use super::glossary::{ORDINAL, in_english};
use super::words;
use crate::task::size_of;
use nqueens::Size;

/// A longer line is data, not a sentence.
const MAX_LINE_LENGTH: usize = 300;

/// How certain it is that a number is the count of solutions, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// One of many, on lines that are worded alike: `Queen at 2`, `Queen at 4`. Some number among
    /// them may equal the count by chance, so it is never used as evidence.
    Listed,
    /// It stands among unknown words. It counts if it is right, and is ignored if it is wrong.
    Possible,
    /// `92` or `count = 92`
    Bare,
    /// `Found 3 solutions`, which may be about those that were shown.
    Found,
    /// `Total solutions: 92`
    Total,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// `None` for what can be no count, such as `NaN` or `-1`.
    pub value: Option<u64>,
    pub text: String,
    pub certainty: Certainty,
    /// Whether its words allow it to be the count up to rotation and reflection.
    pub may_be_unique: bool,
    /// The size that its line names.
    pub size: Option<Size>,
}

#[derive(Default)]
pub struct Statement {
    /// The size that it names.
    pub size: Option<Size>,
    pub counts: Vec<Count>,
    pub denies: bool,
    /// Its words alone, which the lines of one `print` share.
    pub wording: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Number(&'a str),
    /// A number that has been taken as the size.
    Size,
    Symbol(char),
}

use Token::{Number, Symbol, Word};

fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    let mut follows_gap = true;
    while let Some(first) = rest.chars().next() {
        let is_negative = first == '-' && follows_gap && starts_with_digit(&rest[1..]);
        let length = if first.is_ascii_digit() || is_negative {
            number_length(rest)
        } else if first.is_alphabetic() {
            rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let (text, after) = rest.split_at(length);
        tokens.push(match first {
            _ if first.is_ascii_digit() || is_negative || words::is_no_value(text) => Number(text),
            _ if first.is_alphabetic() => Word(text),
            _ => Symbol(first),
        });
        follows_gap = after.starts_with(char::is_whitespace) || matches!(first, ':' | '=');
        rest = after.trim_start();
    }
    tokens
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The length of the number that starts a text, with its decimals and its groups of thousands.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 1 + digits(1);
    while text[end..].starts_with(',') && digits(end + 1) == 3 {
        end += 4;
    }
    if text[end..].starts_with('.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    end
}

fn parse_integer(number: &str) -> Option<u64> {
    number.strip_suffix(".0").unwrap_or(number).replace(',', "").parse().ok()
}

/// Takes out the numbers that are given as the size, and returns the first.
fn take_size(tokens: &mut [Token]) -> Option<Size> {
    let is_queens =
        |word: &str| ["queen", "reine", "dame", "rainha"].iter().any(|it| word.starts_with(it));
    let original = tokens.to_vec();
    let mut size = None;
    for (at, token) in original.iter().enumerate() {
        let Number(number) = *token else { continue };
        let is_size = match (&original[..at], &original[at + 1..]) {
            (_, [Word(word), ..] | [Symbol('-'), Word(word), ..]) if is_queens(word) => true,
            (_, [Word("x" | "by") | Symbol('×' | '*'), Number(other), ..]) => *other == number,
            ([.., Number(other), Word("x" | "by") | Symbol('×' | '*')], _) => *other == number,
            ([.., Word("n" | "size"), Symbol('=')] | [.., Word("n" | "size" | "for")], _) => true,
            ([Word("n" | "size"), Symbol(':')] | [Word("board"), Word("size"), Symbol(':')], _) => {
                true
            }
            ([.., Word(_), Symbol('(')], [Symbol(')'), ..]) => true,
            _ => false,
        };
        if let Some(found) =
            parse_integer(number).and_then(|n| size_of(n as i64)).filter(|_| is_size)
        {
            tokens[at] = Token::Size;
            size = size.or(Some(found));
        }
    }
    size
}

/// The counts in one part of a line.
fn counts_in(clause: &[Token]) -> Vec<Count> {
    let has = |test: fn(&str) -> bool| clause.iter().any(|it| matches!(it, Word(w) if test(w)));
    let is_measure = |at: usize| match clause.get(at + 1) {
        Some(Word(unit)) => ["s", "ms", "sec", "secs", "seconds", "milliseconds"].contains(unit),
        next => next == Some(&Symbol('%')),
    };
    // A prompt such as `n (>= 4)?` states a limit. An arrow, as in `Total => 4`, doesn't.
    let is_limit = |at: usize| {
        matches!(
            clause[..at],
            [.., Symbol('<' | '≤' | '≥')]
                | [.., Symbol('<' | '>'), Symbol('=')]
                | [.., Word("n") | Symbol('('), Symbol('>')]
        )
    };
    let numbers: Vec<(usize, &str)> = (clause.iter().enumerate())
        .filter_map(|(at, token)| if let Number(text) = token { Some((at, *text)) } else { None })
        .filter(|&(at, _)| !is_measure(at) && !is_limit(at))
        .collect();
    let count = |text: &str, certainty| Count {
        value: parse_integer(text),
        text: text.replace("nan", "NaN").replace("none", "None"),
        certainty,
        may_be_unique: has(words::is_up_to_symmetry),
        size: None,
    };

    let is_tally = has(|word| ["count", "total", "number"].contains(&word))
        || clause.windows(3).any(|it| it == [Word("solution"), Symbol('('), Word("s")]);
    let is_noun = |token: &Token| match token {
        Word(word) => words::is_solutions(word) || *word == "solution" && is_tally,
        _ => false,
    };
    if let Some(noun) = clause.iter().position(is_noun) {
        let is_ordinal = |at: usize| clause[..at].ends_with(&[Word(ORDINAL)]);
        let before =
            numbers.iter().rfind(|(at, _)| *at < noun && noun - at <= 3 && !is_ordinal(*at));
        // A number that comes before a colon heads what follows: `Solutions of 8:`.
        let after =
            numbers.last().filter(|(at, _)| *at > noun && clause.last() != Some(&Symbol(':')));
        // In `92 solutions in 876 steps`, "steps" describes 876, not 92.
        let is_about_work = |at: usize| {
            clause[..=at.max(noun + 1).min(clause.len() - 1)]
                .iter()
                .any(|it| matches!(it, Word(word) if words::is_statistic(word)))
        };
        let certainty = if has(words::is_total) { Certainty::Total } else { Certainty::Found };
        // `Solutions with a corner queen` are only some of them.
        let is_qualified = matches!(clause.get(noun + 1), Some(Word(word)) if words::is_qualifier(word))
            && !clause.contains(&Token::Size);
        let certainty = if is_qualified { Certainty::Possible } else { certainty };
        let given = before.or(after).filter(|(at, _)| !is_about_work(*at));
        return Vec::from_iter(given.map(|(_, text)| count(text, certainty)));
    }
    if has(words::is_statistic) {
        return Vec::new();
    }
    let is_bare = clause.iter().all(|token| match token {
        Word(word) => words::is_bare(word) || ["n", "queens", "is", "the"].contains(word),
        _ => true,
    });
    match numbers[..] {
        // A fraction on its own is a time.
        [(_, text)] if is_bare && !text.trim_end_matches(".0").contains('.') => {
            vec![count(text, Certainty::Bare)]
        }
        _ => numbers.iter().map(|(_, text)| count(text, Certainty::Possible)).collect(),
    }
}

impl Statement {
    pub fn read(line: &str) -> Self {
        if line.len() > MAX_LINE_LENGTH {
            return Self::default();
        }
        let text = line.trim().to_owned();
        let line = in_english(&text);
        if ["false", "none", "null", "undefined"].contains(&line.as_str()) {
            return Self { denies: true, ..Self::default() };
        }
        let mut tokens = tokens(&line);
        // The `1.` that starts a menu entry is not a count.
        if let [Number(_), Symbol('.' | ')'), Word(_), ..] = tokens[..] {
            tokens.remove(0);
        }
        let size = take_size(&mut tokens);
        let clauses: Vec<_> = tokens.split(|it| matches!(it, Symbol(',' | ';' | '|'))).collect();
        let mut counts: Vec<_> = clauses.iter().flat_map(|clause| counts_in(clause)).collect();
        counts.iter_mut().for_each(|count| count.size = size);
        if counts.len() > 1 {
            let bare = counts.iter_mut().filter(|count| count.certainty == Certainty::Bare);
            bare.for_each(|count| count.certainty = Certainty::Possible);
        }
        let is_progress = words::of(&line).any(words::is_progress);
        Self {
            size,
            counts,
            denies: words::denies(&line) && !is_progress,
            wording: words::of(&line).collect::<Vec<_>>().join(" "),
            text,
        }
    }

    /// Reads a row of a table, in which the first number is the size.
    pub fn as_table_row(&self) -> Option<Self> {
        let (first, rest) = self.counts.split_first().filter(|_| self.size.is_none())?;
        let size =
            size_of(first.value? as i64).filter(|_| first.certainty == Certainty::Possible)?;
        let certainty = if rest.len() == 1 { Certainty::Bare } else { Certainty::Possible };
        let counts: Vec<_> = rest
            .iter()
            .map(|count| Count { certainty, size: Some(size), ..count.clone() })
            .collect();
        let wording = self.wording.clone();
        (!counts.is_empty()).then_some(Self {
            size: Some(size),
            counts,
            denies: false,
            wording,
            text: self.text.clone(),
        })
    }
}
