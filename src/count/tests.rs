//! Every method on random boards, compared with a search that shares no code with any of them.

use super::fast::Fast;
use super::recursion::{Recursion, RowOrder};
use super::{Job, Question, Tally, Units};
use crate::board::{Constraints, Order, Position, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The solutions, and for each square in row order those with a new queen there.
fn listed(position: &Position) -> (u64, Vec<u64>) {
    fn extend(position: &Position, queens: &mut Vec<Square>, found: &mut (u64, Vec<u64>)) {
        let n = position.size().get();
        let pins = position.queens();
        let Some(row) = (0..n).find(|&row| queens.iter().all(|queen| queen.row != row)) else {
            found.0 += 1;
            for new in &queens[pins.len()..] {
                found.1[usize::from(new.row) * usize::from(n) + usize::from(new.col)] += 1;
            }
            return;
        };
        for square in (0..n).map(|col| Square::new(row, col)) {
            if !position.blocked().contains(&square) && !queens.iter().any(|it| it.attacks(square))
            {
                queens.push(square);
                extend(position, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = (0, vec![0; usize::from(position.size().get()).pow(2)]);
    extend(position, &mut position.queens().to_vec(), &mut found);
    found
}

fn run(mut units: impl Units) -> Tally {
    let mut tally = Tally::default();
    for unit in 0..units.len() {
        units.start(unit);
        while !units.work(&mut tally) {}
    }
    tally
}

/// Boards with a number of open lines. A third of all squares are drawn from the middle lines.
fn boards(
    sizes: std::ops::RangeInclusive<u8>,
    open: std::ops::RangeInclusive<u8>,
) -> impl Strategy<Value = Position> {
    (sizes, open).prop_flat_map(|(n, open)| {
        let line = || prop_oneof![5 => 0..n, 1 => (n - 1) / 2..=n / 2];
        let square = || (line(), line()).prop_map(|(row, col)| Square::new(row, col));
        let most_blocked = usize::from(n).pow(2) / 2;
        let blocked = prop_oneof![
            prop::collection::vec(square(), 0..5),
            prop::collection::vec(square(), 0..=most_blocked)
        ];
        (prop::collection::vec(square(), 600), blocked).prop_map(move |(offered, mut blocked)| {
            let mut pins: Vec<Square> = Vec::new();
            for pin in offered {
                let is_safe = pins.iter().all(|&other| other != pin && !other.attacks(pin));
                if is_safe && pins.len() < n.saturating_sub(open).into() {
                    pins.push(pin);
                }
            }
            blocked.retain(|square| !pins.contains(square));
            Position::new(Size::new(n.into()).unwrap(), pins)
                .unwrap()
                .with_blocked(blocked)
                .unwrap()
        })
    })
}

fn assert_all_methods_agree(position: &Position, (total, squares): (u64, Vec<u64>)) {
    let constraints = Constraints::new(position, Order::Rows);
    let mut job = Job::new(position, Question::BySquares).unwrap();
    let mut by_squares =
        vec![job.run(), run(Recursion::new(&constraints, RowOrder::Tightest, true))];
    by_squares.extend(Fast::constrained(&constraints, true).map(run));
    for tally in &by_squares {
        assert_eq!((tally.total, &job.by_squares(tally)), (total, &squares));
    }
    assert_eq!(run(Recursion::new(&constraints, RowOrder::Topmost, false)).total, total);
    let joined = Fast::constrained(&constraints, false).map(|join| run(join).total);
    assert!(joined == Some(total) || joined.is_none() && position.size().get() > 22);
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_boards_agree_with_a_listing(position in boards(1..=11, 0..=11)) {
        assert_all_methods_agree(&position, listed(&position));
    }

    #[test]
    fn large_boards_with_many_pins_agree_with_a_listing(position in boards(12..=32, 6..=12)) {
        assert_all_methods_agree(&position, listed(&position));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn boards_with_many_open_lines_agree_with_the_plain_recursion(position in boards(13..=22, 13..=15)) {
        let tally = run(Recursion::new(&Constraints::new(&position, Order::Rows), RowOrder::Topmost, true));
        let squares = Job::new(&position, Question::BySquares).unwrap().by_squares(&tally);
        assert_all_methods_agree(&position, (tally.total, squares));
    }
}

#[test]
fn empty_boards_agree_with_a_listing() {
    for n in 1..=12 {
        let position = Position::empty(Size::new(n).unwrap());
        assert_all_methods_agree(&position, listed(&position));
    }
}
