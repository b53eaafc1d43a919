//! What one run showed at one board size. The verdict is made from this and the task alone.

use crate::answer::Answer;
use crate::finding::Finding;
use crate::protocol::Ending;
use crate::task::Expected;

#[derive(Clone, Default)]
pub struct Evidence {
    /// `None` where nothing tells the size.
    pub n: Option<u8>,
    pub expected: Expected,
    pub ending: Ending,
    /// `None` where no search was followed.
    pub search: Option<SearchEvidence>,
    pub answer: Answer,
    /// A guess that the judge made in order to run the program, and that may have caused a fault.
    pub guess: Option<Guess>,
    /// A recursive call that modifies its own row variable, as `solve(++row)` does. No search can
    /// then be reconstructed.
    pub changed_row: Option<Finding>,
    /// A parameter that is passed by value. With a reference in its place, the program was correct.
    pub passed_by_value: Option<Finding>,
    /// Whether the recursion starts on a board that isn't empty, though the task has no pins.
    pub starts_with_queens: bool,
    /// Whether it uses random numbers. Then it may fail or run long by bad luck.
    pub is_random: bool,
    /// Whether the source has any number that could be a board's size, or takes one.
    pub may_have_size: bool,
    /// Whether it printed and returned nothing but white space.
    pub is_blank: bool,
    /// Whether it starts itself, and has code that prints.
    pub should_print: bool,
    /// Whether this is pasted text, which may be only a part of what was printed.
    pub is_pasted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// This call was chosen among several, or with arguments that may not fit.
    Call(String),
    /// This number was taken for the size, and replaced.
    Size(u8),
    /// Its questions were answered with the size, and may have been about something else.
    Input,
}

#[derive(Clone, Default)]
pub struct SearchEvidence {
    pub placements: usize,
    /// How many solutions it reached.
    pub reached: usize,
    /// Whether it stopped at a solution, rather than running out of squares.
    pub stopped_early: bool,
    /// Whether it reached full boards with attacks. If its answer is right, it tests them there.
    pub reached_attacked_boards: bool,
    /// Whether it went on trying squares on a full board.
    pub tries_past_end: bool,
    pub fault: Option<SearchFault>,
}

/// The first step that breaks the rules of plain backtracking.
#[derive(Clone)]
pub struct SearchFault {
    pub finding: Finding,
    pub step: WrongMove,
    /// Whether a right program could take it on purpose: by stopping at a solution, by using
    /// symmetry, or by testing only full boards.
    pub may_be_intended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrongMove {
    PlacedUnsafely,
    PassedOver,
    NotAdvancing,
}

impl Evidence {
    pub fn search_fault(&self) -> Option<&SearchFault> {
        self.search.as_ref()?.fault.as_ref()
    }

    /// The fault of its search, unless a right program could take that step on purpose.
    pub fn unintended_fault(&self) -> Option<&SearchFault> {
        self.search_fault().filter(|fault| !fault.may_be_intended)
    }

    /// Whether it gives an answer. The right count is an answer even if the words around it are
    /// unknown.
    pub fn is_answered(&self) -> bool {
        !self.answer.is_silent() || self.answer.counts_right(self.expected)
    }

    /// Whether the run showed any search or answer at all.
    pub fn shows_something(&self) -> bool {
        self.search.is_some()
            || self.starts_with_queens
            || self.changed_row.is_some()
            || !self.answer.is_silent()
    }
}
