//! Line mode: a whole way to play, fit for screen readers and scripts.

mod console;
mod menu;
mod ogi;
mod old_maid;
mod play;
mod poker;
mod puzzles;

use std::io;

use self::console::{Console, Flow, Stop};
use self::play::play;
use super::form::Field;
use super::{Entry, Look};
use crate::driver::{AnySession, Host};
use crate::store::{Home, Trouble};

/// `trouble` is anything that went wrong before the front end began.
pub fn run(entry: Entry, look: Look, home: Home, trouble: Option<Trouble>) -> io::Result<()> {
    let mut console = Console::new(look);
    trouble.inspect(|trouble| console.warn(trouble));
    let host = Host { home, attended: console.attended, waker: console.waker() };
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
