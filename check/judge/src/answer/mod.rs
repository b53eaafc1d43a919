//! What a program gave at one size: its boards, its counts, and whatever else looks like an answer.

mod boards;
mod flaws;
mod items;
mod output;
mod returned;
mod statements;
mod words;

use crate::finding::{Finding, Problem};
use crate::task::Expected;
pub use boards::{Class, Classified};
use items::Content;
use nqueens::internals::canonical;
use nqueens::{Position, Size};
pub use output::{Output, Part};
pub use returned::Form;
use statements::Statement;
pub use statements::{Claim, Count};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Answer {
    /// How many different solutions it gives, and how many of those differ by more than symmetry.
    pub solutions: u64,
    pub unique: u64,
    pub counts: Vec<Count>,
    /// Whether it says that there is no solution.
    pub denies: bool,
    /// What is wrong with its boards: a fault, or something left over.
    pub flaw: Option<Finding>,
    pub returned_form: Form,
    pub changes_on_second_call: bool,
    pub boards: Rc<[Classified]>,
}

/// The board that an answer is for, and what is known about it.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub start: &'a Position,
    pub expected: Expected,
    /// How many solutions the search reached, if it was followed.
    pub reached: Option<usize>,
}

impl Answer {
    pub fn printed(part: &Part, setting: Setting) -> Self {
        let size = setting.start.size();
        let mut boards = boards::classify(part, setting.start);
        let is_one_empty_list = matches!(&boards[..], [only] if only.class == Class::EmptyList);
        if is_one_empty_list {
            boards.clear();
        }
        let solved = || boards.iter().filter(|it| it.class == Class::Solution);
        let kinds = solved().filter_map(|it| Some(canonical(size, it.board.as_ref()?.queens())));
        // A lone `False` or `None` under some boards is only what the search returned.
        let last_solution = solved().map(|it| it.item.lines.1).max();
        let denies = part.statements.iter().any(|(line, statement)| {
            statement.denies
                && last_solution.is_none_or(|last| *line > last && !statement.wording.is_empty())
        });
        let mut answer = Self {
            solutions: solved().count() as u64,
            unique: kinds.collect::<BTreeSet<_>>().len() as u64,
            counts: part.counts.clone(),
            denies: denies || is_one_empty_list,
            boards: boards.into(),
            ..Self::default()
        };
        // Beside other things, a lone n is the size said back.
        if size.get() > 1 && (answer.solutions > 0 || answer.counts.len() > 1) {
            let n = u64::from(size.get());
            answer.counts.retain(|count| count.claim != Claim::Bare || count.value != Some(n));
        }
        let context = flaws::Context {
            total: setting.expected.total,
            has_right_count: answer.counts_right(setting.expected),
            reached: setting.reached,
        };
        answer.flaw =
            flaws::flaw(&answer.boards, &context).or_else(|| answer.unkept_promise(part, size));
        if size.get() == 1 {
            answer.read_single_square(part);
        }
        answer
    }

    /// Headings or gaps, one for each solution, where no board was found.
    fn unkept_promise(&self, part: &Part, size: Size) -> Option<Finding> {
        if self.solutions > 0 {
            return None;
        }
        let most_counted = self.counts.iter().filter_map(|count| count.value).max();
        let has_gaps =
            most_counted.is_some_and(|count| count > 5 && part.blank_lines as u64 >= count);
        let text = part.series_of_boards(size).or(has_gaps.then(String::new))?;
        Some(Finding::quoting(Problem::Leftover, &text))
    }

    /// A 1×1 board can't be told from any other `0`, `1` or `Q`, so any of them is its solution.
    fn read_single_square(&mut self, part: &Part) {
        let is_square =
            |count: &Count| count.claim <= Claim::Bare && matches!(count.value, Some(0 | 1));
        let has_mark = part.items.iter().any(|item| !matches!(item.content, Content::EmptyList));
        let is_shown = |(_, it): &(usize, &Statement)| {
            it.counts.iter().any(is_square) || it.counts.is_empty() && it.wording.len() == 1
        };
        if has_mark || !self.denies && part.statements.iter().any(is_shown) {
            self.solutions = 1;
            self.unique = 1;
            self.flaw = None;
        }
    }

    /// Adds what a call returned to what it printed.
    pub fn with_returned(self, text: &str, again: Option<&str>, setting: Setting) -> Self {
        let size = setting.start.size();
        let read = |text| Self::printed(&Output::read(text, Some(size)).whole(), setting);
        let mut returned = read(text);
        returned.returned_form = returned::form(text, size.get().into());
        returned.changes_on_second_call =
            again.is_some_and(|again| read(again).tallies() != returned.tallies());
        // Nothing in a returned list is a step, and nothing is there twice.
        let stray = returned.boards.iter().find(|it| it.class != Class::Solution);
        if let Some(stray) = stray.filter(|_| returned.flaw.is_none() && size.get() > 3) {
            returned.flaw = Some(Finding::quoting(Problem::Leftover, &stray.item.first_line));
        }
        if returned.returned_form == Form::Number {
            // Beside printed boards, 0 and 1 may only say whether the search succeeded.
            let is_status = |count: &Count| {
                self.solutions > 0 && size.get() > 1 && count.value.is_some_and(|it| it < 2)
            };
            returned.counts.retain(|count| !is_status(count));
            returned.counts.iter_mut().for_each(|count| count.claim = Claim::Total);
        }
        let counts = [&returned.counts[..], &self.counts[..]].concat();
        let flaw = returned.flaw.clone().or(self.flaw.clone());
        let denies = self.denies || returned.denies && self.solutions == 0 && counts.is_empty();
        let (returned_form, changes_on_second_call) =
            (returned.returned_form, returned.changes_on_second_call);
        let main = if returned.boards.is_empty() { self } else { returned };
        Self { counts, flaw, denies, returned_form, changes_on_second_call, ..main }
    }

    fn tallies(&self) -> (usize, u64, Vec<Option<u64>>) {
        let claimed = self.counts.iter().filter(|count| count.claim > Claim::Possible);
        (self.boards.len(), self.solutions, claimed.map(|count| count.value).collect())
    }

    pub fn states(&self, number: Option<u64>) -> bool {
        let is_stated = |count: &Count| count.claim > Claim::Listed && count.value == number;
        number.is_some() && self.counts.iter().any(is_stated)
    }

    pub fn counts_right(&self, expected: Expected) -> bool {
        self.states(expected.total)
    }

    /// The count that it gives most plainly.
    pub fn claimed_count(&self) -> Option<&Count> {
        self.counts.iter().filter(|it| it.claim > Claim::Possible).max_by_key(|it| it.claim)
    }

    pub fn boards_of(&self, class: Class) -> impl Iterator<Item = &Position> {
        self.boards.iter().filter(move |it| it.class == class).filter_map(|it| it.board.as_ref())
    }

    /// The full boards that it gives though their queens attack.
    pub fn attacked_boards(&self) -> impl Iterator<Item = &Position> {
        self.boards_of(Class::Attack).filter(|it| it.queens().len() >= it.size().get().into())
    }

    pub fn is_silent(&self) -> bool {
        self.solutions == 0 && self.flaw.is_none() && self.claimed_count().is_none() && !self.denies
    }
}
