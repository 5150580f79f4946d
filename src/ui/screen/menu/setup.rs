//! The choices before a game.

use std::time::Instant;

use ratatui::layout::Rect;

use super::rows::draw_choice;
use crate::level::LevelChoice;
use crate::room::{AnyLink, Request};
use crate::store::choices::Field;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::games::playing;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{BAD, FAINT, PLAIN};
use crate::ui::screen::widgets::{Entry, Page, Typing};
use crate::ui::text::Text;

pub struct SetupForm {
    request: Request,
    /// Whether the menu should remember these choices.
    remembers: bool,
    cursor: usize,
    entry: Option<Entry>,
    mistake: Option<String>,
}

impl SetupForm {
    pub fn new(mut request: Request, remembers: bool) -> Self {
        request.choices.fit();
        Self { request, remembers, cursor: 0, entry: None, mistake: None }
    }

    fn fields(&self) -> Vec<Field> {
        let applies = |field: &Field| *field != Field::Minutes || self.request.hands.is_none();
        Field::of(self.request.choices.game).iter().copied().filter(applies).collect()
    }

    fn field(&self) -> Field {
        self.fields()[self.cursor]
    }

    fn type_key(&mut self, mut entry: Entry, key: Key, text: Text) {
        let typing = entry.press(key);
        self.mistake = (typing == Typing::Done)
            .then(|| self.field().set(&mut self.request.choices, &entry.text, text).err())
            .flatten();
        self.entry = (typing == Typing::GoesOn || self.mistake.is_some()).then_some(entry);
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
        let (text, choices, fields) = (canvas.text, &self.request.choices, self.fields());
        canvas.header(&text.game(choices.game), &text.pitch(choices.game));
        let inside = canvas.frame(
            centred(canvas.body(), 70, 2 * fields.len() as u16 + 7),
            &text.new_game(),
            FAINT,
        );
        for (index, (field, row)) in fields.iter().zip(inside.rows().skip(1).step_by(2)).enumerate()
        {
            match self.entry.as_ref().filter(|_| index == self.cursor) {
                Some(entry) => entry.draw(&format!("▸ {}", text.field(*field)), row, canvas),
                None => draw_choice(
                    &text.field(*field),
                    &field.value(choices, text),
                    index,
                    self.cursor,
                    row,
                    canvas,
                ),
            }
        }
        let notes = Rect { y: inside.bottom() - 3, height: 3, ..inside };
        let note = match self.field() {
            Field::Level => format!(
                "{}\n{}",
                text.opposition((choices.game, choices.level())),
                Field::Level.accepts(choices, text)
            ),
            field => format!("{}: {}", text.field(field), field.accepts(choices, text)),
        };
        canvas.paragraph(
            notes,
            self.mistake.as_ref().unwrap_or(&note),
            if self.mistake.is_some() { BAD } else { PLAIN },
        );
        if self.entry.is_some() {
            return canvas
                .keys(&[hint("Enter", text.key_choose()), hint("Esc", text.key_cancel())]);
        }
        let keys = [
            ("Enter", text.key_start()),
            ("↑↓", text.key_move()),
            ("←→", text.key_change()),
            ("e", text.key_type()),
            ("?", text.key_rules()),
            ("q", text.key_back()),
        ];
        canvas.keys(&keys.map(|(name, label)| hint(name, label)));
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        let (text, field) = (context.look.text, self.field());
        if let Some(entry) = self.entry.take() {
            self.type_key(entry, key, text);
            return Transition::Stay;
        }
        self.cursor = moved(self.cursor, key.rows().unwrap_or(0), self.fields().len());
        let choices = &mut self.request.choices;
        match key.command() {
            Key::Enter => return self.start(context),
            Key::Esc | Key::Char('q') => return Transition::Back,
            Key::Char('?') => return Transition::Open(Box::new(Page::rules(choices.game, text))),
            Key::Left | Key::Right => field.step(choices, key.columns().unwrap_or(0)),
            Key::Tab => self.cursor = (self.cursor + 1) % self.fields().len(),
            Key::Pick(index) => self.cursor = index,
            Key::Char('e') => self.entry = Some(Entry::suggesting(field.value(choices, text))),
            Key::Char(digit) if field == Field::Level => {
                LevelChoice::ALL
                    .into_iter()
                    .filter(|level| level.key() == digit)
                    .for_each(|level| choices.set_level(level));
            }
            Key::Char(digit @ '0'..='9') => self.entry = Some(Entry::starting(digit)),
            _ => {}
        }
        Transition::Stay
    }
}
