//! All the ways to fill given columns of a quarter board, built when first needed.

use super::geometry::{Diagonals, Geometry, Lines, Side};
use super::list::List;
use super::unit::Middle;
use crate::board::Mask;

/// The placements that are kept from one unit to the next. Any more are built again.
const MOST_KEPT: usize = 2 << 20;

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
}

/// The placements of a [`Quarter`], grouped by the rows that they use.
#[derive(Clone, Default)]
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
    /// The slots of the tables that were built beyond [`MOST_KEPT`].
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
        let tables = vec![Table::default(); 6 << board.half];
        Self { board, sets, places, tables, held: 0, surplus: Vec::new(), scratch: List::default() }
    }

    /// The sets of rows that can go with `cols`, in the order of a table's groups.
    pub fn row_sets(&self, cols: Lines) -> &[Lines] {
        &self.sets[cols.count_ones() as usize]
    }

    /// A table that has been [built](Self::build).
    pub fn table(&self, quarter: Quarter) -> &Table {
        &self.tables[quarter.slot()]
    }

    /// Drops the tables that there is no room to keep.
    pub fn trim(&mut self) {
        while let Some(slot) = self.surplus.pop() {
            self.held -= std::mem::take(&mut self.tables[slot]).placements.len();
        }
    }

    /// Makes sure of a table, by adding a column to tables that have one column fewer.
    pub fn build(&mut self, quarter: Quarter) {
        if !self.table(quarter).bounds.is_empty() {
            return;
        }
        let (side, cols) = (quarter.side, Mask(quarter.cols.into()));
        // Any column can be the one whose queen is on the middle row.
        let (added_cols, middle) = match quarter.middle {
            Middle::Arms => (cols, Middle::Empty),
            middle => (cols.lowest(), middle),
        };
        let without = |col: u8| Quarter { side, cols: quarter.cols ^ 1 << col, middle };
        added_cols.for_each(|col| self.build(without(col)));

        let mut list = std::mem::take(&mut self.scratch);
        list.clear();
        if cols.is_empty() && quarter.middle != Middle::Arms {
            list.add_pairs(&[0], &[0]);
        }
        let mut bounds = vec![0];
        for &rows in self.row_sets(quarter.cols) {
            for row in Mask(rows.into()) {
                let other_rows = self.places[usize::from(rows ^ 1 << row)].into();
                for col in added_cols {
                    if let Some(added) = self.added_queens(quarter, row, col) {
                        list.add_pairs(&[added], self.table(without(col)).group(other_rows));
                    }
                }
            }
            bounds.push(list.as_slice().len() as u32);
        }
        self.keep(quarter, Table { placements: list.as_slice().to_vec(), bounds });
        self.scratch = list;
    }

    /// What takes up a row and a column, if anything may.
    fn added_queens(&self, quarter: Quarter, row: u8, col: u8) -> Option<Diagonals> {
        match quarter.middle {
            Middle::Arms => (row > col).then(|| self.board.arms(quarter.side, row, col)),
            Middle::Centre if row == col => None,
            _ => Some(self.board.queen(quarter.side, row, col)),
        }
    }

    fn keep(&mut self, quarter: Quarter, table: Table) {
        self.held += table.placements.len();
        if self.held > MOST_KEPT {
            self.surplus.push(quarter.slot());
        }
        self.tables[quarter.slot()] = table;
    }
}
