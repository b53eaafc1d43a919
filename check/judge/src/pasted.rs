//! A log or an output, which was printed somewhere else.

use crate::answer::Class;
use crate::finding::{Finding, Problem};
use crate::log::{self, Log};
use crate::observe::{Observation, Transcript, observe};
use crate::protocol::{End, Ending};
use crate::report::Judged;
use crate::task::Task;
use nqueens::{Format, check_output, format_position, parse_position};

/// What the common runtimes print when a program crashes.
const CRASHES: [&str; 9] = [
    "Exception in thread",
    "Traceback (most recent call last)",
    "Segmentation fault",
    "terminate called",
    "core dumped",
    "stack smashing detected",
    "AddressSanitizer",
    "Unhandled exception",
    "panicked at",
];

/// How the program that printed this ended, as far as the text shows.
fn ending_of(text: &str) -> Ending {
    let lines = || (1..).zip(text.lines());
    let Some(crash @ (crash_line, crash_text)) =
        lines().find(|(_, line)| CRASHES.iter().any(|it| line.contains(it)))
    else {
        return Ending::default();
    };
    // Python names the error under its traceback.
    let named = lines().skip(crash_line as usize).find(|(_, line)| !line.starts_with(' '));
    let (line, message) = named.filter(|_| crash_text.contains("Traceback")).unwrap_or(crash);
    Ending { end: End::Error, line: Some(line), message: Some(message.into()), ..Ending::default() }
}

fn observe_pasted(transcript: Transcript, task: &Task) -> Vec<Observation> {
    let transcript = Transcript { is_about_queens: true, stated_size: task.size(), ..transcript };
    let mut observations = observe(&transcript, task);
    let is_wanted = |it: &Observation| it.evidence.n == task.size().map(|size| size.get());
    if observations.iter().any(is_wanted) {
        observations.retain(is_wanted);
    }
    observations.iter_mut().for_each(|observation| observation.evidence.is_pasted = true);
    observations
}

pub fn judge_log(text: &str, task: &Task) -> Judged {
    let Log { searches, output, printed } = match log::read(text) {
        Ok(log) => log,
        Err(finding) => return Judged::unread(*finding),
    };
    let searches = searches.into_iter().map(|search| {
        let start = printed.get(search.start_time()).copied().unwrap_or(output.len());
        (search, start)
    });
    let transcript = Transcript {
        output: &output,
        ending: ending_of(text),
        searches: searches.collect(),
        is_log: true,
        ..Transcript::default()
    };
    let observations = observe_pasted(transcript, task);
    Judged::of_log(observations, task.goal, output, printed)
}

pub fn judge_output(text: &str, task: &Task) -> Judged {
    let transcript =
        |output| Transcript { output, ending: ending_of(text), ..Transcript::default() };
    let mut observations = observe_pasted(transcript(text), task);
    let is_read = |it: &Observation| {
        let answer = &it.evidence.answer;
        it.evidence.ending.end != End::Finished
            || answer.boards.iter().any(|it| it.board.is_some() || it.class == Class::EmptyList)
            || answer.claimed_count().is_some()
            || answer.denies
    };
    if !observations.iter().any(is_read) {
        // No board was found in the output, but the text may be one position in a notation such as
        // FEN.
        let position = match check_output(text, task.size()) {
            Ok(report) if parse_position(text, task.size(), None).is_ok() => {
                report.boards[0].position.clone()
            }
            Ok(_) => return Judged::of_output(observations, task),
            Err(error) if error.needs_size() => {
                return Judged::unread(Finding::new(Problem::PositionWithoutSize));
            }
            Err(error) => {
                let refusal = Some(Box::new(error.into()));
                return Judged::unread(Finding { refusal, ..Finding::new(Problem::NoBoardFound) });
            }
        };
        let grid = format_position(&position, Format::Grid).unwrap_or_default();
        let task = Task { board: Some(task.start(position.size())), ..*task };
        observations = observe_pasted(transcript(&grid), &task);
    }
    let judged = Judged::of_output(observations, task);
    if task.goal.is_none() { judged.unless_one_position() } else { judged }
}
