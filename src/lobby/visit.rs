//! A front end's only hold on the lobby.

use std::fmt::Display;
use std::sync::Arc;

use super::admission::{Arrival, admit, end_visit, take_over};
use super::destination::Destination;
use super::new_room::decline;
use super::people::{Credentials, Origin, Person, PersonId};
use super::presence::{Activity, DisconnectReason, Presence};
use super::refusal::LobbyRefusal;
use super::secret_code::SecretCode;
use super::shared::Lobby;
use super::slow_games::SlowGameStatus;
use super::view::LobbyView;
use crate::name::Name;
use crate::room::{HostRules, RoomKind, WallClock};
use crate::store::game_options::GameOptions;
use crate::store::library::Listing;
use crate::store::{GameKind, Home};

/// It ends when it is dropped.
pub struct Visit {
    pub(super) lobby: Arc<Lobby>,
    pub(super) number: u64,
    pub(super) credentials: Credentials,
    pub person: Person,
    /// None unless they are a guest.
    pub code: Option<SecretCode>,
    pub presence: Arc<Presence>,
}

impl Visit {
    pub fn begin(
        lobby: &Arc<Lobby>,
        credentials: &Credentials,
        code: Option<SecretCode>,
        presence: Arc<Presence>,
    ) -> Result<Self, LobbyRefusal> {
        let Arrival { number, person, code } =
            admit(lobby, credentials, code, Arc::clone(&presence))?;
        let (lobby, credentials) = (Arc::clone(lobby), credentials.clone());
        let visit = Self { lobby, number, credentials, person, code, presence };
        visit.log(format_args!("arrives {}", visit.credentials));
        Ok(visit)
    }

    /// Puts what they did in the host's log, after their name.
    pub(super) fn log(&self, event: impl Display) {
        self.lobby.log.note(format_args!("{:?} {event}", self.person.name.as_str()));
    }

    pub fn origin(&self) -> Origin {
        let member = self.person.identity.member().cloned();
        member.map_or(Origin::Address(self.credentials.address), Origin::Member)
    }

    /// Replaces any other connection on which this person is playing.
    pub fn take_over(&self) {
        take_over(&self.lobby, self.number, &self.person);
    }

    /// A guest's lasts as long as they are remembered.
    pub fn home(&self) -> Home {
        match &self.person.identity {
            PersonId::Member(member) => self.lobby.folder.home_of(member),
            PersonId::Guest(number) => self.lobby.folder.home_of_guest(*number),
        }
    }

    pub fn clock(&self) -> WallClock {
        self.lobby.clock.clone()
    }

    /// For their own games against CPUs.
    pub fn host_rules(&self) -> HostRules {
        self.lobby.host_rules(RoomKind::Solo)
    }

    /// `options`, as they apply to this visitor.
    pub fn own_options(&self, options: GameOptions) -> GameOptions {
        GameOptions { players: vec![self.person.name.clone()], is_on_a_host: true, ..options }
    }

    /// A room for two, which the visitor may change before they open it.
    pub fn room_options(&self, game: GameKind) -> GameOptions {
        let mut options =
            self.own_options(GameOptions { game, is_shared: true, ..GameOptions::default() });
        options.set_player_count(2);
        options.fit();
        options
    }

    pub fn set_activity(&self, activity: Activity) {
        if self.presence.activity() != activity {
            self.presence.set_activity(activity);
            self.lobby.state().note_change();
        }
    }

    pub fn lobby_view(&self) -> Arc<LobbyView> {
        self.lobby.state().view(&self.lobby.config)
    }

    pub fn decline(&self, room: &Name) -> Result<(), LobbyRefusal> {
        decline(&self.lobby, room, &self.person)
    }

    pub fn slow_games(&self) -> Vec<SlowGameStatus> {
        self.lobby.state().slow_games.statuses(&self.person.identity, self.lobby.clock.now())
    }

    /// The way back to the shared game that they were last in, or else to a room that waits for
    /// them, or else to the most urgent slow game in which it is their turn.
    pub fn seat(&self) -> Option<Destination> {
        let slow = self.slow_games().into_iter().find(|game| game.is_their_turn);
        let state = self.lobby.state();
        let identity = &self.person.identity;
        let games = state.games.iter().filter(|it| it.player_of(identity).is_some() && !it.is_slow);
        if let Some(game) = games.max_by_key(|game| game.last_entered_by(identity)) {
            return Some(Destination::back_to(game.name().cloned()));
        }
        let mut rooms = state.pending_rooms.iter().filter(|room| !room.options.is_slow());
        let waiting = rooms.rfind(|room| room.has_seat_for(identity)).map(|room| room.name.clone());
        waiting.or(slow.map(|game| game.room)).map(Destination::Join)
    }

    /// The shared games in which they have a seat. The files are the host's, so there are no paths.
    pub fn games_in_play(&self) -> Vec<Listing> {
        let (state, Person { identity, name }) = (self.lobby.state(), &self.person);
        let games = state.games.iter().filter(|it| it.player_of(identity).is_some() && !it.is_slow);
        let running =
            games.map(|game| Listing { room: game.name().cloned(), ..game.room.listing() });
        let slow = state.slow_games.of(identity).map(|game| game.listing.clone());
        let as_shown = |game: Listing| Listing {
            path: Default::default(),
            players: if game.room.is_some() { game.players } else { vec![name.clone()] },
            ..game
        };
        running.chain(slow).map(as_shown).collect()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let how = match self.presence.disconnect_reason() {
            None | Some(DisconnectReason::HostIsClosing | DisconnectReason::Renamed) => "leaves",
            Some(DisconnectReason::Replaced) => "is replaced by a second connection",
            Some(DisconnectReason::Idle) => "is dropped for being idle",
            Some(DisconnectReason::TooFarAhead) => "is dropped for sending too much",
            Some(DisconnectReason::NoLongerAllowed) => "is dropped: the key is off the allow list",
            Some(DisconnectReason::KeyIsRemoved) => "is dropped: they have removed the key",
            Some(DisconnectReason::Kicked | DisconnectReason::Banned) => "is dropped by the owner",
            Some(DisconnectReason::CutOff) => "is cut off",
        };
        self.log(how);
        // The connection may stay while its output is read, but only up to the idle limit.
        self.presence.set_activity(Activity::InTheLobby);
        end_visit(&self.lobby, self.number);
    }
}
