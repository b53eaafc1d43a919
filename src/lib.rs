//! The N-Queens problem: a search that yields one event at a time and runs both ways,
//! a very fast solution counter, and the notations in which people write positions.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Parts of the search are used only by `explain`. The lint turns every feature on, and finds dead code.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

mod board;
mod count;
#[cfg(feature = "internals")]
mod explain;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod local;
mod notation;
#[cfg(feature = "output")]
mod output;
#[cfg(feature = "internals")]
mod play;
mod random;
mod replay;
mod search;

pub use board::{Error, Order, Position, Size, Square};
pub use count::{Count, Estimate, Method, count, estimate};
pub use local::{LocalAlgorithm, LocalEvent, LocalOptions, LocalSearch, LocalStats};
#[cfg(feature = "notation")]
pub use notation::{
    Expected, Format, LineError, NoBoardError, NotationError, Reading, format_position,
    parse_position,
};
#[cfg(feature = "output")]
pub use output::{BoardVerdict, PrintedBoard, Report, check_output};
pub use replay::Search;
pub use search::{Algorithm, Event, Lines, Squares, Stats};
