//! The basic types that every other module uses: sizes, squares, masks, positions and constraints.

mod constraints;
mod error;
mod mask;
mod occupied;
mod order;
mod position;
mod square;
mod symmetry;

pub use constraints::Constraints;
pub use error::{Error, a_board};
pub use mask::Mask;
pub use occupied::OccupiedLines;
pub use order::Order;
pub use position::{Position, is_solution};
pub use square::{Attack, Size, Square, file_name};
pub use symmetry::{canonical, images};
