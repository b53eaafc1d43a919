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

    /// Converts, either way, between the real board and the one whose rows are being filled.
    pub(crate) fn orient(self, square: Square) -> Square {
        match self {
            Self::Rows => square,
            Self::Columns => square.transposed(),
        }
    }
}
