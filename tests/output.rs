//! `check_output` on whole outputs.

use nqueens::{BoardVerdict, Report, Size, check_output, parse_position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn samples(file: &str) -> Vec<Value> {
    let data: Value = serde_json::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    data["outputs"].as_array().unwrap().clone()
}

/// A report as the samples write it.
fn summary(report: &Report) -> Value {
    let n = report.size.get();
    let board = |board: &nqueens::PrintedBoard| {
        let queens = board.position.queens();
        let is_list = queens.iter().map(|queen| queen.row).eq(0..n);
        let spelled =
            |it: &nqueens::Square| if is_list { json!(it.col) } else { json!([it.row, it.col]) };
        queens.iter().map(spelled).collect::<Vec<_>>()
    };
    let verdicts: Vec<_> =
        report.boards.iter().map(|it| format!("{:?}", it.verdict).to_lowercase()).collect();
    json!([n, report.boards.iter().map(board).collect::<Vec<_>>(), verdicts])
}

/// The samples that are refused though they have a board, and those that are misread.
fn failures(file: &str) -> (Vec<String>, Vec<String>) {
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for sample in samples(file) {
        let wanted = json!([sample["n"], sample["boards"], sample["verdicts"]]);
        match check_output(sample["text"].as_str().unwrap(), None).map(|it| summary(&it)) {
            Err(_) if sample["n"].is_null() => {}
            Err(error) => refused.push(format!("{}: {error}", sample["kind"])),
            Ok(read) if read != wanted => {
                misread.push(format!("{}: {read}, not {wanted}", sample["kind"]))
            }
            Ok(_) => {}
        }
    }
    (refused, misread)
}

#[test]
fn reads_every_sample() {
    for file in ["tests/data/outputs.json", "tests/data/outputs-more.json"] {
        let (refused, misread) = failures(file);
        assert!(
            refused.is_empty() && misread.is_empty(),
            "{file}\nrefused {refused:#?}\nmisread {misread:#?}"
        );
    }
}

#[test]
fn the_position_reader_never_reads_a_sample_as_another_board() {
    for sample in samples("tests/data/outputs.json") {
        let text = sample["text"].as_str().unwrap();
        if let Ok(reading) = parse_position(text, None, None) {
            let report = check_output(text, None).unwrap();
            assert_eq!(reading.position, report.boards[0].position, "{}", sample["kind"]);
        }
    }
}

#[test]
fn tells_lines_and_what_is_missing() {
    let report =
        check_output("n = 6\n\n[1, 3, 5, 0, 2, 4]\nand\n[4, 2, 0, 5, 3, 1]\n", None).unwrap();
    assert_eq!(report.boards.iter().map(|it| it.line).collect::<Vec<_>>(), [3, 5]);
    let columns = |it: &Vec<nqueens::Square>| it.iter().map(|queen| queen.col).collect::<Vec<_>>();
    assert_eq!(
        report.missing.iter().map(columns).collect::<Vec<_>>(),
        [[2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2]]
    );
    assert_eq!((report.expected, report.is_right()), (Some(4), false));
}

#[test]
fn whole_numbers_may_be_written_as_floats() {
    for text in ["1.0,3.0,0.0,2.0", "[1. 3. 0. 2.]", "1.00e+00 3.00e+00 0.00e+00 2.00e+00"] {
        assert_eq!(summary(&check_output(text, None).unwrap())[1], json!([[1, 3, 0, 2]]), "{text}");
    }
    assert!(check_output("1.3 0.2", None).is_err());
}

#[test]
fn an_empty_row_is_no_rule_between_boards() {
    let short = format!("[{}]", [r#"["Q...","...Q",".Q..","...."]"#; 4].join(","));
    let report = check_output(&short, None).unwrap();
    assert_eq!(summary(&report)[2], json!(vec!["incomplete"; 4]));
    let ruled = "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----";
    assert_eq!(summary(&check_output(ruled, None).unwrap())[2], json!(["solution", "solution"]));
}

#[test]
fn a_board_too_large_to_count_has_no_total() {
    let columns: Vec<_> =
        (0..30).map(|row| (row % 15 * 2 + usize::from(row < 15)).to_string()).collect();
    let report = check_output(&columns.join(" "), None).unwrap();
    assert_eq!((report.expected, report.missing.len()), (None, 100));
    assert!(report.is_right());
}

#[test]
fn refusals_name_the_cause() {
    let size = Size::new(5).ok();
    for (text, size, cause) in [
        ("", None, "empty"),
        ("92 solutions in 0.5 s", None, "no n rows"),
        (".Q..\n...Q\nQ...", None, "line 1 starts 3 rows of 4"),
        ("[1, 3, 0, 2]", size, "the first is 4×4"),
        ("(0, 0), (1, 2)", None, "size is needed"),
        (&"Q".repeat((1 << 20) + 1), None, "over 1 MB"),
    ] {
        let message = check_output(text, size).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// A megabyte of anything ends, which a reader slower than linear would not.
#[test]
fn reads_a_megabyte_of_any_piece() {
    for piece in [
        "1 ",
        "1\n",
        "(1, 2), ",
        "1 2 a",
        "[",
        "\"",
        "Q",
        "Q\n",
        ". ",
        "|",
        "....\n",
        "[\".Q..\"],",
        "a1 ",
    ] {
        let text = piece.repeat((1 << 20) / piece.len());
        if let Ok(report) = check_output(&text, None) {
            assert!(report.boards.iter().all(|it| it.verdict != BoardVerdict::Solution));
        }
    }
}

fn print(style: usize, board: &[u8]) -> String {
    let rows = |queen: &str, blank: &str, between: &str| -> Vec<String> {
        let cell = |col: u8, at: usize| if usize::from(col) == at { queen } else { blank };
        board
            .iter()
            .map(|&col| (0..board.len()).map(|at| cell(col, at)).collect::<Vec<_>>().join(between))
            .collect()
    };
    match style {
        0 => rows("Q", ".", "").join("\n"),
        1 => rows("1", "0", " ").join("\n"),
        2 => rows("@", "~", " ").join("\n"),
        3 => format!("|{}|", rows(" Q ", "   ", "|").join("|\n|")),
        4 => format!("{:?}", rows("Q", "_", "")),
        5 => format!("{board:?}"),
        _ => format!("{:?}", board.iter().enumerate().collect::<Vec<_>>()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), cases: 300, ..Default::default() })]

    #[test]
    fn finds_any_boards_among_noise(
        boards in (4_u8..10).prop_flat_map(|n| prop::collection::vec(Just(Vec::from_iter(0..n)).prop_shuffle(), 1..5)),
        style in 0_usize..7,
        noise in prop::sample::select(&["\n\n", "\nSolution 12:\n", "\n=====\n", "\ntook 0.004 s, 17 nodes\n"][..]),
    ) {
        let text = noise.to_owned() + &boards.iter().map(|it| print(style, it) + noise).collect::<String>();
        let report = check_output(&text, None).unwrap();
        prop_assert_eq!(&summary(&report)[1], &json!(boards), "{}", text);
    }

    #[test]
    fn never_panics(text in "[0-9Qq.,|\\[\\]() \n\"♛é-]{0,200}", n in prop::option::of(1_u32..9)) {
        let size = n.map(|n| Size::new(n).unwrap());
        if let Ok(report) = check_output(&text, size) {
            prop_assert!(!report.boards.is_empty());
        }
    }
}
