//! Listing a unit's half boards, each a left quarter beside a right one.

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
    /// Those whose key is the limit.
    pub tied: List,
}

impl Halves {
    pub fn list_tops(&mut self, board: Geometry, quarters: &mut Quarters, unit: Unit) {
        let middles: &[_] = match unit.middle {
            Middle::Arms => &[[Middle::Arms, Middle::Empty], [Middle::Empty, Middle::Arms]],
            middle => &[[middle; 2]],
        };
        self.list(board, quarters, [unit.left, unit.right], middles, unit.limit());
    }

    pub fn list_bottoms(&mut self, board: Geometry, quarters: &mut Quarters, unit: Unit) {
        let middle = if unit.middle == Middle::Arms { Middle::Empty } else { unit.middle };
        let cols = [unit.left, unit.right].map(|cols| cols ^ board.all_lines());
        self.list(board, quarters, cols, &[[middle; 2]], unit.limit());
    }

    fn list(
        &mut self,
        board: Geometry,
        quarters: &mut Quarters,
        cols: [Lines; 2],
        middles: &[[Middle; 2]],
        limit: Lines,
    ) {
        self.clear.clear();
        self.tied.clear();
        for middle in middles {
            let left = Quarter { side: Side::Left, cols: cols[0], middle: middle[0] };
            let right = Quarter { side: Side::Right, cols: cols[1], middle: middle[1] };
            quarters.trim();
            quarters.build(left);
            quarters.build(right);
            let row_sets = quarters.row_sets(left.cols);
            let (left, right) = (quarters.table(left), quarters.table(right));
            for (place, &rows) in row_sets.iter().enumerate() {
                let list = match key(board, rows).cmp(&limit) {
                    Ordering::Less => &mut self.clear,
                    Ordering::Equal => &mut self.tied,
                    Ordering::Greater => continue,
                };
                // The right quarter takes the other rows.
                list.add_pairs(left.group(place), right.group(row_sets.len() - 1 - place));
            }
        }
    }
}
