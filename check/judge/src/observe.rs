//! Turns searches and an output into evidence, one piece for each board size. Runs, logs and pasted
//! outputs all go through here.

use crate::answer::{Answer, AnswerContext, Certainty, Output, Part};
use crate::diagnose::Diagnosis;
use crate::evidence::Evidence;
use crate::finding::{Finding, Problem};
use crate::follow::styles;
use crate::protocol::{End, Ending};
use crate::search::Search;
use crate::search::replay::Replay;
use crate::task::{Expected, Task};
use nqueens::Size;
use std::collections::BTreeSet;

/// A script may search one size many times. This many of those searches are examined.
const MAX_SEARCHES: usize = 4;

/// Evidence, and the search that it is about.
#[derive(Clone)]
pub struct Observation {
    pub evidence: Evidence,
    pub replay: Option<std::rc::Rc<Replay>>,
}

/// The output, the ending and the searches of a run or of a pasted text.
#[derive(Default)]
pub struct Transcript<'a> {
    pub output: &'a str,
    pub ending: Ending,
    /// Each with the number of bytes that had been printed when it began.
    pub searches: Vec<(Search, usize)>,
    pub is_log: bool,
    /// Whether the source has words such as "queen" or "board". If not, only a solution shows that
    /// it is about queens.
    pub is_about_queens: bool,
    /// The size that it was given, or that its source names.
    pub stated_size: Option<Size>,
    /// The sizes that are written in its source.
    pub written_sizes: BTreeSet<Size>,
}

pub fn observe(transcript: &Transcript, task: &Task) -> Vec<Observation> {
    let searched: BTreeSet<_> = transcript.searches.iter().map(|(search, _)| search.size).collect();
    let first_guess = if searched.is_empty() { transcript.stated_size } else { only(&searched) };
    let mut output = Output::read(transcript.output, first_guess);
    let sizes = sizes(transcript, &searched, &output);
    if only(&sizes) != first_guess {
        output = Output::read(transcript.output, only(&sizes));
    }
    if let Some(size) = only(&sizes) {
        return vec![observe_size(
            transcript,
            task,
            size,
            &output.about(size),
            transcript.ending.clone(),
        )];
    }
    if sizes.is_empty() {
        let counts = if transcript.is_about_queens { output.whole().counts } else { Vec::new() };
        let answer = Answer { counts, ..Answer::default() };
        let evidence =
            Evidence { ending: transcript.ending.clone(), answer, ..Evidence::default() };
        return vec![Observation { evidence, replay: None }];
    }
    observe_several(transcript, task, &Vec::from_iter(sizes), &output)
}

fn only(sizes: &BTreeSet<Size>) -> Option<Size> {
    sizes.first().copied().filter(|_| sizes.len() == 1)
}

/// The sizes that it is about: those that it searched, or else those that its output shows.
fn sizes(transcript: &Transcript, searched: &BTreeSet<Size>, output: &Output) -> BTreeSet<Size> {
    let answered = output.answered_sizes();
    let mut shown = output.solved_sizes();
    if let Some(&smallest) = searched.first() {
        let may_have_more = transcript.ending.is_recording_cut || answered.len() > 1;
        let more = shown.union(&answered).filter(|&&size| may_have_more && size > smallest);
        return searched.iter().chain(more).copied().collect();
    }
    let stated = transcript.stated_size;
    // A greedy search of 6×6 may leave five queens that happen to solve 5×5.
    shown.retain(|size| {
        stated.is_none_or(|stated| stated == *size)
            || transcript.written_sizes.contains(size)
            || answered.contains(size)
    });
    if answered.len() > 1 || stated.is_none() && shown.is_empty() {
        shown.extend(answered);
    }
    if !shown.is_empty() {
        return shown;
    }
    let returned = transcript.ending.returned.as_deref().map(|text| Output::read(text, None));
    let drawn = || output.likeliest_size().or(returned?.likeliest_size());
    let named = || output.named_sizes().next();
    let written = || only(&transcript.written_sizes).filter(|_| transcript.is_about_queens);
    stated.or_else(drawn).or_else(named).or_else(written).into_iter().collect()
}

