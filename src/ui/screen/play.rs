//! The screen for any game in play: pacing, the hand-over, help, leaving and the rematch.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::canvas::{Canvas, Hint, hint};
use super::context::Context;
use super::input::Key;
use super::navigation::{Screen, Transition};
use super::widgets::Page;
use crate::driver::{Game, Progress, Session};
use crate::store::settings::Speed;
use crate::ui::gate::Gate;
use crate::ui::layout::wrapped;
use crate::ui::text::Text;

const FRAME: Duration = Duration::from_millis(45);

/// How long an event stays on show. Times are milliseconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// A key skips this and all that follow, up to the next decision.
    Brief(u64),
    /// Like `Brief`, and redrawn as it goes.
    Animated(u64),
    /// Skipped only by a key of its own, and never so short that it cannot be read.
    Reading(u64),
    UntilKey,
}

impl Pause {
    fn is_brief(self) -> bool {
        matches!(self, Self::Brief(_) | Self::Animated(_))
    }
}

/// An event on show, and how far its pause has run, from 0 to 1.
pub struct Beat<'a, G: Game> {
    pub event: &'a G::Event,
    pub progress: f32,
}

/// What a table is given to work with.
pub struct Scene<'a, G: Game> {
    pub session: &'a Session<G>,
    pub beat: Option<Beat<'a, G>>,
    /// The human who is being asked to act.
    pub asking: Option<usize>,
    pub is_over: bool,
    pub text: Text,
}

pub enum Reaction<Step> {
    Ignored,
    Used,
    Submit(Step),
    Pause,
}

