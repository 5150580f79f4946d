//! Hands out a node's moves, the most promising first, generating each group only when it is due.

use arrayvec::ArrayVec;

use super::history::{HistoryContext, HistoryTables, PieceTo};
use super::tactics::{CheckSquares, exchange_gains};
use crate::ogi::rules::{Bitboard, MAX_MOVES, Move, MoveSink, Origin, PieceKind, Position, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    Killer,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// Which moves that capture nothing are still wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quiets {
    All,
    Checks,
    None,
}

/// A move below its score in one integer, so that the best is a plain maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ScoredMove(i32);

impl ScoredMove {
    fn new(mv: Move, score: i32) -> Self {
        Self((score / 2).clamp(-32_000, 32_000) << 16 | i32::from(mv.bits()))
    }

    fn mv(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

pub struct MovePicker {
    stage: Stage,
    quiets: Quiets,
    remembered: Option<Move>,
    killer: Option<Move>,
    context: HistoryContext,
    waiting: ArrayVec<ScoredMove, MAX_MOVES>,
    bad_captures: ArrayVec<Move, 32>,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(
        remembered: Option<Move>,
        killer: Option<Move>,
        context: HistoryContext,
        quiets: Quiets,
    ) -> Self {
        let waiting = ArrayVec::new();
        let bad_captures = ArrayVec::new();
        Self {
            stage: Stage::Remembered,
            quiets,
            remembered,
            killer,
            context,
            waiting,
            bad_captures,
        }
    }

    /// From now on, of the quiet moves only checks are handed out.
    pub fn keep_only_checks(&mut self, position: &Position) {
        if self.quiets == Quiets::All && self.stage == Stage::Quiets {
            let checks = CheckSquares::new(position);
            let gives_check = |mv: Move| checks.of(position.moved_kind(mv)).has(mv.to());
            self.waiting.retain(|scored| scored.mv().is_some_and(gives_check));
        }
        self.quiets = Quiets::Checks;
    }

    pub fn next(&mut self, position: &Position, history: &HistoryTables) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    if let Some(mv) = self.remembered.filter(|&mv| position.is_legal(mv)) {
                        return Some(mv);
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(position, history);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if exchange_gains(position, mv, 0) => return Some(mv),
                    Some(mv) if self.bad_captures.is_full() => return Some(mv),
                    Some(mv) => self.bad_captures.insert(0, mv),
                    None if self.quiets == Quiets::None => return None,
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    self.killer = self.killer.filter(|&mv| {
                        Some(mv) != self.remembered
                            && position.captured_kind(mv).is_none()
                            && position.is_legal(mv)
                    });
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::ListQuiets => {
                    self.list_quiets(position, history);
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered || Some(mv) == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures => return self.bad_captures.pop(),
            }
        }
    }

    fn take_best(&mut self) -> Option<Move> {
        let (index, _) = self.waiting.iter().enumerate().max_by_key(|&(_, &scored)| scored)?;
        self.waiting.swap_remove(index).mv()
    }

    fn list_captures(&mut self, position: &Position, history: &HistoryTables) {
        position.each_move_to(position.of_side(!position.mover()), |mv| {
            if let Some(captured) =
                position.captured_kind(mv).filter(|_| Some(mv) != self.remembered)
            {
                let learnt = history.of_capture(PieceTo::new(position, mv), captured);
                let worth = 24 * captured.worth() - 2 * position.moved_kind(mv).worth();
                self.waiting.push(ScoredMove::new(mv, worth + learnt / 2));
            }
        });
    }

    fn list_quiets(&mut self, position: &Position, history: &HistoryTables) {
        let us = position.mover();
        let occupied = position.occupied();
        let checks = CheckSquares::new(position);
        let only_checks = self.quiets == Quiets::Checks;
        let targets = if only_checks {
            checks.of(PieceKind::Princess) | checks.of(PieceKind::Rook)
        } else {
            Bitboard::ALL
        };
        let danger = position.attacked_by(!us, occupied);
        let mut lister = QuietLister { picker: self, position, history, checks, danger };
        position.generate(targets & !occupied, &mut lister);
    }
}

/// Scores quiet moves a piece at a time, so that what they share is worked out once.
struct QuietLister<'a> {
    picker: &'a mut MovePicker,
    position: &'a Position,
    history: &'a HistoryTables,
    checks: CheckSquares,
    danger: Bitboard,
}

impl MoveSink for QuietLister<'_> {
    #[inline(always)]
    fn piece(&mut self, origin: Origin, mut targets: Bitboard) {
        let picker = &mut *self.picker;
        let to_a1 = Move::new(origin, Square::from_index(0));
        let kind = self.position.moved_kind(to_a1);
        let learnt = self.history.of_landings(picker.context, PieceTo::new(self.position, to_a1));
        let worth = kind.worth();
        let checking = self.checks.of(kind);
        if picker.quiets == Quiets::Checks {
            targets &= checking;
        }
        let flees = matches!(origin, Origin::Board(from) if self.danger.has(from));
        for to in targets {
            let safety = i32::from(flees) - i32::from(self.danger.has(to));
            let score = learnt.on(to) + 12 * worth * safety + 6000 * i32::from(checking.has(to));
            picker.waiting.push(ScoredMove::new(Move::new(origin, to), score));
        }
    }
}
