use super::Square;

/// Which lines a search fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Rows, from the top.
    #[default]
    Rows,
    /// Columns, from the left.
    Columns,
}

impl Order {
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        if self == Self::Rows { "row" } else { "column" }
    }

    /// Transposes a square if the search fills columns. Searches always fill rows internally, so
    /// this converts between their coordinates and the user's, in either direction.
    pub(crate) fn orient(self, square: Square) -> Square {
        match self {
            Self::Rows => square,
            Self::Columns => square.transposed(),
        }
    }
}
