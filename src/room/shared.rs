//! A room that a host drives, whoever is linked to it.

use std::path::Path;
use std::time::{Duration, Instant};

use super::any::{AnyLink, AnyRoomHandle};
use super::authority::Advance;
use super::clock::Stopwatch;
use super::game::{Game, GameInfo, HostEvent, ProfileUpdate, SlowTurn};
use super::link::{Link, RoomHandle};
use super::message::Status;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::store::library::{CompletionStatus, Listing};
use crate::store::settings::Speed;
use crate::store::{FileError, GameId, GameKind, GameSummary};
use crate::task::Waker;

/// The longest that driving a room keeps its links from it.
const SLICE: Duration = Duration::from_millis(2);

/// What came of driving a room.
pub enum DriveOutcome {
    /// Drive it again after so long, or when its waker is called.
    Resting(Option<Duration>),
    /// The game is over. Its links are not told until the room is closed.
    Ended,
    Halted,
}

/// What a host does with a room, of whichever game.
pub trait SharedRoom: Send + Sync {
    fn game(&self) -> GameKind;

    fn id(&self) -> Option<GameId>;

    /// In the order of their [`PlayerId`]s.
    fn players(&self) -> Vec<Name>;

    /// As a list of games has it.
    fn listing(&self) -> Listing;

    /// A link for `player`, or else for an onlooker.
    fn admit(&self, player: Option<PlayerId>, speed: Option<Speed>, waker: Waker) -> AnyLink;

    /// Any NPC whose name has become a person's takes another.
    fn rename_npcs(&self);

    fn is_over(&self) -> bool;

    fn may_be_watched(&self) -> bool;

    fn has_links(&self) -> bool;

    /// None unless it is a slow game that is not over.
    fn slow_turn(&self) -> Option<SlowTurn>;

    /// Moves the game's clock on to `time`, unless it is past that. Returns what it then reads.
    fn catch_up(&self, time: Millis) -> Millis;

    fn drive(&self) -> DriveOutcome;

    /// What has gone wrong with files since this was last asked, and what the players are being told.
    fn take_file_errors(&self) -> Vec<FileError>;

    fn summary(&self) -> GameSummary;

    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate>;

    /// Keeps the log of a game that has ended.
    fn write_log(&self) -> Result<(), FileError>;

    /// After this, the game will not be resumed when the host next starts.
    fn discard_save(&self) -> Result<(), FileError>;

    /// Lets go of the save, which stays for the host's next start.
    fn release_save(&self);

    /// Tells the players that the game cannot be recorded yet.
    fn report_delay(&self, cause: &str);

    /// Tells the links that the game is over, or why it has stopped.
    fn close(&self);

    /// Makes sure that the game could be resumed as it is now, and says whether it could.
    fn secure(&self) -> bool;
}

struct Shared<G: Game> {
    handle: RoomHandle<G>,
    /// Makes a link into one that a front end takes.
    wrap: fn(Link<G>) -> AnyLink,
}

impl<G: Game> Shared<G> {
    fn react_to(&self, event: HostEvent<'_>) {
        let outcome = self.handle.room().react_to(event, self.handle.wall());
        outcome.expect("a game proposes only legal steps");
    }
}

impl AnyRoomHandle {
    pub fn shared(self) -> Box<dyn SharedRoom> {
        match self {
            Self::OldMaid(handle) => Box::new(Shared { handle, wrap: AnyLink::OldMaid }),
            Self::Poker(handle) => Box::new(Shared { handle, wrap: AnyLink::Poker }),
            Self::Ogi(handle) => Box::new(Shared { handle, wrap: AnyLink::Ogi }),
        }
    }
}

impl<G: Game> SharedRoom for Shared<G> {
    fn game(&self) -> GameKind {
        G::KIND
    }

    fn id(&self) -> Option<GameId> {
        self.handle.room().save_writer.id().cloned()
    }

    fn players(&self) -> Vec<Name> {
        self.handle.room().players()
    }

    fn listing(&self) -> Listing {
        let room = self.handle.room();
        let GameInfo { players, level, .. } = room.game.info();
        let path = room.save_writer.path().map(Path::to_owned).unwrap_or_default();
        Listing {
            id: room.save_writer.id_in_library.clone().expect("a shared game has a save"),
            path,
            game: G::KIND,
            time: jiff::Timestamp::now(),
            players,
            level,
            rung: None,
            state: CompletionStatus::Unfinished { progress: None, in_use: false },
            room: self.handle.config.room_name(),
            share: None,
        }
    }

    fn admit(&self, player: Option<PlayerId>, speed: Option<Speed>, waker: Waker) -> AnyLink {
        let Self { handle, wrap } = self;
        // The others would have to wait for someone slow.
        let speed = speed.map(|speed| if speed == Speed::Slow { Speed::Normal } else { speed });
        let link = handle.link(player.into_iter().collect(), speed, waker);
        if let Some(player) = player {
            self.react_to(HostEvent::Arrived(player));
        }
        (handle.config.waker)();
        wrap(link)
    }

    fn rename_npcs(&self) {
        if let Some(host_rules) = &self.handle.config.host_rules {
            self.react_to(HostEvent::NameTaken(&*host_rules.is_taken));
        }
    }

    fn is_over(&self) -> bool {
        self.handle.room().game.is_over()
    }

    fn may_be_watched(&self) -> bool {
        self.handle.room().game.may_be_watched()
    }

    fn has_links(&self) -> bool {
        self.handle.room().links.iter().next().is_some()
    }

    fn slow_turn(&self) -> Option<SlowTurn> {
        self.handle.room().game.slow_turn()
    }

    fn catch_up(&self, time: Millis) -> Millis {
        let mut room = self.handle.room();
        let time = time.max(room.now(self.handle.wall()));
        room.timing.clock = Stopwatch::stopped_at(time);
        time
    }

    fn drive(&self) -> DriveOutcome {
        let mut room = self.handle.room();
        let started = Instant::now();
        let driven = loop {
            match room.advance(self.handle.wall()) {
                _ if room.halt().is_some() => break DriveOutcome::Halted,
                Advance::Stepped if started.elapsed() < SLICE => {}
                Advance::Stepped => break DriveOutcome::Resting(Some(Duration::ZERO)),
                Advance::Resting(rest) => break DriveOutcome::Resting(rest),
                Advance::Ended => break DriveOutcome::Ended,
            }
        };
        room.write_out();
        room.save_writer.sync_soon();
        driven
    }

    fn take_file_errors(&self) -> Vec<FileError> {
        let mut room = self.handle.room();
        let mut file_errors = room.take_file_errors();
        file_errors.extend(room.save_writer.notice.clone());
        file_errors
    }

    fn summary(&self) -> GameSummary {
        let room = &mut *self.handle.room();
        room.save_writer.summary(&room.game)
    }

    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate> {
        self.handle.room().game.profile_update(player)
    }

    fn write_log(&self) -> Result<(), FileError> {
        let room = &mut *self.handle.room();
        room.save_writer.write_log(&room.game)
    }

    fn discard_save(&self) -> Result<(), FileError> {
        self.handle.room().save_writer.discard_save()
    }

    fn release_save(&self) {
        self.handle.room().save_writer.release_save();
    }

    fn report_delay(&self, cause: &str) {
        self.handle.room().save_writer.report_delay(cause);
    }

    fn close(&self) {
        let mut room = self.handle.room();
        let ending = if room.game.is_over() { Status::Over } else { Status::Broken };
        let why = room.halt().unwrap_or(ending);
        room.close(why);
    }

    fn secure(&self) -> bool {
        self.handle.room().secure(self.handle.wall())
    }
}
