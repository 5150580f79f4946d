//! Guessing who was who, at the end of a game whose personas were hidden.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::old_maid::{Persona, Seat};
use crate::room::old_maid::Intent;
use crate::ui::command::Binding;
use crate::ui::features::cycled;
use crate::ui::key::{Key, moved};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::tells;
use crate::ui::page::Form;
use crate::ui::screen::blocks::draw_form;
use crate::ui::screen::canvas::{Canvas, below, centred};
use crate::ui::screen::stage::Reaction;
use crate::ui::screen::theme::{BOLD, FAINT, GOOD, PLAIN};
use crate::ui::text::Text;
use crate::ui::type_ahead::AnswerDelay;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Guessing,
    Answers,
    Done,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Guess(Option<Persona>),
    GoOn(Phase),
}

pub struct Guessing {
    phase: Phase,
    /// One for each hidden CPU.
    guesses: Vec<Option<Persona>>,
    cursor: usize,
    /// An Enter that was meant for the last round must not give the answers away.
    delay: AnswerDelay,
}

impl Guessing {
    pub fn new(narrator: Narrator<'_>, was_played_here: bool) -> Self {
        let guesses = vec![None; if was_played_here { narrator.riddles().len() } else { 0 }];
        Self {
            phase: if guesses.is_empty() { Phase::Done } else { Phase::Guessing },
            guesses,
            cursor: 0,
            delay: AnswerDelay::from_now(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    pub fn commands(&self, text: Text) -> Vec<Binding<Command>> {
        let on_key = |command, label, key: Key| Binding::new(command, label).key(key);
        let options: Vec<_> = [None].into_iter().chain(Persona::ALL.map(Some)).collect();
        match self.phase {
            Phase::Guessing => {
                let row = |by| Command::Select(moved(self.cursor, by, self.guesses.len()));
                let guess = |by| Command::Guess(cycled(&options, self.guesses[self.cursor], by));
                let mut commands = vec![
                    on_key(row(-1), text.key_move(), Key::Up),
                    on_key(row(1), text.key_move(), Key::Down),
                    on_key(guess(-1), text.key_change(), Key::Left),
                    on_key(guess(1), text.key_change(), Key::Right),
                    on_key(Command::GoOn(Phase::Answers), text.key_reveal(), Key::Enter),
                ];
                let by_number = ('0'..)
                    .zip(options)
                    .map(|(digit, it)| on_key(Command::Guess(it), text.key_change(), digit.into()));
                commands.extend(by_number.map(Binding::help_only));
                commands
            }
            Phase::Answers | Phase::Done => {
                vec![on_key(Command::GoOn(Phase::Done), text.key_continue(), Key::Enter)]
            }
        }
    }

    pub fn apply(&mut self, command: Command, at: Instant) -> Reaction<Intent> {
        match command {
            Command::Select(row) => self.cursor = row,
            Command::Guess(guess) => self.guesses[self.cursor] = guess,
            Command::GoOn(Phase::Answers) if !self.delay.admits_after_a_pause(at) => {
                return Reaction::TooSoon;
            }
            Command::GoOn(phase) => self.phase = phase,
        }
        Reaction::Used
    }

    /// For a click on a guess.
    pub fn press(&mut self, key: Key) -> Reaction<Intent> {
        let (Phase::Guessing, Key::Pick(row)) = (self.phase, key) else { return Reaction::Ignored };
        self.cursor = row;
        Reaction::Used
    }

    pub fn draw(&self, narrator: Narrator<'_>, canvas: &mut Canvas<'_>) {
        let Narrator { view, text, .. } = narrator;
        canvas.header(&narrator.title(), "");
        let area = centred(canvas.body(), 70, self.guesses.len() as u16 + 9);
        let inside = canvas.frame(area, &text.guess_title(), FAINT);
        let rows = inside.rows().skip(3);
        let notes = Rect { y: inside.bottom() - 3, height: 3, ..inside };
        if self.phase != Phase::Guessing {
            let lines = narrator.solutions(&self.guesses);
            for ((row, line), (&guess, (_, persona))) in
                rows.zip(&lines).zip(self.guesses.iter().zip(narrator.riddles()))
            {
                canvas.put(row.x, row.y, line, if guess == Some(persona) { GOOD } else { PLAIN });
            }
            canvas.paragraph(notes, &lines[self.guesses.len()], BOLD);
            return;
        }
        canvas.put(inside.x, inside.y + 1, &text.guess_clues(), PLAIN);
        let row = |((seat, _), guess): ((Seat, Persona), &Option<Persona>)| {
            let side = tells::favourite_side(view.histories[seat].leaning, text);
            [
                text.labelled(narrator.short_name(seat), side),
                guess.map_or_else(|| text.no_guess(), |it| text.persona(it)),
            ]
        };
        let form = Form {
            rows: narrator.riddles().into_iter().zip(&self.guesses).map(row).collect(),
            selected: self.cursor,
        };
        draw_form(&form, below(inside, 3), canvas);
        if let Some(persona) = self.guesses[self.cursor] {
            canvas.paragraph(notes, &text.persona_description((persona, view.mode)), PLAIN);
        }
    }
}
