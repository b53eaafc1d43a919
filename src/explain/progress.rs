//! How far through its tree a search is, for an estimate of the time that it has to go.

use crate::board::Square;
use crate::search::{Event, Stats, Stepper};

/// The share of the tree that comes before the node at the end of `path`, from 0 to 1. It takes
/// siblings to have subtrees of one size, as they have in a search that tests only full boards.
pub fn share_before(stepper: &Stepper, path: &[Square]) -> f64 {
    let taken = stepper.candidates_to(path);
    let mut copy = stepper.restarted();
    let mut share = 0.0;
    let mut width = 1.0;
    for (depth, &chosen) in taken.iter().enumerate() {
        let parent = || taken[..depth].iter().copied();
        copy.jump(parent(), 0, Stats::default());
        let mut siblings = 0_u8;
        let mut earlier = 0;
        for candidate in copy.current().choice.candidates {
            copy.jump(parent(), candidate, Stats::default());
            // A square that is rejected has no subtree.
            if matches!(copy.next(), Some(Event::Place(_))) {
                siblings += 1;
                earlier += u8::from(candidate < chosen);
            }
        }
        width /= f64::from(siblings.max(1));
        share += width * f64::from(earlier);
    }
    share
}

#[cfg(test)]
mod tests {
    use super::share_before;
    use crate::{Algorithm, Event, Order, Position, Search, Size, Square};

    fn search(n: u32, algorithm: Algorithm) -> Search {
        Search::new(Position::empty(Size::new(n).unwrap()), algorithm, Order::Rows).unwrap()
    }

    #[test]
    fn rejected_squares_take_no_share() {
        let search = search(4, Algorithm::Backtracking);
        // Under the first of four queens, row 1 has two safe squares. This is the second.
        let path = [Square::new(0, 0), Square::new(1, 3)];
        assert_eq!(share_before(&search.stepper, &path), 1.0 / 8.0);
    }

    #[test]
    fn it_is_exact_for_the_full_boards_of_brute_force() {
        let mut search = search(4, Algorithm::BruteForce);
        let mut full_boards = 0.0;
        while let Some(event) = search.next() {
            if matches!(event, Event::Place(_)) && search.stepper.is_full() {
                let share = share_before(&search.stepper, search.stepper.path());
                assert_eq!(share, full_boards / 256.0);
                full_boards += 1.0;
            }
        }
        assert_eq!(full_boards, 256.0);
    }
}
