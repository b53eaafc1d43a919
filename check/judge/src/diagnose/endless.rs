//! A search that doesn't advance.

use super::Diagnosis;
use crate::finding::{Finding, Problem};

impl Diagnosis<'_> {
    /// The recursion stays in one row.
    pub(super) fn same_row(&self) -> Option<Finding> {
        let (variable, line) = self.search.unchanged_row.clone()?;
        Some(Finding {
            variable: Some(variable),
            line: Some(line),
            ..Finding::new(Problem::SameRow)
        })
        .filter(|_| self.solutions.is_empty() || self.is_complete || self.search.tries_past_end)
    }

    /// A loop stays on one square.
    pub(super) fn same_square(&self) -> Option<Finding> {
        let last = self.search.nodes.last().filter(|_| self.search.repeats_square)?;
        Some(Finding {
            square: Some(self.search.orient(last.square).into()),
            line: Some(last.placed.line),
            ..Finding::new(Problem::SameSquare)
        })
    }
}