/// What the full screen needs to know of one game.
pub trait Table: 'static {
    type Game: Game;

    fn new(session: &Session<Self::Game>) -> Self;

    /// An event comes on show.
    fn show(
        &mut self,
        event: &<Self::Game as Game>::Event,
        session: &Session<Self::Game>,
        text: Text,
    ) -> Pause;

    /// Brings the table up to date. Returns how long until its clocks need redrawing.
    fn update(&mut self, scene: &Scene<'_, Self::Game>) -> Option<Duration>;

    fn press(
        &mut self,
        key: Key,
        at: Instant,
        scene: &Scene<'_, Self::Game>,
    ) -> Reaction<<Self::Game as Game>::Step>;

    fn refused(&mut self, refusal: <Self::Game as Game>::Refusal, scene: &Scene<'_, Self::Game>);

    fn draw(&self, scene: &Scene<'_, Self::Game>, canvas: &mut Canvas<'_>);

    fn keys(&self, scene: &Scene<'_, Self::Game>) -> Vec<Hint>;

    /// Whether every key is going to a question or a line of text.
    fn is_modal(&self) -> bool {
        false
    }

    fn result(scene: &Scene<'_, Self::Game>) -> String;
}

struct Hold<Event> {
    event: Event,
    pause: Pause,
    since: Instant,
    length: Option<Duration>,
}

#[derive(Clone, Copy)]
enum State {
    Running,
    Asking(usize),
    HandOver(usize, Gate),
    Paused,
    ConfirmingQuit,
    Over(Gate),
}

pub struct Play<T: Table> {
    table: T,
    pacing: Pacing<T::Game>,
}

/// Everything but the table, so that the table can be changed while this is being read.
struct Pacing<G: Game> {
    session: Session<G>,
    waiting: VecDeque<G::Event>,
    hold: Option<Hold<G::Event>>,
    state: State,
    /// Set by a key that skipped an animation, until the next decision.
    hurrying: bool,
    last_skip: Option<Gate>,
}

impl<G: Game> Pacing<G> {
    fn scene(&self, text: Text) -> Scene<'_, G> {
        let progress = |hold: &Hold<_>| {
            hold.length.map_or(1.0, |length| hold.since.elapsed().div_duration_f32(length).min(1.0))
        };
        Scene {
            session: &self.session,
            beat: self
                .hold
                .as_ref()
                .map(|hold| Beat { event: &hold.event, progress: progress(hold) }),
            asking: if let State::Asking(human) = self.state { Some(human) } else { None },
            is_over: matches!(self.state, State::Over(_)),
            text,
        }
    }

    fn length_of(&self, pause: Pause, speed: Speed) -> Option<Duration> {
        match pause {
            Pause::Brief(_) | Pause::Animated(_) if self.hurrying => Some(Duration::ZERO),
            Pause::Brief(millis) | Pause::Animated(millis) => Some(speed.pause(millis)),
            Pause::Reading(millis) => Some(speed.pause(millis).max(Speed::Fast.pause(millis) / 2)),
            Pause::UntilKey => None,
        }
    }
}

impl<T: Table> Play<T> {
    pub fn new(session: Session<T::Game>) -> Self {
        let table = T::new(&session);
        Self {
            table,
            pacing: Pacing {
                session,
                waiting: VecDeque::new(),
                hold: None,
                state: State::Running,
                hurrying: false,
                last_skip: None,
            },
        }
    }

    /// Shows events and polls the game, until there is something to wait for.
    fn advance(&mut self, context: &Context) -> Option<Duration> {
        let pacing = &mut self.pacing;
        loop {
            if let Some(hold) = &pacing.hold {
                let left = hold.length?.saturating_sub(hold.since.elapsed());
                if !left.is_zero() {
                    return Some(if matches!(hold.pause, Pause::Animated(_)) {
                        left.min(FRAME)
                    } else {
                        left
                    });
                }
                pacing.hold = None;
            }
            if let Some(event) = pacing.waiting.pop_front() {
                let pause = self.table.show(&event, &pacing.session, context.look.text);
                pacing.hurrying &= pause.is_brief();
                let length = pacing.length_of(pause, context.look.settings.speed);
                pacing.hold = Some(Hold { event, pause, since: Instant::now(), length });
                continue;
            }
            let rest;
            (pacing.state, rest) = match pacing.session.poll() {
                Progress::Events(events) => {
                    pacing.waiting.extend(events);
                    pacing.state = State::Running;
                    continue;
                }
                Progress::Working => return Some(Duration::ZERO),
                Progress::Thinking => (State::Running, None),
                Progress::HandOver(human) => (State::HandOver(human, Gate::closed_now()), None),
                Progress::Ask { human, within } => (State::Asking(human), within),
                Progress::Over => (State::Over(Gate::closed_now()), None),
            };
            pacing.hurrying = false;
            return rest;
        }
    }

    fn submit(&mut self, step: &<T::Game as Game>::Step, text: Text) {
        // Whatever was still to be shown is overtaken by the player's own step.
        for event in std::mem::take(&mut self.pacing.waiting) {
            self.table.show(&event, &self.pacing.session, text);
        }
        match self.pacing.session.submit(step) {
            Ok(events) => {
                (self.pacing.waiting, self.pacing.hold, self.pacing.state) =
                    (events.into(), None, State::Running)
            }
            Err(refusal) => self.table.refused(refusal, &self.pacing.scene(text)),
        }
    }

    fn press_in_play(&mut self, key: Key, at: Instant, text: Text) -> Transition {
        // A second tap of the key that skipped an animation must not answer the question after it.
        if key.command() == Key::Enter && self.pacing.last_skip.is_some_and(|gate| !gate.admits(at))
        {
            return Transition::Stay;
        }
        match (self.table.press(key, at, &self.pacing.scene(text)), key.command()) {
            (Reaction::Used, _) => {}
            (Reaction::Submit(step), _) => self.submit(&step, text),
            (Reaction::Pause, _) => self.stop(State::Paused),
            (Reaction::Ignored, Key::Char('r')) if self.pacing.scene(text).is_over => {
                return self.pacing.session.rematch().map_or(Transition::Stay, |session| {
                    Transition::Replace(Box::new(Self::new(session)))
                });
            }
            (Reaction::Ignored, Key::Char('q' | '?')) => return self.press_anywhere(key, text),
            (Reaction::Ignored, _) => {
                if let Some(hold) = self.pacing.hold.take() {
                    (self.pacing.hurrying, self.pacing.last_skip) =
                        (hold.pause.is_brief(), Some(Gate::closed_now()));
                }
            }
        }
        Transition::Stay
    }

    fn press_anywhere(&mut self, key: Key, text: Text) -> Transition {
        match key.command() {
            Key::Char('?') => Transition::Open(Box::new(Page::rules(<T::Game>::KIND, text))),
            Key::Char('q') if self.pacing.session.is_saved() || self.pacing.scene(text).is_over => {
                Transition::Back
            }
            Key::Char('q') => {
                self.stop(State::ConfirmingQuit);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn stop(&mut self, state: State) {
        self.pacing.session.pause();
        self.pacing.state = state;
    }

    /// A screen that shows nothing of the game.
    fn draw_curtain(canvas: &mut Canvas<'_>, lines: &[String], keys: &[Hint]) {
        canvas.header(&canvas.text.game(<T::Game>::KIND), "");
        canvas.dialog("", &wrapped(&lines.join("\n\n"), 70));
        canvas.keys(keys);
    }
}

/// The earlier of two waits.
fn sooner(one: Option<Duration>, other: Option<Duration>) -> Option<Duration> {
    one.into_iter().chain(other).min()
}

impl<T: Table> Screen for Play<T> {
    fn update(&mut self, context: &mut Context) -> Option<Duration> {
        let rest = match self.pacing.state {
            State::Running | State::Asking(_) => self.advance(context),
            State::Over(_) => None,
            State::HandOver(..) | State::Paused | State::ConfirmingQuit => return None,
        };
        self.pacing.session.troubles().iter().for_each(|trouble| context.warn(trouble));
        let (text, scene) = (context.look.text, self.pacing.scene(context.look.text));
        let unfinished = if scene.session.is_saved() { text.saved() } else { text.not_saved() };
        context.farewell = Some(if scene.is_over { T::result(&scene) } else { unfinished });
        sooner(rest, self.table.update(&scene))
    }

    fn pause(&mut self) {
        self.pacing.session.pause();
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, scene) = (canvas.text, self.pacing.scene(canvas.text));
        let general = || {
            [
                hint("?", text.key_rules()),
                hint("q", if scene.is_over { text.key_close() } else { text.key_leave() }),
            ]
        };
        let go_on = || {
            [hint("Enter", text.key_continue())].into_iter().chain(general()).collect::<Vec<_>>()
        };
        match self.pacing.state {
            State::HandOver(human, _) => {
                let name = scene.session.name_of(human);
                Self::draw_curtain(
                    canvas,
                    &[text.hand_over(name), text.hand_over_ready(name)],
                    &go_on(),
                );
            }
            State::Paused => Self::draw_curtain(canvas, &[text.paused()], &go_on()),
            State::ConfirmingQuit => Self::draw_curtain(
                canvas,
                &[text.quit_unsaved()],
                &[hint("y", text.key_yes()), hint("n", text.key_no())],
            ),
            State::Running | State::Asking(_) | State::Over(_) => {
                self.table.draw(&scene, canvas);
                let mut keys = self.table.keys(&scene);
                if let Some(hold) = self.pacing.hold.as_ref().filter(|_| !self.table.is_modal()) {
                    keys.push(hint(
                        "Enter",
                        if hold.pause.is_brief() { text.key_skip() } else { text.key_continue() },
                    ));
                }
                keys.extend(scene.is_over.then(|| hint("r", text.key_rematch())));
                keys.extend(general().into_iter().filter(|_| !self.table.is_modal()));
                canvas.keys(&keys);
            }
        }
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition {
        let text = context.look.text;
        match (&mut self.pacing.state, key.command()) {
            (State::HandOver(human, gate), Key::Enter) => {
                if gate.admits_after_a_pause(at) {
                    self.pacing.session.take_seat(*human);
                    self.pacing.state = State::Running;
                }
            }
            (State::ConfirmingQuit, Key::Char('y')) => return Transition::Back,
            (State::Paused, Key::Enter | Key::Char('p')) | (State::ConfirmingQuit, _) => {
                self.pacing.state = State::Running
            }
            (State::HandOver(..) | State::Paused, _) => return self.press_anywhere(key, text),
            (State::Over(gate), Key::Char('r')) if !gate.admits(at) => {}
            _ => return self.press_in_play(key, at, text),
        }
        Transition::Stay
    }
}
