use super::{Size, Square};
use std::ops::{BitAnd, BitOr, Shl, Shr, Sub};

/// A set of squares in one line of the board: bit `i` stands for square `i`.
///
/// ```text
/// square  0 1 2 3 4 5
/// line    . x . . x .    is 0b010010
/// ```
///
/// Iterating gives the squares from 0 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(pub u32);

impl Mask {
    pub const EMPTY: Self = Self(0);

    /// Every square of a line.
    pub fn full(size: Size) -> Self {
        Self(u32::MAX >> (Size::MAX - size.get()))
    }

    /// That square alone.
    pub fn only(index: u8) -> Self {
        Self(1 << index)
    }

    /// The squares before `index`.
    pub fn below(index: u8) -> Self {
        Self(((1_u64 << index) - 1) as u32)
    }

    /// The squares of `row` that one of `queens` attacks or stands on.
    pub fn attacked(size: Size, queens: &[Square], row: u8) -> Self {
        let full = Self::full(size);
        let reach = |queen: &Square| match (Self::only(queen.col), queen.row.abs_diff(row)) {
            (_, 0) => full,
            (bit, distance) => bit | bit << distance | bit >> distance,
        };
        queens.iter().map(reach).fold(Self::EMPTY, Self::bitor) & full
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, index: u8) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The lowest set bit alone: `free & -free`.
    pub fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The first square of a mask that isn't empty.
    pub fn lowest_index(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub fn highest_index(self) -> Option<u8> {
        self.0.checked_ilog2().map(|index| index as u8)
    }
}

/// Each square moved toward the higher indices.
impl Shl<u8> for Mask {
    type Output = Self;

    fn shl(self, places: u8) -> Self {
        Self(self.0 << places)
    }
}

/// Each square moved toward index 0.
impl Shr<u8> for Mask {
    type Output = Self;

    fn shr(self, places: u8) -> Self {
        Self(self.0 >> places)
    }
}

impl Iterator for Mask {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let bit = self.lowest();
        self.0 ^= bit.0;
        Some(bit.lowest_index())
    }
}

impl FromIterator<u8> for Mask {
    fn from_iter<I: IntoIterator<Item = u8>>(indices: I) -> Self {
        indices.into_iter().map(Self::only).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The squares of the first mask that aren't in the second: `a & !b`.
impl Sub for Mask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
