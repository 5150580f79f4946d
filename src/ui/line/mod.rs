//! Line mode: a whole way to play, fit for screen readers and scripts.

mod animation;
mod coach;
mod console;
mod dialogue;
mod form;
mod games;
mod keyboard;
mod library;
mod loading;
mod lobby;
mod menu;
mod ogi;
mod old_maid;
mod output;
mod playing;
mod poker;
mod settings;
mod streams;
mod waiting;

use std::io;

use self::console::Console;
use self::games::{Outing, play_any, reopen};
use self::ogi::study::Beginning;
use self::playing::Opening;
pub use self::streams::Streams;
use self::streams::{Flow, Stop};
use super::Subject;
use super::entry::{Ending, Entry, Surroundings};
use crate::room::{AnyLink, RoomConfig};
use crate::store::choices::Field;

pub fn run(entry: Entry, surroundings: Surroundings, streams: Streams) -> io::Result<Ending> {
    let mut console = Console::new(streams, &surroundings);
    let room_config = RoomConfig {
        home: surroundings.home,
        clock: surroundings.clock,
        speed: console.speed(),
        waker: console.keyboard.waker(),
        host_rules: surroundings.visiting.host_rules(),
    };
    let ending = match enter(entry, &room_config, &mut console) {
        Ok(ending) => ending,
        Err(Stop::Quit | Stop::Ended | Stop::Stalled) => Ending::Fine,
        Err(Stop::Failed(error)) => return Err(error),
    };
    // A prompt may still be open.
    console.write("").map(|()| ending)
}

/// Asks a question that a command needs a yes to. A script that sends no input has said what it means.
pub fn confirm(question: &str, surroundings: &Surroundings, streams: Streams) -> io::Result<bool> {
    let mut console = Console::new(streams, surroundings);
    let is_sure = match console.confirm(question) {
        Ok(is_sure) => is_sure,
        Err(Stop::Ended) => !console.attended && !console.visiting.is_dismissed(),
        Err(Stop::Quit | Stop::Stalled) => false,
        Err(Stop::Failed(error)) => return Err(error),
    };
    console.write("").map(|()| is_sure)
}

fn enter(entry: Entry, room_config: &RoomConfig, console: &mut Console) -> Flow<Ending> {
    match entry {
        Entry::Menu(adjust) => menu::run(adjust, room_config, console)?,
        Entry::Ask(mut request) => {
            menu::suggest_a_rung(&request.choices, room_config, console)?;
            form::ask_field(Field::Level, &mut request.choices, console)?;
            play_any(AnyLink::start(&request, room_config), Opening::New, console)?;
        }
        Entry::Play(request) => {
            play_any(AnyLink::start(&request, room_config), Opening::New, console)?
        }
        Entry::Open(wanted) => {
            if reopen(wanted, room_config, console)? == Outing::Failed {
                return Ok(Ending::Failed);
            }
        }
        Entry::Puzzles(first) => ogi::puzzles::run(first, &room_config.home, console)?,
        Entry::Lessons(first) => ogi::lessons::run(first, &room_config.home, console)?,
        Entry::Study(record) => ogi::study::run(
            Subject::of_record(*record, console.look.text),
            Beginning::Board,
            room_config,
            console,
        )?,
        Entry::Coach(pupil) => coach::run(pupil, &room_config.home, console)?,
        Entry::Lobby(visit) => lobby::run(&visit, room_config, console)?,
        Entry::Go(visit, destination) => {
            if waiting::go(&visit, destination, room_config, console)? == Outing::Failed {
                return Ok(Ending::Failed);
            }
        }
    }
    Ok(Ending::Fine)
}
