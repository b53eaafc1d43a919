//! What is written reads back the same, and no text makes the reader panic or stall.

mod common;

use nqueens::Format::{self, Chess, Fen, Grid, Matrix, Pairs, Permutation};
use nqueens::{Position, Size, Square, format_position, parse_position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::time::{Duration, Instant};

const FORMATS: [Format; 6] = [Matrix, Grid, Chess, Fen, Permutation, Pairs];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "10", "99999999999999999999", "-1", "1.", "Q", "q", "x", ".", "-", "_", "#", "♛",
    "■", "é", " ", "\t", "\n", "\r", ",", ";", "|", ":", "=", "/", "(", ")", "[", "]", "{", "}", "\"",
    "a", "b4", "n = 2", "row ", "col ", "Title", "true", "+-", "//", "\u{1b}", "\\", "a b c\n",
];

fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![1..=5u8, 1..=32u8, Just(32)].prop_flat_map(|n| {
        let count = usize::from(n);
        let scattered = vec((0..n, 0..n), 0..=3 * count);
        let near_the_corner = vec((0..n.min(12), 0..n.min(2)), 0..4);
        let one_a_row = vec(0..n, count).prop_map(|columns| (0..).zip(columns).collect());
        prop_oneof![scattered, near_the_corner, one_a_row].prop_map(move |queens| {
            let queens = queens.into_iter().map(|(row, col)| Square::new(row, col));
            Position::new(Size::new(n.into()).unwrap(), queens).unwrap()
        })
    })
}

fn assert_round_trips(position: &Position) {
    for format in FORMATS {
        let Ok(text) = format_position(position, format) else {
            assert_eq!(format, Permutation);
            continue;
        };
        let read = |size, format| parse_position(&text, size, format).map(|it| it.position);
        let size = Some(position.size());
        let needed = size.filter(|_| matches!(format, Chess | Pairs));
        for size in [needed, size] {
            assert_eq!(read(size, Some(format)).as_ref(), Ok(position), "{text:?}");
            match read(size, None) {
                Ok(found) => assert_eq!(&found, position, "{text:?}"),
                Err(error) => assert!(error.to_string().contains("ambiguous"), "{text:?}: {error}"),
            }
        }
        assert!(read(None, None).ok().is_none_or(|found| found == *position), "{text:?}");
    }
}

fn read_every_way(text: &str) {
    for size in [None, Size::new(2).ok(), Size::new(32).ok()] {
        for format in FORMATS.map(Some).into_iter().chain([None]) {
            let _ = parse_position(text, size, format);
        }
    }
}

#[test]
fn every_small_board_round_trips() {
    for n in 1..=3u8 {
        for bits in 0..1u32 << (n * n) {
            let queens = (0..n * n).filter(|at| bits >> at & 1 == 1);
            let queens = queens.map(|at| Square::new(at / n, at % n));
            assert_round_trips(&Position::new(Size::new(n.into()).unwrap(), queens).unwrap());
        }
    }
}

#[test]
fn the_longest_texts_are_quick() {
    for piece in PIECES.iter().chain(&["n:", "ab:", "1 2\n\n", "Ab: b4\n", "(1,1)", "1:1 "]) {
        let text = piece.repeat(64 * 1024 / piece.len());
        let start = Instant::now();
        let _ = parse_position(&text, Size::new(8).ok(), None);
        assert!(start.elapsed() < Duration::from_secs(5), "{piece:?}");
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn what_is_written_reads_back(position in positions()) {
        assert_round_trips(&position);
    }

    #[test]
    fn no_text_panics(chars in vec(any::<char>(), 0..40), pieces in vec(select(PIECES), 0..24)) {
        read_every_way(&String::from_iter(chars));
        for end in 0..=pieces.len() {
            read_every_way(&pieces[..end].concat());
        }
    }

    #[test]
    fn no_damaged_position_panics(
        position in positions(),
        format in select(&FORMATS[..]),
        edits in vec((any::<Index>(), 0..3usize, select(PIECES)), 1..4),
    ) {
        let mut text: Vec<_> = format_position(&position, format).unwrap_or_default().chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + length), piece.chars());
        }
        read_every_way(&String::from_iter(text));
    }
}
