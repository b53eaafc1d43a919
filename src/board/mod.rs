//! Sizes, squares, masks and positions: what every other module speaks in.

mod error;
mod mask;
mod position;
mod square;
mod symmetry;
mod taken;

pub use error::Error;
pub use mask::Mask;
pub use position::Position;
pub use square::{Attack, Size, Square, file_name};
pub use symmetry::canonical;
pub use taken::Taken;
