//! A game of Ōgi to be looked at, with its players' names.

use crate::name::Name;
use crate::ogi::game::Game;
use crate::ogi::notation::GameRecord;
use crate::ogi::rules::Side;
use crate::room::ogi::View;
use crate::store::GameId;
use crate::ui::context::UiContext;
use crate::ui::narrate;
use crate::ui::text::Text;

#[derive(Clone)]
pub struct NamedGame {
    pub game: Game,
    /// By side.
    pub names: [String; 2],
    /// The side to show nearest.
    pub bottom: Side,
    /// Its ID in the library, if it is there.
    pub id: Option<GameId>,
    /// By side: whose profile keeps the slips, if anyone's here does.
    pub owners: [Option<Name>; 2],
}

impl NamedGame {
    pub fn of(view: &View, id: Option<&GameId>, context: &UiContext) -> Self {
        let is_here = |name: &Name| {
            !context.visiting.is_on_a_host() || context.profile.as_ref() == Some(name)
        };
        Self {
            game: view.game.clone(),
            names: narrate::ogi::names(view, context.text()),
            bottom: view.home_side,
            id: id.cloned(),
            owners: view.setup.humans.clone().map(|name| name.filter(is_here)),
        }
    }

    pub fn with_names(game: Game, names: [String; 2], bottom: Side) -> Self {
        Self { game, names, bottom, id: None, owners: [None, None] }
    }

    /// A side that the record does not name is called sente or gote.
    pub fn of_record(record: &GameRecord, text: Text) -> Self {
        let name = |side: Side| {
            let name = record.players[side.index()].as_deref().map(Name::shortened);
            name.and_then(Result::ok).map_or_else(|| text.side(side), |name| name.to_string())
        };
        Self::with_names(record.game.clone(), Side::BOTH.map(name), Side::Sente)
    }
}
