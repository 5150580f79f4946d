//! What the full screen needs to know of one game.

use std::time::{Duration, Instant};

use super::canvas::Canvas;
use crate::Millis;
use crate::room::{Game, Protocol};
use crate::ui::command::{Binding, CommandInfo, infos};
use crate::ui::context::UiContext;
use crate::ui::feature::Next;
use crate::ui::key::Key;
use crate::ui::text::Text;

/// An event on show, and how far its pause has run, from 0 to 1.
pub struct ShownEvent<'a, Event> {
    pub event: &'a Event,
    pub progress: f32,
}

/// What a stage is given to work with.
pub struct Scene<'a, P: Protocol> {
    pub view: &'a P::View,
    pub on_show: Option<ShownEvent<'a, P::Event>>,
    /// Whether the viewer is being asked to act.
    pub is_asked: bool,
    pub is_over: bool,
    /// Whether every human is at this screen, so that pausing and hints wrong nobody.
    pub holds_everyone: bool,
    /// Whether keys take a while to arrive.
    pub is_hosted: bool,
    /// The time against which the view's clocks are read.
    pub now: Millis,
    pub text: Text,
    pub context: &'a UiContext,
}

impl<'a, P: Protocol> Scene<'a, P> {
    pub fn event(&self) -> Option<&'a P::Event> {
        self.on_show.as_ref().map(|on_show| on_show.event)
    }
}

pub enum Reaction<Intent> {
    Ignored,
    Used,
    /// The key was pressed before its question could have been read.
    TooSoon,
    OutOfTurn,
    Act(Intent),
    /// An intent that leaves the game, and whatever is on show, where it was.
    Gesture(Intent),
    Pause,
    Help,
    Leave,
    Open(Next),
}

/// Draws one game from its views and events, and turns keys into intents.
pub trait Stage<G: Game>: Sized + 'static {
    type Command: Clone + 'static;

    fn new(view: &G::View) -> Self;

    /// Begins again from `view`, after events that it was never shown.
    fn catch_up(&mut self, view: &G::View) {
        *self = Self::new(view);
    }

    /// An event comes on show.
    fn show(&mut self, event: &G::Event, view: &G::View, text: Text);

    /// Brings the stage up to date. Returns how long until its clocks need redrawing.
    fn update(&mut self, scene: &Scene<'_, G>) -> Option<Duration>;

    /// Once the game is over, whether its page of results may follow.
    fn is_done(&self) -> bool {
        true
    }

    /// Those that are live now.
    fn commands(&self, scene: &Scene<'_, G>) -> Vec<Binding<Self::Command>>;

    fn apply(
        &mut self,
        command: Self::Command,
        at: Instant,
        scene: &Scene<'_, G>,
    ) -> Reaction<G::Intent>;

    /// For the mouse, a cursor and text that is being typed. A key that it ignores may be a command's.
    fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, G>) -> Reaction<G::Intent>;

    /// A line that a click has typed.
    fn enter_line(&mut self, _line: &str, _: &Scene<'_, G>) -> Reaction<G::Intent> {
        Reaction::Used
    }

    fn paste(&mut self, _text: &str, _: &Scene<'_, G>) {}

    /// Whether a command's letter could also begin something that is typed here.
    fn could_begin_a_word(&self, _letter: char, _: &Scene<'_, G>) -> bool {
        false
    }

    fn refused(&mut self, refusal: G::Refusal, scene: &Scene<'_, G>);

    fn draw(&self, scene: &Scene<'_, G>, canvas: &mut Canvas<'_>);

    fn title(scene: &Scene<'_, G>) -> String {
        scene.text.game(G::KIND)
    }

    /// While the keyboard passes to `name`. The scene has only what everyone may see.
    fn draw_hand_over(&self, _name: &str, scene: &Scene<'_, G>, canvas: &mut Canvas<'_>) {
        self.draw(scene, canvas);
    }

    fn footer(&self, scene: &Scene<'_, G>) -> Vec<CommandInfo> {
        infos(self.commands(scene))
    }

    /// Whether every key is going to a question or a line of text.
    fn is_modal(&self, _: &Scene<'_, G>) -> bool {
        false
    }

    fn result(view: &G::View, text: Text) -> String;
}
