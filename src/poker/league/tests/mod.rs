//! Leagues, played through on made-up time.

mod asking;
mod attendance;
mod hidden_cards;
mod seating;
mod slow_decisions;
mod snapshots;
mod timing;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{
    ClockMode, Intent, LeagueLength, LeagueRunner, NextStep, Seating, Setup, Step, WitnessedEvent,
};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::Chips;
use crate::random::{Seed, Stream};

const ANN: PlayerId = PlayerId::FIRST;
const BEN: PlayerId = PlayerId::new(1);

fn setup(
    seating: Seating,
    humans: usize,
    entrants: usize,
    level: Level,
    length: LeagueLength,
) -> Setup {
    let names: Vec<_> = (0..humans).map(|human| Name::of_our_own(format!("P{human}"))).collect();
    Setup { seating, ..Setup::new(&names, entrants, level, length, Seed(1)) }
}

fn floor(seating: Seating, humans: usize, entrants: usize, length: LeagueLength) -> LeagueRunner {
    LeagueRunner::new(setup(seating, humans, entrants, Level::Medium, length), Seed(1))
}

/// A small league of each seating. In the last, the humans have to share tables.
fn every_seating(level: Level, length: LeagueLength) -> [Setup; 5] {
    [
        setup(Seating::Together, 1, 18, level, length),
        setup(Seating::Together, 3, 12, level, length),
        setup(Seating::InTurn, 3, 14, level, length),
        setup(Seating::Free, 3, 30, level, length),
        setup(Seating::Free, 7, 12, level, length),
    ]
}

fn total(floor: &LeagueRunner) -> Chips {
    floor.league.accounts.iter().map(|account| account.net).sum()
}

fn hands_of(floor: &LeagueRunner) -> Vec<u64> {
    let league = &floor.league;
    league.players().map(|player| league.accounts[league.entrant_of(player)].hands).collect()
}

/// Runs the floor, with everyone ready, until it waits or the league is over.
fn advance(floor: &mut LeagueRunner, pace: ClockMode, now: Millis) -> NextStep {
    loop {
        let next = floor.next(pace, now, |_| 0);
        let NextStep::Step(at, step) = next else { return next };
        floor.apply(at, &step).unwrap();
    }
}

fn act(
    floor: &mut LeagueRunner,
    player: PlayerId,
    intent: Intent,
    pace: ClockMode,
    now: Millis,
) -> Vec<WitnessedEvent> {
    let step = floor.step_for(player, intent).unwrap();
    floor.apply(floor.time_of_step(player, pace, now), &step).unwrap()
}

/// Plays the humans at random, out of turn too, and moves the room's clock on when the floor waits.
struct Crowd {
    pace: ClockMode,
    now: Millis,
    rng: Stream,
}

impl Crowd {
    fn new(pace: ClockMode, seed: u64) -> Self {
        Self { pace, now: 0, rng: Seed(seed).stream("crowd", 0) }
    }

    /// None once the league is over.
    fn next_step(&mut self, floor: &LeagueRunner) -> Option<(Millis, Step)> {
        use Intent::{AllIn, Call, Fold, Pot};
        let players: Vec<_> = floor.league.players().collect();
        loop {
            match floor.next(self.pace, self.now, |_| 0) {
                NextStep::Step(at, step) => return Some((at, step)),
                NextStep::Over => return None,
                NextStep::Wait { .. } => self.now += self.rng.random_range(0..400),
            }
            let player = *players.choose(&mut self.rng)?;
            let intent = *[Fold, Fold, Call, Call, Call, Call, Call, Pot, Pot, AllIn]
                .choose(&mut self.rng)?;
            if let Ok(step) = floor.step_for(player, intent) {
                return Some((floor.time_of_step(player, self.pace, self.now), step));
            }
        }
    }

    /// Takes up to `most` steps, and returns them.
    fn play(&mut self, floor: &mut LeagueRunner, most: usize) -> Vec<(Millis, Step)> {
        let mut steps = Vec::new();
        while steps.len() < most
            && let Some((at, step)) = self.next_step(floor)
        {
            floor.apply(at, &step).unwrap();
            assert_eq!(total(floor), 0);
            steps.push((at, step));
        }
        steps
    }
}
