//! What the judge asks of a language's recorder, and what it gets back. A recorder knows nothing
//! of queens. Its events are in `trace`.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

/// One run of a program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// The answer to every question that it asks, and its one argument.
    pub size: u8,
    pub without_arguments: bool,
    /// A number in the source, which is replaced by `size` wherever it is written.
    pub replace: Option<u8>,
    /// An expression to evaluate once the program has run without being recorded. In it, `n` is
    /// `size`.
    pub call: Option<String>,
    pub call_twice: bool,
    /// After this many events the program runs on unrecorded. With 0, only its output is sent.
    pub most_events: u32,
    /// The names of parameters to pass by reference, though the source passes them by value.
    pub by_reference: Vec<String>,
}

/// What can be told from the source alone.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// The whole numbers that are written, once for each place.
    pub numbers: Vec<i64>,
    /// Each assignment of a whole number to a name.
    pub constants: Vec<(String, i64)>,
    /// The lengths of the lists and strings that are written out.
    pub lengths: Vec<i64>,
    pub functions: Vec<Function>,
    /// Whether it has assertions or tests of its own.
    pub has_tests: bool,
    /// Whether it has any statement that prints.
    pub prints: bool,
    pub uses_random: bool,
    #[serde(default)]
    #[tsify(optional)]
    pub copied_parameters: Vec<CopiedParameter>,
}

/// A parameter that is passed by value, and whose copy the function changes.
#[derive(Deserialize, Tsify)]
pub struct CopiedParameter {
    pub name: String,
    pub line: u32,
}

/// A function or a method that could be called to start the program.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Function {
    pub signature: Signature,
    /// For a method, how to make its object. The name is what comes before the arguments.
    pub owner: Option<Signature>,
    /// Whether another function calls it.
    pub is_used: bool,
    /// Whether code outside every function calls it.
    pub is_called_at_top: bool,
    /// Whether it is declared the way that LeetCode's starter code does it.
    pub is_leetcode_style: bool,
}

#[derive(Deserialize, Tsify)]
pub struct Signature {
    pub name: String,
    /// The parameters that have no default, and those that have one.
    pub required: Vec<String>,
    pub optional: Vec<String>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum End {
    #[default]
    Finished,
    SyntaxError,
    Error,
    /// It went outside an array, which may only have been too small for the size that was tried.
    OutOfBounds,
    /// An error that may come from input in another form than the program expects.
    InputError,
    /// One of its own assertions or tests failed.
    FailedTest,
    /// It needs something that isn't here, which is not counted as a fault.
    NeedsModule,
    NeedsNumpy,
    NeedsWindow,
    NeedsPage,
    NeedsSystem,
    NeedsPython2,
    /// It uses a part of its language that the interpreter lacks, which is no fault either.
    Unsupported,
    /// It met a limit that is counted, and so is the same on every machine.
    WorkLimit,
    OutputLimit,
    DepthLimit,
    MemoryLimit,
    /// The clock stopped it, or its recorder broke down.
    Backstop,
}

impl End {
    /// Whether the run was cut off while it may only have been long.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::WorkLimit | Self::OutputLimit | Self::DepthLimit | Self::MemoryLimit)
    }

    pub fn is_error(self) -> bool {
        use End::*;
        matches!(self, SyntaxError | Error | OutOfBounds | InputError | FailedTest)
    }
}

/// An error that the interpreter itself found. Its sentence is in `lang/en/check`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Diagnostic {
    pub key: String,
    pub values: BTreeMap<String, String>,
}

/// A program with the log line added, for its author to run elsewhere.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct LoggedSource {
    pub text: String,
    /// Where the log line is.
    pub line: u32,
}

#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Ending {
    pub end: End,
    pub line: Option<u32>,
    /// The error, or the name of what is needed.
    pub message: Option<String>,
    pub diagnostic: Option<Diagnostic>,
    /// Only for a program that can't run here, and only if the log line's place is plain.
    pub logged_source: Option<LoggedSource>,
    /// A variable from outside a function, which that function assigned without declaring so.
    pub undeclared_outer: Option<String>,
    /// The share of the work limit that was used, from 0 to 1.
    pub work: f64,
    /// Whether the recording stopped before the run did.
    pub is_recording_cut: bool,
    /// Whether most of the recorded work came after the last recorded call began.
    pub is_stalled: bool,
    /// How often it read its input, and whether it looked at its arguments.
    pub reads: u32,
    pub read_arguments: bool,
    /// What the call returned, as text, and what it returned the second time.
    pub returned: Option<String>,
    pub returned_again: Option<String>,
}
