//! What a program gave at one size: its boards, its counts, and whatever else looks like an answer.

mod board_findings;
mod boards;
mod glossary;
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
pub use returned::ReturnedForm;
use statements::Statement;
pub use statements::{Certainty, Count};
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
    /// A fault or a doubt about its boards.
    pub board_finding: Option<Finding>,
    pub returned_form: ReturnedForm,
    pub changes_on_second_call: bool,
    pub boards: Rc<[Classified]>,
}

/// The board that an answer is for, and what is known about it.
#[derive(Clone, Copy)]
pub struct AnswerContext<'a> {
    pub start: &'a Position,
    pub expected: Expected,
    /// How many solutions the search reached, if it was followed.
    pub reached: Option<usize>,
}

impl Answer {
    pub fn printed(part: &Part, answer_context: AnswerContext) -> Self {
        let size = answer_context.start.size();
        let mut boards = boards::classify(part, answer_context.start);
        let is_one_empty_list = matches!(&boards[..], [only] if only.class == Class::EmptyList);
        if is_one_empty_list {
            boards.clear();
        }
        let solved = || boards.iter().filter(|it| it.class == Class::Solution);
        let families = solved().filter_map(|it| Some(canonical(size, it.board.as_ref()?.queens())));
        // A lone `False` or `None` under some boards is only what the search returned.
        let last_solution = solved().map(|it| it.item.lines.last).max();
        let denies = part.statements.iter().any(|(line, statement)| {
            statement.denies
                && last_solution.is_none_or(|last| *line > last && !statement.wording.is_empty())
        });
        let mut answer = Self {
            solutions: solved().count() as u64,
            unique: families.collect::<BTreeSet<_>>().len() as u64,
            counts: part.counts.clone(),
            denies: denies || is_one_empty_list,
            boards: boards.into(),
            ..Self::default()
        };
        let lists_all =
            answer.solutions > 1 && Some(answer.solutions) == answer_context.expected.total;
        if let Some(line) = last_solution.filter(|_| lists_all) {
            answer.weigh_closing_number(part, line, answer_context.expected);
        }
        // If there is another answer, a bare number that equals n only echoes the size.
        if size.get() > 1 && (answer.solutions > 0 || answer.counts.len() > 1) {
            let n = u64::from(size.get());
            answer
                .counts
                .retain(|count| count.certainty != Certainty::Bare || count.value != Some(n));
        }
        let facts = board_findings::Facts {
            total: answer_context.expected.total,
            has_right_count: answer.counts_right(answer_context.expected),
            reached: answer_context.reached,
        };
        answer.board_finding = board_findings::board_finding(&answer.boards, &facts)
            .or_else(|| answer.unread_boards(part, size));
        if size.get() == 1 {
            answer.read_single_square(part);
        }
        answer
    }

    /// One number under a list of all the solutions is likely their count, in whatever language its
    /// words are. So it weighs as much as a bare number, unless another line has the right count.
    fn weigh_closing_number(&mut self, part: &Part, last_board_line: usize, expected: Expected) {
        let Some(closing) = part.only_number_after(last_board_line) else { return };
        let may_be_count = closing.certainty == Certainty::Possible && closing.value.is_some();
        if !may_be_count || self.counts_right(expected) {
            return;
        }
        if let Some(count) = self.counts.iter_mut().find(|count| *count == closing) {
            count.certainty = Certainty::Bare;
        }
    }

    /// A doubt for an output that seems to list solutions, though no board could be read. It has a
    /// heading or a blank line for each.
    fn unread_boards(&self, part: &Part, size: Size) -> Option<Finding> {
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
        let is_square = |count: &Count| {
            count.certainty <= Certainty::Bare && matches!(count.value, Some(0 | 1))
        };
        let has_mark = part.items.iter().any(|item| !matches!(item.content, Content::EmptyList));
        let is_shown = |(_, it): &(usize, &Statement)| {
            it.counts.iter().any(is_square) || it.counts.is_empty() && it.wording.len() == 1
        };
        if has_mark || !self.denies && part.statements.iter().any(is_shown) {
            self.solutions = 1;
            self.unique = 1;
            self.board_finding = None;
        }
    }

    /// Adds what a call returned to what it printed.
    pub fn with_returned(
        self,
        text: &str,
        again: Option<&str>,
        answer_context: AnswerContext,
    ) -> Self {
        let size = answer_context.start.size();
        let read = |text| Self::printed(&Output::read(text, Some(size)).whole(), answer_context);
        let mut returned = read(text);
        returned.returned_form = returned::form(text, size.get().into());
        returned.changes_on_second_call =
            again.is_some_and(|again| read(again).summary() != returned.summary());
        // A returned list holds no steps and no second listing, so anything in it but a new
        // solution is a doubt.
        let extra = returned.boards.iter().find(|it| it.class != Class::Solution);
        if let Some(extra) = extra.filter(|_| returned.board_finding.is_none() && size.get() > 3) {
            returned.board_finding =
                Some(Finding::quoting(Problem::Leftover, &extra.item.first_line));
        }
        if returned.returned_form == ReturnedForm::Number {
            // Beside printed boards, 0 and 1 may only say whether the search succeeded.
            let is_status = |count: &Count| {
                self.solutions > 0 && size.get() > 1 && count.value.is_some_and(|it| it < 2)
            };
            returned.counts.retain(|count| !is_status(count));
            returned.counts.iter_mut().for_each(|count| count.certainty = Certainty::Total);
        }
        let counts = [&returned.counts[..], &self.counts[..]].concat();
        let board_finding = returned.board_finding.clone().or(self.board_finding.clone());
        let denies = self.denies || returned.denies && self.solutions == 0 && counts.is_empty();
        let returned_form = returned.returned_form;
        let changes_on_second_call = returned.changes_on_second_call;
        let main = if returned.boards.is_empty() { self } else { returned };
        Self { counts, board_finding, denies, returned_form, changes_on_second_call, ..main }
    }

    fn summary(&self) -> (usize, u64, Vec<Option<u64>>) {
        let claimed = self.counts.iter().filter(|count| count.certainty > Certainty::Possible);
        (self.boards.len(), self.solutions, claimed.map(|count| count.value).collect())
    }

    /// Whether one of its counts is this number.
    pub fn states(&self, number: Option<u64>) -> bool {
        let is_stated =
            |count: &Count| count.certainty > Certainty::Listed && count.value == number;
        number.is_some() && self.counts.iter().any(is_stated)
    }

    pub fn counts_right(&self, expected: Expected) -> bool {
        self.states(expected.total)
    }

    /// The number that is most certainly its count of solutions.
    pub fn claimed_count(&self) -> Option<&Count> {
        self.counts
            .iter()
            .filter(|it| it.certainty > Certainty::Possible)
            .max_by_key(|it| it.certainty)
    }

    pub fn boards_of(&self, class: Class) -> impl Iterator<Item = &Position> {
        self.boards.iter().filter(move |it| it.class == class).filter_map(|it| it.board.as_ref())
    }

    /// The full boards that it gives though their queens attack.
    pub fn attacked_boards(&self) -> impl Iterator<Item = &Position> {
        self.boards_of(Class::Attack).filter(|it| it.queens().len() >= it.size().get().into())
    }

    /// Whether it gives no board, no count, and no "no solution".
    pub fn is_silent(&self) -> bool {
        self.solutions == 0
            && self.board_finding.is_none()
            && self.claimed_count().is_none()
            && !self.denies
    }
}
