//! Sizes, squares, masks, positions and constraints: what every other module speaks in.

mod constraints;
mod error;
mod mask;
mod order;
mod position;
mod square;
mod symmetry;
mod taken;

pub use constraints::Constraints;
pub use error::Error;
pub use mask::Mask;
pub use order::Order;
pub use position::Position;
pub use square::{Attack, Size, Square, file_name};
pub use symmetry::{canonical, images};
pub use taken::Taken;
