//! The dialogue for each game.

use std::io;

use super::console::Console;
use super::loading::wait_for;
use super::ogi::OgiDialogue;
use super::old_maid::OldMaidDialogue;
use super::playing::{Opening, play};
use super::poker::PokerDialogue;
use super::streams::Flow;
use crate::room::{AnyLink, GameToOpen, OpenedGame, RoomConfig};
use crate::ui::narrate::no_space;

pub fn play_any(link: AnyLink, opening: Opening, console: &mut Console) -> Flow {
    match link {
        AnyLink::OldMaid(link) => play(link, OldMaidDialogue::default(), opening, console),
        AnyLink::Poker(link) => play(link, PokerDialogue, opening, console),
        AnyLink::Ogi(link) => {
            let dialogue = OgiDialogue::new(&link);
            play(link, dialogue, opening, console)
        }
        AnyLink::Refused(cause) => Err(io::Error::other(no_space(cause, console.look.text)).into()),
    }
}

/// What came of setting out for a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outing {
    Played,
    NoGame,
    /// The cause has been given.
    Failed,
}

pub fn reopen(wanted: GameToOpen, room_config: &RoomConfig, console: &mut Console) -> Flow<Outing> {
    let opening = match &wanted {
        GameToOpen::Game(listing) if listing.is_finished() => Opening::Finished,
        _ => Opening::Resumed,
    };
    let OpenedGame { link, file_errors } =
        wait_for(&OpenedGame::load(wanted, room_config), console)?;
    for file_error in &file_errors {
        console.warn_again(file_error);
    }
    match link {
        Some(link) => play_any(link, opening, console).map(|()| Outing::Played),
        None if file_errors.is_empty() => {
            console.say(console.look.text.nothing_to_resume())?;
            Ok(Outing::NoGame)
        }
        None => Ok(Outing::Failed),
    }
}
