//! Scores: hundredths of a fu for the mover, or a distance to mate.

/// The deepest that a line may go.
pub const MAX_PLY: usize = 120;
pub const MATE: i32 = 30_000;
pub const INFINITE: i32 = MATE + 1;
/// No evaluation reaches this, so anything beyond it is a mate.
pub const DECISIVE: i32 = MATE - 1000;

pub const fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub const fn is_mate(score: i32) -> bool {
    score.abs() >= DECISIVE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Score {
    #[serde(rename = "cp")]
    Centifu(i32),
    /// Plies to mate; negative when the mover is the one mated.
    #[serde(rename = "mate")]
    Mate(i32),
}

impl Score {
    pub(super) const fn from_raw(score: i32) -> Self {
        if is_mate(score) {
            Self::Mate((MATE - score.abs()) * score.signum())
        } else {
            Self::Centifu(score)
        }
    }

    /// A number that orders scores, with a nearer mate before a further one.
    pub const fn raw(self) -> i32 {
        match self {
            Self::Centifu(score) => score,
            Self::Mate(plies @ 1..) => MATE - plies,
            Self::Mate(plies) => -MATE - plies,
        }
    }

    /// Whether a search could give it. This is checked on loading.
    pub const fn is_possible(self) -> bool {
        let (Self::Centifu(size) | Self::Mate(size)) = self;
        size.unsigned_abs() < DECISIVE.unsigned_abs()
    }

    /// The score of the move that led here, for the side that made it.
    pub const fn a_ply_earlier(self) -> Self {
        match self {
            Self::Centifu(score) => Self::Centifu(-score),
            Self::Mate(plies @ 1..) => Self::Mate(-plies - 1),
            Self::Mate(plies) => Self::Mate(1 - plies),
        }
    }

    /// The mover's expected result, from 0 for a loss to 1 for a win.
    pub fn expectation(self) -> f32 {
        match self {
            Self::Mate(plies) => f32::from(plies > 0),
            Self::Centifu(score) => {
                1.0 / (1.0 + (-score as f32 / crate::ogi::eval::CENTIFU_PER_UNIT as f32).exp())
            }
        }
    }
}
