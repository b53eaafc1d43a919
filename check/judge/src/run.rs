//! One run of a program: what its recorder sent, and the evidence in that.

use crate::evidence::{Evidence, Guess};
use crate::finding::{Finding, Problem};
use crate::follow::{self, Hints, SquareSource};
use crate::observe::{Observation, Transcript, observe};
use crate::plan::{calls, sizes};
use crate::protocol::{End, Ending, Job, Survey};
use crate::task::{Options, Task, size_of};
use crate::trace::Trace;

/// A program that has none of these may be about something else.
const QUEEN_STEMS: &str = "queen board diag attack threat conflict clash safe backtrack permutations \
    abs( reina reine dame rainha 皇后 ферз";
/// These are parts of too many other words, so they must match a whole word.
const QUEEN_WORDS: [&str; 6] = ["row", "rows", "col", "cols", "column", "columns"];

/// All that is the same for every run of a program.
pub struct Program {
    pub survey: Survey,
    pub options: Options,
    pub task: Task,
    pub is_about_queens: bool,
}

pub struct Run {
    pub job: Job,
    pub ending: Ending,
    pub trace: Trace,
    /// Where the square could be read from, the chosen one first.
    pub square_sources: Vec<SquareSource>,
    /// One for each size, and at least one.
    pub observations: Vec<Observation>,
}

pub fn is_about_queens(source: &str) -> bool {
    let source = source.to_lowercase();
    let mut words = source.split(|c: char| !c.is_alphabetic());
    words.any(|word| QUEEN_WORDS.contains(&word))
        || QUEEN_STEMS.split(' ').any(|stem| source.contains(stem))
}

impl Run {
    pub fn new(program: &Program, job: Job, trace: Trace, ending: Ending) -> Self {
        let Program { survey, options, task, .. } = program;
        let in_this_run = |&number: &i64| {
            if job.replace.map(i64::from) == Some(number) { job.size.into() } else { number }
        };
        let numbers: Vec<_> = survey.numbers.iter().map(in_this_run).collect();
        let given = is_given_size(&job, &ending).then_some(i64::from(job.size));
        let hints = Hints {
            is_complete: matches!(ending.end, End::Finished | End::FailedTest)
                && !ending.is_recording_cut,
            size: given,
            numbers: &numbers,
            square_source: options.square_source.as_ref(),
            by_columns: options.by_columns,
        };
        let followed = follow::follow(&trace, &hints);
        let searches = followed.searches.into_iter().map(|search| {
            let printed = trace.printed(search.start_time());
            (search, printed)
        });
        let written = numbers.iter().chain(&survey.lengths).filter(|&&number| number > 3);
        let transcript = Transcript {
            output: &trace.output,
            ending: ending.clone(),
            searches: searches.collect(),
            is_log: false,
            is_about_queens: program.is_about_queens,
            stated_size: given.or(sizes::named(survey)).and_then(size_of),
            written_sizes: written.filter_map(|&number| size_of(number)).collect(),
        };
        let mut observations = observe(&transcript, task);
        if let [Observation { evidence, .. }] = &mut observations[..] {
            let doubt = size_doubt(evidence, &job, &trace.output);
            evidence.answer.board_finding = evidence.answer.board_finding.take().or(doubt);
        }
        for Observation { evidence, .. } in &mut observations {
            evidence.changed_row = followed.changed_row.clone();
            evidence.is_blank = trace.output.trim().is_empty() && ending.returned.is_none();
            let is_started = evidence.search.is_some() || calls::starts_itself(survey);
            evidence.should_print =
                is_started && survey.prints && !survey.has_tests && program.is_about_queens;
            evidence.is_random = survey.uses_random;
            evidence.may_have_size = given.is_some() || survey.numbers.iter().any(|&it| it > 3);
            evidence.guess = input_guess(evidence, &job, survey);
        }
        Self { job, ending, trace, square_sources: followed.square_sources, observations }
    }

    pub fn evidence(&self) -> impl Iterator<Item = &Evidence> {
        self.observations.iter().map(|observation| &observation.evidence)
    }

    /// Its evidence, if it is about just one size.
    pub fn only(&self) -> Option<&Evidence> {
        self.evidence().next().filter(|_| self.observations.len() == 1)
    }

    pub fn is_followed(&self) -> bool {
        self.evidence().any(|it| it.search.is_some())
    }

    pub fn has_wrong_step(&self) -> bool {
        self.evidence().any(|it| it.unintended_fault().is_some())
    }

    pub fn is_silent(&self) -> bool {
        !self.evidence().any(Evidence::is_answered)
    }

    pub fn shows_something(&self) -> bool {
        !self.is_silent() || self.evidence().any(Evidence::shows_something)
    }

    /// Whether it was given a size, and worked at that size.
    pub fn took_size(&self) -> bool {
        is_given_size(&self.job, &self.ending)
            && self.only().is_some_and(|it| it.n == Some(self.job.size))
    }
}

fn is_given_size(job: &Job, ending: &Ending) -> bool {
    job.replace.is_some() || job.call.as_deref().is_some_and(passes_size) || has_asked(job, ending)
}

fn has_asked(job: &Job, ending: &Ending) -> bool {
    ending.reads > 0 || ending.read_arguments && !job.without_arguments
}

/// Whether `n` is among a call's words.
pub fn passes_size(call: &str) -> bool {
    call.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "n")
}

/// A doubt if the program was asked about one size, and answered for another.
fn size_doubt(evidence: &Evidence, job: &Job, output: &str) -> Option<Finding> {
    const OTHER_QUESTIONS: [&str; 6] = ["press", "continue", "exit", "name", "y/n", "column"];
    let n = evidence.n?;
    // Its messages may have its own size written in, which wasn't replaced.
    let is_other = |size: &u8| *size != n && Some(*size) != job.replace;
    let labelled =
        evidence.answer.claimed_count().and_then(|it| it.size).map(|it| it.get()).filter(is_other);
    let output = output.to_lowercase();
    let asked_for_size =
        evidence.ending.reads == 1 && !OTHER_QUESTIONS.iter().any(|it| output.contains(it));
    let asked = Some(job.size).filter(|&size| asked_for_size && size != n);
    Some(Finding::quoting(Problem::SizeMismatch, &asked.or(labelled)?.to_string()))
}

/// Whether the program may have asked for something else than the size that it was given.
fn input_guess(evidence: &Evidence, job: &Job, survey: &Survey) -> Option<Guess> {
    let ending = &evidence.ending;
    let is_seen_at_size = evidence.n == Some(job.size)
        && (evidence.search.is_some()
            || evidence.answer.boards.iter().any(|it| it.board.is_some()));
    let is_sure = match ending.end {
        End::InputError => false,
        _ if ending.reads > 1 => is_seen_at_size && ending.end == End::Finished,
        _ => is_seen_at_size || evidence.n == Some(job.size) && sizes::named(survey).is_none(),
    };
    (has_asked(job, ending) && !is_sure).then_some(Guess::Input)
}
