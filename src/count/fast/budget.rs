//! Limits the length of a call by counting its work, since the crate has no clock.

/// What is left of one call's budget, in steps of a few nanoseconds each: testing a pair of
/// quarters, moving a half, answering a query.
pub struct Budget(usize);

impl Budget {
    /// Enough for about a millisecond.
    pub fn for_one_call() -> Self {
        Self(300_000)
    }

    pub fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps);
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
