use crate::board::{Size, Square};

const WIDTH: usize = Size::MAX as usize;

/// What some units of a job have found. Tallies of different units add up, in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Solutions.
    pub total: u64,
    /// The sum, over the three rotations of the board, of the solutions that each leaves unchanged.
    pub symmetric: u64,
    /// In a count by squares, the solutions with a queen on each. In an estimate, its sums.
    pub details: Vec<u64>,
}

impl Tally {
    /// Makes room to [credit](Self::credit) every square.
    pub fn cover_squares(&mut self) {
        self.details.resize(WIDTH * WIDTH, 0);
    }

    #[inline]
    pub fn credit(&mut self, square: Square, solutions: u64) {
        self.details[place_of(square)] += solutions;
    }

    pub fn credited(&self, square: Square) -> u64 {
        self.details.get(place_of(square)).copied().unwrap_or(0)
    }
}

fn place_of(square: Square) -> usize {
    usize::from(square.row) * WIDTH + usize::from(square.col)
}
