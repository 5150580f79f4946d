//! A front end's only hold on the lobby.

use std::net::IpAddr;
use std::sync::Arc;

use super::admission::{Arrival, Credentials};
use super::guests::GuestCode;
use super::joining::Destination;
use super::people::{Person, PersonId};
use super::presence::{Activity, DisconnectReason, Presence};
use super::refusal::LobbyRefusal;
use super::season::Season;
use super::shared::Lobby;
use super::view::LobbyView;
use crate::name::Name;
use crate::room::{HostRules, RoomKind, WallClock};
use crate::store::game_options::GameOptions;
use crate::store::host_folder::LeagueRow;
use crate::store::library::{CompletionStatus, Listing};
use crate::store::{GameKind, Home};

/// It ends when it is dropped.
pub struct Visit {
    pub(super) lobby: Arc<Lobby>,
    pub(super) number: u64,
    pub(super) address: IpAddr,
    pub person: Person,
    /// None unless they are a guest.
    pub code: Option<GuestCode>,
    pub presence: Arc<Presence>,
}

pub struct HostStandings {
    /// Best first.
    pub league: Vec<LeagueRow>,
    pub is_running: bool,
    pub season: Arc<Season>,
}

impl Visit {
    pub fn begin(
        lobby: &Arc<Lobby>,
        credentials: &Credentials,
        code: Option<GuestCode>,
        presence: Arc<Presence>,
    ) -> Result<Self, LobbyRefusal> {
        let Arrival { number, person, code } =
            lobby.admit(credentials, code, Arc::clone(&presence))?;
        let address = credentials.address;
        lobby.log.note(format_args!("{:?} arrives from {address}", person.name.as_str()));
        Ok(Self { lobby: Arc::clone(lobby), number, address, person, code, presence })
    }

    /// Replaces any other connection on which this person is playing.
    pub fn take_over(&self) {
        self.lobby.take_over(self.number, &self.person);
    }

    pub fn is_a_guest(&self) -> bool {
        matches!(self.person.identity, PersonId::Guest(_))
    }

    /// A guest's lasts as long as they are remembered.
    pub fn home(&self) -> Home {
        match &self.person.identity {
            PersonId::Key(key) => self.lobby.folder.home_of(key),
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

    /// The visitor's own name, or the like, unless a room has it.
    pub fn free_room_name(&self) -> Name {
        let view = self.lobby_view();
        let numbered = (2..).map(|number| Name::of_our_own(format!("room{number}")));
        let own = if self.is_a_guest() { None } else { Some(self.person.name.clone()) };
        let mut names = own.into_iter().chain(numbered);
        names.find(|name| view.room(name).is_none()).expect("some number is free")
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

    pub fn standings(&self) -> HostStandings {
        let league = self.lobby.state().league().and_then(|game| game.league().cloned());
        let running = league.map(|league| league.table());
        let state = self.lobby.state();
        HostStandings {
            is_running: running.is_some(),
            league: running.unwrap_or_else(|| state.latest_league.clone()),
            season: Arc::clone(&state.season),
        }
    }

    /// The way back to the shared game that they were last in, or else to a room that waits for them.
    pub fn seat(&self) -> Option<Destination> {
        let state = self.lobby.state();
        let identity = &self.person.identity;
        let games = state.games.iter().filter(|game| game.player_of(identity).is_some());
        if let Some(game) = games.max_by_key(|game| game.last_entered_by(identity)) {
            return Some(Destination::back_to(game.name().cloned()));
        }
        let pending_room = state.pending_rooms.iter().rfind(|room| room.has_seat_for(identity))?;
        Some(Destination::Join(pending_room.name.clone()))
    }

    /// The shared games in which they have a seat, as a list of games has them.
    pub fn games_in_play(&self) -> Vec<Listing> {
        let state = self.lobby.state();
        let games =
            state.games.iter().filter(|game| game.player_of(&self.person.identity).is_some());
        let listings = games.map(|game| Listing {
            id: game.id.clone(),
            path: Default::default(),
            game: game.room.game(),
            time: jiff::Timestamp::now(),
            players: if game.name().is_some() {
                game.room.players()
            } else {
                vec![self.person.name.clone()]
            },
            level: game.room.level(),
            rung: None,
            state: CompletionStatus::Unfinished { progress: None, in_use: false },
            room: game.name().cloned(),
            share: None,
        });
        listings.collect()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let how = match self.presence.disconnect_reason() {
            None | Some(DisconnectReason::HostIsClosing) => "leaves",
            Some(DisconnectReason::Replaced) => "is replaced by a second connection",
            Some(DisconnectReason::Idle) => "is dropped for being idle",
            Some(DisconnectReason::TooFarAhead) => "is dropped for sending too much",
            Some(DisconnectReason::NoLongerAllowed) => "is dropped: the key is off the allow list",
            Some(DisconnectReason::CutOff) => "is cut off",
        };
        self.lobby.log.note(format_args!("{:?} {how}", self.person.name.as_str()));
        // The connection may stay while its output is read, but only up to the idle limit.
        self.presence.set_activity(Activity::InTheLobby);
        self.lobby.end_visit(self.number);
    }
}
