//! Writes a tree of moves in the manner of PGN.

use super::braces::escaped;
use super::header::Header;
use crate::ogi::game::Game;
use crate::ogi::move_tree::{MoveTree, TreeStep};
use crate::ogi::notation::Notation;
use crate::ogi::rules::Side;

const COLUMNS: usize = 80;

/// `players` are by side. White is sente.
pub fn write_pgn(title: &str, players: &[String; 2], tree: &MoveTree) -> String {
    let end = Game::new(*tree.start()).followed_by(&tree.line_through(&[]));
    let result = match end.winner() {
        Some(Side::Sente) => "1-0",
        Some(Side::Gote) => "0-1",
        None if end.is_over() => "1/2-1/2",
        None => "*",
    };
    let tags = [
        ("Event", if title.is_empty() { "?" } else { title }),
        ("White", &players[0]),
        ("Black", &players[1]),
        ("Result", result),
        ("Variant", "Ogi"),
        ("FEN", &tree.start().feen()),
    ];
    let mut lines = Vec::from(tags.map(|(key, value)| Header::written(key, value)));
    lines.extend([String::new(), String::new()]);
    for word in words_of(tree).into_iter().chain([result.into()]) {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word,
            Some(line) if line.len() + word.len() < COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n") + "\n"
}

/// No line is broken within one of them.
fn words_of(tree: &MoveTree) -> Vec<String> {
    let braced = |comment: &str| (!comment.is_empty()).then(|| format!("{{{}}}", escaped(comment)));
    let mut words = Vec::from_iter(braced(&tree.root().comment));
    // Gote's move has a number only where something stands between it and sente's.
    let (mut is_interrupted, mut bracket) = (true, "");
    tree.walk(|step| match step {
        TreeStep::Move { game, node, .. } => {
            let ply = game.past().len() - 1;
            let number = (ply + tree.start().mover().index()) / 2 + 1;
            let number = match game.past()[ply].before.mover() {
                Side::Sente => format!("{number}. "),
                Side::Gote if is_interrupted => format!("{number}... "),
                Side::Gote => String::new(),
            };
            let mv = Notation::Letters.write_played(game, ply);
            let sign = node.mark.map_or("", |mark| mark.sign());
            words.push(format!("{bracket}{number}{mv}{sign}"));
            words.extend(braced(&node.comment));
            (is_interrupted, bracket) = (!node.comment.is_empty(), "");
        }
        TreeStep::VariationBegins => (is_interrupted, bracket) = (true, "("),
        TreeStep::VariationEnds => {
            is_interrupted = true;
            words.last_mut().expect("a variation has a move").push(')');
        }
    });
    words
}
