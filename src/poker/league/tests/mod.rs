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
use crate::random::{Seed, SeededRng};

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

fn runner(seating: Seating, humans: usize, entrants: usize, length: LeagueLength) -> LeagueRunner {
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

fn total(runner: &LeagueRunner) -> Chips {
    runner.league.accounts.iter().map(|account| account.net).sum()
}

fn hands_of(runner: &LeagueRunner) -> Vec<u64> {
    let league = &runner.league;
    league.players().map(|player| league.accounts[league.entrant_of(player)].hands).collect()
}

/// Steps the runner, with everyone ready, until it waits or the league is over.
fn advance(runner: &mut LeagueRunner, clock_mode: ClockMode, now: Millis) -> NextStep {
    loop {
        let next = runner.next(clock_mode, now, |_| 0);
        let NextStep::Step(at, step) = next else { return next };
        runner.apply(at, &step).unwrap();
    }
}

fn act(
    runner: &mut LeagueRunner,
    player: PlayerId,
    intent: Intent,
    clock_mode: ClockMode,
    now: Millis,
) -> Vec<WitnessedEvent> {
    let step = runner.step_for(player, intent).unwrap();
    runner.apply(runner.time_of_step(player, clock_mode, now), &step).unwrap()
}

/// Plays the humans at random, out of turn too, and moves the room's clock on when the runner waits.
struct Crowd {
    clock_mode: ClockMode,
    now: Millis,
    rng: SeededRng,
}

impl Crowd {
    fn new(clock_mode: ClockMode, seed: u64) -> Self {
        Self { clock_mode, now: 0, rng: Seed(seed).stream("crowd", 0) }
    }

    /// None once the league is over.
    fn next_step(&mut self, runner: &LeagueRunner) -> Option<(Millis, Step)> {
        use Intent::{AllIn, Call, Fold, Pot};
        let players: Vec<_> = runner.league.players().collect();
        loop {
            match runner.next(self.clock_mode, self.now, |_| 0) {
                NextStep::Step(at, step) => return Some((at, step)),
                NextStep::Over => return None,
                NextStep::Wait { .. } => self.now += self.rng.random_range(0..400),
            }
            let player = *players.choose(&mut self.rng)?;
            let intent = *[Fold, Fold, Call, Call, Call, Call, Call, Pot, Pot, AllIn]
                .choose(&mut self.rng)?;
            if let Ok(step) = runner.step_for(player, intent) {
                return Some((runner.time_of_step(player, self.clock_mode, self.now), step));
            }
        }
    }

    /// Takes up to `most` steps, and returns them.
    fn play(&mut self, runner: &mut LeagueRunner, most: usize) -> Vec<(Millis, Step)> {
        let mut steps = Vec::new();
        while steps.len() < most
            && let Some((at, step)) = self.next_step(runner)
        {
            runner.apply(at, &step).unwrap();
            assert_eq!(total(runner), 0);
            steps.push((at, step));
        }
        steps
    }
}
