//! The screen for each game.

use super::context::Context;
use super::navigation::Screen;
use super::ogi::OgiStage;
use super::old_maid::OldMaidStage;
use super::playing::Playing;
use super::poker::PokerStage;
use crate::room::AnyLink;

pub fn playing(link: AnyLink, context: &Context) -> Box<dyn Screen> {
    match link {
        AnyLink::OldMaid(link) => Box::new(Playing::<_, OldMaidStage>::new(link, context)),
        AnyLink::Poker(link) => Box::new(Playing::<_, PokerStage>::new(link, context)),
        AnyLink::Ogi(link) => Box::new(Playing::<_, OgiStage>::new(link, context)),
    }
}
