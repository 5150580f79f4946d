//! The screen for each game.

use super::context::Context;
use super::navigation::Screen;
use super::ogi::OgiStage;
use super::old_maid::OldMaidStage;
use super::play::Play;
use super::playing::Playing;
use super::poker::PokerTable;
use crate::driver::AnySession;

pub fn playing(session: AnySession, context: &Context) -> Box<dyn Screen> {
    match session {
        AnySession::OldMaid(link) => Box::new(Playing::<_, OldMaidStage>::new(link, context)),
        AnySession::Poker(session) => Box::new(Play::<PokerTable>::new(*session)),
        AnySession::Ogi(link) => Box::new(Playing::<_, OgiStage>::new(link, context)),
    }
}
