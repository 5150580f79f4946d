//! Stepping through a game, with what was wrong and what was better at each slip.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};

use super::board::{Board, areas};
use super::commentary::{self, Lines};
use super::panel;
use super::retry::Retry;
use crate::ogi::review::{GameReview, MoveReview};
use crate::ogi::rules::Side;
use crate::ogi::tsume;
use crate::ogi::variations::VariationTree;
use crate::study::OgiReviewTask;
use crate::task::Waker;
use crate::ui::Subject;
use crate::ui::layout::{clipped, padded, percent, progress_bar, width};
use crate::ui::narrate::ogi_review::{self as words, Commentary};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{ACCENT, FAINT, PLAIN};
use crate::ui::text::Text;

const REDRAW: Duration = Duration::from_millis(150);

pub struct Postmortem {
    pub subject: Subject,
    /// Up to two lines on how the game ended.
    summary: Vec<String>,
    reviewing: OgiReviewTask,
    review: Option<GameReview>,
    /// How many plies have been played on the board shown. None until the player first steps.
    place: Option<usize>,
}

impl Postmortem {
    pub fn start(subject: Subject, summary: Vec<String>, is_hosted: bool, waker: &Waker) -> Self {
        let reviewing = OgiReviewTask::of(&subject.game, is_hosted, waker);
        Self { subject, summary, reviewing, review: None, place: None }
    }

    pub fn plies(&self) -> usize {
        self.place.unwrap_or(self.subject.game.past().len())
    }

    /// Returns how long until its progress needs redrawing.
    pub fn update(&mut self) -> Option<Duration> {
        if self.review.is_none() {
            self.review = self.reviewing.wait(Duration::ZERO);
        }
        self.review.is_none().then_some(REDRAW)
    }

    /// The slip that has been stepped to, with the number of moves before it.
    fn slip(&self) -> Option<(usize, &MoveReview)> {
        let ply = self.place?.checked_sub(1)?;
        let judgement = self.review.as_ref()?.judgements.get(ply)?;
        judgement.slip.map(|_| (ply, judgement))
    }

    /// After the last slip comes the first.
    fn next_slip(&self) -> Option<usize> {
        let mut slips = self.review.as_ref()?.slips().map(|(ply, _)| ply);
        slips.clone().find(|&ply| ply >= self.plies()).or(slips.next())
    }

    /// Whether `key` was one that steps.
    pub fn step(&mut self, key: Key) -> bool {
        let plies = match key.command() {
            Key::Char('b') => self.next_slip().map(|ply| ply + 1),
            Key::Left | Key::Up => Some(self.plies().saturating_sub(1)),
            Key::Right | Key::Down => Some(self.plies() + 1),
            other => panel::stepped(self.plies(), other),
        };
        plies.map(|plies| self.go_to(plies)).is_some()
    }

    pub fn go_to(&mut self, plies: usize) {
        self.place = Some(plies.min(self.subject.game.past().len()));
    }

    /// None unless a slip has been stepped to.
    pub fn retry(&self, bottom: Side) -> Option<Retry> {
        let (ply, judgement) = self.slip()?;
        Some(Retry::new(Subject { bottom, ..self.subject.clone() }, ply, judgement.clone()))
    }

    /// Brings `study`, whose chosen line this is of, to the place on show. At a slip, the better
    /// line and the punishing one are there to be stepped through.
    pub fn carry_over_to(&self, study: &mut VariationTree) {
        if let Some((ply, judgement)) = self.slip() {
            for line in [&judgement.best, &judgement.played] {
                study.add_side_line(self.subject.game.until(ply).followed_by(&line.moves));
            }
        }
        study.go_to(self.plies());
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("←→", text.key_step())];
        keys.extend(self.next_slip().map(|_| hint("b", text.key_slip())));
        keys.extend(self.slip().map(|_| hint("t", text.key_retry())));
        keys.push(hint("a", text.key_analyse()));
        keys
    }

    /// `note` takes the place of the commentary.
    pub fn draw(&self, bottom: Side, note: Option<&str>, canvas: &mut Canvas<'_>) {
        let areas = areas(canvas);
        let game = &self.subject.game;
        let names = self.subject.names.clone();
        let board = match self.slip() {
            // The position before it is shown, where the better move was possible.
            Some((ply, judgement)) => Board {
                last: Some(game.past()[ply].mv),
                hinted: Some(tsume::PuzzleHint::Move(judgement.best.moves[0])),
                ..Board::of(&game.until(ply), bottom, names)
            },
            None => Board::of(&game.until(self.plies()), bottom, names),
        };
        board.draw(areas.board, canvas);
        self.draw_panel(areas.panel, canvas);
        match note {
            Some(note) => _ = canvas.paragraph(areas.status, note, PLAIN),
            None => self.draw_commentary(areas.status, canvas),
        }
    }

    fn draw_panel(&self, area: Rect, canvas: &mut Canvas<'_>) {
        use Constraint::{Fill, Length};
        let game = &self.subject.game;
        let [graph, tallies, moves] =
            Layout::vertical([Length(area.height / 5 * 2 + 2), Length(2), Fill(1)]).areas(area);
        panel::draw_moves(game, self.plies(), self.review.as_ref(), moves, canvas);
        let Some(review) = &self.review else {
            let share = self.reviewing.fraction_done();
            canvas.rule(graph, &canvas.text.analysing(percent(share)));
            canvas.put(graph.x, graph.y + 2, &progress_bar(share, graph.width.into()), FAINT);
            return;
        };
        panel::draw_chances(review, self.plies(), graph, canvas);
        for (side, row) in Side::BOTH.into_iter().zip(tallies.rows()) {
            let counts = words::tally(side, game, review);
            let counts =
                counts.map(|(grade, count)| format!("{count:>2}{}", grade.sign())).join(" ");
            let room = usize::from(row.width).saturating_sub(width(&counts) + 1);
            let name = padded(&clipped(&self.subject.names[side.index()], room), room);
            canvas.put(row.x, row.y, &format!("{name} {counts}"), PLAIN);
        }
    }

    fn draw_commentary(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let Some(((ply, _), review)) = self.slip().zip(self.review.as_ref()) else {
            for (line, row) in self.summary.iter().zip(area.rows()) {
                let is_alone = self.summary.len() == 1;
                let line = if is_alone { line.clone() } else { clipped(line, row.width.into()) };
                canvas.paragraph(if is_alone { area } else { row }, &line, ACCENT);
            }
            return;
        };
        let on_the_slip = Commentary::on(ply, &self.subject.game, review);
        commentary::draw(on_the_slip, Lines::PunishmentAndBetter, area, canvas);
    }
}
