//! When a move is a mistake, and how bad it is.

use crate::ogi::search::Score;

/// The least loss of [`standing`] for each grade, the worst first.
const THRESHOLDS: [(f32, Severity); 3] =
    [(1.1, Severity::Blunder), (0.7, Severity::Mistake), (0.4, Severity::Inaccuracy)];
/// A won game may be won the slow way, unless a mate was as near as this.
pub(super) const PLAIN_MATE_PLIES: i32 = 7;
/// In hundredths of a fu, a lead that decides the game.
pub(super) const DECIDED: i32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Of a move that scores `played`, where the best one scores `best`.
    pub(super) fn of(played: Score, best: Score) -> Option<Self> {
        let loss = standing(best) - standing(played);
        let by_loss = THRESHOLDS.iter().find(|(least, _)| loss >= *least).map(|it| it.1);
        let at_least = |grade| by_loss.max(Some(grade));
        let at_most = |grade| by_loss.min(Some(grade));
        match (best, played) {
            _ if best.raw() <= played.raw() => None,
            (Score::Mate(..=0), _) => None,
            (Score::Mate(..=PLAIN_MATE_PLIES), Score::Mate(1..)) => Some(Self::Inaccuracy),
            (_, Score::Mate(1..)) => None,
            (Score::Mate(..=PLAIN_MATE_PLIES), Score::Centifu(_)) => at_least(Self::Mistake),
            (_, Score::Centifu(DECIDED..)) => at_most(Self::Inaccuracy),
            (Score::Mate(_), Score::Centifu(_)) => at_least(Self::Mistake),
            (Score::Centifu(best), Score::Mate(plies))
                if best <= -DECIDED && -plies - 1 > PLAIN_MATE_PLIES =>
            {
                at_most(Self::Inaccuracy)
            }
            (_, Score::Mate(_)) => Some(Self::Blunder),
            (Score::Centifu(_), Score::Centifu(_)) => by_loss,
        }
    }

    /// As JSON has it.
    pub const fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// What follows the move in a list.
    pub const fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// Unlike the chance of winning, this keeps falling in a lost game, only more slowly.
pub fn standing(score: Score) -> f32 {
    (score.raw().clamp(-4000, 4000) as f32 / 300.0).asinh()
}

#[cfg(test)]
mod tests {
    use super::Score::{Centifu, Mate};
    use super::Severity::{Blunder, Inaccuracy, Mistake};
    use super::*;

    #[test]
    fn a_move_is_graded_by_what_it_changes() {
        for (played, best, grade) in [
            (Centifu(-100), Centifu(0), None),
            (Centifu(-250), Centifu(0), Some(Mistake)),
            (Centifu(-450), Centifu(0), Some(Blunder)),
            (Mate(-2), Mate(-10), None),
            (Mate(-2), Centifu(-1_500), Some(Blunder)),
            (Mate(-12), Centifu(-1_500), Some(Inaccuracy)),
            (Centifu(1_000), Mate(13), Some(Inaccuracy)),
            (Centifu(3_000), Mate(3), Some(Mistake)),
            (Mate(15), Mate(9), None),
            (Mate(-2), Mate(1), Some(Blunder)),
        ] {
            assert_eq!(Severity::of(played, best), grade, "{played:?} for {best:?}");
        }
    }
}
