//! The parser for positions and for programs' output.
//!
//! It has two modes. [`strict`] reads a text that is one position, and fails on anything that it
//! doesn't understand. [`find`] looks for whole boards among other text, and skips the rest.
//!
//! A mode decides which part of the text is a board, and how its rows and columns are numbered.
//! Both normalize the characters with [`clean`], cut up lines with [`tokens`], and pass the cells
//! or numbers that they selected to [`read`], which makes the position.
//!
//! Where both modes find a board in a text, it is the same one: see `tests/parser_modes.rs`. The
//! exception is a list with neither 0 nor n, such as `2 2 3 2`, which is never a solution. `strict`
//! counts it from 1, as people do, and `find` from 0, as programs do.

mod clean;
pub(crate) mod find;
mod labels;
mod marks;
mod read;
pub(super) mod strict;
mod tokens;

/// On a smaller board, unknown marks and bare numbers can't be told from other text.
const SMALLEST_GUESSED: usize = 4;
