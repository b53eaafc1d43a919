//! All the ways to fill given columns of a quarter board, built when first needed.

use super::budget::Budget;
use super::geometry::{Geometry, Lines, Region, line_sets};
use super::list::{List, Part};
use super::unit::Quarter;
use crate::board::Mask;

/// The placements of a [`Quarter`], grouped by the rows that they use.
#[derive(Default)]
pub struct Table {
    placements: List,
    /// Where each group starts, and where the last ends. Empty until the table is built.
    bounds: Vec<u32>,
}

impl Table {
    /// The placements whose rows are at that place in [`Quarters::row_sets`].
    pub fn group(&self, place: usize) -> Part<'_> {
        (&self.placements, self.bounds[place] as usize..self.bounds[place + 1] as usize)
    }
}

/// The tables of one board.
pub struct Quarters {
    pub board: Geometry,
    lines: u8,
    sets: Vec<Vec<Lines>>,
    /// Where each set is in its list in `sets`.
    places: Vec<u16>,
    tables: Vec<Table>,
    /// The placements in all tables.
    cached: usize,
    /// The most placements that are cached between units. Tables beyond that are rebuilt when
    /// needed.
    cache_limit: usize,
    /// The slots of the tables that were built beyond that.
    surplus: Vec<usize>,
    scratch: List,
}

impl Quarters {
    pub fn new(board: Geometry, with_queens: bool) -> Self {
        let lines = board.lines();
        let sets = line_sets(lines);
        let mut places = vec![0; 1 << lines];
        for list in &sets {
            for (place, &lines) in list.iter().enumerate() {
                places[usize::from(lines)] = place as u16;
            }
        }
        let tables = (0..board.regions.len() << lines).map(|_| Table::default()).collect();
        // 16 MB hold every table of an empty board up to n = 18. At n = 22 they would hold so
        // few that the memory is better spent on more workers.
        let cache_limit = if lines < 11 { 2 << 20 } else { 1 << 18 } >> u32::from(with_queens);
        let surplus = Vec::new();
        let scratch = List::new(with_queens);
        Self { board, lines, sets, places, tables, cached: 0, cache_limit, surplus, scratch }
    }

    pub fn region(&self, quarter: Quarter) -> &Region {
        &self.board.regions[usize::from(quarter.region)]
    }

    /// The sets of rows that can go with a quarter's columns, in the order of its groups.
    pub fn row_sets(&self, quarter: Quarter) -> &[Lines] {
        let sets = &self.sets[quarter.cols.count_ones() as usize];
        let rows = self.region(quarter).rows;
        &sets[..sets.partition_point(|set| set >> rows == 0)]
    }

    /// A table that has been [prepared](Self::prepare).
    pub fn table(&self, quarter: Quarter) -> &Table {
        &self.tables[self.slot(quarter)]
    }

    fn slot(&self, quarter: Quarter) -> usize {
        usize::from(quarter.region) << self.lines | usize::from(quarter.cols)
    }

    /// Drops the tables that there is no room to keep.
    pub fn trim(&mut self) {
        while let Some(slot) = self.surplus.pop() {
            self.cached -= std::mem::take(&mut self.tables[slot]).placements.len();
        }
    }

    /// Builds a table, and the smaller ones that it needs, as far as the budget allows. Returns
    /// whether the table is ready.
    pub fn prepare(&mut self, quarter: Quarter, budget: &mut Budget) -> bool {
        if self.table(quarter).bounds.is_empty() {
            let mut last_columns = self.last_columns(quarter);
            let ready = last_columns.all(|col| self.prepare(self.without(quarter, col), budget));
            if !ready || budget.is_spent() {
                return false;
            }
            let table = self.build(quarter);
            budget.spend(4 * table.placements.len());
            self.keep(quarter, table);
        }
        true
    }

    /// A table is built by adding one of these columns to a smaller table.
    fn last_columns(&self, quarter: Quarter) -> Mask {
        let cols = Mask(quarter.cols.into());
        if self.region(quarter).rest.is_some() { cols } else { cols.lowest() }
    }

    /// The table that `col` is added to.
    fn without(&self, quarter: Quarter, col: u8) -> Quarter {
        let region = self.region(quarter).rest.unwrap_or(quarter.region);
        Quarter { region, cols: quarter.cols ^ 1 << col }
    }

    fn build(&mut self, quarter: Quarter) -> Table {
        let mut list = std::mem::take(&mut self.scratch);
        let region = self.region(quarter);
        let row_sets = self.row_sets(quarter);
        let piece = |at| (&region.pieces, at..at + 1);
        list.clear();
        if quarter.cols == 0 && region.rest.is_none() {
            list.add_pairs(piece(0), piece(0));
        }
        let mut bounds = vec![0; row_sets.len() + 1];
        for (&rows, end) in row_sets.iter().zip(&mut bounds[1..]) {
            for col in self.last_columns(quarter) {
                let smaller = self.table(self.without(quarter, col));
                for row in Mask(rows.into()) & region.allowed[usize::from(col)] {
                    let other_rows = self.places[usize::from(rows ^ 1 << row)];
                    list.add_pairs(
                        piece(region.place_of(row, col)),
                        smaller.group(other_rows.into()),
                    );
                }
            }
            *end = list.len() as u32;
        }
        let placements = list.packed();
        self.scratch = list;
        Table { placements, bounds }
    }

    fn keep(&mut self, quarter: Quarter, table: Table) {
        let slot = self.slot(quarter);
        self.cached += table.placements.len();
        if self.cached > self.cache_limit {
            self.surplus.push(slot);
        }
        self.tables[slot] = table;
    }
}
