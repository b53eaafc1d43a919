//! Which runs a stage needs, and what follows from them.

use super::Stage;
use super::attempt::{Attempt, Trial, TrialRun, Watches};
use super::cases::{CLASSIC_SIZE, Case, cases};
use super::flaws::{expected, judge, picture};
use super::mistakes::{Mistake, mistake};
use super::reply::{self, Reply, is_list};
use super::report::{Flaw, ShownCase, StageReport};
use crate::evidence::Evidence;
use crate::finding::{Kind, excerpt};
use crate::protocol::{End, Ending, Function};
use crate::verdict::verdict;

const GALLERY_LENGTH: usize = 12;
const MAX_SHOWN_CHARACTERS: usize = 2000;

pub fn shown_case(stage: Stage, case: &Case, reply: Option<&Reply>) -> ShownCase {
    let text = |value: &serde_json::Value| excerpt(&value.to_string().replace(',', ", "), 160);
    let changed = reply.filter(|it| !is_list(&it.queens, &case.queens));
    ShownCase {
        case: case.clone(),
        picture: picture(stage, case),
        expected: text(&expected(stage, case)),
        given: reply.map(|it| text(&it.value)),
        queens_left: changed.map(|it| text(&it.queens)),
    }
}

impl Attempt {
    pub fn plan(&self) -> Result<StageReport, Trial> {
        let Self { stage, .. } = *self;
        let alone =
            self.run(Trial { stage, callee: None, cases: Vec::new(), watches: Watches::Replies })?;
        // Any other ending may be that of a leftover `main`, which the stage never calls.
        let is_unreadable = matches!(alone.ending.end, End::SyntaxError | End::Backstop)
            || alone.ending.end != End::Finished && self.survey.functions.is_empty();
        let mut report = if is_unreadable {
            stopped(StageReport::passed(stage), &alone.ending, None)
        } else {
            self.judge_with_helpers()?
        };
        if report.printed.trim().is_empty() {
            report.printed = alone.trace.output.clone();
        }
        report.printed = report.printed.chars().take(MAX_SHOWN_CHARACTERS).collect();
        Ok(report)
    }

    /// If a stage fails while a helper from an earlier one is broken, that is the thing to mend.
    fn judge_with_helpers(&self) -> Result<StageReport, Trial> {
        let report = self.judge_replies(self.stage)?;
        if report.flaw.is_none() {
            return self.judge_method(report);
        }
        for helper in [Stage::Safe, Stage::Row].into_iter().filter(|&it| it < self.stage) {
            let is_as_set = |it: &Function| it.signature.required == helper.parameters();
            if report.shown.is_some() && self.function(helper).is_some_and(is_as_set) {
                let of_helper = self.judge_replies(helper)?;
                if of_helper.shown.is_some() && of_helper.flaw.is_some() {
                    return Ok(of_helper);
                }
            }
        }
        Ok(report)
    }

    /// The replies to as many cases as can be had, and the run that gave no more. The limits are
    /// for one run, so a case meets them only when it is the first of its run.
    fn replies(
        &self,
        stage: Stage,
        cases: &mut Vec<Case>,
    ) -> Result<(Vec<Reply>, Option<&TrialRun>), Trial> {
        let mut replies = Vec::new();
        while let rest @ [next, ..] = &cases[replies.len()..] {
            let run = self.call(stage, rest, Watches::Replies)?;
            let new: Vec<_> = run.replies().into_iter().take(rest.len()).collect();
            let is_whole = new.len() == rest.len();
            let can_go_on = !new.is_empty() && run.ending.end.is_limit();
            // The longest search may print too much, only because it has debugging lines.
            let is_too_talkative =
                run.ending.end == End::OutputLimit && *next == Case::empty(CLASSIC_SIZE);
            replies.extend(new);
            if is_too_talkative && !can_go_on {
                cases.remove(replies.len());
            } else if !is_whole && !can_go_on {
                return Ok((replies, Some(run)));
            }
        }
        Ok((replies, None))
    }

