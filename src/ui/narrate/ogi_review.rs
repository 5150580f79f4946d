//! What the review and the engine make of a game of Ōgi, in words.

use super::ogi::move_words;
use crate::ogi::game::Game;
use crate::ogi::review::{GameReview, MistakeKind, MoveReview, Severity};
use crate::ogi::rules::{Move, Position, Side};
use crate::ogi::search::Score;
use crate::ogi::variations::VariationTree;
use crate::ui::DisplayOptions;
use crate::ui::layout::{percent, width};
use crate::ui::text::Text;

/// What a line of moves may take up in line mode, after its label.
pub const LINE_COLUMNS: usize = 66;
/// A smaller fall in the chance of winning is not worth putting in figures.
const TELLING_FALL: f32 = 0.05;

/// As many whole moves as fit in `columns`, and at least one.
pub fn line(start: &Position, moves: &[Move], columns: usize, display: &DisplayOptions) -> String {
    let mut shown = String::new();
    for mv in display.notation().line(start, moves) {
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

pub fn which_line(tree: &VariationTree, text: Text) -> String {
    tree.branching_point().map_or_else(|| text.main_line(), |plies| text.side_line(plies + 1))
}

/// The moves that have been tried in place of the last, if any have.
pub fn also_tried(tree: &VariationTree, display: &DisplayOptions) -> Option<String> {
    let last = tree.game().past().last()?;
    let others = tree.alternatives().into_iter().filter(|&mv| mv != last.mv);
    let others: Vec<_> = others.map(|mv| display.notation().write(&last.before, mv)).collect();
    (!others.is_empty()).then(|| display.text.also_tried(others.join(" ")))
}

/// A move in `position`, and what the review made of it.
#[derive(Clone, Copy)]
pub struct Commentary<'a> {
    /// Moves are numbered by ply, from 1, as in shogi.
    pub number: usize,
    pub position: &'a Position,
    pub judgement: &'a MoveReview,
}

impl<'a> Commentary<'a> {
    pub fn on(ply: usize, game: &'a Game, review: &'a GameReview) -> Self {
        Self {
            number: ply + 1,
            position: &game.past()[ply].before,
            judgement: &review.judgements[ply],
        }
    }

    fn played(self) -> Move {
        self.judgement.played.moves[0]
    }

    /// How bad the move is, and why; or that it is good.
    pub fn headline(self, display: &DisplayOptions) -> String {
        let text = display.text;
        let [played, best] = [self.played(), self.judgement.best.moves[0]]
            .map(|mv| move_words(self.position, mv, display));
        match self.judgement.mistake {
            Some(mistake) => text.mistake_is(
                self.number,
                played,
                text.severity(mistake.grade),
                self.fault(mistake.fault, text),
            ),
            None if played == best => text.retry_best(played),
            None => text.retry_good(played, best),
        }
    }

    fn fault(self, fault: MistakeKind, text: Text) -> String {
        let MoveReview { played, best, .. } = self.judgement;
        let [before, after] = [best, played].map(|line| line.score.expectation());
        match fault {
            MistakeKind::AllowsMate(plies) => text.allows_mate(plies),
            MistakeKind::MissesMate(plies) => text.misses_mate(plies),
            MistakeKind::Hangs(kind) => text.hangs(text.piece(kind)),
            MistakeKind::LosesGround if before - after >= TELLING_FALL => {
                text.loses_ground(percent(before.into()), percent(after.into()))
            }
            MistakeKind::LosesGround if before < 0.5 => text.loses_more_ground(),
            MistakeKind::LosesGround => text.gives_back_ground(),
        }
    }

    /// The line that punishes it. A missed mate needs none.
    pub fn punishment(self, columns: usize, display: &DisplayOptions) -> Option<String> {
        let replies = &self.judgement.played.moves[1..];
        if replies.is_empty() || matches!(self.judgement.mistake?.fault, MistakeKind::MissesMate(_))
        {
            return None;
        }
        Some(display.text.punished_by(line(
            &self.position.after(self.played()),
            replies,
            columns,
            display,
        )))
    }

    pub fn better(self, columns: usize, display: &DisplayOptions) -> String {
        display.text.better_was(line(self.position, &self.judgement.best.moves, columns, display))
    }

    /// The punishing line and the better one, short enough to share a row.
    pub fn both_lines(self, display: &DisplayOptions) -> String {
        const COLUMNS: usize = 29;
        let lines =
            self.punishment(COLUMNS, display).into_iter().chain([self.better(COLUMNS, display)]);
        lines.collect::<Vec<_>>().join(" · ")
    }
}

pub fn count_mistakes(grade: Severity, side: Side, game: &Game, review: &GameReview) -> usize {
    let is_own = |ply: usize| game.past()[ply].before.mover() == side;
    review.mistakes().filter(|&(ply, mistake)| mistake.grade == grade && is_own(ply)).count()
}
