//! Listing a unit's half boards, each a left quarter beside a right one.

use super::budget::Budget;
use super::geometry::{Geometry, Lines, Side};
use super::list::List;
use super::quarters::{Quarter, Quarters};
use super::unit::{Middle, Unit, key};
use std::cmp::Ordering;

/// The top halves of a unit, or its bottom halves upside down.
#[derive(Default)]
pub struct Halves {
    /// Those whose key is below the unit's limit.
    pub clear: List,
    /// Those whose key is the limit. Any with a larger key are never listed.
    pub tied: List,
    limit: Lines,
    /// The left and right quarters that are still to be paired, from the last.
    waiting: Vec<[Quarter; 2]>,
    /// The groups of the last left quarter that have been paired.
    groups_done: usize,
}

impl Halves {
    pub fn start_tops(&mut self, unit: Unit) {
        self.reset(unit);
        let cols = [unit.left, unit.right];
        if unit.middle == Middle::Arms {
            // The arms go with the side that the middle row's queen is on.
            self.expect(cols, [Middle::Arms, Middle::Empty]);
            self.expect(cols, [Middle::Empty, Middle::Arms]);
        } else {
            self.expect(cols, [unit.middle; 2]);
        }
    }

    pub fn start_bottoms(&mut self, board: Geometry, unit: Unit) {
        self.reset(unit);
        let cols = [board.others(unit.left), board.others(unit.right)];
        self.expect(cols, [unit.middle.without_arms(); 2]);
    }

    fn reset(&mut self, unit: Unit) {
        self.clear.clear();
        self.tied.clear();
        self.waiting.clear();
        (self.limit, self.groups_done) = (unit.limit(), 0);
    }

    fn expect(&mut self, cols: [Lines; 2], middles: [Middle; 2]) {
        self.waiting.push([
            Quarter { side: Side::Left, cols: cols[0], middle: middles[0] },
            Quarter { side: Side::Right, cols: cols[1], middle: middles[1] },
        ]);
    }

    /// Lists more halves. Returns whether the lists are complete.
    pub fn list(&mut self, board: Geometry, quarters: &mut Quarters, budget: &mut Budget) -> bool {
        while let Some(&[left, right]) = self.waiting.last() {
            if !quarters.prepare(left, budget) || !quarters.prepare(right, budget) {
                return false;
            }
            let row_sets = quarters.row_sets(left.cols);
            let (left, right) = (quarters.table(left), quarters.table(right));
            for (place, &rows) in row_sets.iter().enumerate().skip(self.groups_done) {
                if budget.is_spent() {
                    self.groups_done = place;
                    return false;
                }
                let list = match key(board, rows).cmp(&self.limit) {
                    Ordering::Less => &mut self.clear,
                    Ordering::Equal => &mut self.tied,
                    Ordering::Greater => continue,
                };
                // The right quarter takes the other rows.
                let (left, right) = (left.group(place), right.group(row_sets.len() - 1 - place));
                list.add_pairs(left, right);
                budget.spend(left.len() * right.len());
            }
            self.waiting.pop();
            self.groups_done = 0;
        }
        true
    }
}
