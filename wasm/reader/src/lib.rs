//! The wasm module that reads and writes positions and outputs. It is apart from the solver's, so
//! that the embed and the page's first screen can do without it.

mod output;
mod position;
