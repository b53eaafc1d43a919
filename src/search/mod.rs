//! Backtracking, three times over. Read them in this order:
//!
//! 1. `textbook`: the recursion as a course teaches it. The tests compare the others with it.
//! 2. `stack`: the same with its call stack made explicit, so that it can stop after any
//!    event, and run backward.
//! 3. `algorithms`: quicker ways to find the safe squares, and two baselines that don't look.
//!
//! All of them fill rows; see [`Constraints`](crate::board::Constraints).

#[cfg(test)]
pub mod textbook;

mod stack;

mod algorithms;
mod data;
mod domains;
mod event;
mod options;
mod stepper;

pub use algorithms::Algorithm;
pub use data::{Data, Register};
pub use domains::{Domains, Removal};
pub use event::{Event, Stats};
pub use options::{Lines, SearchOptions, Squares};
pub use stack::Stack;
pub use stepper::Stepper;
