//! The choices before a game.

use std::time::Instant;

use ratatui::layout::Rect;

use super::rows::draw_choice;
use crate::level::LevelChoice;
use crate::ogi::game::Game;
use crate::ogi::rules::Position;
use crate::room::{AnyLink, Request};
use crate::store::GameKind;
use crate::store::choices::Field;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::games::playing;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{BAD, FAINT, PLAIN};
use crate::ui::screen::widgets::{Entry, Page, Typing};
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Choice(Field),
    /// Ōgi's first position, which is not remembered.
    Position,
}

pub struct SetupForm {
    request: Request,
    /// Whether the menu should remember these choices.
    remembers: bool,
    cursor: usize,
    entry: Option<Entry>,
    mistake: Option<String>,
}

fn read_position(typed: &str, text: Text) -> Result<Option<Position>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let position = typed.parse().map_err(|cause| text.bad_position(cause))?;
    if Game::new(position).is_over() { Err(text.position_is_over()) } else { Ok(Some(position)) }
}

impl SetupForm {
    pub fn new(mut request: Request, remembers: bool) -> Self {
        request.choices.fit();
        Self { request, remembers, cursor: 0, entry: None, mistake: None }
    }

    fn rows(&self) -> Vec<Row> {
        let game = self.request.choices.game;
        let applies = |field: &Field| *field != Field::Minutes || self.request.hands.is_none();
        let mut rows: Vec<_> =
            Field::of(game).iter().copied().filter(applies).map(Row::Choice).collect();
        if game == GameKind::Ogi {
            rows.push(Row::Position);
        }
        rows
    }

    fn row(&self) -> Row {
        self.rows()[self.cursor]
    }

    fn set_up_position(&self) -> Option<String> {
        self.request
            .position
            .filter(|&position| position != Position::start())
            .map(|position| position.feen())
    }

    /// Its label and its value.
    fn describe(&self, row: Row, text: Text) -> (String, String) {
        match row {
            Row::Choice(field) => (text.field(field), field.value(&self.request.choices, text)),
            Row::Position => (
                text.start_position(),
                self.set_up_position().unwrap_or_else(|| text.usual_start()),
            ),
        }
    }

    fn note(&self, text: Text) -> String {
        let choices = &self.request.choices;
        match self.row() {
            Row::Choice(Field::Level) => {
                let opposition = text.opposition((choices.game, choices.level()));
                format!("{opposition}\n{}", Field::Level.accepts(choices, text))
            }
            Row::Choice(field) => {
                format!("{}: {}", text.field(field), field.accepts(choices, text))
            }
            Row::Position => text.accepts_position(),
        }
    }

    fn set(&mut self, typed: &str, text: Text) -> Result<(), String> {
        match self.row() {
            Row::Choice(field) => field.set(&mut self.request.choices, typed, text)?,
            Row::Position => self.request.position = read_position(typed, text)?,
        }
        Ok(())
    }

    fn type_key(&mut self, mut entry: Entry, key: Key, text: Text) {
        let typing = entry.press(key);
        self.mistake =
            if typing == Typing::Done { self.set(entry.text(), text).err() } else { None };
        if typing == Typing::GoesOn || self.mistake.is_some() {
            self.entry = Some(entry);
        }
    }

    fn change(&mut self, key: Key, text: Text) {
        let row = self.row();
        let choices = &mut self.request.choices;
        match (row, key.command()) {
            (Row::Choice(field), Key::Left) => field.step(choices, -1),
            (Row::Choice(field), Key::Right) => field.step(choices, 1),
            (Row::Position, Key::Left | Key::Right) => self.request.position = None,
            (Row::Choice(field), Key::Char('e')) => {
                self.entry = Some(Entry::suggesting(field.value(choices, text)))
            }
            (Row::Position, Key::Char('e')) => {
                self.entry = Some(Entry::suggesting(self.set_up_position().unwrap_or_default()))
            }
            (Row::Choice(Field::Level), Key::Char(digit)) => {
                if let Some(level) = LevelChoice::ALL.into_iter().find(|level| level.key() == digit)
                {
                    choices.set_level(level);
                }
            }
            (_, Key::Char(digit @ '0'..='9')) => self.entry = Some(Entry::starting(digit)),
            _ => {}
        }
    }

    fn start(&self, context: &mut Context) -> Transition {
        if self.remembers {
            context.or_warn(context.home.remember_game(&self.request.choices));
        }
        let request = Request { seating: context.look.settings.seating, ..self.request.clone() };
        Transition::Replace(playing(AnyLink::start(&request, &context.venue()), context))
    }
}

impl Screen for SetupForm {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, game, rows) = (canvas.text, self.request.choices.game, self.rows());
        canvas.header(&text.game(game), &text.pitch(game));
        let area = centred(canvas.body(), 70, 2 * rows.len() as u16 + 7);
        let inside = canvas.frame(area, &text.new_game(), FAINT);
        for (index, (&row, place)) in rows.iter().zip(inside.rows().skip(1).step_by(2)).enumerate()
        {
            let (label, value) = self.describe(row, text);
            match self.entry.as_ref().filter(|_| index == self.cursor) {
                Some(entry) => entry.draw(&format!("▸ {label}"), place, canvas),
                None => draw_choice(&label, &value, index, self.cursor, place, canvas),
            }
        }
        let notes = Rect { y: inside.bottom() - 3, height: 3, ..inside };
        match &self.mistake {
            Some(mistake) => canvas.paragraph(notes, mistake, BAD),
            None => canvas.paragraph(notes, &self.note(text), PLAIN),
        };
        if self.entry.is_some() {
            return canvas
                .keys(&[hint("Enter", text.key_choose()), hint("Esc", text.key_cancel())]);
        }
        canvas.keys(&[
            hint("Enter", text.key_start()),
            hint("↑↓", text.key_move()),
            hint("←→", text.key_change()),
            hint("e", text.key_type()),
            hint("?", text.key_rules()),
            hint("q", text.key_back()),
        ]);
    }

    /// The rows that are text take a paste without being opened first.
    fn paste(&mut self, text: &str, _: &Context) {
        if self.entry.is_some() || matches!(self.row(), Row::Position | Row::Choice(Field::Players))
        {
            self.entry.get_or_insert_default().paste(text);
        }
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let text = context.look.text;
        if let Some(entry) = self.entry.take() {
            self.type_key(entry, key, text);
            return Transition::Stay;
        }
        let rows = self.rows().len();
        match key.command() {
            Key::Enter => return self.start(context),
            Key::Esc | Key::Char('q') => return Transition::Back,
            Key::Char('?') => {
                return Transition::open(Page::rules(self.request.choices.game, text));
            }
            Key::Tab => self.cursor = (self.cursor + 1) % rows,
            Key::Pick(index) => self.cursor = index,
            _ => match key.rows() {
                Some(by) => self.cursor = moved(self.cursor, by, rows),
                None => self.change(key, text),
            },
        }
        Transition::Stay
    }
}
