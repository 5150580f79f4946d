//! The wait while a game is read from the library.

use std::time::{Duration, Instant};

use super::canvas::{Canvas, hint};
use super::context::Context;
use super::games::playing;
use super::input::Key;
use super::navigation::{Screen, Transition};
use crate::room::{Load, Loaded, Wanted};
use crate::ui::layout::{percent, progress_bar};

const REDRAW: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 40;

pub struct LoadingScreen {
    load: Load,
    /// How long to hold back the next frame, in case the load ends first.
    patience: Duration,
}

impl LoadingScreen {
    pub fn new(wanted: Wanted, context: &Context) -> Self {
        Self { load: Load::start(wanted, &context.venue()), patience: Load::QUICK }
    }
}

impl Screen for LoadingScreen {
    fn moves_on(&mut self, context: &mut Context) -> Transition {
        let Some(Loaded { link, troubles }) = self.load.wait(std::mem::take(&mut self.patience))
        else {
            return Transition::Stay;
        };
        for trouble in &troubles {
            context.warn_again(trouble);
        }
        match link {
            Some(link) => return Transition::Replace(playing(link, context)),
            None if troubles.is_empty() => {
                context.farewell = Some(context.look.text.nothing_to_resume());
            }
            None => context.has_failed = true,
        }
        Transition::Back
    }

    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        Some(REDRAW)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, share) = (canvas.text, self.load.share());
        let bar = format!("{} {:>4}", progress_bar(share, BAR_COLUMNS), percent(share));
        canvas.header(&text.library(), "");
        canvas.dialog("", &[text.loading(), bar]);
        canvas.keys(&[hint("q", text.key_cancel())]);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        match key.command() {
            Key::Esc | Key::Char('q') => Transition::Back,
            _ => Transition::Stay,
        }
    }
}
