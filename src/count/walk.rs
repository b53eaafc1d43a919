//! One random walk down the search tree, by a population of paths.
//!
//! It is Knuth's estimator (1975) with resampling. At each depth every path branches on its
//! tightest row, and some of the branches are kept. One that is kept with a chance of 1 in k
//! stands for k times as many as before, so the expected result is the true count.

use super::partial::{OpenRow, PartialBoard};
use crate::board::{Constraints, Mask};
use crate::random::Random;

/// One walk's estimates.
pub(super) struct Walk {
    pub solutions: f64,
    /// The number of queens that a search of the tightest row first would place.
    pub placements: f64,
    /// Whether no branch was dropped, which makes the figures exact.
    pub is_exact: bool,
}

struct Path {
    board: PartialBoard,
    tightest: OpenRow,
    /// How many paths this one stands for.
    weight: f64,
    /// A guess, up to a constant factor, at the number of solutions below it. Paths with a higher
    /// priority are more likely to be kept.
    priority: f64,
}

impl Path {
    /// None if a row or a column has no safe square. The square root, and taking the most central
    /// of equally tight rows, each narrow an interval at n = 27 by a fifth.
    fn new(constraints: &Constraints, board: PartialBoard, weight: f64) -> Option<Self> {
        let mut tightest = OpenRow { row: 0, safe: Mask::EMPTY };
        let mut best_rank = u32::MAX;
        let mut ways = 1.0;
        let mut cols = Mask::EMPTY;
        for open_row in board.rows_to_fill(constraints) {
            ways *= f64::from(open_row.safe.len());
            cols = cols | open_row.safe;
            let off_centre = (2 * open_row.row + 1).abs_diff(constraints.size().get());
            let rank = u32::from(open_row.safe.len()) << 8 | u32::from(off_centre);
            if rank < best_rank {
                tightest = open_row;
                best_rank = rank;
            }
        }
        let alive = ways > 0.0 && cols.len() == board.open_rows.len();
        alive.then(|| Self { board, tightest, weight, priority: weight * f64::sqrt(ways) })
    }
}

pub(super) fn walk(constraints: &Constraints, population: usize, mut random: Random) -> Walk {
    let mut found = Walk { solutions: 0.0, placements: 0.0, is_exact: true };
    let mut paths = Vec::from_iter(Path::new(constraints, PartialBoard::start(constraints), 1.0));
    for _ in constraints.open_rows() {
        let mut branches = 0;
        let mut priority = 0.0;
        for path in &paths {
            branches += usize::from(path.tightest.safe.len());
            priority += path.priority;
        }
        found.is_exact &= branches <= population;
        let scale =
            if branches <= population { f64::INFINITY } else { population as f64 / priority };
        // One random number decides for all, which spreads the kept branches evenly.
        let mut due = random.fraction();
        let mut kept = Vec::with_capacity(population);
        for Path { board, tightest, weight, priority } in paths {
            let chance = (priority * scale / f64::from(tightest.safe.len())).min(1.0);
            for queen in tightest.squares() {
                found.placements += weight;
                due += chance;
                if due >= 1.0 {
                    due -= 1.0;
                    kept.extend(Path::new(constraints, board.with(queen), weight / chance));
                }
            }
        }
        paths = kept;
    }
    found.solutions = paths.iter().fold(0.0, |sum, path| sum + path.weight);
    found
}
