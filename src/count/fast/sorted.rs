//! The two sides of a join, each sorted by bucket with a counting sort.
//!
//! The longer list of halves are the *members*, which are loaded into the sieve a block
//! at a time. The shorter are the *askers*, which are looked up in it.

use super::bits::BLOCK;
use super::geometry::{Diagonals, flipped};
use super::halves::Halves;
use super::layout::{Layout, PIVOT_BITS};
use super::sieve::Query;

/// A number for every bucket that any layout can have.
type PerBucket = [u32; 1 << PIVOT_BITS];

/// Halves that are handed out in blocks, upside down.
pub struct Blocks {
    /// The clear halves by bucket, then the tied ones.
    halves: Vec<Diagonals>,
    clear: usize,
    handed_out: usize,
    order: Vec<u16>,
    places: PerBucket,
}

/// Up to [`BLOCK`] halves, which are all clear or all tied.
pub struct Block<'a> {
    pub halves: &'a [Diagonals],
    pub clear: bool,
}

impl Blocks {
    pub fn new() -> Self {
        Self { halves: Vec::new(), clear: 0, handed_out: 0, order: Vec::new(), places: [0; _] }
    }

    pub fn sort(&mut self, layout: Layout, members: &Halves) {
        let (clear, places) = (members.clear.as_slice(), &mut self.places);
        places[..layout.buckets()].fill(0);
        clear.iter().for_each(|&half| places[layout.bucket(flipped(half))] += 1);

        layout.order_buckets(&mut self.order);
        let mut end = 0;
        for &bucket in &self.order {
            end += places[usize::from(bucket)];
            places[usize::from(bucket)] = end;
        }

        self.halves.resize(clear.len(), 0);
        let sorted = &mut self.halves[..];
        for &half in clear {
            let place = &mut places[layout.bucket(flipped(half))];
            *place -= 1;
            sorted[*place as usize] = flipped(half);
        }
        self.halves.extend(members.tied.as_slice().iter().copied().map(flipped));
        (self.clear, self.handed_out) = (clear.len(), 0);
    }

    pub fn next_block(&mut self) -> Option<Block<'_>> {
        let (start, clear) = (self.handed_out, self.handed_out < self.clear);
        self.handed_out = (start + BLOCK).min(if clear { self.clear } else { self.halves.len() });
        let halves = &self.halves[start..self.handed_out];
        (!halves.is_empty()).then_some(Block { halves, clear })
    }
}

/// Halves as queries to a sieve.
pub struct Askers {
    /// The clear halves by bucket. A blank evens out each bucket of odd size.
    clear: Vec<Query>,
    starts: PerBucket,
    /// The tied halves, each with its bucket. They are too few to be worth sorting.
    pub tied: Vec<(usize, Query)>,
}

impl Askers {
    pub fn new() -> Self {
        Self { clear: Vec::new(), starts: [0; _], tied: Vec::new() }
    }

    pub fn sort(&mut self, layout: Layout, askers: &Halves) {
        let (clear, places) = (askers.clear.as_slice(), &mut self.starts);
        places[..layout.buckets()].fill(0);
        clear.iter().for_each(|&half| places[layout.bucket(half)] += 1);

        let mut start = 0;
        for place in &mut places[..layout.buckets()] {
            *place += start;
            start = place.next_multiple_of(2);
        }

        self.clear.clear();
        self.clear.resize(start as usize, Query::BLANK);
        let (sorted, query) = (&mut self.clear[..], Query::maker(&layout));
        // Each bucket fills from its end, which leaves its place at its start.
        for &half in clear {
            let place = &mut places[layout.bucket(half)];
            *place -= 1;
            sorted[*place as usize] = query(half);
        }
        self.tied.clear();
        for &half in askers.tied.as_slice() {
            self.tied.push((layout.bucket(half), query(half)));
        }
    }

    /// Each bucket with its clear queries, in twos.
    pub fn buckets(&self, layout: &Layout) -> impl Iterator<Item = (usize, &[[Query; 2]])> {
        let mut rest = self.clear.as_chunks().0;
        self.starts[..layout.buckets()].iter().enumerate().rev().map(move |(bucket, &start)| {
            let queries;
            (rest, queries) = rest.split_at(start as usize / 2);
            (bucket, queries)
        })
    }
}
