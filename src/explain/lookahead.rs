//! What a search that looks ahead has left in each line, and why the rest is gone.

use crate::board::{Mask, Square};
use crate::search::{Domains, Event, Removal, Stepper};

/// One open row.
pub struct Domain {
    pub row: u8,
    pub left: Mask,
    /// The squares that it lost because this step's queen attacks them.
    pub attacked: Mask,
}

/// The domains at one step, and the reasons for them. If the search fills columns, the squares are
/// transposed.
pub struct Lookahead {
    pub domains: Vec<Domain>,
    /// The squares that propagation has removed and no queen attacks, oldest first.
    pub removals: Vec<Removal>,
    /// How many of those, at the end, this step removed.
    pub fresh: usize,
    /// How many squares this step's queen attacked.
    pub ruled_out: u8,
}

/// `None` unless the algorithm looks ahead. The search doesn't store why it removed a square, so
/// this repeats the placements of its path to find out.
pub fn lookahead(stepper: &Stepper) -> Option<Lookahead> {
    let constraints = stepper.constraints();
    let options = stepper.options();
    if !options.algorithm.looks_ahead() || constraints.has_conflicts() {
        return None;
    }
    let mut domains = Domains::new(constraints);
    let mut before = domains;
    let mut removals = Vec::<Removal>::new();
    let mut older = 0;
    let mut path = stepper.path().iter();
    loop {
        if options.propagates() {
            domains.propagate(|removal| removals.push(removal));
        }
        let Some(&queen) = path.next() else { break };
        removals.retain(|removal| !queen.attacks(removal.square));
        before = domains;
        older = removals.len();
        domains.place(queen);
    }
    let placed: Vec<Square> = match stepper.event() {
        Some(Event::Place(queen)) => vec![queen],
        _ => Vec::new(),
    };
    let domain = |row| Domain {
        row,
        left: domains.left(row),
        attacked: before.left(row) & Mask::attacked(constraints.size(), &placed, row),
    };
    let fresh = if placed.is_empty() && stepper.steps() > 0 { 0 } else { removals.len() - older };
    // A row may have lost more squares since an older removal. Keep only the victims that remain.
    for removal in &mut removals[..older] {
        removal.victims = removal.victims & before.left(removal.row);
    }
    let ruled_out = placed.first().map_or(0, |&queen| before.ruled_out_by(queen));
    Some(Lookahead { domains: domains.open_rows.map(domain).collect(), removals, fresh, ruled_out })
}
