//! Reads a record's variations, comments and marks into a tree, once its main line is known to be legal.

use super::error::{RecordError, RecordErrorKind};
use super::replay::play_line;
use super::token::Token;
use super::tree::RecordNode;
use super::words::looks_like_a_move;
use crate::ogi::game::Game;
use crate::ogi::move_tree::{Mark, MoveTree, TreeIsFull};

pub struct Annotations {
    pub tree: MoveTree,
    /// The first thing that could not be kept. A variation is kept as far as it is legal.
    pub left_out: Option<RecordError>,
    /// The line from which KIF's next variation branches.
    latest_line: Game,
}

impl Annotations {
    /// `nodes` lead from `beginning` to `main_line`.
    pub fn read(nodes: &[RecordNode], mut beginning: Game, main_line: &Game) -> Self {
        let mut annotations =
            Self { tree: MoveTree::of(main_line), left_out: None, latest_line: main_line.clone() };
        annotations.line(nodes, &mut beginning, false);
        annotations
    }

    fn line(&mut self, nodes: &[RecordNode], game: &mut Game, is_a_variation: bool) {
        let first = game.past().len();
        // What is said before a variation's first move is about that move.
        let mut preface = String::new();
        let played = play_line(nodes, game, |node, game| {
            let has_begun = game.past().len() > first;
            let (line, kept) = match node {
                RecordNode::SideLine(nodes) => return self.side_line(nodes, game, has_begun),
                RecordNode::Token(line, token) => match token {
                    Token::Word(_) => {
                        let added = self.tree.add(game);
                        (
                            line,
                            added.and_then(|()| self.comment(game, &std::mem::take(&mut preface))),
                        )
                    }
                    Token::Comment(text) if is_a_variation && !has_begun => {
                        return preface += &format!(" {text}");
                    }
                    Token::Comment(text) => (line, self.comment(game, text)),
                    Token::Remark(text) if has_begun => (line, self.comment(game, text)),
                    Token::Annotation(text) if has_begun && let Some(mark) = mark_in(text) => {
                        return self.tree.set_mark(&game.moves(), Some(mark));
                    }
                    _ => return,
                },
            };
            self.note(*line, kept);
        });
        if let Err(flaw) = played {
            self.left_out.get_or_insert(flaw);
        }
    }

    /// It stands in place of the last move of `game`, if its line `has_begun`.
    fn side_line(&mut self, nodes: &[RecordNode], game: &mut Game, has_begun: bool) {
        if let Some(RecordNode::Token(_, Token::Branch(number))) = nodes.first() {
            let mut branch = std::mem::replace(&mut self.latest_line, Game::new(*game.start()));
            branch.take_back_to(number.saturating_sub(1));
            self.line(nodes, &mut branch, true);
            self.latest_line = branch;
        } else if let Some((line, words)) = prose_in(nodes) {
            // KIF puts the time that a move took in brackets.
            if words.contains(char::is_alphabetic) {
                let kept = self.comment(game, &words);
                self.note(line, kept);
            }
        } else {
            let replaced = if has_begun { game.take_back() } else { None };
            let plies = game.past().len();
            self.line(nodes, game, true);
            game.take_back_to(plies);
            if let Some(mv) = replaced {
                game.play(mv).expect("it was played before");
            }
        }
    }

    fn comment(&mut self, game: &Game, text: &str) -> Result<(), TreeIsFull> {
        if text.is_empty() {
            return Ok(());
        }
        let path = game.moves();
        let earlier = self.tree.node(&path).map_or("", |node| &node.comment);
        self.tree.set_comment(&path, &format!("{earlier} {text}"))
    }

    fn note(&mut self, line: usize, kept: Result<(), TreeIsFull>) {
        if kept.is_err() {
            self.left_out
                .get_or_insert(RecordError { line, flaw: RecordErrorKind::TooLargeForAStudy });
        }
    }
}

/// The words in brackets that do not begin with a move, and their line.
fn prose_in(nodes: &[RecordNode]) -> Option<(usize, String)> {
    let words = nodes.iter().filter_map(|node| match node {
        RecordNode::Token(line, Token::Word(word) | Token::Result(word)) => {
            Some((*line, word.as_str()))
        }
        _ => None,
    });
    let (line, _) = words.clone().next().filter(|(_, first)| !looks_like_a_move(first))?;
    Some((line, words.map(|(_, word)| word).collect::<Vec<_>>().join(" ")))
}

/// `$2`, or a `?` that may follow the sign for a check.
fn mark_in(annotation: &str) -> Option<Mark> {
    match annotation.strip_prefix('$') {
        Some(code) => Mark::ALL.get(code.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        None => Mark::with_sign(&annotation.replace(|c| c != '!' && c != '?', "")),
    }
}
