//! Where each item of a menu leads.

use super::library::{Library, Shelf};
use super::settings::SettingsScreen;
use super::setup::{Purpose, SetupForm};
use super::statistics::Statistics;
use crate::room::Request;
use crate::ui::Subject;
use crate::ui::menu::Item;
use crate::ui::screen::context::Context;
use crate::ui::screen::navigation::Screen;
use crate::ui::screen::ogi::{Lessons, Puzzles, StudyScreen};
use crate::ui::screen::poker::CoachScreen;
use crate::ui::screen::widgets::Page;

/// A new game starts from the choices in `request`.
pub fn open(item: Item, request: &Request, context: &mut Context) -> Box<dyn Screen> {
    let text = context.look.text;
    match item {
        Item::Game(game) => {
            let mut request = request.clone();
            request.choices.game = game;
            Box::new(SetupForm::new(request, Purpose::Remembered))
        }
        Item::Puzzles => Box::new(Puzzles::new(None, context)),
        Item::Lessons => Box::new(Lessons::new(None, context)),
        Item::Study => Box::new(StudyScreen::new(Subject::start(text))),
        Item::Coach => Box::new(CoachScreen::new(None, context)),
        Item::Resume => Box::new(Library::new(Shelf::Unfinished, context)),
        Item::Library => Box::new(Library::new(Shelf::Everything, context)),
        Item::Statistics => Box::new(Statistics::new(context)),
        Item::Settings => Box::new(SettingsScreen::new(context)),
        Item::Hosting => Box::new(Page::new(text.hosting(), text.hosting_page())),
    }
}
