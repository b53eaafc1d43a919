//! What JavaScript calls: see `check/index.js`.

use crate::protocol::Job;
use crate::trace::stack::ShownCall;
use crate::{Checker, Judged, Options, Report, Task, judge_log, judge_output};
use shapes::{Scene, State, Thrown, Tree, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn task_of(options: &Ts<Options>) -> Result<(Options, Task), JsError> {
    let options = options.to_rust()?;
    let task = Task::new(&options)?;
    Ok((options, task))
}

/// Asks for runs of a program, until it has a verdict.
#[wasm_bindgen]
pub struct ProgramCheck(Checker);

#[wasm_bindgen]
impl ProgramCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, options: Ts<Options>) -> Result<Self, JsError> {
        let (options, task) = task_of(&options)?;
        Ok(Self(Checker::new(source, options, task)))
    }

    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&self) -> Result<Option<Ts<Job>>, JsError> {
        Ok(self.0.next_job().map(|job| job.into_ts()).transpose()?)
    }

    pub fn survey(&mut self, json: &str) {
        self.0.survey(json);
    }

    pub fn events(&mut self, json: &str) -> bool {
        self.0.events(json)
    }

    pub fn end(&mut self, json: &str) {
        self.0.end(json);
    }

    /// Consumes the check, and gives its result.
    pub fn finish(self) -> Result<Judgement, JsError> {
        self.0.finish().map(Judgement).ok_or_else(|| JsError::new("A run is still to be made."))
    }
}

#[wasm_bindgen(js_name = isLog)]
pub fn is_log(text: &str) -> bool {
    crate::log::is_log(text)
}

#[wasm_bindgen(js_name = checkLog)]
pub fn check_log(text: &str, options: Ts<Options>) -> Result<Judgement, JsError> {
    Ok(Judgement(judge_log(text, &task_of(&options)?.1)))
}

#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(text: &str, options: Ts<Options>) -> Result<Judgement, JsError> {
    Ok(Judgement(judge_output(text, &task_of(&options)?.1)))
}

/// A report, and the replay of each of its rows.
#[wasm_bindgen]
pub struct Judgement(Judged);

#[wasm_bindgen]
impl Judgement {
    pub fn report(&self) -> Result<Ts<Report>, JsError> {
        Ok(self.0.report.into_ts()?)
    }

    /// What had been printed by a step.
    pub fn output(&self, row: usize, step: usize) -> String {
        self.0.output(row, step).into()
    }

    /// The calls at a step, or with no search those at the end of the run.
    pub fn stack(&self, row: usize, step: usize) -> Result<Vec<Ts<ShownCall>>, JsError> {
        let Some(trace) = self.0.trace(row) else { return Ok(Vec::new()) };
        let step = self.0.replay(row).and_then(|replay| replay.steps.get(step));
        let time = step.map_or(trace.moments.len().saturating_sub(1), |step| step.when.time);
        let blamed = self.0.report.finding.as_ref().and_then(|it| it.variable.as_deref());
        let stack = trace.shown_stack(time, blamed);
        Ok(stack.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    #[wasm_bindgen(js_name = solutionSteps)]
    pub fn solution_steps(&self, row: usize) -> Vec<usize> {
        self.0.replay(row).map(|replay| replay.solutions().collect()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = deadEndSteps)]
    pub fn dead_end_steps(&self, row: usize) -> Vec<usize> {
        self.0.replay(row).map(|replay| replay.dead_ends().collect()).unwrap_or_default()
    }

    pub fn state(&self, row: usize, step: usize) -> Result<Option<Ts<State>>, Thrown> {
        self.0.replay(row).and_then(|replay| replay.state(step)).map(to_js).transpose()
    }

    pub fn scene(&self, row: usize, step: usize) -> Result<Option<Ts<Scene>>, Thrown> {
        self.0.replay(row).and_then(|replay| replay.scene(step)).map(to_js).transpose()
    }

    /// The line of the program or the log that made a step.
    pub fn line(&self, row: usize, step: usize) -> Option<u32> {
        Some(self.0.replay(row)?.steps.get(step)?.when.line)
    }

    pub fn tree(&self, row: usize) -> Result<Option<Ts<Tree>>, Thrown> {
        self.0.replay(row).and_then(|replay| replay.tree()).map(to_js).transpose()
    }
}
