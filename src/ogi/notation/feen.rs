//! FEEN: board, hands and turn. Written canonically, read generously.

use std::cmp::Reverse;
use std::fmt::Write;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ogi::rules::{
    Piece, PieceKind, Position, PositionSetup, SetupError, Side, Square, Wing,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FeenError {
    #[error("a FEEN has three fields (board, hands, turn), but this has {0}")]
    Fields(usize),
    #[error("wrong board size: {0} ranks, not 8")]
    Ranks(usize),
    #[error("wrong board size: rank {rank} has {squares} squares, not 8")]
    RankLength { rank: u8, squares: u32 },
    #[error("unknown piece {letter:?} on rank {rank}")]
    UnknownPiece { letter: char, rank: u8 },
    #[error("a marker on rank {0} has no piece")]
    StrayMarker(u8),
    #[error("the hands must be written sente/gote, such as 2FN/f")]
    Hands,
    #[error("unknown piece {0:?} in the hands")]
    UnknownHeldPiece(char),
    #[error("{letter:?} is in {}'s hand, but has the other side's letter case", .side.name())]
    WrongHand { letter: char, side: Side },
    #[error("the style letter {0:?} belongs to another Sanki game; Ōgi's is J")]
    OtherGame(char),
    #[error("the turn must be J/j (sente to move) or j/J (gote to move)")]
    Turn,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Position {
    pub fn feen(&self) -> String {
        let ranks: Vec<_> = (0..8).rev().map(|rank| self.rank_text(rank)).collect();
        let [sente, gote] = Side::BOTH.map(|side| self.hand_text(side));
        let turn = ["J/j", "j/J"][self.mover().index()];
        format!("{} {sente}/{gote} {turn}", ranks.join("/"))
    }

    fn rank_text(&self, rank: u8) -> String {
        let mut text = String::new();
        for square in (0..8).map(|file| Square::new(file, rank)) {
            if let Some(piece) = self.piece_at(square) {
                if let Some(marker) = self.marker(piece, square) {
                    text.push(marker);
                }
                text.push(piece.letter());
                if piece.kind == PieceKind::King {
                    text.push('^');
                }
            } else if let Some(run @ b'1'..=b'7') = text.bytes().last() {
                text.pop();
                text.push(char::from(run + 1));
            } else {
                text.push('1');
            }
        }
        text
    }

    fn marker(&self, piece: Piece, square: Square) -> Option<char> {
        match piece.kind {
            PieceKind::King => self.is_attacked(square, !piece.side).then_some('-'),
            _ if !self.unmoved().has(square) => None,
            PieceKind::Rook => {
                let wing = if square.file() == 0 { Wing::Long } else { Wing::Short };
                Some(if self.may_castle(piece.side, wing) { '+' } else { '-' })
            }
            _ => Some('+'),
        }
    }

    fn hand_text(&self, side: Side) -> String {
        let hand = self.hand(side);
        let mut kinds = PieceKind::DROPPABLE;
        kinds.sort_by_key(|&kind| (Reverse(hand.count(kind)), kind.letter()));
        let mut text = String::new();
        for kind in kinds.into_iter().filter(|&kind| hand.has(kind)) {
            if hand.count(kind) > 1 {
                let _ = write!(text, "{}", hand.count(kind));
            }
            text.push(Piece::new(side, kind).letter());
        }
        text
    }
}

impl FromStr for Position {
    type Err = FeenError;

    fn from_str(text: &str) -> Result<Self, FeenError> {
        let text = crate::input::normalize(text);
        let fields: Vec<_> = text.split_whitespace().collect();
        let [board, hands, turn] = fields[..] else { return Err(FeenError::Fields(fields.len())) };
        // The turn is read first, so that a chess position is refused as chess and not for its queen.
        let mut setup = PositionSetup { mover: read_turn(turn)?, ..PositionSetup::default() };
        let ranks: Vec<_> = board.split('/').collect();
        if ranks.len() != 8 {
            return Err(FeenError::Ranks(ranks.len()));
        }
        for (rank, text) in (0..8).rev().zip(ranks) {
            read_rank(text, rank, &mut setup)?;
        }
        let hands: Vec<_> = hands.split('/').collect();
        let [sente, gote] = hands[..] else { return Err(FeenError::Hands) };
        setup.hands = [read_hand(sente, Side::Sente)?, read_hand(gote, Side::Gote)?];
        Ok(setup.into_position()?)
    }
}

fn read_turn(text: &str) -> Result<Side, FeenError> {
    match text {
        "J/j" => Ok(Side::Sente),
        "j/J" => Ok(Side::Gote),
        _ => Err(text
            .chars()
            .find(|c| "WwCc".contains(*c))
            .map_or(FeenError::Turn, FeenError::OtherGame)),
    }
}

/// Splits a leading number off `text`; an absurdly long one saturates.
fn leading_count(text: &str) -> (Option<u32>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX)), rest)
}

/// Splits a piece's letter off `text`, with the markers before and after it.
fn leading_letter(text: &str) -> (Option<char>, &str) {
    let mut chars = text.strip_prefix(['+', '-']).unwrap_or(text).chars();
    (chars.next(), chars.as_str().trim_start_matches(['^', '\'']))
}

fn read_rank(mut text: &str, rank: u8, setup: &mut PositionSetup) -> Result<(), FeenError> {
    let mut squares = 0u32;
    while !text.is_empty() {
        if let (Some(run), rest) = leading_count(text) {
            squares = squares.saturating_add(run);
            text = rest;
            continue;
        }
        let (letter, rest) = leading_letter(text);
        let letter =
            letter.filter(|c| !c.is_ascii_digit()).ok_or(FeenError::StrayMarker(rank + 1))?;
        let piece =
            Piece::from_letter(letter).ok_or(FeenError::UnknownPiece { letter, rank: rank + 1 })?;
        if squares < 8 {
            let square = Square::new(squares as u8, rank);
            setup.board[square.index()] = Some(piece);
            if text.starts_with('+') || (text.starts_with('-') && piece.kind == PieceKind::Rook) {
                setup.unmoved |= square.bit();
            }
        }
        squares = squares.saturating_add(1);
        text = rest;
    }
    if squares == 8 { Ok(()) } else { Err(FeenError::RankLength { rank: rank + 1, squares }) }
}

fn read_hand(mut text: &str, side: Side) -> Result<[u32; 7], FeenError> {
    let mut counts = [0u32; 7];
    while !text.is_empty() {
        let (count, rest) = leading_count(text);
        let (letter, rest) = leading_letter(rest);
        let letter = letter.ok_or(FeenError::Hands)?;
        let piece = Piece::from_letter(letter).ok_or(FeenError::UnknownHeldPiece(letter))?;
        if piece.side != side {
            return Err(FeenError::WrongHand { letter, side });
        }
        let held = &mut counts[piece.kind.index()];
        *held = held.saturating_add(count.unwrap_or(1));
        text = rest;
    }
    Ok(counts)
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.feen())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
