//! Many games between strategies, on every core.

use rayon::prelude::*;
use serde::Serialize;

use super::cpu::CpuStrategy;
use super::game::{ExpectedStep, Mode, ROUNDS, Rules, SEATS};
use super::seated_game::SeatedGame;
use super::{Chance, Event, Seat, Step};
use crate::random::Seed;
use crate::statistics::Moments;

/// Two strategies that always hide and draw in the same place can pass the joker for ever.
const MOST_DRAWS: usize = 10_000;

/// What a simulation of Old Maid found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Rounds played in all.
    pub rounds: u64,
    /// Draws in an average round.
    pub mean_draws: f64,
    /// In seat order.
    pub seats: Vec<SeatSummary>,
}

/// How one seat did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatSummary {
    /// The share of rounds lost, from 0 to 1.
    pub loss_rate: f64,
    /// Half the width of the loss rate's 95% interval. It is infinite after one game.
    pub ci95: f64,
    /// Points in an average game, with the bonus.
    pub mean_points: f64,
}

/// Why a simulation could not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimError {
    /// The table or the game is too small or too large.
    #[error("a game has 2 to 8 seats and 1 to 20 rounds")]
    Size,
    /// The strategy in this seat changed its cards, or named a position that does not exist.
    #[error("the strategy in seat {0} broke the rules")]
    Cheated(usize),
    /// The strategies keep passing the joker back and forth.
    #[error("a round was still undecided after {MOST_DRAWS} draws")]
    Endless,
}

#[derive(Clone, Default)]
struct SimTotals {
    draws: Moments,
    /// Rounds lost, and points, in each game.
    seats: [[Moments; 2]; *SEATS.end()],
}

impl SimTotals {
    fn merged(mut self, other: Self) -> Self {
        self.draws.merge(other.draws);
        self.seats
            .as_flattened_mut()
            .iter_mut()
            .zip(other.seats.as_flattened())
            .for_each(|(own, &other)| own.merge(other));
        self
    }
}

/// Plays `games` games of `rounds` rounds with a joker, on every core.
///
/// `strategy` is asked for each seat anew in every game, so nothing is remembered between games.
/// Nobody makes a face or offers bait.
/// The result depends on `seed`, and not on the number of cores.
pub fn simulate(
    seats: usize,
    rounds: usize,
    games: u64,
    seed: u64,
    strategy: impl Fn(usize) -> Box<dyn CpuStrategy> + Sync,
) -> Result<Summary, SimError> {
    let rules = Rules { seats, rounds, mode: Mode::Maid };
    play_games(rules, BluffSetting::Without, games, Seed(seed), strategy, || {})
}

/// Like [`simulate`], but before each draw the holder makes faces and may offer bait.
pub fn simulate_with_bluffs(
    seats: usize,
    rounds: usize,
    games: u64,
    seed: u64,
    strategy: impl Fn(usize) -> Box<dyn CpuStrategy> + Sync,
) -> Result<Summary, SimError> {
    let rules = Rules { seats, rounds, mode: Mode::Maid };
    play_games(rules, BluffSetting::With, games, Seed(seed), strategy, || {})
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BluffSetting {
    With,
    Without,
}

pub fn play_games(
    rules: Rules,
    bluffs: BluffSetting,
    games: u64,
    seed: Seed,
    strategy: impl Fn(usize) -> Box<dyn CpuStrategy> + Sync,
    finished_one: impl Fn() + Sync,
) -> Result<Summary, SimError> {
    if !SEATS.contains(&rules.seats) || !ROUNDS.contains(&rules.rounds) {
        return Err(SimError::Size);
    }
    let play = |index| {
        let sitting = SeatedGame::new(rules, (0..rules.seats).map(&strategy).collect());
        let totals = play_out(sitting, bluffs, &mut Chance::new(seed.derive("game", index).0));
        if totals.is_ok() {
            finished_one();
        }
        totals
    };
    let totals = (0..games)
        .into_par_iter()
        .map(play)
        .try_reduce(SimTotals::default, |a, b| Ok(a.merged(b)))?;
    let seat = |[lost, points]: &[Moments; 2]| SeatSummary {
        loss_rate: lost.mean() / rules.rounds as f64,
        ci95: lost.ci95() / rules.rounds as f64,
        mean_points: points.mean(),
    };
    let seats = totals.seats[..rules.seats].iter().map(seat).collect();
    Ok(Summary { rounds: totals.draws.count(), mean_draws: totals.draws.mean(), seats })
}

/// With the seat that answers for it.
fn next_step(
    sitting: &SeatedGame,
    bluffs: BluffSetting,
    chance: &mut Chance,
) -> Option<(Seat, Step)> {
    if let Some(holder) = sitting.yet_to_offer().filter(|_| bluffs == BluffSetting::With) {
        return Some((holder, sitting.propose_offer(holder, chance)));
    }
    let author = match sitting.game.need() {
        ExpectedStep::Arrange { seat }
        | ExpectedStep::Draw { seat }
        | ExpectedStep::Deal { dealer: seat } => seat,
        ExpectedStep::Roll { .. } | ExpectedStep::Nothing => Seat::FIRST,
    };
    Some((author, sitting.propose(chance)?))
}

fn play_out(
    mut sitting: SeatedGame,
    bluffs: BluffSetting,
    chance: &mut Chance,
) -> Result<SimTotals, SimError> {
    let mut totals = SimTotals::default();
    while let Some((author, step)) = next_step(&sitting, bluffs, chance) {
        let events = sitting.apply(&step).map_err(|_| SimError::Cheated(author.index()))?;
        if let Some(Event::RoundOver { .. }) = events.last() {
            totals.draws.add(sitting.game.draws as i64);
        } else if sitting.game.draws > MOST_DRAWS {
            return Err(SimError::Endless);
        }
    }
    for standing in sitting.game.standings() {
        let [lost, points] = &mut totals.seats[standing.seat.index()];
        lost.add(standing.score.points.iter().filter(|&&points| points == 1).count() as i64);
        points.add(standing.total as i64);
    }
    Ok(totals)
}
