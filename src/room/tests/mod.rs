//! Rooms on made-up time.

mod ending;
mod league;
mod ogi;
mod old_maid;
mod shared;

use std::sync::Arc;

use tempfile::TempDir;

use super::authority::{Advance, Room};
use super::game::Game;
use super::link_set::LinkId;
use super::message::{Command, Rejection, Update};
use super::{HostRules, RoomConfig, RoomKind, WallClock};
use crate::Millis;
use crate::player::PlayerId;
use crate::random::Seed;
use crate::store::Home;
use crate::store::settings::Speed;

const ANN: usize = 0;
const BEN: usize = 1;

/// A game's `fit_to_room`.
type Fit<G> = fn(<G as Game>::Setup, &RoomConfig) -> <G as Game>::Setup;

/// A room with a link for each player.
struct Lab<G: Game> {
    room: Room<G>,
    links: Vec<LinkId>,
    now: Millis,
    folder: TempDir,
}

impl<G: Game> Lab<G> {
    fn new(setup: G::Setup, speed: Speed) -> Self {
        Self::with_rules(|_| setup, speed, None)
    }

    /// As a host runs it.
    fn shared(setup: G::Setup, fit: Fit<G>, speed: Speed) -> Self {
        let host_rules = HostRules {
            is_taken: Arc::new(|_| false),
            kind: RoomKind::Named(crate::name::Name::of_our_own("x")),
        };
        Self::with_rules(|config| fit(setup, config), speed, Some(host_rules))
    }

    fn with_rules(
        setup: impl FnOnce(&RoomConfig) -> G::Setup,
        speed: Speed,
        host_rules: Option<HostRules>,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = RoomConfig {
            home: Home::at(folder.path()),
            clock: WallClock::started(),
            speed: Some(speed),
            waker: Arc::new(|| {}),
            host_rules,
        };
        let mut room = Room::start(setup(&config), Seed(1).into(), &config).unwrap();
        let players = PlayerId::all(room.players().len());
        let links = players
            .map(|player| room.admit(vec![player], config.speed, config.waker.clone()))
            .collect();
        Self { room, links, now: 0, folder }
    }

    /// Lets the room do all that it has to by `time`, each thing when it is due.
    fn run_until(&mut self, time: Millis) {
        loop {
            match self.room.advance(self.now) {
                Advance::Stepped => {}
                Advance::Ended => assert!(self.room.finish(&Home::at(self.folder.path()))),
                Advance::Resting(_) if self.now == time => return,
                Advance::Resting(None) => self.now = time,
                Advance::Resting(Some(rest)) => {
                    self.now = time.min(self.now + (rest.as_millis() as Millis).max(1));
                }
            }
        }
    }

    fn run_for(&mut self, time: Millis) {
        self.run_until(self.now + time);
    }

    /// The events that a player has not read yet, and how things stand for them.
    fn catch_up(&mut self, player: usize) -> (Vec<G::Event>, Update<G>) {
        let mut events = Vec::new();
        loop {
            let update = self.room.read(self.links[player], self.now);
            if update.events.is_empty() {
                return (events, update);
            }
            events.extend(update.events.into_iter().map(|timed| timed.event));
        }
    }

    fn present(&mut self, player: usize) -> Update<G> {
        self.catch_up(player).1
    }

    fn send(
        &mut self,
        player: usize,
        command: Command<G::Intent>,
    ) -> Result<(), Rejection<G::Refusal>> {
        self.room.obey(self.links[player], command, self.now)
    }

    /// Answers the player's present view.
    fn act(&mut self, player: usize, intent: G::Intent) -> Result<(), Rejection<G::Refusal>> {
        let turn = self.present(player).turn.unwrap();
        self.send(player, Command::Act(turn, intent))
    }

    fn save(&mut self) -> String {
        self.room.write_out();
        let save = self.folder.path().join("saves").read_dir().unwrap().next().unwrap().unwrap();
        std::fs::read_to_string(save.path()).unwrap()
    }

    /// `intent` is one that `asked` may make now. Nobody else can make it, and they only once.
    fn check_authority(&mut self, asked: usize, intent: G::Intent)
    where
        G::Intent: Copy,
        G::Refusal: PartialEq,
    {
        let other = 1 - asked;
        let turn = self.present(asked).turn.unwrap();
        let before = self.save();
        assert_eq!(self.send(other, Command::Act(turn, intent)), Err(Rejection::NotAllowed));
        assert!(matches!(self.act(other, intent), Err(Rejection::ByRule(_))));
        assert_eq!(self.save(), before);
        assert!(self.catch_up(asked).0.is_empty());

        self.send(asked, Command::Act(turn, intent)).unwrap();
        let after = self.save();
        assert_eq!(after.lines().count(), before.lines().count() + 1);
        assert_eq!(self.send(asked, Command::Act(turn, intent)), Err(Rejection::Late));
        assert_eq!(self.save(), after);
    }
}
