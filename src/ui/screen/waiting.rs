//! The wait for a room's people, or for the league.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::canvas::{Canvas, hint};
use super::context::Context;
use super::games::playing;
use super::input::Key;
use super::navigation::{Screen, Transition};
use super::theme::{FAINT, selected};
use crate::lobby::{Activity, Destination, JoinStatus, PendingJoin, Visit};
use crate::store::GameKind;
use crate::ui::layout::wrapped;
use crate::ui::narrate::lobby as words;

struct Waiting(PendingJoin);

/// None, with a notice, if the visitor may not go there.
pub fn waiting(
    visit: &Arc<Visit>,
    destination: Destination,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    match PendingJoin::begin(visit, destination, &context.room_config()) {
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
            JoinStatus::NotYet => Transition::Stay,
            JoinStatus::Admitted(link) => {
                let visit = Arc::clone(&self.0.visit);
                Transition::Replace(Box::new(SharedGame { game: playing(link, context), visit }))
            }
            JoinStatus::RoomHasGone => {
                context.tell(context.look.text.room_has_gone());
                context.has_failed = true;
                Transition::Back
            }
        }
    }

    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        words::until_league_time_changes(self.0.visit.lobby_view().league)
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
        let (title, lines) = words::waiting(&wait.destination, &wait.visit.lobby_view(), text);
        canvas.header(&text.lobby(), wait.visit.person.name.as_str());
        let lines = wrapped(&format!("\n{}\n", lines.join("\n\n")), 70);
        canvas.dialog(&title, &[lines, vec![String::new()]].concat());
        if let Some(code) = &wait.visit.code {
            let body = canvas.body();
            canvas.put(body.x + 1, body.bottom() - 1, &text.guests_way_back(code), FAINT);
        }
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

/// Keeps a guest's way back in the header, because a dropped connection leaves its last screen.
struct SharedGame {
    game: Box<dyn Screen>,
    visit: Arc<Visit>,
}

impl Screen for SharedGame {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        self.game.draw(canvas);
        let Some(code) = &self.visit.code else { return };
        let after_the_title = match self.visit.presence.activity() {
            Activity::Playing(GameKind::Ogi) => 7,
            Activity::Playing(_) => 28,
            _ => return,
        };
        let area = canvas.area;
        let style = selected(&canvas.look);
        canvas.put(area.x + after_the_title, area.y, &format!("resume {code} "), style);
    }

    fn moves_on(&mut self, context: &mut Context) -> Transition {
        self.game.moves_on(context)
    }

    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        self.game.update(context)
    }

    fn pause(&mut self) {
        self.game.pause();
    }

    fn close(&mut self, context: &mut Context) {
        self.game.close(context);
    }

    fn uncover(&mut self, context: &mut Context) {
        self.game.uncover(context);
    }

    fn could_begin_a_word(&self, letter: char, context: &Context) -> bool {
        self.game.could_begin_a_word(letter, context)
    }

    fn paste(&mut self, text: &str, context: &Context) {
        self.game.paste(text, context);
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        self.game.press(key, at, context)
    }
}
