mod common;

use common::{empty, published, seeded};
use nqueens::{
    Error, LocalAlgorithm, LocalEvent, LocalOptions, LocalSearch, Order, Position, Size, Square,
};
use proptest::prelude::*;

fn options(change: impl FnOnce(&mut LocalOptions)) -> LocalOptions {
    let mut options = LocalOptions::default();
    change(&mut options);
    options
}

fn pairs(queens: &[Square]) -> usize {
    let later = |(at, queen): (usize, &Square)| {
        queens[at + 1..].iter().filter(|it| it.attacks(*queen)).count()
    };
    queens.iter().enumerate().map(later).sum()
}

/// The share of 4,000 starts that is solved, and the mean moves when solved and when stuck.
fn hill_climbing_figures(sideways: u32) -> [f64; 3] {
    let mut moves = [Vec::new(), Vec::new()];
    for seed in 0..4000 {
        let options = options(|it| (it.seed, it.sideways, it.restarts) = (seed, sideways, false));
        let mut search = LocalSearch::new(empty(8), &options).unwrap();
        moves[usize::from(!search.next_solution())].push(search.stats().moves as f64);
    }
    let mean = |moves: &[f64]| moves.iter().sum::<f64>() / moves.len() as f64;
    [moves[0].len() as f64 / 4000.0, mean(&moves[0]), mean(&moves[1])]
}

#[test]
fn hill_climbing_does_as_well_as_the_textbook_says() {
    let book = &published()["hillClimbing"];
    for (sideways, book) in [(0, book), (100, &book["with100Sideways"])] {
        let [share, solved, stuck] = hill_climbing_figures(sideways);
        let known = |name: &str| book[name].as_f64().unwrap();
        assert!((share - known("solvedShare")).abs() < 0.015, "{share}");
        assert!((solved / known("movesWhenSolved") - 1.0).abs() < 0.15, "{solved}");
        assert!((stuck / known("movesWhenStuck") - 1.0).abs() < 0.15, "{stuck}");
    }
}

#[test]
fn the_textbooks_board_has_17_pairs_and_its_best_move_leaves_12() {
    let example = &published()["hillClimbing"]["example"];
    let rows: Vec<u8> = serde_json::from_value(example["rowOfEachColumn"].clone()).unwrap();
    let start = (0..).zip(rows).map(|(col, row)| Square::new(row, col)).collect();
    let mut search =
        LocalSearch::new(empty(8), &options(|it| (it.order, it.start) = (Order::Columns, start)))
            .unwrap();
    assert_eq!(search.conflicts(), example["conflicts"]);
    search.next();
    assert_eq!(search.conflicts(), example["bestAfterOneMove"]);
}

#[test]
fn a_board_with_no_solution_stops_at_the_limit() {
    for algorithm in [LocalAlgorithm::HillClimbing, LocalAlgorithm::MinConflicts] {
        let mut search =
            LocalSearch::new(empty(3), &options(|it| it.algorithm = algorithm)).unwrap();
        assert!(!search.next_solution());
        assert_eq!((search.step(), search.limit(), search.is_done()), (900, 900, true));
    }
    let walled = empty(2).with_blocked([Square::new(0, 0), Square::new(0, 1)]).unwrap();
    assert_eq!(LocalSearch::new(walled, &LocalOptions::default()).unwrap().count(), 0);
}

#[test]
fn both_solve_every_size_that_has_a_solution() {
    for algorithm in [LocalAlgorithm::HillClimbing, LocalAlgorithm::MinConflicts] {
        for (n, seed) in (4..=32).chain([1]).flat_map(|n| (0..4).map(move |seed| (n, seed))) {
            let options = options(|it| (it.algorithm, it.seed) = (algorithm, seed));
            let mut search = LocalSearch::new(empty(n), &options).unwrap();
            assert!(search.next_solution(), "{algorithm:?}, n={n}, seed {seed}");
            assert_eq!(
                (search.position().queens().len(), pairs(search.position().queens())),
                (n as usize, 0)
            );
        }
    }
}

#[test]
fn a_bad_start_is_refused_with_its_cause() {
    let read = |text| Position::from_chess(Size::new(4).unwrap(), text).unwrap();
    let board = read("a4").with_blocked([Square::new(3, 3)]).unwrap();
    let refusal = |start| LocalSearch::new(board.clone(), &options(|it| it.start = start)).err();
    let message = |text| refusal(read(text).queens().to_vec()).map(|error| error.to_string());
    assert_eq!((message("a3 a2 a1"), message("a4 a3 a2 a1")), (None, None));
    assert_eq!(message("a3 a1").unwrap(), "start needs one queen in each row, and row 2 has none");
    assert_eq!(
        message("b4 a3 a2 a1").unwrap(),
        "start needs one queen in each row, and row 0 has more"
    );
    assert_eq!(message("a3 a2 d1").unwrap(), "start: d1 is blocked");
    assert!(matches!(refusal(vec![Square::new(200, 0)]), Some(Error::OffBoard { .. })));
}

