//! The course of lessons, each of one move.

use super::position::{InfoRequest, hint_binding, move_binding};
use crate::ogi::game::Game;
use crate::ogi::ladder::Rung;
use crate::ogi::lessons::{COURSE, Lesson, Refutation};
use crate::ogi::rules::{Origin, Position, Side, Square};
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::store::default_player;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::options_form::OptionsForm;
use crate::ui::key::Key;
use crate::ui::narrate::ogi as words;
use crate::ui::page::{Block, Board, BoardInput, Note, Page, Tone};

pub struct Lessons {
    index: usize,
    /// It has a move once the lesson is done.
    game: Game,
    hint: Option<PuzzleHint>,
    /// Of the last answer, while it is on the board.
    refutation: Option<Refutation>,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    TryAgain,
    Previous,
    Next,
    FirstGame,
    InfoRequest(InfoRequest),
}

impl Lessons {
    pub fn new(first: Option<usize>, context: &mut UiContext) -> Self {
        let remembered =
            context.or_warn(default_player::next_lesson(&context.home, context.profile.as_ref()));
        Self::at(first.unwrap_or(remembered))
    }

    fn at(index: usize) -> Self {
        Self { index, game: Game::new(COURSE[index].position()), hint: None, refutation: None }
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

    fn play(&mut self, typed: &str, context: &mut UiContext) -> Result<(), String> {
        let position = *self.game.position();
        let mv =
            position.read_move(typed).map_err(|error| words::move_error(error, context.text()))?;
        self.refutation = self.lesson().refute(mv);
        if self.refutation.is_some() {
            return Ok(());
        }
        self.game = self.game.clone().followed_by(&[mv]);
        self.hint = None;
        context.or_warn(default_player::note_lesson_done(
            &context.home,
            context.profile.as_ref(),
            self.index,
        ));
        Ok(())
    }
}

impl Feature for Lessons {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = match (self.is_done(), self.is_the_last()) {
            (false, _) => vec![
                move_binding(Command::Play, text.lesson_move(), text),
                hint_binding(Command::Hint, text),
            ],
            (true, false) => {
                vec![Binding::to_continue(Command::Next, text)]
            }
            (true, true) => {
                vec![
                    Binding::new(Command::FirstGame, text.key_play_a_game())
                        .key(Key::Enter)
                        .words(["play", "対局"]),
                ]
            }
        };
        if self.refutation.is_some() {
            let again = Binding::new(Command::TryAgain, text.key_try_again()).key(Key::Enter);
            commands.insert(0, again.words(["again", "もう一度"]));
        }
        if self.index > 0 {
            let previous = Binding::new(Command::Previous, text.key_previous_lesson());
            commands.push(previous.key('<').key(',').words(["prev", "前"]));
        }
        if !self.is_the_last() {
            let next = Binding::new(Command::Next, text.key_next_lesson());
            commands.push(next.key('>').key('.').words(["skip", "次", "next"]));
        }
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Play(typed) => {
                return self.play(&typed, context).map_or_else(Outcome::refuse, |()| Outcome::Stay);
            }
            Command::TryAgain => self.refutation = None,
            Command::Hint => {
                self.refutation = None;
                let hint =
                    *self.hint.insert(PuzzleHint::after(self.hint, self.lesson().solutions()[0]));
                let words = words::hint(hint, self.game.position(), &context.display);
                return Outcome::Say(Note::new(words, Tone::Accent));
            }
            Command::Previous => *self = Self::at(self.index - 1),
            Command::Next => *self = Self::at(self.index + 1),
            Command::FirstGame => {
                let form = OptionsForm::playing_on(Position::start(), context);
                form.change_options(|options| options.set_rung(Rung::BOTTOM));
                return Outcome::open(form);
            }
            Command::InfoRequest(query) => {
                return Outcome::say(query.answer(&self.game, &context.display));
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let topic = self.lesson().topic;
        // The cursor starts on the piece that the lesson is about.
        let cursor = match self.lesson().solutions()[0].origin() {
            Origin::Board(from) => from,
            Origin::Hand(_) => Square::new(4, 3),
        };
        let shown = self.refutation.as_ref().map_or(&self.game, |refutation| &refutation.game);
        let mut board = Board::of(shown, Side::Sente, [text.pupil_side(), text.teacher_side()]);
        board.hint = self.hint;
        let mut status = Vec::new();
        match (self.is_done(), self.is_the_last()) {
            _ if let Some(refutation) = &self.refutation => {
                board.hint = None;
                status.push(Note::new(words::refutation(refutation, &context.display), Tone::Bad));
            }
            (false, _) => board.input = BoardInput::Moves(*self.game.position(), Some(cursor)),
            (true, false) => status.push(Note::new(text.lesson_done(), Tone::Good)),
            (true, true) => status.extend(
                [text.lesson_done(), text.course_done()].map(|it| Note::new(it, Tone::Good)),
            ),
        }
        let title = text.lesson_title(self.index + 1, COURSE.len(), text.topic(topic));
        Page {
            side: vec![
                Block::Heading(text.topic(topic)),
                Block::text(text.teaching(topic), Tone::Plain),
                Block::PieceNames,
            ],
            status,
            help: Some(text.rules(GameKind::Ogi)),
            ..Page::new(
                format!("{} · {title}", text.lessons()),
                vec![Block::Board(Box::new(board))],
            )
        }
    }
}
