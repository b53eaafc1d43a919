//! The running algorithm's own data, with the line of the board that each cell is about.

use crate::board::{Mask, Square};
use crate::search::solver::Solver;
use crate::search::solver::bitmask::Bitmask;
use crate::search::solver::flags::Flags;
use crate::search::{Event, Order, Search, Walk};

/// Rows down and columns across. As a place, it may lie off the board.
pub type Vector = [i8; 2];

const DOWN: Vector = [1, 0];
const ACROSS: Vector = [0, 1];
const DIAG: Vector = [1, 1];
const ANTI: Vector = [1, -1];
const SPOT: Vector = [0, 0];

/// An array or a mask. Cell `i` is about the line through `origin + i × stride` that
/// runs in `direction`, or about that square alone if `direction` is zero.
pub struct Register {
    /// Its name in the code on show.
    pub name: &'static str,
    pub cells: Vec<Option<u8>>,
    /// The cell that the last event touched.
    pub active: Option<u8>,
    pub origin: Vector,
    pub stride: Vector,
    pub direction: Vector,
}

impl Register {
    fn across(
        name: &'static str,
        cells: Vec<Option<u8>>,
        origin: Vector,
        direction: Vector,
    ) -> Self {
        Self { name, cells, active: None, origin, stride: ACROSS, direction }
    }

    /// One cell for each row.
    fn by_row(name: &'static str, walk: &Walk, cell: &dyn Fn(u8) -> Option<u8>) -> Self {
        let cells = (0..walk.size().get()).map(cell).collect();
        Self { name, cells, active: walk.row(), origin: SPOT, stride: DOWN, direction: ACROSS }
    }
}

pub fn registers(search: &Search) -> Vec<Register> {
    let walk = &search.walk;
    let queens = walk.queens(walk.depth());
    let queen_in = |row| queens.iter().find(|queen| queen.row == row).map(|queen| queen.col);
    let options = |row| {
        let free = Mask::full(walk.size()) - Mask::attacked(walk.size(), queens, row);
        queen_in(row).is_none().then_some(free.len())
    };
    let mut registers = match walk.solver() {
        Solver::Backtracking { .. } => vec![Register::by_row("queens", walk, &queen_in)],
        Solver::BranchAndBound { flags, .. } => of_flags(walk, flags),
        Solver::Bitmask(masks) => of_masks(walk, masks),
        Solver::ForwardChecking(_) | Solver::FewestOptions(_) => {
            vec![Register::by_row("options", walk, &options)]
        }
    };
    if search.order == Order::Columns {
        for Register { origin, stride, direction, .. } in &mut registers {
            [origin, stride, direction].into_iter().for_each(|vector| vector.reverse());
        }
    }
    registers
}

fn of_flags(walk: &Walk, flags: &Flags) -> Vec<Register> {
    let n = usize::from(walk.size().get());
    let cells = |flags: &[bool]| flags.iter().map(|&flag| Some(flag.into())).collect();
    let mut registers = vec![
        Register::across("cols", cells(&flags.cols[..n]), SPOT, DOWN),
        Register::across("diag", cells(&flags.diag[..2 * n - 1]), [0, 1 - n as i8], DIAG),
        Register::across("anti", cells(&flags.anti[..2 * n - 1]), SPOT, ANTI),
    ];
    if let Some(Event::Place(square) | Event::Reject { square, .. } | Event::Backtrack(square)) =
        walk.last_event()
    {
        for (register, index) in registers.iter_mut().zip(flags.indices(square)) {
            register.active = Some(index as u8);
        }
    }
    registers
}

fn of_masks(walk: &Walk, masks: &Bitmask) -> Vec<Register> {
    let register = |name, mask: Mask, row: u8, direction| {
        let cells = (0..walk.size().get()).map(|col| Some(mask.has(col).into())).collect();
        Register::across(name, cells, [row as i8, 0], direction)
    };
    let now = masks.at(walk.depth());
    let unshifted = |queen: &Square| masks.at(walk.depth() - 1).with_queen(queen.col);
    let before = walk.path().last().map(unshifted).unwrap_or_default();
    let free = if walk.is_full() { Mask::EMPTY } else { walk.current().untried };
    let attacked = Mask::attacked(walk.size(), walk.queens(walk.depth()), now.row);
    vec![
        // The row itself, for the bits to line up under.
        register("squares", attacked, now.row, SPOT),
        register("cols", now.cols, now.row, DOWN),
        register("diag | bit", before.diag, before.row, DIAG),
        register("diag", now.diag, now.row, DIAG),
        register("anti | bit", before.anti, before.row, ANTI),
        register("anti", now.anti, now.row, ANTI),
        register("free", free, now.row, SPOT),
        register("bit", free.lowest(), now.row, SPOT),
    ]
}
