//! The outcome at each board size: right, a fault, or a doubt.

use super::answer;
use super::infer::Target;
use crate::cause::Cause;
use crate::evidence::{Evidence, Guess, SearchFault, WrongMove};
use crate::finding::{Finding, Problem};
use crate::protocol::End;
use crate::task::Goal;

/// No search of a board this small comes near a limit.
const TINY: u8 = 4;
/// Even the slowest right search does less than this many times the work for one more row.
const MAX_GROWTH: f64 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Right,
    Fault(Finding),
    /// A fault that one of the judge's own guesses may have caused.
    Suspect {
        fault: Finding,
        guess: Guess,
    },
    Doubt(Finding),
    /// It says nothing either way, as when a large board is too long to finish.
    Skipped,
}

impl Outcome {
    pub fn doubt(&self) -> Option<Finding> {
        match self {
            Self::Doubt(doubt) => Some(doubt.clone()),
            Self::Suspect { guess: Guess::Call(call), .. } => {
                Some(Finding::quoting(Problem::GuessedCall, call))
            }
            Self::Suspect { guess: Guess::Size(n), .. } => {
                Some(Finding::quoting(Problem::GuessedSize, &n.to_string()))
            }
            Self::Suspect { guess: Guess::Input, .. } => Some(Finding::new(Problem::GuessedInput)),
            _ => None,
        }
    }
}

pub fn outcomes(all: &[Evidence], target: Option<Target>) -> Vec<Outcome> {
    let is_right = |it: &&Evidence| {
        it.ending.end == End::Finished && it.n.is_some() && answer::verify(it, target).is_ok()
    };
    let right: Vec<_> = all.iter().filter(is_right).collect();
    let outcome = |evidence: &Evidence| {
        let finding = match evidence.ending.end {
            End::Finished => match finished(evidence, target, &right) {
                Some(finding) => finding,
                None => return Outcome::Right,
            },
            end if end.is_limit() => match cut_off(evidence, &right) {
                Some(finding) => finding,
                None => return Outcome::Skipped,
            },
            _ => failed(evidence),
        };
        if let Some(fault) = &evidence.passed_by_value {
            return Outcome::Fault(fault.clone());
        }
        match evidence.guess.clone() {
            // Its tests were written for its own size.
            Some(Guess::Size(_)) if finding.problem == Problem::FailedTest => Outcome::Skipped,
            // So were its arrays.
            Some(Guess::Size(own))
                if evidence.ending.end == End::OutOfBounds && evidence.n > Some(own) =>
            {
                Outcome::Skipped
            }
            _ if !finding.is_fault() => Outcome::Doubt(finding),
            Some(guess) => Outcome::Suspect { fault: finding, guess },
            None => Outcome::Fault(finding),
        }
    };
    all.iter().map(outcome).collect()
}

/// `right` is the evidence, at any size, whose answer is right.
fn finished(evidence: &Evidence, target: Option<Target>, right: &[&Evidence]) -> Option<Finding> {
    if evidence.n.is_none() {
        let has_answer = !evidence.answer.is_silent();
        return Some(Finding::new(if has_answer { Problem::NoSize } else { Problem::NothingSeen }));
    }
    let Err(mut finding) = answer::verify(evidence, target).map_err(|boxed| *boxed) else {
        return unexplained_step(evidence, target, right)
            .or_else(|| weak_count(evidence, target, right));
    };
    if finding.problem == Problem::NoAnswer {
        finding.problem = why_no_answer(evidence, right);
    }
    Some(with_cause(finding, evidence, target))
}

/// Classifies a missing answer. It is a fault only if the program shows that it means to give one.
fn why_no_answer(evidence: &Evidence, right: &[&Evidence]) -> Problem {
    let answers_elsewhere = right.iter().any(|it| it.expected.total != Some(0) && it.n > Some(3));
    let may_be_unread =
        !evidence.answer.counts.is_empty() || evidence.n < Some(4) && !evidence.is_blank;
    // A clean search may leave its answer in a variable, and print only when it fails.
    let may_keep_answer =
        evidence.search.as_ref().is_some_and(|it| it.reached > 0 && !it.tries_past_end);
    if answers_elsewhere && !may_be_unread {
        Problem::Silent
    } else if evidence.is_blank && evidence.should_print && !may_keep_answer {
        Problem::PrintsNothing
    } else if evidence.shows_something() || evidence.should_print {
        Problem::NoAnswer
    } else {
        Problem::NothingSeen
    }
}

