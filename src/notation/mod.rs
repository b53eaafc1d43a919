//! Reading positions and outputs, and writing positions. [`parse`] has the parser.

#[cfg(feature = "notation")]
pub mod blocked;
#[cfg(feature = "notation")]
mod error;
#[cfg(feature = "notation")]
mod format;
#[cfg(feature = "notation")]
mod message;
#[cfg(feature = "notation")]
pub(crate) mod parse;
mod squares;
#[cfg(feature = "notation")]
mod write;

#[cfg(feature = "notation")]
pub use self::{
    error::{Expected, LineError, NoBoardError, NotationError},
    format::Format,
    parse::strict::{Reading, parse_position},
    write::format_position,
};
