//! A board with a queen in every row, and the attacks on it.

use crate::board::{Constraints, Mask, Size, Square};
use crate::random::Random;

/// For each row, its queen's column.
pub type Columns = [u8; Size::MAX as usize];

#[derive(Clone)]
pub struct Board {
    pub columns: Columns,
    /// The pairs of queens that share a line, whether or not others stand between them.
    pub conflicts: u16,
    /// The queens on each column, ╲ diagonal and ╱ diagonal.
    counts: [[u8; 2 * Size::MAX as usize]; 3],
}

fn lines(Square { row, col }: Square) -> [usize; 3] {
    [col, col + Size::MAX - row, col + row].map(usize::from)
}

impl Board {
    /// A row that is wholly blocked has no queen.
    pub fn new(constraints: &Constraints, columns: Columns) -> Self {
        let mut board = Self { columns, conflicts: 0, counts: [[0; _]; 3] };
        for row in filled_rows(constraints) {
            board.add(board.queen(row));
        }
        board
    }

    pub fn queen(&self, row: u8) -> Square {
        Square::new(row, self.columns[usize::from(row)])
    }

    fn queens_in_line(&self, square: Square) -> u16 {
        (0..3).map(|kind| u16::from(self.counts[kind][lines(square)[kind]])).sum()
    }

    fn add(&mut self, queen: Square) {
        self.conflicts += self.queens_in_line(queen);
        (0..3).for_each(|kind| self.counts[kind][lines(queen)[kind]] += 1);
        self.columns[usize::from(queen.row)] = queen.col;
    }

    /// How many others attack a row's queen.
    pub fn attackers(&self, row: u8) -> u16 {
        self.queens_in_line(self.queen(row)) - 3
    }

    /// The conflicts that there would be if its row's queen moved to another square.
    pub fn cost(&self, to: Square) -> u16 {
        self.conflicts - self.attackers(to.row) + self.queens_in_line(to)
    }

    pub fn move_to(&mut self, to: Square) {
        let from = self.queen(to.row);
        self.conflicts -= self.attackers(to.row);
        (0..3).for_each(|kind| self.counts[kind][lines(from)[kind]] -= 1);
        self.add(to);
    }

    /// The squares that a row's queen may move to.
    pub fn moves(
        &self,
        constraints: &Constraints,
        row: u8,
    ) -> impl Iterator<Item = Square> + use<> {
        (constraints.squares(row) - Mask::only(self.queen(row).col))
            .map(move |col| Square::new(row, col))
    }
}

pub fn filled_rows(constraints: &Constraints) -> Mask {
    Mask::full(constraints.size()).filter(|&row| !constraints.squares(row).is_empty()).collect()
}

/// The pins, and a queen on a random square of each other row.
pub fn random_columns(constraints: &Constraints, random: &mut Random) -> Columns {
    let mut columns = [0; _];
    for row in constraints.open_rows() {
        columns[usize::from(row)] = random.member(constraints.squares(row)).unwrap_or(0);
    }
    constraints.pins().iter().for_each(|pin| columns[usize::from(pin.row)] = pin.col);
    columns
}
