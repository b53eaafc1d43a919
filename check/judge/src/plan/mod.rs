//! Which runs to make of a program: as it is written, and then at the smallest sizes.
//!
//! The plan is ordinary code that asks for runs. If a run hasn't been made yet, the plan returns
//! its job as an `Err`, and is started again from the top once that run is there.

mod by_value;
pub mod calls;
pub mod sizes;

use crate::answer::ReturnedForm;
use crate::evidence::{Evidence, Guess};
use crate::finding::{Finding, Problem};
use crate::protocol::{End, Ending, Job, Survey};
use crate::report::{Judged, Row};
use crate::run::{Program, Run, is_about_queens, passes_size};
use crate::task::{Goal, Options, Task};
use crate::trace::Trace;
use crate::verdict::{Outcome, verdict};

/// The size that a program is given on its first run, if it asks for one.
const FIRST_SIZE: u8 = 6;
const RECORDED_SIZES: [u8; 3] = [4, 5, 6];
/// These are tried if all is well so far, and the search is quick enough.
const LARGER_SIZES: [u8; 2] = [7, 8];
/// These are tried only if a goal was chosen.
const SMALLEST_SIZES: [u8; 3] = [1, 2, 3];
/// Recording is slow. A short one holds all of a usual 6×6 search, and a long one all of 8×8.
const SHORT_RECORDING: u32 = 12_000;
const LONG_RECORDING: u32 = 80_000;
/// A larger size is tried only after a run that used less than this share of the work limit.
const QUICK: f64 = 0.04;

/// One check of one program.
pub struct Checker {
    program: Program,
    runs: Vec<Run>,
    /// The events of the run that is under way.
    trace: Trace,
}

/// The runs that the verdict is made from. Each has its index, and any guess that was needed to
/// make it.
#[derive(Clone)]
struct Plan {
    goal: Option<Goal>,
    runs: Vec<(usize, Option<Guess>)>,
    passed_by_value: Option<Finding>,
}

fn evidence_of(rows: &[Row]) -> Vec<Evidence> {
    rows.iter().map(|row| row.observation.evidence.clone()).collect()
}

impl Checker {
    pub fn new(source: &str, options: Options, task: Task) -> Self {
        let is_about_queens = task.goal.is_some() || is_about_queens(source);
        let program = Program { survey: Survey::default(), options, task, is_about_queens };
        Self { program, runs: Vec::new(), trace: Trace::default() }
    }

    /// The run to make next, or `None` once the verdict is ready.
    pub fn next_job(&self) -> Option<Job> {
        self.plan().err()
    }

    /// Takes a recorder's survey, in JSON. A program can forge it, so invalid JSON gives an empty
    /// survey.
    pub fn survey(&mut self, json: &str) {
        self.program.survey = serde_json::from_str(json).unwrap_or_default();
    }

    /// Takes a recorder's events, in JSON, and returns whether they were valid.
    pub fn events(&mut self, json: &str) -> bool {
        self.trace.feed(json).is_some()
    }

    /// Takes a recorder's ending, in JSON, as that of the job that was asked for.
    pub fn end(&mut self, json: &str) {
        let Some(job) = self.next_job() else { return };
        let broken = || Ending { end: End::Backstop, ..Ending::default() };
        let ending = serde_json::from_str(json).unwrap_or_else(|_| broken());
        let run = Run::new(&self.program, job, std::mem::take(&mut self.trace), ending);
        self.program.is_about_queens |= run.is_followed();
        self.runs.push(run);
    }

    /// `None` while there is a job to run.
    pub fn finish(self) -> Option<Judged> {
        let plan = self.plan().ok()?;
        let rows = self.rows(&plan);
        Some(Judged::of_runs(self.runs, rows, plan.goal))
    }

    /// The index of the run of a job, or the job itself if it is still to be run.
    fn run_of(&self, job: Job) -> Result<usize, Job> {
        self.runs.iter().position(|run| run.job == job).ok_or(job)
    }

