//! Talk on the full screen. It lies over every screen, so a game that begins or moves on while a
//! message is being typed never gets its keys.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::canvas::{Canvas, below, top_row};
use super::theme::{self, BLACK, GOLD, PLAIN, PURPLE, WHITE};
use super::widgets::{TextField, Typing};
use crate::lobby::{Phrase, Visit};
use crate::ui::command::{Binding, CommandInfo};
use crate::ui::context::UiContext;
use crate::ui::key::Key;
use crate::ui::page::{Note, Tone};
use crate::ui::talk::{self, TalkCommand};
use crate::ui::text::Text;

const KEY: Key = Key::Char(';');
const BANNER_LASTS: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct TalkBox {
    /// How many messages have come.
    seen: usize,
    /// The latest, which is shown over the header until then.
    banner: Option<(Note, Instant)>,
    /// None while the box is closed.
    field: Option<TextField>,
    /// The answer to what was last typed.
    reply: Option<Note>,
}

/// What a footer says of it.
pub fn command(context: &UiContext) -> Option<CommandInfo> {
    context.visiting.in_company().map(|_| Binding::new((), context.text().key_talk()).key(KEY).info)
}

impl TalkBox {
    pub fn is_open(&self) -> bool {
        self.field.is_some()
    }

    /// Returns how long until the banner goes.
    pub fn update(&mut self, context: &UiContext) -> Option<Duration> {
        if let Some(message) =
            context.visiting.0.as_ref()?.presence.messages_after(&mut self.seen).pop()
        {
            self.show(talk::shown(&message, context.text()));
        }
        self.banner.take_if(|(_, until)| *until <= Instant::now());
        Some(self.banner.as_ref()?.1.saturating_duration_since(Instant::now()))
    }

    fn show(&mut self, note: Note) {
        self.banner = Some((note, Instant::now() + BANNER_LASTS));
    }

    /// Says whether it has taken the key.
    pub fn press(&mut self, key: Key, context: &UiContext) -> bool {
        let (Some(visit), text) = (context.visiting.in_company(), context.text()) else {
            return self.field.take().is_some();
        };
        match (key, &mut self.field) {
            (Key::Function(number), _) if Phrase::numbered(number.into()).is_some() => {
                self.reply = TalkCommand::Say(&number.to_string()).obey(visit, text);
                self.reply.clone().into_iter().for_each(|refusal| self.show(refusal));
            }
            (KEY, None) => (self.field, self.reply) = (Some(TextField::default()), None),
            (_, None) => return false,
            // One Backspace too many must not hand the next letters to the game.
            (Key::Backspace, Some(field)) if field.text().is_empty() => {}
            (_, Some(field)) => match field.press(key) {
                Typing::GoesOn => {}
                Typing::Done if !field.text().trim().is_empty() => self.send(visit, text),
                Typing::Done | Typing::Cancelled => self.field = None,
            },
        }
        true
    }

    /// The box stays open, since people often go on to a second line. Text that is refused stays too.
    fn send(&mut self, visit: &Visit, text: Text) {
        let Some(field) = &mut self.field else { return };
        let command = field.text().strip_prefix('/').and_then(TalkCommand::read);
        self.reply = command.unwrap_or(TalkCommand::Say(field.text())).obey(visit, text);
        if self.reply.as_ref().is_none_or(|reply| reply.tone != Tone::Bad) {
            *field = TextField::default();
        }
    }

    /// Says whether it has taken the text.
    pub fn paste(&mut self, text: &str) -> bool {
        self.field.as_mut().map(|field| field.paste(text)).is_some()
    }

    pub fn draw(&self, context: &UiContext, canvas: &mut Canvas<'_>) {
        match (&self.field, &context.visiting.0, &self.banner) {
            (Some(field), Some(visit), _) => self.draw_box(field, visit, canvas),
            (_, _, Some((note, _))) => draw_banner(note, canvas),
            _ => {}
        }
    }

    /// It is at the top, since a player's own cards and their question are at the foot.
    fn draw_box(&self, field: &TextField, visit: &Visit, canvas: &mut Canvas<'_>) {
        let (text, body) = (canvas.text, canvas.body());
        let history = if canvas.is_roomy() { 10 } else { 4 };
        let inside = canvas.frame(Rect { height: history + 6, ..body }, &text.talk(), PLAIN);
        let heard = talk::latest_rows(visit, history.into(), inside.width.into(), text);
        canvas.notes(Rect { height: history, ..inside }, &heard);
        field.draw(&text.message_entry(), top_row(below(inside, history)), canvas);
        let reply = self.reply.clone().unwrap_or(Note::new(text.talk_tip(), Tone::Faint));
        let phrases = talk::phrases("F", text);
        let phrases: Vec<_> =
            phrases.chunks(3).map(|row| Note::new(row.join("  "), Tone::Faint)).collect();
        canvas.notes(top_row(below(inside, history + 1)), &[reply]);
        canvas.notes(below(inside, history + 2), &phrases);
        canvas.fill(below(canvas.area, body.bottom()), PLAIN);
        canvas.footer(&[
            Binding::new((), text.key_send()).key(Key::Enter).info,
            Binding::new((), text.key_close_the_box()).key(Key::Esc).info,
        ]);
    }
}

fn draw_banner(note: &Note, canvas: &mut Canvas<'_>) {
    let (ink, background) = if note.tone == Tone::Plain { (WHITE, PURPLE) } else { (BLACK, GOLD) };
    let (style, area) = (theme::block(ink, background, &canvas.display), canvas.area);
    for (row, place) in
        talk::rows(note, area.width.saturating_sub(2).into()).iter().zip(area.rows())
    {
        canvas.fill(place, style);
        canvas.put(place.x + 1, place.y, &row.text, style);
    }
}
