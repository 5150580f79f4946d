//! Gathers tokens into a tree for each game. Where a game ends follows from the text alone.

use std::collections::HashSet;

use super::error::{DEEPEST_SIDE_LINE, RecordError, RecordErrorKind};
use super::header::{Header, HeaderField};
use super::token::Token;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordNode {
    /// With its line.
    Token(usize, Token),
    SideLine(Vec<RecordNode>),
}

/// One game as it was written. No move in it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordTree {
    /// Each with its line. A FEEN at the start of a line is one of them.
    pub headers: Vec<(usize, Header)>,
    /// By side.
    pub players: [Option<String>; 2],
    pub main_line: Vec<RecordNode>,
    /// The first thing that is wrong with its form.
    pub flaw: Option<RecordError>,
}

impl RecordTree {
    /// The last header that gives `field`.
    pub fn header(&self, field: HeaderField) -> Option<&(usize, Header)> {
        self.headers.iter().rfind(|(_, header)| header.field() == Some(field))
    }
}

#[derive(Default)]
pub struct Parser {
    tree: RecordTree,
    keys: HashSet<String>,
    /// The side lines that are open, each with the line of its bracket.
    open: Vec<(usize, Vec<RecordNode>)>,
    /// A side line of KIF's, which has no brackets and lasts until the next one or the next game.
    branch: Option<Vec<RecordNode>>,
    /// Whether the game has had a move or a result.
    has_begun: bool,
    /// These two are for the main line, or for the branch.
    words: usize,
    has_ended: bool,
    follows_a_star: bool,
    follows_a_number: bool,
    /// An export names its players in comments, which come before anything shows that a game begins.
    players_ahead: [Option<String>; 2],
}

impl Parser {
    /// Returns the game before, if `token` begins another. An error is past a limit, and final.
    pub fn push(&mut self, line: usize, token: Token) -> Result<Option<RecordTree>, RecordError> {
        let mut earlier = None;
        if self.is_a_new_game(&token) {
            let next = Self { players_ahead: self.players_ahead.clone(), ..Self::default() };
            earlier = std::mem::replace(self, next).finish();
        }
        let is_a_number = matches!(token, Token::Number { .. });
        match token {
            Token::Header(header) => self.add_header(line, header),
            Token::Feen(feen) => {
                self.take_players_ahead();
                self.add_header(line, Header::new("feen", &feen));
            }
            Token::Open if self.open.len() == DEEPEST_SIDE_LINE => {
                return Err(RecordError { line, flaw: RecordErrorKind::TooDeep });
            }
            Token::Open => self.open.push((line, Vec::new())),
            Token::Close => match self.open.pop() {
                Some((_, nodes)) => self.nodes().push(RecordNode::SideLine(nodes)),
                // As in `1) e4`.
                None if self.follows_a_number => {}
                None => self.note(line, RecordErrorKind::Unopened(')')),
            },
            Token::Branch(_) => {
                if let Some(branch) = self.branch.take() {
                    self.tree.main_line.push(RecordNode::SideLine(branch));
                }
                self.branch = Some(vec![RecordNode::Token(line, token)]);
                (self.words, self.has_ended) = (0, false);
            }
            Token::Bad(flaw) => self.note(line, flaw),
            _ => {
                if self.open.is_empty() {
                    self.follow(line, &token);
                }
                self.nodes().push(RecordNode::Token(line, token));
            }
        }
        self.follows_a_number = is_a_number;
        Ok(earlier)
    }

    /// None if there was no move, result or position.
    pub fn finish(mut self) -> Option<RecordTree> {
        if let Some(&(line, _)) = self.open.first() {
            self.note(line, RecordErrorKind::Unclosed('('));
        }
        if let Some(branch) = self.branch {
            self.tree.main_line.push(RecordNode::SideLine(branch));
        }
        let is_set_up = self.tree.header(HeaderField::Position).is_some();
        (self.has_begun || is_set_up || self.tree.flaw.is_some()).then_some(self.tree)
    }

    fn is_a_new_game(&self, token: &Token) -> bool {
        match token {
            Token::Header(header) => self.has_begun || self.keys.contains(&header.key),
            Token::Feen(_) => self.has_begun || self.keys.contains("feen"),
            _ if !self.open.is_empty() => false,
            // Some people number both halves of the first move, but KIF does not.
            Token::Number { number: 1, is_reply } => {
                let most_before = usize::from(self.branch.is_none());
                self.has_ended || (!is_reply && self.words > most_before)
            }
            Token::Word(_) => self.has_ended,
            _ => false,
        }
    }

    /// Keeps up with the main line or the branch.
    fn follow(&mut self, line: usize, token: &Token) {
        match token {
            Token::Word(_) => {
                self.take_players_ahead();
                self.has_begun = true;
                self.words += 1;
            }
            Token::Result(result) => {
                self.follows_a_star = result == "*" && (self.follows_a_star || !self.has_ended);
                // Before the first move, a star is an empty comment of KIF's.
                if !self.follows_a_star || self.words > 0 {
                    (self.has_begun, self.has_ended) = (true, true);
                }
            }
            // It was one after a move too, if the numbers go on.
            Token::Number { .. } if self.has_ended => {
                if !self.follows_a_star {
                    self.note(line, RecordErrorKind::AfterTheResult);
                }
                self.has_ended = false;
            }
            Token::Remark(comment) => {
                if let Some((side, name)) = Header::line(comment).as_ref().and_then(Header::player)
                {
                    self.players_ahead[side.index()] = Some(name.into());
                }
            }
            _ => {}
        }
    }

    fn add_header(&mut self, line: usize, header: Header) {
        if let Some((side, name)) = header.player() {
            self.tree.players[side.index()] = Some(name.into());
        }
        if !self.has_begun && self.tree.headers.is_empty() && header.key != "feen" {
            // They were remarks on the game before.
            self.players_ahead = Default::default();
        }
        self.keys.insert(header.key.clone());
        self.tree.headers.push((line, header));
    }

    /// Between two moves of a game, such comments are only comments.
    fn take_players_ahead(&mut self) {
        let ahead = std::mem::take(&mut self.players_ahead);
        if !self.has_begun {
            for (player, ahead) in self.tree.players.iter_mut().zip(ahead) {
                *player = player.take().or(ahead);
            }
        }
    }

    fn nodes(&mut self) -> &mut Vec<RecordNode> {
        let innermost = self.open.last_mut().map(|(_, nodes)| nodes);
        innermost.or(self.branch.as_mut()).unwrap_or(&mut self.tree.main_line)
    }

    fn note(&mut self, line: usize, flaw: RecordErrorKind) {
        self.tree.flaw.get_or_insert(RecordError { line, flaw });
    }
}
