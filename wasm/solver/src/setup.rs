//! What JavaScript sends to start a search, and to seek in it.

use nqueens::internals::{self, SearchOptions};
use nqueens::{Algorithm, Lines, LocalAlgorithm, LocalOptions, Order, Squares};
use serde::Deserialize;
use shapes::{Square, list};
use tsify::Tsify;

/// The options of both kinds of search. Their values are those of the element's attributes.
#[derive(Deserialize, Tsify)]
pub struct Options {
    algorithm: String,
    order: String,
    lines: String,
    squares: String,
    start: Vec<Square>,
    seed: u64,
    sideways: u64,
    restarts: bool,
}

impl Options {
    pub fn order(&self) -> Order {
        if self.order == "columns" { Order::Columns } else { Order::Rows }
    }

    pub fn for_backtracking(&self) -> Result<SearchOptions, nqueens::Error> {
        let algorithm = Algorithm::ALL.iter().find(|known| known.name() == self.algorithm);
        let algorithm = algorithm.expect("JavaScript's table of algorithms is Rust's");
        SearchOptions::new(*algorithm, self.lines(), self.squares())
    }

    pub fn for_local_search(&self) -> Result<LocalOptions, nqueens::Error> {
        if self.lines() != Lines::InOrder || self.squares() != Squares::InOrder {
            return Err(nqueens::Error::NeedsLookahead);
        }
        let mut options = LocalOptions::default();
        options.algorithm = match self.algorithm.as_str() {
            "hill-climbing" => LocalAlgorithm::HillClimbing,
            _ => LocalAlgorithm::MinConflicts,
        };
        options.order = self.order();
        options.seed = self.seed;
        options.start = list(self.start.iter().copied());
        options.sideways = self.sideways.try_into().unwrap_or(u32::MAX);
        options.restarts = self.restarts;
        Ok(options)
    }

    fn lines(&self) -> Lines {
        if self.lines == "fewest-options" { Lines::FewestOptions } else { Lines::InOrder }
    }

    fn squares(&self) -> Squares {
        match self.squares.as_str() {
            "least-constraining" => Squares::LeastConstraining,
            _ => Squares::InOrder,
        }
    }
}

/// The queens that a search has placed, oldest first.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
pub struct Path(pub Vec<Square>);

/// Where a seek goes: to a step, which may be Infinity, to the node at the end of a path of queens,
/// or to a landmark such as the next solution.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    Step(f64),
    Node(Vec<Square>),
    Solution,
    FirstSolution,
    DeadEnd,
    PastSubtree,
}

impl From<Destination> for internals::Destination {
    fn from(destination: Destination) -> Self {
        match destination {
            Destination::Step(step) => Self::Step(step as u64),
            Destination::Node(path) => Self::Node(list(path)),
            Destination::Solution => Self::NextSolution,
            Destination::FirstSolution => Self::FirstSolution,
            Destination::DeadEnd => Self::NextDeadEnd,
            Destination::PastSubtree => Self::PastSubtree,
        }
    }
}
