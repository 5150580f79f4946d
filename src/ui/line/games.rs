//! The dialogue for each game, and the wait while one is read from the library.

use std::time::Duration;

use super::console::Console;
use super::ogi::OgiDialogue;
use super::old_maid::OldMaidDialogue;
use super::playing::{Opening, play};
use super::poker::PokerDialogue;
use super::streams::Flow;
use crate::room::{AnyLink, Load, Loaded, QUICK_LOAD, Venue, Wanted};

const REDRAW: Duration = Duration::from_millis(100);

pub fn play_any(link: AnyLink, opening: Opening, console: &mut Console) -> Flow {
    match link {
        AnyLink::OldMaid(link) => play(link, OldMaidDialogue::default(), opening, console),
        AnyLink::Poker(link) => play(link, PokerDialogue, opening, console),
        AnyLink::Ogi(link) => {
            let dialogue = OgiDialogue::new(&link);
            play(link, dialogue, opening, console)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reopened {
    Played,
    NoGame,
    /// The cause has been given.
    Failed,
}

pub fn reopen(wanted: Wanted, venue: &Venue, console: &mut Console) -> Flow<Reopened> {
    let opening = match &wanted {
        Wanted::Game(listing) if listing.is_finished() => Opening::Finished,
        _ => Opening::Resumed,
    };
    let Loaded { link, troubles } = wait_for(&Load::opening(wanted, venue), console)?;
    for trouble in &troubles {
        console.warn_again(trouble);
    }
    match link {
        Some(link) => play_any(link, opening, console).map(|()| Reopened::Played),
        None if troubles.is_empty() => {
            console.say(console.look.text.nothing_to_resume())?;
            Ok(Reopened::NoGame)
        }
        None => Ok(Reopened::Failed),
    }
}

pub fn wait_for<T: Send + 'static>(load: &Load<T>, console: &Console) -> Flow<T> {
    if let Some(loaded) = load.wait(QUICK_LOAD) {
        return Ok(loaded);
    }
    let bar = console.indicator("{msg} [{bar:26}] {pos}%", &console.look.text.loading(), 100)?;
    loop {
        bar.set_position((100.0 * load.share()) as u64);
        if let Some(loaded) = load.wait(REDRAW) {
            bar.finish_and_clear();
            return Ok(loaded);
        }
    }
}
