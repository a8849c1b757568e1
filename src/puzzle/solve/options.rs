//! What a search minimises, and the limits within which it runs.

/// How much memory a search may take unless the user says otherwise, in megabytes.
pub const DEFAULT_MEMORY: usize = 1024;

/// What a solution has fewest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// A step slides one piece one cell.
    Steps,
    /// A move is any run of steps by one piece.
    Moves,
}

/// How to search.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// What to minimise.
    pub count: Count,
    /// The most memory to take, in megabytes.
    pub memory: usize,
    /// Called now and then with the depth reached and the positions seen.
    pub progress: &'a dyn Fn(usize, usize),
}

impl Default for Search<'_> {
    fn default() -> Self {
        Search { count: Count::Steps, memory: DEFAULT_MEMORY, progress: &|_, _| {} }
    }
}
