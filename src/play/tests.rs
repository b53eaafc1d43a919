use super::challenge::{generator, wrong_turns};
use super::next_seed::LISTED_SEEDS;
use super::*;
use crate::board::{Size, Square};
use crate::count::{Method, count};
use std::collections::HashSet;

fn board(n: u32, queens: &str) -> Position {
    Position::from_chess(Size::new(n).unwrap(), queens).unwrap()
}

#[test]
fn every_challenge_has_one_solution_and_seeds_differ() {
    for grade in Grade::ALL {
        let boards: HashSet<_> = (0..200).map(generator(grade)).collect();
        for board in &boards {
            assert_eq!(count(board, Method::Plain).unwrap().total, 1, "{board:?}");
        }
        assert!(boards.len() > 100, "{grade:?} has only {}", boards.len());
        assert!(boards.iter().any(|board| !board.queens().is_empty()));
        assert!(boards.iter().any(|board| !board.blocked().is_empty()));
    }
}

#[test]
fn links_of_version_1_keep_their_boards() {
    let digest = |grade| {
        let boards = (0..100).chain([999_999_999]).map(|seed| challenge(grade, seed));
        let squares = boards.flat_map(|board| [board.blocked(), board.queens()].concat());
        squares.fold(0_u32, |sum, Square { row, col }| {
            sum.wrapping_mul(101).wrapping_add(u32::from(10 * row + col))
        })
    };
    assert_eq!(Grade::ALL.map(digest), [1104444060, 3679096060, 1932593]);
}

#[test]
fn the_next_seed_is_the_first_with_a_new_board() {
    assert_eq!(challenge(Grade::Easy, 12), challenge(Grade::Easy, 2));
    assert_eq!(next_challenge_seed(Grade::Easy, 11), 13);
    for grade in Grade::ALL {
        let board_of = generator(grade);
        let mut seen = HashSet::new();
        let new: Vec<_> = (0..LISTED_SEEDS).filter(|&seed| seen.insert(board_of(seed))).collect();
        for pair in new.windows(2) {
            for seed in pair[0]..pair[1] {
                assert_eq!(next_challenge_seed(grade, seed), pair[1], "{grade:?} {seed}");
            }
        }
        assert!(next_challenge_seed(grade, new[new.len() - 1]) >= LISTED_SEEDS);
    }
}

#[test]
fn past_the_listed_seeds_no_board_comes_twice_in_a_row() {
    let board_of = generator(Grade::Easy);
    for seed in LISTED_SEEDS - 1..LISTED_SEEDS + 300 {
        let next = next_challenge_seed(Grade::Easy, seed);
        assert!(next > seed);
        assert_ne!(board_of(next), board_of(seed));
    }
    assert_eq!(next_challenge_seed(Grade::Hard, 999_999_999), 0);
}

#[test]
fn a_forced_board_has_no_wrong_turn() {
    assert_eq!(wrong_turns(&board(4, "b4")), 0);
    // With a blocked square in place of the pin, the first queen may go to a corner in vain.
    let open = Position::empty(Size::new(4).unwrap());
    assert!(wrong_turns(&open.with_blocked(board(4, "b4").queens().to_vec()).unwrap()) > 0);
}

#[test]
fn mirror_images_are_one_family_and_other_boards_have_none() {
    let first = family(&board(4, "b4 d3 a2 c1"));
    assert_eq!(first, Some(vec![1, 3, 0, 2]));
    assert_eq!(family(&board(4, "c4 a3 d2 b1")), first);
    assert_eq!(family(&board(4, "b4 d3 a2")), None);
    assert_eq!(family(&board(4, "a1 b2 c3 d4")), None);
}
