//! The stack of screens.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::canvas::{Canvas, Drawn, SMALLEST};
use super::context::Context;
use super::games::{opening, playing};
use super::held_letter::HeldLetter;
use super::input::Key;
use super::menu::{LobbyScreen, MainMenu, Purpose, SetupForm};
use super::navigation::{Screen, Transition};
use super::ogi::{Lessons, Puzzles, StudyScreen};
use super::poker::CoachScreen;
use super::theme::{ACCENT, BOLD};
use super::waiting::waiting;
use super::widgets::Page;
use crate::room::{AnyLink, Request};
use crate::ui::{Ending, Entry, Subject};

/// What is left to say once the terminal has been put back.
pub struct Parting {
    /// Warnings that were never shown.
    pub notices: Vec<String>,
    pub farewell: Option<String>,
    pub ending: Ending,
}

pub struct App {
    pub context: Context,
    screens: Vec<Box<dyn Screen>>,
    size: Size,
    held: Option<HeldLetter>,
    /// What the mouse button went down on, while it is down.
    grabbed: Option<Key>,
    pub drawn: Drawn,
}

fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

impl App {
    pub fn new(entry: Entry, mut context: Context) -> Self {
        let screens = first_screen(entry, &mut context).into_iter().collect();
        Self {
            context,
            screens,
            size: SMALLEST,
            held: None,
            grabbed: None,
            drawn: Drawn::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn finish(mut self) -> Parting {
        self.close_all();
        let look = self.context.look;
        let drawable = |line: &String| look.drawable(line).into_owned();
        Parting {
            notices: self.context.take_notices().iter().map(drawable).collect(),
            farewell: self.context.farewell.as_ref().map(drawable),
            ending: if self.context.has_failed { Ending::Failed } else { Ending::Fine },
        }
    }

    fn pause(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.pause());
    }

    /// Returns how long the app can rest.
    pub fn update(&mut self, size: Size) -> Option<Duration> {
        self.size = size;
        self.let_time_pass(Instant::now());
        let held_for =
            self.held.map(|held| held.deadline().saturating_duration_since(Instant::now()));
        self.update_screen().into_iter().chain(held_for).min()
    }

    /// A letter that nothing has followed by `now` was a command.
    pub fn let_time_pass(&mut self, now: Instant) {
        if let Some(held) = self.held.take_if(|held| now >= held.deadline()) {
            self.release(Key::Char(held.letter), held.at);
        }
    }

    /// Another key may follow at once, and must find the screen as this one leaves it.
    fn release(&mut self, key: Key, at: Instant) {
        self.deliver(key, at);
        self.update_screen();
    }

    fn update_screen(&mut self) -> Option<Duration> {
        if !fits(self.size) {
            self.pause();
            return None;
        }
        let transition = self.screens.last_mut()?.moves_on(&mut self.context);
        self.apply(transition);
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
        self.drawn = self.drawing(buffer);
    }

    fn drawing(&self, buffer: &mut Buffer) -> Drawn {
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
        if let Some(held) = self.held {
            let area = canvas.area;
            canvas.put_right(
                area.right(),
                area.bottom().saturating_sub(1),
                &held.letter.to_string(),
                ACCENT,
            );
        }
        canvas.finish()
    }

    pub fn click(&mut self, position: Position, at: Instant) {
        self.held = None;
        let key = self.drawn.key_at(position);
        // While input keeps coming, the screen can change and not be drawn.
        let mut unseen = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.grabbed = Some(key).filter(|&key| self.drawing(&mut unseen).key_at(position) == key);
        if self.grabbed.is_some() {
            self.deliver(key, at);
        }
    }

    pub fn let_go(&mut self, position: Position, at: Instant) {
        if let (Some(Key::Pick(from)), Key::Pick(to)) =
            (self.grabbed.take(), self.drawn.key_at(position))
            && from != to
        {
            self.deliver(Key::DragTo(to), at);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.held = None;
        if let Some(screen) = self.screens.last_mut().filter(|_| fits(self.size)) {
            screen.paste(text, &self.context);
        }
    }

    pub fn press(&mut self, key: Key, at: Instant) {
        self.let_time_pass(at);
        if let Some(held) = self.held.take() {
            for key in held.with(key) {
                self.release(key, at);
            }
        } else if let (Key::Char(letter), Some(screen)) = (key, self.screens.last())
            && fits(self.size)
            && screen.could_begin_a_word(letter, &self.context)
        {
            self.held = Some(HeldLetter { letter, at });
        } else {
            self.deliver(key, at);
        }
    }

    /// In a window too small to show a screen, its keys would be pressed blind, so only `q` works.
    fn deliver(&mut self, key: Key, at: Instant) {
        if !fits(self.size) && key.command() == Key::Char('q') {
            self.close_all();
        } else if let Some(screen) = self.screens.last_mut().filter(|_| fits(self.size)) {
            // The key was pressed at the sight of whatever was drawn this long before it came.
            let seen_at = at.checked_sub(self.context.visiting.lag()).unwrap_or(at);
            let transition = screen.press(key, seen_at, &mut self.context);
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

    pub fn apply(&mut self, transition: Transition) {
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
            Transition::SetUp(request) => {
                self.apply(Transition::open(SetupForm::new(*request, Purpose::Once)));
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

/// None if there is nothing to show but a notice of why not.
fn first_screen(entry: Entry, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match entry {
        Entry::Menu(adjust) => {
            let choices = context.or_warn(context.home.choices());
            let mut request = Request { choices, ..Request::default() };
            adjust(&mut request);
            Box::new(MainMenu::new(request, context))
        }
        Entry::Ask(request) => Box::new(SetupForm::new(*request, Purpose::Once)),
        Entry::Play(request) => playing(AnyLink::start(&request, &context.room_config()), context),
        Entry::Open(wanted) => opening(wanted, context),
        Entry::Puzzles(first) => Box::new(Puzzles::new(first, context)),
        Entry::Lessons(first) => Box::new(Lessons::new(first, context)),
        Entry::Study(record) => {
            Box::new(StudyScreen::new(Subject::of_record(*record, context.look.text)))
        }
        Entry::Coach(pupil) => Box::new(CoachScreen::new(pupil, context)),
        Entry::Lobby(visit) => Box::new(LobbyScreen::new(visit)),
        Entry::Go(visit, destination) => {
            let screen = waiting(&visit, destination, context);
            context.has_failed = screen.is_none();
            screen?
        }
    })
}
