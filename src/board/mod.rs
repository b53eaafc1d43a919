//! Sizes, squares, masks, positions and constraints: what every other module speaks in.

mod error;
mod mask;
mod order;
mod position;
mod constraints;
mod square;
mod symmetry;
mod taken;

pub use error::Error;
pub use mask::Mask;
pub use order::Order;
pub use position::Position;
pub use constraints::Constraints;
pub use square::{Attack, Size, Square, file_name};
pub use symmetry::{canonical, images};
pub use taken::Taken;
