//! What one side achieves in a line of play, in the terms that players use.

use std::sync::atomic::AtomicBool;

use crate::ogi::game::{Game, Ply};
use crate::ogi::rules::{Bitboard, Move, Origin, PieceKind, Position, Side, Square, attacks};
use crate::ogi::search::exchange_gains;
use crate::ogi::tsume::MateSolver;

/// A search's line is only a guess beyond this, so just an exchange in progress is followed further.
pub(super) const TRUSTED_PLIES: usize = 8;
/// A threat is the point of a line only if it comes this early.
const EARLY_PLIES: usize = 4;
const THREATENED_MATE_PLIES: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub kind: TacticKind,
    /// The place in the line of the move that is named.
    pub ply: usize,
    /// How much of the line shows it.
    pub plies: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TacticKind {
    /// Without a motif, the move that is named is the capture itself.
    Wins(MaterialGain, Option<Motif>),
    ThreatensMate,
    /// Two or more in a row.
    Checks,
    Promotes,
    DropsNearTheKing,
    /// The move threatens to win this piece.
    Attacks(PieceKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Fork,
    Skewer,
    Pin,
    DiscoveredAttack,
    Drop,
}

/// The pieces that change hands, the dearest first. Those that are traded like for like are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MaterialGain {
    pub won: Vec<PieceKind>,
    pub given: Vec<PieceKind>,
}

impl MaterialGain {
    fn of(side: Side, plies: &[Ply]) -> Self {
        let mut gain = Self::default();
        for ply in plies {
            let Some(kind) = captured_by(ply) else { continue };
            let (taken, lost) = if ply.before.mover() == side {
                (&mut gain.won, &mut gain.given)
            } else {
                (&mut gain.given, &mut gain.won)
            };
            match lost.iter().position(|&it| it == kind) {
                Some(place) => _ = lost.remove(place),
                None => taken.push(kind),
            }
        }
        for kinds in [&mut gain.won, &mut gain.given] {
            kinds.sort_by_key(|kind| (-kind.worth(), kind.index()));
        }
        gain
    }

    pub fn worth(&self) -> i32 {
        let sum = |kinds: &[PieceKind]| kinds.iter().map(|kind| kind.worth()).sum::<i32>();
        sum(&self.won) - sum(&self.given)
    }
}

impl TacticKind {
    pub(super) fn material(&self) -> i32 {
        if let Self::Wins(gain, _) = self { gain.worth() } else { 0 }
    }

    /// As JSON has it.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Wins(_, None) => "material",
            Self::Wins(_, Some(Motif::Fork)) => "fork",
            Self::Wins(_, Some(Motif::Skewer)) => "skewer",
            Self::Wins(_, Some(Motif::Pin)) => "pin",
            Self::Wins(_, Some(Motif::DiscoveredAttack)) => "discovered_attack",
            Self::Wins(_, Some(Motif::Drop)) | Self::DropsNearTheKing => "drop",
            Self::ThreatensMate => "mate_threat",
            Self::Checks => "checks",
            Self::Promotes => "promotion",
            Self::Attacks(_) => "attack",
        }
    }
}

impl Tactic {
    /// The first of each kind that `side` has in `moves`.
    pub fn all_in(start: &Position, moves: &[Move], side: Side) -> Vec<Self> {
        let game = Game::new(*start).followed_by(moves);
        let line = game.past();
        let own = |plies: usize| {
            let early = line.iter().enumerate().take(plies);
            early.filter(|(_, ply)| ply.before.mover() == side)
        };
        let first = |plies, kind_of: &dyn Fn(&Ply) -> Option<TacticKind>| {
            own(plies).find_map(|(ply, it)| Some(Self { kind: kind_of(it)?, ply, plies: ply + 1 }))
        };
        let is_checked_again = |ply: usize| line.get(ply + 2).is_some_and(gives_check);
        let checks = own(EARLY_PLIES).find(|&(ply, it)| gives_check(it) && is_checked_again(ply));
        let found = [
            Self::winning_material(line, side),
            first(EARLY_PLIES, &|ply| threatens_mate(ply).then_some(TacticKind::ThreatensMate)),
            checks.map(|(ply, _)| Self { kind: TacticKind::Checks, ply, plies: ply + 3 }),
            first(TRUSTED_PLIES, &|ply| {
                ply.before.promotes(ply.mv).then_some(TacticKind::Promotes)
            }),
            first(EARLY_PLIES, &|ply| {
                is_a_drop_near_the_king(ply).then_some(TacticKind::DropsNearTheKing)
            }),
            first(EARLY_PLIES, &|ply| threatened_piece(ply).map(TacticKind::Attacks)),
        ];
        found.into_iter().flatten().collect()
    }

