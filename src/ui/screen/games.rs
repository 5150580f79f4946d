//! The screen for each game.

use super::navigation::Screen;
use super::ogi::OgiTable;
use super::old_maid::OldMaidTable;
use super::play::Play;
use super::poker::PokerTable;
use crate::driver::AnySession;

pub fn playing(session: AnySession) -> Box<dyn Screen> {
    match session {
        AnySession::OldMaid(session) => Box::new(Play::<OldMaidTable>::new(*session)),
        AnySession::Poker(session) => Box::new(Play::<PokerTable>::new(*session)),
        AnySession::Ogi(session) => Box::new(Play::<OgiTable>::new(*session)),
    }
}
