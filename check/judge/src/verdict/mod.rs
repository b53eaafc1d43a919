//! The verdict, as a pure function of the evidence and the task.
//!
//! `correct` needs an answer that was read and is right. A fault needs a step, a board or a count
//! that proves it. All else is `unconfirmed`, or `unread` if nothing was seen at all.

mod answer;
mod infer;
mod outcome;

use crate::evidence::Evidence;
use crate::finding::{Finding, Kind, Problem};
use crate::task::Goal;
pub use infer::Target;
pub use outcome::Outcome;

pub struct Verdict {
    pub kind: Kind,
    /// `None` if no goal was chosen, and the answer doesn't make one plain.
    pub target: Option<Target>,
    /// `None` if it is correct.
    pub finding: Option<Finding>,
    /// The index of the evidence that it is about.
    pub about: usize,
    /// One for each piece of evidence.
    pub outcomes: Vec<Outcome>,
}

pub fn verdict(evidence: &[Evidence], goal: Option<Goal>) -> Verdict {
    let target = goal.map(Target::chosen).or_else(|| infer::target(evidence));
    let outcomes = outcome::outcomes(evidence, target);
    // Sizes 2 and 3 have no solution and size 1 is trivial, so being right only there proves
    // nothing.
    let proves_something = |it: &Evidence| (it.n > Some(3) || it.is_pasted) && it.is_answered();
    let right = outcomes
        .iter()
        .zip(evidence)
        .position(|(outcome, it)| *outcome == Outcome::Right && proves_something(it));
    let doubt = outcomes.iter().enumerate().find_map(|(at, outcome)| Some((at, outcome.doubt()?)));

    let (kind, about, finding) = if let Some((at, kind, fault)) =
        clearest_fault(evidence, &outcomes)
    {
        (kind, at, Some(fault.clone()))
    } else if let (None, Some(at)) = (&doubt, right) {
        (Kind::Correct, at, None)
    } else {
        let is_trivially_right =
            outcomes.contains(&Outcome::Right) && evidence.iter().any(Evidence::shows_something);
        let problem = if is_trivially_right { Problem::ProvesLittle } else { Problem::NothingSeen };
        let (at, doubt) = doubt.unwrap_or((0, Finding::new(problem)));
        let was_stopped = matches!(doubt.problem, Problem::Backstop | Problem::TooLong);
        let is_seen = was_stopped || evidence.iter().any(Evidence::shows_something);
        (if is_seen { Kind::Unconfirmed } else { Kind::Unread }, at, Some(doubt))
    };
    Verdict { kind, target, finding, about, outcomes }
}

/// The fault to show: a wrong step rather than only a wrong answer, on the smallest board of size 4
/// or more.
fn clearest_fault<'a>(
    evidence: &[Evidence],
    outcomes: &'a [Outcome],
) -> Option<(usize, Kind, &'a Finding)> {
    let is_confirmed = |kind: Kind| {
        outcomes
            .iter()
            .any(|it| matches!(it, Outcome::Fault(it) if it.problem.fault_kind() == Some(kind)))
    };
    let faults = outcomes.iter().enumerate().filter_map(|(at, outcome)| match outcome {
        // A fault that depends on a guess may be shown if another run confirms a fault of the same
        // kind.
        Outcome::Fault(fault) | Outcome::Suspect { fault, .. } => {
            Some((at, fault.problem.fault_kind().filter(|&kind| is_confirmed(kind))?, fault))
        }
        _ => None,
    });
    faults.min_by_key(|&(at, kind, fault)| {
        let n = evidence[at].n;
        (n.is_some_and(|n| n < 4), fault.problem == Problem::Silent, kind == Kind::WrongAnswer, n)
    })
}
