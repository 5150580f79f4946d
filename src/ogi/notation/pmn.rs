//! The forms in which moves are written: PMN, Sashité's JSON, and the short form of saves.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ogi::rules::{Move, Origin, Piece, PieceKind, Position, Square};

impl Position {
    /// A legal move in canonical PMN, such as `e2-e4`, `b2+b1=t/n` or `F*e5`.
    pub fn pmn(&self, mv: Move) -> String {
        let letter = |kind| Piece::new(self.mover(), kind).letter();
        let from = match mv.origin() {
            Origin::Hand(kind) => return format!("{}*{}", letter(kind), mv.to()),
            Origin::Board(from) => from,
        };
        let captured = self.captured_kind(mv);
        let sign = match (self.castles(mv), captured) {
            (Some(_), _) => '~',
            (None, Some(_)) => '+',
            (None, None) => '-',
        };
        let mut text = format!("{from}{sign}{}", mv.to());
        if self.promotes(mv) {
            let _ = write!(text, "={}", letter(PieceKind::Tokin));
        }
        if let Some(kind) = captured {
            let _ = write!(text, "/{}", letter(kind.demoted()));
        }
        text
    }

    /// The legal move whose canonical PMN is exactly `text`.
    pub fn move_from_pmn(&self, text: &str) -> Option<Move> {
        self.read_move(text).ok().filter(|&mv| self.pmn(mv) == text)
    }
}

/// Whether `text` has the shape of a PMN move, legal or not.
pub fn is_well_formed_pmn(text: &str) -> bool {
    fn square(text: &str) -> Option<&str> {
        let rank = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let rest = rank.trim_start_matches(|c: char| c.is_ascii_digit());
        (text.len() > rank.len() && rank.len() > rest.len()).then_some(rest)
    }
    fn piece(text: &str) -> Option<&str> {
        let text = text.strip_prefix(['+', '-']).unwrap_or(text);
        Some(text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.trim_start_matches(['^', '\'']))
    }
    fn suffix(text: &str, sign: char) -> Option<&str> {
        text.strip_prefix(sign).map_or(Some(text), piece)
    }
    let board = || suffix(suffix(square(square(text)?.strip_prefix(['-', '+', '~'])?)?, '=')?, '/');
    let drop = || suffix(square(piece(text)?.strip_prefix('*')?)?, '=');
    board() == Some("") || drop() == Some("")
}

impl Move {
    /// Source, destination and dropped piece, as Sashité's JSON has them.
    pub fn as_triple(self) -> (Option<String>, String, Option<&'static str>) {
        match self.origin() {
            Origin::Board(from) => (Some(from.to_string()), self.to().to_string(), None),
            Origin::Hand(kind) => (None, self.to().to_string(), Some(kind.name())),
        }
    }
}

/// The short form, `e2e4` or `F*e5`, which can be read without the position.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin() {
            Origin::Board(from) => write!(f, "{from}{}", self.to()),
            Origin::Hand(kind) => write!(f, "{}*{}", kind.letter(), self.to()),
        }
    }
}

impl FromStr for Move {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (origin, to) = text.split_at_checked(2)?;
            let origin = match origin.strip_suffix('*') {
                Some(letter) => Origin::Hand(PieceKind::from_letter(letter.chars().next()?)?),
                None => Origin::Board(Square::parse(origin)?),
            };
            Some(Self::new(origin, Square::parse(to)?))
        };
        read().ok_or("a move is written like e2e4 or F*e5")
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
