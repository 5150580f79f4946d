//! The commands that every page with a board has, and the table too.

use crate::ogi::game::Game;
use crate::ogi::notation::write_record;
use crate::ui::command::Binding;
use crate::ui::display::DisplayOptions;
use crate::ui::key::Key;
use crate::ui::narrate::ogi as words;
use crate::ui::text::Text;

/// A question about the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InfoRequest {
    Feen,
    LegalMoves,
    MovesSoFar,
}

impl InfoRequest {
    pub fn bindings<Command: Clone + 'static>(
        wrap: fn(Self) -> Command,
        text: Text,
    ) -> [Binding<Command>; 3] {
        [
            Binding::new(wrap(Self::Feen), text.key_feen()).key('p').words(["feen", "局面"]),
            Binding::new(wrap(Self::LegalMoves), text.key_legal_moves()).words(["moves", "合法手"]),
            Binding::new(wrap(Self::MovesSoFar), text.key_moves_so_far()).words(["list", "棋譜"]),
        ]
        .map(Binding::help_only)
    }

    pub fn answer(self, game: &Game, display: &DisplayOptions) -> String {
        match self {
            Self::Feen => game.position().feen(),
            Self::LegalMoves => words::legal_moves(game.position(), display),
            Self::MovesSoFar => words::moves_so_far(game, display),
        }
    }
}

/// The moves with their numbers, and then as a record to keep.
pub fn as_a_record(game: &Game, display: &DisplayOptions) -> String {
    format!("{}\n\n{}", words::moves_so_far(game, display), write_record(game))
}

/// Whatever is typed that is no other command, and any move that is picked on the board.
pub fn move_binding<Command: Clone + 'static>(
    play: fn(String) -> Command,
    prompt: String,
    text: Text,
) -> Binding<Command> {
    Binding::with_text(play, text.key_play())
        .words(["move", "指す"])
        .asking(prompt, String::new())
        .catch_all()
        .help_only()
}

pub fn hint_binding<Command: Clone + 'static>(hint: Command, text: Text) -> Binding<Command> {
    Binding::new(hint, text.key_hint()).key('t').words(["hint", "ヒント"])
}

pub fn flip_binding<Command: Clone + 'static>(flip: Command, text: Text) -> Binding<Command> {
    Binding::new(flip, text.key_flip()).key('v').words(["flip", "反転"])
}

/// A way to move through a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Jump {
    By(isize),
    /// To the position after the move whose number is typed.
    To(String),
}

impl Jump {
    pub const GO: &str = "go";

    pub fn bindings<Command: Clone + 'static>(
        wrap: fn(Self) -> Command,
        text: Text,
    ) -> Vec<Binding<Command>> {
        let by = |plies, label| Binding::new(Self::By(plies), label);
        let bindings = [
            by(-1, text.key_step()).key('<').key(',').key(Key::WheelUp).words(["prev", "前"]),
            by(1, text.key_step()).key('>').key('.').key(Key::WheelDown).words(["next", "次"]),
            by(-10, text.key_ten_moves()).key(Key::PageUp).words(["prev10"]).help_only(),
            by(10, text.key_ten_moves()).key(Key::PageDown).words(["next10"]).help_only(),
            by(isize::MIN, text.key_first_position())
                .key(Key::Home)
                .words(["start", "最初"])
                .help_only(),
            by(isize::MAX, text.key_last_position())
                .key(Key::End)
                .words(["end", "最後"])
                .help_only(),
            Binding::with_text(Self::To, text.key_go_to_a_move())
                .words([Self::GO, "移動", "look", "見返す"])
                .asking(text.which_move(), String::new())
                .help_only(),
        ];
        bindings.into_iter().map(|binding| binding.map(wrap)).collect()
    }

    /// Where it leads from the position after so many `plies`, which may be past the game's end.
    pub fn from(&self, plies: usize, text: Text) -> Result<usize, String> {
        match self {
            Self::By(by) => Ok(plies.saturating_add_signed(*by)),
            Self::To(typed) => {
                crate::input::fold(typed).parse().map_err(|_| text.not_a_move_number())
            }
        }
    }
}
