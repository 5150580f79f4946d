//! Six players at one table, for measuring them. Seats rotate, and stacks are reset each hand.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::all_in_ev::expected_nets;
use super::betting::Action;
use super::entrant::{Lineup, rotation};
use super::hand::{Deal, Hand};
use super::npc::NpcStrategy;
use super::rates::{RateTotals, Rates};
use super::seat::Seat;
use super::view::{PublicView, View};
use super::{BUY_IN, Chips, TABLE};
use crate::random::{Seed, SeededRng};
use crate::statistics::Moments;

/// Players start afresh after this many hands, so they learn no more than in a league, and the
/// stints can run on any thread.
pub const STINT: u64 = 300;
/// How many stints are held in memory at once.
const STINTS_A_BATCH: u64 = 32;
/// In so many hands each player has each seat once.
const ORBIT: u64 = TABLE as u64;

/// A decision that is to be made.
pub struct SimTurn<'a> {
    /// Hands are numbered from 0.
    pub number: u64,
    pub view: View<'a>,
    pub lineup: &'a Lineup,
    /// Whether a guest is still in the hand.
    pub has_a_guest: bool,
}

/// A player's failure to play, which ends the simulation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("hand {}: {cause}", number + 1)]
pub struct Forfeit {
    pub number: u64,
    pub cause: String,
}

pub trait SimPlayer {
    /// The action must be legal.
    fn act(&self, turn: &SimTurn<'_>, rng: &mut SeededRng) -> Result<Action, String>;

    /// Shows it a finished hand in which it had `seat`.
    fn review(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup);

    /// Whether NPCs take as much care against it as against a person.
    fn is_a_guest(&self) -> bool {
        false
    }
}

impl<S: NpcStrategy> SimPlayer for S {
    #[inline]
    fn act(&self, turn: &SimTurn<'_>, rng: &mut SeededRng) -> Result<Action, String> {
        Ok(if turn.has_a_guest {
            self.deliberate(&turn.view, turn.lineup, rng)
        } else {
            self.decide(&turn.view, turn.lineup, rng)
        })
    }

    fn review(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        self.observe(hand, seat, lineup);
    }
}

/// What one player did.
#[derive(Clone, Copy, Default)]
pub struct PlayerResults {
    pub by_seat: [RateTotals; TABLE],
    /// Of duplicate deals: its winnings in each orbit, with all-ins paid by their equity.
    orbits: Moments,
}

impl PlayerResults {
    fn merge(&mut self, other: &Self) {
        for (total, &figures) in self.by_seat.iter_mut().zip(&other.by_seat) {
            total.merge(figures);
        }
        self.orbits.merge(other.orbits);
    }

    pub fn rates(&self) -> Rates {
        let rates = RateTotals::total(&self.by_seat).rates();
        if self.orbits.count() == 0 { rates } else { rates.winning(self.orbits, ORBIT) }
    }
}

/// By player.
pub type SimResults = [PlayerResults; TABLE];

#[derive(Clone, Copy)]
pub struct Simulation {
    pub hands: u64,
    seed: Seed,
    is_duplicate: bool,
    /// Whether every player is taken for a guest.
    all_are_guests: bool,
}

impl Simulation {
    pub fn new(hands: u64, seed: Seed) -> Self {
        Self { hands, seed, is_duplicate: false, all_are_guests: false }
    }

    /// Each deal is played for an orbit, so that everyone holds the same cards, and each seat has
    /// the same luck in its choices. The hands are rounded up to whole orbits.
    pub fn duplicate(hands: u64, seed: Seed) -> Self {
        Self { is_duplicate: true, ..Self::new(hands.next_multiple_of(ORBIT), seed) }
    }

    /// If `always`, NPCs take as much care against each other as against a guest.
    pub fn deliberating(self, always: bool) -> Self {
        Self { all_are_guests: always, ..self }
    }

    /// `keep` turns each hand into something for `deliver`, which gets them in order.
    pub fn run<P: SimPlayer, T: Send, E: From<Forfeit>>(
        self,
        players: impl Fn() -> [P; TABLE] + Sync,
        keep: impl Fn(u64, Hand) -> T + Sync,
        mut deliver: impl FnMut(Vec<T>) -> Result<(), E>,
    ) -> Result<SimResults, E> {
        let mut totals = SimResults::default();
        let stints = self.hands.div_ceil(STINT);
        let first_forfeit = AtomicU64::new(u64::MAX);
        for first in (0..stints).step_by(STINTS_A_BATCH as usize) {
            let indexes = first..stints.min(first + STINTS_A_BATCH);
            let play = |index| HandBatch::new(self, index, players()).play(&keep, &first_forfeit);
            let batch: Vec<_> = indexes.into_par_iter().map(play).collect();
            for stint in batch {
                let (results, kept) = stint?;
                totals.iter_mut().zip(&results).for_each(|(total, tally)| total.merge(tally));
                deliver(kept)?;
            }
        }
        Ok(totals)
    }

