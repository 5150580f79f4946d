//! The rules, notation and search, held to known values and to Sashité's rules crate.

mod ladder;
mod match_play;
mod records;
mod review;
mod studies;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use sashite_sanki_engine::{pmn, prelude as reference};

use super::game::{Game, GameStatus, PlyCounters};
use super::notation::{MoveError, Notation, is_well_formed_pmn};
use super::rules::{Illegal, Move, Origin, PieceKind, Position, Square, perft};
use super::search::{Engine, Score, SearchLimits};
use super::tsume::MateSolver;
use crate::random::Seed;

const UCHIFUZUME: &str = "k^7/8/2N5/8/8/8/8/1R5K^ F/ J/j";
const CASTLES: &str = "+r3k^2+r/+f+f4+f+f/8/8/8/8/+F+F4+F+F/+R3K^2+R 2FN/2fn J/j";

fn at(feen: &str) -> Position {
    feen.parse().unwrap()
}

fn game_of(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text).unwrap()).unwrap();
    }
    game
}

/// Every position of some random games, half of which start with castling on offer.
pub fn random_positions(seed: u64, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for index in 0..games {
        let mut rng = Seed(seed).stream("test game", index);
        let mut position = if index % 2 == 0 { Position::start() } else { at(CASTLES) };
        for _ in 0..150 {
            positions.push(position);
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position = position.after(mv);
        }
    }
    positions
}

#[test]
fn perft_gives_the_known_counts() {
    let counts = |position, depths: u32| {
        (1..=depths).map(|depth| perft(&position, depth)).collect::<Vec<_>>()
    };
    assert_eq!(counts(Position::start(), 5), [22, 484, 11_936, 291_782, 7_864_579]);
    assert_eq!(counts(at(UCHIFUZUME), 4), [76, 21, 1_312, 13_080]);
    assert_eq!(counts(at(CASTLES), 4), [97, 8_847, 599_507, 39_997_683]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(4))]

    #[test]
    #[ignore = "slow"]
    fn moves_and_their_results_equal_the_reference(seed: u64) {
        for position in random_positions(seed, 2) {
            let theirs = reference::Position::parse(&position.feen()).unwrap();
            let expected: BTreeMap<_, _> = reference::engine::legal_moves(&theirs)
                .iter()
                .map(|mv| (pmn::to_pmn(&theirs, mv).unwrap(), reference::engine::apply(&theirs, mv).unwrap().to_feen()))
                .collect();
            let ours = position.legal_moves().into_iter().map(|mv| (position.pmn(mv), position.after(mv).feen()));
            prop_assert_eq!(ours.collect::<BTreeMap<_, _>>(), expected, "{}", position.feen());
        }
    }

    #[test]
    fn every_conceivable_move_is_generated_or_refused(seed: u64) {
        for position in random_positions(seed, 4) {
            let legal = position.legal_moves();
            prop_assert_eq!(legal.len() as u32, position.count_moves());
            let origins = Square::all().map(Origin::Board).chain(PieceKind::ALL.map(Origin::Hand));
            for mv in origins.flat_map(|origin| Square::all().map(move |to| Move::new(origin, to))) {
                prop_assert_eq!(position.try_move(mv).is_ok(), legal.contains(&mv), "{} in {}", mv, position.feen());
            }
        }
    }

    #[test]
    fn feen_and_every_form_of_move_round_trip(seed: u64) {
        for position in random_positions(seed, 2) {
            let read = at(&position.feen());
            prop_assert_eq!((read, read.key()), (position, position.key()));
            for mv in position.legal_moves() {
                prop_assert!(is_well_formed_pmn(&position.pmn(mv)));
                prop_assert_eq!(position.move_from_pmn(&position.pmn(mv)), Some(mv));
                prop_assert_eq!(position.read_move(&serde_json::to_string(&mv.as_triple()).unwrap()), Ok(mv));
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            }
        }
    }
}

#[test]
fn feen_is_read_generously_and_written_canonically() {
    assert_eq!(
        at("  -k'7/8/8/+F7/8/8/8/+R6K  NFF/b  j/J ").feen(),
        "k^7/8/8/F7/8/8/8/R6K^ 2FN/b j/J"
    );
}

