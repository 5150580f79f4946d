//! The screen for each game.

use std::time::Instant;

use super::canvas::Canvas;
use super::context::Context;
use super::input::Key;
use super::loading::LoadingScreen;
use super::navigation::{Screen, Transition};
use super::ogi::OgiStage;
use super::old_maid::OldMaidStage;
use super::playing::Playing;
use super::poker::PokerStage;
use crate::room::{AnyLink, GameToOpen, OpenedGame};
use crate::store::NoSpace;
use crate::ui::narrate::no_space;

pub fn playing(link: AnyLink, context: &Context) -> Box<dyn Screen> {
    match link {
        AnyLink::OldMaid(link) => Box::new(Playing::<_, OldMaidStage>::new(link, context)),
        AnyLink::Poker(link) => Box::new(Playing::<_, PokerStage>::new(link, context)),
        AnyLink::Ogi(link) => Box::new(Playing::<_, OgiStage>::new(link, context)),
        AnyLink::Refused(cause) => Box::new(Refused(cause)),
    }
}

/// Gives the cause and goes back, before it is ever drawn.
struct Refused(NoSpace);

impl Screen for Refused {
    fn moves_on(&mut self, context: &mut Context) -> Transition {
        context.tell(no_space(self.0, context.look.text));
        context.has_failed = true;
        Transition::Back
    }

    fn draw(&self, _: &mut Canvas<'_>) {}

    fn press(&mut self, _: Key, _: Instant, _: &mut Context) -> Transition {
        Transition::Stay
    }
}

/// The screen that opens a game from the library.
pub fn opening(wanted: GameToOpen, context: &Context) -> Box<dyn Screen> {
    Box::new(LoadingScreen::new(OpenedGame::load(wanted, &context.room_config()), after_opening))
}

fn after_opening(
    OpenedGame { link, file_errors }: OpenedGame,
    context: &mut Context,
) -> Transition {
    for file_error in &file_errors {
        context.warn_again(file_error);
    }
    match link {
        Some(link) => return Transition::Replace(playing(link, context)),
        None if file_errors.is_empty() => {
            context.farewell = Some(context.look.text.nothing_to_resume())
        }
        None => context.has_failed = true,
    }
    Transition::Back
}
