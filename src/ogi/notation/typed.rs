//! Moves as people type them. Text becomes an [`Intent`], and the intent becomes a legal move.

use crate::ogi::rules::{Illegal, Kind, Move, Origin, Position, Square, Wing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Unreadable,
    /// The candidates, in PMN.
    Ambiguous(Vec<String>),
    OutOfReach(Kind, Square),
    Illegal(Illegal),
}

impl From<Illegal> for MoveError {
    fn from(rule: Illegal) -> Self {
        Self::Illegal(rule)
    }
}

/// Pieces on the board that a move may mean, as in `Nf3` or `R1d1`.
#[derive(Clone, Copy)]
struct Pieces {
    kind: Kind,
    file: Option<u8>,
    rank: Option<u8>,
}

impl Pieces {
    const fn any(kind: Kind) -> Self {
        Self { kind, file: None, rank: None }
    }

    fn include(self, square: Square) -> bool {
        self.file.is_none_or(|file| file == square.file())
            && self.rank.is_none_or(|rank| rank == square.rank())
    }
}

enum Intent {
    Exact(Move),
    Castle(Wing),
    /// Letter case is ignored, so `bxb4` has two readings: a bishop, or the fu on the b-file.
    Reach(Vec<Pieces>, Square),
    /// `fu e5`: a drop, or a move on the board when there is none in hand.
    Named(Kind, Square),
}

impl Position {
    /// Reads PMN, JSON, coordinates, algebraic notation, or a piece's name and a square.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = crate::input::fold(text);
        let intent = if text.starts_with('[') { read_json(&text) } else { read_words(&text) };
        let mv = match intent.ok_or(MoveError::Unreadable)? {
            Intent::Exact(mv) => mv,
            Intent::Castle(wing) => Some(wing.castle(self.mover()))
                .filter(|_| self.king(self.mover()) == Wing::king_from(self.mover()))
                .ok_or(Illegal::NoCastlingRight)?,
            Intent::Reach(readings, to) => self.only_move(&readings, to)?,
            Intent::Named(kind, to) if self.hand(self.mover()).has(kind) => Move::drop(kind, to),
            Intent::Named(kind, to) => match self.only_move(&[Pieces::any(kind)], to) {
                Err(MoveError::OutOfReach(..)) if Kind::DROPPABLE.contains(&kind) => {
                    Move::drop(kind, to)
                }
                other => other?,
            },
        };
        self.try_move(mv)?;
        Ok(mv)
    }

    fn only_move(&self, readings: &[Pieces], to: Square) -> Result<Move, MoveError> {
        let meant = |&from: &Square| {
            readings
                .iter()
                .any(|pieces| Some(pieces.kind) == self.kind_at(from) && pieces.include(from))
        };
        let tried =
            self.of_side(self.mover()).into_iter().filter(meant).map(|from| Move::board(from, to));
        let (legal, illegal): (Vec<_>, Vec<_>) = tried.partition(|&mv| self.try_move(mv).is_ok());
        match legal[..] {
            [mv] => Ok(mv),
            [] => Err(illegal
                .into_iter()
                .filter_map(|mv| self.try_move(mv).err())
                .find(|rule| !matches!(rule, Illegal::NotItsMove(_)))
                .map_or(MoveError::OutOfReach(readings[0].kind, to), MoveError::Illegal)),
            _ => Err(MoveError::Ambiguous(legal.into_iter().map(|mv| self.pmn(mv)).collect())),
        }
    }
}

fn read_json(text: &str) -> Option<Intent> {
    let (from, to, piece): (Option<String>, String, Option<String>) =
        serde_json::from_str(text).ok()?;
    let origin = match (from, piece) {
        (Some(from), None) => Origin::Board(Square::parse(&from)?),
        (None, Some(piece)) => Origin::Hand(kind_named(&piece)?),
        _ => return None,
    };
    Some(Intent::Exact(Move::new(origin, Square::parse(&to)?)))
}

fn read_words(text: &str) -> Option<Intent> {
    let text: String = text.split_whitespace().collect();
    let text = text.trim_end_matches(['+', '#', '!', '?']);
    match text.replace('0', "o").replace(['-', 'ー'], "").as_str() {
        "oo" => return Some(Intent::Castle(Wing::Short)),
        "ooo" => return Some(Intent::Castle(Wing::Long)),
        _ => {}
    }
    let text = without_suffix(without_suffix(text, '/'), '=');
    let (text, dropped) = text.strip_suffix('打').map_or((text, false), |rest| (rest, true));
    let (head, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
    let to = Square::parse(to)?;
    if let Some(name) = head.strip_suffix(['*', '@', '打']).or(dropped.then_some(head)) {
        let kind =
            if name.is_empty() { Kind::Fu } else { kind_named(name).or(kind_lettered(name))? };
        return Some(Intent::Exact(Move::drop(kind, to)));
    }
    let captures = head.ends_with(['x', '+']);
    let head = head.strip_suffix(['x', '+', '-', '~', 'ー']).unwrap_or(head);
    if let Some(from) = Square::parse(head) {
        return Some(Intent::Exact(Move::board(from, to)));
    }
    if let Some(kind) = kind_named(head) {
        return Some(Intent::Named(kind, to));
    }
    let fu_on_its_file = head.is_empty() || (captures && head.chars().eq([to.file_letter()]));
    let readings: Vec<_> = read_pieces(head)
        .into_iter()
        .chain(fu_on_its_file.then_some(Pieces::any(Kind::Fu)))
        .collect();
    (!readings.is_empty()).then_some(Intent::Reach(readings, to))
}

/// Drops PMN's `/F` or `=T`, which only repeat what the position implies.
fn without_suffix(text: &str, sign: char) -> &str {
    match text.rsplit_once(sign) {
        Some((rest, letter)) if kind_lettered(letter).is_some() => rest,
        _ => text,
    }
}

fn read_pieces(head: &str) -> Option<Pieces> {
    let (letter, place) = head.split_at_checked(1)?;
    let (file, rank) = match *place.as_bytes() {
        [] => (None, None),
        [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
        [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
        _ => Square::parse(place).map(|from| (Some(from.file()), Some(from.rank())))?,
    };
    Some(Pieces { kind: kind_lettered(letter)?, file, rank })
}

fn kind_lettered(text: &str) -> Option<Kind> {
    Kind::from_letter(text.parse().ok()?)
}

fn kind_named(text: &str) -> Option<Kind> {
    match text {
        "pawn" | "歩兵" => Some(Kind::Fu),
        "桂馬" => Some(Kind::Knight),
        "角行" => Some(Kind::Bishop),
        "飛車" => Some(Kind::Rook),
        "と金" => Some(Kind::Tokin),
        "玉" => Some(Kind::King),
        _ => Kind::ALL
            .into_iter()
            .find(|kind| kind.name() == text || text.chars().eq([kind.kanji()])),
    }
}
