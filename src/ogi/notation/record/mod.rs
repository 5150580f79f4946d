//! Whole games as text: Parlor's `FEEN moves …`, PGN, KIF, or just moves.
//!
//! Lines become [`token`]s, and those a [`tree`] for each game, with its comments and side lines.
//! Only then is the main line played, by [`replay`], and its [`annotations`] read.

mod annotations;
mod braces;
mod error;
mod header;
mod pgn;
mod replay;
mod token;
mod tree;
mod words;

use self::annotations::Annotations;
pub use self::error::{DEEPEST_SIDE_LINE, LONGEST_RECORD, RecordError, RecordErrorKind};
use self::header::HeaderField;
pub use self::pgn::write_pgn;
use self::token::{Token, Tokeniser};
use self::tree::{Parser, RecordTree};
use super::named::Notation;
use crate::ogi::game::Game;
use crate::ogi::move_tree::MoveTree;
use crate::ogi::rules::Position;

#[derive(Clone, Debug)]
pub struct GameRecord {
    pub game: Game,
    /// By side, as they were written. They may hold any character.
    pub players: [Option<String>; 2],
    pub title: Option<String>,
    /// The game with its variations, comments and marks.
    pub tree: MoveTree,
    /// The first of those that the tree lacks, and why.
    pub left_out: Option<RecordError>,
}

impl From<Game> for GameRecord {
    fn from(game: Game) -> Self {
        Self { tree: MoveTree::of(&game), game, players: [None, None], title: None, left_out: None }
    }
}

impl GameRecord {
    /// The one game in `text`. Moves that say nothing of their start go on from `board`.
    pub fn read(text: &str, board: &Game) -> Result<Self, RecordError> {
        let mut records = RecordReader::going_on_from(board.clone());
        let mut games = Vec::new();
        // Where the first game ends.
        let mut line = 0;
        for text in text.replace("\r\n", "\n").split(['\r', '\n']) {
            if games.is_empty() {
                line += 1;
            }
            games.extend(records.read_line(text));
        }
        games.extend(records.finish());
        let mut games = games.into_iter();
        let first = games.next().unwrap_or_else(|| Ok(board.clone().into()))?;
        games
            .next()
            .map_or(Ok(first), |_| Err(RecordError { line, flaw: RecordErrorKind::SecondGame }))
    }
}

/// One line, as `ogi moves -` reads it.
pub fn write_record(game: &Game) -> String {
    let mut words = vec![game.start().feen(), "moves".into()];
    words.extend(Notation::Pmn.line(game.start(), &game.moves()));
    words.join(" ")
}

/// [`GameRecord::read`], without the names.
pub fn read_record(text: &str, board: &Game) -> Result<Game, RecordError> {
    GameRecord::read(text, board).map(|record| record.game)
}

/// Reads games a line at a time. A bad one does not stop those after it, unless it is past a limit.
pub struct RecordReader {
    tokeniser: Tokeniser,
    parser: Parser,
    board: Game,
    /// In bytes, the lines since the last game ended.
    length: usize,
    has_stopped: bool,
}

impl Default for RecordReader {
    fn default() -> Self {
        Self::going_on_from(Game::new(Position::start()))
    }
}

impl RecordReader {
    fn going_on_from(board: Game) -> Self {
        Self {
            tokeniser: Tokeniser::default(),
            parser: Parser::default(),
            board,
            length: 0,
            has_stopped: false,
        }
    }

    /// Whether a limit has been passed, after which nothing is read.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Returns the games that this line shows to have ended.
    pub fn read_line(&mut self, line: &str) -> Vec<Result<GameRecord, RecordError>> {
        if self.has_stopped {
            return Vec::new();
        }
        let tokens = self.tokeniser.read_line(line);
        let mut games = self.parse(tokens);
        self.length += line.len() + 1;
        if self.length > LONGEST_RECORD && !self.has_stopped {
            self.has_stopped = true;
            games.push(Err(RecordError {
                line: self.tokeniser.line,
                flaw: RecordErrorKind::TooLong,
            }));
        }
        games
    }

    /// The games that are left.
    pub fn finish(mut self) -> Vec<Result<GameRecord, RecordError>> {
        if self.has_stopped {
            return Vec::new();
        }
        let tokens = std::mem::take(&mut self.tokeniser).finish();
        let mut games = self.parse(tokens);
        games.extend(std::mem::take(&mut self.parser).finish().map(|tree| self.record(tree)));
        games
    }

    fn parse(&mut self, tokens: Vec<(usize, Token)>) -> Vec<Result<GameRecord, RecordError>> {
        let mut games = Vec::new();
        for (line, token) in tokens {
            match self.parser.push(line, token) {
                Ok(None) => {}
                Ok(Some(tree)) => {
                    self.length = 0;
                    games.push(self.record(tree));
                }
                Err(bad) => {
                    self.has_stopped = true;
                    games.push(Err(bad));
                    break;
                }
            }
        }
        games
    }

    fn record(&self, tree: RecordTree) -> Result<GameRecord, RecordError> {
        let game = replay::replay(&tree, &self.board)?;
        let title = tree.header(HeaderField::Title).map(|(_, header)| header.value.clone());
        let notes =
            Annotations::read(&tree.main_line, replay::beginning(&tree, &self.board)?, &game);
        Ok(GameRecord {
            game,
            players: tree.players,
            title: title.filter(|title| title != "?"),
            tree: notes.tree,
            left_out: notes.left_out,
        })
    }
}
