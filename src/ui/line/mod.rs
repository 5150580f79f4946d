//! Line mode: a whole way to play, fit for screen readers and scripts.

mod animation;
mod console;
mod dialogue;
mod games;
mod keyboard;
mod library;
mod menu;
mod ogi;
mod old_maid;
mod output;
mod playing;
mod poker;
mod puzzles;
mod streams;

use std::io;

use self::console::Console;
use self::games::{Reopened, play_any, reopen};
use self::playing::Opening;
pub use self::streams::Streams;
use self::streams::{Flow, Stop};
use super::entry::{Ending, Entry, Surroundings};
use crate::room::{AnyLink, Venue};
use crate::store::choices::Field;
use crate::store::library::Listing;

pub fn run(entry: Entry, surroundings: Surroundings, streams: Streams) -> io::Result<Ending> {
    let mut console = Console::new(streams, &surroundings);
    let venue = Venue {
        home: surroundings.home,
        clock: surroundings.clock,
        speed: console.attended.then_some(console.look.settings.speed),
        waker: console.keyboard.waker(),
    };
    let flow = enter(entry, &venue, &mut console);
    finish(flow, &mut console)
}

/// Deletes a game, after a question.
pub fn delete(game: &Listing, surroundings: &Surroundings, streams: Streams) -> io::Result<Ending> {
    let mut console = Console::new(streams, surroundings);
    let flow = library::delete_if_sure(game, &surroundings.home, &mut console);
    finish(flow.map(|worked| if worked { Ending::Fine } else { Ending::Failed }), &mut console)
}

fn finish(flow: Flow<Ending>, console: &mut Console) -> io::Result<Ending> {
    let ending = match flow {
        Ok(ending) => ending,
        Err(Stop::Quit) => Ending::Fine,
        Err(Stop::Failed(error)) => return Err(error),
    };
    // A prompt may still be open.
    console.write("").map(|()| ending)
}

fn enter(entry: Entry, venue: &Venue, console: &mut Console) -> Flow<Ending> {
    match entry {
        Entry::Menu(adjust) => menu::run(adjust, venue, console)?,
        Entry::Ask(mut request) => {
            menu::ask_field(Field::Level, &mut request.choices, console)?;
            play_any(AnyLink::start(&request, venue), Opening::New, console)?;
        }
        Entry::Play(request) => play_any(AnyLink::start(&request, venue), Opening::New, console)?,
        Entry::Open(wanted) => {
            if reopen(wanted, venue, console)? == Reopened::Failed {
                return Ok(Ending::Failed);
            }
        }
        Entry::Puzzles(first) => puzzles::run(first, &venue.home, console)?,
    }
    Ok(Ending::Fine)
}
