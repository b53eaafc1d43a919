//! The result of a stage, laid out for the page. Each `Flaw` is the key of a sentence.

use super::Stage;
use super::cases::Case;
use super::mistakes::Mistake;
use crate::finding::{Finding, Kind, Place};
use nqueens::Square;
use serde::Serialize;
use tsify::Tsify;

/// Why a stage is not passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Flaw {
    // In one reply.
    ReturnsNothing,
    WrongForm,
    NotColumns,
    ChangesQueens,
    CallsSafe,
    CallsAttacked,
    ListsAttacked,
    LacksSafe,
    OutOfOrder,
    OffBoard,
    MovesGiven,
    PlacesAttacked,
    NotLeftmost,
    StopsEarly,
    SaysFull,
    SaysStuck,
    NotUndone,
    GivesUp,
    WrongCount,
    RepeatsBoard,
    LacksBoard,
    // In how the right replies were reached.
    NoRecursion,
    NoSearch,
    TooManyChecks,
    NotCounted,
    // In the run. The report's `finding` says why it `Stopped`.
    NoFunction,
    OtherParameters,
    Exits,
    Stopped,
}

impl Flaw {
    pub fn kind(self) -> Kind {
        use Flaw::*;
        match self {
            CallsSafe | ListsAttacked | PlacesAttacked | OffBoard => Kind::Unsafe,
            CallsAttacked | LacksSafe | NotLeftmost | StopsEarly | GivesUp => Kind::Missed,
            NotUndone | ChangesQueens => Kind::NotUndone,
            NoSearch | NotCounted | Exits => Kind::Unconfirmed,
            NoFunction => Kind::Unread,
            OtherParameters | Stopped => Kind::Error,
            _ => Kind::WrongAnswer,
        }
    }
}

/// A board to draw.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Picture {
    pub n: u8,
    pub queens: Vec<Place>,
    /// The square that is in question, and the queen that attacks it.
    pub square: Option<Place>,
    pub attacker: Option<Place>,
    /// The squares of a right answer.
    pub wanted: Vec<Place>,
}

impl Picture {
    pub fn of(case: &Case) -> Self {
        let queens = case.squares().map(Place::from).collect();
        Self { n: case.n, queens, square: None, attacker: None, wanted: Vec::new() }
    }

    /// Those of a learner's queens that are on the board.
    pub fn of_columns(n: u8, columns: &[i64]) -> Self {
        let places = (0..n.into()).zip(columns).map(|(row, &col)| Place { row, col });
        let queens = places.filter(|it| (0..n.into()).contains(&it.col)).collect();
        Self { queens, ..Self::of(&Case::empty(n)) }
    }

    /// About one square of the next row.
    pub fn at(case: &Case, col: u8) -> Self {
        let square = Some(Square::new(case.row(), col).into());
        Self { square, attacker: case.attackers(col).last().map(Place::from), ..Self::of(case) }
    }

    pub fn wanting(self, squares: impl Iterator<Item = Square>) -> Self {
        Self { wanted: squares.map(Place::from).collect(), ..self }
    }
}

/// One case, with its values in JSON.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownCase {
    pub case: Case,
    pub picture: Picture,
    pub expected: String,
    pub given: Option<String>,
    /// The list of queens after the call, if the call changed it.
    pub queens_left: Option<String>,
}

/// The function that a stage calls, and its class.
#[derive(Clone, PartialEq, Serialize, Tsify)]
pub struct Callee {
    pub name: String,
    pub owner: Option<String>,
}

/// The checks that were made on one case: by the plain count, and by the fast one.
#[derive(Clone, Serialize, Tsify)]
pub struct Checks {
    pub before: Option<u64>,
    pub after: u64,
    pub allowed: u64,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageReport {
    pub kind: Kind,
    /// It is an earlier stage than the one that was asked for, if that one's function has broken.
    pub stage: Stage,
    pub callee: Option<Callee>,
    pub flaw: Option<Flaw>,
    pub finding: Option<Finding>,
    pub mistake: Option<Mistake>,
    /// The smallest case that fails. Of a stage that is passed, the one to show off.
    pub shown: Option<ShownCase>,
    pub cases: usize,
    pub right_cases: usize,
    /// A few of the cases of a stage that is passed.
    pub gallery: Vec<Picture>,
    pub checks: Option<Checks>,
    /// What the failing call printed, or else what the program prints by itself.
    pub printed: String,
}

impl StageReport {
    pub fn passed(stage: Stage) -> Self {
        Self {
            kind: Kind::Correct,
            stage,
            callee: None,
            flaw: None,
            finding: None,
            mistake: None,
            shown: None,
            cases: 0,
            right_cases: 0,
            gallery: Vec::new(),
            checks: None,
            printed: String::new(),
        }
    }

    pub fn with_flaw(self, flaw: Flaw) -> Self {
        Self { kind: flaw.kind(), flaw: Some(flaw), gallery: Vec::new(), ..self }
    }
}
