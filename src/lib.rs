//! The N-Queens problem: a search that yields one event at a time and runs both ways,
//! a very fast solution counter, and the notations in which people write positions.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// What only the browser's views ask for is unused natively. The wasm lint finds dead code.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "bindings")),
    allow(dead_code, unused_imports)
)]

mod board;
mod count;
mod explain;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod local;
mod notation;
#[cfg(feature = "output")]
mod output;
#[cfg(feature = "play")]
mod play;
mod random;
mod replay;
mod search;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod wasm;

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
