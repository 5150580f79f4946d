//! The wait for a room's people, or for the league.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::canvas::{Canvas, hint};
use super::context::Context;
use super::games::playing;
use super::input::Key;
use super::navigation::{Screen, Transition};
use crate::lobby::{Destination, Visit, Wait, Waited};
use crate::ui::layout::wrapped;
use crate::ui::narrate::lobby as words;

struct Waiting(Wait);

/// None, with a notice, if the visitor may not go there.
pub fn waiting(
    visit: &Arc<Visit>,
    destination: Destination,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    match Wait::begin(visit, destination, &context.venue()) {
        Ok(wait) => Some(Box::new(Waiting(wait))),
        Err(refusal) => {
            context.tell(context.look.text.turned_away(&refusal));
            None
        }
    }
}

impl Screen for Waiting {
    fn moves_on(&mut self, context: &mut Context) -> Transition {
        match self.0.poll() {
            Waited::NotYet => Transition::Stay,
            Waited::Admitted(link) => Transition::Replace(playing(link, context)),
            Waited::RoomHasGone => {
                context.tell(context.look.text.room_has_gone());
                context.has_failed = true;
                Transition::Back
            }
        }
    }

    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        words::until_league_time_changes(self.0.visit.board().league)
    }

    /// Only someone who was cut off keeps their seat.
    fn close(&mut self, context: &mut Context) {
        if !context.visiting.is_dismissed() {
            self.0.withdraw();
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let wait = &self.0;
        let (title, lines) = words::waiting(&wait.destination, &wait.visit.board(), text);
        canvas.header(&text.lobby(), wait.visit.person.name.as_str());
        let lines = wrapped(&format!("\n{}\n", lines.join("\n\n")), 70);
        canvas.dialog(&title, &[lines, vec![String::new()]].concat());
        let mut keys = vec![hint("q", text.key_step_away())];
        if wait.may_start_now() {
            keys.insert(0, hint("s", text.key_start_now()));
        }
        canvas.keys(&keys);
    }

    fn press(&mut self, key: Key, _: Instant, _: &mut Context) -> Transition {
        match key.command() {
            Key::Char('s') => self.0.start_now(),
            Key::Esc | Key::Char('q') => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }
}
