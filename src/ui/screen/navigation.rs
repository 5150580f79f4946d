//! What the full screen shows at one time: a feature's page, or a game's table.

use std::time::{Duration, Instant};

use super::canvas::Canvas;
use crate::ui::context::UiContext;
use crate::ui::feature::{Outcome, Visibility};
use crate::ui::key::Key;

pub trait Screen {
    /// Moves on with time, and says where that leads.
    fn update(&mut self, context: &mut UiContext) -> Outcome;

    /// How soon it needs another update, if nothing else happens.
    fn redraw_in(&self) -> Option<Duration>;

    fn draw(&self, context: &UiContext, canvas: &mut Canvas<'_>);

    fn press(&mut self, key: Key, at: Instant, context: &mut UiContext) -> Outcome;

    /// A line that a click has typed.
    fn enter_line(&mut self, line: &str, context: &mut UiContext) -> Outcome;

    /// Pasted text is for a field, and is never taken as keys.
    fn paste(&mut self, text: &str, context: &mut UiContext) -> Outcome;

    /// Whether a command's letter could also begin something that is typed here.
    fn could_begin_a_word(&self, letter: char, context: &UiContext) -> bool;

    /// Whether every key is going to a question or a line of text.
    fn is_typing(&self, context: &UiContext) -> bool;

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext);
}
