use super::Moment;
use super::calls::calls;
use super::folded::folded_tree;
use super::gallery::gallery;
use super::lookahead::lookahead;
use super::predict::{Outcome, feedback};
use super::scene::{Threat, attacked, conflicts};
use super::stats_lookup::StatsLookup;
use super::tree::{Leaf, Node, Nodes, Tree, whole_tree};
use crate::board::{Attack, Mask};
use crate::replay::{Address, Goal};
use crate::search::{Data, Lines, Register, Removal, SearchOptions, Squares};
use crate::{Algorithm, Event, Order, Position, Search, Size, Square};

fn search(n: u32, pins: &str, algorithm: Algorithm, order: Order) -> Search {
    let pins = Position::from_chess(Size::new(n).unwrap(), pins).unwrap();
    Search::allowing_conflicts(
        pins,
        SearchOptions::new(algorithm, Lines::InOrder, Squares::InOrder).unwrap(),
        order,
    )
}

/// Each algorithm, and those that look ahead with both orderings too.
fn every_algorithm(n: u32, pins: &str, order: Order) -> Vec<Search> {
    let mut all: Vec<_> = Algorithm::ALL.iter().map(|&it| search(n, pins, it, order)).collect();
    let pins = all[0].pins().clone();
    let lines = Lines::FewestOptions;
    let squares = Squares::LeastConstraining;
    let ordered = |&it| Search::with_orderings(pins.clone(), it, order, lines, squares).ok();
    all.extend(Algorithm::ALL.iter().filter_map(ordered));
    all
}

fn four_at(step: u64, pins: &str) -> Search {
    let mut search = search(4, pins, Algorithm::Backtracking, Order::Rows);
    search.seek(step);
    search
}

/// Calls `check` at each step of some searches, with and without pins.
fn at_each_step(algorithm: Algorithm, check: impl Fn(&Search)) {
    for (n, pins) in [(1, ""), (6, ""), (8, "d5"), (8, "b4 h1"), (32, "af32 a2"), (4, "a1 b2")] {
        for order in [Order::Rows, Order::Columns] {
            let mut search = search(n, pins, algorithm, order);
            for _ in 0..400 {
                check(&search);
                search.next();
            }
        }
    }
}

#[test]
fn a_dead_end_has_a_true_attack_on_each_square_of_its_line() {
    for &algorithm in Algorithm::ALL {
        at_each_step(algorithm, |search| {
            let now = Moment::of(search);
            let position = search.position();
            let threats = now.threats();
            let masks = attacked(&position);
            let expected = match search.event() {
                _ if now.is_dead_end() && now.row.is_none() => 1,
                _ if now.is_dead_end() => {
                    // The rest of the line was removed by propagation.
                    let removals =
                        lookahead(&search.stepper).map(|it| it.removals).unwrap_or_default();
                    let removed = removals.iter().filter(|it| Some(it.square.row) == now.row);
                    usize::from(position.size().get()) - removed.count()
                }
                Some(Event::Reject { .. }) => 1,
                _ => 0,
            };
            assert_eq!(threats.len(), expected);
            for Threat { square, by, .. } in threats {
                assert!(position.queens().contains(&by) && by.attacks(square));
                assert!(masks[usize::from(square.row)].has(square.col));
            }
        });
    }
}

#[test]
fn a_baseline_s_full_board_is_solved_or_is_a_dead_end_with_two_queens_to_blame() {
    for algorithm in [Algorithm::BruteForce, Algorithm::Permutations] {
        at_each_step(algorithm, |search| {
            let now = Moment::of(search);
            let position = search.position();
            let is_full = now.row.is_none() && !now.constraints.has_conflicts();
            let has_attack = position.conflicts().next().is_some();
            assert_eq!(now.is_solved(), is_full && !has_attack);
            assert_eq!(now.is_dead_end(), is_full && has_attack);
            for Threat { square, by, .. } in now.threats() {
                assert!(square != by && search.path().contains(&square));
            }
        });
    }
}

