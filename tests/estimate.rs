mod common;

use common::{empty, published};
use nqueens::{Method, Position, Size, Square, count, estimate};

fn board(n: u32, pins: &str, blocked: &str) -> Position {
    let read = |text| Position::from_chess(Size::new(n).unwrap(), text).unwrap();
    read(pins).with_blocked(read(blocked).queens().to_vec()).unwrap()
}

fn large_total(n: u32) -> f64 {
    published()["largeSolutions"]["byN"][n.to_string()].as_str().unwrap().parse().unwrap()
}

/// Of 400 seeds, how many give an interval that holds the truth. 380 ± 9 would, if it is honest.
fn hits(position: &Position, truth: f64, samples: u64) -> usize {
    let intervals = (0..400).map(|seed| estimate(position, samples, seed).unwrap());
    intervals.filter(|about| about.low <= truth && truth <= about.high).count()
}

#[test]
fn the_interval_holds_the_count_about_as_often_as_it_claims() {
    for position in [
        board(10, "", ""),
        board(15, "", ""),
        board(16, "e13", ""),
        board(17, "i9 a2", "c3 d9 q17"),
        board(20, "a20 h17 k11 c8 g3 q2", ""),
        board(14, "", "a1 b2 c3 d4 e5 f6 g7 h8 i9 j10 k11 l12 m13 n14"),
    ] {
        let truth = count(&position, Method::Fast).unwrap().total as f64;
        for samples in [1000, 4000] {
            let hits = hits(&position, truth, samples);
            assert!((366..=394).contains(&hits), "{hits} of 400 with {samples}: {position:?}");
        }
    }
}

#[test]
fn the_interval_holds_the_published_totals_of_large_boards() {
    for n in [23, 27] {
        let hits = hits(&empty(n), large_total(n), 3000);
        assert!((366..=394).contains(&hits), "{hits} of 400 at n={n}");
    }
    for n in 23..=27 {
        let about = estimate(&empty(n), 500_000, 1).unwrap();
        assert!(about.high / about.low < 1.02, "n={n}: {about:?}");
        assert!((about.total / large_total(n) - 1.0).abs() < 0.012, "n={n}: {about:?}");
    }
}

#[test]
fn a_seed_repeats_and_another_does_not() {
    let [first, again, other] = [7, 7, 8].map(|seed| estimate(&empty(32), 2000, seed).unwrap());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn paths_that_take_in_the_whole_search_give_the_exact_count() {
    for (position, total) in
        [(empty(1), 1.0), (empty(3), 0.0), (empty(8), 92.0), (board(8, "b4 d5", ""), 2.0)]
    {
        let about = estimate(&position, 100_000, 1).unwrap();
        assert_eq!([about.low, about.total, about.high], [total; 3]);
    }
}

#[test]
fn where_no_path_reaches_a_solution_it_does_not_claim_that_there_is_none() {
    let open = (0..17).flat_map(|row| (0..20).map(move |col| Square::new(row, col)));
    let one_colour = open.filter(|square| (square.row + square.col) % 2 == 0);
    let about = estimate(&empty(20).with_blocked(one_colour).unwrap(), 10, 1).unwrap();
    assert!(about.total == 0.0 && about.high > 0.0 && about.high.is_finite(), "{about:?}");
}

#[test]
fn one_sample_gives_an_interval_that_cannot_miss() {
    for seed in 0..50 {
        let about = estimate(&empty(8), 1, seed).unwrap();
        assert!(about.low <= 92.0 && 92.0 <= about.high, "{about:?}");
    }
}
