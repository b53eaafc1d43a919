//! The plain bitmask recursion: the readable baseline that the fast method is tested against.

use super::{Tally, Units};
use crate::board::{Mask, Size};

/// Counts the ways to fill the remaining rows.
///
/// Each mask has one bit for each square of the next row. `all` is the whole row,
/// `cols` the columns that are taken, `left` and `right` the squares that earlier
/// queens attack along a diagonal. One row down, those attacks lie one square further out.
fn solutions(all: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut found = 0;
    let mut free = all & !(cols | left | right);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        found += solutions(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    found
}

/// A board with this many rows left is counted in one call, in a millisecond or so.
pub(super) const ROWS_AT_ONCE: u8 = 11;

/// A unit is one way to fill this many rows from the top.
pub(super) const ROWS_IN_A_UNIT: u8 = 3;

/// The arguments of one call to [`solutions`].
#[derive(Clone, Copy, Default)]
struct Call {
    cols: Mask,
    left: Mask,
    right: Mask,
}

impl Call {
    /// The calls that this one would make.
    fn next_row(self, all: Mask) -> impl Iterator<Item = Self> {
        let Self { cols, left, right } = self;
        (all - (cols | left | right)).map(Mask::only).map(move |bit| Self {
            cols: cols | bit,
            left: (left | bit) << 1,
            right: (right | bit) >> 1,
        })
    }
}

/// [`solutions`] for an empty board, with its top levels unrolled into short calls.
pub(super) struct Plain {
    all: Mask,
    units: Vec<Call>,
    waiting: Vec<Call>,
}

impl Plain {
    pub(super) fn new(size: Size) -> Self {
        let all = Mask::full(size);
        let mut units = vec![Call::default()];
        for _ in 0..ROWS_IN_A_UNIT.min(size.get()) {
            units = units.iter().flat_map(|call| call.next_row(all)).collect();
        }
        Self { all, units, waiting: Vec::new() }
    }
}

impl Units for Plain {
    fn len(&self) -> u32 {
        self.units.len() as u32
    }

    fn start(&mut self, unit: u32) {
        self.waiting = vec![self.units[unit as usize]];
    }

    fn work(&mut self, tally: &mut Tally) -> bool {
        while let Some(call) = self.waiting.pop() {
            if (self.all - call.cols).len() <= ROWS_AT_ONCE {
                tally.total += solutions(self.all.0, call.cols.0, call.left.0, call.right.0);
                break;
            }
            self.waiting.extend(call.next_row(self.all));
        }
        self.waiting.is_empty()
    }
}
