mod common;

use common::{empty, published, published_number};
use nqueens::{Algorithm, Error, Event, Lines, Order, Position, Search, Size, Square, Squares};

fn search(n: u32, algorithm: Algorithm) -> Search {
    Search::new(empty(n), algorithm, Order::Rows).unwrap()
}

fn finished(n: u32, algorithm: Algorithm) -> Search {
    let mut search = search(n, algorithm);
    search.seek(u64::MAX);
    search
}

#[test]
fn every_algorithm_finds_the_published_number_of_solutions() {
    for &algorithm in Algorithm::ALL {
        let largest = if algorithm.is_baseline() { 7 } else { 11 };
        for n in 1..=largest {
            assert_eq!(finished(n, algorithm).stats().solutions, published_number("solutions", n));
        }
    }
}

#[test]
fn looking_ahead_takes_the_placements_of_a_naive_model() {
    for row in published()["lookahead"]["rows"].as_array().unwrap() {
        let algorithm = *Algorithm::ALL.iter().find(|it| row[0] == it.name()).unwrap();
        let lines = if row[1] == "in-order" { Lines::InOrder } else { Lines::FewestOptions };
        let squares =
            if row[2] == "in-order" { Squares::InOrder } else { Squares::LeastConstraining };
        let mut search =
            Search::with_orderings(empty(8), algorithm, Order::Rows, lines, squares).unwrap();
        search.next_solution();
        assert_eq!(search.stats().placements, row[3], "{row}");
        search.seek(u64::MAX);
        assert_eq!(search.stats().placements, row[4], "{row}");
        let plain =
            Search::with_orderings(empty(8), Algorithm::Bitmask, Order::Rows, lines, squares);
        assert_eq!(
            plain.err(),
            (row[1] != row[2] || row[1] != "in-order").then_some(Error::NeedsLookahead)
        );
    }
}

#[test]
fn the_three_plain_algorithms_walk_the_published_tree() {
    for &algorithm in &Algorithm::ALL[..3] {
        for n in 1..=12 {
            let placements = finished(n, algorithm).stats().placements;
            assert_eq!(placements + 1, published_number("treeNodes", n));
        }
        for n in 1..=8 {
            let mut search = search(n, algorithm);
            let mut by_depth = vec![0; n as usize + 1];
            by_depth[0] = 1;
            while let Some(event) = search.next() {
                by_depth[search.path().len()] += u64::from(matches!(event, Event::Place(_)));
            }
            assert_eq!(
                published()["nodesByDepth"]["byN"][n.to_string()],
                serde_json::json!(by_depth)
            );
        }
    }
}

#[test]
fn the_first_solution_and_its_cost_are_the_published_ones() {
    for n in 1..=12 {
        let mut search = search(n, Algorithm::Backtracking);
        let found = search.next_solution();
        assert_eq!(search.stats().tries, published_number("triesToFirstSolution", n));
        if n <= 10 {
            let columns =
                found.then(|| search.path().iter().map(|q| q.col + 1).collect::<Vec<_>>());
            assert_eq!(
                published()["firstSolution"]["byN"][n.to_string()],
                serde_json::json!(columns)
            );
        }
    }
}

#[test]
fn the_costs_at_eight_are_the_documented_ones() {
    let costs = |algorithm: &Algorithm| {
        let search = finished(8, *algorithm);
        (search.stats().placements, search.step())
    };
    assert_eq!(
        Algorithm::ALL[..6].iter().map(costs).collect::<Vec<_>>(),
        [(2056, 17868), (2056, 17868), (2056, 4204), (1724, 3540), (1360, 2812), (768, 1628)]
    );
    let checks = Algorithm::ALL[..3].iter().map(|&algorithm| finished(8, algorithm).stats().checks);
    assert_eq!(checks.collect::<Vec<_>>(), [46752, 15720, 1965]);
}

#[test]
fn the_baselines_walk_the_textbook_s_trees() {
    let nodes_to_first_solution = |algorithm| {
        let mut search = search(4, algorithm);
        assert!(search.next_solution());
        search.stats().tries + 1
    };
    assert_eq!(nodes_to_first_solution(Algorithm::BruteForce), 155);
    assert_eq!(nodes_to_first_solution(Algorithm::Backtracking), 27);
    assert_eq!(finished(4, Algorithm::BruteForce).stats().placements, 340);
    assert_eq!(finished(4, Algorithm::Permutations).stats().placements + 1, 65);
    assert_eq!(finished(8, Algorithm::BruteForce).stats().placements + 1, 19_173_961);
    assert_eq!(finished(8, Algorithm::Permutations).stats().placements + 1, 109_601);
}

#[test]
fn a_baseline_checks_the_pairs_of_each_full_board_up_to_the_first_attack() {
    for algorithm in [Algorithm::BruteForce, Algorithm::Permutations] {
        let mut search = search(5, algorithm);
        let mut checks = 0;
        while let Some(event) = search.next() {
            let queens = search.path();
            if matches!(event, Event::Place(_)) && queens.len() == 5 {
                let mut pairs = (0..5).flat_map(|later| (0..later).map(move |it| (it, later)));
                let attack = pairs.position(|(first, later)| queens[first].attacks(queens[later]));
                checks += attack.map_or(10, |at| at as u64 + 1);
            }
            assert_eq!(search.stats().checks, checks);
        }
    }
}

#[test]
fn pruning_reaches_the_first_solution_sooner() {
    let placements = |n, algorithm| {
        let mut search = search(n, algorithm);
        assert!(search.next_solution());
        search.stats().placements
    };
    assert_eq!(placements(8, Algorithm::Bitmask), 113);
    assert_eq!(placements(8, Algorithm::ForwardChecking), 88);
    assert_eq!(placements(8, Algorithm::FewestOptions), 75);
    assert_eq!(placements(32, Algorithm::FewestOptions), 89);
}

#[test]
fn a_fully_pinned_board_yields_one_solution_and_hopeless_pins_none() {
    let events = |pins, algorithm| {
        let pins = Position::from_chess(Size::new(4).unwrap(), pins).unwrap();
        Search::new(pins, algorithm, Order::Rows).unwrap().collect::<Vec<_>>()
    };
    for &algorithm in Algorithm::ALL {
        assert_eq!(events("b4 d3 a2 c1", algorithm), [Event::Solution]);
    }
    assert_eq!(events("a4 c3", Algorithm::ForwardChecking), []);
    assert_eq!(events("a4 c3", Algorithm::FewestOptions), []);
}

#[test]
fn pins_that_attack_each_other_are_refused_by_name() {
    let pins = Position::new(Size::new(8).unwrap(), [Square::new(0, 0), Square::new(7, 7)]);
    let error = Search::new(pins.unwrap(), Algorithm::Bitmask, Order::Rows).err().unwrap();
    assert!(error.to_string().contains("a8") && error.to_string().contains("h1"));
}

#[test]
fn seeks_agree_after_the_checkpoints_have_been_thinned() {
    let mut far = search(32, Algorithm::Bitmask);
    far.seek(40_000_000);
    for step in [39_999_990, 8_388_608, 8_388_607, 1_234_567] {
        let mut fresh = search(32, Algorithm::Bitmask);
        fresh.seek(step);
        far.seek(step);
        assert_eq!(
            (far.path(), far.stats(), far.event()),
            (fresh.path(), fresh.stats(), fresh.event())
        );
    }
}
