use super::Error;

/// The width of a board: 1 to 32 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The widest board. One line of it fills a 32-bit mask.
    pub const MAX: u8 = 32;

    /// Checks that `n` is from 1 to 32.
    pub fn new(n: u32) -> Result<Self, Error> {
        match u8::try_from(n) {
            Ok(n @ 1..=Self::MAX) => Ok(Self(n)),
            _ => Err(Error::Size(n)),
        }
    }

    /// The number of squares along one side.
    pub fn get(self) -> u8 {
        self.0
    }

    /// Whether `square` is on a board of this size.
    pub fn holds(self, square: Square) -> bool {
        square.row < self.0 && square.col < self.0
    }
}

/// A square, counted from 0 at the top left. Squares sort in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub col: u8,
}

/// The line along which one queen attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Row,
    Column,
    Diagonal,
}

impl Attack {
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
        }
    }
}

impl Square {
    /// The square in that row and column.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Whether the two squares share a row, a column or a diagonal.
    #[inline]
    pub fn attacks(self, other: Self) -> bool {
        self.attack_on(other).is_some()
    }

    #[inline]
    pub(crate) fn attack_on(self, other: Self) -> Option<Attack> {
        match (self.row.abs_diff(other.row), self.col.abs_diff(other.col)) {
            (0, _) => Some(Attack::Row),
            (_, 0) => Some(Attack::Column),
            (down, across) if down == across => Some(Attack::Diagonal),
            _ => None,
        }
    }

    /// The mirror image in the diagonal from the top left: row and column swap.
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// The chess name, such as `b4`, of a square on a board of this size.
    #[doc(hidden)]
    pub fn chess(self, size: Size) -> String {
        format!("{}{}", file_name(self.col), size.get() - self.row)
    }
}

/// A column's letters in chess: a to z, then aa, ab and so on.
pub fn file_name(col: u8) -> String {
    let mut name = if col < 26 { String::new() } else { file_name(col / 26 - 1) };
    name.push(char::from(b'a' + col % 26));
    name
}
