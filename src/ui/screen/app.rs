//! The stack of screens, and what they share.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::canvas::{Canvas, Drawn, SMALLEST};
use super::input::Key;
use super::menu::{MainMenu, SetupForm};
use super::ogi::{OgiTable, Puzzles};
use super::old_maid::OldMaidTable;
use super::play::Play;
use super::poker::PokerTable;
use super::theme::BOLD;
use super::widgets::Page;
use crate::driver::{AnySession, Host, Request};
use crate::store::{Told, Trouble};
use crate::ui::{Entry, Look, narrate};

pub struct Context {
    pub look: Look,
    pub host: Host,
    /// Printed on the ordinary screen if the program ends now.
    pub farewell: Option<String>,
    told: Told,
    notices: Vec<String>,
}

impl Context {
    pub fn warn(&mut self, trouble: &Trouble) {
        if self.told.is_news(trouble) {
            self.warn_again(trouble);
        }
    }

    /// For something that the player has just asked for, which must not fail in silence.
    pub fn warn_again(&mut self, trouble: &Trouble) {
        self.notices.push(narrate::trouble(trouble, self.look.text));
    }

    /// The value, or its default after a warning.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, Trouble>) -> T {
        result.inspect_err(|trouble| self.warn(trouble)).unwrap_or_default()
    }
}

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

pub trait Screen {
    /// Moves on with time. Returns how long until it needs to again, if nothing else happens.
    fn update(&mut self, _: &mut Context) -> Option<Duration> {
        None
    }

    /// The screen is hidden until its next update.
    fn pause(&mut self) {}

    /// The screen above it has closed.
    fn uncover(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas<'_>);

    fn press(&mut self, key: Key, at: Instant, context: &mut Context) -> Transition;
}

pub fn playing(session: AnySession) -> Box<dyn Screen> {
    match session {
        AnySession::OldMaid(session) => Box::new(Play::<OldMaidTable>::new(*session)),
        AnySession::Poker(session) => Box::new(Play::<PokerTable>::new(*session)),
        AnySession::Ogi(session) => Box::new(Play::<OgiTable>::new(*session)),
    }
}

pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    fits: bool,
    pub drawn: Drawn,
}

fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

impl App {
    pub fn new(entry: Entry, look: Look, host: Host, trouble: Option<Trouble>) -> Self {
        let mut context =
            Context { look, host, farewell: None, told: Told::default(), notices: Vec::new() };
        trouble.inspect(|trouble| context.warn(trouble));
        let screens = first_screen(entry, &mut context).into_iter().collect();
        Self { context, screens, fits: true, drawn: Drawn::default() }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// What to print once the terminal is back: notices that were never shown, and the farewell.
    pub fn finish(self) -> (Look, Option<String>) {
        let lines: Vec<_> = self.context.notices.into_iter().chain(self.context.farewell).collect();
        (self.context.look, (!lines.is_empty()).then(|| lines.join("\n")))
    }

    pub fn pause(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.pause());
    }

    /// Returns how long the app can rest.
    pub fn update(&mut self, size: Size) -> Option<Duration> {
        self.fits = fits(size);
        if !self.fits {
            self.pause();
            return None;
        }
        let rest = self.screens.last_mut()?.update(&mut self.context);
        if self.context.notices.is_empty() {
            return rest;
        }
        let notices = std::mem::take(&mut self.context.notices).join("\n\n");
        self.apply(Transition::Open(Box::new(Page::new(self.context.look.text.notice(), notices))));
        None
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, self.context.look);
        match self.screens.last().filter(|_| fits(canvas.area.as_size())) {
            Some(screen) => screen.draw(&mut canvas),
            None => {
                _ = canvas.paragraph(
                    canvas.area,
                    &canvas.text.too_small(SMALLEST.width, SMALLEST.height),
                    BOLD,
                )
            }
        }
        self.drawn = canvas.finish();
    }

    pub fn click(&mut self, position: Position, at: Instant) {
        self.press(self.drawn.key_at(position), at);
    }

    /// In a window too small to show a screen, its keys would be pressed blind, so only `q` works.
    pub fn press(&mut self, key: Key, at: Instant) {
        if !self.fits && key.command() == Key::Char('q') {
            self.screens.clear();
        } else if let Some(screen) = self.screens.last_mut().filter(|_| self.fits) {
            let transition = screen.press(key, at, &mut self.context);
            self.apply(transition);
        }
    }

    fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Open(screen) => {
                self.pause();
                self.screens.push(screen);
            }
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Back => {
                self.screens.pop();
                self.screens
                    .last_mut()
                    .into_iter()
                    .for_each(|screen| screen.uncover(&mut self.context));
            }
        }
    }
}

fn first_screen(entry: Entry, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match entry {
        Entry::Menu(adjust) => {
            let mut request = Request {
                choices: context.or_warn(context.host.home.choices()),
                ..Request::default()
            };
            adjust(&mut request);
            Box::new(MainMenu::new(request, context))
        }
        Entry::Ask(request) => Box::new(SetupForm::new(*request, false)),
        Entry::Play(request) => playing(AnySession::start(&request, &context.host)),
        Entry::Resume => {
            context.farewell = Some(context.look.text.nothing_to_resume());
            playing(AnySession::resume_latest(&context.host.clone(), |trouble| {
                context.warn(&trouble)
            })?)
        }
        Entry::Puzzles(first) => Box::new(Puzzles::new(first, context)),
    })
}
