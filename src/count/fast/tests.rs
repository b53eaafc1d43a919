//! Single units, compared with a plain search that shares no code with the counter. Whole boards of
//! 18 lines and more take too long for a test.

use super::empty::{EmptyBoard, Middle, SMALLEST_BOARD};
use super::unit::Plan;
use super::{Fast, Tally, Units};
use crate::board::Size;

/// What is in the middle, and the top half's columns on the left and on the right.
#[derive(Clone, Copy, Debug)]
struct Unit {
    middle: Middle,
    left: u16,
    right: u16,
}

/// Backtracking over the whole board, row by row, through the solutions of one unit.
struct Search {
    n: usize,
    unit: Unit,
    /// For each row, the columns in which the unit allows its queen.
    allowed: Vec<u32>,
    queens: Vec<usize>,
}

impl Search {
    fn new(n: usize, unit: Unit) -> Self {
        let half = n / 2;
        let all = (1 << n) - 1;
        let left = u32::from(unit.left).reverse_bits() >> (32 - half);
        let top = left | u32::from(unit.right) << (n - half);
        let middle = if n % 2 == 1 { 1 << half } else { 0 };
        let allowed = (0..n).map(|row| match unit.middle {
            _ if row >= n - half => all & !top & !middle,
            Middle::Centre if row == half => middle,
            Middle::TwoQueens if row < half => top | middle,
            _ => top,
        });
        Self { n, unit, allowed: allowed.collect(), queens: vec![0; n] }
    }

    /// The solutions of the whole board that those found from here stand for.
    fn total(&mut self, row: usize, cols: u32, left: u32, right: u32) -> u64 {
        if row == self.n {
            return self.weight();
        }
        if row == self.n - self.n / 2 && !self.top_is_canonical() {
            return 0;
        }
        let mut total = 0;
        let mut free = self.allowed[row] & !(cols | left | right);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            self.queens[row] = bit.trailing_zeros() as usize;
            total += self.total(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        total
    }

    fn top_is_canonical(&self) -> bool {
        let half = self.n / 2;
        if self.unit.middle != Middle::TwoQueens {
            return self.key_of_rows(|line| half - 1 - line) <= self.key(self.unit.left);
        }
        let row = self.queens[..half].iter().position(|&col| col == half);
        row.is_some_and(|row| half - row > self.queens[half].abs_diff(half))
    }

    /// Eight, shared among the images of the solution that are counted.
    fn weight(&self) -> u64 {
        let n = self.n;
        let Unit { middle, left, right } = self.unit;
        if middle == Middle::TwoQueens {
            return if left == right { 4 } else { 8 };
        }
        let top = self.key_of_rows(|line| n / 2 - 1 - line);
        let bottom = self.key_of_rows(|line| n - n / 2 + line);
        let left = self.key(left);
        let right = self.key(right);
        if bottom > left {
            return 0;
        }
        8 >> (u32::from(right == left) + u32::from(top.max(bottom) == left))
    }

    fn key_of_rows(&self, row_of: impl Fn(usize) -> usize) -> u16 {
        let on_the_left = |&line: &usize| self.queens[row_of(line)] < self.n / 2;
        self.key((0..self.n / 2).filter(on_the_left).map(|line| 1 << line).sum())
    }

    fn key(&self, pattern: u16) -> u16 {
        pattern.min(!pattern & ((1 << (self.n / 2)) - 1))
    }
}

fn counter(n: usize) -> Fast {
    Fast::empty(Size::new(n as u32).unwrap(), false).unwrap()
}

fn plan(n: usize) -> EmptyBoard {
    EmptyBoard::new(Size::new(n as u32).unwrap())
}

fn unit_total(fast: &mut Fast, number: u32) -> u64 {
    let mut tally = Tally::default();
    fast.start(number);
    while !fast.work(&mut tally) {}
    tally.total
}

/// Returns the unit's total.
fn assert_plain_search_agrees(n: usize, fast: &mut Fast, number: u32) -> u64 {
    let (middle, left, right) = plan(n).columns(number);
    let unit = Unit { middle, left, right };
    let expected = Search::new(n, unit).total(0, 0, 0, 0);
    assert_eq!(unit_total(fast, number), expected, "n={n}, {unit:?}");
    expected
}

/// The same random numbers below `limit` on every run.
fn seeded(limit: u32) -> impl Iterator<Item = u32> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(1850), next).skip(1).map(move |state| (state >> 32) as u32 % limit)
}

#[test]
fn every_unit_of_a_small_board_agrees_with_a_plain_search() {
    for n in SMALLEST_BOARD.into()..=13 {
        let mut fast = counter(n);
        for number in 0..fast.len() {
            assert_plain_search_agrees(n, &mut fast, number);
        }
    }
}

#[test]
fn sampled_units_of_large_boards_agree_with_a_plain_search() {
    for (n, samples) in [(18, 40), (19, 12), (20, 8), (21, 3), (22, 3)] {
        let middles: &[_] =
            if n % 2 == 1 { &[Middle::Centre, Middle::TwoQueens] } else { &[Middle::Empty] };
        let mut fast = counter(n);
        let plan = plan(n);
        for &middle in middles {
            let of_kind = |&number: &u32| plan.columns(number).0 == middle;
            let sample: Vec<_> = seeded(fast.len()).filter(of_kind).take(samples).collect();
            let total: u64 =
                sample.iter().map(|&number| assert_plain_search_agrees(n, &mut fast, number)).sum();
            assert!(total > 0, "the sample at n={n} proves nothing");
        }
    }
}

#[test]
fn a_unit_that_is_dropped_at_any_stage_leaves_no_trace() {
    let dropped = 90_000;
    let next = 120_000;
    let expected = unit_total(&mut counter(22), next);
    let mut fast = counter(22);
    for calls in 0..12 {
        fast.start(dropped);
        assert!(!(0..calls).any(|_| fast.work(&mut Tally::default())));
        assert_eq!(unit_total(&mut fast, next), expected, "after {calls} calls");
    }
}

#[test]
fn units_with_their_weights_cover_every_set_of_columns() {
    let choose = |n: u64, k: u64| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    for n in [20, 21, 22] {
        let plan = plan(n);
        let half = n as u64 / 2;
        let covered: u64 = (0..plan.len()).map(|number| plan.unit(number).weight / 2).sum();
        // With two middle queens, the middle column may be in either half: twice the sets again.
        let kinds = if n % 2 == 1 { 3 } else { 1 };
        assert_eq!(covered, kinds * choose(2 * half, half));
    }
}
