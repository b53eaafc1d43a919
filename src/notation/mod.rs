//! Reading and writing positions.

mod squares;
