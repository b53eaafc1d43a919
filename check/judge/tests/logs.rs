//! The verdict on logs.

use judge::{Kind, Options, Problem, Report, Task, judge_log};
use nqueens::Square;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The log of a search that tries its columns in this order, and minds only some attacks.
fn log(columns: &[u8], avoids: &dyn Fn(Square, Square) -> bool, path: &mut Vec<Square>) -> String {
    let n = columns.len();
    let row = path.len();
    if row == n {
        return format!("{:?}\n", Vec::from_iter(path.iter().map(|queen| queen.col)));
    }
    let mut text = String::new();
    for square in columns.iter().map(|&col| Square::new(row as u8, col)) {
        if path.iter().all(|&queen| !avoids(queen, square)) {
            path.push(square);
            text += &format!("NQ1 {n} {row} {}\n{}", square.col, log(columns, avoids, path));
            path.pop();
        }
    }
    text
}

/// A 4×4 log from pairs of digits, and then some output.
fn small_log(squares: &str, output: &str) -> String {
    let line = |square: &str| format!("NQ1 4 {} {}\n", &square[..1], &square[1..]);
    squares.split(' ').map(line).collect::<String>() + output
}

fn report(log: &str) -> Report {
    judge_log(log, &Task::default()).report
}

fn problem(log: &str) -> Option<Problem> {
    report(log).finding.map(|finding| finding.problem)
}

#[test]
fn a_log_may_count_from_one_fill_columns_or_be_cut_in_mid_line() {
    let from_one = report(&small_log("11 32 42 23 21 42 13 34", "2 4 1 3"));
    let search = from_one.rows[0].search.as_ref().unwrap();
    assert_eq!((from_one.kind, search.from_one, search.by_columns), (Kind::Correct, true, true));
    assert_eq!(problem(&small_log("00 12 13 21 01 13 20 32", "1 3 0 2\nNQ1 4")), None);
}

#[test]
fn a_log_without_an_answer_is_not_confirmed() {
    for squares in ["00 12 13 21", "00 12 13 21 01 13 20 32", "00 12 13 21 01 13 20 32 02 10"] {
        assert_eq!(problem(&small_log(squares, "")), Some(Problem::NoAnswer), "{squares}");
    }
}

#[test]
fn a_log_may_step_over_a_row_that_has_its_queen() {
    let log = small_log("00 21 01 20 32", "1 3 0 2");
    assert_eq!(report(&log).rows[0].search.as_ref().unwrap().placements, 5);
    let pinned = Task::new(&Options { n: Some(4), pins: "d3".into(), ..Options::default() });
    assert_eq!(judge_log(&log, &pinned.unwrap()).report.kind, Kind::Correct);
}

#[test]
fn a_line_that_does_not_fit_is_named() {
    for (log, wanted, line) in [
        ("NQ1 0 1\nNQ1 4 0 1".into(), Problem::BadLogLine, 1),
        (small_log("00 22 13 31", ""), Problem::BadLogStep, 2),
    ] {
        let finding = report(&log).finding.unwrap();
        assert_eq!((finding.problem, finding.line), (wanted, Some(line)));
    }
}

fn columns() -> impl Strategy<Value = Vec<u8>> {
    (4_u8..8).prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), cases: 200, ..Default::default() })]

    #[test]
    fn a_right_search_is_right_in_any_order(columns in columns()) {
        let whole = log(&columns, &Square::attacks, &mut Vec::new());
        prop_assert_eq!(problem(&whole), None);
        prop_assert_eq!(problem(&whole[..=whole.find(']').unwrap()]), None);
    }

    #[test]
    fn a_search_that_is_blind_to_a_diagonal_is_unsafe(columns in columns()) {
        let blind = |a: Square, b: Square| a.col == b.col || a.row + a.col == b.row + b.col;
        prop_assert_eq!(report(&log(&columns, &blind, &mut Vec::new())).kind, Kind::Unsafe);
    }

    #[test]
    fn any_log_is_judged_or_refused(entries in prop::collection::vec((1..6, -1..6, -1..6), 1..30), n in 0..6) {
        let line = |(own, row, col): &(i32, i32, i32)| format!("NQ1 {} {row} {col}\n", if n > 0 { n } else { *own });
        let report = report(&entries.iter().map(line).collect::<String>());
        prop_assert!(report.kind == Kind::Unread || report.rows.iter().all(|row| row.search.is_some()));
    }
}

#[test]
fn a_log_of_another_size_is_no_answer_to_a_task_with_pins() {
    let task = Task::new(&Options { pins: "d5".into(), ..Options::default() }).unwrap();
    let report = judge_log(&small_log("01 13 20 32", "1 3 0 2"), &task).report;
    assert_eq!(report.finding.map(|it| it.problem), Some(Problem::OtherSize));
}
