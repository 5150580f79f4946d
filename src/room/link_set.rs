//! The links of one room: their coming and going, and what each is told.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use super::game::Game;
use super::link_state::LinkState;
use super::timers::RoomTimers;
use crate::Millis;
use crate::player::PlayerId;

/// In a shared room even a script is given this long for each update, so that it misses none.
const LEAST_SHARED_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(u64);

pub struct LinkSet<G: Game> {
    states: BTreeMap<LinkId, LinkState<G>>,
    made: u64,
}

impl<G: Game> LinkSet<G> {
    pub fn new() -> Self {
        Self { states: BTreeMap::new(), made: 0 }
    }

    pub fn iter(&self) -> impl Iterator<Item = &LinkState<G>> {
        self.states.values()
    }

    pub fn add(&mut self, link_state: LinkState<G>, timing: &mut RoomTimers) -> LinkId {
        self.made += 1;
        let link = LinkId(self.made);
        for &player in link_state.players() {
            timing.note_arrival(player);
        }
        self.states.insert(link, link_state);
        timing.one_link = self.one_holds_everyone(timing);
        link
    }

    pub fn remove(&mut self, link: LinkId, timing: &mut RoomTimers, wall: Millis) {
        let Some(gone) = self.states.remove(&link) else { return };
        for player in gone.players() {
            if !self.iter().any(|link_state| link_state.players().contains(player)) {
                timing.note_departure(*player, wall);
            }
        }
        timing.one_link = self.one_holds_everyone(timing);
    }

    fn one_holds_everyone(&self, timing: &RoomTimers) -> bool {
        let counts = self.iter().map(|link_state| link_state.players().len());
        !timing.is_shared && counts.filter(|&players| players > 0).eq([timing.player_count()])
    }

    pub fn wake_all(&self) {
        self.iter().for_each(LinkState::wake);
    }

    /// Tells each link its part of `news`.
    pub fn announce(
        &mut self,
        game: &G,
        news: &[G::News],
        author: Option<PlayerId>,
        timing: &mut RoomTimers,
        wall: Millis,
    ) {
        if news.is_empty() {
            return;
        }
        for link_state in self.states.values_mut() {
            let viewer = link_state.viewer_after(author, game, timing.context(wall));
            let events = link_state.events(game, news, viewer);
            if events.is_empty() {
                link_state.note_if_missed(game, news);
                continue;
            }
            if events.iter().any(|timed| !timed.pacing.is_brief()) {
                link_state.gather();
            }
            let mut length: Duration = events.iter().map(|timed| timed.length).sum();
            if timing.is_shared && link_state.waits_for_nothing() {
                length = length.max(LEAST_SHARED_PAUSE);
            }
            for &player in link_state.players() {
                timing.occupy(player, length, wall);
            }
            link_state.tell(game, timing.context(wall), events);
        }
    }
}

impl<G: Game> Index<LinkId> for LinkSet<G> {
    type Output = LinkState<G>;

    fn index(&self, link: LinkId) -> &LinkState<G> {
        &self.states[&link]
    }
}

impl<G: Game> IndexMut<LinkId> for LinkSet<G> {
    fn index_mut(&mut self, link: LinkId) -> &mut LinkState<G> {
        self.states.get_mut(&link).expect("a link stays in its room until it is dropped")
    }
}