/// A number among unknown words proves little if it is small, and was seen at only one size.
fn weak_count(evidence: &Evidence, target: Option<Target>, right: &[&Evidence]) -> Option<Finding> {
    let wants_count = target.is_some_and(|target| target.goal == Goal::Count);
    let is_stated = evidence.answer.claimed_count().is_some() || evidence.answer.denies;
    let is_weak = wants_count && !is_stated && evidence.expected.total < Some(10);
    let is_alone = right.iter().all(|it| it.n == evidence.n);
    (is_weak && is_alone).then(|| Finding::new(Problem::NoAnswer))
}

/// A doubt for a search that took a wrong step and still gave the right answer. The answer may be
/// luck, or the judge may have misread the step.
fn unexplained_step(
    evidence: &Evidence,
    target: Option<Target>,
    right: &[&Evidence],
) -> Option<Finding> {
    let fault = evidence.unintended_fault()?;
    let is_explained = match fault.step {
        WrongMove::PlacedUnsafely => tests_full_boards(right),
        // With every solution accounted for, what it passed over was sound pruning.
        WrongMove::PassedOver => target.is_some_and(|target| target.goal != Goal::First),
        WrongMove::NotAdvancing => true,
    };
    (!is_explained).then(|| unexplained(fault))
}

fn unexplained(fault: &SearchFault) -> Finding {
    let is_unsafe = fault.step == WrongMove::PlacedUnsafely;
    let problem = if is_unsafe { Problem::UnexplainedQueen } else { Problem::UnexplainedSkip };
    Finding { problem, cause: None, ..fault.finding.clone() }
}

fn tests_full_boards(right: &[&Evidence]) -> bool {
    right.iter().filter_map(|it| it.search.as_ref()).any(|it| it.reached_attacked_boards)
}

/// The wrong step behind a wrong or missing answer. If there is none, the finding itself.
fn with_cause(finding: Finding, evidence: &Evidence, target: Option<Target>) -> Finding {
    let is_about_boards = matches!(finding.problem, Problem::WrongBoards | Problem::EmptyLists);
    if evidence.starts_with_queens {
        let is_task_known = target.is_some_and(|target| target.is_chosen) && finding.is_fault();
        return match finding.cause {
            _ if !is_about_boards && !is_task_known => Finding::new(Problem::StartsWithQueens),
            Some(Cause::EmptyBoards | Cause::SameBoard) => finding,
            _ => Finding { cause: Some(Cause::StartsLate), ..finding },
        };
    }
    if let Some(changed_row) = &evidence.changed_row {
        return changed_row.clone();
    }
    let Some(search) = &evidence.search else {
        let is_bad_luck =
            evidence.is_random && finding.is_fault() && evidence.answer.solutions == 0;
        return if is_bad_luck { Finding::new(Problem::RandomSearchFailed) } else { finding };
    };
    let reached = search.reached as u64;
    let gives_what_it_reached = match finding.problem {
        Problem::TooFew => evidence.answer.solutions == reached,
        Problem::WrongCount => evidence.answer.states(Some(reached)),
        _ => false,
    };
    // A base case that comes too soon also passes over squares, and is the cause of that.
    let ends_too_soon = finding.cause == Some(Cause::OneQueenShort);
    let accounts_for_it = |fault: &&SearchFault| match fault.step {
        WrongMove::PassedOver => {
            !ends_too_soon && (!fault.may_be_intended || gives_what_it_reached)
        }
        _ => !fault.may_be_intended,
    };
    if let Some(fault) = search.fault.as_ref().filter(accounts_for_it) {
        return fault.finding.clone();
    }
    let is_too_low = evidence.answer.claimed_count().is_some_and(|it| it.value < Some(reached));
    let is_lost = matches!(finding.problem, Problem::Denied | Problem::Silent)
        || finding.problem == Problem::WrongCount && is_too_low;
    // The loop that prints a full board looks like one that tries squares on it.
    let only_miscounts = finding.problem == Problem::WrongCount && evidence.answer.solutions > 0;
    let cause = match finding.cause {
        None if search.tries_past_end && !is_about_boards && !only_miscounts => {
            Some(Cause::NoBaseCase)
        }
        None if is_lost && search.reached > 0 => Some(Cause::ResultDropped),
        cause => cause,
    };
    Finding { cause, ..finding }
}

