//! Takes updates from a link, and keeps each event on show for as long as the room says.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::stage::{Scene, ShownEvent, Stage};
use crate::room::{Game, Link, Pacing, Polled, Status, TimedEvent};
use crate::ui::context::UiContext;
use crate::ui::text::Text;

const FRAME: Duration = Duration::from_millis(45);

struct Hold<Event> {
    timed: TimedEvent<Event>,
    since: Instant,
    waits_for_a_key: bool,
}

impl<Event> Hold<Event> {
    fn on_show(&self) -> ShownEvent<'_, Event> {
        let progress = self.since.elapsed().div_duration_f32(self.timed.length).min(1.0);
        ShownEvent { event: &self.timed.event, progress }
    }

    /// How long until it next needs drawing. Zero once it is over.
    fn rest(&self) -> Duration {
        let left = self.timed.length.saturating_sub(self.since.elapsed());
        if matches!(self.timed.pacing, Pacing::Animated(_)) { left.min(FRAME) } else { left }
    }
}

pub struct Playback<G: Game> {
    pub link: Link<G>,
    pub view: G::View,
    pub status: Status,
    waiting: VecDeque<TimedEvent<G::Event>>,
    hold: Option<Hold<G::Event>>,
    /// Set by a key that skipped an animation, until there is something else to wait for.
    is_hurrying: bool,
}

impl<G: Game> Playback<G> {
    pub fn new(link: Link<G>) -> Self {
        Self {
            view: link.first_view(),
            link,
            status: Status::Playing,
            waiting: VecDeque::new(),
            hold: None,
            is_hurrying: false,
        }
    }

    pub fn scene<'a>(&'a self, context: &'a UiContext) -> Scene<'a, G> {
        Scene {
            view: &self.view,
            on_show: self.hold.as_ref().map(Hold::on_show),
            is_asked: self.status == Status::Asked,
            is_over: self.status == Status::Over,
            holds_everyone: self.link.holds_everyone(),
            is_hosted: self.link.is_hosted(),
            now: self.link.now(),
            text: context.text(),
            context,
        }
    }

    /// The pause of the event on show.
    pub fn pacing(&self) -> Option<Pacing> {
        self.hold.as_ref().map(|hold| hold.timed.pacing)
    }

    /// Shows events and polls the link, until there is something to wait for, and says how long.
    pub fn advance<S: Stage<G>>(&mut self, stage: &mut S, text: Text) -> Option<Duration> {
        loop {
            match &self.hold {
                Some(hold) if hold.waits_for_a_key => return None,
                Some(hold) if !hold.rest().is_zero() => return Some(hold.rest()),
                _ => self.hold = None,
            }
            if let Some(timed) = self.waiting.pop_front() {
                stage.show(&timed.event, &self.view, text);
                self.begin(timed);
                continue;
            }
            self.link.hurry();
            let Polled { update, rest } = self.link.poll();
            if update.follows_a_gap {
                stage.catch_up(&update.view);
            }
            self.view = update.view;
            self.status = update.status;
            self.waiting = update.events.into();
            if self.waiting.is_empty() {
                self.is_hurrying &= rest == Some(Duration::ZERO);
                return rest;
            }
        }
    }

    fn begin(&mut self, timed: TimedEvent<G::Event>) {
        self.is_hurrying &= timed.pacing.is_brief();
        if !self.is_hurrying {
            let waits_for_a_key =
                matches!(timed.pacing, Pacing::Interval(_)) && self.link.holds_everyone();
            self.hold = Some(Hold { timed, since: Instant::now(), waits_for_a_key });
        }
    }

    /// Whether there was anything to skip.
    pub fn skip(&mut self) -> bool {
        let Some(hold) = self.hold.take() else { return false };
        self.is_hurrying = hold.timed.pacing.is_brief();
        true
    }

    pub fn act<S: Stage<G>>(&mut self, intent: G::Intent, stage: &mut S, context: &UiContext) {
        if let Err(refusal) = self.link.act(intent) {
            return stage.refused(refusal, &self.scene(context));
        }
        // Whatever was still to be shown is overtaken by the player's own step.
        for timed in self.waiting.drain(..) {
            stage.show(&timed.event, &self.view, context.text());
        }
        self.hold = None;
        self.status = Status::Playing;
    }
}
