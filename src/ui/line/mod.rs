//! Line mode: a whole way to play, fit for screen readers and scripts.

mod animation;
mod console;
mod dialogue;
mod keyboard;
mod menu;
mod ogi;
mod old_maid;
mod output;
mod play;
mod playing;
mod poker;
mod poker_session;
mod puzzles;
mod streams;

use std::io;

use self::console::Console;
use self::play::play;
pub use self::streams::Streams;
use self::streams::{Flow, Stop};
use super::form::Field;
use super::{Entry, Surroundings};
use crate::driver::AnySession;
use crate::room::Venue;
use crate::store::GameKind;

pub fn run(entry: Entry, surroundings: Surroundings, streams: Streams) -> io::Result<()> {
    let Surroundings { look, home, clock, trouble, .. } = surroundings;
    let mut console = Console::new(streams, look);
    if let Some(trouble) = &trouble {
        console.warn(trouble);
    }
    let speed = console.attended.then_some(look.settings.speed);
    let venue = Venue { home, clock, speed, waker: console.keyboard.waker() };
    match enter(entry, &venue, &mut console) {
        Ok(()) | Err(Stop::Quit) => console.write(""),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn enter(entry: Entry, venue: &Venue, console: &mut Console) -> Flow {
    match entry {
        Entry::Menu(adjust) => menu::run(adjust, venue, console),
        Entry::Ask(mut request) => {
            menu::ask_field(Field::Level, &mut request.choices, console)?;
            play_any(AnySession::start(&request, venue), false, console)
        }
        Entry::Play(request) => play_any(AnySession::start(&request, venue), false, console),
        Entry::Resume => match AnySession::resume_latest(venue, |trouble| console.warn(&trouble)) {
            Some(session) => play_any(session, true, console),
            None => Ok(console.say(console.look.text.nothing_to_resume())?),
        },
        Entry::Puzzles(first) => puzzles::run(first, &venue.home, console),
    }
}

fn play_any(session: AnySession, resumed: bool, console: &mut Console) -> Flow {
    let text = console.look.text;
    let heading = |game| if resumed { text.resumed(text.game(game)) } else { text.game(game) };
    match session {
        AnySession::OldMaid(link) => {
            playing::play(link, old_maid::OldMaidDialogue, &heading(GameKind::OldMaid), console)
        }
        AnySession::Poker(session) => {
            play(*session, poker_session::PokerDialogue, resumed, console)
        }
        AnySession::Ogi(link) => {
            playing::play(link, ogi::OgiDialogue::default(), &heading(GameKind::Ogi), console)
        }
    }
}