    fn winning_material(whole_line: &[Ply], side: Side) -> Option<Self> {
        let line = up_to_the_last_capture(whole_line);
        let gain = MaterialGain::of(side, line);
        let dearest = *gain.won.first().filter(|_| gain.worth() >= PieceKind::Fu.worth())?;
        let takes_it = |ply: &Ply| ply.before.mover() == side && captured_by(ply) == Some(dearest);
        let capture = line.iter().position(takes_it)?;
        let motif = line[..=capture].last_chunk().and_then(motif_of);
        let ply = if motif.is_some() { capture - 2 } else { capture };
        // If it seems that the last capture can be answered, the line shows that it is not.
        let plies = line.len() + usize::from(line.last().is_some_and(can_be_retaken));
        Some(Self { kind: TacticKind::Wins(gain, motif), ply, plies: plies.min(whole_line.len()) })
    }
}

fn captured_by(ply: &Ply) -> Option<PieceKind> {
    ply.before.captured_kind(ply.mv)
}

fn gives_check(ply: &Ply) -> bool {
    ply.before.after(ply.mv).in_check()
}

/// The part of `line` in which material changes hands, without an exchange that it leaves half done.
fn up_to_the_last_capture(line: &[Ply]) -> &[Ply] {
    let is_an_exchange = |ply: &&Ply| captured_by(ply).is_some();
    let beyond = line.iter().skip(TRUSTED_PLIES).take_while(is_an_exchange).count();
    let mut end = line.len().min(TRUSTED_PLIES + beyond);
    if end == line.len() && line.last().is_some_and(can_be_retaken) {
        end -= line.iter().rev().take_while(is_an_exchange).count();
    }
    let last = line[..end].iter().rposition(|ply| captured_by(ply).is_some());
    &line[..last.map_or(0, |last| last + 1)]
}

fn can_be_retaken(ply: &Ply) -> bool {
    let next = ply.before.after(ply.mv);
    let retakes = |&reply: &Move| reply.to() == ply.mv.to() && exchange_gains(&next, reply, 1);
    captured_by(ply).is_some() && next.legal_moves().iter().any(retakes)
}

/// The squares that the piece on `from` attacks.
fn reach(position: &Position, from: Square, occupied: Bitboard) -> Bitboard {
    position.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, occupied))
}

/// How the first of three plies brings about the capture in the last.
fn motif_of([threat, reply, capture]: &[Ply; 3]) -> Option<Motif> {
    let (position, side) = (&reply.before, threat.before.mover());
    let (attacker, victim) = (threat.mv.to(), capture.mv.to());
    let Origin::Board(capturer) = capture.mv.origin() else { return None };
    if reply.mv.to() == victim || !position.of_side(!side).has(victim) {
        return None;
    }
    let occupied = position.occupied();
    let attacked = reach(position, attacker, occupied) & position.of_side(!side);
    let others = attacked & !victim.bit() & !position.of_kind(PieceKind::Fu);
    let is_uncovered = |from: Origin| matches!(from, Origin::Board(from) if attacks::between(capturer, victim).has(from));
    if capturer == attacker && attacked.has(victim) && others.any() {
        Some(Motif::Fork)
    } else if capturer == attacker && is_uncovered(reply.mv.origin()) {
        matches!(reply.mv.origin(), Origin::Board(front) if others.has(front))
            .then_some(Motif::Skewer)
    } else if is_pinned(position, victim) {
        attacked.has(victim).then_some(Motif::Pin)
    } else if capturer != attacker && is_uncovered(threat.mv.origin()) {
        Some(Motif::DiscoveredAttack)
    } else {
        (threat.mv.is_drop() && attacked.has(victim)).then_some(Motif::Drop)
    }
}

/// Whether the mover's piece on `square` shields its king or a dearer piece.
fn is_pinned(position: &Position, square: Square) -> bool {
    let (owner, occupied) = (position.mover(), position.occupied());
    let worth = position.kind_at(square).map_or(0, PieceKind::worth);
    let is_dearer = |behind| {
        position.kind_at(behind).is_some_and(|kind| kind == PieceKind::King || kind.worth() > worth)
    };
    position.attackers(square, !owner, occupied).into_iter().any(|from| {
        let beyond =
            reach(position, from, occupied ^ square.bit()) & !reach(position, from, occupied);
        (beyond & position.of_side(owner)).into_iter().any(is_dearer)
    })
}

