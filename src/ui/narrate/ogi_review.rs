//! What the review and the engine make of a game of Ōgi, in words.

use super::ogi::played_move_words;
use crate::ogi::game::Game;
use crate::ogi::review::{Explanation, MaterialGain, MoveMistake, MoveReview, Tactic, TacticKind};
use crate::ogi::rules::{Move, PieceKind, Side};
use crate::ogi::search::Score;
use crate::ui::DisplayOptions;
use crate::ui::layout::{percent, width};
use crate::ui::text::Text;

/// What one of the engine's lines may take up, after its score.
pub const LINE_COLUMNS: usize = 66;
/// A smaller fall in the chance of winning is not worth putting in figures.
const TELLING_FALL: f32 = 0.05;

/// Moves that go on from the end of `game`.
pub fn line(game: &Game, moves: &[Move], display: &DisplayOptions) -> String {
    display.notation().continuation(game, moves).join(" ")
}

/// As many of them as fit in `columns`, and at least one.
pub fn line_within(
    columns: usize,
    game: &Game,
    moves: &[Move],
    display: &DisplayOptions,
) -> String {
    let mut shown = String::new();
    for mv in display.notation().continuation(game, moves) {
        if !shown.is_empty() && width(&shown) + width(&mv) > columns {
            break;
        }
        shown += &(mv + " ");
    }
    shown.trim_end().into()
}

/// `score` is the mover's. It is shown as sente's: `+1.5`, or `-M3` if gote mates in three plies.
pub fn score(score: Score, mover: Side, display: &DisplayOptions) -> String {
    let sign = if mover == Side::Sente { 1 } else { -1 };
    match score {
        Score::Centifu(-5..=5) => "0.0".into(),
        Score::Centifu(score) => format!("{:+.1}", f64::from(sign * score) / 100.0),
        Score::Mate(plies) => {
            let winner = if plies > 0 { mover } else { !mover };
            if display.is_spoken() {
                display.text.mate_for(display.text.side_mates(winner), plies.abs())
            } else {
                format!("{}M{}", ['+', '-'][winner.index()], plies.abs())
            }
        }
    }
}

/// The move at this place in a line that goes on from the end of `game`.
fn move_in(moves: &[Move], place: usize, game: &Game, display: &DisplayOptions) -> String {
    played_move_words(&game.clone().followed_by(moves), game.past().len() + place, display)
}

fn material(MaterialGain { won, given }: &MaterialGain, text: Text) -> String {
    let pieces = |kinds: &[PieceKind]| {
        text.list_ending_in(
            Text::and_also,
            kinds.chunk_by(PartialEq::eq).map(|alike| match *alike {
                [kind] => text.one_piece(text.piece(kind)),
                _ => text.so_many_pieces((alike[0], alike.len())),
            }),
        )
    };
    if given.is_empty() { pieces(won) } else { text.in_exchange(pieces(won), pieces(given)) }
}

/// Such as `a fork, N*c7+, that wins a rook`. It is in `moves`, which go on from the end of `game`.
pub fn tactic(tactic: &Tactic, moves: &[Move], game: &Game, display: &DisplayOptions) -> String {
    let (text, mv) = (display.text, move_in(moves, tactic.ply, game, display));
    match &tactic.kind {
        TacticKind::Wins(gain, Some(motif)) => {
            text.a_motif_that_wins(text.motif(*motif), mv, material(gain, text))
        }
        TacticKind::Wins(gain, None) if tactic.ply < 2 => text.which_wins(mv, material(gain, text)),
        TacticKind::Wins(gain, None) => text.a_line_that_wins(mv, material(gain, text)),
        TacticKind::ThreatensMate => text.which_threatens_mate(mv),
        TacticKind::Checks => text.a_run_of_checks(mv),
        TacticKind::Promotes => text.which_promotes(mv),
        TacticKind::DropsNearTheKing => text.a_drop_near_the_king(mv),
        TacticKind::Attacks(kind) => text.which_attacks(mv, text.piece(*kind)),
    }
}

/// A move at the end of `game`, and what the review made of it.
pub struct Commentary<'a> {
    pub game: Game,
    pub judgement: &'a MoveReview,
}

impl Commentary<'_> {
    /// How bad a mistake is, and why. Moves are numbered by ply, as in shogi.
    pub fn headline(&self, display: &DisplayOptions) -> Option<String> {
        let (text, number) = (display.text, self.game.past().len() + 1);
        let mv = move_in(&self.judgement.played.moves, 0, &self.game, display);
        let grade = text.severity(self.judgement.grade()?);
        Some(text.mistake_is(number, mv, grade, self.explanation(display)?))
    }

    /// For another try at a move, so it keeps the better move to itself.
    pub fn verdict(&self, display: &DisplayOptions) -> String {
        let (text, MoveReview { played, best, mistake }) = (display.text, self.judgement);
        let [played, best] =
            [played, best].map(|line| move_in(&line.moves, 0, &self.game, display));
        match mistake {
            None if played == best => text.retry_best(played),
            None => text.retry_good(played, best),
            Some(MoveMistake { explanation: Explanation::Misses(_), .. }) => {
                text.there_is_better(played)
            }
            Some(MoveMistake { grade, .. }) => text.retry_bad(
                played,
                text.severity(*grade),
                self.explanation(display).unwrap_or_default(),
            ),
        }
    }

    /// None unless the move is a mistake.
    pub fn explanation(&self, display: &DisplayOptions) -> Option<String> {
        let (text, MoveReview { played, best, mistake }) = (display.text, self.judgement);
        let [before, after] = [best, played].map(|line| line.score.expectation());
        Some(match &mistake.as_ref()?.explanation {
            Explanation::AllowsMate(plies) => text.allows_mate(plies),
            Explanation::MissesMate(plies) => text.misses_mate(plies),
            Explanation::AllowsRepetition(_) => text.allows_repetition(),
            Explanation::Allows(it) => text.allows(tactic(it, &played.moves, &self.game, display)),
            Explanation::Misses(it) => text.misses(tactic(it, &best.moves, &self.game, display)),
            Explanation::LosesGround if before - after >= TELLING_FALL => {
                text.loses_ground(percent(before.into()), percent(after.into()))
            }
            Explanation::LosesGround if before < 0.5 => text.loses_more_ground(),
            Explanation::LosesGround => text.gives_back_ground(),
        })
    }

    /// The line that punishes it. A missed mate needs none.
    pub fn punishment(&self, display: &DisplayOptions) -> Option<String> {
        let (played, replies) = self.judgement.played.moves.split_at(1);
        let explanation = &self.judgement.mistake.as_ref()?.explanation;
        let is_needed = !replies.is_empty() && !matches!(explanation, Explanation::MissesMate(_));
        let after = self.game.clone().followed_by(played);
        is_needed.then(|| display.text.punished_by(line(&after, replies, display)))
    }

    /// The punishing line and the better one.
    pub fn lines(&self, display: &DisplayOptions) -> Vec<String> {
        let better = display.text.better_was(line(&self.game, &self.judgement.best.moves, display));
        self.punishment(display).into_iter().chain([better]).collect()
    }
}
