//! What the review marks and says, and the problems that come of missed mates.

use std::sync::atomic::AtomicBool;

use super::{at, game_of};
use crate::ogi::game::Game;
use crate::ogi::review::{
    Explanation, GameReview, MoveReview, ScoredLine, Severity, Tactic, TacticKind, check_move,
    review,
};
use crate::ogi::rules::{PieceKind, Position, Side};
use crate::ogi::search::Score;
use crate::ogi::tsume::{PuzzleAttempt, missed_mates};

fn reviewed(game: &Game) -> GameReview {
    review(game, |_| {})
}

fn checked(game: Game, mv: &str) -> MoveReview {
    let mv = game.read_move(mv).unwrap();
    check_move(game, mv, &AtomicBool::new(false))
}

fn explanation_of(review: &MoveReview) -> Option<&Explanation> {
    review.mistake.as_ref().map(|mistake| &mistake.explanation)
}

/// The dearest piece that it says is lost.
fn piece_lost(review: &MoveReview) -> Option<PieceKind> {
    match explanation_of(review)? {
        Explanation::Allows(Tactic { kind: TacticKind::Wins(gain, _), .. }) => Some(gain.won[0]),
        _ => None,
    }
}

#[test]
fn a_princess_given_away_is_a_blunder_with_its_punishment_and_may_be_tried_again() {
    let game = game_of(Position::start(), "d1c3 g8f6 c3d5 f6d5");
    let found = reviewed(&game);
    let original = &found.judgements[2];
    assert_eq!([1, 2, 3].map(|ply| found.grade_at(ply)), [None, Some(Severity::Blunder), None]);
    assert_eq!(piece_lost(original), Some(PieceKind::Princess));
    assert_eq!(original.played.moves[1], game.past()[3].mv);
    assert!(found.chances.len() == 5 && found.chances[4] < 0.3, "{:?}", found.chances);

    assert_eq!(checked(game.until(2), &original.best.moves[0].to_string()).mistake, None);
    assert!(checked(game.until(2), "c3e4").mistake.is_some());
}

#[test]
fn mistakes_are_marked_in_a_bad_position_but_not_in_one_that_is_lost_by_force() {
    let no_princess = Game::new(at("rnbikbnr/ffffffff/8/8/8/8/1FFFFFFF/RNB1KBNR / J/j"));
    assert_eq!(piece_lost(&checked(no_princess, "a1a6")), Some(PieceKind::Rook));
    let back_rank = Game::new(at("3r2k1/5fff/8/8/8/8/5FFF/1R4K1 / J/j"));
    assert_eq!(explanation_of(&checked(back_rank, "b1b3")), Some(&Explanation::AllowsMate(1)));

    let hastened = checked(Game::new(at("k7/8/8/8/8/rr6/8/6K1 / J/j")), "g1h1");
    assert!(matches!(hastened.best.score, Score::Mate(..=0)), "{hastened:?}");
    assert_eq!(hastened.mistake, None);
}

#[test]
fn an_explanation_says_only_what_its_lines_show() {
    let game = game_of(Position::start(), "e4 e5");
    let explained = |played: &str| {
        let line = |score, moves: &str| {
            let moves = game_of(*game.position(), moves).moves();
            ScoredLine { score: Score::Centifu(score), moves }
        };
        MoveReview::of(&game, line(-300, played), line(0, "Nc3 Nc6"))
    };
    // The bishop can be taken in both, but is taken only in the second.
    assert_eq!(piece_lost(&explained("Ba6 h6 a3")), None);
    let late = explained("Ba6 h6 a3 h5 a4 Nxa6 h3 h4 b3");
    assert_eq!((piece_lost(&late), late.played.moves.len()), (Some(PieceKind::Bishop), 6));
}

#[test]
fn a_missed_mate_is_marked_even_when_the_game_is_still_won_and_becomes_a_problem() {
    let game = game_of(at("r6k/8/8/8/8/8/5FFF/6K1 /ri j/J"), "a8a7 h2h3");
    let found = reviewed(&game);
    assert_eq!(explanation_of(&found.judgements[0]), Some(&Explanation::MissesMate(1)));

    let [puzzle] = missed_mates(&game, Side::Gote)[..] else { panic!() };
    let mut attempt = PuzzleAttempt::new(&puzzle);
    attempt.play("a1a8".parse().unwrap()).unwrap();
    assert!(attempt.is_solved() && missed_mates(&game, Side::Sente).is_empty());
    assert!(missed_mates(&game_of(*game.start(), "a8a1"), Side::Gote).is_empty());
}
