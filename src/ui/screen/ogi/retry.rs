//! Another try at a move that the review marked.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::board::areas;
use super::commentary::{self, Lines};
use super::exercise::Answer;
use super::panel;
use super::picker::{Picked, Picker};
use crate::ogi::game::Game;
use crate::ogi::review::{MoveReview, judge_again};
use crate::ogi::rules::Move;
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::task::Task;
use crate::ui::Subject;
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::Commentary;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, BAD, GOOD, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::typed::OgiCommand;

enum Try {
    None,
    Refused(String),
    BeingJudged(Task<Option<MoveReview>>),
    Judged(MoveReview),
}

pub struct Retry {
    /// As it stood before the slip.
    game: Game,
    names: [String; 2],
    original: MoveReview,
    picker: Picker,
    latest: Try,
}

impl Retry {
    /// `ply` is the number of moves before the slip.
    pub fn new(subject: Subject, ply: usize, original: MoveReview) -> Self {
        let Subject { game, names, bottom } = subject;
        Self {
            game: game.until(ply),
            names,
            original,
            picker: Picker::new(bottom),
            latest: Try::None,
        }
    }

    /// The move that has put the slip right, once one has.
    fn good_move(&self) -> Option<Move> {
        match &self.latest {
            Try::Judged(judgement) if judgement.slip.is_none() => Some(judgement.played.moves[0]),
            _ => None,
        }
    }

    fn try_move(&mut self, mv: Move, context: &Context) {
        let mut game = self.game.clone();
        let original = self.original.clone();
        self.latest = match game.play(mv) {
            Err(rule) => Try::Refused(words::illegal(rule, context.look.text)),
            Ok(()) => Try::BeingJudged(Task::spawn(&context.waker, move |stop| {
                judge_again(&game, &original, stop)
            })),
        };
        self.picker.reset();
    }

    fn show_hint(&mut self) {
        self.picker.hinted =
            Some(PuzzleHint::after(self.picker.hinted, self.original.best.moves[0]));
    }

    fn run_typed(&mut self, typed: &str, context: &Context) -> Transition {
        let text = context.look.text;
        match Answer::read(typed, self.game.position(), text) {
            Answer::Quit | Answer::Command(OgiCommand::Skip) => return Transition::Back,
            Answer::Help => return Transition::open(Page::rules(GameKind::Ogi, text)),
            Answer::Move(mv) => self.try_move(mv, context),
            Answer::Command(OgiCommand::Hint) => self.show_hint(),
            Answer::Command(_) => self.latest = Try::Refused(text.puzzle_commands()),
            Answer::Unusable(cause) => self.latest = Try::Refused(cause),
        }
        Transition::Stay
    }

    fn draw_status(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let look = canvas.look;
        let position = self.game.position();
        let (status, style) = match (&self.latest, self.picker.hinted) {
            (Try::Refused(cause), _) => (cause.clone(), BAD),
            (Try::BeingJudged(_), _) => (text.weighing_the_move(), PLAIN),
            (Try::Judged(judgement), _) => {
                let commentary =
                    Commentary { number: self.game.past().len() + 1, position, judgement };
                if judgement.slip.is_some() {
                    return commentary::draw(commentary, Lines::Punishment, area, canvas);
                }
                (commentary.headline(&look), GOOD)
            }
            (Try::None, Some(hint)) => (words::hint(hint, position, &look), ACCENT),
            (Try::None, None) => (
                text.retry_task(words::move_words(position, self.original.played.moves[0], &look)),
                PLAIN,
            ),
        };
        canvas.paragraph(area, &status, style);
    }
}

impl Screen for Retry {
    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        if let Try::BeingJudged(task) = &self.latest
            && let Some(judgement) = task.finished()
        {
            self.latest = judgement.map_or(Try::None, Try::Judged);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let areas = areas(canvas);
        canvas.header(&text.review_title(), &text.retry_title(self.game.past().len() + 1));
        let game = self.game.clone().followed_by(self.good_move().as_slice());
        self.picker.board(&game, self.names.clone()).draw(areas.board, canvas);
        let list = panel::draw_legend(areas.panel, canvas);
        panel::draw_moves(&game, game.past().len(), None, list, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            self.draw_status(areas.status, canvas);
        }
        if self.good_move().is_some() {
            return canvas.keys(&[hint("Enter", text.key_back())]);
        }
        let mut keys = self.picker.keys(game.position(), text);
        if !self.picker.is_typing() {
            keys.extend([hint("t", text.key_hint()), hint("q", text.key_back())]);
        }
        canvas.keys(&keys);
    }

    fn could_begin_a_word(&self, letter: char, _: &Context) -> bool {
        self.good_move().is_none() && self.picker.could_begin_a_word(letter)
    }

    fn paste(&mut self, text: &str, _: &Context) {
        self.picker.paste(text);
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        if self.good_move().is_some() {
            let is_done = matches!(key.command(), Key::Enter | Key::Esc | Key::Char('q'));
            return if is_done { Transition::Back } else { Transition::Stay };
        }
        if !matches!(self.latest, Try::BeingJudged(_)) {
            self.latest = Try::None;
        }
        let position = *self.game.position();
        match (self.picker.press(key, at, &position), key.command()) {
            (Picked::Move(mv), _) => self.try_move(mv, context),
            (Picked::Typed(typed), _) => return self.run_typed(&typed, context),
            (Picked::Ignored, Key::Char('t')) => self.show_hint(),
            (Picked::Ignored, Key::Char('q')) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }
}
