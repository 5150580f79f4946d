//! The list of games, to reopen, export or delete.

use std::time::Instant;

use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use crate::input::shown_path;
use crate::room::{Export, GameToOpen};
use crate::store::library::Listing;
use crate::store::{FileError, GameKind};
use crate::ui::layout::{clipped, table, width};
use crate::ui::narrate::library as words;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::games::opening;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::loading::LoadingScreen;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::ogi::StudyScreen;
use crate::ui::screen::theme::{FAINT, PLAIN};
use crate::ui::screen::widgets::Page;
use crate::ui::screen::widgets::rows::draw_row;
use crate::ui::text::cells;
use crate::ui::{Subject, export};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Unfinished,
    Everything,
}

pub struct Library {
    shelf: Shelf,
    listings: Vec<Listing>,
    zone: TimeZone,
    cursor: usize,
    is_deleting: bool,
}

/// Returns the page that says where it went.
fn write_export(
    game: Export,
    listing: &Listing,
    context: &Context,
) -> Result<Box<dyn Screen>, FileError> {
    let text = context.look.text;
    let content = export::text_of(game, text);
    let path =
        context.home.library().export(&listing.id, export::extension(listing.game), &content)?;
    Ok(Box::new(Page::new(text.library(), text.exported_to(shown_path(&path)))))
}

impl Library {
    pub fn new(shelf: Shelf, context: &mut Context) -> Self {
        let zone = context.zone.clone();
        let mut library = Self { shelf, listings: Vec::new(), zone, cursor: 0, is_deleting: false };
        library.read_again(context);
        library
    }

    /// The cursor stays on its game, wherever that now comes.
    fn read_again(&mut self, context: &mut Context) {
        let (listings, file_errors) = match self.shelf {
            Shelf::Unfinished => context.home.library().unfinished_games(),
            Shelf::Everything => context.home.library().games(),
        };
        for file_error in &file_errors {
            context.warn(file_error);
        }
        let chosen = self.listings.get(self.cursor).map(|listing| &listing.id);
        let moved_to = listings.iter().position(|listing| Some(&listing.id) == chosen);
        self.cursor = moved_to.unwrap_or(moved(self.cursor, 0, listings.len()));
        self.listings = listings;
    }

    fn open(&self, context: &Context) -> Transition {
        let wanted = GameToOpen::Game(Box::new(self.listings[self.cursor].clone()));
        let loading = opening(wanted, context);
        match self.shelf {
            Shelf::Unfinished => Transition::Replace(loading),
            Shelf::Everything => Transition::Open(loading),
        }
    }

    fn export(&self, context: &Context) -> Transition {
        let listing = self.listings[self.cursor].clone();
        if context.visiting.is_on_a_host() {
            let text = context.look.text;
            return Transition::open(Page::new(
                text.library(),
                text.export_by_command(listing.id.short()),
            ));
        }
        let load = Export::load(&listing, &context.waker);
        Transition::open(LoadingScreen::new(load, move |game, context| {
            let written = game.and_then(|game| write_export(game, &listing, context));
            written.map(Transition::Replace).unwrap_or_else(|file_error| {
                context.warn_again(&file_error);
                Transition::Back
            })
        }))
    }

    fn can_be_analysed(&self) -> bool {
        let chosen = &self.listings[self.cursor];
        chosen.game == GameKind::Ogi && chosen.is_finished()
    }

    fn analyse(&self, context: &Context) -> Transition {
        let load = Export::load(&self.listings[self.cursor], &context.waker);
        Transition::open(LoadingScreen::new(load, |game, context| {
            match game.inspect_err(|file_error| context.warn_again(file_error)) {
                Ok(Export::Ogi(view)) => Transition::Replace(Box::new(StudyScreen::new(
                    Subject::of(&view, context.look.text),
                ))),
                _ => Transition::Back,
            }
        }))
    }

    fn delete(&mut self, context: &mut Context) {
        if let Err(file_error) =
            context.home.library().delete_game(&self.listings[self.cursor].path)
        {
            context.warn_again(&file_error);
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
            // A score that is cut would be another score, so a long line loses it whole.
            let room = usize::from(row.width) - 2;
            let outcome = words::outcome(&self.listings[index], text);
            let score = outcome.rfind(", ").map_or("", |comma| &outcome[comma..]);
            let scoreless = line.trim_end().strip_suffix(score).filter(|_| width(line) > room);
            let line = clipped(scoreless.unwrap_or(line), room);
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
        let text = canvas.text;
        let count = self.listings.len();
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
        if self.is_deleting {
            let game = words::line(chosen, &self.zone, text);
            canvas.message(&format!("{game}\n{}", words::deletion_question(chosen, text)));
            return canvas.keys(&[hint("y", text.key_yes()), hint("n", text.key_no())]);
        }
        let mut keys = vec![hint("↑↓", text.key_move()), hint("Enter", text.key_open())];
        if self.can_be_analysed() {
            keys.push(hint("a", text.key_analyse()));
        }
        keys.extend([
            hint("e", text.key_export()),
            hint("d", text.key_delete()),
            hint("q", text.key_back()),
        ]);
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.is_deleting) {
            if key.command() == Key::Char('y') {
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
            Key::Char('d') => self.is_deleting = true,
            Key::Char('a') if self.can_be_analysed() => return self.analyse(context),
            Key::Char('e') => return self.export(context),
            _ => self.cursor = moved(self.cursor, key.rows().unwrap_or(0), self.listings.len()),
        }
        Transition::Stay
    }
}
