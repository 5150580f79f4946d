//! An arrangement of pieces that has not been checked yet.

use super::{Bitboard, Hand, Piece, PieceKind, Position, Side, Square, Wing};

/// Why an arrangement cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{} has {count} kings; each side needs exactly one", .side.name())]
    Kings { side: Side, count: u32 },
    #[error("there are {count} of the {}, but the set has {}", .kind.name(), .kind.in_set())]
    TooMany { kind: PieceKind, count: u32 },
    #[error("a {} cannot be held in hand", .0.name())]
    NotHoldable(PieceKind),
    #[error("the side not to move, {}, is in check", .0.name())]
    WaiterInCheck(Side),
}

#[derive(Clone, Debug)]
pub struct PositionSetup {
    pub board: [Option<Piece>; 64],
    /// By side, then by kind.
    pub hands: [[u32; 7]; 2],
    /// Fu that claim their double step and rooks that claim the right to castle.
    pub unmoved: Bitboard,
    pub mover: Side,
}

impl Default for PositionSetup {
    fn default() -> Self {
        Self { board: [None; 64], hands: [[0; 7]; 2], unmoved: Bitboard::EMPTY, mover: Side::Sente }
    }
}

impl Position {
    pub fn start() -> Self {
        PositionSetup::start().place()
    }
}

impl PositionSetup {
    pub fn start() -> Self {
        use PieceKind::{Bishop, King, Knight, Princess, Rook};
        let mut setup = Self { unmoved: Bitboard::ALL, ..Self::default() };
        for side in Side::BOTH {
            for (file, kind) in
                (0..).zip([Rook, Knight, Bishop, Princess, King, Bishop, Knight, Rook])
            {
                for (rank, kind) in [(0, kind), (1, PieceKind::Fu)] {
                    let square = Square::new(file, rank).seen_by(side);
                    setup.board[square.index()] = Some(Piece::new(side, kind));
                }
            }
        }
        setup
    }

    pub fn of(position: &Position) -> Self {
        Self {
            board: std::array::from_fn(|index| position.piece_at(Square::from_index(index))),
            hands: Side::BOTH
                .map(|side| PieceKind::ALL.map(|kind| position.hand(side).count(kind))),
            unmoved: position.unmoved(),
            mover: position.mover(),
        }
    }

    /// Checks the arrangement. Claims in `unmoved` that cannot be true are dropped.
    pub fn into_position(self) -> Result<Position, SetupError> {
        self.check_counts()?;
        let position = self.place();
        if position.is_attacked(position.king(!self.mover), self.mover) {
            return Err(SetupError::WaiterInCheck(!self.mover));
        }
        Ok(position)
    }

    fn place(&self) -> Position {
        let mut hands = [Hand::default(); 2];
        for (hand, counts) in hands.iter_mut().zip(self.hands) {
            for kind in PieceKind::DROPPABLE {
                (0..counts[kind.index()]).for_each(|_| hand.add(kind));
            }
        }
        Position::assemble(&self.board, hands, self.unmoved & self.could_be_unmoved(), self.mover)
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        let on_board = |wanted: &dyn Fn(Piece) -> bool| {
            self.board.iter().flatten().filter(|&&piece| wanted(piece)).count() as u32
        };
        for side in Side::BOTH {
            let count = on_board(&|piece| piece == Piece::new(side, PieceKind::King));
            if count != 1 {
                return Err(SetupError::Kings { side, count });
            }
        }
        for kind in PieceKind::ALL {
            let held = self.hands[0][kind.index()].saturating_add(self.hands[1][kind.index()]);
            if held > 0 && !PieceKind::DROPPABLE.contains(&kind) {
                return Err(SetupError::NotHoldable(kind));
            }
            let count = held.saturating_add(on_board(&|piece| piece.kind.demoted() == kind));
            if count > kind.in_set() {
                return Err(SetupError::TooMany { kind, count });
            }
        }
        Ok(())
    }

    fn could_be_unmoved(&self) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        for side in Side::BOTH {
            let holds =
                |square: Square, kind| self.board[square.index()] == Some(Piece::new(side, kind));
            let fu = Bitboard::rank_of(side, 1)
                .into_iter()
                .filter(|&square| holds(square, PieceKind::Fu));
            let rooks = Wing::BOTH.map(|wing| wing.rook_from(side)).into_iter().filter(|&square| {
                holds(square, PieceKind::Rook) && holds(Wing::king_from(side), PieceKind::King)
            });
            fu.chain(rooks).for_each(|square| squares |= square.bit());
        }
        squares
    }
}
