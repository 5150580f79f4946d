//! The title and the main menu.

use std::time::Instant;

use ratatui::layout::Rect;

use super::items::open;
use crate::room::Request;
use crate::store::GameKind;
use crate::ui::menu::{Item, Shelves};
use crate::ui::screen::canvas::{Canvas, centre_of, centred, hint, width};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::theme::{ACCENT, FAINT};
use crate::ui::screen::widgets::Page;
use crate::ui::screen::widgets::rows::draw_item;
use crate::ui::text::Text;
use crate::ui::title;

pub struct MainMenu {
    request: Request,
    cursor: usize,
    shelves: Shelves,
}

impl MainMenu {
    pub fn new(request: Request, context: &mut Context) -> Self {
        let mut menu =
            Self { cursor: request.choices.game as usize, request, shelves: Shelves::default() };
        menu.uncover(context);
        // This makes the settings file, so that there is one to edit. A mistake in it has been reported.
        let _ = context.home.settings_file().change(|_| {});
        menu
    }

    /// What belongs to no game has the rules of the game that was played last.
    fn help(&self, text: Text) -> Page {
        match Item::ALL[self.cursor].1 {
            Item::Game(game) => Page::rules(game, text),
            Item::Puzzles | Item::Lessons | Item::Study => Page::rules(GameKind::Ogi, text),
            Item::Coach => Page::new(text.coach(), text.coach_page()),
            _ => Page::rules(self.request.choices.game, text),
        }
    }

    fn open(&mut self, index: usize, context: &mut Context) -> Transition {
        self.cursor = index;
        let (_, item) = Item::ALL[index];
        if matches!(item, Item::Game(_)) && context.has_begun_a_game {
            let remembered =
                context.home.choices().unwrap_or_else(|_| self.request.choices.clone());
            self.request = Request { choices: remembered, ..Request::default() };
        }
        Transition::Open(open(item, &self.request, context))
    }
}

impl Screen for MainMenu {
    fn uncover(&mut self, context: &mut Context) {
        self.shelves = Shelves::of(&context.home);
        context.farewell = None;
        context.has_failed = false;
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let art = title::lines();
        let area = centred(canvas.body(), 66, art.len() as u16 + 16);
        let left = centre_of(area) - art.iter().map(|line| width(line)).max().unwrap_or(0) / 2;
        area.rows().zip(art).for_each(|(row, line)| _ = canvas.put(left, row.y, line, ACCENT));
        let top = area.y + art.len() as u16;
        canvas.put_centred(
            centre_of(area),
            top,
            &format!("{} · {}", text.tagline(), title::VERSION),
            FAINT,
        );
        for (index, (key, item)) in Item::ALL.into_iter().enumerate() {
            let pitch = item.pitch(self.shelves, text).unwrap_or_default();
            let row = Rect { y: top + 2 + index as u16 + u16::from(index >= 7), height: 1, ..area };
            draw_item(key, &item.name(text), &pitch, index, self.cursor, row, canvas);
        }
        canvas.keys(&[
            hint("↑↓", text.key_move()),
            hint("Enter", text.key_choose()),
            hint("?", text.key_rules()),
            hint("q", text.key_quit()),
        ]);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        self.cursor = moved(self.cursor, key.rows().unwrap_or(0), Item::ALL.len());
        match key.command() {
            Key::Enter => self.open(self.cursor, context),
            Key::Pick(index) => self.open(index, context),
            Key::Char('q') => Transition::Back,
            Key::Char('?') => Transition::open(self.help(context.look.text)),
            Key::Char(letter) => Item::ALL
                .iter()
                .position(|&(key, _)| key == letter)
                .map_or(Transition::Stay, |index| self.open(index, context)),
            _ => Transition::Stay,
        }
    }
}
