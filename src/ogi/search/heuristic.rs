//! The search's optional techniques. Each can be switched off, so that a self-play match can show
//! what it is worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Heuristic {
    ReverseFutility,
    NullMove,
    LateMovePruning,
    Futility,
    ExchangePruning,
    LateMoveReductions,
    CheckExtension,
    SingularExtension,
    MatingDrops,
    Razoring,
    UnguidedReduction,
}

/// The techniques that are switched off; by default, none.
#[derive(Clone, Copy, Debug, Default)]
pub struct DisabledHeuristics(u32);

impl DisabledHeuristics {
    pub const ALL: Self = Self(u32::MAX);

    pub fn and(self, techniques: &[Heuristic]) -> Self {
        Self(techniques.iter().fold(self.0, |bits, &technique| bits | 1 << technique as u32))
    }

    pub const fn allows(self, technique: Heuristic) -> bool {
        self.0 & 1 << technique as u32 == 0
    }
}
