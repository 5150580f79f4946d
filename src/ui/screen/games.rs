//! The screen for each game.

use super::context::Context;
use super::loading::LoadingScreen;
use super::navigation::{Screen, Transition};
use super::ogi::OgiStage;
use super::old_maid::OldMaidStage;
use super::playing::Playing;
use super::poker::PokerStage;
use crate::room::{AnyLink, Load, Loaded, Wanted};

pub fn playing(link: AnyLink, context: &Context) -> Box<dyn Screen> {
    match link {
        AnyLink::OldMaid(link) => Box::new(Playing::<_, OldMaidStage>::new(link, context)),
        AnyLink::Poker(link) => Box::new(Playing::<_, PokerStage>::new(link, context)),
        AnyLink::Ogi(link) => Box::new(Playing::<_, OgiStage>::new(link, context)),
    }
}

/// The screen that opens a game from the library.
pub fn opening(wanted: Wanted, context: &Context) -> Box<dyn Screen> {
    Box::new(LoadingScreen::new(Load::opening(wanted, &context.venue()), after_opening))
}

fn after_opening(Loaded { link, troubles }: Loaded, context: &mut Context) -> Transition {
    for trouble in &troubles {
        context.warn_again(trouble);
    }
    match link {
        Some(link) => return Transition::Replace(playing(link, context)),
        None if troubles.is_empty() => {
            context.farewell = Some(context.look.text.nothing_to_resume())
        }
        None => context.has_failed = true,
    }
    Transition::Back
}
