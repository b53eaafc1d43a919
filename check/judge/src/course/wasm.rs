//! What JavaScript calls: see `check/course/checker.js`.

use super::attempt::{Attempt, Trial, TrialRun};
use super::report::{ShownCase, StageReport};
use super::{Stage, cases, plan};
use crate::protocol::{End, Ending, Survey};
use crate::trace::Trace;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Asks for runs of a program, until it has a report. It listens as a `ProgramCheck` does.
#[wasm_bindgen]
pub struct StageCheck {
    attempt: Attempt,
    /// The run that is under way, and its events.
    trial: Option<Trial>,
    trace: Trace,
}

#[wasm_bindgen]
impl StageCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(source: String, stage: Ts<Stage>) -> Result<Self, JsError> {
        let stage = stage.to_rust()?;
        let attempt = Attempt { stage, source, survey: Survey::default(), runs: Vec::new() };
        Ok(Self { attempt, trial: None, trace: Trace::default() })
    }

    #[wasm_bindgen(js_name = nextTrial)]
    pub fn next_trial(&mut self) -> Result<Option<Ts<Trial>>, JsError> {
        self.trial = self.attempt.plan().err();
        Ok(self.trial.as_ref().map(Tsify::into_ts).transpose()?)
    }

    /// Only the first run is of the learner's text alone.
    pub fn survey(&mut self, json: &str) {
        if self.attempt.runs.is_empty() {
            self.attempt.survey = serde_json::from_str(json).unwrap_or_default();
        }
    }

    pub fn events(&mut self, json: &str) -> bool {
        self.trace.feed(json).is_some()
    }

    pub fn end(&mut self, json: &str) {
        let Some(trial) = self.trial.take() else { return };
        let broken = |_| Ending { end: End::Backstop, ..Ending::default() };
        let ending = serde_json::from_str(json).unwrap_or_else(broken);
        self.attempt.runs.push(TrialRun { trial, trace: std::mem::take(&mut self.trace), ending });
    }

    pub fn report(&self) -> Result<Ts<StageReport>, JsError> {
        let report = self.attempt.plan().map_err(|_| JsError::new("A run is still to be made."))?;
        Ok(report.into_ts()?)
    }
}

#[wasm_bindgen(js_name = stageExample)]
pub fn stage_example(stage: Ts<Stage>) -> Result<Ts<ShownCase>, JsError> {
    let stage = stage.to_rust()?;
    Ok(plan::shown_case(stage, &cases::example(stage), None).into_ts()?)
}
