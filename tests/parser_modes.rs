//! The parser's two modes, on the same texts. One may refuse a text that the other reads, but
//! where both find a board it must be the same one.

mod common;

use nqueens::{
    Format, Position, Reading, Size, Square, check_output, format_position, parse_position,
};
use proptest::prelude::*;

/// A queen and an empty square.
const MARKS: [[&str; 2]; 14] = [
    ["Q", "."],
    ["Q", "x"],
    ["Q", "*"],
    ["♛", "_"],
    ["1", "0"],
    ["1", "."],
    ["X", "O"],
    ["O", "X"],
    ["X", "-"],
    ["*", "."],
    ["#", "0"],
    ["D", "."],
    ["■", "□"],
    ["true", "false"],
];

fn drawings(position: &Position) -> Vec<String> {
    let n = position.size().get();
    let mut texts = Vec::new();
    for [queen, empty] in MARKS {
        let mark = |square| if position.queens().contains(&square) { queen } else { empty };
        let cells = |row| (0..n).map(|col| mark(Square::new(row, col))).collect::<Vec<_>>();
        let draw = |line: &dyn Fn(u8) -> String| (0..n).map(line).collect::<Vec<_>>().join("\n");
        for gap in ["", " ", ",", " | "] {
            texts.push(draw(&|row| cells(row).join(gap)));
        }
        texts.push(draw(&|row| format!("{} {}", n - row, cells(row).join(" "))));
        texts.push(format!("{:?}", (0..n).map(cells).collect::<Vec<_>>()));
    }
    texts
}

/// Lists of columns and of pairs, with rows and columns counted from `origin`.
fn lists(position: &Position, origin: i32) -> Vec<String> {
    let numbers = |queen: &Square| (i32::from(queen.row) + origin, i32::from(queen.col) + origin);
    let pairs: Vec<_> = position.queens().iter().map(numbers).collect();
    let column = |row| pairs.iter().find(|pair| pair.0 == row + origin).map_or(-1, |pair| pair.1);
    let columns: Vec<_> = (0..position.size().get().into()).map(column).collect();
    let lines = |line: fn(&(i32, i32)) -> String| pairs.iter().map(line).collect::<String>();
    vec![
        format!("{columns:?}"),
        columns.iter().map(i32::to_string).collect::<Vec<_>>().join(" "),
        format!("{pairs:?}"),
        lines(|(row, col)| format!("{row} {col}\n")),
        lines(|(row, col)| format!("row {row}, column {col}\n")),
        lines(|(row, col)| format!("column {col}, row {row}\n")),
        format!("row,col\n{}", lines(|(row, col)| format!("{row},{col}\n"))),
        format!("col,row\n{}", lines(|(row, col)| format!("{col},{row}\n"))),
        format!("(x, y)\n{}", lines(|(row, col)| format!("({col}, {row})\n"))),
    ]
}

fn spellings(position: &Position) -> Vec<String> {
    let written = [Format::Chess, Format::Fen].map(|it| format_position(position, it).unwrap());
    [drawings(position), lists(position, 0), lists(position, 1), written.to_vec()].concat()
}

/// Boards with a queen in each row and column, in each row only, or in most rows.
fn positions() -> impl Strategy<Value = Position> {
    (4_u8..=8).prop_flat_map(|n| {
        let columns = prop_oneof![
            Just(Vec::from_iter(0..n)).prop_shuffle(),
            prop::collection::vec(0..n, usize::from(n)),
            prop::collection::vec(0..n + 2, usize::from(n)),
        ];
        columns.prop_map(move |columns| {
            let queens = (0..).zip(columns).map(|(row, col)| Square::new(row, col));
            Position::new(Size::new(n.into()).unwrap(), queens.filter(|it| it.col < n)).unwrap()
        })
    })
}

/// Whether it is a list that was counted from 1 only because it has no 0. The modes differ here.
fn has_unclear_origin(reading: &Reading) -> bool {
    let last_column = reading.position.size().get() - 1;
    reading.explanation.ends_with("counted from 1.")
        && reading.position.queens().iter().all(|queen| queen.col < last_column)
}

#[test]
fn a_list_with_neither_0_nor_n_is_the_exception() {
    let first_column = |position: &Position| position.queens()[0].col;
    assert_eq!(first_column(&parse_position("2 2 3 2", None, None).unwrap().position), 1);
    assert_eq!(first_column(&check_output("2 2 3 2", None).unwrap().boards[0].position), 2);
}

#[test]
fn the_digits_of_a_partly_filled_fen_are_no_columns() {
    let text = "6/3Q2/2Q3/1Q4/4Q1/6";
    let position = parse_position(text, None, None).unwrap().position;
    assert_eq!(check_output(text, None).unwrap().boards[0].position, position);
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn both_modes_read_the_same_board(position in positions()) {
        for text in spellings(&position) {
            for size in [None, Some(position.size())] {
                if let Ok(reading) = parse_position(&text, size, None)
&& !has_unclear_origin(&reading)
                    && let Ok(report) = check_output(&text, size)
                {
                    let boards: Vec<_> = report.boards.into_iter().map(|it| it.position).collect();
                    prop_assert_eq!(boards, [reading.position], "{:?} with size {:?}", text, size);
                }
            }
        }
    }
}
