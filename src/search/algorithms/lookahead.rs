//! Forward checking and its variants. They keep the safe squares of every open row, and backtrack
//! as soon as a row has none. Arc consistency and filling the tightest row first both find such a
//! row sooner.

use super::{Choice, Strategy};
use crate::board::{Constraints, Mask, Size, Square};
use crate::search::{Data, Domains, Event, Lines, Register, SearchOptions, Squares, Stack};

/// What belongs to one call of the recursion.
#[derive(Clone, Copy, Default)]
struct Level {
    domains: Domains,
    /// Its row's columns, least constraining first.
    ranked: [u8; Size::MAX as usize],
}

pub struct Lookahead {
    options: SearchOptions,
    /// `levels[d]` is the call with `d` queens placed.
    levels: Vec<Level>,
    depth: usize,
}

impl Lookahead {
    pub fn new(constraints: &Constraints, options: SearchOptions) -> Self {
        let first = Level { domains: Domains::new(constraints), ..Level::default() };
        Self { options, levels: vec![first; usize::from(Size::MAX) + 1], depth: 0 }
    }
}

impl Level {
    /// Fills `ranked` with a row's safe columns. Ties stay in column order.
    fn rank(&mut self, row: u8) {
        let left = self.domains.left(row);
        let mut costs = [0; Size::MAX as usize];
        for (at, col) in left.enumerate() {
            self.ranked[at] = col;
            costs[usize::from(col)] = self.domains.ruled_out_by(Square::new(row, col));
        }
        self.ranked[..left.len().into()].sort_by_key(|&col| costs[usize::from(col)]);
    }
}

impl Strategy for Lookahead {
    /// The first open row with nothing left, if there is one. Otherwise the top row, or
    /// the one with the fewest squares left, and the topmost of those on a tie.
    fn choose(&mut self, _: &Constraints, open_rows: Mask) -> Choice {
        let level = &mut self.levels[self.depth];
        let mut best = Choice::default();
        if self.options.propagates() {
            best.checks = level.domains.propagate(|_| {});
        }
        let mut best_rank = u8::MAX;
        for row in open_rows {
            let left = level.domains.left(row);
            best.checks += 1;
            if left.is_empty() {
                return Choice { row, candidates: left, ..best };
            }
            let rank = if self.options.lines == Lines::FewestOptions { left.len() } else { 0 };
            if rank < best_rank {
                best_rank = rank;
                best = Choice { row, candidates: left, ..best };
            }
        }
        if self.options.squares == Squares::LeastConstraining {
            level.rank(best.row);
            best.checks += u16::from(best.candidates.len()) * u16::from(open_rows.len() - 1);
            best.candidates = Mask::below(best.candidates.len());
        }
        best
    }

    #[inline(always)]
    fn column(&self, depth: usize, candidate: u8) -> u8 {
        match self.options.squares {
            Squares::InOrder => candidate,
            Squares::LeastConstraining => self.levels[depth].ranked[usize::from(candidate)],
        }
    }

    fn place(&mut self, queen: Square) {
        self.depth += 1;
        self.levels[self.depth].domains = self.levels[self.depth - 1].domains;
        self.levels[self.depth].domains.place(queen);
    }

    fn lift(&mut self, _: Square) {
        self.depth -= 1;
    }

    fn data(&self, stack: &Stack, _: Option<Event>) -> Data {
        let domains = &self.levels[self.depth].domains;
        let options = |row| domains.open_rows.has(row).then(|| domains.left(row).len());
        let register = Register { kind: "count", ..Register::by_row("options", stack, options) };
        Data { index: "row", registers: vec![register] }
    }
}
