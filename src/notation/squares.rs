//! Plain lists of chess squares, such as `b4 d5`, as attributes and links hold them. The parser
//! reads each chess square with [`read_square`] too.

use crate::board::{Error, Position, Size, Square};

impl Position {
    /// Reads chess squares separated by spaces or commas, in either letter case.
    ///
    /// ```
    /// use nqueens::{Position, Size, Square};
    ///
    /// let pins = Position::from_chess(Size::new(8)?, "b4, D5")?;
    /// assert_eq!(pins.queens(), [Square::new(3, 3), Square::new(4, 1)]);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn from_chess(size: Size, text: &str) -> Result<Self, Error> {
        let mut position = Self::empty(size);
        for word in text.split(|c: char| c == ',' || c.is_whitespace()) {
            if !word.is_empty() {
                position.add(read_square(size, word)?)?;
            }
        }
        Ok(position)
    }

    /// The queens as chess squares, in row order.
    #[doc(hidden)]
    pub fn to_chess(&self) -> String {
        let squares: Vec<_> = self.queens().iter().map(|queen| queen.chess(self.size())).collect();
        squares.join(" ")
    }
}

/// Reads one square: a file of one or two letters, then a rank.
pub(super) fn read_square(size: Size, word: &str) -> Result<Square, Error> {
    let excerpt = || word.chars().take(20).collect();
    let (file, rank) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    if !matches!(file.len(), 1 | 2) || rank.is_empty() || !rank.bytes().all(|c| c.is_ascii_digit())
    {
        return Err(Error::NotASquare(excerpt()));
    }
    // Files count from 1 in base 26: a is 1, z is 26 and aa is 27.
    let letter_value = |letter: u8| u32::from(letter.to_ascii_lowercase() - b'a') + 1;
    let file = file.bytes().fold(0, |sum, letter| sum * 26 + letter_value(letter));
    let rank = rank.parse().unwrap_or(u32::MAX);
    let n = u32::from(size.get());
    if file > n || !(1..=n).contains(&rank) {
        return Err(Error::OffBoard { square: excerpt(), size });
    }
    Ok(Square::new((n - rank) as u8, (file - 1) as u8))
}
