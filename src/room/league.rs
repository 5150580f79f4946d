//! What a host does with its league, beyond what it does with any shared room.

use std::time::Duration;

use super::any::AnyRoomHandle;
use super::config::RoomConfig;
use super::link::RoomHandle;
use super::poker::{Poker, PokerSetup};
use super::shared::SharedRoom;
use crate::level::LevelChoice;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::league::{FEWEST_NPCS, LeaderboardRow, LeagueLength, Seating, Setup, Step};
use crate::store::host_folder::LeagueRow;

/// What every league on a host is like.
#[derive(Clone, Copy, Debug)]
pub struct LeagueConfig {
    pub level: LevelChoice,
    pub minutes: u32,
    pub entrants: usize,
}

#[derive(Clone)]
pub struct LeagueHandle(RoomHandle<Poker>);

impl LeagueHandle {
    /// NPCs fill the places that `people` do not.
    pub fn start(league_config: LeagueConfig, people: &[Name], config: &RoomConfig) -> Self {
        let seed = config.fresh_seed();
        let entrants = league_config.entrants.max(people.len() + FEWEST_NPCS);
        let level = league_config.level.resolve(seed.plain());
        let length = LeagueLength::Minutes(league_config.minutes);
        let mut league = Setup::new(people, entrants, level, length, seed.plain());
        league.seating = Seating::Free;
        let setup = Poker::fit_to_room(PokerSetup { league, history: None }, config);
        let handle = RoomHandle::start(setup, seed, config);
        Self(handle.expect("a host's terms and crowd are within a league's limits"))
    }

    pub fn of(handle: &AnyRoomHandle) -> Option<Self> {
        if let AnyRoomHandle::Poker(handle) = handle { Some(Self(handle.clone())) } else { None }
    }

    pub fn shared(&self) -> Box<dyn SharedRoom> {
        AnyRoomHandle::Poker(self.0.clone()).shared()
    }

    /// None once it is too late.
    pub fn join(&self, name: &Name) -> Option<PlayerId> {
        let mut room = self.0.room();
        if room.halt().is_some() || room.is_withholding() {
            return None;
        }
        room.enrol(&Step::Join(name.clone()), self.0.wall()).ok()
    }

    pub fn time_left(&self) -> Duration {
        let room = self.0.room();
        let end = room.game.league().setup.length.end().unwrap_or(0);
        Duration::from_millis(end.saturating_sub(room.now(self.0.wall())))
    }

    /// Everyone, best first.
    pub fn table(&self) -> Vec<LeagueRow> {
        let row = |LeaderboardRow { name, player, hands, net, .. }| LeagueRow {
            name,
            human: player.is_some(),
            hands,
            net,
        };
        let room = self.0.room();
        LeaderboardRow::leaders(room.game.league(), usize::MAX).into_iter().map(row).collect()
    }
}
