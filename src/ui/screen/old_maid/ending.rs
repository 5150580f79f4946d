//! What follows a game: guessing who was who, the podium, and everyone's tells.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::podium;
use crate::old_maid::{Persona, Seat};
use crate::room::old_maid::Intent;
use crate::ui::command::Binding;
use crate::ui::features::cycled;
use crate::ui::key::{Key, moved};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::tells;
use crate::ui::page::{Block, Form};
use crate::ui::screen::blocks::{Column, Scroll, draw_form};
use crate::ui::screen::canvas::{Canvas, below, centred};
use crate::ui::screen::stage::Reaction;
use crate::ui::screen::theme::{BOLD, FAINT, GOOD, PLAIN};
use crate::ui::text::{Text, cells};
use crate::ui::type_ahead::AnswerDelay;

const CONFETTI: Duration = Duration::from_secs(4);
const FRAME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Guessing,
    Answers,
    Podium,
    Tells,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Guess(Option<Persona>),
    Open(Page),
}

pub struct Finale {
    page: Page,
    /// One for each hidden CPU.
    guesses: Vec<Option<Persona>>,
    cursor: usize,
    /// An Enter that was meant for the last round must not give the answers away.
    delay: AnswerDelay,
    scroll: Scroll,
    confetti_until: Instant,
}

impl Finale {
    pub fn new(narrator: Narrator<'_>, was_played_here: bool) -> Self {
        let guesses = vec![None; if was_played_here { narrator.riddles().len() } else { 0 }];
        Self {
            page: if guesses.is_empty() { Page::Podium } else { Page::Guessing },
            guesses,
            cursor: 0,
            delay: AnswerDelay::from_now(),
            scroll: Scroll::default(),
            confetti_until: Instant::now() + CONFETTI,
        }
    }

    fn frames_left(&self) -> u64 {
        self.confetti_until.saturating_duration_since(Instant::now()).div_duration_f32(FRAME) as u64
    }

    /// How long until it needs drawing again.
    pub fn rest(&self) -> Option<Duration> {
        (self.frames_left() > 0).then_some(FRAME)
    }

    pub fn commands(&self, text: Text) -> Vec<Binding<Command>> {
        let on_key = |command, label, key: Key| Binding::new(command, label).key(key);
        let options: Vec<_> = [None].into_iter().chain(Persona::ALL.map(Some)).collect();
        match self.page {
            Page::Guessing => {
                let row = |by| Command::Select(moved(self.cursor, by, self.guesses.len()));
                let guess = |by| Command::Guess(cycled(&options, self.guesses[self.cursor], by));
                let mut commands = vec![
                    on_key(row(-1), text.key_move(), Key::Up),
                    on_key(row(1), text.key_move(), Key::Down),
                    on_key(guess(-1), text.key_change(), Key::Left),
                    on_key(guess(1), text.key_change(), Key::Right),
                    on_key(Command::Open(Page::Answers), text.key_reveal(), Key::Enter),
                ];
                let by_number = ('0'..)
                    .zip(options)
                    .map(|(digit, it)| on_key(Command::Guess(it), text.key_change(), digit.into()));
                commands.extend(by_number.map(Binding::help_only));
                commands
            }
            Page::Answers => {
                vec![on_key(Command::Open(Page::Podium), text.key_continue(), Key::Enter)]
            }
            Page::Podium | Page::Tells => {
                let tabs = [(Page::Podium, Key::Left), (Page::Tells, Key::Right)]
                    .into_iter()
                    .zip(cells(&text.ending_pages()));
                let tab = |(index, ((page, arrow), label)): (usize, ((Page, Key), String))| {
                    Binding::new(Command::Open(page), label)
                        .tab(index, page == self.page)
                        .key(arrow)
                };
                tabs.enumerate().map(tab).collect()
            }
        }
    }

    pub fn apply(&mut self, command: Command, at: Instant) -> Reaction<Intent> {
        match command {
            Command::Select(row) => self.cursor = row,
            Command::Guess(guess) => self.guesses[self.cursor] = guess,
            Command::Open(Page::Answers) if !self.delay.admits_after_a_pause(at) => {
                return Reaction::TooSoon;
            }
            Command::Open(page) => {
                if self.page == Page::Answers {
                    self.confetti_until = Instant::now() + CONFETTI;
                }
                self.page = page;
            }
        }
        Reaction::Used
    }

    /// For a click on a guess, and for scrolling.
    pub fn press(&mut self, key: Key) -> Reaction<Intent> {
        match (self.page, key, key.rows()) {
            (Page::Guessing, Key::Pick(row), _) => self.cursor = row,
            (Page::Tells, _, Some(by)) => self.scroll.by(by),
            _ => return Reaction::Ignored,
        }
        Reaction::Used
    }

    pub fn draw(&self, narrator: Narrator<'_>, canvas: &mut Canvas<'_>) {
        let text = narrator.text;
        canvas.header(&text.title_of(narrator.view.mode), "");
        match self.page {
            Page::Guessing | Page::Answers => self.draw_guesses(narrator, canvas),
            Page::Podium => podium::draw(narrator.revealing(), self.frames_left(), canvas),
            Page::Tells => {
                let review = narrator.revealing().review().join("\n");
                let column = Column { scroll: Some(&self.scroll), ..Column::default() };
                let body = below(canvas.body(), 1);
                column.draw(
                    &[Block::Document(review)],
                    centred(body, (body.width - 2).min(96), body.height),
                    canvas,
                );
            }
        }
    }

    fn draw_guesses(&self, narrator: Narrator<'_>, canvas: &mut Canvas<'_>) {
        let Narrator { view, text, .. } = narrator;
        let area = centred(canvas.body(), 70, self.guesses.len() as u16 + 9);
        let inside = canvas.frame(area, &text.guess_title(), FAINT);
        let rows = inside.rows().skip(3);
        let notes = Rect { y: inside.bottom() - 3, height: 3, ..inside };
        if self.page == Page::Answers {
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