#[test]
fn a_guess_at_a_baseline_s_move_is_never_told_of_attacks() {
    let guessed = |algorithm, step, guess: Option<(u8, u8)>| {
        let mut search = search(4, "", algorithm, Order::Rows);
        search.seek(step);
        let guess = guess.map(|(row, col)| Square::new(row, col));
        let guessed = feedback(&Moment::of(&search), search.stepper.clone(), guess);
        assert_eq!(guessed.threats, []);
        (guessed.outcome, step + guessed.steps)
    };
    assert_eq!(guessed(Algorithm::BruteForce, 1, Some((1, 0))), (Outcome::Right, 2));
    assert_eq!(guessed(Algorithm::BruteForce, 1, Some((1, 1))), (Outcome::TooFar, 2));
    assert_eq!(guessed(Algorithm::BruteForce, 11, None), (Outcome::Right, 12));
    assert_eq!(guessed(Algorithm::Permutations, 1, Some((1, 0))), (Outcome::Used, 2));
    // A full board that fails stays on show, and one that is solved leads on to its event.
    assert_eq!(guessed(Algorithm::BruteForce, 3, Some((3, 0))), (Outcome::Right, 4));
    assert_eq!(guessed(Algorithm::BruteForce, 303, Some((3, 2))), (Outcome::Right, 305));
}

#[test]
fn pins_that_attack_each_other_are_named_and_are_no_solution() {
    let search = four_at(9, "a4 b3 c1 d2");
    let first =
        Threat { square: Square::new(1, 1), by: Square::new(0, 0), along: Attack::Diagonal };
    assert_eq!(conflicts(search.pins()).first(), Some(&first));
    assert_eq!((search.step(), Moment::of(&search).is_solved()), (0, false));
    assert!(Moment::of(&four_at(0, "b4 d3 a2 c1")).is_solved());
}

#[test]
fn a_guess_is_told_what_is_wrong_with_it() {
    let guessed = |step, pins, guess: Option<(u8, u8)>| {
        let search = four_at(step, pins);
        let guess = guess.map(|(row, col)| Square::new(row, col));
        let guessed = feedback(&Moment::of(&search), search.stepper.clone(), guess);
        (guessed.outcome, step + guessed.steps, guessed.threats.len())
    };
    assert_eq!(guessed(1, "", Some((1, 2))), (Outcome::Right, 4, 0));
    assert_eq!(guessed(1, "", Some((1, 1))), (Outcome::Attacked, 4, 1));
    assert_eq!(guessed(1, "", Some((1, 3))), (Outcome::TooFar, 4, 0));
    assert_eq!(guessed(1, "", Some((2, 1))), (Outcome::Elsewhere, 4, 0));
    assert_eq!(guessed(1, "", None), (Outcome::TooSoon, 4, 0));
    assert_eq!(guessed(4, "", None), (Outcome::Right, 9, 4));
    assert_eq!(guessed(9, "", Some((1, 2))), (Outcome::Tried, 10, 0));
    // The last queen leads on to the solution, and hopeless pins to the end.
    assert_eq!(guessed(27, "", Some((3, 2))), (Outcome::Right, 31, 0));
    assert_eq!(guessed(0, "a4 c3", None), (Outcome::Right, 4, 4));
}

fn bits(register: &Register) -> Mask {
    (0..).zip(&register.cells).filter(|(_, cell)| **cell == Some(1)).map(|(at, _)| at).collect()
}

#[test]
fn the_masks_on_show_add_up_to_free_also_with_pins() {
    at_each_step(Algorithm::Bitmask, |Search { stepper, .. }| {
        let Some(row) = stepper.row() else { return };
        let Data { registers, .. } = stepper.data();
        let [squares, cols, _, diag, _, anti, free, _] = &registers[..] else { panic!() };
        let safe =
            Mask::full(stepper.constraints().size()) - (bits(cols) | bits(diag) | bits(anti));
        assert_eq!(safe, stepper.constraints().safe(row, stepper.path()));
        assert_eq!(bits(free), safe - stepper.current().tried());
        assert_eq!(bits(squares) & safe, Mask::EMPTY);
    });
}

#[test]
fn a_flag_or_a_bit_is_set_when_a_queen_stands_on_its_line() {
    for algorithm in [Algorithm::BranchAndBound, Algorithm::Bitmask, Algorithm::Permutations] {
        at_each_step(algorithm, |Search { stepper, .. }| {
            let lines = |register: &&Register| matches!(register.kind, "flag" | "mask");
            let checked = stepper.row().is_some();
            for register in stepper.data().registers.iter().filter(lines).filter(|_| checked) {
                for (cell, value) in (0..).zip(&register.cells) {
                    let line = register.line(cell, stepper.constraints().size());
                    let held = line.iter().any(|square| stepper.queens().contains(square));
                    assert_eq!(*value, Some(held.into()), "{} {cell}", register.name);
                }
            }
        });
    }
}

