//! Compares the answer of a finished run with its target.

use super::infer::Target;
use crate::answer::{Certainty, Count, ReturnedForm};
use crate::evidence::Evidence;
use crate::finding::{Finding, Problem};
use crate::task::Goal;

/// A right answer, or the fault or the doubt that keeps it from being one.
pub fn verify(evidence: &Evidence, target: Option<Target>) -> Result<(), Box<Finding>> {
    let answer = &evidence.answer;
    let goal = target.map(|target| target.goal);
    let count_problem = answer.counts.iter().filter_map(|it| count_problem(it, evidence, target));
    let mut findings: Vec<_> = answer.board_finding.iter().cloned().chain(count_problem).collect();
    findings.extend(denial_problem(evidence).map(Finding::new));
    findings.extend(form_problem(evidence, goal).map(Finding::new));
    // Report something as missing only if all else is fine, since it may be in a part of the answer
    // that couldn't be read.
    if findings.is_empty() {
        findings.extend(shortfall(evidence, target).map(Finding::new));
    }
    if answer.changes_on_second_call {
        let is_leetcode = goal.and_then(Goal::leetcode_name).is_some();
        let problem = if is_leetcode { Problem::SecondCall } else { Problem::ChangesOnSecondCall };
        findings.push(Finding::new(problem));
    }
    findings.into_iter().min_by_key(|finding| !finding.is_fault()).map(Box::new).map_or(Ok(()), Err)
}

/// A fault or a doubt, if this count is wrong or may be.
fn count_problem(count: &Count, evidence: &Evidence, target: Option<Target>) -> Option<Finding> {
    let Evidence { answer, expected, .. } = evidence;
    let may_be_unique = count.may_be_unique
        || answer.counts_right(*expected)
        || target.is_some_and(|target| target.up_to_symmetry);
    let is_right = count.value == expected.total || may_be_unique && count.value == expected.unique;
    // A lone 0 is also the column of the one queen on a 1×1 board.
    let is_column = evidence.n == Some(1)
        && count.certainty == Certainty::Bare
        && target.is_some_and(|target| matches!(target.goal, Goal::First | Goal::All));
    if count.certainty <= Certainty::Possible || is_column || is_right && count.value.is_some() {
        return None;
    }
    let is_tally_of_boards = answer.solutions > 0 && count.value == Some(answer.solutions);
    let wants_one = target.is_some_and(|target| target.goal == Goal::First);
    let is_also_right = answer
        .counts
        .iter()
        .any(|it| it.certainty >= Certainty::Found && it.value == expected.total);
    let is_only_number = answer.boards.is_empty() && answer.counts.len() == 1;
    let problem = match count.certainty {
        _ if expected.total.is_none() && count.value.is_some() => Problem::TooLargeToCount,
        // It may count something else, since another line has the right count.
        _ if is_also_right => Problem::UnclearCount,
        Certainty::Total => Problem::WrongCount,
        Certainty::Found if is_tally_of_boards && wants_one => Problem::UnclearCount,
        Certainty::Found | Certainty::Bare if is_tally_of_boards && !wants_one => return None,
        Certainty::Found => Problem::WrongCount,
        _ if is_only_number => Problem::WrongCount,
        // Beside one solution, a bare number counts the steps, unless it could be a total.
        _ if wants_one && !is_tally_of_boards && count.value.is_some() => return None,
        _ => Problem::UnclearCount,
    };
    Some(Finding::quoting(problem, &count.text))
}

fn denial_problem(evidence: &Evidence) -> Option<Problem> {
    let Evidence { answer, expected, .. } = evidence;
    if !answer.denies || expected.total == Some(0) {
        return None;
    }
    let gives_more =
        answer.solutions > 0 || answer.counts_right(*expected) || answer.board_finding.is_some();
    Some(if gives_more { Problem::AlsoDenies } else { Problem::Denied })
}

/// LeetCode takes only a returned value, and only in one form.
fn form_problem(evidence: &Evidence, goal: Option<Goal>) -> Option<Problem> {
    let form = evidence.answer.returned_form;
    match goal? {
        _ if evidence.is_pasted => None,
        Goal::Leetcode51 if form != ReturnedForm::RowStrings => Some(Problem::NotRowStrings),
        Goal::Leetcode52 if form != ReturnedForm::Number => Some(Problem::NotANumber),
        _ => None,
    }
}

/// What the target asks for and the answer lacks.
fn shortfall(evidence: &Evidence, target: Option<Target>) -> Option<Problem> {
    let Evidence { answer, expected, .. } = evidence;
    let Some(target) = target else {
        return Some(if answer.solutions > 0 { Problem::SomeSolutions } else { Problem::NoAnswer });
    };
    let wanted = target.number(*expected);
    let reaches_all = evidence.search.as_ref().is_some_and(|it| {
        Some(it.reached as u64) == wanted || evidence.ending.is_recording_cut && it.fault.is_none()
    });
    let has_count = answer.states(wanted) || wanted == Some(0) && answer.denies;
    match target.goal {
        Goal::Count | Goal::Leetcode52 if has_count => None,
        Goal::Count | Goal::Leetcode52 if answer.solutions > 0 => Some(Problem::NoCount),
        Goal::Count | Goal::Leetcode52 => Some(Problem::NoAnswer),
        _ if wanted == Some(answer.solutions) => None,
        Goal::First if answer.solutions > 0 => None,
        _ if answer.solutions > 0 && wanted.is_none() => Some(Problem::TooLargeToCount),
        // A search that reaches them all may pick some of them on purpose.
        _ if answer.solutions > 0 && !target.is_chosen && reaches_all => {
            Some(Problem::SomeSolutions)
        }
        _ if answer.solutions > 0 => Some(Problem::TooFew),
        _ if answer.claimed_count().is_some() && evidence.n > Some(1) => Some(Problem::NoBoard),
        _ => Some(Problem::NoAnswer),
    }
}
