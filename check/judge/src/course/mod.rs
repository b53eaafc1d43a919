//! Judges a stage of "Write it yourself". `docs/course.md` says what each stage asks.
//!
//! A stage calls one function of the learner's on many `cases`. `plan` asks for the runs, in which
//! a driver prints a `reply` for each case. `flaws` judges each reply, and `mistakes` guesses from
//! all of them what went wrong, so that the hint fits.

mod attempt;
mod cases;
mod flaws;
mod method;
mod mistakes;
mod plan;
mod reply;
mod report;
pub mod wasm;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Safe,
    Row,
    Greedy,
    Recursion,
    Undo,
    Count,
    Boards,
    Fast,
}

impl Stage {
    /// Whether this is the name of the stage's function, in `snake_case` or in `camelCase`.
    fn is_function(self, name: &str) -> bool {
        let own = match self {
            Self::Safe => "isSafe",
            Self::Row => "safeColumns",
            Self::Greedy => "greedy",
            Self::Recursion => "placeRest",
            Self::Undo => "solve",
            Self::Count => "countSolutions",
            Self::Boards => "solveNQueens",
            Self::Fast => "countFast",
        };
        let without_class = name.rsplit(['.', ':']).next().unwrap_or(name);
        without_class.replace('_', "").eq_ignore_ascii_case(own)
    }

    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Safe => &["queens", "row", "col"],
            Self::Boards => &["n"],
            _ => &["queens", "n"],
        }
    }
}
