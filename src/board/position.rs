use super::{Error, Size, Square, push_number};

/// Queens on a board. They may attack each other; a search or a count refuses that.
///
/// ```
/// use nqueens::{Position, Size, Square};
///
/// let position = Position::new(Size::new(4)?, [Square::new(2, 2), Square::new(0, 0)])?;
/// assert_eq!(position.queens(), [Square::new(0, 0), Square::new(2, 2)]);
/// assert_eq!(position.conflicts().count(), 1);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    queens: Vec<Square>,
}

impl Position {
    /// A board with no queens.
    pub fn empty(size: Size) -> Self {
        Self { size, queens: Vec::new() }
    }

    /// A board with these queens, in any order. A square named twice holds one queen.
    pub fn new(size: Size, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let mut position = Self::empty(size);
        for queen in queens {
            position.add(queen)?;
        }
        Ok(position)
    }

    pub(crate) fn add(&mut self, queen: Square) -> Result<(), Error> {
        if !self.size.holds(queen) {
            let mut square = String::from("row ");
            push_number(&mut square, queen.row.into());
            square.push_str(", column ");
            push_number(&mut square, queen.col.into());
            return Err(Error::OffBoard { square, size: self.size });
        }
        self.insert(queen);
        Ok(())
    }

    /// This position and more queens, which are known to be on the board.
    pub(crate) fn with(&self, queens: &[Square]) -> Self {
        let mut position = self.clone();
        queens.iter().for_each(|&queen| position.insert(queen));
        position
    }

    fn insert(&mut self, queen: Square) {
        if let Err(at) = self.queens.binary_search(&queen) {
            self.queens.insert(at, queen);
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, in row order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Every pair of queens that attack each other.
    pub fn conflicts(&self) -> impl Iterator<Item = (Square, Square)> + '_ {
        self.queens.iter().enumerate().flat_map(|(at, &first)| {
            let later = self.queens[at + 1..].iter();
            later.filter(move |second| first.attacks(**second)).map(move |&second| (first, second))
        })
    }

    /// Fails, naming both queens, if any two attack each other.
    pub(crate) fn require_peace(&self) -> Result<(), Error> {
        match self.conflicts().next() {
            Some((first, second)) => Err(Error::Conflict { first, second, size: self.size }),
            None => Ok(()),
        }
    }

    /// The same position with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let queens: Vec<_> = self.queens.iter().map(|queen| queen.transposed()).collect();
        Self::empty(self.size).with(&queens)
    }
}