    fn judge_replies(&self, stage: Stage) -> Result<StageReport, Trial> {
        let mut report = StageReport { callee: self.callee(stage), ..StageReport::passed(stage) };
        if report.callee.is_none() {
            return Ok(report.with_flaw(Flaw::NoFunction));
        }
        let mut cases = cases(stage, &self.source);
        let (replies, last_run) = self.replies(stage, &mut cases)?;
        let all: Vec<_> = cases.iter().zip(&replies).collect();
        let failure = |&(case, reply)| Some((case, reply, judge(stage, case, reply).err()?));
        let failures: Vec<_> = all.iter().filter_map(failure).collect();
        report.cases = cases.len();
        report.right_cases = all.len() - failures.len();

        // A wrong value says more than a missing one.
        let first =
            failures.into_iter().min_by_key(|(.., (flaw, _))| *flaw == Flaw::ReturnsNothing);
        if let Some((case, reply, (flaw, picture))) = first {
            let alone = self.call(stage, std::slice::from_ref(case), Watches::Replies)?.replies();
            let is_right_alone = alone.first().is_some_and(|it| judge(stage, case, it).is_ok());
            report = report.with_flaw(flaw);
            report.mistake =
                is_right_alone.then_some(Mistake::KeepsState).or(mistake(stage, &all, flaw, reply));
            if report.mistake == Some(Mistake::ForgotUndo) && !is_list(&reply.queens, &case.queens)
            {
                report.kind = Kind::NotUndone;
            }
            report.shown = Some(ShownCase { picture, ..shown_case(stage, case, Some(reply)) });
            report.printed = reply.printed.clone();
        } else if let Some(run) = last_run {
            return Ok(self.unfinished(report, run, &cases[replies.len()]));
        } else {
            let each = cases.iter().filter(|it| it.row() > 1 && it.n <= CLASSIC_SIZE);
            let spread = each.clone().step_by(each.count() / GALLERY_LENGTH + 1);
            report.gallery = spread.map(|case| picture(stage, case)).collect();
        }
        Ok(report)
    }

    /// The report on a run that ended before it had replied to this case.
    fn unfinished(&self, mut report: StageReport, run: &TrialRun, case: &Case) -> StageReport {
        let TrialRun { trace, ending, .. } = run;
        let stage = report.stage;
        let is_in_driver = ending.line.is_some_and(|it| it as usize > self.source.lines().count());
        if ending.end == End::Finished {
            return report.with_flaw(Flaw::Exits);
        }
        if ending.end.is_error() && is_in_driver {
            return report.with_flaw(Flaw::OtherParameters);
        }
        let Some((_, printed)) = reply::read(&trace.output) else {
            return stopped(report, ending, None);
        };
        let is_greedy = matches!(stage, Stage::Greedy | Stage::Recursion);
        let message = ending.message.as_deref().unwrap_or_default();
        let misses_an_end = matches!(ending.end, End::OutOfBounds | End::WorkLimit)
            || ["Index", "NoSuchElement", "out_of_range"].iter().any(|it| message.contains(it));
        let may_be_stuck = is_greedy && !case.greedy().is_full() && misses_an_end;
        report.mistake = may_be_stuck.then_some(Mistake::NoStuckCase);
        report.shown = Some(shown_case(stage, case, None));
        report.printed = printed.into();
        // Before the undo nothing searches, so no size can rightly take long.
        stopped(report, ending, Some(case.n).filter(|_| stage >= Stage::Undo))
    }
}

/// An error or a limit is put as in any other check.
fn stopped(report: StageReport, ending: &Ending, n: Option<u8>) -> StageReport {
    let verdict = verdict(&[Evidence { n, ending: ending.clone(), ..Evidence::default() }], None);
    StageReport { kind: verdict.kind, finding: verdict.finding, ..report.with_flaw(Flaw::Stopped) }
}
