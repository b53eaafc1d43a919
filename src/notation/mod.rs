//! Reading positions and outputs, and writing positions. [`parse`] has the parser.

pub mod blocked;
mod error;
mod format;
mod message;
pub(crate) mod parse;
mod squares;
mod write;

pub use error::{Expected, LineError, NoBoardError, NotationError};
pub use format::Format;
pub use parse::strict::{Reading, parse_position};
pub use write::format_position;
