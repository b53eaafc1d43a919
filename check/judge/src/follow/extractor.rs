//! An extractor gets, from one variable, the row or column of the queen that a call added.

use super::call_tree::CallTree;
use crate::trace::Value;
use std::collections::BTreeSet;

/// Where in a list or a dictionary the newest queen is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryIndex {
    /// At the row's number, plus this.
    Row(i64),
    Last,
    First,
}

/// How a variable holds that number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Number,
    /// The one bit that is set.
    Bit,
    /// What a mask, a set or some flags have gained or lost since the parent call.
    Change,
    /// An entry, or that field of a pair or an object.
    Entry(EntryIndex, Option<usize>),
    /// The row (0) or the column (1) of the cell that changed in a matrix.
    Cell(usize),
}

#[derive(Clone, Copy)]
pub struct Extractor<'a> {
    pub variable: &'a str,
    /// Whether it is the call's own variable rather than its caller's.
    pub own: bool,
    pub encoding: Encoding,
}

impl<'a> Extractor<'a> {
    /// Every extractor that gives a number for this branch, the simplest first.
    pub fn all(tree: &CallTree<'a>, branch: usize) -> Vec<Self> {
        let places = [
            EntryIndex::Last,
            EntryIndex::First,
            EntryIndex::Row(0),
            EntryIndex::Row(1),
            EntryIndex::Row(2),
        ];
        let entries =
            [None, Some(1), Some(0)].map(|field| places.map(|it| Encoding::Entry(it, field)));
        let encodings =
            [Encoding::Number, Encoding::Bit].into_iter().chain(entries.into_iter().flatten());
        let own: BTreeSet<_> = tree.call(branch).variables.keys().collect();
        let callers: BTreeSet<_> =
            tree.callers(branch).flat_map(|it| it.variables.keys()).collect();
        let mut all = Vec::new();
        for encoding in encodings.chain([Encoding::Change, Encoding::Cell(1), Encoding::Cell(0)]) {
            for (names, own) in [(&callers, false), (&own, true)] {
                all.extend(names.iter().take(60).map(|variable| Self { variable, own, encoding }));
            }
        }
        all.retain(|extractor| extractor.of(tree, branch).is_some());
        all
    }

    /// The number that it gives for a branch, if that could be on a board.
    pub fn of(&self, tree: &CallTree, branch: usize) -> Option<i64> {
        let name = self.variable;
        let value =
            if self.own { tree.own(branch, name) } else { tree.callers_value(branch, name) }?;
        let parent = tree.branches[branch].parent;
        let depth = tree.branches[branch].depth as i64;
        let number = match self.encoding {
            Encoding::Number | Encoding::Bit => self.of_value(value),
            Encoding::Change => {
                let before = parent.map_or(Some(0), |it| tree.own(it, name)?.members())?;
                only_bit(value.members()? ^ before)
            }
            Encoding::Entry(place, field) => {
                let entry = match place {
                    EntryIndex::Row(offset) => value.entry((depth - 1).max(0) + offset),
                    EntryIndex::Last => value.items().last(),
                    EntryIndex::First => value.items().first(),
                }?;
                field
                    .map_or(Some(entry), |at| {
                        entry.items().get(at).filter(|_| entry.items().len() == 2)
                    })?
                    .int()
            }
            Encoding::Cell(axis) => Some(value.changed_cell(tree.own(parent?, name)?)?[axis]),
        };
        number.filter(|number| (0..=33).contains(number))
    }

    /// The same for a loop's variable, whose values show the squares that got no queen too.
    pub fn of_value(&self, value: &Value) -> Option<i64> {
        match self.encoding {
            Encoding::Number => value.int(),
            Encoding::Bit => only_bit(value.int()?.try_into().ok()?),
            _ => None,
        }
    }

    /// Whether it reads a number that the caller computed, as a loop variable is, and not one that
    /// the caller was passed.
    pub fn is_loop(&self, tree: &CallTree, branch: usize) -> bool {
        let mut callers =
            tree.callers(branch).filter(|it| it.variables.contains_key(self.variable));
        let is_made = callers.next().is_some_and(|caller| {
            let is_callback = caller.name != tree.function && caller.takes(self.variable);
            is_callback
                || caller.variables[self.variable].last().is_some_and(|it| it.time > caller.start)
        });
        is_made && !self.own && matches!(self.encoding, Encoding::Number | Encoding::Bit)
    }
}

fn only_bit(mask: u64) -> Option<i64> {
    mask.is_power_of_two().then(|| mask.trailing_zeros().into())
}