#[test]
fn arrays_by_row_hold_the_queens_and_the_options() {
    let cells = |algorithm| {
        let mut search = search(4, "b1", algorithm, Order::Rows);
        search.next();
        search.stepper.data().registers.remove(0).cells
    };
    assert_eq!(cells(Algorithm::Backtracking), [Some(0), None, None, Some(1)]);
    assert_eq!(cells(Algorithm::ForwardChecking), [None, Some(1), Some(1), None]);
}

#[test]
fn trees_up_to_eight_are_whole() {
    let whole =
        |search: &Search| whole_tree(search.stepper.restarted(), Order::Columns, Nodes::Placements);
    for (n, size, solutions) in [(4, 17, 2), (6, 153, 4), (8, 2057, 92)] {
        let mut search = search(n, "", Algorithm::Backtracking, Order::Columns);
        let nodes = whole(&search).unwrap().nodes;
        assert_eq!(nodes.len(), size);
        search.seek(20);
        let on_path = nodes.iter().filter(|node| (node.from..node.until).contains(&20));
        assert_eq!(on_path.filter_map(|node| node.square).collect::<Vec<_>>(), search.path());
        assert_eq!(
            nodes.iter().filter(|node| node.leaf == Some(Leaf::Solution)).count(),
            solutions
        );
    }
    assert!(whole(&search(9, "", Algorithm::Backtracking, Order::Columns)).is_none());
}

#[test]
fn folded_subtrees_add_up_to_the_counters_however_a_step_is_reached() {
    for mut search in every_algorithm(10, "", Order::Columns) {
        let mut lookup = StatsLookup::new(&search);
        for step in [0, 1, 30_000, 29_999, 777, 41_234, 41_235, 1_000_000, 12_345] {
            search.seek(step);
            let tree = loop {
                lookup.begin(100);
                let tree = folded_tree(&mut search, &mut lookup, Nodes::Placements);
                if !tree.pending {
                    break tree;
                }
            };
            let folded = || tree.nodes.iter().filter_map(|node| node.subtree);
            let unfolded = u64::from(search.event() == Some(Event::Solution));
            assert_eq!(folded().map(|s| s.nodes).sum::<u64>(), search.stats().backtracks);
            assert_eq!(
                folded().map(|s| s.solutions).sum::<u64>() + unfolded,
                search.stats().solutions
            );
            let mut fresh = StatsLookup::new(&search);
            fresh.begin(u64::MAX);
            assert_eq!(tree.nodes, folded_tree(&mut search, &mut fresh, Nodes::Placements).nodes);
        }
    }
}

fn tree_of_tries(search: &Search) -> Tree {
    whole_tree(search.stepper.restarted(), search.order, Nodes::Tries).unwrap()
}

/// The squares from the root down to a node.
fn path_to(tree: &Tree, node: &Node) -> Vec<Square> {
    let mut path = node.parent.map(|parent| path_to(tree, &tree.nodes[parent])).unwrap_or_default();
    path.extend(node.square);
    path
}

#[test]
fn the_tries_of_four_queens_have_the_textbooks_numbers() {
    for (algorithm, first_solution, size) in [
        (Algorithm::Backtracking, 27, 61),
        (Algorithm::Bitmask, 9, 17),
        (Algorithm::BruteForce, 155, 341),
        (Algorithm::Permutations, 31, 65),
    ] {
        let Tree { nodes, .. } = tree_of_tries(&search(4, "", algorithm, Order::Rows));
        let solution = nodes.iter().find(|node| node.leaf == Some(Leaf::Solution)).unwrap();
        assert_eq!(solution.number, Some(first_solution));
        assert!(nodes.iter().map(|node| node.number).eq((1..=size).map(Some)));
    }
}

#[test]
fn a_folded_tree_of_tries_agrees_with_the_whole_one_at_every_step() {
    for mut search in every_algorithm(5, "b3 d4", Order::Columns) {
        let whole = tree_of_tries(&search);
        let mut lookup = StatsLookup::new(&search);
        while search.next().is_some() {
            lookup.begin(u64::MAX);
            let folded = folded_tree(&mut search, &mut lookup, Nodes::Tries);
            for node in &folded.nodes {
                let path = path_to(&folded, node);
                let same = whole.nodes.iter().find(|it| path_to(&whole, it) == path).unwrap();
                assert_eq!(node.from <= search.step(), same.from <= search.step());
                if node.from <= search.step() {
                    assert_eq!(node.number, same.number);
                }
                if node.subtree.is_some() {
                    assert_eq!((node.subtree, node.leaf), (same.subtree, same.leaf));
                }
            }
        }
    }
}

