//! What a record says before its moves: PGN's `[White "Ann"]`, and KIF's `先手：Ann`.

use clap::ValueEnum;

use crate::input::fold;
use crate::ogi::handicap::Handicap;
use crate::ogi::rules::Side;

/// In characters. Anything longer before a colon is prose.
const LONGEST_KEY: usize = 24;
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// In lower case.
    pub key: String,
    /// As it was written.
    pub value: String,
}

/// The headers that Parlor acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderField {
    Player(Side),
    Position,
    Handicap,
    Title,
}

impl Header {
    pub fn new(key: &str, value: &str) -> Self {
        Self { key: fold(key), value: value.trim().into() }
    }

    /// As PGN writes it.
    pub fn written(key: &str, value: &str) -> String {
        let escaped = |c| QUOTES.contains(&c) || c == '\\';
        let value = value.chars().flat_map(|c| escaped(c).then_some('\\').into_iter().chain([c]));
        format!("[{key} \"{}\"]", String::from_iter(value))
    }

    /// A PGN tag at the start of `text`, and what follows it. That is None if it is never closed.
    pub fn tag(text: &str) -> Option<(Self, Option<&str>)> {
        let inside = text.strip_prefix('[')?.trim_start();
        let (key, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
        let quoted = rest.trim_start().strip_prefix(QUOTES).filter(|_| !key.is_empty())?;
        let mut value = String::new();
        let mut chars = quoted.chars();
        while let Some(c) = chars.next() {
            if c == '\\'
                && chars.as_str().starts_with(|next| QUOTES.contains(&next) || next == '\\')
            {
                value.extend(chars.next());
            } else if QUOTES.contains(&c)
                && let Some(after) = chars.as_str().trim_start().strip_prefix(']')
            {
                return Some((Self::new(key, &value), Some(after)));
            } else {
                value.push(c);
            }
        }
        Some((Self::new(key, &value), None))
    }

    /// A whole line of the form `key: value`.
    pub fn line(line: &str) -> Option<Self> {
        let (key, value) = line.split_once([':', '：'])?;
        let is_a_key = (1..=LONGEST_KEY).contains(&key.trim().chars().count())
            && key.chars().all(|c| c.is_alphabetic() || c.is_whitespace());
        is_a_key.then(|| Self::new(key, value))
    }

    /// White moves first and has the capital letters, as sente does.
    pub fn field(&self) -> Option<HeaderField> {
        Some(match self.key.as_str() {
            "sente" | "white" | "先手" | "下手" => HeaderField::Player(Side::Sente),
            "gote" | "black" | "後手" | "上手" => HeaderField::Player(Side::Gote),
            "feen" | "fen" | "position" | "局面" | "開始局面" => HeaderField::Position,
            "handicap" | "手合割" | "手合" => HeaderField::Handicap,
            "event" => HeaderField::Title,
            _ => return None,
        })
    }

    /// The player that it names. PGN has `?` for one who is not known.
    pub fn player(&self) -> Option<(Side, &str)> {
        let HeaderField::Player(side) = self.field()? else { return None };
        (!matches!(self.value.as_str(), "" | "?" | "-")).then_some((side, &self.value))
    }
}

pub fn handicap_named(name: &str) -> Option<Handicap> {
    Some(match fold(name).as_str() {
        "" | "even" | "平手" => Handicap::None,
        "桂落ち" => Handicap::Knight,
        "飛車落ち" | "飛落ち" => Handicap::Rook,
        "姫落ち" => Handicap::Princess,
        "二枚落ち" => Handicap::TwoPieces,
        "三枚落ち" => Handicap::ThreePieces,
        "五枚落ち" => Handicap::FivePieces,
        "七枚落ち" => Handicap::SevenPieces,
        english => Handicap::from_str(&english.replace(' ', "-"), true).ok()?,
    })
}
