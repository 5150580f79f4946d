//! Moves as people type them. Text becomes an [`TypedMove`], and the intent becomes a legal move.

use super::error::MoveError;
use super::kanji::KanjiMove;
use super::marks::{MoveMarks, Promotion};
use super::named::{kind_named, without_side_mark};
use crate::ogi::game::Game;
use crate::ogi::rules::{Illegal, Move, Origin, Piece, PieceKind, Position, Side, Square, Wing};

/// Pieces on the board that a move may mean, as in `Nf3` or `R1d1`.
#[derive(Clone, Copy)]
struct PieceFilter {
    kind: PieceKind,
    file: Option<u8>,
    rank: Option<u8>,
}

impl PieceFilter {
    const fn any(kind: PieceKind) -> Self {
        Self { kind, file: None, rank: None }
    }

    fn include(self, square: Square) -> bool {
        self.file.is_none_or(|file| file == square.file())
            && self.rank.is_none_or(|rank| rank == square.rank())
    }
}

/// What the case of the first letter says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LetterCase {
    Small,
    /// Among small letters, so it names a piece.
    Capital,
    /// Nothing: the square's letter is a capital too.
    AllCapitals,
}

impl LetterCase {
    fn of(text: &str) -> Self {
        let mut squares = text
            .as_bytes()
            .windows(2)
            .filter(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
        if !text.starts_with(char::is_uppercase) {
            Self::Small
        } else if squares.next_back().is_some_and(|square| square[0].is_ascii_uppercase()) {
            Self::AllCapitals
        } else {
            Self::Capital
        }
    }
}

enum TypedMove {
    Exact(Move),
    Castle(Wing),
    /// In capitals throughout, `BXB4` has two readings: a bishop, or the fu on the b-file.
    Reach(Vec<PieceFilter>, Square),
    /// The first reading, if any such piece moves that way; otherwise the second.
    Either(PieceFilter, Box<TypedMove>, Square),
    /// `exd5` in chess. It is refused if a fu stands there, and is otherwise the other reading.
    Diagonal(u8, Option<Box<TypedMove>>, Square),
    /// `fu e5`: a drop, or a move on the board when there is none in hand.
    Named(PieceKind, Square),
    /// `e5歩`: as in shogi, a move on the board if there is one, and otherwise a drop.
    Shogi(KanjiMove, Square),
}

impl Game {
    /// Like [`Position::read_move`], and it knows the square that 同 stands for.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.position().read_move_after(text, self.past().last().map(|ply| ply.mv.to()))
    }
}

