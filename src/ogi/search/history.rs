//! What the search has learnt about which moves tend to be good.

use crate::ogi::rules::{Kind, Move, Position, Square};

/// A kind of move whatever its origin: who moves or drops which piece, and where to.
#[derive(Clone, Copy)]
pub struct Motif(u16);

impl Motif {
    const PER_SIDE: usize = (Kind::ALL.len() + Kind::DROPPABLE.len()) * 64;
    /// A reply depends on the piece and square before it, not on whether that was a drop.
    const ARRIVALS: usize = 2 * Kind::ALL.len() * 64;

    pub fn new(position: &Position, mv: Move) -> Self {
        let piece =
            position.moved_kind(mv).index() + if mv.is_drop() { Kind::ALL.len() } else { 0 };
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
pub struct Context([usize; 3]);

type Row = [i16; Motif::PER_SIDE];

/// What each row of a context has learnt about one piece, by the square that it goes to.
pub struct Landings<'a>([&'a [i16; 64]; 3]);

impl Landings<'_> {
    #[inline(always)]
    pub fn on(&self, to: Square) -> i32 {
        let learnt = |row: usize| i32::from(self.0[row][to.index()]);
        learnt(0) + learnt(1) + learnt(2)
    }
}

pub struct History {
    /// A row for each side; then one for each previous move; then one for each move before that.
    quiet: Vec<Row>,
    captures: Vec<[i16; 7]>,
}

impl History {
    const MOST: i32 = 8192;
    const AFTER_ONE: usize = 2;
    const AFTER_TWO: usize = Self::AFTER_ONE + Motif::ARRIVALS + 1;

    pub fn new() -> Self {
        Self {
            quiet: vec![[0; Motif::PER_SIDE]; Self::AFTER_TWO + Motif::ARRIVALS + 1],
            captures: vec![[0; 7]; 2 * Motif::PER_SIDE],
        }
    }

    pub fn context(position: &Position, last: Option<Motif>, before: Option<Motif>) -> Context {
        let row = |motif: Option<Motif>| motif.map_or(Motif::ARRIVALS, Motif::arrival);
        Context([
            position.mover().index(),
            Self::AFTER_ONE + row(last),
            Self::AFTER_TWO + row(before),
        ])
    }

    #[inline(always)]
    pub fn of_quiet(&self, context: Context, motif: Motif) -> i32 {
        self.of_landings(context, motif).on(Square::from_index(motif.index() % 64))
    }

    /// For the quiet moves that differ from `motif` only in where they land.
    #[inline(always)]
    pub fn of_landings(&self, context: Context, motif: Motif) -> Landings<'_> {
        Landings(context.0.map(|row| &self.quiet[row].as_chunks().0[motif.sideless() / 64]))
    }

    pub fn of_capture(&self, motif: Motif, captured: Kind) -> i32 {
        i32::from(self.captures[motif.index()][captured.index()])
    }

    pub fn reward(&mut self, position: &Position, context: Context, mv: Move, bonus: i32) {
        // The pull towards zero keeps values within `MOST` and lets old lessons fade.
        let nudge = |value: &mut i16| {
            *value += (bonus - i32::from(*value) * bonus.abs() / Self::MOST) as i16;
        };
        let motif = Motif::new(position, mv);
        match position.captured_kind(mv) {
            Some(captured) => nudge(&mut self.captures[motif.index()][captured.index()]),
            None => context.0.iter().for_each(|&row| nudge(&mut self.quiet[row][motif.sideless()])),
        }
    }
}
