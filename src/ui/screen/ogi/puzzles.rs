//! Mate problems on the full screen.

use std::time::Instant;

use ratatui::style::Style;

use super::board::areas;
use super::panel;
use super::picker::{Picked, Picker};
use crate::ogi::rules::{Move, Side};
use crate::ogi::tsume::{Attempt, Puzzle};
use crate::store::GameKind;
use crate::ui::narrate::ogi as words;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, BAD, GOOD, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, Universal};

/// How many problems Page Up and Page Down move by.
const LEAP: isize = 10;

pub struct Puzzles {
    index: usize,
    attempt: Attempt,
    picker: Picker,
    note: Option<(String, Style)>,
}

impl Puzzles {
    pub fn new(first: Option<usize>, context: &mut Context) -> Self {
        Self::at(
            first.unwrap_or_else(|| {
                context.or_warn(context.home.next_puzzle(context.profile.as_ref()))
            }),
        )
    }

    fn at(index: usize) -> Self {
        let index = index % Puzzle::built_in().len();
        Self {
            index,
            attempt: Attempt::new(&Puzzle::built_in()[index]),
            picker: Picker::at(Puzzle::built_in()[index].position.king(Side::Gote)),
            note: None,
        }
    }

    fn go(&mut self, by: isize, context: &mut Context) {
        *self = Self::at((self.index + Puzzle::built_in().len()).saturating_add_signed(by));
        context.or_warn(context.home.remember_puzzle(context.profile.as_ref(), self.index));
    }

    fn play(&mut self, mv: Result<Move, String>, context: &mut Context) {
        let text = context.look.text;
        match mv
            .and_then(|mv| self.attempt.play(mv).map_err(|setback| words::setback(setback, text)))
        {
            Ok(()) => self.picker.reset(),
            Err(cause) => self.note = Some((cause, BAD)),
        }
        if self.attempt.is_solved() {
            context.or_warn(context.home.remember_puzzle(context.profile.as_ref(), self.index + 1));
        }
    }

    fn run_typed(&mut self, typed: &str, context: &mut Context) -> Transition {
        let (text, position) = (context.look.text, *self.attempt.game().position());
        match (Universal::read(typed), OgiCommand::read(typed)) {
            (Some(Universal::Quit), _) => return Transition::Back,
            (Some(_), _) => return Transition::open(Page::rules(GameKind::Ogi, text)),
            (_, Some(OgiCommand::Hint)) => self.show_hint(text),
            (_, Some(OgiCommand::Skip)) => self.go(1, context),
            (_, Some(OgiCommand::Undo)) => *self = Self::at(self.index),
            (_, Some(OgiCommand::Feen)) => self.note = Some((position.feen(), PLAIN)),
            (_, Some(_)) => self.note = Some((text.puzzle_commands(), BAD)),
            (None, None) => {
                let mv = position.read_move(typed).map_err(|error| words::move_error(error, text));
                self.play(mv, context);
            }
        }
        Transition::Stay
    }

    fn show_hint(&mut self, text: Text) {
        self.picker.hinted = self.attempt.hint();
        self.note = self
            .picker
            .hinted
            .map(|mv| (text.hint_move(self.attempt.game().position().pmn(mv)), ACCENT));
    }
}

impl Screen for Puzzles {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, areas, game) = (canvas.text, areas(canvas), self.attempt.game());
        canvas.header(
            &text.puzzles(),
            &text.puzzle_title(
                self.index + 1,
                Puzzle::built_in().len(),
                Puzzle::built_in()[self.index].plies,
            ),
        );
        self.picker.board(game, [text.attacker(), text.defender()]).draw(areas.board, canvas);
        let list = panel::draw_legend(areas.panel, canvas);
        panel::draw_moves(game, game.past().len(), &[], list, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            let task = self
                .picker
                .explanation(game.position(), text)
                .unwrap_or_else(|| text.puzzle_task(self.attempt.plies_left()));
            let usual =
                if self.attempt.is_solved() { (text.puzzle_solved(), GOOD) } else { (task, PLAIN) };
            let (status, style) = self.note.clone().unwrap_or(usual);
            canvas.paragraph(areas.status, &status, style);
        }
        let mut keys = if self.attempt.is_solved() {
            vec![hint("Enter", text.key_continue())]
        } else {
            self.picker.keys(game.position(), text)
        };
        if !self.picker.is_typing() {
            if !self.attempt.is_solved() {
                keys.push(hint("t", text.key_hint()));
            }
            let others = [
                ("u", text.key_restart()),
                ("<", text.key_previous()),
                (">", text.key_next()),
                ("?", text.key_rules()),
                ("q", text.key_back()),
            ];
            keys.extend(others.map(|(name, label)| hint(name, label)));
        }
        canvas.keys(&keys);
    }

    fn could_begin_a_word(&self, letter: char, _: &Context) -> bool {
        !self.attempt.is_solved() && self.picker.could_begin_a_word(letter)
    }

    fn paste(&mut self, text: &str, _: &Context) {
        if !self.attempt.is_solved() {
            self.picker.paste(text);
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        let (text, position) = (context.look.text, *self.attempt.game().position());
        self.note = None;
        let picked = if self.attempt.is_solved() {
            Picked::Ignored
        } else {
            self.picker.press(key, at, &position, true)
        };
        match (picked, key.command()) {
            (Picked::Move(mv), _) => self.play(Ok(mv), context),
            (Picked::Typed(typed), _) => return self.run_typed(&typed, context),
            (Picked::Used, _) => {}
            (_, Key::Enter | Key::Char('>' | '.')) => self.go(1, context),
            (_, Key::Char('<' | ',')) => self.go(-1, context),
            (_, Key::PageDown) => self.go(LEAP, context),
            (_, Key::PageUp) => self.go(-LEAP, context),
            (_, Key::Char('u')) => *self = Self::at(self.index),
            (_, Key::Char('t')) => self.show_hint(text),
            (_, Key::Char('?')) => {
                return Transition::Open(Box::new(Page::rules(GameKind::Ogi, text)));
            }
            (_, Key::Char('q')) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }
}
