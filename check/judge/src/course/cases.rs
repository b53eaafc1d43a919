//! The boards that a stage is tried on, and what is true of each.

use super::Stage;
use nqueens::Square;
use nqueens::internals::Random;
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use tsify::Tsify;

/// Every position of these sizes is a case.
const WHOLE_SIZES: [u8; 2] = [4, 5];
/// The solutions of the largest of these don't fit in a program, so no table of them can pass.
const SAMPLED_SIZES: RangeInclusive<u8> = 6..=12;
/// A search of a sampled position has at most this many rows to fill, so that it is short.
const MOST_OPEN_ROWS: usize = 5;
pub const CLASSIC_SIZE: u8 = 8;

/// A board whose first rows have queens, none of which attacks another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Case {
    pub n: u8,
    /// The column of each row's queen.
    pub queens: Vec<u8>,
    /// The square of the next row that the first stage asks about.
    pub col: u8,
}

impl Case {
    pub fn new(n: u8, queens: &[u8]) -> Self {
        Self { n, queens: queens.to_vec(), col: 0 }
    }

    pub fn empty(n: u8) -> Self {
        Self::new(n, &[])
    }

    /// The next row to fill.
    pub fn row(&self) -> u8 {
        self.queens.len() as u8
    }

    pub fn is_full(&self) -> bool {
        self.row() == self.n
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..).zip(&self.queens).map(|(row, &col)| Square::new(row, col))
    }

    pub fn attackers(&self, col: u8) -> impl Iterator<Item = Square> {
        self.squares().filter(move |queen| queen.attacks(Square::new(self.row(), col)))
    }

    pub fn is_safe(&self, col: u8) -> bool {
        self.attackers(col).next().is_none()
    }

    pub fn safe_columns(&self) -> Vec<u8> {
        (0..self.n).filter(|&col| self.is_safe(col)).collect()
    }

    /// With one more queen.
    pub fn with(&self, col: u8) -> Self {
        Self::new(self.n, &[&self.queens[..], &[col]].concat())
    }

    /// Where it ends if each row takes its leftmost safe square.
    pub fn greedy(&self) -> Self {
        self.safe_columns().first().map_or_else(|| self.clone(), |&col| self.with(col).greedy())
    }

    /// Every position that a search from here visits, itself included.
    fn tree(&self) -> Vec<Self> {
        let below = self.safe_columns().into_iter().flat_map(|col| self.with(col).tree());
        std::iter::once(self.clone()).chain(below).collect()
    }

    pub fn solutions(&self) -> Vec<Self> {
        self.tree().into_iter().filter(Self::is_full).collect()
    }

    /// How many squares a search from here looks at.
    pub fn tries(&self) -> u64 {
        self.tree().iter().filter(|it| !it.is_full()).map(|it| u64::from(it.n)).sum()
    }

    /// Adds random safe queens until none fits.
    fn random_end(&self, random: &mut Random) -> Self {
        let columns = self.safe_columns();
        match columns.get(random.below(columns.len())) {
            Some(&col) => self.with(col).random_end(random),
            None => self.clone(),
        }
    }
}

/// The smallest come first, but for boards under 4×4, which show little and so come last.
///
/// Half of the sampled cases are the same for everyone. The others are seeded by the program's
/// text: the same text gets the same cases, and a text that lists them gets new ones.
pub fn cases(stage: Stage, source: &str) -> Vec<Case> {
    let mut all: Vec<_> = (1..=CLASSIC_SIZE).map(Case::empty).collect();
    if stage != Stage::Boards {
        let mut hasher = DefaultHasher::new();
        source.hash(&mut hasher);
        all.extend(WHOLE_SIZES.into_iter().flat_map(|n| Case::empty(n).tree()));
        all.extend([0, hasher.finish()].into_iter().flat_map(|seed| sampled(stage, seed)));
    }
    all.sort_by_key(|it| (it.n < 4, it.n, it.row(), it.queens.clone()));
    all.dedup();
    if stage <= Stage::Row {
        all.retain(|it| !it.is_full());
    }
    if stage == Stage::Safe {
        let each_square =
            |it: &Case| Vec::from_iter((0..it.n).map(|col| Case { col, ..it.clone() }));
        return all.iter().flat_map(each_square).collect();
    }
    all
}

/// For each size: the start of a solution, and two starts that may lead nowhere.
fn sampled(stage: Stage, seed: u64) -> Vec<Case> {
    let mut random = Random::new(seed, 0);
    let mut all = Vec::new();
    for n in SAMPLED_SIZES {
        let fewest = if stage < Stage::Undo { 1 } else { usize::from(n) - MOST_OPEN_ROWS };
        for needed in [n.into(), fewest, fewest] {
            let mut end = Case::empty(n);
            while end.queens.len() < needed {
                end = Case::empty(n).random_end(&mut random);
            }
            let length = fewest + random.below(end.queens.len() - fewest);
            all.push(Case::new(n, &end.queens[..length]));
        }
    }
    all
}

/// The case that introduces a stage.
pub fn example(stage: Stage) -> Case {
    match stage {
        Stage::Safe => Case { col: 2, ..Case::new(5, &[0, 4]) },
        Stage::Row => Case::new(6, &[1, 3]),
        Stage::Greedy | Stage::Undo => Case::new(6, &[1]),
        Stage::Recursion => Case::new(5, &[0, 2]),
        Stage::Count => Case::new(5, &[0]),
        Stage::Boards => Case::empty(4),
        Stage::Fast => Case::new(CLASSIC_SIZE, &[2]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_board_has_the_published_number_of_solutions() {
        let totals: Vec<_> = (1..=8).map(|n| Case::empty(n).solutions().len()).collect();
        assert_eq!(totals, [1, 0, 0, 2, 10, 4, 40, 92]);
        assert_eq!(Case::empty(8).tries(), 15_720);
    }

    #[test]
    fn the_cases_depend_on_the_text_alone_and_start_small() {
        let all = cases(Stage::Count, "a");
        assert_eq!(all, cases(Stage::Count, "a"));
        assert_ne!(all, cases(Stage::Count, "b"));
        assert_eq!(all[0], Case::empty(4));
        assert!(all.iter().any(|it| it.n == 12 && !it.solutions().is_empty()));
    }
}
