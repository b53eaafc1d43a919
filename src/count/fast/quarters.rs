//! All the ways to fill given columns of a quarter board, built when first needed.

use super::budget::Budget;
use super::geometry::{Diagonals, Geometry, Lines, Side};
use super::list::List;
use super::unit::Middle;
use crate::board::Mask;

/// How many placements are kept from one unit to the next. Any more are built again.
///
/// 16 MB hold every table up to n = 18. At n = 22 they would hold so few that the
/// memory is better spent on more workers.
fn most_kept(board: Geometry) -> usize {
    if board.half < 11 { 2 << 20 } else { 1 << 18 }
}

/// Names one table of placements.
#[derive(Clone, Copy)]
pub struct Quarter {
    pub side: Side,
    /// The columns that have a queen.
    pub cols: Lines,
    /// With `Centre` the placements avoid the centre's diagonals. With `Arms` they include
    /// both queens of the middle lines, who use up one of the rows and one of the columns.
    pub middle: Middle,
}

impl Quarter {
    fn slot(self) -> usize {
        (usize::from(self.cols) * 3 + self.middle as usize) * 2 + self.side as usize
    }

    /// A table is built by adding one of these columns to a smaller table. For `Arms` it
    /// is the column of the middle row's queen, which can be any.
    fn last_columns(self) -> Mask {
        let cols = Mask(self.cols.into());
        if self.middle == Middle::Arms { cols } else { cols.lowest() }
    }

    /// The rows that can't be added along with `col`.
    fn barred_rows(self, col: u8) -> Mask {
        match self.middle {
            Middle::Empty => Mask::EMPTY,
            Middle::Centre => Mask::only(col),
            Middle::Arms => Mask::below(col + 1),
        }
    }

    /// The table that `col` is added to.
    fn without(self, col: u8) -> Self {
        Self { side: self.side, cols: self.cols ^ 1 << col, middle: self.middle.without_arms() }
    }
}

/// The placements of a [`Quarter`], grouped by the rows that they use.
#[derive(Default)]
pub struct Table {
    placements: Vec<Diagonals>,
    /// Where each group starts, and where the last ends. Empty until the table is built.
    bounds: Vec<u32>,
}

impl Table {
    /// The placements whose rows are at that place in [`Quarters::row_sets`].
    pub fn group(&self, place: usize) -> &[Diagonals] {
        &self.placements[self.bounds[place] as usize..self.bounds[place + 1] as usize]
    }
}

/// The tables of one board.
pub struct Quarters {
    board: Geometry,
    sets: Vec<Vec<Lines>>,
    /// Where each set is in its list in `sets`.
    places: Vec<u16>,
    tables: Vec<Table>,
    /// The placements in all tables.
    held: usize,
    /// The slots of the tables that were built beyond [`most_kept`].
    surplus: Vec<usize>,
    scratch: List,
}

impl Quarters {
    pub fn new(board: Geometry) -> Self {
        let sets = board.line_sets();
        let mut places = vec![0; 1 << board.half];
        for list in &sets {
            for (place, &lines) in list.iter().enumerate() {
                places[usize::from(lines)] = place as u16;
            }
        }
        let tables = (0..6 << board.half).map(|_| Table::default()).collect();
        Self { board, sets, places, tables, held: 0, surplus: Vec::new(), scratch: List::default() }
    }

    /// The sets of rows that can go with `cols`, in the order of a table's groups.
    pub fn row_sets(&self, cols: Lines) -> &[Lines] {
        &self.sets[cols.count_ones() as usize]
    }

    /// A table that has been [prepared](Self::prepare).
    pub fn table(&self, quarter: Quarter) -> &Table {
        &self.tables[quarter.slot()]
    }

    /// Drops the tables that there is no room to keep.
    pub fn trim(&mut self) {
        while let Some(slot) = self.surplus.pop() {
            self.held -= std::mem::take(&mut self.tables[slot]).placements.len();
        }
    }

    /// Works toward a table. Returns whether it is there.
    pub fn prepare(&mut self, quarter: Quarter, budget: &mut Budget) -> bool {
        if self.table(quarter).bounds.is_empty() {
            let ready =
                quarter.last_columns().all(|col| self.prepare(quarter.without(col), budget));
            if !ready || budget.is_spent() {
                return false;
            }
            let table = self.build(quarter);
            budget.spend(4 * table.placements.len());
            self.keep(quarter, table);
        }
        true
    }

    fn build(&mut self, quarter: Quarter) -> Table {
        let mut list = std::mem::take(&mut self.scratch);
        list.clear();
        if quarter.cols == 0 && quarter.middle != Middle::Arms {
            // One placement has no queens.
            list.add_pairs(&[0], &[0]);
        }
        let row_sets = self.row_sets(quarter.cols);
        let mut bounds = vec![0; row_sets.len() + 1];
        for (&rows, end) in row_sets.iter().zip(&mut bounds[1..]) {
            for col in quarter.last_columns() {
                let smaller = self.table(quarter.without(col));
                for row in Mask(rows.into()) - quarter.barred_rows(col) {
                    let other_rows = self.places[usize::from(rows ^ 1 << row)];
                    let added = self.added(quarter, row, col);
                    list.add_pairs(&[added], smaller.group(other_rows.into()));
                }
            }
            *end = list.len() as u32;
        }
        let placements = list.as_slice().to_vec();
        self.scratch = list;
        Table { placements, bounds }
    }

    /// The queen, or the two, that take up a row and a column.
    fn added(&self, quarter: Quarter, row: u8, col: u8) -> Diagonals {
        match quarter.middle {
            Middle::Arms => self.board.arms(quarter.side, row, col),
            _ => self.board.queen(quarter.side, row, col),
        }
    }

    fn keep(&mut self, quarter: Quarter, table: Table) {
        self.held += table.placements.len();
        if self.held > most_kept(self.board) {
            self.surplus.push(quarter.slot());
        }
        self.tables[quarter.slot()] = table;
    }
}
