//! A room that a host drives, whoever is linked to it.

use std::time::{Duration, Instant};

use super::any::{AnyDoor, AnyLink};
use super::authority::Advance;
use super::game::{Game, Impression};
use super::link::{Door, Link};
use super::message::Status;
use super::task::Waker;
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;
use crate::store::settings::Speed;
use crate::store::{GameId, GameKind, Summary, Trouble};

/// The longest that driving a room keeps its links from it.
const SLICE: Duration = Duration::from_millis(2);

/// What came of driving a room.
pub enum Driven {
    /// Drive it again after so long, or when its venue's waker is called.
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

    /// None if no CPU plays.
    fn level(&self) -> Option<Level>;

    /// A link for `player`, or else for an onlooker.
    fn admit(&self, player: Option<PlayerId>, speed: Option<Speed>, waker: Waker) -> AnyLink;

    /// Any NPC whose name has become a person's takes another.
    fn free_peoples_names(&self);

    fn is_over(&self) -> bool;

    fn drive(&self) -> Driven;

    /// What has gone wrong with files since this was last asked, and what the players are being told.
    fn take_troubles(&self) -> Vec<Trouble>;

    fn summary(&self) -> Summary;

    fn impression_of(&self, player: PlayerId) -> Option<Impression>;

    /// Keeps the log of a game that has ended.
    fn shelve(&self) -> Result<(), Trouble>;

    /// After this, the game will not be resumed when the host next starts.
    fn discard_save(&self) -> Result<(), Trouble>;

    /// Lets go of the save, which stays for the host's next start.
    fn release_save(&self);

    /// Tells the players that the game cannot be recorded yet.
    fn tell_of_delay(&self, cause: &str);

    /// Tells the links that the game is over, or why it has stopped.
    fn close(&self);

    /// Makes sure that the game could be resumed as it is now.
    fn secure(&self);
}

struct Shared<G: Game> {
    door: Door<G>,
    /// Makes a link into one that a front end takes.
    wrap: fn(Link<G>) -> AnyLink,
}

impl AnyDoor {
    pub fn shared(self) -> Box<dyn SharedRoom> {
        match self {
            Self::OldMaid(door) => Box::new(Shared { door, wrap: AnyLink::OldMaid }),
            Self::Poker(door) => Box::new(Shared { door, wrap: AnyLink::Poker }),
            Self::Ogi(door) => Box::new(Shared { door, wrap: AnyLink::Ogi }),
        }
    }
}

impl<G: Game> SharedRoom for Shared<G> {
    fn game(&self) -> GameKind {
        G::KIND
    }

    fn id(&self) -> Option<GameId> {
        self.door.room().keeper.id().cloned()
    }

    fn players(&self) -> Vec<Name> {
        self.door.room().players()
    }

    fn level(&self) -> Option<Level> {
        self.door.room().game.level()
    }

    fn admit(&self, player: Option<PlayerId>, speed: Option<Speed>, waker: Waker) -> AnyLink {
        let Self { door, wrap } = self;
        // The others would have to wait for someone slow.
        let speed = speed.map(|speed| if speed == Speed::Slow { Speed::Normal } else { speed });
        let link = door.link(player.into_iter().collect(), speed, waker);
        let mut room = door.room();
        if let Some(step) = player.and_then(|player| room.game.step_on_arriving(player)) {
            room.impose(&step, door.wall()).expect("a game proposes only legal steps");
        }
        (door.venue.waker)();
        wrap(link)
    }

    fn free_peoples_names(&self) {
        let Some(house) = &self.door.venue.house else { return };
        let mut room = self.door.room();
        for step in room.game.steps_to_free_names(house) {
            room.impose(&step, self.door.wall()).expect("a game proposes only legal steps");
        }
    }

    fn is_over(&self) -> bool {
        self.door.room().game.is_over()
    }

    fn drive(&self) -> Driven {
        let mut room = self.door.room();
        let started = Instant::now();
        let driven = loop {
            match room.advance(self.door.wall()) {
                _ if room.halt().is_some() => break Driven::Halted,
                Advance::Stepped if started.elapsed() < SLICE => {}
                Advance::Stepped => break Driven::Resting(Some(Duration::ZERO)),
                Advance::Resting(rest) => break Driven::Resting(rest),
                Advance::Ended => break Driven::Ended,
            }
        };
        room.write_out();
        room.keeper.sync_soon();
        driven
    }

    fn take_troubles(&self) -> Vec<Trouble> {
        let mut room = self.door.room();
        let mut troubles = room.take_troubles();
        troubles.extend(room.keeper.notice.clone());
        troubles
    }

    fn summary(&self) -> Summary {
        let room = &mut *self.door.room();
        room.keeper.summary(&room.game)
    }

    fn impression_of(&self, player: PlayerId) -> Option<Impression> {
        self.door.room().game.impression_of(player)
    }

    fn shelve(&self) -> Result<(), Trouble> {
        let room = &mut *self.door.room();
        room.keeper.shelve(&room.game)
    }

    fn discard_save(&self) -> Result<(), Trouble> {
        self.door.room().keeper.discard_save()
    }

    fn release_save(&self) {
        self.door.room().keeper.release_save();
    }

    fn tell_of_delay(&self, cause: &str) {
        self.door.room().keeper.tell_of_delay(cause);
    }

    fn close(&self) {
        let mut room = self.door.room();
        let ending = if room.game.is_over() { Status::Over } else { Status::Broken };
        let why = room.halt().unwrap_or(ending);
        room.close(why);
    }

    fn secure(&self) {
        self.door.room().secure(self.door.wall());
    }
}