/// The position in which the same side moves again. None after a check.
fn if_left_alone(ply: &Ply) -> Option<Position> {
    let next = ply.before.after(ply.mv);
    (!next.in_check()).then(|| next.after_pass())
}

fn threatens_mate(ply: &Ply) -> bool {
    let stop = AtomicBool::new(false);
    let mates = |again| MateSolver::new(1, &stop).shortest(&again, THREATENED_MATE_PLIES).is_some();
    if_left_alone(ply).is_some_and(mates)
}

/// Such a drop attacks the king, or a square beside it, from two squares away at most.
fn is_a_drop_near_the_king(ply: &Ply) -> bool {
    let (next, to) = (ply.before.after(ply.mv), ply.mv.to());
    let king = next.king(next.mover());
    let distance = king.file().abs_diff(to.file()).max(king.rank().abs_diff(to.rank()));
    let near = attacks::king(king) | king.bit();
    ply.mv.is_drop() && distance <= 2 && (reach(&next, to, next.occupied()) & near).any()
}

/// The dearest piece, other than a fu, that the moved piece could go on to win.
fn threatened_piece(ply: &Ply) -> Option<PieceKind> {
    let again = if_left_alone(ply)?;
    let wins = |&mv: &Move| {
        mv.origin() == Origin::Board(ply.mv.to())
            && exchange_gains(&again, mv, PieceKind::Fu.worth() + 1)
    };
    let captures = again.legal_moves().into_iter().filter(wins);
    captures.filter_map(|mv| again.captured_kind(mv)).max_by_key(|kind| kind.worth())
}

#[cfg(test)]
mod tests {
    use super::PieceKind::{Bishop, Knight, Princess, Rook};
    use super::*;

    fn sentes(board: &str, moves: &str) -> Vec<Tactic> {
        let start: Position = format!("{board} J/j").parse().unwrap();
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        assert_eq!(Game::new(start).followed_by(&moves).moves(), moves);
        Tactic::all_in(&start, &moves, Side::Sente)
    }

    #[test]
    fn a_gain_of_material_is_named_by_how_it_comes_about() {
        for (board, moves, motif, won) in [
            ("r3k3/8/8/8/8/8/8/7K N/", "N*c7 e8e7 c7a8", Some(Motif::Fork), Rook),
            ("8/8/8/3k2i1/8/8/R7/7K /", "a2a5 d5d6 a5g5", Some(Motif::Skewer), Princess),
            ("4k3/7f/8/4n3/8/8/R7/7K /", "a2e2 h7h6 e2e5", Some(Motif::Pin), Knight),
            ("r6k/8/8/8/8/8/B7/R6K /", "a2b3 h8h7 a1a8", Some(Motif::DiscoveredAttack), Rook),
            ("k7/7f/8/4b3/8/8/8/1K6 F/", "F*e4 h7h6 e4e5", Some(Motif::Drop), Bishop),
            ("k7/8/8/3n4/8/8/8/3R3K /", "d1d5", None, Knight),
        ] {
            let gain = MaterialGain { won: vec![won], given: Vec::new() };
            let plies = moves.split(' ').count();
            let tactic = Tactic { kind: TacticKind::Wins(gain, motif), ply: 0, plies };
            assert_eq!(sentes(board, moves).first(), Some(&tactic), "{moves}");
        }
    }

    #[test]
    fn a_trade_wins_nothing_even_if_the_line_stops_halfway() {
        for moves in ["c3d5", "c3d5 d6d5"] {
            let tactics = sentes("k7/8/3f4/3n4/8/2N5/8/7K /", moves);
            assert!(tactics.iter().all(|it| it.kind.material() == 0), "{tactics:?}");
        }
    }

    #[test]
    fn an_attack_on_the_king_is_named() {
        let has = |board, moves, kind| sentes(board, moves).iter().any(|it| it.kind == kind);
        assert!(has("6k1/5fff/8/8/8/8/F7/R6K /", "a1b1", TacticKind::ThreatensMate));
        assert!(!has("6k1/5ff1/8/8/8/8/F7/R6K /", "a1b1", TacticKind::ThreatensMate));
        assert!(has("4k3/8/8/8/8/8/8/R6K /", "a1a8 e8e7 a8a7", TacticKind::Checks));
        assert!(has("4k3/8/8/8/8/8/8/7K F/", "F*e6", TacticKind::DropsNearTheKing));
    }
}
