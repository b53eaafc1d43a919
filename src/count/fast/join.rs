//! Counting the pairs of a top and a bottom half that fit, one block of tops at a time.

use super::geometry::{Diagonals, Geometry, flipped};
use super::halves::Halves;
use super::pivots::Pivots;
use super::sieve::{BLOCK, Query, Sieve};

pub struct Join {
    pivots: Pivots,
    sieve: Sieve,
    /// The clear top halves by bucket, then the tied ones.
    tops: Vec<Diagonals>,
    clear_tops: usize,
    /// The tops that have been matched.
    done: usize,
    /// The clear bottom halves by bucket, then the tied ones.
    queries: Vec<Query>,
    /// Where each bucket of `queries` starts, and where the tied ones do.
    starts: Vec<u32>,
}

impl Join {
    pub fn new(board: Geometry) -> Self {
        Self {
            pivots: Pivots::new(board),
            sieve: Sieve::new(board),
            tops: Vec::new(),
            clear_tops: 0,
            done: 0,
            queries: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// Sorts the halves of a unit.
    pub fn start(&mut self, tops: &Halves, bottoms: &Halves) {
        let (clear_tops, clear_bottoms) = (tops.clear.as_slice(), bottoms.clear.as_slice());
        let blocks = clear_tops.len() / BLOCK;
        self.pivots.choose(
            blocks.checked_ilog2().map_or(0, |log| log + 2).min(12),
            clear_tops,
            clear_bottoms,
        );
        let (pivots, chunks, next) = (&self.pivots, self.sieve.chunks, &mut self.starts);

        // In Gray code order, neighbouring buckets differ in one pivot and share the rest.
        count_buckets(next, pivots.buckets(), clear_tops, |top| pivots.bucket(top));
        let mut end = 0;
        for i in (0..pivots.buckets()).rev() {
            end += next[i ^ i >> 1];
            next[i ^ i >> 1] = end;
        }
        self.tops.resize(clear_tops.len(), 0);
        let sorted = &mut self.tops[..];
        for &top in clear_tops {
            let place = &mut next[pivots.bucket(top)];
            *place -= 1;
            sorted[*place as usize] = top;
        }
        self.tops.extend_from_slice(tops.tied.as_slice());
        (self.clear_tops, self.done) = (clear_tops.len(), 0);

        count_buckets(next, pivots.buckets(), clear_bottoms, |bottom| {
            pivots.bucket(flipped(bottom))
        });
        let mut end = 0;
        for place in next.iter_mut() {
            end += *place;
            *place = end;
        }
        self.queries.resize(clear_bottoms.len(), Query::default());
        let sorted = &mut self.queries[..];
        for &bottom in clear_bottoms {
            let place = &mut next[pivots.bucket(flipped(bottom))];
            *place -= 1;
            sorted[*place as usize] = chunks.query(bottom);
        }
        self.queries.extend(bottoms.tied.as_slice().iter().map(|&bottom| chunks.query(bottom)));
    }

    pub fn is_done(&self) -> bool {
        self.done == self.tops.len()
    }

    /// Matches the next block. Returns its fits, doubled where neither half is tied,
    /// and how many queries that took.
    pub fn next_block(&mut self) -> (u64, usize) {
        let clear = self.done < self.clear_tops;
        let end = if clear { self.clear_tops } else { self.tops.len() }.min(self.done + BLOCK);
        let block = &self.tops[self.done..end];
        self.done = end;
        self.sieve.load(block);

        let buckets = self.pivots.buckets();
        let shared = self.pivots.bucket(block.iter().fold(!0, |shared, top| shared & top));
        // Buckets that differ only below the lowest shared pivot are next to each other.
        let run = 1 << (shared | buckets).trailing_zeros();
        let (mut first, mut fits, mut asked) = (0, 0, 0);
        while first < buckets {
            let queries =
                &self.queries[self.starts[first] as usize..self.starts[first + run] as usize];
            fits += u64::from(self.sieve.fits(queries));
            asked += queries.len();
            first = ((first | shared) + run) & !shared;
        }
        let tied = &self.queries[self.starts[buckets] as usize..];
        ((fits << u32::from(clear)) + u64::from(self.sieve.fits(tied)), asked + tied.len())
    }
}

fn count_buckets(
    sizes: &mut Vec<u32>,
    buckets: usize,
    halves: &[Diagonals],
    bucket: impl Fn(Diagonals) -> usize,
) {
    sizes.clear();
    sizes.resize(buckets + 1, 0);
    halves.iter().for_each(|&half| sizes[bucket(half)] += 1);
}
