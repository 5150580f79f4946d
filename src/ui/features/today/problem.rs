//! The day's problem in Ōgi.

use super::attempt::Attempt;
use crate::daily::{Challenge, Part};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::ogi::position::{InfoRequest, hint_binding, move_binding};
use crate::ui::features::ogi::problem_board::{ProblemBoard, Refusal};
use crate::ui::page::{Note, Page, Tone};

pub struct DailyProblem {
    attempt: Attempt,
    board: ProblemBoard,
    has_given_up: bool,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    GiveUp,
    Close,
    InfoRequest(InfoRequest),
}

impl DailyProblem {
    pub fn new(attempt: Attempt) -> Self {
        let board = ProblemBoard::new(Challenge(attempt.date).problem());
        Self { attempt, board, has_given_up: false }
    }
}

impl Feature for DailyProblem {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.board.attempt.is_solved() {
            return vec![Binding::to_continue(Command::Close, text)];
        }
        let mut commands = vec![
            move_binding(Command::Play, text.lesson_move(), text),
            hint_binding(Command::Hint, text),
            Binding::new(Command::GiveUp, text.key_show_answer())
                .key('x')
                .words(["answer", "答え"]),
        ];
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Play(typed) => {
                let played = self.board.play(&typed, context);
                if matches!(played, Err(Refusal::Wrong(_))) || self.board.attempt.is_solved() {
                    self.attempt.note(Part::Ogi, 0, played.is_ok(), context);
                }
                played.map_or_else(|it| Outcome::refuse(it.into_words()), |()| Outcome::Stay)
            }
            Command::Hint => {
                self.attempt.note(Part::Ogi, 0, false, context);
                self.board.give_a_hint(context).map_or(Outcome::Stay, Outcome::Say)
            }
            Command::GiveUp => {
                self.attempt.note(Part::Ogi, 0, false, context);
                self.board.play_the_answer();
                self.has_given_up = true;
                Outcome::Stay
            }
            Command::Close => Outcome::Back,
            Command::InfoRequest(query) => {
                Outcome::say(query.answer(self.board.attempt.game(), &context.display))
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let mut page = self.board.page(context.text().todays_problem(), context);
        if self.has_given_up {
            page.status = vec![Note::new(context.text().answer_is_shown(), Tone::Plain)];
        }
        Page { subtitle: self.attempt.date.to_string(), ..page }
    }
}
