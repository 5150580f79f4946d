//! A game of Ōgi to be looked at, with its players' names.

use crate::name::Name;
use crate::ogi::game::Game;
use crate::ogi::notation::GameRecord;
use crate::ogi::rules::{Position, Side};
use crate::room::ogi::View;
use crate::ui::narrate;
use crate::ui::text::Text;

#[derive(Clone)]
pub struct NamedGame {
    pub game: Game,
    /// By side.
    pub names: [String; 2],
    /// The side to show nearest.
    pub bottom: Side,
}

impl NamedGame {
    pub fn of(view: &View, text: Text) -> Self {
        let names = narrate::ogi::names(view, text);
        Self { game: view.game.clone(), names, bottom: view.home_side }
    }

    /// A side that the record does not name is called sente or gote.
    pub fn of_record(record: GameRecord, text: Text) -> Self {
        let name = |side: Side| {
            let name = record.players[side.index()].as_deref().map(Name::shortened);
            name.and_then(Result::ok).map_or_else(|| text.side(side), |name| name.to_string())
        };
        Self { names: Side::BOTH.map(name), game: record.game, bottom: Side::Sente }
    }

    pub fn unnamed(game: Game, text: Text) -> Self {
        Self { game, names: Side::BOTH.map(|side| text.side(side)), bottom: Side::Sente }
    }

    pub fn start(text: Text) -> Self {
        Self::unnamed(Game::new(Position::start()), text)
    }

    /// By side. The players' names do not go with another start.
    pub fn names_in(&self, game: &Game, text: Text) -> [String; 2] {
        if game.start() == self.game.start() { self.names.clone() } else { Self::start(text).names }
    }
}
