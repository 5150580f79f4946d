//! Whole games as text: an optional FEEN, and then moves in any form, on any number of lines.
//!
//! Move numbers, commas, results and `#` comments are passed over. A FEEN begins a new game.

use super::FeenError;
use super::error::MoveError;
use super::named::{Notation, SIDE_MARKS};
use crate::input::normalize;
use crate::ogi::game::{Game, Status};
use crate::ogi::rules::{Position, Square};

/// Words that a list of moves may have which are no move.
const ASIDES: [&str; 9] = ["moves", "1-0", "0-1", "1/2-1/2", "*", "王手", "詰み", "投了", "resign"];
/// In bytes, a move in JSON with all the spaces that it may fairly have.
const LONGEST_TRIPLE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRecord {
    /// From 1.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Position(FeenError),
    /// These two have the move's number and its text.
    Move(usize, String, MoveError),
    AfterTheEnd(usize, String, Status),
    /// Where only one was wanted.
    SecondGame,
}

/// One line, as `ogi moves -` reads it.
pub fn write_record(game: &Game) -> String {
    let mut words = vec![game.start().feen(), "moves".into()];
    words.extend(Notation::Pmn.line(game.start(), &game.moves()));
    words.join(" ")
}

/// The one game in `text`. Moves with no FEEN before them go on from `game`.
pub fn read_record(text: &str, game: &Game) -> Result<Game, BadRecord> {
    let mut records = Records::going_on_from(game.clone());
    for line in text.replace("\r\n", "\n").split(['\r', '\n']) {
        if let Some(earlier) = records.read_line(line) {
            earlier?;
            return Err(BadRecord { line: records.line, flaw: Flaw::SecondGame });
        }
    }
    records.finish().unwrap_or_else(|| Ok(game.clone()))
}

/// Reads games a line at a time. A bad one does not stop those after it.
pub struct Records {
    current: Result<Game, BadRecord>,
    has_begun: bool,
    line: usize,
    /// The start of a move in JSON that the last line left open.
    unfinished: String,
    /// Whether this game has had a move such as `e4`, after which `d4 d5` can only be two moves.
    has_bare_squares: bool,
}

impl Default for Records {
    fn default() -> Self {
        Self::going_on_from(Game::new(Position::start()))
    }
}

impl Records {
    fn going_on_from(game: Game) -> Self {
        Self {
            current: Ok(game),
            has_begun: false,
            line: 0,
            unfinished: String::new(),
            has_bare_squares: false,
        }
    }

    /// Returns the game before, if this line begins another.
    pub fn read_line(&mut self, line: &str) -> Option<Result<Game, BadRecord>> {
        self.line += 1;
        let line = normalize(line);
        // A comment starts a word, since a move may end in `#`.
        let words: Vec<_> =
            line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let (feen, moves) = words.split_at(words_of_a_feen(&words));
        let mut earlier = None;
        if !feen.is_empty() {
            let position = feen.join(" ").parse().map_err(|cause| self.bad(Flaw::Position(cause)));
            earlier = self.end_game(position.map(Game::new));
        }
        self.has_begun |= !words.is_empty();
        let text = format!("{} {}", self.unfinished, moves.join(" "));
        let (moves, unfinished) = split_into_moves(&text);
        self.unfinished = unfinished.trim_end().into();
        self.play(&moves);
        earlier
    }

    /// The last game, unless there was nothing to read.
    pub fn finish(mut self) -> Option<Result<Game, BadRecord>> {
        self.end_game(Ok(Game::new(Position::start())))
    }

    fn end_game(&mut self, next: Result<Game, BadRecord>) -> Option<Result<Game, BadRecord>> {
        let unfinished = std::mem::take(&mut self.unfinished);
        if !unfinished.is_empty() {
            self.play(&[unfinished]);
        }
        self.has_bare_squares = false;
        Some(std::mem::replace(&mut self.current, next)).filter(|_| self.has_begun)
    }