fn setups() -> impl Strategy<Value = (Position, LocalOptions)> {
    let squares = prop::collection::vec((0..32_u8, 0..32_u8), 0..8);
    (4..=12_u8, squares, any::<[bool; 4]>(), any::<u64>(), 0..4_u32).prop_map(
        |(n, squares, [climbs, by_rows, restarts, pinned], seed, sideways)| {
            let squares: Vec<_> =
                squares.iter().map(|&(row, col)| Square::new(row % n, col % n)).collect();
            let pin = squares.first().copied().filter(|_| pinned);
            let blocked = squares.into_iter().filter(|&square| Some(square) != pin).take(3);
            let board = Position::new(Size::new(n.into()).unwrap(), pin)
                .unwrap()
                .with_blocked(blocked)
                .unwrap();
            let options = options(|it| {
                it.algorithm = if climbs {
                    LocalAlgorithm::HillClimbing
                } else {
                    LocalAlgorithm::MinConflicts
                };
                it.order = if by_rows { Order::Rows } else { Order::Columns };
                it.seed = seed;
                it.sideways = sideways;
                it.restarts = restarts;
            });
            (board, options)
        },
    )
}

/// Every move that the rules allow: from, to, and the pairs that it leaves.
fn moves(board: &Position, order: Order, queens: &[Square]) -> Vec<(Square, Square, usize)> {
    let mut moves = Vec::new();
    for (at, &from) in
        queens.iter().enumerate().filter(|(_, queen)| !board.queens().contains(queen))
    {
        for place in 0..board.size().get() {
            let to = if order == Order::Rows {
                Square::new(from.row, place)
            } else {
                Square::new(place, from.col)
            };
            let mut after = queens.to_vec();
            after[at] = to;
            moves.extend(
                (to != from && !board.blocked().contains(&to)).then(|| (from, to, pairs(&after))),
            );
        }
    }
    moves
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_keeps_the_rules((board, options) in setups()) {
        let mut search = LocalSearch::new(board.clone(), &options).unwrap();
let climbs = options.algorithm == LocalAlgorithm::HillClimbing;
let mut level = 0;
        while search.step() < 150 {
            let queens = search.position().queens().to_vec();
let now = pairs(&queens);
let allowed = moves(&board, options.order, &queens);
            prop_assert_eq!((search.conflicts() as usize, queens.len()), (now, board.size().get().into()));
            prop_assert!(board.queens().iter().all(|pin| queens.contains(pin)));
            prop_assert!(!board.blocked().iter().any(|square| queens.contains(square)));
            let best = allowed.iter().map(|it| it.2).min().unwrap_or(usize::MAX);
            match search.next() {
                Some(LocalEvent::Move { from, to }) => {
                    let after = search.conflicts() as usize;
                    let hers = allowed.iter().filter(|it| it.0 == from).map(|it| it.2).min();
                    level = if after == now { level + 1 } else { 0 };
                    prop_assert!(allowed.contains(&(from, to, after)) && after <= now && Some(after) == hers);
                    let attacked = queens.iter().any(|&other| other != from && other.attacks(from));
                    let lawful = if climbs { after == best && level <= options.sideways } else { attacked };
                    prop_assert!(lawful);
                }
                Some(LocalEvent::Solution) => {
prop_assert!(now == 0 && search.is_done());
break;
}
                stuck => {
                    prop_assert!(now > 0 && stuck.is_some() == options.restarts);
                    prop_assert!(!climbs || best > now || best == now && level == options.sideways);
                    level = 0;
                    if stuck.is_none() { break }
                }
            }
        }
    }

    #[test]
    fn forward_back_and_seek_agree((board, options) in setups(), targets in prop::collection::vec(0..300_usize, 10)) {
        let state = |it: &LocalSearch| (it.step(), it.is_done(), it.event(), it.position(), it.stats());
        let mut search = LocalSearch::new(board, &options).unwrap();
let mut seeker = search.clone();
let mut states = vec![state(&search)];
        while states.len() < 300 && search.next().is_some() {
            states.push(state(&search));
        }
        for expected in states.iter().rev() {
            prop_assert_eq!(&state(&search), expected);
            prop_assert_eq!(search.back(), expected.2);
        }
        for target in targets {
            seeker.seek(target as u64);
            prop_assert_eq!(&state(&seeker), &states[target.min(states.len() - 1)]);
        }
    }
}
