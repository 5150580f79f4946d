//! Changes to an arrangement of pieces, which need not be playable until it is finished.

use super::rules::{Bitboard, Piece, PieceKind, PositionSetup, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEdit {
    /// A king moves there from wherever it was.
    Put(Piece, Square),
    Remove(Square),
    /// One more in its side's hand, or one fewer.
    Hold(Piece),
    Release(Piece),
    EmptyTheHands,
    PassTheTurn,
    /// Everything but the kings goes.
    Clear,
    Start,
}

impl PositionSetup {
    pub fn edit(&mut self, edit: BoardEdit) {
        match edit {
            BoardEdit::Put(piece, square) => {
                if piece.kind == PieceKind::King {
                    self.remove_where(|other| other == piece);
                }
                self.board[square.index()] = Some(piece);
                // On its starting square, a new piece has all its rights.
                self.unmoved |= square.bit();
            }
            BoardEdit::Remove(square) => self.board[square.index()] = None,
            BoardEdit::Hold(piece) => self.change_hand(piece, 1),
            BoardEdit::Release(piece) => self.change_hand(piece, -1),
            BoardEdit::EmptyTheHands => self.hands = Default::default(),
            BoardEdit::PassTheTurn => self.mover = !self.mover,
            BoardEdit::Clear => {
                self.remove_where(|piece| piece.kind != PieceKind::King);
                self.hands = Default::default();
                self.unmoved = Bitboard::EMPTY;
            }
            BoardEdit::Start => *self = Self::start(),
        }
    }

    pub fn held(&self, side: Side, kind: PieceKind) -> u32 {
        self.hands[side.index()][kind.index()]
    }

    fn remove_where(&mut self, is_to_go: impl Fn(Piece) -> bool) {
        self.board.iter_mut().for_each(|place| _ = place.take_if(|piece| is_to_go(*piece)));
    }

    fn change_hand(&mut self, Piece { side, kind }: Piece, by: i32) {
        if PieceKind::DROPPABLE.contains(&kind) {
            let count = &mut self.hands[side.index()][kind.index()];
            *count = count.saturating_add_signed(by).min(kind.in_set());
        }
    }
}
