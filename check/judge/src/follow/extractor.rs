//! An extractor gets, from one variable, the row or column of the queen that a call added.

use super::call_tree::CallTree;
use crate::trace::Value;
use std::collections::BTreeSet;

/// Limits the work on a program with very many variables. It applies to each [`Scope`].
const MAX_VARIABLES: usize = 60;
/// The last row or column of the largest board, counted from 1, and one more for an off-by-one.
const MAX_COORDINATE: i64 = 33;

/// Where in a list or a dictionary the newest queen is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryIndex {
    /// At the queen's row, counted from 0, plus this. A program may count from 1, or start with a
    /// queen already placed, or both.
    Row(i64),
    Last,
    First,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// Where a variable is read, at the moment of a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// In the function that made the call.
    Caller,
    /// In the new call, on its first line.
    Callee,
}

/// How a variable holds the queen's row or column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Number,
    /// The one bit that is set.
    Bit,
    /// What a mask, a set or some flags have gained or lost since the parent call.
    Change,
    /// An entry of a list or a dictionary. With a number, the entry is a pair or an object with
    /// two fields, and this is the field to read.
    Entry(EntryIndex, Option<usize>),
    /// The row or the column of the cell that changed in a matrix.
    Cell(Axis),
}

#[derive(Clone, Copy)]
pub struct Extractor<'a> {
    pub variable: &'a str,
    pub scope: Scope,
    pub encoding: Encoding,
}

impl<'a> Extractor<'a> {
    /// Every extractor that gives a number for this node, the simplest first.
    pub fn all(tree: &CallTree<'a>, node: usize) -> Vec<Self> {
        let indices = [
            EntryIndex::Last,
            EntryIndex::First,
            EntryIndex::Row(0),
            EntryIndex::Row(1),
            EntryIndex::Row(2),
        ];
        // A pair is more often (row, column), so its second field comes first.
        let entries = [None, Some(1), Some(0)]
            .map(|field| indices.map(|index| Encoding::Entry(index, field)));
        let encodings =
            [Encoding::Number, Encoding::Bit].into_iter().chain(entries.into_iter().flatten());
        let in_callee: BTreeSet<_> = tree.call(node).variables.keys().collect();
        let in_callers: BTreeSet<_> =
            tree.callers(node).flat_map(|caller| caller.variables.keys()).collect();
        let mut all = Vec::new();
        for encoding in encodings.chain([
            Encoding::Change,
            Encoding::Cell(Axis::Column),
            Encoding::Cell(Axis::Row),
        ]) {
            for (names, scope) in [(&in_callers, Scope::Caller), (&in_callee, Scope::Callee)] {
                all.extend(names.iter().take(MAX_VARIABLES).map(|variable| Self {
                    variable,
                    scope,
                    encoding,
                }));
            }
        }
        all.retain(|extractor| extractor.of(tree, node).is_some());
        all
    }

    /// The number that it gives for a node, if that could be on a board.
    pub fn of(&self, tree: &CallTree, node: usize) -> Option<i64> {
        let name = self.variable;
        let value = match self.scope {
            Scope::Caller => tree.callers_value(node, name)?,
            Scope::Callee => tree.value_on_entry(node, name)?,
        };
        let parent = tree.nodes[node].parent;
        let depth = tree.nodes[node].depth as i64;
        let number = match self.encoding {
            Encoding::Number | Encoding::Bit => self.of_value(value),
            Encoding::Change => {
                let before = parent
                    .map_or(Some(0), |parent| tree.value_on_entry(parent, name)?.members())?;
                only_bit(value.members()? ^ before)
            }
            Encoding::Entry(index, field) => {
                let entry = match index {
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
            Encoding::Cell(axis) => {
                let [row, col] = value.changed_cell(tree.value_on_entry(parent?, name)?)?;
                Some(if axis == Axis::Row { row } else { col })
            }
        };
        number.filter(|number| (0..=MAX_COORDINATE).contains(number))
    }

    /// The number in a single value, for the encodings that need no more. Applied to each value of
    /// a loop's variable, it shows the squares that got no queen too.
    pub fn of_value(&self, value: &Value) -> Option<i64> {
        match self.encoding {
            Encoding::Number => value.int(),
            Encoding::Bit => only_bit(value.int()?.try_into().ok()?),
            _ => None,
        }
    }

    /// Whether it reads a number that the caller computed, as a loop variable is, and not one that
    /// the caller was passed. A callback's parameter, as with `forEach`, counts as a loop variable.
    pub fn is_loop(&self, tree: &CallTree, node: usize) -> bool {
        let mut callers =
            tree.callers(node).filter(|caller| caller.variables.contains_key(self.variable));
        let is_computed = callers.next().is_some_and(|caller| {
            let is_callback = caller.name != tree.function && caller.takes(self.variable);
            is_callback
                || caller.variables[self.variable]
                    .last()
                    .is_some_and(|change| change.time > caller.start)
        });
        is_computed
            && self.scope == Scope::Caller
            && matches!(self.encoding, Encoding::Number | Encoding::Bit)
    }
}

fn only_bit(mask: u64) -> Option<i64> {
    mask.is_power_of_two().then(|| mask.trailing_zeros().into())
}
