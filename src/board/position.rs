use super::{Error, Size, Square};

/// Queens on a board, and the squares where none may stand. The queens may attack each other;
/// a search or a count refuses that.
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
    blocked: Vec<Square>,
}

impl Position {
    /// A board with no queens.
    pub fn empty(size: Size) -> Self {
        Self { size, queens: Vec::new(), blocked: Vec::new() }
    }

    /// A board with these queens, in any order. A square named twice holds one queen.
    pub fn new(size: Size, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let mut position = Self::empty(size);
        for queen in queens {
            position.add(queen)?;
        }
        Ok(position)
    }

    /// This position with more squares blocked. No queen may stand on a blocked square, and
    /// attacks pass through it.
    ///
    /// ```
    /// use nqueens::{Method, Position, Size, Square, count};
    ///
    /// let board = Position::empty(Size::new(8)?).with_blocked([Square::new(0, 0)])?;
    /// assert_eq!(count(&board, Method::Fast)?.total, 88);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.require_on_board(square)?;
            if self.queens.contains(&square) {
                return Err(Error::PinOnBlocked { square, size: self.size });
            }
            insert(&mut self.blocked, square);
        }
        Ok(self)
    }

    pub(crate) fn add(&mut self, queen: Square) -> Result<(), Error> {
        self.require_on_board(queen)?;
        insert(&mut self.queens, queen);
        Ok(())
    }

    fn require_on_board(&self, square: Square) -> Result<(), Error> {
        if self.size.holds(square) { Ok(()) } else { Err(Error::off_board(square, self.size)) }
    }

    /// This position and more queens, which are known to be on the board.
    pub(crate) fn with(&self, queens: &[Square]) -> Self {
        let mut position = self.clone();
        queens.iter().for_each(|&queen| insert(&mut position.queens, queen));
        position
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, in row order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, in row order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Every pair of queens that attack each other.
    pub fn conflicts(&self) -> impl Iterator<Item = (Square, Square)> + '_ {
        self.queens.iter().enumerate().flat_map(|(at, &first)| {
            let later = self.queens[at + 1..].iter();
            later.filter(move |second| first.attacks(**second)).map(move |&second| (first, second))
        })
    }

    /// Fails, naming both queens, if any two attack each other.
    #[doc(hidden)]
    pub fn require_no_conflicts(&self) -> Result<(), Error> {
        match self.conflicts().next() {
            Some((first, second)) => Err(Error::Conflict { first, second, size: self.size }),
            None => Ok(()),
        }
    }

    /// The same position with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let transpose = |squares: &[Square]| {
            let mut squares: Vec<_> = squares.iter().map(|square| square.transposed()).collect();
            squares.sort();
            squares
        };
        Self { size: self.size, queens: transpose(&self.queens), blocked: transpose(&self.blocked) }
    }
}

/// Whether a position has all its queens, and none attacks another.
pub fn is_solution(position: &Position) -> bool {
    position.queens.len() == usize::from(position.size.get())
        && position.conflicts().next().is_none()
}

/// Keeps a list in row order, with no square twice.
fn insert(squares: &mut Vec<Square>, square: Square) {
    if let Err(at) = squares.binary_search(&square) {
        squares.insert(at, square);
    }
}
