//! Sets up rooms, and sends and declines challenges.

use std::net::IpAddr;
use std::sync::Arc;

use super::destination::RoomRequest;
use super::launch::start_room;
use super::message::Message;
use super::pending_room::PendingRoom;
use super::people::{Person, PersonId};
use super::refusal::LobbyRefusal;
use super::shared::Lobby;
use super::state::{LobbyState, Visitor};
use crate::name::Name;
use crate::store::NoSpace;
use crate::store::game_options::GameOptions;

/// In which one person may have a seat. Slow games that have begun are counted apart.
const MOST_ROOMS: usize = 3;
const MOST_SLOW_GAMES_EACH: usize = 20;
const MOST_SLOW_GAMES: usize = 5_000;

/// The name of the room that `request` is for, which is made unless it is there already.
pub fn find_or_make_room(
    lobby: &Lobby,
    request: &RoomRequest,
    maker: &Person,
    address: IpAddr,
    space: Result<(), NoSpace>,
    state: &mut LobbyState,
) -> Result<Name, LobbyRefusal> {
    let invited = invited_to(lobby, request, maker, state)?;
    if let Some(name) = existing_room(request, maker, &invited, state)? {
        return Ok(name);
    }
    let RoomRequest { name, options, .. } = request;
    space?;
    check_new_seat(&maker.identity, options, state)?;
    if state.open_rooms(options.is_slow()) >= lobby.config.most_players {
        return Err(LobbyRefusal::NoRoomLeft(lobby.config.most_players));
    }
    check_challenge(lobby, maker, &invited, options, state)?;
    count_if_a_guest(lobby, &maker.identity, address)?;
    let name = name.clone().unwrap_or_else(|| free_name(maker, state));
    let challenge = Message::Challenge { by: maker.name.clone(), game: options.game };
    state.deliver(challenge, Some(&maker.identity), |it| is_among(it, &invited));
    let mut kept_for = invited;
    if !kept_for.is_empty() {
        kept_for.insert(0, maker.clone());
    }
    state.pending_rooms.push(PendingRoom::new(name.clone(), options.clone(), kept_for));
    Ok(name)
}

/// Refuses a request that names anyone twice, even by two of their names.
fn invited_to(
    lobby: &Lobby,
    request: &RoomRequest,
    maker: &Person,
    state: &LobbyState,
) -> Result<Vec<Person>, LobbyRefusal> {
    let mut invited: Vec<Person> = Vec::new();
    for name in &request.with {
        let person = lobby.other_person_called(name, &maker.identity, state)?;
        if invited.iter().any(|other| other.identity == person.identity) {
            return Err(LobbyRefusal::NamedTwice(person.name));
        }
        invited.push(person);
    }
    Ok(invited)
}

fn check_challenge(
    lobby: &Lobby,
    maker: &Person,
    invited: &[Person],
    options: &GameOptions,
    state: &LobbyState,
) -> Result<(), LobbyRefusal> {
    for person in invited {
        if state.has_muted(&person.identity, &maker.identity) {
            return Err(LobbyRefusal::TakesNoChallenge(person.name.clone()));
        } else if options.is_slow() && person.identity.member().is_none() {
            return Err(LobbyRefusal::SlowGameNeedsKeys);
        }
    }
    if invited.is_empty() {
        return Ok(());
    }
    let counted = lobby.limits.challenges.count(maker.identity.clone(), lobby.clock.now());
    counted.map_err(LobbyRefusal::TooManyChallenges)
}

/// Turns down the seat that is kept for `person` in that room.
pub fn decline(lobby: &Arc<Lobby>, name: &Name, person: &Person) -> Result<(), LobbyRefusal> {
    let state = &mut *lobby.state();
    let is_invited =
        |&at: &usize| state.pending_rooms[at].invited().any(|it| it.identity == person.identity);
    let at = state.pending_room_called(name).filter(is_invited);
    let at = at.ok_or_else(|| LobbyRefusal::NoSuchChallenge(name.clone()))?;
    let told: Vec<_> = state.pending_rooms[at].players().cloned().collect();
    let declined = Message::Declined { by: person.name.clone() };
    state.deliver(declined, None, |it| is_among(it, &told));
    let room = &mut state.pending_rooms[at];
    room.decline(&person.identity);
    if room.is_deserted() {
        state.pending_rooms.remove(at);
    } else if room.is_complete() && !state.is_closing {
        start_room(lobby, state.pending_rooms.remove(at), state);
    }
    state.note_change();
    Ok(())
}

