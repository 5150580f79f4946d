//! The commands in a game of Ōgi, for both front ends.

use super::command::Binding;
use super::features::ogi::position::{InfoRequest, Jump, flip_binding, hint_binding, move_binding};
use super::text::Text;
use crate::ogi::match_play::Assistance;
use crate::room::ogi::View;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OgiCommand {
    Play(String),
    Help(Assistance),
    Redo,
    Resign,
    Draw,
    Flip,
    Board,
    /// Shows an earlier position. The game stays as it is.
    LookBack(Jump),
    InfoRequest(InfoRequest),
}

/// `holds_everyone` is whether every human is at this keyboard.
pub fn bindings(view: &View, holds_everyone: bool, text: Text) -> Vec<Binding<OgiCommand>> {
    let mut bindings = Vec::new();
    if view.side.is_some() {
        let command = |command, label, key: char, words: &[&str]| {
            Binding::new(command, label).key(key).words(words.iter().copied())
        };
        bindings.extend([
            move_binding(OgiCommand::Play, text.lesson_move(), text),
            hint_binding(OgiCommand::Help(Assistance::Hint), text).shown_if(holds_everyone),
            command(OgiCommand::Help(Assistance::Undo), text.key_undo(), 'u', &["undo", "待った"]),
            command(OgiCommand::Redo, text.key_redo(), 'y', &["redo", "一手進む", "指し直し"])
                .shown_if(holds_everyone),
            command(OgiCommand::Resign, text.key_resign(), 'x', &["resign", "投了"]),
            command(OgiCommand::Draw, text.key_offer_draw(), '=', &["draw", "引き分け"])
                .shown_if(!view.setup.has_cpu()),
        ]);
    }
    bindings.extend(Jump::bindings(OgiCommand::LookBack, text));
    bindings.push(flip_binding(OgiCommand::Flip, text));
    bindings.push(
        Binding::new(OgiCommand::Board, text.key_to_the_present())
            .words(["board", "盤面"])
            .help_only(),
    );
    bindings.extend(InfoRequest::bindings(OgiCommand::InfoRequest, text));
    bindings
}
