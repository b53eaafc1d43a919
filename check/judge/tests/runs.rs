//! The judge on recorded runs, which are made up here as a recorder would send them.

use judge::{Checker, Kind, Options, Problem, Report, Task};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// A search that reads its size, and prints each full board.
struct Program {
    /// Whether it lets two queens stand so many rows and columns apart.
    allows: fn(usize, usize) -> bool,
    prints: bool,
    events: Vec<Value>,
    calls: usize,
}

impl Program {
    fn search(&mut self, n: usize, queens: &mut Vec<usize>, caller: Option<usize>) {
        let call = self.calls;
        self.calls += 1;
        self.events.push(json!({ "enter": [caller, "solve", true, ["n", "row"]] }));
        self.events.push(json!({ "at": [call, 1, { "n": n, "row": queens.len() }] }));
        if queens.len() == n {
            self.events.extend(self.prints.then(|| json!({ "print": format!("{queens:?}\n") })));
            return;
        }
        for col in 0..n {
            self.events.push(json!({ "at": [call, 2, { "col": col }] }));
            let apart = |(row, &other): (usize, &usize)| (queens.len() - row, col.abs_diff(other));
            if queens.iter().enumerate().map(apart).all(|(rows, cols)| (self.allows)(rows, cols)) {
                queens.push(col);
                self.search(n, queens, Some(call));
                queens.pop();
            }
        }
        self.events.push(json!({ "at": [call, 3, {}] }));
    }
}

fn is_safe(rows: usize, cols: usize) -> bool {
    cols != 0 && cols != rows
}

/// Makes every run that the judge asks for. `end` gives the ending at each size.
fn check(allows: fn(usize, usize) -> bool, prints: bool, end: fn(u8) -> &'static str) -> Report {
    let mut checker = Checker::new("queens", Options::default(), Task::default());
    while let Some(job) = checker.next_job() {
        let mut program = Program { allows, prints, events: Vec::new(), calls: 0 };
        program.search(job.size.into(), &mut Vec::new(), None);
        program.events.retain(|event| job.most_events > 0 || event.get("print").is_some());
        assert!(checker.events(&json!(program.events).to_string()));
        checker.end(&json!({ "end": end(job.size), "reads": 1, "work": 0.001 }).to_string());
    }
    checker.finish().unwrap().report
}

fn problem(report: Report) -> (Kind, Option<Problem>) {
    (report.kind, report.finding.map(|finding| finding.problem))
}

#[test]
fn a_right_program_is_tried_up_to_eight() {
    let report = check(is_safe, true, |_| "finished");
    let given: Vec<_> =
        report.rows.iter().map(|row| (row.n.unwrap(), row.given.solutions)).collect();
    assert_eq!(given, [(4, 2), (5, 10), (6, 4), (7, 40), (8, 92)]);
    assert_eq!(problem(report), (Kind::Correct, None));
}

#[test]
fn a_right_search_without_an_answer_is_not_correct() {
    let report = check(is_safe, false, |_| "finished");
    assert_eq!(problem(report), (Kind::Unconfirmed, Some(Problem::NoAnswer)));
}

#[test]
fn a_fault_that_only_a_large_board_has_is_found_with_its_step() {
    let report =
        check(|rows, cols| is_safe(rows, cols) || rows == 7 && cols == 7, true, |_| "finished");
    assert_eq!(report.rows[report.about].n, Some(8));
    assert_eq!(problem(report), (Kind::Unsafe, Some(Problem::Attacked)));
}

#[test]
fn a_timeout_is_neither_a_fault_nor_correct() {
    let always = check(is_safe, true, |_| "backstop");
    assert_eq!(problem(always), (Kind::Unconfirmed, Some(Problem::Backstop)));
    let once = check(is_safe, true, |n| if n == 5 { "backstop" } else { "finished" });
    assert_eq!(problem(once), (Kind::Unconfirmed, Some(Problem::Backstop)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), cases: 300, ..Default::default() })]

    /// A program can forge its events. With no output, they never make it correct.
    #[test]
    fn any_recursion_is_judged(moves in prop::collection::vec((0..4, -1_i64..7, -1_i64..7), 0..120), is_finished: bool) {
        let mut events = Vec::new();
        let mut stack = Vec::new();
        let mut calls = 0;
        for (line, (action, a, b)) in moves.into_iter().enumerate() {
            if action == 0 || stack.is_empty() {
                events.push(json!({ "enter": [stack.last(), "solve", true, ["row"]] }));
                events.push(json!({ "at": [calls, line, { "row": stack.len(), "queens": [a, b] }] }));
                stack.push(calls);
                calls += 1;
            } else if action == 1 {
                stack.pop();
            } else {
                events.push(json!({ "at": [stack.last(), line, { "col": a, "queens": [b] }] }));
            }
        }
        let mut checker = Checker::new("queens", Options::default(), Task::default());
        while checker.next_job().is_some() {
            prop_assert!(checker.events(&json!(events).to_string()));
            checker.end(&json!({ "end": if is_finished { "finished" } else { "workLimit" } }).to_string());
        }
        prop_assert_ne!(checker.finish().unwrap().report.kind, Kind::Correct);
    }
}
