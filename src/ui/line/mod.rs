//! Line mode: a whole way to play, fit for screen readers and scripts.

mod animation;
mod console;
mod keyboard;
mod menu;
mod ogi;
mod old_maid;
mod output;
mod play;
mod poker;
mod puzzles;
mod streams;

use std::io;

use self::console::Console;
use self::play::play;
pub use self::streams::Streams;
use self::streams::{Flow, Stop};
use super::form::Field;
use super::{Entry, Surroundings};
use crate::driver::{AnySession, Host};

pub fn run(entry: Entry, surroundings: Surroundings, streams: Streams) -> io::Result<()> {
    let Surroundings { look, home, trouble, .. } = surroundings;
    let mut console = Console::new(streams, look);
    if let Some(trouble) = &trouble {
        console.warn(trouble);
    }
    let host = Host { home, attended: console.attended, waker: console.keyboard.waker() };
    match enter(entry, &host, &mut console) {
        Ok(()) | Err(Stop::Quit) => console.write(""),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn enter(entry: Entry, host: &Host, console: &mut Console) -> Flow {
    match entry {
        Entry::Menu(adjust) => menu::run(adjust, host, console),
        Entry::Ask(mut request) => {
            menu::ask_field(Field::Level, &mut request.choices, console)?;
            play_any(AnySession::start(&request, host), false, console)
        }
        Entry::Play(request) => play_any(AnySession::start(&request, host), false, console),
        Entry::Resume => match AnySession::resume_latest(host, |trouble| console.warn(&trouble)) {
            Some(session) => play_any(session, true, console),
            None => Ok(console.say(console.look.text.nothing_to_resume())?),
        },
        Entry::Puzzles(first) => puzzles::run(first, &host.home, console),
    }
}

fn play_any(session: AnySession, resumed: bool, console: &mut Console) -> Flow {
    match session {
        AnySession::OldMaid(session) => play(*session, old_maid::OldMaidDialogue, resumed, console),
        AnySession::Poker(session) => play(*session, poker::PokerDialogue, resumed, console),
        AnySession::Ogi(session) => play(*session, ogi::OgiDialogue::default(), resumed, console),
    }
}
