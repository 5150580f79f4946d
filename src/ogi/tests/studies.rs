//! Trees of moves are read with their notes, and written so that they read back.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{game_of, random_positions};
use crate::ogi::game::Game;
use crate::ogi::move_tree::{
    MOST_COMMENT_BYTES, MOST_MOVES, Mark, MoveTree, TreeIsFull, one_paragraph,
};
use crate::ogi::notation::{GameRecord, RecordErrorKind, write_pgn};
use crate::ogi::rules::Position;
use crate::random::{Seed, SeededRng};

fn read(text: &str) -> GameRecord {
    GameRecord::read(text, &Game::new(Position::start())).unwrap()
}

fn written(tree: &MoveTree) -> String {
    write_pgn("", &Default::default(), tree)
}

/// As Parlor writes them, on one line.
fn moves_of(record: &GameRecord) -> String {
    written(&record.tree).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn variations_comments_and_marks_are_kept() {
    let record = read(
        "[Event \"Club\"]\n{Ａ plan！} 1. e4! e5 $2 {too\nbold} ({Or} 1... d5 (1... c5) 2. d4?!) \
         (1... Nf6) 2. Bb5 (a long way) ; for now\n*",
    );
    assert_eq!((record.title.as_deref(), &record.left_out), (Some("Club"), &None));
    assert_eq!(
        moves_of(&record),
        "{Ａ plan！} 1. Fe4! Fe5? {too bold} (1... Fd5 {Or} 2. Fd4?!) (1... Fc5) (1... Nf6) \
         2. Bb5 {a long way for now} *"
    );
}

#[test]
fn kifs_variations_branch_from_the_latest_line() {
    let kif = "1 e4歩 ( 0:03/00:00:03)\n2 e5歩\n*定跡\n3 f3桂\n変化：2手\n2 d5歩\n3 d4歩\n変化：3手\n3 c3桂";
    let record = read(kif);
    assert_eq!(moves_of(&record), "1. Fe4 Fe5 {定跡} (1... Fd5 2. Fd4 (2. Nc3)) 2. Nf3 *");
}

#[test]
fn a_variation_is_kept_as_far_as_it_is_legal_and_its_fault_is_named() {
    let record = read("1. e4 e5\n(1... d5 2. Ke5 Nf6) 2. Nf3");
    assert_eq!(moves_of(&record), "1. Fe4 Fe5 (1... Fd5) 2. Nf3 *");
    let flaw = record.left_out.unwrap();
    assert!(flaw.line == 2 && matches!(flaw.flaw, RecordErrorKind::Move(3, ..)), "{flaw:?}");
}

/// Goes back a little, and then on by random moves.
fn wander(game: &mut Game, rng: &mut SeededRng) {
    game.take_back_to(game.past().len().saturating_sub(rng.random_range(0..6)));
    for _ in 0..rng.random_range(1..7) {
        let mv = game.position().legal_moves().choose(rng).copied();
        *game = game.clone().followed_until_over(mv.as_slice());
    }
}

#[test]
fn a_tree_at_its_limits_refuses_more_and_still_reads_back() {
    let (mut game, rng) = (Game::new(Position::start()), &mut Seed(1).stream("tree", 0));
    let mut tree = MoveTree::of(&game);
    while tree.add(&game).is_ok() {
        wander(&mut game, rng);
    }
    assert!((MOST_MOVES - 6..=MOST_MOVES).contains(&tree.move_count()));
    assert_eq!(tree.set_comment(&[], &"}".repeat(MOST_COMMENT_BYTES + 1)), Err(TreeIsFull));
    tree.set_comment(&[], &"}".repeat(MOST_COMMENT_BYTES)).unwrap();
    assert!(read(&written(&tree)).tree == tree);
}

#[test]
fn every_move_of_a_long_game_may_begin_a_variation() {
    let (mut game, rng) = (game_of(Position::start(), ""), &mut Seed(2).stream("tree", 0));
    let mut tree = MoveTree::of(&game);
    while game.past().len() < 590 {
        let moves = game.position().legal_moves();
        let [first, second] =
            [(); 2].map(|()| game.clone().followed_by(&[*moves.choose(rng).unwrap()]));
        if !second.is_over() {
            tree.add(&first).and_then(|()| tree.add(&second)).unwrap();
            game = second;
        }
    }
    assert!(read(&written(&tree)).tree == tree);
}

/// Text with much of what PGN and KIF give a meaning to.
const AWKWARD: &str = r#"([{}｛｝()\[\]"“”\\;*#%$&:\n 　]|&#125;|&#38;|\[White "x"\]|1-0|1\. e4|sente: Jo|投了|\PC){0,12}"#;

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn any_tree_survives_export_and_import(
        seed: u64,
        comments in prop::collection::vec(AWKWARD, 0..25),
        title in AWKWARD,
    ) {
        let rng = &mut Seed(seed).stream("tree", 0);
        let mut game = Game::new(*random_positions(seed, 2).choose(rng).unwrap());
        let mut tree = MoveTree::of(&game);
        for comment in comments {
            tree.set_comment(&game.moves(), &comment).unwrap();
            tree.set_mark(&game.moves(), Mark::ALL.get(rng.random_range(0..9)).copied());
            match rng.random_range(0..8) {
                0 => tree.promote(&game.moves()),
                1 => tree.delete(&game.moves()),
                _ => {}
            }
            wander(&mut game, rng);
            tree.add(&game).unwrap();
        }
        let title = one_paragraph(&title);
        let pgn = write_pgn(&title, &["森".into(), "O'Neil \"Jo\"".into()], &tree);
        let record = read(&pgn);
        prop_assert_eq!(record.tree, tree, "{}", pgn);
        prop_assert_eq!(record.players, [Some("森".into()), Some("O'Neil \"Jo\"".into())]);
        prop_assert_eq!(record.title.unwrap_or_default(), if title == "?" { "" } else { &title });
    }
}
