//! The title and the main menu, and the screens that it leads to.

mod library;
mod rows;
mod settings;
mod setup;

use std::time::Instant;

use ratatui::layout::Rect;

use self::library::{Library, Shelf};
use self::rows::draw_row;
use self::settings::SettingsScreen;
pub use self::setup::SetupForm;
use super::canvas::{Canvas, centre_of, centred, hint, width};
use super::context::Context;
use super::input::{Key, moved};
use super::navigation::{Screen, Transition};
use super::ogi::Puzzles;
use super::theme::{ACCENT, BOLD, FAINT};
use super::widgets::Page;
use crate::ogi::tsume::Puzzle;
use crate::room::Request;
use crate::store::GameKind;
use crate::ui::layout::padded;
use crate::ui::menu::Item;
use crate::ui::text::Text;
use crate::ui::{narrate, title};

const ITEMS: [(char, Item); 8] = [
    ('1', Item::Game(GameKind::OldMaid)),
    ('2', Item::Game(GameKind::Poker)),
    ('3', Item::Game(GameKind::Ogi)),
    ('4', Item::Puzzles),
    ('r', Item::Resume),
    ('g', Item::Library),
    ('s', Item::Statistics),
    ('o', Item::Settings),
];

pub struct MainMenu {
    request: Request,
    /// Whether `request` still holds flags from the command line, which apply to the first game.
    is_first_game: bool,
    cursor: usize,
    unfinished: usize,
    finished: usize,
}

impl MainMenu {
    pub fn new(request: Request, context: &mut Context) -> Self {
        let mut menu = Self {
            cursor: request.choices.game as usize,
            request,
            is_first_game: true,
            unfinished: 0,
            finished: 0,
        };
        menu.uncover(context);
        // This makes the settings file, so that there is one to edit. A mistake in it has been reported.
        let _ = context.home.change_settings(|_| {});
        menu
    }

    fn describe(&self, item: Item, text: Text) -> (String, String) {
        match item {
            Item::Game(game) => (text.game(game), text.pitch(game)),
            Item::Puzzles => (text.puzzles(), text.puzzles_pitch(Puzzle::built_in().len())),
            Item::Resume => (text.resume(), text.resume_pitch(self.unfinished)),
            Item::Library => (text.library(), text.library_pitch(self.unfinished + self.finished)),
            Item::Statistics => (text.statistics(), String::new()),
            Item::Settings => (text.settings(), String::new()),
        }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Transition {
        self.cursor = index;
        Transition::Open(match ITEMS[index].1 {
            Item::Game(game) => {
                if !std::mem::take(&mut self.is_first_game) {
                    let remembered =
                        context.home.choices().unwrap_or_else(|_| self.request.choices.clone());
                    self.request = Request { choices: remembered, ..Request::default() };
                }
                let mut request = self.request.clone();
                request.choices.game = game;
                Box::new(SetupForm::new(request, true))
            }
            Item::Puzzles => Box::new(Puzzles::new(None, context)),
            Item::Resume => Box::new(Library::new(Shelf::Unfinished, context)),
            Item::Library => Box::new(Library::new(Shelf::Everything, context)),
            Item::Statistics => Box::new(statistics(context)),
            Item::Settings => Box::new(SettingsScreen::new(context)),
        })
    }
}

fn statistics(context: &mut Context) -> Page {
    let (text, (records, trouble)) = (context.look.text, context.home.records());
    trouble.inspect(|trouble| context.warn(trouble));
    let mut lines = narrate::statistics(&records, 10, text);
    if !records.is_empty() {
        lines[0].insert_str(0, "# ");
        lines.extend([String::new(), text.statistics_note()]);
    }
    Page::new(text.statistics(), lines.join("\n"))
}

impl Screen for MainMenu {
    fn uncover(&mut self, context: &mut Context) {
        let (unfinished, finished) = context.home.count_games();
        self.unfinished = unfinished;
        self.finished = finished;
        context.farewell = None;
        context.has_failed = false;
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, art) = (canvas.text, title::lines());
        let area = centred(canvas.body(), 66, art.len() as u16 + 13);
        let left = centre_of(area) - art.iter().map(|line| width(line)).max().unwrap_or(0) / 2;
        area.rows().zip(art).for_each(|(row, line)| _ = canvas.put(left, row.y, line, ACCENT));
        let top = area.y + art.len() as u16 + 1;
        canvas.put_centred(
            centre_of(area),
            top,
            &format!("{} · {}", text.tagline(), title::VERSION),
            FAINT,
        );
        for (index, (key, item)) in ITEMS.into_iter().enumerate() {
            let (name, pitch) = self.describe(item, text);
            let row = Rect { y: top + 2 + index as u16 + u16::from(index >= 4), height: 1, ..area };
            draw_row(
                &format!("{key}  {}{pitch}", padded(&name, 20)),
                index,
                self.cursor,
                row,
                canvas,
            );
            if index != self.cursor {
                canvas.put(row.x + 2, row.y, &key.to_string(), ACCENT);
                canvas.put(row.x + 5, row.y, &name, BOLD);
            }
        }
        canvas.keys(&[
            hint("↑↓", text.key_move()),
            hint("Enter", text.key_choose()),
            hint("?", text.key_rules()),
            hint("q", text.key_quit()),
        ]);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        self.cursor = moved(self.cursor, key.rows().unwrap_or(0), ITEMS.len());
        match key.command() {
            Key::Enter => self.open(self.cursor, context),
            Key::Pick(index) => self.open(index, context),
            Key::Char('q') => Transition::Back,
            Key::Char('?') => Transition::Open(Box::new(Page::rules(
                GameKind::ALL[self.cursor.min(2)],
                context.look.text,
            ))),
            Key::Char(letter) => ITEMS
                .iter()
                .position(|&(key, _)| key == letter)
                .map_or(Transition::Stay, |index| self.open(index, context)),
            _ => Transition::Stay,
        }
    }
}
