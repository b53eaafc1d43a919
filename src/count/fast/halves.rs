//! Listing a unit's half boards, each a left quarter beside a right one.

use super::budget::Budget;
use super::geometry::Lines;
use super::list::List;
use super::quarters::Quarters;
use super::unit::{Pairing, key};
use std::cmp::Ordering;

/// The top halves of a unit, or its bottom halves upside down.
pub struct Halves {
    /// Those whose key is below the unit's limit. Most are.
    pub untied: List,
    /// Those whose key is the limit. Any with a larger key are never listed.
    pub tied: List,
    limit: Lines,
    /// The pair of quarters that is being combined, and the pair that comes next.
    waiting: [Option<Pairing>; 2],
    /// The groups of the present left quarter that have been paired.
    groups_done: usize,
}

impl Halves {
    pub fn new(with_queens: bool) -> Self {
        let untied = List::new(with_queens);
        let tied = List::new(with_queens);
        Self { untied, tied, limit: 0, waiting: [None; 2], groups_done: 0 }
    }

    pub fn start(&mut self, pairings: [Option<Pairing>; 2], limit: Lines) {
        self.untied.clear();
        self.tied.clear();
        self.waiting = pairings;
        self.limit = limit;
        self.groups_done = 0;
    }

    /// Lists more halves. Returns whether the lists are complete.
    pub fn list(&mut self, quarters: &mut Quarters, budget: &mut Budget) -> bool {
        while let [Some([left, right]), next] = self.waiting {
            if !quarters.prepare(left, budget) || !quarters.prepare(right, budget) {
                return false;
            }
            let row_sets = quarters.row_sets(left);
            let row_count = quarters.region(left).rows;
            let left = quarters.table(left);
            let right = quarters.table(right);
            for (place, &rows) in row_sets.iter().enumerate().skip(self.groups_done) {
                if budget.is_spent() {
                    self.groups_done = place;
                    return false;
                }
                let list = match key(row_count, rows).cmp(&self.limit) {
                    Ordering::Less => &mut self.untied,
                    Ordering::Equal => &mut self.tied,
                    Ordering::Greater => continue,
                };
                // The right quarter takes the other rows.
                let left = left.group(place);
                let right = right.group(row_sets.len() - 1 - place);
                budget.spend(left.1.len() * right.1.len());
                list.add_pairs(left, right);
            }
            self.waiting = [next, None];
            self.groups_done = 0;
        }
        true
    }
}