/// A script that goes through several sizes. Only the last of them can have been cut short.
fn observe_several(
    transcript: &Transcript,
    task: &Task,
    sizes: &[Size],
    output: &Output,
) -> Vec<Observation> {
    let line_at = |printed: usize| transcript.output[..printed].matches('\n').count() + 1;
    let starts: Vec<_> =
        transcript.searches.iter().map(|(it, at)| (line_at(*at), it.size)).collect();
    let mut parts = output.parts(sizes, &starts);
    let totals: Vec<_> = sizes.iter().map(|&size| Expected::of(&task.start(size)).total).collect();
    reassign_late_counts(&mut parts, &totals);

    let last_recorded = starts.last().map(|&(_, size)| size);
    let is_cut = transcript.ending.is_recording_cut;
    let last = last_recorded.filter(|_| !is_cut).unwrap_or(sizes[sizes.len() - 1]);
    let observe = |(&size, part): (&Size, &Part)| {
        let ending = if size == last {
            Ending { returned: None, ..transcript.ending.clone() }
        } else {
            let is_recording_cut = is_cut && Some(size) == last_recorded;
            Ending { work: transcript.ending.work, is_recording_cut, ..Ending::default() }
        };
        observe_size(transcript, task, size, part, ending)
    };
    let mut all: Vec<_> = sizes.iter().zip(&parts).map(observe).collect();
    // Leave out sizes that only the program's own tests searched, and sizes below 4, which programs
    // often treat as special cases.
    let is_worth_reporting = |Observation { evidence, .. }: &Observation| {
        let has_fault = evidence.unintended_fault().is_some();
        let is_miscounted = evidence
            .answer
            .claimed_count()
            .is_some_and(|it| it.size.is_some() && it.value != evidence.expected.total);
        evidence.ending.end != End::Finished
            || is_miscounted
            || evidence.n > Some(3) && (evidence.is_answered() || has_fault)
    };
    if all.iter().any(is_worth_reporting) {
        all.retain(is_worth_reporting);
    }
    all
}

/// A script may print the counts of all its sizes at the end. This moves each such count to the
/// size that it is right for.
fn reassign_late_counts(parts: &mut [Part], totals: &[Option<u64>]) {
    for from in 0..parts.len() {
        for count in std::mem::take(&mut parts[from].counts) {
            let lacks_it = |to: &usize| {
                let is_counted =
                    parts[*to].counts.iter().any(|it| it.certainty > Certainty::Possible);
                *to != from && totals[*to] == count.value && !is_counted
            };
            let is_elsewhere =
                count.size.is_none() && count.value != totals[from] && count.value.is_some();
            let to = (0..parts.len()).find(lacks_it).filter(|_| is_elsewhere);
            parts[to.unwrap_or(from)].counts.push(count);
        }
    }
}

fn observe_size(
    transcript: &Transcript,
    task: &Task,
    size: Size,
    part: &Part,
    ending: Ending,
) -> Observation {
    let start = task.start(size);
    let expected = Expected::of(&start);
    let read_answer = |reached| {
        let answer_context = AnswerContext { start: &start, expected, reached };
        let printed = Answer::printed(part, answer_context);
        match &ending.returned {
            Some(text) => {
                printed.with_returned(text, ending.returned_again.as_deref(), answer_context)
            }
            None => printed,
        }
    };
    let mut answer = read_answer(None);
    let searches = || {
        transcript.searches.iter().map(|(search, _)| search).filter(|search| search.size == size)
    };
    let is_complete =
        matches!(ending.end, End::Finished | End::FailedTest) && !ending.is_recording_cut;

    let examine = |search: &Search| {
        let mut search = search.clone();
        styles::adapt(&mut search, &answer, expected);
        let solutions = search.placements().filter(|&it| search.is_solution(it)).collect();
        let is_log = transcript.is_log;
        let diagnosis = Diagnosis {
            search: &search,
            answer: &answer,
            start: &start,
            expected,
            is_complete,
            is_log,
            solutions,
        };
        let is_queens = transcript.is_about_queens
            || answer.boards.iter().any(|it| it.board.is_some())
            || search.unchanged_row.is_some()
            || styles::avoids_diagonals(&search);
        // Drop a search that isn't about queens, that was reconstructed wrongly, or whose starting
        // queens are unknown.
        if !is_log && (!is_queens || search.starts_with_queens || diagnosis.is_misread()) {
            return None;
        }
        let (evidence, wrong_step) = diagnosis.evidence();
        let runs_out = is_complete && !evidence.stopped_early && search.off_board.is_none();
        Some((evidence, Replay::new(search, wrong_step, runs_out)))
    };
    let examined = searches().take(MAX_SEARCHES).filter_map(examine);
    let worst =
        examined.min_by_key(|(it, _)| it.fault.as_ref().is_none_or(|fault| fault.may_be_intended));
    let (search, replay) = worst.unzip();

    if let Some(search) = search.as_ref().filter(|_| is_complete) {
        answer = read_answer(Some(search.reached));
    }
    let has_any_solution = part.items.iter().any(|item| item.is_solution());
    let is_right =
        answer.solutions > 0 || answer.counts_right(expected) || answer.states(expected.unique);
    if search.is_none() && !transcript.is_about_queens && !has_any_solution && !is_right {
        answer = Answer::default();
    }
    // With pins or blocked squares, an answer for another size is no answer to the task.
    if task.has_squares() && task.size() != Some(size) {
        answer.board_finding = Some(Finding::new(Problem::OtherSize));
    }
    let has_own_queens = searches().any(|it| it.starts_with_queens || it.has_fixed_first_queen);
    let evidence = Evidence {
        n: Some(size.get()),
        starts_with_queens: has_own_queens && start.queens().is_empty(),
        expected,
        ending,
        search,
        answer,
        ..Evidence::default()
    };
    Observation { evidence, replay: replay.map(Into::into) }
}
