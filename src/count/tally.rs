/// What some units of a count have found. Tallies of different units add up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Solutions.
    pub total: u64,
    /// Over the three turns of the board, how many solutions each leaves unchanged.
    pub symmetric: u64,
    /// For each square in row order, the solutions with a queen there. Only a count
    /// by squares fills it.
    pub squares: Vec<u64>,
}
