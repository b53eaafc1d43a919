//! Each algorithm against a naive recursive model, and forward, back and seek against
//! each other.

mod common;

use common::seeded;
use nqueens::{Algorithm, Event, Method, Order, Position, Search, Size, Square, Stats, count};
use proptest::prelude::*;

const MAX_EVENTS: usize = 4000;

#[derive(Clone, Debug)]
struct Setup {
    pins: Position,
    algorithm: Algorithm,
    order: Order,
}

impl Setup {
    fn search(&self) -> Search {
        Search::new(self.pins.clone(), self.algorithm, self.order).unwrap()
    }
}

fn attacks(a: Square, b: Square) -> bool {
    let (rows, cols) = (a.row as i32 - b.row as i32, a.col as i32 - b.col as i32);
    rows == 0 || cols == 0 || rows == cols || rows == -cols
}

fn setups(largest: u8) -> impl Strategy<Value = Setup> {
    let squares = prop::collection::vec((0..32_u8, 0..32_u8), 0..4);
    (1..=largest, squares, prop::sample::select(Algorithm::ALL), any::<bool>()).prop_map(
        |(n, squares, algorithm, by_rows)| {
            let mut pins: Vec<Square> = Vec::new();
            for square in squares.into_iter().map(|(row, col)| Square::new(row % n, col % n)) {
                if !pins.iter().any(|&pin| attacks(pin, square)) {
                    pins.push(square);
                }
            }
            let pins = Position::new(Size::new(n.into()).unwrap(), pins).unwrap();
            Setup { pins, algorithm, order: if by_rows { Order::Rows } else { Order::Columns } }
        },
    )
}

fn any_setup() -> impl Strategy<Value = Setup> {
    prop_oneof![3 => setups(8), 1 => setups(32)]
}

/// The search as its documentation words it, with no masks and no stack of its own.
fn model(setup: &Setup, queens: &mut Vec<Square>, events: &mut Vec<Event>) {
    let n = setup.pins.size().get();
    let squares = |line| {
        (0..n).map(move |i| match setup.order {
            Order::Rows => Square::new(line, i),
            Order::Columns => Square::new(i, line),
        })
    };
    let attacker = |queens: &[Square], square| queens.iter().copied().find(|&q| attacks(q, square));
    let options = |line: &u8| squares(*line).filter(|&s| attacker(queens, s).is_none()).count();
    let open: Vec<u8> =
        (0..n).filter(|&line| !squares(line).any(|s| queens.contains(&s))).collect();
    if open.is_empty() {
        return events.push(Event::Solution);
    }
    let prunes = matches!(setup.algorithm, Algorithm::ForwardChecking | Algorithm::FewestOptions);
    if prunes && open.iter().any(|line| options(line) == 0) {
        return;
    }
    let line = match setup.algorithm {
        Algorithm::FewestOptions => open.into_iter().min_by_key(options).unwrap(),
        _ => open[0],
    };
    let rejects = matches!(setup.algorithm, Algorithm::Backtracking | Algorithm::BranchAndBound);
    for square in squares(line) {
        match attacker(queens, square) {
            _ if events.len() > MAX_EVENTS => return,
            Some(by) if rejects => events.push(Event::Reject { square, by }),
            Some(_) => {}
            None => {
                events.push(Event::Place(square));
                queens.push(square);
                model(setup, queens, events);
                queens.pop();
                events.push(Event::Backtrack(square));
            }
        }
    }
}

fn state(search: &Search) -> (u64, bool, Option<Event>, Vec<Square>, Stats) {
    (search.step(), search.is_done(), search.event(), search.path(), search.stats())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_algorithm_matches_the_naive_model(setup in any_setup()) {
        let mut expected = Vec::new();
        model(&setup, &mut setup.pins.queens().to_vec(), &mut expected);
        expected.truncate(MAX_EVENTS);
        prop_assert_eq!(setup.search().take(MAX_EVENTS).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn forward_back_and_seek_agree(
        setup in any_setup(),
        targets in prop::collection::vec(0..MAX_EVENTS, 20),
    ) {
        let mut search = setup.search();
        let mut states = vec![state(&search)];
        while states.len() < MAX_EVENTS && search.next().is_some() {
            states.push(state(&search));
        }
        for expected in states.iter().rev() {
            prop_assert_eq!(&state(&search), expected);
            prop_assert_eq!(search.back(), expected.2);
        }
        let mut seeker = setup.search();
        for target in targets {
            seeker.seek(target as u64);
            let at = target.min(states.len() - 1);
            prop_assert_eq!(&state(&seeker), &states[at]);
            seeker.back();
            prop_assert_eq!(&state(&seeker), &states[at.saturating_sub(1)]);
        }
    }

    #[test]
    fn a_count_with_pins_equals_the_solutions_of_the_search(setup in setups(9)) {
        let mut search = setup.search();
        let mut solutions = 0;
        while search.next_solution() {
            prop_assert_eq!(search.event(), Some(Event::Solution));
            solutions += 1;
        }
        prop_assert_eq!(count(&setup.pins, Method::Fast).unwrap().total, solutions);
    }
}
