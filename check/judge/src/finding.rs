//! Why a verdict isn't `correct`: a fault, with the line or square that shows it, or a doubt. Each
//! `Problem` and `Cause` is the key of a sentence in `lang/en/check`.

use crate::cause::Cause;
use crate::protocol::Diagnostic;
use serde::Serialize;
use shapes::Refusal;
use tsify::Tsify;

/// The page's `data-kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Correct,
    Unsafe,
    Missed,
    NotUndone,
    WrongAnswer,
    Endless,
    Error,
    Unconfirmed,
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Problem {
    // Faults of the search.
    Attacked,
    OffBoard,
    PastLastRow,
    Refused,
    NeverTried,
    LeftEarly,
    Skipped,
    LeftBlocking,
    LeftUnguarded,
    RowChanged,
    QueenKept,
    SameRow,
    SameSquare,
    // Faults of the answer.
    WrongBoards,
    EmptyLists,
    BreaksTask,
    WrongCount,
    Denied,
    TooFew,
    NoBoard,
    Silent,
    PrintsNothing,
    NotRowStrings,
    NotANumber,
    SecondCall,
    PassedByValue,
    // Faults of the run.
    TooDeep,
    StillRunning,
    StillPrinting,
    OutOfMemory,
    SyntaxError,
    Error,
    FailedTest,
    Crashed,
    // Doubts.
    NoAnswer,
    SomeSolutions,
    NoCount,
    Leftover,
    Repeated,
    UnclearCount,
    AlsoDenies,
    UnexplainedQueen,
    UnexplainedSkip,
    StartsWithQueens,
    ChangesOnSecondCall,
    RandomSearchFailed,
    TooLong,
    TooLargeToCount,
    NoSize,
    OtherSize,
    ProvesLittle,
    SizeMismatch,
    Backstop,
    GuessedCall,
    GuessedSize,
    GuessedInput,
    NeedsModule,
    NeedsNumpy,
    NeedsWindow,
    NeedsPage,
    NeedsSystem,
    NeedsPython2,
    Unsupported,
    NothingSeen,
    // Pasted text that is no answer and no log.
    NoBoardFound,
    OnePosition,
    PositionWithoutSize,
    BadLogLine,
    BadLogStep,
}

impl Problem {
    /// The verdict that a fault gives. A doubt has none.
    pub fn fault_kind(self) -> Option<Kind> {
        use Problem::*;
        match self {
            Attacked | OffBoard | PastLastRow => Some(Kind::Unsafe),
            Refused | NeverTried | LeftEarly | Skipped => Some(Kind::Missed),
            LeftBlocking | LeftUnguarded | RowChanged | QueenKept => Some(Kind::NotUndone),
            WrongBoards | EmptyLists | BreaksTask | WrongCount | Denied | TooFew | NoBoard
            | Silent | PrintsNothing | NotRowStrings | NotANumber | SecondCall | PassedByValue => {
                Some(Kind::WrongAnswer)
            }
            SameRow | SameSquare | TooDeep | StillRunning | StillPrinting => Some(Kind::Endless),
            OutOfMemory | SyntaxError | Error | FailedTest | Crashed => Some(Kind::Error),
            _ => None,
        }
    }
}

/// A row and a column in the program's own coordinates, from 0. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    pub row: i64,
    pub col: i64,
}

impl From<nqueens::Square> for Place {
    fn from(square: nqueens::Square) -> Self {
        Self { row: square.row.into(), col: square.col.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Finding {
    pub problem: Problem,
    /// Only where the evidence points to one.
    pub cause: Option<Cause>,
    /// The line of the program, log or output that the user gave.
    pub line: Option<u32>,
    pub square: Option<Place>,
    /// The queen that attacks the square, or whose backtrack left a variable unrestored.
    pub queen: Option<Place>,
    pub variable: Option<String>,
    /// The program's own words: an error, a count, or a line of its output.
    pub text: Option<String>,
    /// It says more than `problem` does, and is shown instead.
    pub diagnostic: Option<Box<Diagnostic>>,
    /// Why the parser found no board in an output.
    pub refusal: Option<Box<Refusal>>,
}

impl Finding {
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            cause: None,
            line: None,
            square: None,
            queen: None,
            variable: None,
            text: None,
            diagnostic: None,
            refusal: None,
        }
    }

    pub fn quoting(problem: Problem, text: &str) -> Self {
        Self { text: Some(excerpt(text, 200)), ..Self::new(problem) }
    }

    pub fn is_fault(&self) -> bool {
        self.problem.fault_kind().is_some()
    }
}

/// The start of a text, at most so many characters of it.
pub fn excerpt(text: &str, most: usize) -> String {
    let text = text.trim();
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
