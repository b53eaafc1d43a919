//! What some stages ask beyond right replies: a recursion, a search, or few checks.

use super::Stage;
use super::attempt::{Attempt, Trial, Watches};
use super::cases::{CLASSIC_SIZE, Case, cases};
use super::flaws::judge;
use super::plan::shown_case;
use super::reply::Reply;
use super::report::{Checks, Flaw, StageReport};

/// Even a search that prunes and uses symmetry makes more calls than this on 6×6.
const FEWEST_SEARCH_CALLS: usize = 40;

/// Flags take one check for each square that is tried. Half as many again are allowed, and some
/// for setting the flags up. Comparing squares with queens takes several times as many.
fn allowed_checks(case: &Case) -> u64 {
    case.tries() * 3 / 2 + 2 * u64::from(case.n).pow(2) + 100
}

impl Attempt {
    /// `report` is that of a function whose replies are all right.
    pub fn judge_method(&self, mut report: StageReport) -> Result<StageReport, Trial> {
        let stage = self.stage;
        let on_empty = |n, watches| self.call(stage, &[Case::empty(n)], watches);
        let (n, flaw) = match stage {
            Stage::Safe | Stage::Row => return Ok(report),
            Stage::Fast => return self.judge_checks(report),
            Stage::Greedy => (CLASSIC_SIZE, None),
            Stage::Undo | Stage::Count => (4, None),
            Stage::Recursion => {
                let depths = on_empty(5, Watches::Calls)?.recursion_depths();
                (5, depths.iter().all(|&depth| depth < 4).then_some(Flaw::NoRecursion))
            }
            // Only n is given here, so a table could reply. But 6×6 has fewer solutions than 5×5,
            // and only a search does more work on it.
            Stage::Boards => {
                let work = |n| on_empty(n, Watches::Replies).map(|run| run.ending.work);
                let calls = on_empty(6, Watches::Calls)?.recursion_depths().len();
                let searches = calls >= FEWEST_SEARCH_CALLS || work(6)? > 1.5 * work(5)?;
                (4, (!searches).then_some(Flaw::NoSearch))
            }
        };
        report.shown = Some(shown_case(stage, &Case::empty(n), None));
        Ok(if let Some(flaw) = flaw { report.with_flaw(flaw) } else { report })
    }

    fn judge_checks(&self, mut report: StageReport) -> Result<StageReport, Trial> {
        // The classic board comes first, since it is the one to show.
        let mut measured = vec![Case::empty(CLASSIC_SIZE)];
        measured.extend(cases(Stage::Fast, &self.source).into_iter().filter(|it| it.n > 10));
        let replies = self.call(Stage::Fast, &measured, Watches::Checks)?.replies();
        let all = || measured.iter().zip(&replies);
        let over = all().find(|(case, reply)| reply.checks > allowed_checks(case));
        let is_counted = replies.len() == measured.len()
            && all().all(|(case, reply)| judge(Stage::Fast, case, reply).is_ok());
        let Some((case, reply)) = over.or(all().next().filter(|_| is_counted)) else {
            return Ok(report.with_flaw(Flaw::NotCounted));
        };
        let mut before = None;
        if self.callee(Stage::Count).is_some() {
            let plain = self.call(Stage::Count, std::slice::from_ref(case), Watches::Checks)?;
            let is_right = |it: &Reply| judge(Stage::Count, case, it).is_ok();
            before = plain.replies().pop().filter(is_right).map(|it| it.checks);
        }
        report.checks = Some(Checks { before, after: reply.checks, allowed: allowed_checks(case) });
        report.shown = Some(shown_case(Stage::Fast, case, Some(reply)));
        Ok(if over.is_some() { report.with_flaw(Flaw::TooManyChecks) } else { report })
    }
}
