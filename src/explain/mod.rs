//! What the views need to know about a step, beyond its event: why the search is stuck, the tree
//! around it, the answer to "what next?", the solutions so far. Squares are in the user's
//! coordinates unless a type says that they are transposed.
//!
//! `scene`, `predict` and a whole `tree` take a [`Moment`] or a stream of events, whichever
//! source made them. A folded tree, the calls and the gallery need the solver.

pub mod calls;
pub mod folded;
pub mod gallery;
pub mod inspector;
pub mod lookahead;
mod moment;
pub mod predict;
mod progress;
pub mod scene;
pub mod stats_lookup;
#[cfg(test)]
mod tests;
pub mod tree;

pub use moment::Moment;
