//! The stack of screens.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::canvas::{Canvas, Drawn, SMALLEST};
use super::context::Context;
use super::games::playing;
use super::input::Key;
use super::menu::{MainMenu, SetupForm};
use super::navigation::{Screen, Transition};
use super::ogi::Puzzles;
use super::theme::BOLD;
use super::widgets::Page;
use crate::driver::{AnySession, Request};
use crate::ui::Entry;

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
    pub fn new(entry: Entry, mut context: Context) -> Self {
        let screens = first_screen(entry, &mut context).into_iter().collect();
        Self { context, screens, fits: true, drawn: Drawn::default() }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// What to print once the terminal is back: notices that were never shown, and the farewell.
    pub fn finish(mut self) -> Vec<String> {
        self.close_all();
        let lines = self.context.take_notices().into_iter().chain(self.context.farewell);
        lines.map(|line| self.context.look.drawable(&line).into_owned()).collect()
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
        let notices = self.context.take_notices();
        if notices.is_empty() {
            return rest;
        }
        let page = Page::new(self.context.look.text.notice(), notices.join("\n\n"));
        self.apply(Transition::Open(Box::new(page)));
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
            self.close_all();
        } else if let Some(screen) = self.screens.last_mut().filter(|_| self.fits) {
            let transition = screen.press(key, at, &mut self.context);
            self.apply(transition);
        }
    }

    fn close_top(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
    }

    fn close_all(&mut self) {
        while self.is_running() {
            self.close_top();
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
                self.close_top();
                self.screens.push(screen);
            }
            Transition::Back => {
                self.close_top();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncover(&mut self.context);
                }
            }
        }
    }
}

fn first_screen(entry: Entry, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match entry {
        Entry::Menu(adjust) => {
            let mut request =
                Request { choices: context.or_warn(context.home.choices()), ..Request::default() };
            adjust(&mut request);
            Box::new(MainMenu::new(request, context))
        }
        Entry::Ask(request) => Box::new(SetupForm::new(*request, false)),
        Entry::Play(request) => playing(AnySession::start(&request, &context.venue()), context),
        Entry::Resume => {
            context.farewell = Some(context.look.text.nothing_to_resume());
            let session =
                AnySession::resume_latest(&context.venue(), |trouble| context.warn(&trouble))?;
            playing(session, context)
        }
        Entry::Puzzles(first) => Box::new(Puzzles::new(first, context)),
    })
}
