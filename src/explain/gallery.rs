//! The solutions found so far, singly or grouped by rotation and reflection.

use crate::board::{Square, canonical};
use crate::search::Search;

pub struct Entry {
    /// Its place among all solutions, from 1.
    pub number: u32,
    pub step: u64,
    pub queens: Vec<Square>,
    /// How many of the solutions so far it stands for, itself included.
    pub members: u32,
}

/// The remembered solutions up to the current step. When `grouped`, the first of each
/// family stands for the others.
pub fn gallery(search: &Search, grouped: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut families = Vec::new();
    let so_far = search.history.solutions.iter().take_while(|found| found.step <= search.step());
    for (number, found) in (1..).zip(so_far) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Order, Position, Size};

    #[test]
    fn ninety_two_solutions_make_twelve_families() {
        let board = Position::empty(Size::new(8).unwrap());
        let mut search = Search::new(board, Algorithm::FewestOptions, Order::Columns).unwrap();
        search.seek(u64::MAX);
        assert_eq!(gallery(&search, false).len(), 92);
        let mut sizes: Vec<_> = gallery(&search, true).iter().map(|entry| entry.members).collect();
        sizes.sort();
        assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);

        search.seek(gallery(&search, false)[4].step);
        assert_eq!(gallery(&search, false).len(), 5);
    }
}
