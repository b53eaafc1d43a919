//! The squares that are still possible in each open row: the *domains* of constraint satisfaction.

use crate::board::{Constraints, Mask, Size, Square};

#[derive(Clone, Copy, Default)]
pub struct Domains {
    pub open_rows: Mask,
    left: [Mask; Size::MAX as usize],
}

/// A square that arc consistency removed, because a queen there would attack all the remaining
/// squares of another `row`. Those squares are the `victims`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removal {
    pub square: Square,
    pub row: u8,
    pub victims: Mask,
}

/// The squares of another row that a queen attacks.
fn reach(queen: Square, row: u8) -> Mask {
    let bit = Mask::only(queen.col);
    let distance = queen.row.abs_diff(row);
    bit | bit << distance | bit >> distance
}

impl Domains {
    /// Before any queen is placed.
    pub fn new(constraints: &Constraints) -> Self {
        let mut domains = Self { open_rows: constraints.open_rows(), ..Self::default() };
        for row in constraints.open_rows() {
            domains.left[usize::from(row)] = constraints.allowed(row);
        }
        domains
    }

    pub fn left(&self, row: u8) -> Mask {
        self.left[usize::from(row)]
    }

    /// Forward checking: closes a queen's row, and removes the squares that it attacks.
    pub fn place(&mut self, queen: Square) {
        self.open_rows = self.open_rows - Mask::only(queen.row);
        for row in self.open_rows {
            self.left[usize::from(row)] = self.left(row) - reach(queen, row);
        }
    }

    /// How many squares of the other open rows a queen would remove.
    pub fn ruled_out_by(&self, queen: Square) -> u8 {
        let others = self.open_rows - Mask::only(queen.row);
        others.map(|row| (self.left(row) & reach(queen, row)).len()).sum()
    }

    /// AC-3: removes each square that attacks all that is left in another row, until there is none
    /// or a row is empty. Returns how many pairs of rows (arcs) it compared.
    pub fn propagate(&mut self, mut on_removal: impl FnMut(Removal)) -> u16 {
        let has_no_square = { self.open_rows }.any(|row| self.left(row).is_empty());
        let mut waiting = if has_no_square { Mask::EMPTY } else { self.open_rows };
        let mut arcs = 0;
        while let Some(row) = waiting.next() {
            // A queen attacks at most three squares of another row.
            let victims = self.left(row);
            if victims.len() > 3 {
                continue;
            }
            for other in self.open_rows - Mask::only(row) {
                arcs += 1;
                let attackers = |col| reach(Square::new(row, col), other);
                for col in victims.map(attackers).fold(self.left(other), |all, some| all & some) {
                    self.left[usize::from(other)] = self.left(other) - Mask::only(col);
                    waiting = waiting | Mask::only(other);
                    on_removal(Removal { square: Square::new(other, col), row, victims });
                }
                if self.left(other).is_empty() {
                    return arcs;
                }
            }
        }
        arcs
    }
}
