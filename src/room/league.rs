//! What a host does with its league, beyond what it does with any shared room.

use std::time::Duration;

use super::any::AnyDoor;
use super::link::Door;
use super::poker::{Poker, PokerSetup};
use super::shared::SharedRoom;
use super::venue::Venue;
use crate::level::LevelChoice;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::league::{FEWEST_NPCS, LeaderboardRow, LeagueLength, Seating, Setup, Step};
use crate::store::hosting::LeagueLine;

/// What every league on a host is like.
#[derive(Clone, Copy, Debug)]
pub struct LeagueTerms {
    pub level: LevelChoice,
    pub minutes: u32,
    pub entrants: usize,
}

#[derive(Clone)]
pub struct LeagueDoor(Door<Poker>);

impl LeagueDoor {
    /// NPCs fill the places that `people` do not.
    pub fn start(terms: LeagueTerms, people: &[Name], venue: &Venue) -> Self {
        let seed = venue.fresh_seed();
        let entrants = terms.entrants.max(people.len() + FEWEST_NPCS);
        let level = terms.level.resolve(seed.plain());
        let length = LeagueLength::Minutes(terms.minutes);
        let mut league = Setup::new(people, entrants, level, length, seed.plain());
        league.seating = Seating::Free;
        let door = Door::start(PokerSetup { league, history: None }, seed, venue);
        Self(door.expect("a host's terms and crowd are within a league's limits"))
    }

    pub fn of(door: &AnyDoor) -> Option<Self> {
        if let AnyDoor::Poker(door) = door { Some(Self(door.clone())) } else { None }
    }

    pub fn shared(&self) -> Box<dyn SharedRoom> {
        AnyDoor::Poker(self.0.clone()).shared()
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
    pub fn table(&self) -> Vec<LeagueLine> {
        let line = |LeaderboardRow { name, player, hands, net, .. }| LeagueLine {
            name,
            human: player.is_some(),
            hands,
            net,
        };
        self.0.room().game.league().leaders(usize::MAX).into_iter().map(line).collect()
    }
}
