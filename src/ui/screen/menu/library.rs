//! The list of games, to reopen, export or delete.

use std::time::Instant;

use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::rows::draw_row;
use crate::input::shown_path;
use crate::room::{Record, Wanted};
use crate::store::Trouble;
use crate::store::library::Listing;
use crate::ui::export;
use crate::ui::layout::{clipped, table};
use crate::ui::narrate::library as words;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::loading::LoadingScreen;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{FAINT, PLAIN};
use crate::ui::text::cells;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Unfinished,
    Everything,
}

enum Dialog {
    Deleting,
    Message(String),
}

pub struct Library {
    shelf: Shelf,
    listings: Vec<Listing>,
    zone: TimeZone,
    cursor: usize,
    dialog: Option<Dialog>,
}

impl Library {
    pub fn new(shelf: Shelf, context: &mut Context) -> Self {
        let zone = context.zone.clone();
        let mut library = Self { shelf, listings: Vec::new(), zone, cursor: 0, dialog: None };
        library.read_again(context);
        library
    }

    /// The cursor stays on its game, wherever that now comes.
    fn read_again(&mut self, context: &mut Context) {
        let (listings, troubles) = match self.shelf {
            Shelf::Unfinished => context.home.unfinished_games(),
            Shelf::Everything => context.home.games(),
        };
        for trouble in &troubles {
            context.warn(trouble);
        }
        let chosen = self.listings.get(self.cursor).map(|listing| &listing.id);
        let moved_to = listings.iter().position(|listing| Some(&listing.id) == chosen);
        self.cursor = moved_to.unwrap_or(moved(self.cursor, 0, listings.len()));
        self.listings = listings;
    }

    fn open(&self, context: &Context) -> Transition {
        let wanted = Wanted::Game(Box::new(self.listings[self.cursor].clone()));
        let loading = Box::new(LoadingScreen::new(wanted, context));
        match self.shelf {
            Shelf::Unfinished => Transition::Replace(loading),
            Shelf::Everything => Transition::Open(loading),
        }
    }

    fn export(&mut self, context: &Context) -> Result<(), Trouble> {
        let (listing, text) = (&self.listings[self.cursor], context.look.text);
        let content = export::text_of(Record::of(listing)?, text);
        let path = context.home.export(&listing.id, export::extension(listing.game), &content)?;
        self.dialog = Some(Dialog::Message(text.exported_to(shown_path(&path))));
        Ok(())
    }

    fn delete(&mut self, context: &mut Context) {
        if let Err(trouble) = context.home.delete_game(&self.listings[self.cursor]) {
            context.warn_again(&trouble);
        }
        self.read_again(context);
    }

    /// Only the rows in view are put into words, however many games there are.
    fn draw_list(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let room = usize::from(area.height) - 1;
        let top = self.cursor / room * room;
        let mut rows = vec![cells(&text.library_heading())];
        for listing in self.listings.iter().skip(top).take(room) {
            rows.push(words::cells(listing, &self.zone, text));
        }
        let lines = table("<", &rows);
        canvas.put(area.x + 2, area.y, &lines[0], FAINT);
        for ((index, line), row) in (top..).zip(&lines[1..]).zip(area.rows().skip(1)) {
            let line = clipped(line, usize::from(row.width) - 2);
            draw_row(&line, index, self.cursor, row, canvas);
        }
    }

    fn draw_details(&self, chosen: &Listing, row: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let details = [
            text.game_id(chosen.id.short()),
            words::outcome(chosen, text),
            words::players(chosen, text),
        ];
        let details = clipped(&details.join(" · "), usize::from(row.width) - 2);
        canvas.put(row.x + 2, row.y, &details, PLAIN);
    }
}

impl Screen for Library {
    fn uncover(&mut self, context: &mut Context) {
        self.read_again(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, count) = (canvas.text, self.listings.len());
        let (title, pitch, if_empty) = match self.shelf {
            Shelf::Unfinished => {
                (text.resume(), text.resume_pitch(count), text.nothing_to_resume())
            }
            Shelf::Everything => (text.library(), text.library_pitch(count), text.no_games()),
        };
        canvas.header(&title, &pitch);
        let Some(chosen) = self.listings.get(self.cursor) else {
            canvas.message(&if_empty);
            return canvas.keys(&[hint("q", text.key_back())]);
        };
        let body = centred(canvas.body(), 96, canvas.body().height);
        self.draw_list(Rect { y: body.y + 1, height: body.height - 3, ..body }, canvas);
        self.draw_details(chosen, Rect { y: body.bottom() - 1, height: 1, ..body }, canvas);
        match &self.dialog {
            Some(Dialog::Deleting) => {
                let game = words::line(chosen, &self.zone, text);
                canvas.message(&format!("{game}\n{}", words::deletion_question(chosen, text)));
                canvas.keys(&[hint("y", text.key_yes()), hint("n", text.key_no())]);
            }
            Some(Dialog::Message(message)) => {
                canvas.message(message);
                canvas.keys(&[hint("Enter", text.key_back())]);
            }
            None => canvas.keys(&[
                hint("↑↓", text.key_move()),
                hint("Enter", text.key_open()),
                hint("e", text.key_export()),
                hint("d", text.key_delete()),
                hint("q", text.key_back()),
            ]),
        }
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        if let Some(dialog) = self.dialog.take() {
            if let (Dialog::Deleting, Key::Char('y')) = (dialog, key.command()) {
                self.delete(context);
            }
            return Transition::Stay;
        }
        match key.command() {
            Key::Esc | Key::Char('q') => return Transition::Back,
            Key::Enter if self.listings.is_empty() => return Transition::Back,
            _ if self.listings.is_empty() => {}
            // A click chooses a game, and another opens it.
            Key::Pick(index) if index != self.cursor => self.cursor = index,
            Key::Enter | Key::Pick(_) => return self.open(context),
            Key::Char('d') => self.dialog = Some(Dialog::Deleting),
            Key::Char('e') => {
                if let Err(trouble) = self.export(context) {
                    context.warn_again(&trouble);
                }
            }
            _ => self.cursor = moved(self.cursor, key.rows().unwrap_or(0), self.listings.len()),
        }
        Transition::Stay
    }
}
