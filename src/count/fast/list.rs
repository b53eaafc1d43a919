//! A list of placements that is filled without branching on what is kept.

use super::geometry::Diagonals;

/// Keeps its room when it is cleared, and has spare room past its end to write into.
#[derive(Default)]
pub struct List {
    room: Vec<Diagonals>,
    len: usize,
}

impl List {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn as_slice(&self) -> &[Diagonals] {
        &self.room[..self.len]
    }

    /// Adds the union of every pair, one from each list, that shares no diagonal.
    ///
    /// Whether a pair clashes is unpredictable. So each is written, and the end of the
    /// list moves past it only if it is good.
    pub fn add_pairs(&mut self, some: &[Diagonals], others: &[Diagonals]) {
        let (few, many) = if some.len() < others.len() { (some, others) } else { (others, some) };
        let mut len = self.len;
        for &one in few {
            if self.room.len() < len + many.len() {
                self.room.resize(len + many.len(), 0);
            }
            let room = &mut self.room[..];
            for &other in many {
                room[len] = one | other;
                len += usize::from(one & other == 0);
            }
        }
        self.len = len;
    }
}
