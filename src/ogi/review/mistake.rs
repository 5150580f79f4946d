//! When a move is a mistake, how bad it is, and what was wrong with it.

use super::ScoredLine;
use crate::ogi::rules::{Move, PieceKind, Position};
use crate::ogi::search::{Score, exchange_gains};

/// The least loss of [`standing`] for each grade, the worst first.
const THRESHOLDS: [(f32, Severity); 3] =
    [(1.1, Severity::Blunder), (0.7, Severity::Mistake), (0.4, Severity::Inaccuracy)];
/// A won game may be won the slow way, unless a mate was as near as this.
const PLAIN_MATE_PLIES: i32 = 7;
/// In hundredths of a fu. A piece that is left to be taken for less than this was a fair offer.
const REAL_LOSS: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// What follows the move in a list.
    pub const fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// These two have the mate's length in plies.
    AllowsMate(i32),
    MissesMate(i32),
    /// It leaves this piece to be taken.
    Hangs(PieceKind),
    LosesGround,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveMistake {
    pub grade: Severity,
    pub fault: MistakeKind,
}

impl MoveMistake {
    pub(super) fn between(
        position: &Position,
        played: &ScoredLine,
        best: &ScoredLine,
    ) -> Option<Self> {
        let loss = best.score.raw() - played.score.raw();
        if loss <= 0 {
            return None;
        }
        let lost_standing = standing(best.score) - standing(played.score);
        let grade = THRESHOLDS.iter().find(|(least, _)| lost_standing >= *least).map(|it| it.1);
        let at_least =
            |least: Severity, fault| Some(Self { grade: grade.unwrap_or(least).max(least), fault });
        match (best.score, played.score) {
            (Score::Mate(quick @ 1..), Score::Mate(1..)) if quick <= PLAIN_MATE_PLIES => {
                at_least(Severity::Inaccuracy, MistakeKind::MissesMate(quick))
            }
            (_, Score::Mate(1..)) => None,
            (Score::Mate(plies @ 1..), Score::Centifu(_)) => {
                at_least(Severity::Mistake, MistakeKind::MissesMate(plies))
            }
            (Score::Mate(..=0), Score::Mate(plies)) if -plies <= PLAIN_MATE_PLIES => {
                at_least(Severity::Inaccuracy, MistakeKind::AllowsMate(-plies - 1))
            }
            (Score::Mate(..=0), Score::Mate(_)) => hanging(position, played, best)
                .and_then(|kind| at_least(Severity::Inaccuracy, MistakeKind::Hangs(kind))),
            (_, Score::Mate(plies)) => {
                at_least(Severity::Blunder, MistakeKind::AllowsMate(-plies - 1))
            }
            (_, Score::Centifu(_)) => match hanging(position, played, best) {
                Some(kind) if loss >= REAL_LOSS => {
                    at_least(Severity::Mistake, MistakeKind::Hangs(kind))
                }
                _ => at_least(grade?, MistakeKind::LosesGround),
            },
        }
    }

    /// Its name in JSON.
    pub const fn mark(self) -> &'static str {
        match self.fault {
            MistakeKind::AllowsMate(_) => "allows_mate",
            MistakeKind::MissesMate(_) => "misses_mate",
            _ => ["inaccuracy", "mistake", "blunder"][self.grade as usize],
        }
    }
}

/// Unlike the chance of winning, this keeps falling in a lost game, only more slowly.
fn standing(score: Score) -> f32 {
    (score.raw().clamp(-4000, 4000) as f32 / 300.0).asinh()
}

/// The piece that the played move gives up, if the best one keeps that much more.
fn hanging(position: &Position, played: &ScoredLine, best: &ScoredLine) -> Option<PieceKind> {
    let given_up = |line: &ScoredLine| line.moves.first().and_then(|&mv| given_up_by(position, mv));
    given_up(played).filter(|kind| given_up(best).is_none_or(|other| other.worth() < kind.worth()))
}

/// The dearest piece that can be won after `mv`, for a net gain of more than a fu.
fn given_up_by(position: &Position, mv: Move) -> Option<PieceKind> {
    let next = position.after(mv);
    let least = position.captured_kind(mv).map_or(0, PieceKind::worth) + 2 * PieceKind::Fu.worth();
    let winning =
        next.legal_moves().into_iter().filter(|&reply| exchange_gains(&next, reply, least));
    winning.filter_map(|reply| next.captured_kind(reply)).max_by_key(|kind| kind.worth())
}
