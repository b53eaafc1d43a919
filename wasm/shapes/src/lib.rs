//! The values that cross between Rust and JavaScript in more than one wasm module. serde copies
//! them to JavaScript, and tsify writes their TypeScript types, with these comments.

mod board;
pub mod clock;
mod error;
mod frame;
mod input;
mod notation;
mod panic;
mod tree;

pub use board::{Board, Square, Threat};
pub use error::Thrown;
pub use frame::{Lookahead, Scene, SearchEvent, State, Stats};
pub use input::{JsBoard, JsSquare, squares};
pub use notation::Refusal;
pub use tree::Tree;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};

/// A copy in plain JavaScript objects, with `null` for `None`.
///
/// An export must return the `Result`, never the bare copy. Node 20 inlines a call that returns
/// one bare object, and then crashes if it has to deoptimise during that call.
pub fn to_js<T: Tsify + Serialize>(value: T) -> Result<Ts<T>, Thrown> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible())?))
}

/// Converts each item, such as each of the solver's squares to a [`Square`].
pub fn list<T, Shape: From<T>>(items: impl IntoIterator<Item = T>) -> Vec<Shape> {
    items.into_iter().map(Shape::from).collect()
}
