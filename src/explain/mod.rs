//! What the views need to know about a step, beyond its event: why the search is
//! stuck, the tree around it, the algorithm's data, the solutions so far. All of it
//! follows from the step alone, and comes in the real board's coordinates.

pub mod gallery;
pub mod registers;
pub mod scene;
pub mod tree;
