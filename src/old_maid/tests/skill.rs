//! The replay, and the skill score of players whose skill is known.

use proptest::prelude::*;
use rayon::prelude::*;

use super::scripted_player::ScriptedPlayer;
use super::{any_table, seated};
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::game::Mode;
use crate::old_maid::replay::Replay;
use crate::old_maid::setup::{OpponentPreferences, Setup};
use crate::old_maid::skill::{Skill, SkillVerdict};
use crate::old_maid::{Chance, Persona, Seat, Step};
use crate::random::Seed;

const LEVELS: [Level; 4] = [Level::Beginner, Level::Medium, Level::Veteran, Level::Master];

fn setup(cpus: usize, level: Level, seed: u64) -> Setup {
    Setup::new(&[Name::of_our_own("Ann")], cpus, level, Mode::Maid, 3, Seed(seed))
}

/// In each of so many games at the default table.
fn skills(player: ScriptedPlayer, level: Level, games: u64) -> Vec<Skill> {
    let skill =
        |seed| Skill::of(&player.play(&setup(3, level, seed), &mut Chance::new(seed)), Seat::FIRST);
    (0..games).into_par_iter().map(skill).collect()
}

/// How often the total of so many `games` is called more than luck, or worse.
fn share_beyond_luck(skills: &[Skill], games: usize) -> f64 {
    let totals = skills.chunks(games).map(|chunk| Skill::total(chunk.iter().copied()));
    let beyond = totals.filter(|total| total.verdict() != SkillVerdict::WithinLuck).count();
    (beyond * games) as f64 / skills.len() as f64
}

#[test]
fn a_random_player_scores_nothing_and_is_seldom_told_otherwise() {
    for level in LEVELS {
        let skills =
            skills(ScriptedPlayer::Random, level, if level == Level::Master { 400 } else { 4000 });
        let total = Skill::total(skills.iter().copied());
        assert!(total.score().abs() < 1.5 * total.margin(), "{level:?}: {total:?}");
        assert!((0.02..0.08).contains(&share_beyond_luck(&skills, 1)), "{level:?}");
    }
}

#[test]
fn reading_the_tells_scores_and_a_fixed_habit_is_punished() {
    let verdict = |player, level| Skill::total(skills(player, level, 100)).verdict();
    for level in [Level::Beginner, Level::Medium, Level::Veteran] {
        assert_eq!(verdict(ScriptedPlayer::Reader, level), SkillVerdict::Better);
    }
    assert_eq!(verdict(ScriptedPlayer::FirstCard, Level::Master), SkillVerdict::Worse);
}

#[test]
#[ignore = "prints the figures in docs/measurements.md"]
fn manual_skill_figures() {
    const GAMES: u64 = 10_000;
    for player in [ScriptedPlayer::Random, ScriptedPlayer::FirstCard, ScriptedPlayer::Reader] {
        for level in LEVELS {
            let skills = skills(player, level, GAMES);
            let total = Skill::total(skills.iter().copied());
            let [score, margin] = [total.score(), total.margin()].map(|it| it / GAMES as f64);
            let [one, twenty] = [1, 20].map(|games| 100.0 * share_beyond_luck(&skills, games));
            println!(
                "{player:?} at {level:?}: {score:+.2} ± {margin:.2} a game; beyond luck in {one:.1}% \
                 of games, and {twenty:.1}% of runs of twenty"
            );
        }
    }
}

#[test]
fn at_the_master_level_the_first_player_draws_from_a_mentalist() {
    for (seed, cpus, are_hidden) in
        (0..200).map(|seed| (seed, 1 + seed as usize % 7, seed % 2 == 0))
    {
        let wishes = OpponentPreferences { personas: Vec::new(), are_hidden };
        let setup = setup(cpus, Level::Master, seed).granting(wishes, Seed(seed));
        assert_eq!(setup.persona(Seat::new(cpus)), Some(Persona::Mentalist));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn the_replay_has_every_hand_as_it_was_and_skill_gained_is_skill_lost(
        (personas, mode, seed) in any_table(),
    ) {
        let (mut table, mut chance) = (seated(&personas, mode), Chance::new(seed));
        let seats = || Seat::all(personas.len());
        let (mut events, mut hands) = (Vec::new(), Vec::new());
        while let Some(step) = table.propose(&mut chance) {
            if let Step::Draw(_) = step {
                hands.push(seats().map(|seat| table.game.hand(seat).to_vec()).collect::<Vec<_>>());
            }
            events.extend(table.apply(&step).unwrap());
        }
        let replay = Replay::of(&events);
        prop_assert!(replay.turns().map(|turn| &turn.hands).eq(&hands));
        let total = Skill::total(seats().map(|seat| Skill::of(&replay, seat)));
        prop_assert!(total.score().abs() < 1e-9 && (mode == Mode::Maid || total.is_empty()));
    }
}