#[test]
fn the_way_to_a_rejected_square_ends_on_the_step_that_rejects_it() {
    for algorithm in [Algorithm::Backtracking, Algorithm::BranchAndBound] {
        let mut search = search(6, "c4", algorithm, Order::Rows);
        let tree = tree_of_tries(&search);
        for node in &tree.nodes {
            let candidates = search.stepper.candidates_to(&path_to(&tree, node));
            search.seek(node.from * 7 % 50);
            search.seek_toward(Goal::Address(Address::entering(&candidates)), u64::MAX);
            assert_eq!(search.step(), node.from);
        }
    }
}

#[test]
fn each_call_holds_what_a_recursion_that_counts_would() {
    for mut search in every_algorithm(7, "c4", Order::Rows) {
        let mut lookup = StatsLookup::new(&search);
        // The variable `found` of each call under way.
        let mut found = vec![0];
        while search.step() < 5000
            && let Some(event) = search.next()
        {
            let mut returned = None;
            match event {
                Event::Place(_) => found.push(0),
                Event::Solution => *found.last_mut().unwrap() = 1,
                Event::Backtrack(_) => returned = found.pop(),
                Event::Reject { .. } => {}
            }
            *found.last_mut().unwrap() += returned.unwrap_or(0);
            lookup.begin(u64::MAX);
            let calls = calls(&mut search, &mut lookup);
            let shown: Vec<_> = calls.iter().map(|call| call.found.unwrap()).collect();
            assert_eq!(shown, [&found[..], returned.as_slice()].concat());
            let ended = returned.is_some() || event == Event::Solution || search.is_done();
            assert_eq!(calls.last().unwrap().returned, ended);
            for (call, queen) in calls.iter().zip(search.path()) {
                assert_eq!((call.line, call.tried), (Some(queen.row), Some(queen.col)));
            }
        }
    }
}

#[test]
fn the_way_to_a_node_ends_on_the_step_that_places_its_queen() {
    let has_small_tree = |search: &Search| !search.stepper.options().algorithm.is_baseline();
    let larger = every_algorithm(7, "", Order::Rows).into_iter().filter(has_small_tree);
    for mut search in larger.chain(every_algorithm(4, "", Order::Rows)) {
        let tree = whole_tree(search.stepper.restarted(), Order::Rows, Nodes::Placements).unwrap();
        for node in tree.nodes.iter().rev() {
            search.seek(node.from);
            let candidates = search.stepper.candidates_to(&search.path());
            search.seek(node.from * 7 % 300);
            search.seek_toward(Goal::Address(Address::entering(&candidates)), u64::MAX);
            assert_eq!(search.step(), node.from);
        }
    }
}

#[test]
fn each_square_of_an_open_line_is_left_or_attacked_or_removed_for_a_true_reason() {
    for &algorithm in Algorithm::ALL.iter().filter(|it| it.looks_ahead()) {
        at_each_step(algorithm, |Search { stepper, .. }| {
            let Some(now) = lookahead(stepper) else {
                return assert!(stepper.constraints().has_conflicts());
            };
            let safe = |row| stepper.constraints().safe(row, stepper.path());
            for domain in &now.domains {
                let removed =
                    now.removals.iter().map(|it| it.square).filter(|it| it.row == domain.row);
                assert_eq!(
                    removed.map(|it| it.col).collect::<Mask>(),
                    safe(domain.row) - domain.left
                );
                assert_eq!(domain.attacked & safe(domain.row), Mask::EMPTY);
                if Some(domain.row) == stepper.row() {
                    assert_eq!(domain.left, stepper.current().choice.candidates);
                }
            }
            assert_eq!(now.ruled_out, now.domains.iter().map(|it| it.attacked.len()).sum::<u8>());
            for &Removal { square, row, mut victims } in &now.removals {
                let left = now.domains.iter().find(|it| it.row == row).unwrap().left;
                assert!(!victims.is_empty() && (left - victims).is_empty());
                assert!(victims.all(|col| square.attacks(Square::new(row, col))));
            }
        });
    }
}

#[test]
fn ninety_two_solutions_make_twelve_families() {
    let mut search = search(8, "", Algorithm::FewestOptions, Order::Columns);
    search.seek(u64::MAX);
    assert_eq!(gallery(&search, 92, false).len(), 92);
    let mut sizes: Vec<_> = gallery(&search, 92, true).iter().map(|entry| entry.members).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
    assert_eq!(gallery(&search, 5, false).len(), 5);
}
