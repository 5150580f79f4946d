//! What was wrong with a move. It is read from the two lines that are shown with it.

use std::mem::discriminant;

use super::ScoredLine;
use super::tactic::{TRUSTED_PLIES, Tactic, TacticKind};
use crate::ogi::game::Game;
use crate::ogi::rules::PieceKind;
use crate::ogi::search::Score;

/// A smaller gain of material explains less than an attack on the king does.
const MORE_THAN_A_FU: i32 = 2 * PieceKind::Fu.worth();

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// These two have the mate's length in plies.
    AllowsMate(usize),
    MissesMate(usize),
    /// A position comes round again after so many plies of the played line.
    AllowsRepetition(usize),
    /// The opponent's, in the played line.
    Allows(Tactic),
    /// The player's own, in the better line.
    Misses(Tactic),
    LosesGround,
}

impl Explanation {
    pub(super) fn of(game: &Game, played: &ScoredLine, best: &ScoredLine) -> Self {
        let mover = game.position().mover();
        let end_of = |line: &ScoredLine| game.clone().followed_by(&line.moves);
        if end_of(played).winner() == Some(!mover) {
            return Self::AllowsMate(played.moves.len() - 1);
        }
        if end_of(best).winner() == Some(mover) {
            return Self::MissesMate(best.moves.len());
        }
        if played.score == Score::Centifu(0)
            && let Some(plies) = plies_to_a_repetition(&end_of(played), game.past().len())
            && plies <= 2 * TRUSTED_PLIES
        {
            return Self::AllowsRepetition(plies);
        }
        let tactics = |line: &ScoredLine, side| Tactic::all_in(game.position(), &line.moves, side);
        let allowed = only_in(tactics(played, !mover), &tactics(best, !mover));
        let missed = only_in(tactics(best, mover), &tactics(played, mover));
        let allowed = allowed.map(|(tactic, gain)| (rank(&tactic, gain), Self::Allows(tactic)));
        let missed = missed.map(|(tactic, gain)| (rank(&tactic, gain), Self::Misses(tactic)));
        // Of two that rank alike, this takes the later.
        let most_telling = missed.chain(allowed).max_by_key(|&(rank, _)| rank);
        most_telling.map_or(Self::LosesGround, |(_, explanation)| explanation)
    }

    /// Whether the very next move wins more than a fu, for nothing.
    pub(super) fn hangs_a_piece(&self) -> bool {
        matches!(self, Self::Allows(Tactic { kind: TacticKind::Wins(gain, None), ply: 1, .. })
            if gain.given.is_empty() && gain.worth() >= MORE_THAN_A_FU)
    }

    /// How much of the played line, and of the better one, bears it out. A mate's line is always whole.
    pub(super) fn plies_needed(&self) -> [usize; 2] {
        match self {
            Self::AllowsRepetition(plies) | Self::Allows(Tactic { plies, .. }) => [*plies, 0],
            Self::Misses(Tactic { plies, .. }) => [0, *plies],
            Self::AllowsMate(_) | Self::MissesMate(_) | Self::LosesGround => [0, 0],
        }
    }

    /// As JSON has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::AllowsMate(_) | Self::MissesMate(_) => "mate",
            Self::AllowsRepetition(_) => "repetition",
            Self::Allows(tactic) | Self::Misses(tactic) => tactic.kind.name(),
            Self::LosesGround => "position",
        }
    }
}

/// The tactics that the other line does not have too. Each comes with how much more material it wins.
fn only_in(tactics: Vec<Tactic>, others: &[Tactic]) -> impl Iterator<Item = (Tactic, i32)> + use<> {
    let mut own = Vec::new();
    for tactic in tactics {
        let alike = others.iter().find(|it| discriminant(&it.kind) == discriminant(&tactic.kind));
        let gain = tactic.kind.material() - alike.map_or(0, |it| it.kind.material());
        if alike.is_none() || gain >= PieceKind::Fu.worth() {
            own.push((tactic, gain));
        }
    }
    own.into_iter()
}

/// The higher, the more it explains.
fn rank(tactic: &Tactic, gain: i32) -> (u8, i32) {
    let class = match tactic.kind {
        TacticKind::Wins(..) if gain >= MORE_THAN_A_FU => 6,
        TacticKind::ThreatensMate => 5,
        TacticKind::Checks => 4,
        TacticKind::Wins(..) => 3,
        TacticKind::Promotes => 2,
        TacticKind::DropsNearTheKing => 1,
        TacticKind::Attacks(_) => 0,
    };
    (class, gain)
}

/// After how many plies beyond the first `known` a position of `game` first comes again.
fn plies_to_a_repetition(game: &Game, known: usize) -> Option<usize> {
    let positions: Vec<_> =
        game.past().iter().map(|ply| ply.before).chain([*game.position()]).collect();
    let repeated =
        (known + 1..positions.len()).find(|&at| positions[..at].contains(&positions[at]));
    repeated.map(|at| at - known)
}
