//! The rungs play alike everywhere, rise in strength, and err as people do.

use std::sync::atomic::AtomicBool;

use super::{at, game_of};
use crate::level::Level;
use crate::ogi::eval::Network;
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::learn::{DuelPlayer, duel};
use crate::ogi::move_priors::{allows_mate_in_one, goes_back};
use crate::ogi::notation::Notation;
use crate::ogi::opponent::Opponent;
use crate::ogi::rules::{Bitboard, Move, PieceKind, Position, Side};
use crate::ogi::search::SearchLimits;
use crate::random::Seed;

fn choice(opponent: &mut Opponent, game: &Game) -> Option<Move> {
    opponent.think(game, SearchLimits::default(), &AtomicBool::new(false)).best()
}

fn self_play(rung: Rung, seed: u64, plies: usize) -> Game {
    let mut opponent = Opponent::new(rung, Seed(seed), 1, 1);
    let mut game = Game::new(Position::start());
    while game.past().len() < plies
        && let Some(mv) = choice(&mut opponent, &game)
    {
        game.play(mv).unwrap();
    }
    game
}

fn rungs(numbers: impl IntoIterator<Item = u8>) -> impl Iterator<Item = Rung> {
    numbers.into_iter().filter_map(Rung::new)
}

#[test]
fn the_levels_are_rungs_and_the_ratings_rise() {
    assert!(Level::ALL.into_iter().all(|level| Rung::of(level).level() == level));
    assert_eq!(Rung::TOP.moved(-1).moved(3), Rung::TOP);
    assert_eq!(Rung::TOP.moved(-1).level(), Level::Veteran);
    assert!(Rung::all().map(Rung::rating).is_sorted_by(|lower, higher| lower < higher));
    assert!(Rung::all().all(|rung| rung.restraint().is_none() == (rung == Rung::TOP)));
}

#[test]
fn a_seed_and_the_game_fix_the_move_whatever_the_memory_and_threads() {
    let mut openings = String::new();
    for rung in rungs(1..15) {
        let game = self_play(rung, 5, 4);
        let mut fresh = Opponent::new(rung, Seed(5), 64, 4);
        assert_eq!(choice(&mut fresh, &game.until(2)), Some(game.past()[2].mv), "rung {rung}");
        openings +=
            &format!("{rung}: {}\n", Notation::Pmn.line(game.start(), &game.moves()).join(" "));
    }
    // They are to be the same on every machine. If they change, the ladder needs measuring again.
    insta::with_settings!({ prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("openings", openings);
    });
}

#[test]
fn three_rungs_up_wins_most_games() {
    let entrant = |rung| DuelPlayer {
        network: Network::built_in(),
        rung,
        without: Vec::new(),
        limits: SearchLimits::default(),
    };
    for rung in rungs([1, 4]) {
        let score = duel(&[rung.moved(3), rung].map(entrant), 20, Seed(1), || {}).score();
        assert!(score > 0.7, "{score} against rung {rung}");
    }
}

#[test]
fn they_develop_and_do_not_dither() {
    for rung in rungs([1, 2, 3, 5, 7, 9]) {
        let mut left_at_home = 0;
        let mut retreats = 0;
        for seed in 0..5 {
            let game = self_play(rung, seed, 16);
            let position = game.position();
            for side in Side::BOTH {
                let minors = position.pieces(side, PieceKind::Knight)
                    | position.pieces(side, PieceKind::Bishop);
                left_at_home += (minors & Bitboard::rank_of(side, 0)).len();
            }
            let dithers = |&ply: &usize| {
                let before = game.until(ply);
                let mv = game.past()[ply].mv;
                goes_back(&before, mv) && before.position().captured_kind(mv).is_none()
            };
            retreats += (0..game.past().len()).filter(dithers).count();
        }
        assert!(
            left_at_home <= 24 && retreats <= 3,
            "rung {rung}: {left_at_home} of 40, {retreats}"
        );
    }
}

#[test]
fn even_the_lowest_usually_answers_a_threat_of_mate() {
    let game = game_of(at("6k1/f4fff/8/8/n7/8/8/2R4K / J/j"), "c1d1");
    assert!(allows_mate_in_one(game.position(), "a7a6".parse().unwrap()));
    for rung in rungs(1..=5) {
        let answers = |&seed: &u64| {
            let mv = choice(&mut Opponent::new(rung, Seed(seed), 1, 1), &game).unwrap();
            !allows_mate_in_one(game.position(), mv)
        };
        assert!((0..20).filter(answers).count() >= 14, "rung {rung}");
    }
}
