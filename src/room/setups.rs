//! Turns a game's options into its setup.

use super::poker::PokerSetup;
use crate::ogi::ladder::Rung;
use crate::ogi::match_play;
use crate::old_maid::setup;
use crate::poker::league::{self, FEWEST_NPCS, LeagueLength};
use crate::random::Seed;
use crate::store::game_options::{GameOptions, SideChoice};

pub fn old_maid(options: &GameOptions, seed: Seed) -> setup::Setup {
    let GameOptions { ref players, cpus, mode, rounds, .. } = *options;
    let level = options.level().resolve(seed);
    let mut setup = setup::Setup::new(players, cpus, level, mode, rounds, seed);
    setup.memories.clone_from(&options.memories);
    setup.is_afresh = options.seed.is_some();
    setup.granting(options.opponents.clone(), seed)
}

pub fn poker(options: &GameOptions, seed: Seed) -> PokerSetup {
    let GameOptions { ref players, entrants, minutes, .. } = *options;
    let length = match options.hands {
        Some(hands) => LeagueLength::Hands(hands as u32),
        None => LeagueLength::Minutes(minutes as u32),
    };
    let level = options.level().resolve(seed);
    let is_apart = options.is_played_apart();
    let entrants = if is_apart { entrants.max(players.len() + FEWEST_NPCS) } else { entrants };
    let mut league = league::Setup::new(players, entrants, level, length, seed);
    league.stacks = options.stacks;
    if is_apart {
        league.seating = league::Seating::InTurn;
    }
    PokerSetup { league, history: options.history.clone() }
}

pub fn ogi(options: &GameOptions, seed: Seed) -> match_play::Setup {
    let mut humans = [options.players.first().cloned(), options.players.get(1).cloned()];
    let first_is_gote = match options.side {
        SideChoice::Sente => false,
        SideChoice::Gote => true,
        SideChoice::Random => seed.derive("side", 0).0 % 2 == 1,
    };
    if first_is_gote {
        humans.reverse();
    }
    let rung = options.rung.unwrap_or_else(|| Rung::of(options.level().resolve(seed)));
    match_play::Setup {
        humans,
        level: rung.level(),
        rung: Some(rung),
        start: options.position.unwrap_or_else(|| options.handicap.position()),
        clock: options.clock,
    }
}
