//! The ways to read "which square did this call add?" off a variable.

use super::calls::Calls;
use crate::trace::Value;
use std::collections::BTreeSet;

/// Where in a list or a dictionary the newest queen is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// At the row's number, plus this.
    Row(i64),
    Last,
    First,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Number,
    /// The one bit that is set.
    Bit,
    /// What a mask, a set or some flags have gained or lost since the parent call.
    Change,
    /// An entry, or that field of a pair or an object.
    Entry(Place, Option<usize>),
    /// The row (0) or the column (1) of the cell that changed in a matrix.
    Cell(usize),
}

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub variable: &'a str,
    /// Whether it is the call's own variable rather than its caller's.
    pub own: bool,
    pub way: Way,
}

impl<'a> Reading<'a> {
    /// Every reading of every variable around a branch, the plainest first.
    pub fn all(calls: &Calls<'a>, branch: usize) -> Vec<Self> {
        let places = [Place::Last, Place::First, Place::Row(0), Place::Row(1), Place::Row(2)];
        let entries = [None, Some(1), Some(0)].map(|field| places.map(|it| Way::Entry(it, field)));
        let ways = [Way::Number, Way::Bit].into_iter().chain(entries.into_iter().flatten());
        let own: BTreeSet<_> = calls.call(branch).variables.keys().collect();
        let callers: BTreeSet<_> =
            calls.callers(branch).flat_map(|it| it.variables.keys()).collect();
        let mut all = Vec::new();
        for way in ways.chain([Way::Change, Way::Cell(1), Way::Cell(0)]) {
            for (names, own) in [(&callers, false), (&own, true)] {
                all.extend(names.iter().take(60).map(|variable| Self { variable, own, way }));
            }
        }
        all.retain(|reading| reading.of(calls, branch).is_some());
        all
    }

    /// The number that it gives for a branch, if that could be on a board.
    pub fn of(&self, calls: &Calls, branch: usize) -> Option<i64> {
        let name = self.variable;
        let value =
            if self.own { calls.own(branch, name) } else { calls.callers_value(branch, name) }?;
        let (parent, depth) = (calls.branches[branch].parent, calls.branches[branch].depth as i64);
        let number = match self.way {
            Way::Number | Way::Bit => self.of_value(value),
            Way::Change => {
                let before = parent.map_or(Some(0), |it| calls.own(it, name)?.members())?;
                only_bit(value.members()? ^ before)
            }
            Way::Entry(place, field) => {
                let entry = match place {
                    Place::Row(offset) => value.entry((depth - 1).max(0) + offset),
                    Place::Last => value.items().last(),
                    Place::First => value.items().first(),
                }?;
                field
                    .map_or(Some(entry), |at| {
                        entry.items().get(at).filter(|_| entry.items().len() == 2)
                    })?
                    .int()
            }
            Way::Cell(axis) => Some(value.changed_cell(calls.own(parent?, name)?)?[axis]),
        };
        number.filter(|number| (0..=33).contains(number))
    }

    /// The same for a loop's variable, whose values show the squares that got no queen too.
    pub fn of_value(&self, value: &Value) -> Option<i64> {
        match self.way {
            Way::Number => value.int(),
            Way::Bit => only_bit(value.int()?.try_into().ok()?),
            _ => None,
        }
    }

    /// Whether it reads a number that the caller came by itself, as a loop does.
    pub fn is_loop(&self, calls: &Calls, branch: usize) -> bool {
        let mut callers =
            calls.callers(branch).filter(|it| it.variables.contains_key(self.variable));
        let is_made = callers.next().is_some_and(|caller| {
            let is_callback = caller.name != calls.function && caller.takes(self.variable);
            is_callback
                || caller.variables[self.variable].last().is_some_and(|it| it.0 > caller.start)
        });
        is_made && !self.own && matches!(self.way, Way::Number | Way::Bit)
    }
}

fn only_bit(mask: u64) -> Option<i64> {
    mask.is_power_of_two().then(|| mask.trailing_zeros().into())
}
