//! How much of a host's disk one visitor may fill, and how much must stay free.

/// Why no new game may begin. A number is the limit that was reached. The wording is the log's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSpace {
    #[error("the disk is nearly full")]
    DiskIsNearlyFull,
    #[error("they have used their {0} MB")]
    OverQuota(u64),
    #[error("they have {0} unfinished games")]
    TooManySaves(usize),
}
