//! The commands of whoever runs the host. Like its log, the replies are in English.

use std::time::Duration;

use super::message::{Message, MessageText};
use super::people::PersonId;
use super::presence::{Activity, DisconnectReason};
use super::shared::Lobby;
use crate::locked;
use crate::name::Name;
use crate::store::host_folder::{Member, OwnersCommand, Reply};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// Returns when the host closes. A fault that lasts is logged once.
pub fn serve_the_owner(lobby: &Lobby) {
    let mut last_fault = None;
    while !lobby.state().is_closing {
        let fault = lobby.folder.control().answer(|command| obey(command, lobby)).err();
        if let Some(file_error) = fault.as_ref().filter(|_| fault != last_fault) {
            lobby.log.file_error(file_error);
        }
        last_fault = fault;
        std::thread::sleep(BETWEEN_LOOKS);
    }
}

fn obey(command: OwnersCommand, lobby: &Lobby) -> Reply {
    let reply = match command {
        OwnersCommand::Who => return Ok(who(lobby)),
        OwnersCommand::Say { text } => say(&text.join(" "), lobby)?,
        OwnersCommand::Kick { name } => kick(&name, lobby)?,
        OwnersCommand::Ban { name } => set_banned(&name, true, lobby)?,
        OwnersCommand::Unban { name } => set_banned(&name, false, lobby)?,
    };
    lobby.log.note(format_args!("by the owner: {reply}"));
    Ok(reply)
}

fn who(lobby: &Lobby) -> String {
    let state = lobby.state();
    let mut lines = vec![format!("Connected: {}", state.visitors.len())];
    for visitor in state.visitors.values() {
        let doing = match visitor.presence.activity() {
            Activity::InTheLobby => "in the lobby".into(),
            Activity::WaitingForPeople | Activity::WaitingForTheLeague => "waiting".into(),
            Activity::Playing(game) => format!("playing {}", game.name()),
            Activity::Watching(game) => format!("watching {}", game.name()),
        };
        lines.push(format!("{:?} {doing}, {}", visitor.person.name.as_str(), visitor.credentials));
    }
    let registry = locked(&lobby.registry);
    let banned = registry.members().filter(|member| member.is_banned);
    let names = banned.filter_map(|member| registry.name_of(&member.id));
    lines.extend(names.map(|name| format!("Banned: {:?}", name.as_str())));
    lines.join("\n")
}

fn say(text: &str, lobby: &Lobby) -> Reply {
    let text = MessageText::new(text).map_err(|refusal| refusal.to_string())?;
    let mut state = lobby.state();
    state.deliver(Message::FromTheOwner(text), None, |_| true);
    Ok(format!("A message was sent; connections: {}", state.visitors.len()))
}

fn kick(name: &Name, lobby: &Lobby) -> Reply {
    let state = lobby.state();
    let person = lobby.person_called(name, &state);
    let visits: Vec<_> = person.iter().flat_map(|it| state.visits_of(&it.identity)).collect();
    if visits.is_empty() {
        return Err(format!("nobody called {:?} is connected", name.as_str()));
    }
    visits.iter().for_each(|visitor| visitor.presence.disconnect(DisconnectReason::Kicked));
    Ok(format!("{:?} is disconnected", name.as_str()))
}

fn set_banned(name: &Name, is_banned: bool, lobby: &Lobby) -> Reply {
    let mut state = lobby.state();
    let mut registry = locked(&lobby.registry);
    let name_shown = name.as_str();
    let member = registry.member_named(name).cloned().ok_or_else(|| {
        format!("no key owns the name {name_shown:?}; to keep guests out, use --no-guests")
    })?;
    let identity = PersonId::Member(member.id.clone());
    let stored = registry.store(Member { is_banned, ..member });
    drop(registry);
    lobby.or_refuse(stored).map_err(|refusal| refusal.to_string())?;
    if !is_banned {
        return Ok(format!("{name_shown:?} is not banned"));
    }
    for visitor in state.visits_of(&identity) {
        visitor.presence.disconnect(DisconnectReason::Banned);
    }
    state.pending_rooms.iter_mut().for_each(|room| room.give_up_seat(&identity));
    state.note_change();
    Ok(format!("{name_shown:?} is banned"))
}
