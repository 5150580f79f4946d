//! What follows a game: guessing who was who, the podium, and everyone's tells.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::podium;
use crate::old_maid::Persona;
use crate::room::old_maid::Intent;
use crate::ui::form::cycled;
use crate::ui::gate::Gate;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::narrate::tells;
use crate::ui::screen::canvas::{Canvas, Hint, centred, hint};
use crate::ui::screen::input::{Key, moved, tab_after};
use crate::ui::screen::stage::Reaction;
use crate::ui::screen::theme::{BOLD, FAINT, GOOD, PLAIN};
use crate::ui::screen::widgets::Scroll;
use crate::ui::screen::widgets::rows::draw_choice;
use crate::ui::text::Text;

const CONFETTI: Duration = Duration::from_secs(4);
const FRAME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Guessing,
    Answers,
    Podium,
    Tells,
}

pub struct Finale {
    page: Page,
    /// One for each hidden CPU.
    guesses: Vec<Option<Persona>>,
    cursor: usize,
    /// An Enter that was meant for the last round must not give the answers away.
    gate: Gate,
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
            gate: Gate::closed_now(),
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

    pub fn press(&mut self, key: Key, at: Instant) -> Reaction<Intent> {
        let is_on_tells = self.page == Page::Tells;
        match (self.page, key.command()) {
            (Page::Guessing, Key::Enter) if self.gate.admits_after_a_pause(at) => {
                self.page = Page::Answers
            }
            (Page::Guessing, Key::Enter) => return Reaction::TooSoon,
            (Page::Guessing, _) => return self.guess(key),
            (Page::Answers, Key::Enter) => {
                self.page = Page::Podium;
                self.confetti_until = Instant::now() + CONFETTI;
            }
            (Page::Answers, _) => return Reaction::Ignored,
            _ => match tab_after(key, is_on_tells.into(), 2)
                .or(key.columns().map(|by| usize::from(by > 0)))
            {
                Some(tab) => self.page = [Page::Podium, Page::Tells][tab],
                None if is_on_tells && self.scroll.press(key) => {}
                None => return Reaction::Ignored,
            },
        }
        Reaction::Used
    }

    fn guess(&mut self, key: Key) -> Reaction<Intent> {
        let options: Vec<_> = [None].into_iter().chain(Persona::ALL.map(Some)).collect();
        let guess = &mut self.guesses[self.cursor];
        if let Key::Pick(row) = key {
            self.cursor = row;
        } else if let Some(by) = key.columns() {
            *guess = cycled(&options, *guess, by);
        } else if let Some(&option) = key.digit().and_then(|digit| options.get(digit)) {
            *guess = option;
        } else if let Some(by) = key.rows() {
            self.cursor = moved(self.cursor, by, self.guesses.len());
        } else {
            return Reaction::Ignored;
        }
        Reaction::Used
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        match self.page {
            Page::Guessing => vec![
                hint("↑↓", text.key_move()),
                hint("←→", text.key_change()),
                hint("Enter", text.key_reveal()),
            ],
            Page::Answers => vec![hint("Enter", text.key_continue())],
            Page::Podium => vec![hint("Tab", text.key_page())],
            Page::Tells => vec![hint("Tab", text.key_page()), hint("↑↓", text.key_scroll())],
        }
    }

    pub fn draw(&self, narrator: Narrator<'_>, canvas: &mut Canvas<'_>) {
        let text = narrator.text;
        canvas.header(&text.title_of(narrator.view.mode), "");
        if let Page::Podium | Page::Tells = self.page {
            canvas.tabs(&text.ending_pages(), usize::from(self.page == Page::Tells));
        }
        match self.page {
            Page::Guessing | Page::Answers => self.draw_guesses(narrator, canvas),
            Page::Podium => podium::draw(narrator.revealing(), self.frames_left(), canvas),
            Page::Tells => {
                let review = narrator.revealing().review().join("\n");
                self.scroll.draw_text(&review, canvas.body(), canvas);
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
        for (index, (row, (seat, _))) in rows.zip(narrator.riddles()).enumerate() {
            let leaning = tells::leaning_bars(view.histories[seat].leaning, text);
            let label = format!("{}  {leaning}", narrator.short_name(seat));
            let guess = self.guesses[index].map_or_else(|| text.no_guess(), |it| text.persona(it));
            draw_choice(&label, &guess, index, self.cursor, row, canvas);
        }
        if let Some(persona) = self.guesses[self.cursor] {
            canvas.paragraph(notes, &text.portrait_of((persona, view.mode)), PLAIN);
        }
    }
}
