//! Reading positions and outputs, and writing positions. [`parse`] has the parser.

pub mod blocked;
mod error;
mod format;
pub(crate) mod message;
pub(crate) mod parse;
mod read_as;
mod squares;
mod write;

pub use error::{Expected, LineError, NoBoardError, NotationError};
pub use format::Format;
pub use parse::strict::{Reading, parse_position};
pub use read_as::ReadAs;
pub use write::format_position;
