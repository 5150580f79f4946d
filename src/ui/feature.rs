//! A feature owns its state, says which commands it takes, and describes a page. It knows no
//! terminal: the full screen and line mode both run it.

use std::time::Duration;

use super::command::{Binding, CommandInfo, infos};
use super::context::UiContext;
use super::key::Key;
use super::page::{Note, Page, Tone};
use super::text::Text;
use crate::room::AnyLink;

pub trait Feature: 'static {
    type Command: Clone + 'static;

    /// Those that are live now. Help and the way back are added to them.
    fn commands(&self, context: &UiContext) -> Vec<Binding<Self::Command>>;

    fn apply(&mut self, command: Self::Command, context: &mut UiContext) -> Outcome;

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a>;

    /// What the way back is called.
    fn way_back(text: Text) -> String {
        text.key_back()
    }

    /// Moves the selection of the page's list.
    fn select(&mut self, _row: usize) {}

    /// Takes in the news of background work. It is called before the page is shown.
    fn update(&mut self, _: &mut UiContext) -> Outcome {
        Outcome::Stay
    }

    /// How soon the page changes by time alone.
    fn redraw_in(&self) -> Option<Duration> {
        None
    }

    fn visibility_changed(&mut self, _: Visibility, _: &mut UiContext) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Hidden,
    /// What was opened from it has closed.
    ShownAgain,
    Closed,
}

/// Where a command leads.
pub enum Outcome {
    Stay,
    /// Stays, with a note that lasts until the next command.
    Say(Note),
    Help,
    Open(Next),
    Replace(Next),
    Back,
}

pub enum Next {
    Page(Box<dyn AnyFeature>),
    Game(AnyLink, Opening),
}

/// How a game comes to be on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    New,
    Resumed,
    /// From the library, to be looked at.
    Finished,
}

impl Next {
    pub fn page(feature: impl Feature) -> Self {
        Self::Page(Box::new(feature))
    }
}

impl Outcome {
    pub fn open(feature: impl Feature) -> Self {
        Self::Open(Next::page(feature))
    }

    pub fn say(text: String) -> Self {
        Self::Say(Note::new(text, Tone::Plain))
    }

    pub fn refuse(cause: String) -> Self {
        Self::Say(Note::new(cause, Tone::Bad))
    }
}

/// A feature whose commands go by their place in the list, so that a renderer can hold any.
pub trait AnyFeature {
    fn commands(&self, context: &UiContext) -> Vec<CommandInfo>;

    fn run(&mut self, index: usize, text: String, context: &mut UiContext) -> Outcome;

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a>;

    fn select(&mut self, row: usize);

    fn update(&mut self, context: &mut UiContext) -> Outcome;

    fn redraw_in(&self) -> Option<Duration>;

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext);
}

/// How many commands every page ends with: help, and the way back.
pub const COMMON_COMMANDS: usize = 2;

impl<F: Feature> AnyFeature for F {
    fn commands(&self, context: &UiContext) -> Vec<CommandInfo> {
        let text = context.text();
        let help = Binding::new((), text.key_help()).key('?').words(["help", "ヘルプ"]);
        let back = Binding::new((), F::way_back(text)).key('q').key(Key::Esc);
        let mut commands = infos(Feature::commands(self, context));
        commands.extend([help.info, back.words(["back", "戻る", "cancel", "取消"]).info]);
        commands
    }

    fn run(&mut self, index: usize, text: String, context: &mut UiContext) -> Outcome {
        let bindings = Feature::commands(self, context);
        match bindings.get(index) {
            Some(binding) => self.apply(binding.command(text), context),
            None if index == bindings.len() => Outcome::Help,
            None => Outcome::Back,
        }
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        Feature::page(self, context)
    }

    fn select(&mut self, row: usize) {
        Feature::select(self, row);
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        Feature::update(self, context)
    }

    fn redraw_in(&self) -> Option<Duration> {
        Feature::redraw_in(self)
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        Feature::visibility_changed(self, visibility, context);
    }
}
