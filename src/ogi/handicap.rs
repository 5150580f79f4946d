//! Handicaps. As in shogi, gote gives up the pieces and moves first.

use super::rules::{Position, PositionSetup, Side, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Handicap {
    #[default]
    None,
    Knight,
    Rook,
    Princess,
    /// The princess and a rook
    TwoPieces,
    /// The princess and both rooks
    ThreePieces,
    /// The knights too
    FivePieces,
    /// All but the king and the fu
    SevenPieces,
}

impl Handicap {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Knight,
        Self::Rook,
        Self::Princess,
        Self::TwoPieces,
        Self::ThreePieces,
        Self::FivePieces,
        Self::SevenPieces,
    ];

    /// The files of gote's home rank that are left empty.
    fn files(self) -> &'static [u8] {
        match self {
            Self::None => b"",
            Self::Knight => b"b",
            Self::Rook => b"a",
            Self::Princess => b"d",
            Self::TwoPieces => b"ad",
            Self::ThreePieces => b"adh",
            Self::FivePieces => b"abdgh",
            Self::SevenPieces => b"abcdfgh",
        }
    }

    pub fn position(self) -> Position {
        let mut setup = PositionSetup::start();
        for file in self.files() {
            setup.board[Square::new(file - b'a', 7).index()] = None;
            setup.mover = Side::Gote;
        }
        setup.into_position().expect("taking pieces from the start leaves it playable")
    }

    /// The one that begins from `position`, unless that is the usual start or was set up.
    pub fn of(position: &Position) -> Option<Self> {
        Self::ALL[1..].iter().copied().find(|handicap| handicap.position() == *position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_handicap_takes_more_from_gote_than_the_last() {
        let worth = |handicap: Handicap| -> i32 {
            let position = handicap.position();
            let squares = position.of_side(Side::Gote).into_iter();
            squares.filter_map(|square| position.kind_at(square)).map(|kind| kind.worth()).sum()
        };
        assert!(Handicap::ALL.map(worth).is_sorted_by(|more, less| more > less));
        assert_eq!(Handicap::None.position(), Position::start());
        assert_eq!(Handicap::of(&Handicap::Rook.position()), Some(Handicap::Rook));
        assert_eq!(Handicap::Rook.position().mover(), Side::Gote);
    }
}