    fn play(&mut self, mut words: &[String]) {
        while let (Ok(game), [word, rest @ ..]) = (&mut self.current, words) {
            let is_a_pair =
                |next: &str| !(self.has_bare_squares && is_a_square(word) && is_a_square(next));
            let next = rest.first().map(String::as_str).filter(|next| is_a_pair(next));
            match play(game, word, next) {
                Ok(length) => {
                    self.has_bare_squares |= length == 1 && is_a_square(word);
                    words = &words[length..];
                }
                Err(flaw) => self.current = Err(self.bad(flaw)),
            }
        }
    }

    fn bad(&self, flaw: Flaw) -> BadRecord {
        BadRecord { line: self.line, flaw }
    }
}

/// How many of a line's first words are a FEEN. No move has two slashes, even when glued to more.
fn words_of_a_feen(words: &[&str]) -> usize {
    if !words.first().is_some_and(|first| first.matches('/').count() > 2 && !first.contains(',')) {
        return 0;
    }
    words.iter().take(3).take_while(|word| !word.eq_ignore_ascii_case("moves")).count()
}

/// The words that may be moves, and the start of one in JSON that has yet to be closed.
fn split_into_moves(text: &str) -> (Vec<String>, &str) {
    let mut moves = Vec::new();
    let mut rest = text;
    // A move in JSON is a list with no list inside it. Other lists only hold moves.
    while let Some(open) = rest.find('[') {
        moves.extend(plain_words(&rest[..open]));
        rest = &rest[open..];
        match rest[1..].find(['[', ']']).map(|end| end + 1) {
            None if could_begin_a_triple(rest) => return (moves, rest),
            Some(end) if rest[end..].starts_with(']') && rest[..end].contains("null") => {
                moves.push(rest[..=end].into());
                rest = &rest[end + 1..];
            }
            _ => rest = &rest[1..],
        }
    }
    moves.extend(plain_words(rest));
    (moves, "")
}

fn could_begin_a_triple(list: &str) -> bool {
    let items: Vec<_> = list[1..].split(',').map(|item| item.trim_matches([' ', '"'])).collect();
    let begins_well = items[0].is_empty() || items[0] == "null" || is_a_square(items[0]);
    begins_well && items.len() <= 3 && list.len() <= LONGEST_TRIPLE
}

fn is_a_square(word: &str) -> bool {
    Square::parse(&word.to_lowercase()).is_some()
}

fn plain_words(text: &str) -> Vec<String> {
    let spaced = SIDE_MARKS
        .iter()
        .fold(text.to_owned(), |text, &mark| text.replace(mark, &format!(" {mark}")));
    let is_aside =
        |word: &str| word.is_empty() || ASIDES.iter().any(|aside| aside.eq_ignore_ascii_case(word));
    let words = spaced.split([' ', ',', ';', '、', '"', ']']).filter(|word| !is_aside(word));
    words.map(without_number).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// `12.e4` or `12...e4` without its number. Castling may be written with noughts.
fn without_number(word: &str) -> &str {
    match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.is_empty() || rest.starts_with('.') => rest.trim_start_matches('.'),
        _ => word,
    }
}

/// Plays `word`, or else that and the `next` as one move. Returns how many words it took.
fn play(game: &mut Game, word: &str, next: Option<&str>) -> Result<usize, Flaw> {
    let number = game.past().len() + 1;
    if game.is_over() {
        return Err(Flaw::AfterTheEnd(number, word.into(), game.status()));
    }
    let flaw = |cause| Flaw::Move(number, word.into(), cause);
    let read = |text: &str| game.position().read_move(text);
    // The first half of `e2 e4` or `fu e5` is never a legal move by itself.
    let (mv, length) = match (read(word), next) {
        (Ok(mv), _) => (mv, 1),
        (Err(cause), Some(next)) => match (cause, read(&format!("{word} {next}"))) {
            (_, Ok(mv)) => (mv, 2),
            (cause, Err(MoveError::Unreadable)) => return Err(flaw(cause)),
            (MoveError::Unreadable, Err(cause)) => {
                return Err(Flaw::Move(number, format!("{word} {next}"), cause));
            }
            (cause, Err(_)) => return Err(flaw(cause)),
        },
        (Err(cause), None) => return Err(flaw(cause)),
    };
    game.play(mv).map_err(|rule| flaw(rule.into()))?;
    Ok(length)
}
