//! Plays a tree's main line by the rules.

use super::error::{RecordError, RecordErrorKind};
use super::header::{HeaderField, handicap_named};
use super::token::Token;
use super::tree::{RecordNode, RecordTree};
use super::words::is_a_square;
use crate::input::normalize;
use crate::ogi::game::Game;
use crate::ogi::notation::MoveError;
use crate::ogi::rules::Position;

/// Moves that say nothing of their start go on from `board`.
pub fn replay(tree: &RecordTree, board: &Game) -> Result<Game, RecordError> {
    if let Some(flaw) = &tree.flaw {
        return Err(flaw.clone());
    }
    let mut game = beginning(tree, board)?;
    play_line(&tree.main_line, &mut game, |_, _| {})?;
    Ok(game)
}

/// Plays the moves among `nodes`. `visit` gets each node, after any move in it has been made.
pub fn play_line(
    mut nodes: &[RecordNode],
    game: &mut Game,
    mut visit: impl FnMut(&RecordNode, &mut Game),
) -> Result<(), RecordError> {
    // After a move such as `e4`, `d4 d5` can only be two moves.
    let mut has_bare_squares = false;
    while let [node, rest @ ..] = nodes {
        nodes = rest;
        if let &RecordNode::Token(line, Token::Word(ref word)) = node {
            let names_a_square = word.ends_with(|c: char| c.is_ascii_digit());
            let next = match rest.first() {
                Some(RecordNode::Token(_, Token::Word(next))) => Some(next.as_str()),
                _ => None,
            };
            let next =
                next.filter(|next| !(has_bare_squares && names_a_square && is_a_square(next)));
            let length = play(game, word, next).map_err(|flaw| RecordError { line, flaw })?;
            has_bare_squares |= length == 1 && is_a_square(word);
            nodes = &rest[length - 1..];
        }
        visit(node, game);
    }
    Ok(())
}

pub fn beginning(tree: &RecordTree, board: &Game) -> Result<Game, RecordError> {
    if let Some(&(line, ref header)) = tree.header(HeaderField::Position) {
        let position = normalize(&header.value).parse();
        return position
            .map(Game::new)
            .map_err(|cause| RecordError { line, flaw: RecordErrorKind::Position(cause) });
    }
    if let Some(&(line, ref header)) = tree.header(HeaderField::Handicap) {
        let unknown =
            || RecordError { line, flaw: RecordErrorKind::UnknownHandicap(header.value.clone()) };
        return Ok(Game::new(handicap_named(&header.value).ok_or_else(unknown)?.position()));
    }
    let first = tree.main_line.iter().find_map(|node| match node {
        RecordNode::Token(_, token @ (Token::Number { .. } | Token::Word(_))) => Some(token),
        _ => None,
    });
    Ok(match first {
        _ if !tree.headers.is_empty() => Game::new(Position::start()),
        Some(Token::Number { number: 1, is_reply: false }) => board.until(0),
        _ => board.clone(),
    })
}

/// Plays `word`, or else that and the `next` as one move. Returns how many words it took.
fn play(game: &mut Game, word: &str, next: Option<&str>) -> Result<usize, RecordErrorKind> {
    let number = game.past().len() + 1;
    if game.is_over() {
        return Err(RecordErrorKind::AfterTheEnd(number, word.into(), game.status()));
    }
    let flaw = |cause| RecordErrorKind::Move(number, word.into(), cause);
    let read = |text: &str| game.read_move(text);
    // The first half of `e2 e4` or `fu e5` is never a legal move by itself.
    let (mv, length) = match (read(word), next) {
        (Ok(mv), _) => (mv, 1),
        (Err(cause), Some(next)) => match (cause, read(&format!("{word} {next}"))) {
            (_, Ok(mv)) => (mv, 2),
            (cause, Err(MoveError::Unreadable)) => return Err(flaw(cause)),
            (MoveError::Unreadable, Err(cause)) => {
                return Err(RecordErrorKind::Move(number, format!("{word} {next}"), cause));
            }
            (cause, Err(_)) => return Err(flaw(cause)),
        },
        (Err(cause), None) => return Err(flaw(cause)),
    };
    game.play(mv).map_err(|rule| flaw(rule.into()))?;
    Ok(length)
}