#[test]
fn a_bad_feen_names_its_cause() {
    for (feen, cause) in [
        ("k7/8/8/8/8/8/7K / J/j", "7 ranks"),
        ("k8/8/8/8/8/8/8/7K / J/j", "rank 8 has 9 squares"),
        ("k7/8/8/8/8/8/8/6QK / J/j", "unknown piece 'Q' on rank 1"),
        ("8/8/8/8/8/8/8/7K / J/j", "gote has 0 kings"),
        ("k7/8/8/8/8/8/8/R6K / J/j", "the side not to move, gote, is in check"),
        ("k7/8/8/8/8/8/8/6TK 9F/7f J/j", "17 of the fu"),
        ("k7/8/8/8/8/8/8/7K 99999999999I/ J/j", "the set has 2"),
        ("k7/8/8/8/8/8/8/7K T/ J/j", "tokin cannot be held"),
        ("k7/8/8/8/8/8/8/6QK / W/w", "another Sanki game"),
    ] {
        let error = feen.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{feen}: {error}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let position = at("4k3/1F6/8/3f4/8/8/4+F3/+R2IK1N+R FB/ J/j");
    for (pmn, forms) in [
        ("e2-e4", &["e2e4", "E2 E4", "ｅ２ｅ４", "e4", "Fe4", r#"["e2", "e4", null]"#][..]),
        ("g1-f3", &["Nf3", "nf3", "Ng1-f3", "knight f3", "Ngf3!"]),
        ("b7-b8=T", &["b7b8", "b8=T"]),
        ("F*c5", &["F@c5", "fu c5", "歩*c5", "f*c5", "歩c5打", r#"[null,"c5","fu"]"#]),
        ("B*b5", &["B@b5+", "角 b5"]),
    ] {
        for form in forms {
            assert_eq!(
                position.read_move(form).map(|mv| position.pmn(mv)).as_deref(),
                Ok(pmn),
                "{form}"
            );
        }
    }
    let castles = at(CASTLES);
    assert_eq!(
        ["O-O", "0-0-0"].map(|form| castles.pmn(castles.read_move(form).unwrap())),
        ["e1~g1", "e1~c1"]
    );
    let rooks = at("k7/8/8/8/8/8/7K/1R4R1 / J/j");
    assert_eq!(
        rooks.read_move("Rd1"),
        Err(MoveError::Ambiguous(vec!["b1-d1".into(), "g1-d1".into()]))
    );
}

#[test]
fn letter_case_tells_a_bishop_from_the_b_file() {
    const PINNED: &str = "4k^3/8/8/8/8/1f6/1F6/r2BK^3 / J/j";
    const FREE: &str = "4k^3/8/8/8/8/1f6/1F6/3BK^3 / J/j";
    let read = |feen, typed| at(feen).read_move(typed).map(|mv| at(feen).pmn(mv));
    for typed in ["Bxb3", "Bb3", "Ｂxb3"] {
        assert_eq!(read(PINNED, typed), Err(Illegal::KingInCheck.into()), "{typed}");
        assert_eq!(read(FREE, typed).unwrap(), "d1+b3/F");
    }
    for (feen, typed) in [(PINNED, "bxb3"), (FREE, "bxb3"), (PINNED, "B2B3"), (FREE, "B2B3")] {
        assert_eq!(read(feen, typed).unwrap(), "b2+b3/F", "{typed}");
    }
    assert!(matches!(read(FREE, "BXB3"), Err(MoveError::Ambiguous(_))));
}

#[test]
fn a_chess_move_is_explained_and_never_played_as_another() {
    let position = at("4k^3/8/8/4f3/4FF2/8/8/3IK^3 / J/j");
    assert_eq!(position.read_move("fxe5"), Err(Illegal::NotItsMove(PieceKind::Fu).into()));
    for typed in ["Qh5", "qxh5+", "queen h5"] {
        assert_eq!(position.read_move(typed), Err(MoveError::NoQueen), "{typed}");
    }
    assert_eq!(position.read_move(&position.feen()), Err(MoveError::APosition));
}

#[test]
fn a_refusal_names_the_rule() {
    for (feen, typed, rule) in [
        (UCHIFUZUME, "F*a7", Illegal::Uchifuzume),
        (UCHIFUZUME, "F*e8", Illegal::LastRank),
        (UCHIFUZUME, "N*e4", Illegal::NotInHand(PieceKind::Knight)),
        (CASTLES, "F*a4", Illegal::Nifu),
        (CASTLES, "a1a3", Illegal::PathBlocked),
        (CASTLES, "a2b3", Illegal::NotItsMove(PieceKind::Fu)),
        ("k3r3/8/8/8/8/8/4N3/4K3 / J/j", "Nc3", Illegal::KingInCheck),
        ("k4r2/8/8/8/8/8/8/4K2+R / J/j", "O-O", Illegal::CastlingThroughCheck),
        ("k7/8/8/8/8/8/F7/4K2R / J/j", "O-O", Illegal::NoCastlingRight),
        ("k7/8/8/8/8/8/F7/4K2R / J/j", "a2a4", Illegal::NoDoubleStep),
    ] {
        assert_eq!(at(feen).read_move(typed), Err(MoveError::Illegal(rule)), "{typed}");
    }
}

#[test]
fn every_ending_is_recognised() {
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ";
    assert_eq!(game_of(Position::start(), shuffle).status(), GameStatus::Ongoing);
    assert_eq!(game_of(Position::start(), &shuffle.repeat(2)).status(), GameStatus::Repetition);
    assert_eq!(game_of(at("k7/8/F1N5/8/8/8/8/1R5K / J/j"), "a6a7").status(), GameStatus::Checkmate);
    assert_eq!(Game::new(at("k7/8/2N5/8/8/8/8/1R5K / j/J")).status(), GameStatus::Stalemate);
    assert_eq!(Game::new(at("7K/8/8/8/8/8/ff6/kf6 / j/J")).status(), GameStatus::NoMove);
    for (quiet, plies, mv, status) in [
        (99, 0, "F*e5", GameStatus::MoveLimit),
        (99, 0, "a2a3", GameStatus::Ongoing),
        (0, 599, "a2a3", GameStatus::MoveCap),
    ] {
        let mut game = Game::continuing(at(CASTLES), PlyCounters { quiet, plies });
        game.play(mv.parse().unwrap()).unwrap();
        assert_eq!(game.status(), status);
    }
}

#[test]
fn the_search_finds_the_mates_that_the_solver_proves() {
    let stop = AtomicBool::new(false);
    let mut solver = MateSolver::new(4, &stop);
    let mut engine = Engine::new(2, 1);
    let mut mates = 0;
    for position in random_positions(3, 12) {
        if let Some(plies) = solver.shortest(&position, 3) {
            let line = solver.solution(&position, plies);
            assert!(
                game_of(position, &Notation::Pmn.line(&position, &line).join(" "))
                    .position()
                    .is_checkmate()
            );
            let score = engine.best(&Game::new(position), &SearchLimits::nodes(50_000)).score;
            assert!(matches!(score, Score::Mate(1..)), "{score:?} in {}", position.feen());
            mates += 1;
        }
    }
    assert!(mates > 20, "only {mates} positions had a mate");
}
