//! A game that is being set up. Its game's menu and its form both change it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::waiting::go_to;
use crate::lobby::{Destination, Visit};
use crate::name::Name;
use crate::room::AnyLink;
use crate::store::game_options::GameOptions;
use crate::ui::context::UiContext;
use crate::ui::feature::{Next, Opening, Outcome};
use crate::ui::narrate::no_space;

pub type SharedNewGame = Rc<RefCell<NewGame>>;

pub enum Purpose {
    Once,
    /// The menu offers its options again the next time.
    Remembered,
    /// With seats kept for these people.
    Room(Arc<Visit>, Vec<Name>),
}

pub struct NewGame {
    pub options: GameOptions,
    pub purpose: Purpose,
    pub has_started: bool,
}

/// The error is why it cannot start.
pub fn start_game(options: &GameOptions, context: &UiContext) -> Result<Next, String> {
    let link = AnyLink::start(options, &context.room_config())
        .map_err(|cause| no_space(cause, context.text()))?;
    Ok(Next::Game(link, Opening::New))
}

impl NewGame {
    pub fn new(mut options: GameOptions, purpose: Purpose) -> SharedNewGame {
        options.fit();
        Rc::new(RefCell::new(Self { options, purpose, has_started: false }))
    }

    /// The game takes the place of the page that starts it.
    pub fn start(&mut self, context: &mut UiContext) -> Outcome {
        let started = match &self.purpose {
            Purpose::Room(visit, with) => {
                let mut options = self.options.clone();
                match options.make_room_for(with.len() + 1) {
                    Ok(()) => go_to(Destination::challenge(options, with.clone()), visit, context),
                    Err(most) => Err(context.text().too_many_for_the_game(most)),
                }
            }
            Purpose::Remembered => {
                context.or_warn(self.options.remember(&context.home));
                start_game(&self.options, context)
            }
            Purpose::Once => start_game(&self.options, context),
        };
        self.has_started = started.is_ok();
        started.map_or_else(Outcome::refuse, Outcome::Replace)
    }
}
