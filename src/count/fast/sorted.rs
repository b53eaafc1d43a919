//! The two sides of a join, each sorted by bucket with a counting sort.
//!
//! As in a hash join, one side is indexed and the other looks itself up. The halves of the longer
//! list are the *members*, which are indexed a block at a time. Those of the shorter list are the
//! *probes*.

use super::bits::BLOCK;
use super::block_index::Query;
use super::geometry::{Diagonals, Queens, flipped};
use super::halves::Halves;
use super::layout::{Layout, PIVOT_BITS};

/// A number for every bucket that any layout can have.
type PerBucket = [u32; 1 << PIVOT_BITS];

/// The members, flipped to face the probes, and read a block at a time.
pub struct Blocks {
    /// The untied halves by bucket, then the tied ones.
    halves: Vec<Diagonals>,
    /// The queens of each half, in a count by squares.
    queens: Vec<Queens>,
    untied: usize,
    next_half: usize,
    order: Vec<u16>,
    places: PerBucket,
}

/// Up to [`BLOCK`] halves, which are all untied or all tied.
pub struct Block<'a> {
    pub halves: &'a [Diagonals],
    /// Empty unless this is a count by squares.
    pub queens: &'a [Queens],
    pub untied: bool,
}

impl Blocks {
    pub fn new() -> Self {
        Self {
            halves: Vec::new(),
            queens: Vec::new(),
            untied: 0,
            next_half: 0,
            order: Vec::new(),
            places: [0; _],
        }
    }

    pub fn sort(&mut self, layout: Layout, members: &Halves) {
        let untied = members.untied.as_slice();
        let places = &mut self.places;
        places[..layout.buckets()].fill(0);
        untied.iter().for_each(|&half| places[layout.bucket(flipped(half))] += 1);

        layout.order_buckets(&mut self.order);
        let mut end = 0;
        for &bucket in &self.order {
            end += places[usize::from(bucket)];
            places[usize::from(bucket)] = end;
        }

        self.halves.resize(untied.len(), 0);
        let sorted = &mut self.halves[..];
        for &half in untied {
            let place = &mut places[layout.bucket(flipped(half))];
            *place -= 1;
            sorted[*place as usize] = flipped(half);
        }
        arrange_queens(&mut self.queens, members, untied.len(), places, |half| {
            layout.bucket(flipped(half))
        });
        self.halves.extend(members.tied.as_slice().iter().copied().map(flipped));
        self.untied = untied.len();
        self.next_half = 0;
    }

    pub fn next_block(&mut self) -> Option<Block<'_>> {
        let start = self.next_half;
        let untied = self.next_half < self.untied;
        self.next_half = (start + BLOCK).min(if untied { self.untied } else { self.halves.len() });
        let halves = &self.halves[start..self.next_half];
        let queens = self.queens.get(start..self.next_half).unwrap_or_default();
        (!halves.is_empty()).then_some(Block { halves, queens, untied })
    }
}

/// The probes, as queries to a [`BlockIndex`](super::block_index::BlockIndex).
pub struct Probes {
    /// The untied halves by bucket. A bucket of odd size is padded with [`Query::BLANK`].
    untied: Vec<Query>,
    starts: PerBucket,
    /// The tied halves, each with its bucket. They are too few to be worth sorting.
    pub tied: Vec<(usize, Query)>,
    /// The queens of each untied half, then of each tied one, in a count by squares.
    pub queens: Vec<Queens>,
}

impl Probes {
    pub fn new() -> Self {
        Self { untied: Vec::new(), starts: [0; _], tied: Vec::new(), queens: Vec::new() }
    }

    pub fn sort(&mut self, layout: Layout, probes: &Halves) {
        let untied = probes.untied.as_slice();
        let places = &mut self.starts;
        places[..layout.buckets()].fill(0);
        untied.iter().for_each(|&half| places[layout.bucket(half)] += 1);

        let mut start = 0;
        for place in &mut places[..layout.buckets()] {
            *place += start;
            start = place.next_multiple_of(2);
        }

        self.untied.clear();
        self.untied.resize(start as usize, Query::BLANK);
        let sorted = &mut self.untied[..];
        let query = Query::maker(&layout);
        // Each bucket is filled from its end, so afterwards `places` holds the buckets' starts.
        for &half in untied {
            let place = &mut places[layout.bucket(half)];
            *place -= 1;
            sorted[*place as usize] = query(half);
        }
        arrange_queens(&mut self.queens, probes, sorted.len(), places, |half| layout.bucket(half));
        self.tied.clear();
        for &half in probes.tied.as_slice() {
            self.tied.push((layout.bucket(half), query(half)));
        }
    }

    /// Each bucket with its untied queries, in twos, from the last.
    pub fn buckets(&self, layout: &Layout) -> impl Iterator<Item = (usize, &[[Query; 2]])> {
        let mut rest = self.untied.as_chunks().0;
        self.starts[..layout.buckets()].iter().enumerate().rev().map(move |(bucket, &start)| {
            let queries;
            (rest, queries) = rest.split_at(start as usize / 2);
            (bucket, queries)
        })
    }
}

/// In a count by squares, puts the halves' queens in the order that the halves were just sorted
/// into: `len` entries for the untied ones, whose buckets begin at `starts`, then the tied ones.
fn arrange_queens(
    sorted: &mut Vec<Queens>,
    Halves { untied, tied, .. }: &Halves,
    len: usize,
    starts: &PerBucket,
    bucket: impl Fn(Diagonals) -> usize,
) {
    let (Some(queens), Some(tied)) = (untied.queens(), tied.queens()) else { return };
    let mut places = *starts;
    sorted.resize(len, 0);
    for (&half, &queens) in untied.as_slice().iter().zip(queens).rev() {
        let place = &mut places[bucket(half)];
        sorted[*place as usize] = queens;
        *place += 1;
    }
    sorted.extend(tied);
}
