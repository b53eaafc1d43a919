//! The runs that have been made of a program at a stage.
//!
//! As in Check's own plan, a run that hasn't been made yet is returned as an `Err`, and the plan is
//! started again from the top once that run is there.

use super::Stage;
use super::cases::Case;
use super::reply::{self, Reply};
use super::report::Callee;
use crate::protocol::{Ending, Function, Survey};
use crate::trace::Trace;
use serde::Serialize;
use tsify::Tsify;

/// One run. Without a `callee`, the program runs as it is written.
#[derive(Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub stage: Stage,
    pub callee: Option<Callee>,
    pub cases: Vec<Case>,
    pub watches: Watches,
}

#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Watches {
    Replies,
    Calls,
    Checks,
}

pub struct TrialRun {
    pub trial: Trial,
    pub trace: Trace,
    pub ending: Ending,
}

/// One check of one program at one stage.
pub struct Attempt {
    pub stage: Stage,
    pub source: String,
    pub survey: Survey,
    pub runs: Vec<TrialRun>,
}

impl TrialRun {
    pub fn replies(&self) -> Vec<Reply> {
        reply::read(&self.trace.output).unwrap_or_default().0
    }

    /// For each recursive call, how many such calls are open. A recursive test of a square is no
    /// search, and is left out.
    pub fn recursion_depths(&self) -> Vec<usize> {
        let searches = |&at: &usize| {
            let call = &self.trace.calls[at];
            call.recursive && ![Stage::Safe, Stage::Row].iter().any(|it| it.is_function(&call.name))
        };
        let calls = (0..self.trace.calls.len()).filter(searches);
        calls.map(|at| self.trace.stack(at).filter(searches).count()).collect()
    }
}

impl Attempt {
    pub fn run(&self, trial: Trial) -> Result<&TrialRun, Trial> {
        self.runs.iter().find(|run| run.trial == trial).ok_or(trial)
    }

    pub fn function(&self, stage: Stage) -> Option<&Function> {
        let named = self.survey.functions.iter().filter(|it| stage.is_function(&it.signature.name));
        named.max_by_key(|it| {
            let parameters = &it.signature.required;
            (parameters == stage.parameters(), parameters.len() == stage.parameters().len())
        })
    }

    pub fn callee(&self, stage: Stage) -> Option<Callee> {
        let Function { signature, owner, .. } = self.function(stage)?;
        Some(Callee {
            name: signature.name.clone(),
            owner: owner.as_ref().map(|it| it.name.clone()),
        })
    }

    pub fn call(&self, stage: Stage, cases: &[Case], watches: Watches) -> Result<&TrialRun, Trial> {
        self.run(Trial { stage, callee: self.callee(stage), cases: cases.to_vec(), watches })
    }
}
