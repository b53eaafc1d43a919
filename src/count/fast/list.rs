//! A list of placements that is filled without branching on what is kept.

use super::geometry::{Diagonals, Queens};
use std::ops::Range;

/// Its buffer is kept when it is cleared, and extends past `len` so that there is space to write
/// into.
#[derive(Default)]
pub struct List {
    buffer: Vec<Diagonals>,
    len: usize,
    /// The queens of each placement. Only a count by squares keeps them.
    queens: Option<Vec<Queens>>,
}

/// A range of a list.
pub type Part<'a> = (&'a List, Range<usize>);

impl List {
    pub fn new(with_queens: bool) -> Self {
        Self { queens: with_queens.then(Vec::new), ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn as_slice(&self) -> &[Diagonals] {
        &self.buffer[..self.len]
    }

    pub fn queens(&self) -> Option<&[Queens]> {
        Some(&self.queens.as_ref()?[..self.len])
    }

    /// A copy with no spare capacity.
    pub fn packed(&self) -> Self {
        let queens = self.queens().map(<[_]>::to_vec);
        Self { buffer: self.as_slice().to_vec(), len: self.len, queens }
    }

    /// Adds a placement to a list with no spare capacity.
    pub fn push(&mut self, diagonals: Diagonals, queens: Queens) {
        self.buffer.push(diagonals);
        self.queens.iter_mut().for_each(|kept| kept.push(queens));
        self.len += 1;
    }

    /// Adds the union of every pair, one from each part, that shares no diagonal.
    ///
    /// Whether a pair clashes is unpredictable. So each is written, and the end of the
    /// list moves past it only if it is good.
    #[inline(always)]
    pub fn add_pairs(&mut self, some: Part, others: Part) {
        let (few, many) =
            if some.1.len() < others.1.len() { (some, others) } else { (others, some) };
        if self.queens.is_some() {
            self.add_queens(&few, &many);
        }
        let few = &few.0.buffer[few.1];
        let many = &many.0.buffer[many.1];
        let mut len = self.len;
        for &one in few {
            if self.buffer.len() < len + many.len() {
                self.buffer.resize(len + many.len(), 0);
            }
            let buffer = &mut self.buffer[..];
            for &other in many {
                buffer[len] = one | other;
                len += usize::from(one & other == 0);
            }
        }
        self.len = len;
    }

    /// Adds the queens of the pairs that [`Self::add_pairs`] is about to add. It is not inlined, to
    /// keep it out of that hot loop.
    #[inline(never)]
    fn add_queens(&mut self, (few, firsts): &Part, (many, seconds): &Part) -> Option<()> {
        let buffer = self.queens.as_mut()?;
        let mut len = self.len;
        let others = many.buffer[seconds.clone()].iter().zip(&many.queens()?[seconds.clone()]);
        for at in firsts.clone() {
            buffer.resize(buffer.len().max(len + seconds.len()), 0);
            let one = few.buffer[at];
            let queens = few.queens()?[at];
            for (other, other_queens) in others.clone() {
                buffer[len] = queens | other_queens;
                len += usize::from(one & other == 0);
            }
        }
        Some(())
    }
}
