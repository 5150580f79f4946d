//! The wait while a game is read from the library.

use std::time::{Duration, Instant};

use super::canvas::{Canvas, hint};
use super::context::Context;
use super::input::Key;
use super::navigation::{Screen, Transition};
use crate::store::{Load, QUICK_LOAD};
use crate::ui::layout::{percent, progress_bar};

const REDRAW: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 40;

type Sequel<T> = Box<dyn Fn(T, &mut Context) -> Transition>;

pub struct LoadingScreen<T> {
    load: Load<T>,
    sequel: Sequel<T>,
    /// How long to hold back the next frame, in case the load ends first.
    timeouts: Duration,
}

impl<T> LoadingScreen<T> {
    /// `sequel` says where what was loaded leads.
    pub fn new(load: Load<T>, sequel: impl Fn(T, &mut Context) -> Transition + 'static) -> Self {
        Self { load, sequel: Box::new(sequel), timeouts: QUICK_LOAD }
    }
}

impl<T: Send + 'static> Screen for LoadingScreen<T> {
    fn moves_on(&mut self, context: &mut Context) -> Transition {
        match self.load.wait(std::mem::take(&mut self.timeouts)) {
            Some(loaded) => (self.sequel)(loaded, context),
            None => Transition::Stay,
        }
    }

    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        Some(REDRAW)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let share = self.load.fraction_done();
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
