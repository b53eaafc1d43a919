use super::{Mask, Order, Position, Size, Square};

/// The squares on which queens may go, given a position's pins and blocked squares.
///
/// Everything here is in terms of rows. A search that fills columns gets the constraints of the
/// transposed board, and [`Order::orient`] converts its squares back.
#[derive(Clone)]
pub struct Constraints {
    size: Size,
    /// In row order before any transposition. A rejection names the first of them that attacks.
    pins: Vec<Square>,
    /// For each row, the squares that aren't blocked.
    squares: [Mask; Size::MAX as usize],
    /// For each row, those of its squares that no pin attacks or stands on.
    allowed: [Mask; Size::MAX as usize],
    open_rows: Mask,
    has_conflicts: bool,
}

impl Constraints {
    pub fn new(position: &Position, order: Order) -> Self {
        let size = position.size();
        let pins: Vec<_> = position.queens().iter().map(|&pin| order.orient(pin)).collect();
        let mut squares = [Mask::full(size); _];
        for &blocked in position.blocked() {
            let Square { row, col } = order.orient(blocked);
            squares[usize::from(row)] = squares[usize::from(row)] - Mask::only(col);
        }
        let mut allowed = [Mask::EMPTY; _];
        for row in Mask::full(size) {
            allowed[usize::from(row)] =
                squares[usize::from(row)] - Mask::attacked(size, &pins, row);
        }
        let open_rows = Mask::full(size) - pins.iter().map(|pin| pin.row).collect();
        Self {
            size,
            pins,
            squares,
            allowed,
            open_rows,
            has_conflicts: position.require_no_conflicts().is_err(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pins(&self) -> &[Square] {
        &self.pins
    }

    /// Whether two pins attack each other. If any do, there is nothing to search.
    pub fn has_conflicts(&self) -> bool {
        self.has_conflicts
    }

    /// Whether there is no pin and no blocked square.
    pub fn is_empty(&self) -> bool {
        Mask::full(self.size).all(|row| self.allowed(row) == Mask::full(self.size))
    }

    /// The rows that need a queen.
    pub fn open_rows(&self) -> Mask {
        self.open_rows
    }

    /// The squares of a row that aren't blocked.
    #[inline]
    pub fn squares(&self, row: u8) -> Mask {
        self.squares[usize::from(row)]
    }

    /// The columns that need a queen.
    pub fn open_cols(&self) -> Mask {
        Mask::full(self.size) - self.pins.iter().map(|pin| pin.col).collect()
    }

    /// The squares of a row that are safe before any queen is placed.
    #[inline]
    pub fn allowed(&self, row: u8) -> Mask {
        self.allowed[usize::from(row)]
    }

    /// The squares of a row that are safe once these queens are placed.
    pub fn safe(&self, row: u8, placed: &[Square]) -> Mask {
        self.allowed(row) - Mask::attacked(self.size, placed, row)
    }

    /// The first queen that attacks `square`: among the pins, then the placed queens.
    pub fn attacker(&self, square: Square, placed: &[Square]) -> Option<Square> {
        self.pins.iter().chain(placed).copied().find(|queen| queen.attacks(square))
    }
}
