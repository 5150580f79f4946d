//! A look at the last hand, in the middle of a league.

use std::time::{Duration, Instant};

use super::replayer::Replayer;
use crate::poker::league::TableView;
use crate::ui::narrate::poker::story;
use crate::ui::screen::canvas::{Canvas, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::input::Key;
use crate::ui::screen::navigation::{Screen, Transition};
use crate::ui::screen::poker::areas::Areas;
use crate::ui::screen::poker::panel::draw_log;

pub struct LastHand(Option<Replayer>);

impl LastHand {
    pub fn new(table: Option<TableView>) -> Self {
        Self(table.map(|table| Replayer::new(table, usize::MAX)))
    }
}

impl Screen for LastHand {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        self.0.as_mut()?.update(&context.waker);
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        canvas.header(&text.last_hand(), "");
        let mut keys = Vec::new();
        if let Some(replayer) = &self.0 {
            let rest = replayer.draw(&Areas::of(canvas), canvas);
            draw_log(&text.last_hand(), &story(&replayer.table().hand, text), rest, canvas);
            keys.extend(Replayer::keys(text));
        } else {
            canvas.message(&text.no_last_hand());
        }
        keys.push(hint("v", text.key_back()));
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        if matches!(key.command(), Key::Enter | Key::Esc | Key::Char('q' | 'v')) {
            return Transition::Back;
        }
        if let Some(replayer) = &mut self.0 {
            replayer.press(key);
        }
        Transition::Stay
    }
}
