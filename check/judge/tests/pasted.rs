//! The verdict on pasted output.

use judge::{Goal, Kind, Options, Problem, Report, Task, judge_output};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const BOTH: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
const TWO_OF_FOUR: &str = "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n";

fn report(text: &str, goal: Option<Goal>) -> Report {
    judge_output(text, &Task::new(&Options { goal, ..Options::default() }).unwrap()).report
}

#[track_caller]
fn assert_verdict(text: &str, kind: Kind, problem: Option<Problem>) {
    let report = report(text, None);
    assert_eq!((report.kind, report.finding.map(|it| it.problem)), (kind, problem), "{text}");
}

#[test]
fn figures_about_the_work_are_no_counts() {
    for figures in [
        "Total solutions: 2",
        "2 solutions in 0.5 s",
        "Found 2 solutions, 17 nodes",
        "Solutions checked: 256",
        "Unique solutions: 1",
        "Solutions for 4 queens: 2",
        "0.0031",
        "Time: 12 ms",
    ] {
        assert_verdict(&format!("{BOTH}{figures}"), Kind::Correct, None);
    }
}

#[test]
fn right_boards_do_not_excuse_a_wrong_count() {
    for count in [
        "Total solutions: 3",
        "Found 0 solutions",
        "Solution count: NaN",
        "Hay 7 soluciones",
        "-2 ways",
    ] {
        assert_verdict(&format!("{BOTH}{count}"), Kind::WrongAnswer, Some(Problem::WrongCount));
    }
    assert_verdict(&format!("{BOTH}count = 17"), Kind::Unconfirmed, Some(Problem::UnclearCount));
    assert_verdict(
        &format!("{BOTH}No solution exists"),
        Kind::Unconfirmed,
        Some(Problem::AlsoDenies),
    );
}

#[test]
fn a_wrong_number_under_all_the_boards_is_a_doubt_in_any_language() {
    for line in ["Ratkaisuja löytyi 3 kappaletta", "Toplam çözüm: 0", "Hallé 1 arreglo"] {
        assert_verdict(&format!("{BOTH}{line}"), Kind::Unconfirmed, Some(Problem::UnclearCount));
    }
    for line in [
        "Toplam çözüm: 2",
        "Toplam çözüm: 2\nAdım: 17",
        "Tahta 4",
        "Process finished with exit code 0",
        "进程已结束，退出代码为 0",
        "Pulsa 0 para salir",
    ] {
        assert_verdict(&format!("{BOTH}{line}"), Kind::Correct, None);
    }
}

#[test]
fn a_right_count_does_not_excuse_wrong_boards() {
    let total = "4 queens have 2 solutions\n";
    assert_verdict(total, Kind::Correct, None);
    assert_verdict(&format!("{total}[[], []]"), Kind::WrongAnswer, Some(Problem::EmptyLists));
    let empty = "....\n....\n....\n....\n\n";
    assert_verdict(
        &format!("{total}{empty}{empty}"),
        Kind::WrongAnswer,
        Some(Problem::WrongBoards),
    );
    for leftover in ["Solution 1:\nSolution 2:", "[object Object]\n[object Object]", "[2, 8, 1, 4]"]
    {
        assert_verdict(&format!("{total}{leftover}"), Kind::Unconfirmed, Some(Problem::Leftover));
    }
}

#[test]
fn a_count_needs_a_size() {
    assert_verdict("Total: 92", Kind::Unconfirmed, Some(Problem::NoSize));
    assert_verdict("n = 8: 93 solutions", Kind::WrongAnswer, Some(Problem::WrongCount));
    assert_verdict("n = 20: 5 solutions", Kind::Unconfirmed, Some(Problem::TooLargeToCount));
}

#[test]
fn every_row_of_a_table_is_verified() {
    assert_verdict("n=3: 1\nn=4: 2\nn=5: 10\n", Kind::WrongAnswer, Some(Problem::WrongCount));
    assert_verdict("4 2\n5 10\n6 4\n7 40\n", Kind::Correct, None);
    assert_verdict("n=4: 2\nn=5: 10\nn=6: 5\n", Kind::WrongAnswer, Some(Problem::WrongCount));
}

#[test]
fn some_solutions_are_wrong_only_if_all_were_asked_for() {
    assert_verdict(TWO_OF_FOUR, Kind::Unconfirmed, Some(Problem::SomeSolutions));
    assert_eq!(report(TWO_OF_FOUR, Some(Goal::First)).kind, Kind::Correct);
    let all = report(TWO_OF_FOUR, Some(Goal::All));
    assert_eq!(all.kind, Kind::WrongAnswer);
    assert_eq!(all.rows[0].boards.iter().filter(|it| it.class.is_none()).count(), 2);
}

#[test]
fn a_wrong_board_is_a_step_only_if_it_is_set_apart() {
    let wrong = "[0, 1, 2, 3]";
    let right = "[1, 3, 0, 2]";
    assert_verdict(&format!("Start: {wrong}\nEnd: {right}"), Kind::Correct, None);
    assert_verdict(&format!("{wrong}\n{right}"), Kind::Unconfirmed, Some(Problem::Leftover));
    for text in [
        format!("{right}\n{wrong}"),
        format!("Solution 1: {wrong}\nSolution 2: {right}"),
        format!("Using backtracking\n{wrong}\n{BOTH}"),
    ] {
        assert_verdict(&text, Kind::WrongAnswer, Some(Problem::WrongBoards));
    }
}

#[test]
fn rows_of_the_wrong_width_are_no_board() {
    assert_verdict(
        "n = 4\n.Q...\n...Q.\nQ....\n..Q..\n",
        Kind::Unconfirmed,
        Some(Problem::Leftover),
    );
}

#[test]
fn a_crash_is_an_error() {
    let traceback = "Traceback (most recent call last):\n  File \"q.py\", line 3\nIndexError: no";
    let finding = report(&format!("{BOTH}{traceback}"), None).finding.unwrap();
    assert_eq!((finding.problem, finding.line), (Problem::Crashed, Some(5)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), cases: 2000, ..Default::default() })]

    #[test]
    fn any_text_is_judged(parts in prop::collection::vec(prop::sample::select(&[
        "\n", "\n", " ", ",", "[", "]", "(", ")", ":", "-", "0", "1", "2", "3", "4", "92", "Q", ".", "♛", "é",
        "n = ", "solutions", "Solution", "no solution", "queens", "NaN", "step", "99999999999999999999", BOTH,
    ][..]), 0..40), goal in prop::option::of(prop::sample::select(&[Goal::First, Goal::All, Goal::Count][..]))) {
        let report = report(&parts.concat(), goal);
        prop_assert_eq!(report.kind == Kind::Correct, report.finding.is_none());
    }
}