fn is_among(visitor: &Visitor, people: &[Person]) -> bool {
    people.iter().any(|person| person.identity == visitor.person.identity)
}

/// Whether one of these people made the room, and it has seats for them all.
fn is_between(room: &PendingRoom, asker: &Person, invited: &[Person]) -> bool {
    let people = || invited.iter().chain([asker]).map(|person| &person.identity);
    let maker = room.kept_for.first().map(|person| &person.identity);
    !invited.is_empty()
        && people().any(|it| Some(it) == maker)
        && people().all(|it| room.expects(it))
}

/// Two people who challenge each other, as both do for a rematch, meet in one room.
fn existing_room(
    RoomRequest { name, options, .. }: &RoomRequest,
    maker: &Person,
    invited: &[Person],
    state: &LobbyState,
) -> Result<Option<Name>, LobbyRefusal> {
    let Some(name) = name else {
        let is_theirs = |room: &&PendingRoom| {
            let is_alike =
                room.options.game == options.game && room.options.is_slow() == options.is_slow();
            is_alike && is_between(room, maker, invited)
        };
        return Ok(state.pending_rooms.iter().find(is_theirs).map(|room| room.name.clone()));
    };
    let pending = state.pending_room_called(name).map(|at| &state.pending_rooms[at]);
    // Someone who names their opponents must not be seated with a stranger who got the name first.
    let is_a_strangers =
        |room: &PendingRoom| !invited.is_empty() && !is_between(room, maker, invited);
    match state.game_in(name) {
        None => Ok(None),
        Some(game) if game != options.game => Err(LobbyRefusal::OtherGame(name.clone(), game)),
        Some(_) if pending.is_some_and(is_a_strangers) => {
            Err(LobbyRefusal::RoomIsAnothers(name.clone()))
        }
        Some(_) => Ok(Some(name.clone())),
    }
}

/// The maker's own name, or the like, unless a room has it.
fn free_name(maker: &Person, state: &LobbyState) -> Name {
    let own = maker.identity.member().map(|_| maker.name.clone());
    let numbered = (2..).map(|number| Name::of_our_own(format!("room{number}")));
    let mut names = own.into_iter().chain(numbered);
    names.find(|name| state.game_in(name).is_none()).expect("some number is free")
}

/// Whether they may take a seat in one more room that has these options.
pub fn check_new_seat(
    identity: &PersonId,
    options: &GameOptions,
    state: &LobbyState,
) -> Result<(), LobbyRefusal> {
    if state.rooms_of(identity) >= MOST_ROOMS {
        Err(LobbyRefusal::TooManyRooms(MOST_ROOMS))
    } else if !options.is_slow() {
        Ok(())
    } else if identity.member().is_none() {
        Err(LobbyRefusal::SlowGameNeedsKeys)
    } else if state.slow_seats_of(identity) >= MOST_SLOW_GAMES_EACH {
        Err(LobbyRefusal::TooManySlowGames(MOST_SLOW_GAMES_EACH))
    } else if state.slow_games.count() >= MOST_SLOW_GAMES {
        Err(LobbyRefusal::NoSlowGameLeft(MOST_SLOW_GAMES))
    } else {
        Ok(())
    }
}

/// A guest is someone new at every visit, so a person's limits would not hold them.
pub fn count_if_a_guest(
    lobby: &Lobby,
    identity: &PersonId,
    address: IpAddr,
) -> Result<(), LobbyRefusal> {
    if identity.member().is_some() {
        return Ok(());
    }
    lobby.limits.new_names.count(address, lobby.clock.now()).map_err(LobbyRefusal::TooManyNames)
}
