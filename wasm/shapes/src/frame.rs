//! One step of a search, as the board draws it. JavaScript joins a `State` and a `Scene` into a frame.

use crate::board::{Square, Threat, files};
use crate::list;
use nqueens::internals::{self, Removal as SolverRemoval, lookahead};
use nqueens::{Event, Position, Search};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum SearchEvent {
    Place { row: u8, col: u8 },
    Reject { row: u8, col: u8, by: Square },
    Solution,
    Backtrack { row: u8, col: u8 },
}

impl From<Event> for SearchEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Place(queen) => Self::Place { row: queen.row, col: queen.col },
            Event::Reject { square, by } => {
                Self::Reject { row: square.row, col: square.col, by: by.into() }
            }
            Event::Solution => Self::Solution,
            Event::Backtrack(queen) => Self::Backtrack { row: queen.row, col: queen.col },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Stats {
    pub tries: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
    pub checks: u64,
}

impl From<nqueens::Stats> for Stats {
    fn from(stats: nqueens::Stats) -> Self {
        let nqueens::Stats { tries, placements, backtracks, solutions, checks, .. } = stats;
        Self { tries, placements, backtracks, solutions, checks }
    }
}

/// The public `state` of a search.
#[derive(Serialize, Tsify)]
pub struct State {
    pub n: u8,
    pub step: u64,
    pub done: bool,
    pub event: Option<SearchEvent>,
    pub pins: Vec<Square>,
    pub path: Vec<Square>,
    pub queens: Vec<Square>,
    pub stats: Stats,
}

impl From<&Search> for State {
    fn from(search: &Search) -> Self {
        Self {
            n: search.pins().size().get(),
            step: search.step(),
            done: search.is_done(),
            event: search.event().map(SearchEvent::from),
            pins: list(search.pins().queens()),
            path: list(search.path()),
            queens: list(search.position().queens()),
            stats: search.stats().into(),
        }
    }
}

/// What the views know of a step beyond its state.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub blocked: Vec<Square>,
    /// The columns' letters in chess.
    pub files: Vec<String>,
    /// The attacks among the pins.
    pub conflicts: Vec<Threat>,
    /// For each row, bit `col` is set where a queen attacks or stands.
    pub attacked: Vec<u32>,
    /// The row or column being filled; null on a full board.
    pub line: Option<u8>,
    /// The squares of that line that have been tried and left again.
    pub tried: Vec<Square>,
    /// Whether that line has nothing left to try.
    pub exhausted: bool,
    /// Whether the search has just learned that the line has no square at all for a queen, or that
    /// the full board is no solution.
    pub dead_end: bool,
    /// Whether it knows that it can go no deeper from here.
    pub at_leaf: bool,
    /// Whether the queens on the board are a solution.
    pub solved: bool,
    /// The attacks that explain this step.
    pub threats: Vec<Threat>,
    pub lookahead: Option<Lookahead>,
    /// The highest step that has been reached.
    pub furthest: u64,
    /// The last step, if it is known.
    pub total: Option<u64>,
    /// The steps of the solutions that are known.
    pub solution_steps: Vec<u64>,
}

impl Scene {
    /// What is the same at every step of a search from `pins`. The rest is empty.
    pub fn of_pins(pins: &Position) -> Self {
        Self {
            blocked: list(pins.blocked()),
            files: files(pins.size()),
            conflicts: list(internals::conflicts(pins)),
            ..Self::default()
        }
    }

    /// The value of `attacked` for a board.
    pub fn attacked_on(position: &Position) -> Vec<u32> {
        internals::attacked(position).iter().map(|mask| mask.0).collect()
    }
}

/// What a search that looks ahead has left. A place is a square's number along its line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lookahead {
    domains: Vec<Domain>,
    /// Oldest first.
    removals: Vec<Removal>,
    /// How many of the removals, at the end, this step made.
    fresh: usize,
    /// How many squares this step's queen attacked.
    ruled_out: u8,
}

/// An open line, with masks of the places that are `left`, and that this step's queen `attacked`.
#[derive(Serialize, Tsify)]
struct Domain {
    line: u8,
    left: u32,
    attacked: u32,
}

/// A square that arc consistency removed. A queen there would attack the `victims`, which are all
/// the remaining squares of the line `empties`.
#[derive(Serialize, Tsify)]
struct Removal {
    line: u8,
    place: u8,
    empties: u8,
    victims: u32,
}

impl From<lookahead::Lookahead> for Lookahead {
    fn from(lookahead: lookahead::Lookahead) -> Self {
        let domain = |domain: &lookahead::Domain| Domain {
            line: domain.row,
            left: domain.left.0,
            attacked: domain.attacked.0,
        };
        let removal = |removal: &SolverRemoval| Removal {
            line: removal.square.row,
            place: removal.square.col,
            empties: removal.row,
            victims: removal.victims.0,
        };
        Self {
            domains: lookahead.domains.iter().map(domain).collect(),
            removals: lookahead.removals.iter().map(removal).collect(),
            fresh: lookahead.fresh,
            ruled_out: lookahead.ruled_out,
        }
    }
}
