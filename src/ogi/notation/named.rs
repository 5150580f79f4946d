//! Moves that name their piece: `Bxe6+`, or `▲e6角`.

use super::error::MoveError;
use crate::ogi::game::Game;
use crate::ogi::rules::{Move, Origin, PieceKind, Position, Side, Square, Wing};

/// How moves are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Letters,
    Kanji,
    Pmn,
}

/// Sente's and then gote's, the first of each being the one that we write.
pub const SIDE_MARKS: [char; 4] = ['▲', '△', '☗', '☖'];

impl Notation {
    /// A move by itself.
    pub fn write(self, position: &Position, mv: Move) -> String {
        self.write_after(None, position, mv)
    }

    /// The move of `game` that so many moves came before.
    pub fn write_played(self, game: &Game, ply: usize) -> String {
        let (earlier, played) = (&game.past()[..ply], &game.past()[ply]);
        self.write_after(earlier.last().map(|last| last.mv), &played.before, played.mv)
    }

    fn write_after(self, last: Option<Move>, position: &Position, mv: Move) -> String {
        match self {
            Self::Letters => in_letters(position, mv),
            Self::Kanji => in_kanji(position, mv, last),
            Self::Pmn => position.pmn(mv),
        }
    }

    /// A sequence of legal moves from `start`.
    pub fn line(self, start: &Position, moves: &[Move]) -> Vec<String> {
        self.continuation(&Game::new(*start), moves)
    }

    /// The same, from the end of `game`.
    pub fn continuation(self, game: &Game, moves: &[Move]) -> Vec<String> {
        let (first, game) = (game.past().len(), game.clone().followed_by(moves));
        (first..game.past().len()).map(|ply| self.write_played(&game, ply)).collect()
    }
}

/// Where the other pieces of the same kind stand that could also move there.
fn rivals(position: &Position, from: Square, to: Square) -> Vec<Square> {
    let Some(piece) = position.piece_at(from) else { return Vec::new() };
    let others = position.pieces(piece.side, piece.kind).into_iter().filter(|&other| other != from);
    others.filter(|&other| position.is_legal(Move::board(other, to))).collect()
}

fn in_letters(position: &Position, mv: Move) -> String {
    let letter = position.moved_kind(mv).letter();
    let to = mv.to();
    let body = match (mv.origin(), position.castles(mv)) {
        (Origin::Hand(_), _) => format!("{letter}*{to}"),
        (_, Some(Wing::Short)) => "O-O".into(),
        (_, Some(Wing::Long)) => "O-O-O".into(),
        (Origin::Board(from), None) => {
            let rivals = rivals(position, from, to);
            let which = if rivals.is_empty() {
                String::new()
            } else if rivals.iter().all(|rival| rival.file() != from.file()) {
                from.file_letter().to_string()
            } else {
                from.to_string()
            };
            let takes = if position.captured_kind(mv).is_some() { "x" } else { "" };
            let promotes = if position.promotes(mv) { "=T" } else { "" };
            format!("{letter}{which}{takes}{to}{promotes}")
        }
    };
    let next = position.after(mv);
    match (next.in_check(), next.is_checkmate()) {
        (_, true) => body + "#",
        (true, false) => body + "+",
        (false, false) => body,
    }
}

fn in_kanji(position: &Position, mv: Move, last: Option<Move>) -> String {
    let mark = SIDE_MARKS[position.mover().index()];
    let ending = match mv.origin() {
        Origin::Hand(_) => "打".into(),
        Origin::Board(_) if position.promotes(mv) => "成".into(),
        Origin::Board(from) if rivals(position, from, mv.to()).is_empty() => String::new(),
        Origin::Board(from) => format!("({from})"),
    };
    let is_a_recapture = last.is_some_and(|last| last.to() == mv.to());
    let square = if is_a_recapture { "同".into() } else { mv.to().to_string() };
    format!("{mark}{square}{}{ending}", position.moved_kind(mv).kanji())
}

/// `text` without a mark such as `▲` at its start, which must be the mover's.
pub(super) fn without_side_mark(text: &str, mover: Side) -> Result<&str, MoveError> {
    match SIDE_MARKS.iter().position(|&mark| text.starts_with(mark)) {
        Some(mark) if mark % 2 != mover.index() => Err(MoveError::OtherSide(mover)),
        _ => Ok(text.trim_start_matches(SIDE_MARKS)),
    }
}

pub(super) fn kind_named(text: &str) -> Option<PieceKind> {
    match text {
        "pawn" | "歩兵" => Some(PieceKind::Fu),
        "桂馬" => Some(PieceKind::Knight),
        "角行" => Some(PieceKind::Bishop),
        "飛車" => Some(PieceKind::Rook),
        "と金" => Some(PieceKind::Tokin),
        "玉" => Some(PieceKind::King),
        _ => PieceKind::ALL
            .into_iter()
            .find(|kind| kind.name() == text || text.chars().eq([kind.kanji()])),
    }
}
