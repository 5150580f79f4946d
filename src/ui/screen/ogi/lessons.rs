//! The lessons on the full screen.

use std::time::Instant;

use ratatui::layout::Rect;

use super::board::areas;
use super::exercise::Answer;
use super::picker::{Picked, Picker};
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::lessons::{COURSE, Lesson};
use crate::ogi::rules::{Move, Origin, Position, Square};
use crate::ogi::tsume::PuzzleHint;
use crate::room::Request;
use crate::store::GameKind;
use crate::store::default_player;
use crate::ui::narrate::ogi as words;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, BAD, FAINT, GOOD, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::typed::OgiCommand;

pub struct Lessons {
    index: usize,
    /// It has a move once the lesson is done.
    game: Game,
    picker: Picker,
    mistake: Option<String>,
}

impl Lessons {
    pub fn new(first: Option<usize>, context: &mut Context) -> Self {
        let remembered =
            context.or_warn(default_player::next_lesson(&context.home, context.profile.as_ref()));
        Self::at(first.unwrap_or(remembered))
    }

    fn at(index: usize) -> Self {
        let lesson = &COURSE[index];
        // The cursor starts on the piece that the lesson is about.
        let cursor = match lesson.solutions()[0].origin() {
            Origin::Board(from) => from,
            Origin::Hand(_) => Square::new(4, 3),
        };
        Self {
            index,
            game: Game::new(lesson.position()),
            picker: Picker::at(cursor),
            mistake: None,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &COURSE[self.index]
    }

    fn is_done(&self) -> bool {
        !self.game.past().is_empty()
    }

    fn is_the_last(&self) -> bool {
        self.index + 1 == COURSE.len()
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        if let Err(miss) = self.lesson().judge(mv) {
            self.mistake = Some(words::miss(miss, self.game.position(), mv, &context.look));
            return;
        }
        self.game = self.game.clone().followed_by(&[mv]);
        self.picker.reset();
        context.or_warn(default_player::note_lesson_done(
            &context.home,
            context.profile.as_ref(),
            self.index,
        ));
    }

    fn show_hint(&mut self) {
        self.picker.hinted =
            Some(PuzzleHint::after(self.picker.hinted, self.lesson().solutions()[0]));
    }

    fn go_on(&mut self) {
        if !self.is_the_last() {
            *self = Self::at(self.index + 1);
        }
    }

    fn run_typed(&mut self, typed: &str, context: &mut Context) -> Transition {
        let text = context.look.text;
        match Answer::read(typed, self.game.position(), text) {
            Answer::Quit => return Transition::Back,
            Answer::Help => return Transition::open(Page::rules(GameKind::Ogi, text)),
            Answer::Move(mv) => self.play(mv, context),
            Answer::Command(OgiCommand::Hint) => self.show_hint(),
            Answer::Command(OgiCommand::Skip) => self.go_on(),
            Answer::Command(_) => self.mistake = Some(text.lesson_commands()),
            Answer::Unusable(cause) => self.mistake = Some(cause),
        }
        Transition::Stay
    }

    fn draw_status(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let position = self.game.position();
        let (status, style) = match (&self.mistake, self.picker.hinted) {
            _ if self.is_done() && self.is_the_last() => (text.course_done(), GOOD),
            _ if self.is_done() => (text.lesson_done(), GOOD),
            (Some(mistake), _) => (mistake.clone(), BAD),
            (None, Some(hint)) => (words::hint(hint, position, &canvas.look), ACCENT),
            (None, None) => match self.picker.explanation(position, text) {
                Some(explanation) => (explanation, PLAIN),
                None => (text.how_to_move(), FAINT),
            },
        };
        canvas.paragraph(area, &status, style);
    }
}

fn first_game(context: &mut Context) -> Transition {
    let mut request = Request::playing_on(Position::start(), context.choices_at_hand());
    request.choices.set_rung(Rung::BOTTOM);
    Transition::SetUp(Box::new(request))
}

impl Screen for Lessons {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let areas = areas(canvas);
        let topic = self.lesson().topic;
        canvas.header(
            &text.lessons(),
            &text.lesson_title(self.index + 1, COURSE.len(), text.topic(topic)),
        );
        self.picker
            .board(&self.game, [text.pupil_side(), text.teacher_side()])
            .draw(areas.board, canvas);
        canvas.rule(areas.panel, &text.topic(topic));
        let page = Rect { y: areas.panel.y + 2, height: areas.panel.height - 2, ..areas.panel };
        canvas.paragraph(page, &text.teaching(topic), PLAIN);
        if !self.picker.draw_entry(areas.status, canvas) {
            self.draw_status(areas.status, canvas);
        }
        let mut keys = match (self.is_done(), self.is_the_last()) {
            (true, true) => vec![hint("Enter", text.key_play_a_game())],
            (true, false) => vec![hint("Enter", text.key_continue())],
            (false, _) => self.picker.keys(self.game.position(), text),
        };
        if !self.picker.is_typing() {
            keys.extend((!self.is_done()).then(|| hint("t", text.key_hint())));
            keys.extend([
                hint("<", text.key_previous_lesson()),
                hint(">", text.key_next_lesson()),
                hint("q", text.key_back()),
            ]);
        }
        canvas.keys(&keys);
    }

    fn could_begin_a_word(&self, letter: char, _: &Context) -> bool {
        !self.is_done() && self.picker.could_begin_a_word(letter)
    }

    fn paste(&mut self, text: &str, _: &Context) {
        if !self.is_done() {
            self.picker.paste(text);
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        let position = *self.game.position();
        self.mistake = None;
        let picked =
            if self.is_done() { Picked::Ignored } else { self.picker.press(key, at, &position) };
        match (picked, key.command()) {
            (Picked::Move(mv), _) => self.play(mv, context),
            (Picked::Typed(typed), _) => return self.run_typed(&typed, context),
            (Picked::Used, _) => {}
            (_, Key::Enter) if self.is_the_last() => return first_game(context),
            (_, Key::Enter | Key::Char('>' | '.')) => self.go_on(),
            (_, Key::Char('<' | ',')) => *self = Self::at(self.index.saturating_sub(1)),
            (_, Key::Char('t')) if !self.is_done() => self.show_hint(),
            (_, Key::Char('?')) => {
                return Transition::open(Page::rules(GameKind::Ogi, context.look.text));
            }
            (_, Key::Char('q')) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }
}
