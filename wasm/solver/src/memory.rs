//! Tests for free memory beforehand, so that running out is an error that can be reported. A failed
//! allocation would be a trap.

use shapes::Thrown;

/// More than a new search takes, or the solutions that one keeps.
const HEADROOM: usize = 1 << 17;

pub fn require_headroom() -> Result<(), Thrown> {
    let mut probe = Vec::<u8>::new();
    let room = probe.try_reserve_exact(HEADROOM);
    // An allocation that nothing uses would be optimised away, and always succeed.
    std::hint::black_box(&probe);
    room.map_err(|_| Thrown::out_of_memory())
}
