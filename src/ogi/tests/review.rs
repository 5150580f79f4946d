//! What the review marks, and the problems that come of missed mates.

use std::sync::atomic::AtomicBool;

use super::{at, game_of};
use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, MistakeKind, Severity, judge_again, review};
use crate::ogi::rules::{PieceKind, Position, Side};
use crate::ogi::search::Score;
use crate::ogi::tsume::{PuzzleAttempt, missed_mates};

fn reviewed(game: &Game) -> GameReview {
    review(game, || {})
}

fn fault_of_the_first(feen: &str, moves: &str) -> Option<MistakeKind> {
    reviewed(&game_of(at(feen), moves)).mistake_at(0).map(|mistake| mistake.fault)
}

#[test]
fn a_princess_given_away_is_a_blunder_with_its_punishment_and_may_be_tried_again() {
    let game = game_of(Position::start(), "d1c3 g8f6 c3d5 f6d5");
    let found = reviewed(&game);
    let mistake = found.mistake_at(2).unwrap();
    assert_eq!(
        (mistake.grade, mistake.fault),
        (Severity::Blunder, MistakeKind::Hangs(PieceKind::Princess))
    );
    assert_eq!((found.mistake_at(1), found.mistake_at(3)), (None, None));
    assert_eq!(found.judgements[2].played.moves[1], game.past()[3].mv);
    assert!(found.chances.len() == 5 && found.chances[4] < 0.3, "{:?}", found.chances);

    let original = &found.judgements[2];
    let again = |mv| {
        judge_again(&game.until(2).followed_by(&[mv]), original, &AtomicBool::new(false))
            .unwrap()
            .mistake
    };
    assert_eq!(again(original.best.moves[0]), None);
    assert_eq!(again(original.played.moves[0]), Some(mistake));
    assert!(again("c3e4".parse().unwrap()).is_some());
}

#[test]
fn mistakes_are_marked_even_when_the_game_is_lost() {
    let no_princess = "rnbikbnr/ffffffff/8/8/8/8/1FFFFFFF/R1B1KB1R /in J/j";
    assert_eq!(fault_of_the_first(no_princess, "a1a6"), Some(MistakeKind::Hangs(PieceKind::Rook)));
    let back_rank = "3r2k1/5fff/i7/8/8/8/5FFF/1R4K1 / J/j";
    assert_eq!(fault_of_the_first(back_rank, "b1b3"), Some(MistakeKind::AllowsMate(1)));
}

#[test]
fn a_missed_mate_is_marked_even_when_the_game_is_still_won_and_becomes_a_problem() {
    let game = game_of(at("r6k/8/8/8/8/8/5FFF/6K1 /ri j/J"), "a8a7 h2h3");
    let found = reviewed(&game);
    assert_eq!(found.mistake_at(0).unwrap().mark(), "misses_mate");
    assert_eq!(found.judgements[0].best.score, Score::Mate(1));

    let [puzzle] = missed_mates(&game, Side::Gote)[..] else { panic!() };
    let mut attempt = PuzzleAttempt::new(&puzzle);
    attempt.play("a1a8".parse().unwrap()).unwrap();
    assert!(attempt.is_solved() && missed_mates(&game, Side::Sente).is_empty());
    assert!(missed_mates(&game_of(*game.start(), "a8a1"), Side::Gote).is_empty());
}
