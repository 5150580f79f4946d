//! Mate problems on the full screen.

use std::time::Instant;

use ratatui::style::Style;

use super::board::areas;
use super::exercise::Answer;
use super::panel;
use super::picker::{Picked, Picker};
use crate::ogi::rules::{Move, Side};
use crate::ogi::tsume::{Puzzle, PuzzleAttempt};
use crate::store::GameKind;
use crate::store::puzzle_book::PuzzleBook;
use crate::ui::Look;
use crate::ui::narrate::ogi as words;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, BAD, GOOD, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::typed::OgiCommand;

/// How many problems Page Up and Page Down move by.
const LEAP: isize = 10;

fn picker_for(puzzle: &Puzzle) -> Picker {
    Picker::at(puzzle.position.king(Side::Gote))
}

pub struct Puzzles {
    book: PuzzleBook,
    attempt: PuzzleAttempt,
    picker: Picker,
    note: Option<(String, Style)>,
}

impl Puzzles {
    pub fn new(first: Option<usize>, context: &mut Context) -> Self {
        let (mut book, file_error) = PuzzleBook::of(context.profile.as_ref(), &context.home);
        file_error.inspect(|file_error| context.warn(file_error));
        book.open_at(first.unwrap_or(book.index()));
        Self {
            attempt: PuzzleAttempt::new(book.puzzle()),
            picker: picker_for(book.puzzle()),
            book,
            note: None,
        }
    }

    fn restart(&mut self) {
        self.attempt = PuzzleAttempt::new(self.book.puzzle());
        self.picker = picker_for(self.book.puzzle());
    }

    fn turn_to(&mut self, index: usize) {
        self.book.open_at(index);
        self.restart();
    }

    fn go(&mut self, by: isize) {
        self.turn_to((self.book.index() + self.book.count()).saturating_add_signed(by));
    }

    fn go_to_a_missed_mate(&mut self, context: &Context) {
        match self.book.waiting_missed_mate() {
            Some(index) => self.turn_to(index),
            None => self.note = Some((context.look.text.no_missed_mate(), PLAIN)),
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        let position = *self.attempt.game().position();
        match self.attempt.play(mv) {
            Ok(()) => self.picker.reset(),
            Err(setback) => {
                self.note = Some((words::setback(setback, &position, mv, &context.look), BAD))
            }
        }
        if self.attempt.is_solved() {
            context.or_warn(self.book.mark_solved(&context.home));
        }
    }

    fn run_typed(&mut self, typed: &str, context: &mut Context) -> Transition {
        let text = context.look.text;
        let position = *self.attempt.game().position();
        match Answer::read(typed, &position, text) {
            Answer::Quit => return Transition::Back,
            Answer::Help => return Transition::open(Page::rules(GameKind::Ogi, text)),
            Answer::Move(mv) => self.play(mv, context),
            Answer::Command(OgiCommand::Hint) => self.show_hint(&context.look),
            Answer::Command(OgiCommand::Skip) => self.go(1),
            Answer::Command(OgiCommand::OwnMate) => self.go_to_a_missed_mate(context),
            Answer::Command(OgiCommand::Undo) => self.restart(),
            Answer::Command(OgiCommand::Feen) => self.note = Some((position.feen(), PLAIN)),
            Answer::Command(_) => self.note = Some((text.puzzle_commands(), BAD)),
            Answer::Unusable(cause) => self.note = Some((cause, BAD)),
        }
        Transition::Stay
    }

    fn show_hint(&mut self, look: &Look) {
        self.picker.hinted = self.attempt.hint();
        let position = self.attempt.game().position();
        self.note = self.picker.hinted.map(|hint| (words::hint(hint, position, look), ACCENT));
    }
}

impl Screen for Puzzles {
    /// Solving a problem has kept the place already.
    fn close(&mut self, context: &mut Context) {
        if !self.attempt.is_solved() {
            context.or_warn(self.book.turn_to(self.book.index(), &context.home));
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let areas = areas(canvas);
        let game = self.attempt.game();
        let title =
            format!("{} · {}", text.puzzles(), text.puzzles_solved(self.book.solved_count()));
        canvas.header(&title, &words::puzzle_title(&self.book, text));
        self.picker.board(game, [text.attacker(), text.defender()]).draw(areas.board, canvas);
        let list = panel::draw_legend(areas.panel, canvas);
        panel::draw_moves(game, game.past().len(), None, list, canvas);
        if !self.picker.draw_entry(areas.status, canvas) {
            let mut task = text.puzzle_task(self.attempt.plies_left());
            if self.book.is_at_a_missed_mate() {
                task = format!("{}\n{task}", text.missed_in_a_game());
            }
            let task = self.picker.explanation(game.position(), text).unwrap_or(task);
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
            keys.extend(self.book.waiting_missed_mate().map(|_| hint("y", text.key_own_mates())));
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
        let text = context.look.text;
        let position = *self.attempt.game().position();
        self.note = None;
        let picked = if self.attempt.is_solved() {
            Picked::Ignored
        } else {
            self.picker.press(key, at, &position)
        };
        match (picked, key.command()) {
            (Picked::Move(mv), _) => self.play(mv, context),
            (Picked::Typed(typed), _) => return self.run_typed(&typed, context),
            (Picked::Used, _) => {}
            (_, Key::Enter) => self.turn_to(self.book.next_unsolved()),
            (_, Key::Char('y')) => self.go_to_a_missed_mate(context),
            (_, Key::Char('>' | '.')) => self.go(1),
            (_, Key::Char('<' | ',')) => self.go(-1),
            (_, Key::PageDown) => self.go(LEAP),
            (_, Key::PageUp) => self.go(-LEAP),
            (_, Key::Char('u')) => self.restart(),
            (_, Key::Char('t')) => self.show_hint(&context.look),
            (_, Key::Char('?')) => {
                return Transition::Open(Box::new(Page::rules(GameKind::Ogi, text)));
            }
            (_, Key::Char('q')) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }
}
