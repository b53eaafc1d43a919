//! Check's judge. `docs/check.md` says what each verdict claims.
//!
//! The modules, in the order in which a program goes through them:
//!
//! 1. `plan` chooses the next run, and a recorder makes it (see `protocol`).
//! 2. `follow` finds the search in the run's `trace`, and `diagnose` its first wrong step.
//! 3. `answer` reads what was printed or returned.
//! 4. `evidence` holds all that for one board size.
//! 5. `verdict` turns the evidence and the `task` into the verdict.
//! 6. `report` lays both out for the page.
//!
//! A log or an output is `pasted` text, which needs no run and joins at step 2 or 3.
//! A stage of the `course` has its own cases and plan.
//!
//! The judge reports a *finding*, which is one of two things. A *fault* is something that the
//! evidence proves wrong. A *doubt* only keeps the program from being confirmed as correct.

mod answer;
mod cause;
pub mod course;
mod diagnose;
mod evidence;
mod finding;
mod follow;
mod log;
mod observe;
mod pasted;
mod plan;
mod protocol;
mod report;
mod run;
mod search;
mod task;
mod trace;
mod verdict;
pub mod wasm;

pub use finding::{Finding, Kind, Problem};
pub use pasted::{judge_log, judge_output};
pub use plan::Checker;
pub use report::{Judged, Report};
pub use task::{Goal, Options, Task};