/// The finding for a run that met a limit. `None` if it was just slow, and a smaller board was
/// right.
fn cut_off(evidence: &Evidence, right: &[&Evidence]) -> Option<Finding> {
    let Evidence { ending, search, answer, .. } = evidence;
    let smaller =
        right.iter().filter(|it| it.n < evidence.n && it.n > Some(3)).max_by_key(|it| it.n);
    let fault = evidence.unintended_fault();
    let stopped = |problem| Some(Finding { line: ending.line, ..Finding::new(problem) });

    if let Some(fault) = fault.filter(|fault| fault.step == WrongMove::NotAdvancing) {
        return Some(fault.finding.clone());
    }
    let Some(smaller) = smaller else {
        let is_tiny = evidence.n.map_or(!evidence.may_have_size, |n| n <= TINY);
        let is_stuck = is_tiny || search.is_some() && ending.is_stalled;
        return match ending.end {
            End::DepthLimit => evidence.changed_row.clone().or(stopped(Problem::TooDeep)),
            // Only a program that lists every board could rightly need so much.
            End::MemoryLimit if is_stuck || search.is_some() || evidence.n.is_none() => {
                stopped(Problem::OutOfMemory)
            }
            End::OutputLimit if is_stuck && !evidence.is_random => stopped(Problem::StillPrinting),
            End::WorkLimit if is_stuck && !evidence.is_random => stopped(Problem::StillRunning),
            _ if answer.attacked_boards().next().is_some() && fault.is_some() => {
                fault.map(|fault| fault.finding.clone())
            }
            _ => stopped(Problem::TooLong),
        };
    };
    // What it did before it was cut off still counts against it.
    if let Some(fault) = fault.filter(|_| !tests_full_boards(right)) {
        let was_clean = smaller.search.as_ref().is_some_and(|search| search.fault.is_none());
        return Some(if was_clean { fault.finding.clone() } else { unexplained(fault) });
    }
    if answer.attacked_boards().next().is_some() && answer.board_finding.is_some() {
        return answer.board_finding.clone();
    }
    let more_rows = i32::from(evidence.n? - smaller.n?);
    let could_be_long = smaller.ending.work * MAX_GROWTH.powi(more_rows) >= 1.0
        || ending.end == End::OutputLimit && !ending.is_stalled
        || evidence.is_random;
    if could_be_long && ending.end != End::DepthLimit { None } else { stopped(Problem::TooLong) }
}

/// A run that ended in an error, or because it needs something that isn't available.
fn failed(evidence: &Evidence) -> Finding {
    let ending = &evidence.ending;
    let problem = match ending.end {
        End::SyntaxError => Problem::SyntaxError,
        End::FailedTest => Problem::FailedTest,
        End::Error | End::InputError if evidence.is_pasted => Problem::Crashed,
        End::Error | End::OutOfBounds | End::InputError => Problem::Error,
        End::NeedsModule => Problem::NeedsModule,
        End::NeedsNumpy => Problem::NeedsNumpy,
        End::NeedsWindow => Problem::NeedsWindow,
        End::NeedsPage => Problem::NeedsPage,
        End::NeedsSystem => Problem::NeedsSystem,
        End::NeedsPython2 => Problem::NeedsPython2,
        End::Unsupported => Problem::Unsupported,
        _ => Problem::Backstop,
    };
    // A failed test says only that something is wrong. The search may show what.
    let fault = evidence.unintended_fault().filter(|_| ending.end == End::FailedTest);
    let changed_row = evidence.changed_row.as_ref().filter(|_| ending.end.is_error());
    let error = Finding {
        line: ending.line,
        cause: ending.undeclared_outer.as_ref().map(|_| Cause::UndeclaredOuter),
        variable: ending.undeclared_outer.clone(),
        diagnostic: ending.diagnostic.clone().map(Box::new),
        ..Finding::quoting(problem, ending.message.as_deref().unwrap_or_default())
    };
    changed_row.or(fault.map(|fault| &fault.finding)).cloned().unwrap_or(error)
}