    /// [`Self::run`] between players that cannot fail, for the figures alone.
    pub fn figures<P: NpcStrategy>(self, players: impl Fn() -> [P; TABLE] + Sync) -> SimResults {
        let results = self.run(players, |_, _| (), |_| Ok::<_, Forfeit>(()));
        results.expect("a strategy always acts")
    }
}

struct HandBatch<P> {
    simulation: Simulation,
    index: u64,
    players: [P; TABLE],
    minds: SeededRng,
    results: SimResults,
    /// By player, so far in this orbit.
    winnings: [Chips; TABLE],
}

impl<P: SimPlayer> HandBatch<P> {
    fn new(simulation: Simulation, index: u64, players: [P; TABLE]) -> Self {
        Self {
            simulation,
            index,
            players,
            minds: simulation.seed.stream("decisions", index),
            results: SimResults::default(),
            winnings: [0; TABLE],
        }
    }

    /// It stops early once an earlier hand has been forfeited, at any stint.
    fn play<T>(
        mut self,
        keep: impl Fn(u64, Hand) -> T,
        first_forfeit: &AtomicU64,
    ) -> Result<(SimResults, Vec<T>), Forfeit> {
        let Simulation { hands, seed, is_duplicate, .. } = self.simulation;
        let mut deck = seed.stream("deck", self.index);
        let mut repeated = None;
        let mut kept = Vec::new();
        let numbers = self.index * STINT..hands.min((self.index + 1) * STINT);
        for number in numbers.take_while(|&number| number < first_forfeit.load(Relaxed)) {
            let deal = repeated.filter(|_| is_duplicate && number % ORBIT != 0);
            let deal = *repeated.insert(deal.unwrap_or_else(|| Deal::shuffled(&mut deck)));
            let mut hand = Hand::new([BUY_IN; TABLE], deal);
            if let Err(cause) = self.play_out(&mut hand, number) {
                first_forfeit.fetch_min(number, Relaxed);
                return Err(Forfeit { number, cause });
            }
            self.count(&hand, number);
            kept.push(keep(number, hand));
        }
        Ok((self.results, kept))
    }

    fn play_out(&mut self, hand: &mut Hand, number: u64) -> Result<(), String> {
        let lineup = &rotation(number);
        while let Some(seat) = hand.to_act() {
            let player_in = |seat: Seat| &self.players[lineup[seat].index()];
            let has_a_guest = self.simulation.all_are_guests
                || hand.betting.live.iter().any(|seat| player_in(seat).is_a_guest());
            let turn = SimTurn { number, view: View::new(hand, seat), lineup, has_a_guest };
            if self.simulation.is_duplicate {
                let deal = self.simulation.seed.derive("orbit", number / ORBIT);
                let turns = hand.log.iter().filter(|played| played.spot.seat == seat).count();
                self.minds = deal.stream(seat.name(), turns as u64);
            }
            let action = player_in(seat).act(&turn, &mut self.minds)?;
            hand.act(seat, action).expect("a contestant only takes legal actions");
        }
        Ok(())
    }

    fn count(&mut self, hand: &Hand, number: u64) {
        let lineup = rotation(number);
        for (seat, figures) in Seat::ALL.into_iter().zip(RateTotals::of(hand)) {
            self.results[lineup[seat].index()].by_seat[seat].merge(figures);
            self.players[lineup[seat].index()].review(PublicView::new(hand), seat, &lineup);
        }
        if !self.simulation.is_duplicate {
            return;
        }
        let nets = expected_nets(hand, 0.0).unwrap_or_else(|| hand.nets());
        for (player, net) in lineup.into_iter().zip(nets) {
            self.winnings[player.index()] += net;
        }
        if (number + 1).is_multiple_of(ORBIT) {
            for (tally, won) in self.results.iter_mut().zip(std::mem::take(&mut self.winnings)) {
                tally.orbits.add(won);
            }
        }
    }
}
