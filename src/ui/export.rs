//! A game as text that can leave the library.

use super::narrate::ogi as words;
use super::narrate::old_maid::Narrator;
use super::text::Text;
use crate::ogi::notation::write_record;
use crate::ogi::rules::Side;
use crate::room::{Export, ogi, old_maid};
use crate::store::GameKind;

pub fn extension(game: GameKind) -> &'static str {
    match game {
        GameKind::Poker => "phhs",
        GameKind::OldMaid | GameKind::Ogi => "txt",
    }
}

pub fn text_of(export: Export, text: Text) -> String {
    let lines = match export {
        Export::Poker(history) => return history,
        Export::OldMaid(view) => transcript(&view, text),
        Export::Ogi(view) => move_list(&view, text),
    };
    lines.join("\n") + "\n"
}

fn transcript(view: &old_maid::View, text: Text) -> Vec<String> {
    let narrator = Narrator::new(view, text);
    let narrator = if view.is_over() { narrator.revealing() } else { narrator };
    let mut lines = vec![narrator.title(), narrator.at_the_table()];
    lines.extend(view.log.events.iter().flat_map(|event| narrator.event(event)));
    if view.is_over() {
        lines.extend(narrator.ending(|place| text.medal(place)));
    }
    lines
}

/// A `FEEN moves …` line, as `ogi moves -` reads it, under comments.
fn move_list(view: &ogi::View, text: Text) -> Vec<String> {
    let mut comments = Vec::new();
    for side in Side::BOTH {
        comments.push(text.side_comment(text.side(side), words::name(view, side, text)));
    }
    comments.push(if view.verdict.is_some() {
        words::result(view, text)
    } else {
        text.unfinished()
    });

    let mut lines: Vec<_> = comments.iter().map(|comment| format!("# {comment}")).collect();
    lines.push(write_record(&view.game));
    lines
}
