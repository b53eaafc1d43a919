//! Each algorithm against the textbook recursion, and forward, back and seek against each other.

use crate::search::textbook::Textbook;
use crate::search::{Lines, SearchOptions, Squares};
use crate::{Algorithm, Event, Method, Order, Position, Search, Size, Square, Stats, count};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const MAX_EVENTS: usize = 4000;

#[derive(Clone, Debug)]
struct Setup {
    pins: Position,
    options: SearchOptions,
    order: Order,
}

impl Setup {
    fn search(&self) -> Search {
        let SearchOptions { algorithm, lines, squares } = self.options;
        Search::with_orderings(self.pins.clone(), algorithm, self.order, lines, squares).unwrap()
    }
}

fn all_search_options() -> Vec<SearchOptions> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::ALL {
        for lines in [Lines::InOrder, Lines::FewestOptions] {
            let with = |squares| SearchOptions::new(algorithm, lines, squares).ok();
            all.extend([Squares::InOrder, Squares::LeastConstraining].into_iter().filter_map(with));
        }
    }
    all
}

fn setups(largest: u8) -> impl Strategy<Value = Setup> {
    let squares = |most| prop::collection::vec((0..32_u8, 0..32_u8), 0..most);
    let blocked = prop_oneof![squares(1), squares(6), squares(40)];
    (1..=largest, squares(4), blocked, prop::sample::select(all_search_options()), any::<bool>())
        .prop_map(|(n, squares, blocked, options, by_rows)| {
            let on_board = |(row, col)| Square::new(row % n, col % n);
            let mut pins: Vec<Square> = Vec::new();
            for square in squares.into_iter().map(on_board) {
                if !pins.iter().any(|&pin| pin.attacks(square)) {
                    pins.push(square);
                }
            }
            let blocked = blocked.into_iter().map(on_board).filter(|square| !pins.contains(square));
            let position = Position::new(Size::new(n.into()).unwrap(), pins.clone()).unwrap();
            let pins = position.with_blocked(blocked).unwrap();
            Setup { pins, options, order: if by_rows { Order::Rows } else { Order::Columns } }
        })
}

fn any_setup() -> impl Strategy<Value = Setup> {
    prop_oneof![3 => setups(8), 1 => setups(32)]
}

/// The events that the search must begin with, and whether more may follow.
fn textbook_events(&Setup { ref pins, options, order }: &Setup) -> (Vec<Event>, bool) {
    let [queens, blocked] = [pins.queens(), pins.blocked()]
        .map(|squares| squares.iter().map(|&square| order.orient(square)).collect());
    let n = pins.size().get();
    // The limit counts rejections, which most algorithms leave out. Looking ahead is slow.
    let limit = if options.algorithm.looks_ahead() { MAX_EVENTS / 4 } else { 8 * MAX_EVENTS };
    let mut textbook = Textbook { n, queens, blocked, options, events: Vec::new(), limit };
    textbook.solve();
    let cut_short = textbook.events.len() >= limit;
    // The other algorithms find the safe squares without trying the attacked ones.
    let rejects = matches!(options.algorithm, Algorithm::Backtracking | Algorithm::BranchAndBound);
    let events = textbook.events.into_iter().take(limit).map(|event| event.oriented(order));
    (events.filter(|event| rejects || !matches!(event, Event::Reject { .. })).collect(), cut_short)
}

fn state(search: &Search) -> (u64, bool, Option<Event>, Vec<Square>, Stats) {
    (search.step(), search.is_done(), search.event(), search.path(), search.stats())
}

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn each_algorithm_matches_the_textbook(setup in any_setup()) {
        let (expected, cut_short) = textbook_events(&setup);
        let events = setup.search().take(expected.len() + usize::from(!cut_short));
        prop_assert_eq!(events.collect::<Vec<_>>(), expected);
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
            prop_assert_eq!(&state(&seeker.clone()), &states[at]);
            seeker.back();
            prop_assert_eq!(&state(&seeker), &states[at.saturating_sub(1)]);
        }
    }

    #[test]
    fn a_count_with_pins_equals_the_solutions_of_the_search(setup in setups(9)) {
        prop_assume!(!setup.options.algorithm.is_baseline() || setup.pins.size().get() <= 6);
        let mut search = setup.search();
        let mut solutions = 0;
        while search.next_solution() {
            prop_assert_eq!(search.event(), Some(Event::Solution));
            solutions += 1;
        }
        prop_assert_eq!(count(&setup.pins, Method::Fast).unwrap().total, solutions);
    }
}
