//! The wait while a game is read from the library.

use std::convert::Infallible;
use std::time::Duration;

use crate::room::{GameToOpen, OpenedGame};
use crate::store::{FileError, Load, QUICK_LOAD};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Opening, Outcome};
use crate::ui::page::{Block, Page, Tone};

const REDRAW: Duration = Duration::from_millis(100);

type Then<T> = Box<dyn Fn(T, &mut UiContext) -> Outcome>;

struct LoadingPage<T> {
    load: Load<T>,
    then: Then<T>,
    /// How long to hold back the page, in case the load ends first.
    delay: Duration,
}

/// Waits for `load`, and gives way to the page that `then` makes of it, or to a warning.
pub fn after_loading<T: Send + 'static>(
    load: Load<Result<T, FileError>>,
    then: impl Fn(T, &mut UiContext) -> Result<Next, FileError> + 'static,
) -> Outcome {
    let then = move |loaded: Result<T, FileError>, context: &mut UiContext| match loaded
        .and_then(|loaded| then(loaded, context))
    {
        Ok(next) => Outcome::Replace(next),
        Err(file_error) => {
            context.warn_again(&file_error);
            Outcome::Back
        }
    };
    Outcome::open(LoadingPage { load, then: Box::new(then), delay: QUICK_LOAD })
}

pub fn open_game(wanted: GameToOpen, context: &UiContext) -> Next {
    let opening = match &wanted {
        GameToOpen::Game(listing) if listing.is_finished() => Opening::Finished,
        _ => Opening::Resumed,
    };
    let then = move |OpenedGame { link, file_errors }, context: &mut UiContext| {
        for file_error in &file_errors {
            context.warn_again(file_error);
        }
        match link {
            Some(link) => return Outcome::Replace(Next::Game(link, opening)),
            None if file_errors.is_empty() => {
                context.farewell = Some(context.text().nothing_to_resume())
            }
            None => context.has_failed = true,
        }
        Outcome::Back
    };
    let load = OpenedGame::load(wanted, &context.room_config());
    Next::page(LoadingPage { load, then: Box::new(then), delay: QUICK_LOAD })
}

impl<T: Send + 'static> Feature for LoadingPage<T> {
    type Command = Infallible;

    fn commands(&self, _: &UiContext) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn apply(&mut self, command: Infallible, _: &mut UiContext) -> Outcome {
        match command {}
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let share = self.load.fraction_done();
        let blocks = vec![Block::text(context.text().loading(), Tone::Plain), Block::Gauge(share)];
        Page { progress: Some(share), ..Page::new(context.text().library(), blocks) }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        match self.load.wait(std::mem::take(&mut self.delay)) {
            Some(loaded) => (self.then)(loaded, context),
            None => Outcome::Stay,
        }
    }

    fn redraw_in(&self) -> Option<Duration> {
        Some(REDRAW)
    }
}