impl Position {
    /// Reads PMN, JSON, coordinates, algebraic notation, `▲e6角`, or a piece's name and a square.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move_after(text, None)
    }

    /// `last` is where the move before went.
    fn read_move_after(&self, text: &str, last: Option<Square>) -> Result<Move, MoveError> {
        let text: String = crate::input::normalize(text).chars().map(as_a_letter).collect();
        let text = without_side_mark(&text, self.mover())?.trim_start();
        let lower: String = text.to_lowercase().split_whitespace().collect();
        let lower = lower.trim_end_matches(['+', '#', '!', '?']);
        let mut marks = MoveMarks::default();
        let intent = if text.starts_with('[') {
            read_json(lower)
        } else if let Some(kanji) = KanjiMove::read(lower) {
            marks.promotion = kanji.promotion;
            let to = kanji.target(last)?;
            Some(TypedMove::Shogi(kanji, to))
        } else {
            read_words(lower, LetterCase::of(text), &mut marks)
        };
        let mv = self.move_meant(intent.ok_or_else(|| why_unreadable(text))?)?;
        self.try_move(mv)?;
        marks.check(self, mv)?;
        Ok(mv)
    }

    fn move_meant(&self, intent: TypedMove) -> Result<Move, MoveError> {
        Ok(match intent {
            TypedMove::Exact(mv) => mv,
            TypedMove::Castle(wing) => Some(wing.castle(self.mover()))
                .filter(|_| self.king(self.mover()) == Wing::king_from(self.mover()))
                .ok_or(Illegal::NoCastlingRight)?,
            TypedMove::Reach(readings, to) => self.only_move(&readings, to)?,
            TypedMove::Named(kind, to) if self.hand(self.mover()).has(kind) => Move::drop(kind, to),
            TypedMove::Named(kind, to) => or_a_drop(self.only_move(&[PieceFilter::any(kind)], to))?,
            TypedMove::Shogi(kanji, to) if kanji.may_be_a_drop() => {
                or_a_drop(self.only_move(&[PieceFilter::any(kanji.kind)], to))?
            }
            TypedMove::Shogi(kanji, to) => self.move_in_kanji(&kanji, to)?,
            TypedMove::Either(first, second, to) => match self.only_move(&[first], to) {
                Err(MoveError::OutOfReach(..)) => self.move_meant(*second)?,
                other => other?,
            },
            TypedMove::Diagonal(file, other, to) => match other {
                Some(other) if !self.has_a_fu_diagonally_behind(to, file) => {
                    self.move_meant(*other)?
                }
                _ => return Err(Illegal::NotItsMove(PieceKind::Fu).into()),
            },
        })
    }

    fn move_in_kanji(&self, kanji: &KanjiMove, to: Square) -> Result<Move, MoveError> {
        let kind = kanji.kind;
        let at =
            |from: Square| PieceFilter { kind, file: Some(from.file()), rank: Some(from.rank()) };
        match kanji.origin {
            Some(Origin::Hand(_)) => return Ok(Move::drop(kind, to)),
            Some(Origin::Board(from)) => return self.only_move(&[at(from)], to),
            None => {}
        }
        let pieces = self.pieces(self.mover(), kind).into_iter();
        let mut origins: Vec<_> =
            pieces.filter(|&from| self.is_legal(Move::board(from, to))).collect();
        if origins.is_empty() {
            // This names the rule.
            return self.only_move(&[PieceFilter::any(kind)], to);
        }
        kanji.narrow(&mut origins, to, self.mover());
        if origins.is_empty() {
            return Err(MoveError::OutOfReach(kind, to));
        }
        self.only_move(&origins.into_iter().map(at).collect::<Vec<_>>(), to)
    }

    fn has_a_fu_diagonally_behind(&self, square: Square, file: u8) -> bool {
        let back = if self.mover() == Side::Sente { -1 } else { 1 };
        let behind = square.offset(file as i8 - square.file() as i8, back);
        behind.and_then(|from| self.piece_at(from)) == Some(Piece::new(self.mover(), PieceKind::Fu))
    }

    fn only_move(&self, readings: &[PieceFilter], to: Square) -> Result<Move, MoveError> {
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

fn or_a_drop(on_the_board: Result<Move, MoveError>) -> Result<Move, MoveError> {
    match on_the_board {
        Err(MoveError::OutOfReach(kind, to)) if PieceKind::DROPPABLE.contains(&kind) => {
            Ok(Move::drop(kind, to))
        }
        other => other,
    }
}

/// Chess books print pieces as figurines, and a capture as `×`.
fn as_a_letter(c: char) -> char {
    match c {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'F',
        '×' => 'x',
        _ => c,
    }
}

fn read_json(text: &str) -> Option<TypedMove> {
    let (from, to, piece): (Option<String>, String, Option<String>) =
        serde_json::from_str(text).ok()?;
    let origin = match (from, piece) {
        (Some(from), None) => Origin::Board(Square::parse(&from)?),
        (None, Some(piece)) => Origin::Hand(kind_named(&piece)?),
        _ => return None,
    };
    Some(TypedMove::Exact(Move::new(origin, Square::parse(&to)?)))
}

/// `text` has no white space.
fn read_words(text: &str, initial: LetterCase, marks: &mut MoveMarks) -> Option<TypedMove> {
    match text.replace('0', "o").replace(['-', 'ー'], "").as_str() {
        "oo" => return Some(TypedMove::Castle(Wing::Short)),
        "ooo" => return Some(TypedMove::Castle(Wing::Long)),
        _ => {}
    }
    let text = without_promotion(without_capture(text, marks), marks);
    let (text, dropped) = text.strip_suffix('打').map_or((text, false), |rest| (rest, true));
    let (head, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
    let to = Square::parse(to)?;
    if let Some(name) = head.strip_suffix(['*', '@', '打']).or(dropped.then_some(head)) {
        let kind = if name.is_empty() {
            PieceKind::Fu
        } else {
            kind_named(name).or(kind_lettered(name))?
        };
        return Some(TypedMove::Exact(Move::drop(kind, to)));
    }
    marks.captures = head.ends_with(['x', '+', ':']);
    marks.castles = head.ends_with('~');
    let head = head.strip_suffix(['x', '+', ':', '-', '~', 'ー']).unwrap_or(head);
    match kind_named(head) {
        Some(kind) if marks.captures => Some(TypedMove::Reach(vec![PieceFilter::any(kind)], to)),
        Some(kind) => Some(TypedMove::Named(kind, to)),
        None => read_mover(head, marks.captures, to, initial),
    }
}

/// `head` is what stands before the square moved to. Its `b` may be a bishop or a file.
fn read_mover(head: &str, captures: bool, to: Square, initial: LetterCase) -> Option<TypedMove> {
    let pieces = read_pieces(head);
    if let Some(from) = Square::parse(head) {
        let exact = TypedMove::Exact(Move::board(from, to));
        return Some(match pieces {
            Some(bishops)
                if initial == LetterCase::Capital && bishops.kind == PieceKind::Bishop =>
            {
                TypedMove::Either(bishops, Box::new(exact), to)
            }
            _ => exact,
        });
    }
    let fu = PieceFilter::any(PieceKind::Fu);
    let named = pieces.map(|pieces| TypedMove::Reach(vec![pieces], to));
    let file = match *head.as_bytes() {
        [] => return Some(TypedMove::Reach(vec![fu], to)),
        [letter @ b'a'..=b'h'] if captures => letter - b'a',
        _ => return named,
    };
    let files_apart = file.abs_diff(to.file());
    match (initial, named) {
        (LetterCase::Capital, Some(named)) => Some(named),
        (LetterCase::AllCapitals, Some(_)) if files_apart == 0 => {
            Some(TypedMove::Reach(vec![pieces?, fu], to))
        }
        (_, Some(named)) if files_apart == 0 => Some(TypedMove::Either(fu, Box::new(named), to)),
        (_, None) if files_apart == 0 => Some(TypedMove::Reach(vec![fu], to)),
        (_, named) if files_apart == 1 => Some(TypedMove::Diagonal(file, named.map(Box::new), to)),
        (_, named) => named,
    }
}

fn why_unreadable(text: &str) -> MoveError {
    let lower: String = text.to_lowercase().split_whitespace().collect();
    let lower = lower.trim_end_matches(['+', '#', '!', '?']);
    let is_a_move =
        |text: &str| read_words(text, LetterCase::Small, &mut MoveMarks::default()).is_some();
    let rest = lower.strip_prefix("queen").or(lower.strip_prefix('q'));
    if rest.is_some_and(|rest| is_a_move(&format!("i{rest}"))) {
        MoveError::NoQueen
    } else if text.parse::<Position>().is_ok() {
        MoveError::APosition
    } else {
        MoveError::Unreadable
    }
}

/// Moves PMN's `/F` into `marks`.
fn without_capture<'a>(text: &'a str, marks: &mut MoveMarks) -> &'a str {
    let Some((rest, letter)) = text.rsplit_once('/') else { return text };
    marks.taken = kind_lettered(letter);
    if marks.taken.is_some() { rest } else { text }
}

/// Moves `=T`, `T`, 成 or 不成 into `marks`.
fn without_promotion<'a>(text: &'a str, marks: &mut MoveMarks) -> &'a str {
    let (promotion, rest) = if let Some(rest) = text.strip_suffix("不成") {
        (Promotion::Declined, rest)
    } else if let Some(rest) = text.strip_suffix(['t', '成']) {
        (Promotion::ToTokin, rest)
    } else if let Some(rest) = text.strip_suffix(['q', 'i', 'r', 'b', 'n', 'k', 'f']) {
        (Promotion::ToAnother, rest)
    } else {
        return text;
    };
    marks.promotion = Some(promotion);
    rest.strip_suffix('=').unwrap_or(rest)
}

fn read_pieces(head: &str) -> Option<PieceFilter> {
    let (letter, place) = head.split_at_checked(1)?;
    let (file, rank) = match *place.as_bytes() {
        [] => (None, None),
        [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
        [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
        _ => Square::parse(place).map(|from| (Some(from.file()), Some(from.rank())))?,
    };
    Some(PieceFilter { kind: kind_lettered(letter)?, file, rank })
}

fn kind_lettered(text: &str) -> Option<PieceKind> {
    PieceKind::from_letter(text.parse().ok()?)
}