    fn rows(&self, plan: &Plan) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, guess) in &plan.runs {
            let run = &self.runs[*index];
            for mut observation in run.observations.iter().cloned() {
                let evidence = &mut observation.evidence;
                // After the size was replaced, an error may come from code that only works at the
                // original size.
                let replaced = run.job.replace.filter(|_| evidence.ending.end.is_error());
                evidence.guess =
                    evidence.guess.take().or(replaced.map(Guess::Size)).or(guess.clone());
                evidence.passed_by_value = plan.passed_by_value.clone();
                rows.push(Row { run: Some(*index), observation });
            }
        }
        rows
    }

    fn outcomes(&self, plan: &Plan) -> Vec<Outcome> {
        verdict(&evidence_of(&self.rows(plan)), plan.goal).outcomes
    }

    fn plan(&self) -> Result<Plan, Job> {
        let start = self.start()?;
        let mut resized = self.resize(start)?;
        resized.passed_by_value = self.passed_by_value(&resized)?;
        self.record_more(resized)
    }

    /// Makes one run again, with a long recording, if the verdict is about a search that was
    /// recorded only in part.
    fn record_more(&self, mut plan: Plan) -> Result<Plan, Job> {
        let rows = self.rows(&plan);
        let verdict = verdict(&evidence_of(&rows), plan.goal);
        let is_correct = verdict.finding.is_none();
        let row = &rows[if is_correct { 0 } else { verdict.about }];
        let Evidence { n, ending, search, .. } = &row.observation.evidence;
        let is_worth_it = match &verdict.finding {
            None => search.is_some() && ending.end == End::Finished && *n <= Some(8),
            Some(finding) => finding.square.is_none() && ending.end == End::Finished,
        };
        let Some((run, _)) = plan.runs.iter_mut().find(|(run, _)| Some(*run) == row.run) else {
            return Ok(plan);
        };
        let job = &self.runs[*run].job;
        if is_worth_it && (ending.is_recording_cut || job.most_events == 0 && *n > Some(3)) {
            *run = self.run_of(Job { most_events: LONG_RECORDING, ..job.clone() })?;
        }
        Ok(plan)
    }

    /// The first run that shows something: as it is written, or with a call.
    fn start(&self) -> Result<Plan, Job> {
        let Program { survey, options, task, .. } = &self.program;
        let size = task.size().map_or(FIRST_SIZE, |size| size.get());
        let job = Job {
            size,
            call: options.call.clone(),
            most_events: SHORT_RECORDING,
            ..Job::default()
        };
        let plan =
            |run, guess| Plan { goal: task.goal, runs: vec![(run, guess)], passed_by_value: None };
        let as_written = self.with_fitting_arguments(job.clone())?;
        let unchanged = &self.runs[as_written];
        if options.call.is_some() || unchanged.ending.end != End::Finished {
            return Ok(plan(as_written, None));
        }
        let call = |text: &str| self.run_of(Job { call: Some(text.into()), ..job.clone() });

        for goal in [Goal::Leetcode51, Goal::Leetcode52] {
            let Some((function, text)) = calls::leetcode(survey, goal) else { continue };
            let is_chosen = task.goal == Some(goal);
            let is_plain = function.is_leetcode_style || !unchanged.shows_something();
            if is_chosen || task.goal.and_then(Goal::leetcode_name).is_none() && is_plain {
                let run = call(&text)?;
                let form = self.runs[run].only().map(|it| it.answer.returned_form);
                let has_form =
                    matches!(form, Some(ReturnedForm::RowStrings | ReturnedForm::Number));
                // Others use LeetCode's names too, for a function that prints its boards.
                let prints_instead = form == Some(ReturnedForm::Nothing)
                    && self.runs[run].only().is_some_and(|it| it.answer.solutions > 0);
                if is_chosen || has_form || function.is_leetcode_style && !prints_instead {
                    return Ok(Plan { goal: task.goal.or(Some(goal)), ..plan(run, None) });
                }
            }
        }

        let needs_returned_value = task.goal.and_then(Goal::leetcode_name).is_some();
        let is_only_tested = unchanged.is_silent() && survey.has_tests;
        let is_started = unchanged.shows_something() || calls::starts_itself(survey);
        if is_started && !is_only_tested && !needs_returned_value {
            return Ok(plan(as_written, None));
        }
        let mut fallback = None;
        for candidate in calls::likely(survey) {
            let index = call(&candidate.text)?;
            let run = &self.runs[index];
            let is_sure = candidate.is_entry_point
                && (candidate.is_named_solver || run.trace.has_recursion())
                && (passes_size(&candidate.text) || run.is_followed());
            let tried = plan(index, (!is_sure).then_some(Guess::Call(candidate.text)));
            if run.is_followed() || self.outcomes(&tried).contains(&Outcome::Right) {
                return Ok(tried);
            }
            if is_sure && (run.shows_something() || run.ending.end != End::Finished) {
                fallback = fallback.or(Some(tried));
            }
        }
        Ok(fallback.unwrap_or_else(|| plan(as_written, None)))
    }

    /// Runs a job with the size as its command-line argument. If the program reads that and then
    /// shows nothing, it may have expected another argument, so this tries again with none.
    fn with_fitting_arguments(&self, job: Job) -> Result<usize, Job> {
        let index = self.run_of(job.clone())?;
        let run = &self.runs[index];
        if !run.ending.read_arguments || run.shows_something() || run.ending.end.is_limit() {
            return Ok(index);
        }
        let bare = self.run_of(Job { without_arguments: true, ..job })?;
        Ok(if self.runs[bare].shows_something() { bare } else { index })
    }

    /// Adds runs at other sizes, if the program can be given one.
    fn resize(&self, mut plan: Plan) -> Result<Plan, Job> {
        let Program { survey, task, .. } = &self.program;
        let (first_index, first_guess) = plan.runs[0].clone();
        let first = &self.runs[first_index];
        let Some(evidence) = first.only() else { return Ok(plan) };
        let end = first.ending.end;
        let has_run = end == End::Finished
            && (first.shows_something() || self.program.is_about_queens)
            || end.is_limit()
            || end.is_error() && first.is_followed();
        let written = sizes::written(survey, evidence.n).filter(|_| !first.took_size());
        let is_resizable = first.took_size() || written.is_some();
        // If the program ignores the size that it reads, don't replace the size in its source: that
        // would hide the mistake.
        let ignores_size = evidence
            .answer
            .board_finding
            .as_ref()
            .is_some_and(|it| it.problem == Problem::SizeMismatch);
        if !has_run
            || !is_resizable
            || ignores_size
            || evidence.starts_with_queens && task.size().is_none()
        {
            return Ok(plan);
        }
        let own_size = written.map_or(first.job.size, |written| written.value);
        let guess =
            written.filter(|it| !it.is_sure).map(|it| Guess::Size(it.value)).or(first_guess);
        let at_size = |size: u8, record: bool| {
            let call_twice =
                size == RECORDED_SIZES[0] && first.job.call.as_deref().is_some_and(passes_size);
            let replace = written.map(|written| written.value);
            let most_events = if record { SHORT_RECORDING } else { 0 };
            self.run_of(Job { size, replace, call_twice, most_events, ..first.job.clone() })
        };

        if let Some(size) = task.size().map(|size| size.get()) {
            if size != own_size {
                plan.runs = vec![(at_size(size, true)?, guess)];
            }
            return Ok(plan);
        }
        let is_faulty =
            |plan: &Plan| self.outcomes(plan).iter().any(|it| matches!(it, Outcome::Fault(_)));
        let is_silent = |plan: &Plan| plan.runs.iter().all(|(run, _)| self.runs[*run].is_silent());
        let stops_early = evidence.search.as_ref().is_some_and(|search| search.stopped_early);
        let mut work = 0.0;
        for size in RECORDED_SIZES.into_iter().chain(LARGER_SIZES) {
            let is_larger = LARGER_SIZES.contains(&size);
            if size == own_size && end != End::Finished
                || is_larger && (work > QUICK || is_faulty(&plan) || is_silent(&plan))
            {
                break;
            }
            if size == own_size {
                work = first.ending.work;
                continue;
            }
            // Once a smaller board shows the wrong step, this one need only give its answer.
            let is_explained =
                plan.runs[1..].iter().any(|(run, _)| self.runs[*run].has_wrong_step());
            let index =
                at_size(size, (!is_larger || stops_early) && !(is_explained && is_faulty(&plan)))?;
            let run = &self.runs[index];
            if !run.took_size() {
                return Ok(plan);
            }
            plan.runs.push((index, guess.clone()));
            work = run.ending.work;
            if run.ending.end != End::Finished && run.ending.end != End::FailedTest {
                return Ok(plan);
            }
        }
        for size in SMALLEST_SIZES {
            if plan.goal.is_some()
                && self
                    .outcomes(&plan)
                    .iter()
                    .all(|it| matches!(it, Outcome::Right | Outcome::Skipped))
            {
                let index = at_size(size, false)?;
                plan.runs.extend(self.runs[index].took_size().then(|| (index, guess.clone())));
            }
        }
        Ok(plan)
    }
}
