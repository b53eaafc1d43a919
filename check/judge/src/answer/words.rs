//! The words that programs put around their answers, in lower case. Spanish and Chinese come here
//! by way of the glossary.

/// What a count of solutions is called.
const SOLUTIONS: &str = "solutions ways arrangements configurations answers results possibilities \
    soluções solucoes lösungen loesungen soluzioni решений решения";
/// These head an answer.
const ANSWER: &str = "solution solved answer result final found solução lösung";
/// These say that a count is of all solutions, rather than of those shown.
const TOTAL: &str = "total number num no count there has exist exists anzahl nombre";
/// These name a number without saying what it counts.
const BARE: &str = "total count cnt answer ans result res sum";
const UP_TO_SYMMETRY: &str = "unique distinct fundamental different basic essentially symmetry";
/// These show that a number is a statistic about the work, or counts only some of the solutions.
const STATISTICS: &str = "first per steps nodes calls time tries backtracks checked tried \
    explored tested visited generated examined considered iterations partial invalid candidate \
    showing shown expected remaining more far elapsed operations comparisons memory heap bytes";
/// After `solutions`, these pick out some of them.
const QUALIFIERS: &str = "with without where having whose that which starting containing";
/// These head a board that is on the way to an answer.
const PROGRESS: &str = "step iteration iter generation attempt try trying move current initial \
    start starting begin placing backtrack backtracking removing removed checking testing \
    conflicts attacks cost heuristic fitness score state before random restart debug depth level \
    test example";
/// A console or a menu says these when a program ends.
const EXIT: &str = "exit exited quit code status process return returned press";
const DENIALS: [&str; 17] = [
    "no solution",
    "not exist",
    "n't exist",
    "not possible",
    "impossible",
    "no valid",
    "no possible",
    "no answer",
    "no way",
    "not found",
    "could not",
    "couldn't",
    "cannot be",
    "can't be",
    "unable to",
    "unsolvable",
    "keine lösung",
];
/// What a language prints for a value that was never set.
const NO_VALUE: &str = "nan undefined none null infinity";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

pub fn is_solutions(word: &str) -> bool {
    is_in(SOLUTIONS, word)
}

pub fn is_answer(word: &str) -> bool {
    is_in(ANSWER, word) || is_solutions(word)
}

pub fn is_total(word: &str) -> bool {
    is_in(TOTAL, word)
}

pub fn is_bare(word: &str) -> bool {
    is_in(BARE, word)
}

pub fn is_up_to_symmetry(word: &str) -> bool {
    is_in(UP_TO_SYMMETRY, word)
}

pub fn is_statistic(word: &str) -> bool {
    is_in(STATISTICS, word)
}

pub fn is_qualifier(word: &str) -> bool {
    is_in(QUALIFIERS, word)
}

pub fn is_progress(word: &str) -> bool {
    is_in(PROGRESS, word)
}

pub fn is_about_exit(word: &str) -> bool {
    is_in(EXIT, word)
}

pub fn is_no_value(word: &str) -> bool {
    is_in(NO_VALUE, word)
}

/// Whether a line says that there is no solution. Cleaned text has `"` for an apostrophe.
pub fn denies(line: &str) -> bool {
    let line = line.replace('"', "'");
    DENIALS.iter().any(|denial| line.contains(denial))
}

pub fn of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
