//! The parser for positions and for programs' output.
//!
//! It has two modes. [`strict`] reads a text that is one position, and refuses whatever it
//! can't account for. [`find`] looks for whole boards among other text, and skips the rest.
//!
//! A mode only decides which part of the text spells a board. Both even out the characters
//! with [`clean`], cut up lines with [`tokens`], and hand what they selected to [`read`].

mod clean;
#[cfg(feature = "output")]
pub(crate) mod find;
mod labels;
mod marks;
mod read;
pub(super) mod strict;
mod tokens;

/// On a smaller board, unknown marks and bare numbers can't be told from other text.
const SMALLEST_GUESSED: usize = 4;
