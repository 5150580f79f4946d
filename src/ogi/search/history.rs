//! What the search has learnt about which moves tend to be good.

use crate::ogi::rules::{Move, PieceKind, Position, Square};

/// A kind of move whatever its origin: who moves or drops which piece, and where to.
#[derive(Clone, Copy)]
pub struct PieceTo(u16);

impl PieceTo {
    const PER_SIDE: usize = (PieceKind::ALL.len() + PieceKind::DROPPABLE.len()) * 64;
    /// A reply depends on the piece and square before it, not on whether that was a drop.
    const ARRIVALS: usize = 2 * PieceKind::ALL.len() * 64;

    pub fn new(position: &Position, mv: Move) -> Self {
        let piece =
            position.moved_kind(mv).index() + if mv.is_drop() { PieceKind::ALL.len() } else { 0 };
        Self((position.mover().index() * Self::PER_SIDE + piece * 64 + mv.to().index()) as u16)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }

    fn sideless(self) -> usize {
        self.index() % Self::PER_SIDE
    }

    fn arrival(self) -> usize {
        let per_side = Self::ARRIVALS / 2;
        self.index() / Self::PER_SIDE * per_side + self.sideless() % per_side
    }
}

/// The rows of the history that apply at one node.
#[derive(Clone, Copy)]
pub struct HistoryContext([usize; 3]);

type HistoryRow = [i16; PieceTo::PER_SIDE];

/// What each row of a context has learnt about one piece, by the square that it goes to.
pub struct PieceHistory<'a>([&'a [i16; 64]; 3]);

impl PieceHistory<'_> {
    #[inline(always)]
    pub fn on(&self, to: Square) -> i32 {
        let learnt = |row: usize| i32::from(self.0[row][to.index()]);
        learnt(0) + learnt(1) + learnt(2)
    }
}

pub struct HistoryTables {
    /// A row for each side; then one for each previous move; then one for each move before that.
    quiet: Vec<HistoryRow>,
    captures: Vec<[i16; 7]>,
}

impl HistoryTables {
    const MOST: i32 = 8192;
    const AFTER_ONE: usize = 2;
    const AFTER_TWO: usize = Self::AFTER_ONE + PieceTo::ARRIVALS + 1;

    pub fn new() -> Self {
        Self {
            quiet: vec![[0; PieceTo::PER_SIDE]; Self::AFTER_TWO + PieceTo::ARRIVALS + 1],
            captures: vec![[0; 7]; 2 * PieceTo::PER_SIDE],
        }
    }

    pub fn context(
        position: &Position,
        last: Option<PieceTo>,
        before: Option<PieceTo>,
    ) -> HistoryContext {
        let row = |motif: Option<PieceTo>| motif.map_or(PieceTo::ARRIVALS, PieceTo::arrival);
        HistoryContext([
            position.mover().index(),
            Self::AFTER_ONE + row(last),
            Self::AFTER_TWO + row(before),
        ])
    }

    #[inline(always)]
    pub fn of_quiet(&self, context: HistoryContext, motif: PieceTo) -> i32 {
        self.of_landings(context, motif).on(Square::from_index(motif.index() % 64))
    }

    /// For the quiet moves that differ from `motif` only in where they land.
    #[inline(always)]
    pub fn of_landings(&self, context: HistoryContext, motif: PieceTo) -> PieceHistory<'_> {
        PieceHistory(context.0.map(|row| &self.quiet[row].as_chunks().0[motif.sideless() / 64]))
    }

    pub fn of_capture(&self, motif: PieceTo, captured: PieceKind) -> i32 {
        i32::from(self.captures[motif.index()][captured.index()])
    }

    pub fn reward(&mut self, position: &Position, context: HistoryContext, mv: Move, bonus: i32) {
        // The pull towards zero keeps values within `MOST` and lets old lessons fade.
        let nudge = |value: &mut i16| {
            *value += (bonus - i32::from(*value) * bonus.abs() / Self::MOST) as i16;
        };
        let motif = PieceTo::new(position, mv);
        match position.captured_kind(mv) {
            Some(captured) => nudge(&mut self.captures[motif.index()][captured.index()]),
            None => context.0.iter().for_each(|&row| nudge(&mut self.quiet[row][motif.sideless()])),
        }
    }
}
