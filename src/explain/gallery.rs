//! The solutions found so far, singly or grouped by rotation and reflection.

use crate::board::{Square, canonical};
use crate::replay::Search;

pub struct Entry {
    /// Its place among all solutions, from 1.
    pub number: u32,
    pub step: u64,
    pub queens: Vec<Square>,
    /// How many of the solutions so far are in its family, itself included. 1 unless grouped.
    pub members: u32,
}

/// The first `count` solutions, as far as they are remembered. When `grouped`, only the first of
/// each family (solutions that are rotations or reflections of each other) is listed.
pub fn gallery(search: &Search, count: usize, grouped: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut families = Vec::new();
    for (number, found) in (1..).zip(search.history.solutions.iter().take(count)) {
        let path: Vec<_> = found.path.iter().map(|&queen| search.order.orient(queen)).collect();
        let queens = [search.pins().queens(), &path].concat();
        if grouped {
            let family = canonical(search.pins().size(), &queens);
            if let Some(first) = families.iter().position(|known| *known == family) {
                entries[first].members += 1;
                continue;
            }
            families.push(family);
        }
        entries.push(Entry { number, step: found.step, queens, members: 1 });
    }
    entries
}
