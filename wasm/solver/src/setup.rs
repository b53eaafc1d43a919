//! What JavaScript sends to start a search, and to seek in it.

use nqueens::internals::{Destination, SearchOptions};
use nqueens::{Algorithm, Lines, LocalAlgorithm, LocalOptions, Order, Squares};
use shapes::{JsSquare, squares};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The options of both kinds of search. Their values are those of the element's attributes. */
export interface Options {
  algorithm: string;
  order: string;
  lines: string;
  squares: string;
  start: Square[];
  seed: number;
  sideways: number;
  restarts: boolean;
}

/** Where a seek goes: to a step, which may be Infinity, to the end of a path, or to a landmark. */
export type Destination =
  | { step: number }
  | { node: Square[] }
  | { landmark: "solution" | "first-solution" | "dead-end" | "past-subtree" };
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Options")]
    pub type JsOptions;
    #[wasm_bindgen(method, getter)]
    fn algorithm(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter = order)]
    fn order_name(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter = lines)]
    fn lines_name(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter = squares)]
    fn squares_name(this: &JsOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn start(this: &JsOptions) -> Vec<JsSquare>;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &JsOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn sideways(this: &JsOptions) -> f64;
    #[wasm_bindgen(method, getter)]
    fn restarts(this: &JsOptions) -> bool;

    #[wasm_bindgen(typescript_type = "Destination")]
    pub type JsDestination;
    #[wasm_bindgen(method, getter)]
    pub fn step(this: &JsDestination) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn node(this: &JsDestination) -> Option<Vec<JsSquare>>;
    #[wasm_bindgen(method, getter)]
    fn landmark(this: &JsDestination) -> String;
}

impl JsOptions {
    pub fn order(&self) -> Order {
        if self.order_name() == "columns" { Order::Columns } else { Order::Rows }
    }

    pub fn for_backtracking(&self) -> Result<SearchOptions, nqueens::Error> {
        let name = self.algorithm();
        let algorithm = Algorithm::ALL.iter().find(|known| known.name() == name);
        let algorithm = algorithm.expect("JavaScript's table of algorithms is Rust's");
        SearchOptions::new(*algorithm, self.lines(), self.squares())
    }

    pub fn for_local_search(&self) -> Result<LocalOptions, nqueens::Error> {
        if self.lines() != Lines::InOrder || self.squares() != Squares::InOrder {
            return Err(nqueens::Error::NeedsLookahead);
        }
        let mut options = LocalOptions::default();
        options.algorithm = match self.algorithm().as_str() {
            "hill-climbing" => LocalAlgorithm::HillClimbing,
            _ => LocalAlgorithm::MinConflicts,
        };
        options.order = self.order();
        options.seed = self.seed() as u64;
        options.start = squares(&self.start());
        options.sideways = self.sideways() as u32;
        options.restarts = self.restarts();
        Ok(options)
    }

    fn lines(&self) -> Lines {
        if self.lines_name() == "fewest-options" { Lines::FewestOptions } else { Lines::InOrder }
    }

    fn squares(&self) -> Squares {
        match self.squares_name().as_str() {
            "least-constraining" => Squares::LeastConstraining,
            _ => Squares::InOrder,
        }
    }
}

impl JsDestination {
    pub fn destination(&self) -> Destination {
        if let Some(step) = self.step() {
            return Destination::Step(step as u64);
        }
        if let Some(path) = self.node() {
            return Destination::Node(squares(&path));
        }
        match self.landmark().as_str() {
            "solution" => Destination::NextSolution,
            "first-solution" => Destination::FirstSolution,
            "dead-end" => Destination::NextDeadEnd,
            _ => Destination::PastSubtree,
        }
    }
}
