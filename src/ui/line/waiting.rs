//! The wait for a room's people, or for the league, in line mode.

use std::sync::Arc;

use super::console::Console;
use super::games::{Outing, play_any};
use super::playing::Opening;
use super::streams::Flow;
use crate::lobby::{Destination, JoinStatus, PendingJoin, Visit};
use crate::room::RoomConfig;
use crate::ui::narrate::lobby as words;
use crate::ui::typed::{Universal, WaitCommand};

pub fn go(
    visit: &Arc<Visit>,
    destination: Destination,
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow<Outing> {
    let text = console.look.text;
    let wait = match PendingJoin::begin(visit, destination, room_config) {
        Ok(wait) => wait,
        Err(refusal) => {
            console.complain(&text.turned_away(&refusal));
            return Ok(Outing::Failed);
        }
    };
    let mut told = Vec::new();
    loop {
        match wait.poll() {
            JoinStatus::NotYet => {}
            JoinStatus::Admitted(link) => {
                drop(wait);
                return play_any(link, Opening::New, console).map(|()| Outing::Played);
            }
            JoinStatus::RoomHasGone => {
                console.complain(&text.room_has_gone());
                return Ok(Outing::Failed);
            }
        }
        tell(&wait, &mut told, console)?;
        let command = listen(console);
        if !console.visiting.is_dismissed()
            && matches!(command, Err(_) | Ok(Some(WaitCommand::Back)))
        {
            wait.withdraw();
        }
        match command? {
            Some(WaitCommand::Start) => wait.start_now(),
            Some(WaitCommand::Back) => return Ok(Outing::NoGame),
            None => {}
        }
    }
}

/// Says what is waited for, and after that only how a room's people have changed.
fn tell(wait: &PendingJoin, told: &mut Vec<String>, console: &mut Console) -> Flow {
    let text = console.look.text;
    let board = wait.visit.lobby_view();
    let is_a_room = wait.destination.room().is_some();
    let has_begun = wait
        .destination
        .room()
        .and_then(|name| board.room(name))
        .is_none_or(|room| room.wanted.is_none());
    let has_no_news = if is_a_room { has_begun } else { !told.is_empty() };
    if has_no_news {
        return Ok(());
    }
    let (title, mut lines) = words::waiting(&wait.destination, &board, text);
    if is_a_room {
        lines.insert(0, title);
    }
    lines.push(if wait.may_start_now() { text.type_start() } else { text.type_back() });
    for line in lines.iter().filter(|line| !told.contains(line)) {
        console.say_wrapped(line)?;
    }
    *told = lines;
    Ok(())
}

/// Returns when there is a command, or news. A script's other lines are kept for its game.
fn listen(console: &mut Console) -> Flow<Option<WaitCommand>> {
    console.check_connection()?;
    if !console.attended {
        if !console.keyboard.listen(None) {
            return Ok(None);
        }
        let is_for_now = |line| {
            WaitCommand::read(line).is_some() || Universal::read(line) == Some(Universal::Quit)
        };
        if !console.keyboard.peek().is_some_and(is_for_now) {
            console.keyboard.rest(None);
            return Ok(None);
        }
    }
    Ok(console.read(None)?.and_then(|line| WaitCommand::read(&line)))
}
