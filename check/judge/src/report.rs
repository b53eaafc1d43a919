//! The verdict and its evidence, laid out for the page.

use crate::answer::{Class, Classified};
use crate::evidence::Evidence;
use crate::finding::{Finding, Kind, Place, Problem};
use crate::follow::SquareSource;
use crate::observe::Observation;
use crate::protocol::{End, LoggedSource};
use crate::run::Run;
use crate::search::replay::Replay;
use crate::task::{Goal, Task, size_of};
use crate::trace::Trace;
use crate::verdict::{Outcome, Target, verdict};
use nqueens::internals::solutions;
use nqueens::{Order, Position};
use serde::Serialize;
use std::collections::HashSet;
use tsify::Tsify;

/// The page lists at most this many boards of each class.
const MAX_LISTED: usize = 100;

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub kind: Kind,
    pub target: Option<Target>,
    pub finding: Option<Finding>,
    /// By size.
    pub rows: Vec<RowReport>,
    /// The index of the row that the verdict is about.
    pub about: usize,
}

/// One row of the table of evidence.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowReport {
    pub n: Option<u8>,
    pub result: RowResult,
    pub end: End,
    /// How many solutions the target asks about.
    pub expected: Option<u64>,
    pub given: Given,
    pub search: Option<SearchReport>,
    /// How it was run. Pasted text has none.
    pub run: Option<RunReport>,
    /// An output's boards, and the solutions that it lacks.
    pub boards: Vec<ListedBoard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RowResult {
    Right,
    Wrong,
    Unconfirmed,
    Skipped,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Given {
    pub solutions: u64,
    /// Boards that are no solution, or are given twice by mistake.
    pub wrong_boards: usize,
    pub count: Option<String>,
    pub denies: bool,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchReport {
    pub placements: usize,
    pub reached: usize,
    pub by_columns: bool,
    pub from_one: bool,
    /// Whether it has a wrong step that counts against it.
    pub is_faulty: bool,
    /// Whether only its start was recorded.
    pub is_partial: bool,
    /// The step to open on, and the last.
    pub step: usize,
    pub last_step: usize,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    pub call: Option<String>,
    pub returned: Option<String>,
    /// The number in the source that was replaced.
    pub replaced: Option<u8>,
    /// What its questions were answered with, if it asked any.
    pub input: Option<u8>,
    /// The chosen one first.
    pub square_sources: Vec<SquareSource>,
    pub logged_source: Option<LoggedSource>,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedBoard {
    /// `None` for a solution that is missing.
    pub class: Option<Class>,
    pub queens: Vec<Place>,
    /// Among the boards that were given, or among those that are missing. From 1.
    pub number: usize,
    pub lines: Option<(usize, usize)>,
}

/// An observation, and the index of the run that it comes from.
pub struct Row {
    pub run: Option<usize>,
    pub observation: Observation,
}

/// A report, and all that is needed to replay its rows.
pub struct Judged {
    pub report: Report,
    rows: Vec<Row>,
    runs: Vec<Run>,
    /// A log's other lines, and how many of their bytes come before each line of the log.
    log_output: (String, Vec<usize>),
}

impl Judged {
    pub(crate) fn of_runs(runs: Vec<Run>, rows: Vec<Row>, goal: Option<Goal>) -> Self {
        let evidence: Vec<_> = rows.iter().map(|row| row.observation.evidence.clone()).collect();
        let verdict = verdict(&evidence, goal);
        // A correct program is shown at its own size, or else at the largest whose search was
        // recorded in full.
        let is_complete = |at: &usize| {
            let Evidence { search, ending, .. } = &evidence[*at];
            search.is_some() && ending.end == End::Finished && !ending.is_recording_cut
        };
        let whole = Some(0)
            .filter(is_complete)
            .or((0..rows.len()).filter(is_complete).max_by_key(|&at| evidence[at].n));
        let about = whole.filter(|_| verdict.kind == Kind::Correct).unwrap_or(verdict.about);

        let mut sorted: Vec<_> = rows.into_iter().zip(verdict.outcomes).enumerate().collect();
        sorted.sort_by_key(|(at, _)| evidence[*at].n);
        let reports = sorted.iter().map(|(_, (row, outcome))| {
            RowReport::new(&row.observation, row.run.map(|it| &runs[it]), outcome, verdict.target)
        });
        let report = Report {
            kind: verdict.kind,
            target: verdict.target,
            finding: verdict.finding,
            rows: reports.collect(),
            about: sorted.iter().position(|(at, _)| *at == about).unwrap_or(0),
        };
        let rows = sorted.into_iter().map(|(_, (row, _))| row).collect();
        Self { report, rows, runs, log_output: Default::default() }
    }

    fn of_pasted(observations: Vec<Observation>, goal: Option<Goal>) -> Self {
        let rows = observations.into_iter().map(|observation| Row { run: None, observation });
        Self::of_runs(Vec::new(), rows.collect(), goal)
    }

    pub(crate) fn of_log(
        observations: Vec<Observation>,
        goal: Option<Goal>,
        output: String,
        printed: Vec<usize>,
    ) -> Self {
        Self { log_output: (output, printed), ..Self::of_pasted(observations, goal) }
    }

    pub(crate) fn of_output(observations: Vec<Observation>, task: &Task) -> Self {
        let mut judged = Self::of_pasted(observations, task.goal);
        for (report, row) in judged.report.rows.iter_mut().zip(&judged.rows) {
            let boards = &row.observation.evidence.answer.boards;
            report.boards = listed(boards);
            let lacks_some = report.result != RowResult::Right && boards.len() > 1;
            if let Some(size) = report.n.and_then(|n| size_of(n.into())).filter(|_| lacks_some) {
                report.boards.extend(missing(boards, &task.start(size), report.expected));
            }
        }
        judged
    }

    pub(crate) fn unread(finding: Finding) -> Self {
        let report = Report {
            kind: Kind::Unread,
            target: None,
            finding: Some(finding),
            rows: Vec::new(),
            about: 0,
        };
        Self { report, rows: Vec::new(), runs: Vec::new(), log_output: Default::default() }
    }

    /// If the output is a single, partly filled board, reports it as a position and not as a wrong
    /// answer.
    pub(crate) fn unless_one_position(mut self) -> Self {
        let Report { rows, kind, finding, .. } = &mut self.report;
        if let [row] = &mut rows[..]
            && let [board] = &row.boards[..]
            && board.class == Some(Class::Incomplete)
            && !board.queens.is_empty()
            && row.given.count.is_none()
        {
            row.result = RowResult::Unconfirmed;
            *kind = Kind::Unread;
            *finding = Some(Finding::new(Problem::OnePosition));
        }
        self
    }

    pub(crate) fn replay(&self, row: usize) -> Option<&Replay> {
        self.rows.get(row)?.observation.replay.as_deref()
    }

    pub(crate) fn trace(&self, row: usize) -> Option<&Trace> {
        Some(&self.runs[self.rows.get(row)?.run?].trace)
    }

    /// What had been printed by a step of a row's search. The last step has it all.
    pub(crate) fn output(&self, row: usize, step: usize) -> &str {
        let time =
            self.replay(row).filter(|it| step < it.last()).map(|it| it.steps[step].when.time);
        let (log_output, log_printed) = &self.log_output;
        let (text, length) = match self.trace(row) {
            Some(trace) => (&trace.output, time.map(|time| trace.printed(time))),
            None => (log_output, time.and_then(|time| log_printed.get(time).copied())),
        };
        &text[..length.unwrap_or(text.len())]
    }
}

impl RowReport {
    fn new(
        observation: &Observation,
        run: Option<&Run>,
        outcome: &Outcome,
        target: Option<Target>,
    ) -> Self {
        let Evidence { n, expected, ending, answer, search, .. } = &observation.evidence;
        let (result, finding) = match outcome {
            Outcome::Right => (RowResult::Right, None),
            Outcome::Fault(fault) => (RowResult::Wrong, Some(fault)),
            Outcome::Suspect { fault, .. } => (RowResult::Unconfirmed, Some(fault)),
            Outcome::Doubt(doubt) => (RowResult::Unconfirmed, Some(doubt)),
            Outcome::Skipped => (RowResult::Skipped, None),
        };
        let wanted = target.map_or(expected.total, |target| target.number(*expected));
        let is_mistake = |it: &&Classified| {
            it.is_wrong() && it.class != Class::Unreadable || it.class == Class::Repeat
        };
        let right_count =
            answer.counts.iter().find(|it| it.value == wanted && result == RowResult::Right);
        let search = search.as_ref().zip(observation.replay.as_ref()).map(|(search, replay)| {
            let is_faulty = search.fault.is_some()
                && finding.is_some_and(|it| {
                    it.square.is_some() || it.variable.is_some() && it.cause.is_none()
                });
            let step = match finding {
                None => Some(0),
                Some(_) if is_faulty => replay.wrong_step,
                Some(_) if ending.end == End::Finished => replay.solutions().next(),
                Some(_) => None,
            };
            SearchReport {
                placements: search.placements,
                reached: search.reached,
                by_columns: replay.search.order == Order::Columns,
                from_one: replay.search.from_one,
                is_faulty,
                is_partial: ending.is_recording_cut || ending.end.is_limit(),
                step: step.unwrap_or(replay.last()),
                last_step: replay.last(),
            }
        });
        Self {
            n: *n,
            result,
            end: ending.end,
            expected: wanted,
            given: Given {
                solutions: answer.solutions,
                wrong_boards: answer
                    .boards
                    .iter()
                    .filter(is_mistake)
                    .filter(|_| answer.board_finding.is_some())
                    .count(),
                count: right_count.or(answer.claimed_count()).map(|count| count.text.clone()),
                denies: answer.denies,
            },
            search,
            run: run.map(|run| RunReport {
                call: run.job.call.clone(),
                returned: run.ending.returned.clone(),
                replaced: run.job.replace,
                input: (run.ending.reads > 0).then_some(run.job.size),
                square_sources: run.square_sources.clone(),
                logged_source: run.ending.logged_source.clone(),
            }),
            boards: Vec::new(),
        }
    }
}

fn places(queens: &[nqueens::Square]) -> Vec<Place> {
    queens.iter().map(|&queen| queen.into()).collect()
}

fn listed(all: &[Classified]) -> Vec<ListedBoard> {
    let mut listed: Vec<ListedBoard> = Vec::new();
    let boards = all.iter().filter_map(|it| Some((it, it.board.as_ref()?)));
    for (number, (it, board)) in (1..).zip(boards) {
        let class = Some(it.class);
        if listed.iter().filter(|other| other.class == class).count() < MAX_LISTED {
            let lines = Some((it.item.lines.first, it.item.lines.last));
            listed.push(ListedBoard { class, queens: places(board.queens()), number, lines });
        }
    }
    listed
}

fn missing(all: &[Classified], start: &Position, total: Option<u64>) -> Vec<ListedBoard> {
    let solved = all.iter().filter(|it| it.is_solution()).filter_map(|it| it.board.as_ref());
    let given: HashSet<_> = solved.map(Position::queens).collect();
    let lacking = total.map_or(0, |total| (total as usize).saturating_sub(given.len()));
    let missing = solutions(start).filter(|queens| !given.contains(&queens[..]));
    let numbered = (1..).zip(missing.take(lacking.min(MAX_LISTED)));
    numbered
        .map(|(number, queens)| ListedBoard {
            class: None,
            queens: places(&queens),
            number,
            lines: None,
        })
        .collect()
}
