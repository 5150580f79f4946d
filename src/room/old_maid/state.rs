//! A game of Old Maid as a room holds it, hidden cards included.

use super::gestures::Gestures;
use super::logged_step::LoggedStep;
use crate::old_maid::game::ExpectedStep;
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::setup::Setup;
use crate::old_maid::{Chance, Event, HandOffer, Refusal, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::random::GameSeed;

pub struct OldMaidState {
    pub setup: Setup,
    pub seated: SeatedGame,
    /// By player.
    pub seats: Vec<Seat>,
    /// Everything that has happened.
    pub events: Vec<Event>,
    seed: GameSeed,
    /// Offers are not counted, so that one changes neither a later step nor whose turn it is.
    pub steps: u64,
    pub gestures: Gestures,
}

impl OldMaidState {
    pub fn new(setup: Setup, seed: GameSeed) -> Self {
        Self {
            seated: SeatedGame::new(setup.rules(), setup.strategies()),
            seats: setup.humans().map(|(seat, _)| seat).collect(),
            gestures: Gestures::new(setup.players.len()),
            setup,
            events: Vec::new(),
            seed,
            steps: 0,
        }
    }

    pub fn seat_of(&self, player: PlayerId) -> Seat {
        self.seats[player.index()]
    }

    /// A damaged file may name a player that its game lacks.
    pub fn seats_of(&self, players: &[PlayerId]) -> Vec<Seat> {
        players.iter().filter_map(|player| self.seats.get(player.index()).copied()).collect()
    }

    pub fn event_for(&self, viewer: Viewer, event: &Event) -> Event {
        event.seen_by(viewer.player().map(|player| self.seat_of(player)))
    }

    pub fn humans_are_out(&self) -> bool {
        self.seats.iter().all(|&seat| self.seated.game.hand_size(seat) == 0)
    }

    pub fn is_over(&self) -> bool {
        self.seated.game.need() == ExpectedStep::Nothing
    }

    /// What chance or a CPU does next, or what is suggested to a human.
    pub fn proposal(&self) -> Option<Step> {
        self.seated.propose(&mut self.chance_for("step"))
    }

    /// It is the same until the next step.
    pub fn chance_for(&self, purpose: &str) -> Chance {
        Chance::of(self.seed.derive(purpose, self.steps))
    }

    /// CPUs keep their bluffs for people, so that between themselves they draw as their personas do.
    pub fn next_offer(&self) -> Option<Step> {
        let holder = self.seated.yet_to_offer()?;
        if self.seats.contains(&holder) {
            let hand = self.seated.view(holder).hand();
            let bait = hand.iter().position(|&card| Some(card) == self.gestures.baits[holder]);
            let offer = HandOffer { bait, faces: Vec::new() };
            return (bait.is_some() && hand.len() > 1).then_some(Step::Offer(offer));
        }
        let mut chance = self.chance_for("offer");
        let is_for_a_person = self.seats.contains(&self.seated.game.next_holder(holder));
        is_for_a_person.then(|| self.seated.propose_offer(holder, &mut chance))
    }

    pub fn apply(
        &mut self,
        LoggedStep { step, unchosen }: &LoggedStep,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.seated.apply_as(step, *unchosen)?;
        if !matches!(step, Step::Offer(_)) {
            self.steps += 1;
        }
        for event in &events {
            self.gestures.follow(event);
        }
        self.events.extend(events.iter().cloned());
        Ok(events)
    }
}
