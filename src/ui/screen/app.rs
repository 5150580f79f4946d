//! The stack of screens.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::canvas::{Canvas, Click, Drawn, SMALLEST};
use super::navigation::Screen;
use super::ogi::OgiStage;
use super::old_maid::OldMaidStage;
use super::page::PageScreen;
use super::playing::Playing;
use super::poker::PokerStage;
use super::talk_box::TalkBox;
use super::theme::{ACCENT, BOLD};
use crate::room::AnyLink;
use crate::ui::context::{ExitReport, UiContext};
use crate::ui::feature::{Next, Outcome, Visibility};
use crate::ui::features::StartAt;
use crate::ui::features::text_page::TextPage;
use crate::ui::key::Key;
use crate::ui::type_ahead::HeldLetter;

pub struct App {
    pub context: UiContext,
    screens: Vec<Box<dyn Screen>>,
    talk: TalkBox,
    size: Size,
    held: Option<HeldLetter>,
    /// What the mouse button went down on, while it is down.
    grabbed: Option<Key>,
    pub drawn: Drawn,
}

fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// A page that comes `unbidden` may meet keys that were meant for the screen before it.
fn screen_for(next: Next, is_unbidden: bool) -> Box<dyn Screen> {
    match next {
        Next::Page(feature) => Box::new(PageScreen::new(feature, is_unbidden)),
        Next::Game(AnyLink::OldMaid(link), _) => Box::new(Playing::<_, OldMaidStage>::new(link)),
        Next::Game(AnyLink::Poker(link), _) => Box::new(Playing::<_, PokerStage>::new(link)),
        Next::Game(AnyLink::Ogi(link), _) => Box::new(Playing::<_, OgiStage>::new(link)),
    }
}

impl App {
    pub fn new(start: StartAt, mut context: UiContext) -> Self {
        let screens =
            start.open(&mut context).map(|first| screen_for(first, false)).into_iter().collect();
        Self {
            context,
            screens,
            talk: TalkBox::default(),
            size: SMALLEST,
            held: None,
            grabbed: None,
            drawn: Drawn::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn finish(mut self) -> ExitReport {
        self.close_all();
        self.context.exit_report()
    }

    fn tell_the_top(&mut self, visibility: Visibility) {
        if let Some(screen) = self.screens.last_mut() {
            screen.visibility_changed(visibility, &mut self.context);
        }
    }

    /// Returns how long the app can rest.
    pub fn update(&mut self, size: Size) -> Option<Duration> {
        self.size = size;
        self.let_time_pass(Instant::now());
        let held_for =
            self.held.map(|held| held.deadline().saturating_duration_since(Instant::now()));
        [self.update_screen(), self.talk.update(&self.context), held_for]
            .into_iter()
            .flatten()
            .min()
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
            self.tell_the_top(Visibility::Hidden);
            return None;
        }
        loop {
            match self.screens.last_mut()?.update(&mut self.context) {
                Outcome::Stay => break,
                outcome => self.follow(outcome, true),
            }
        }
        let warnings = self.context.take_warnings();
        if !warnings.is_empty() {
            let page =
                TextPage { title: self.context.text().notice(), text: warnings.join("\n\n") };
            self.follow(Outcome::open(page), true);
        }
        self.screens.last()?.redraw_in()
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.drawn = self.drawing(buffer);
    }

    fn drawing(&self, buffer: &mut Buffer) -> Drawn {
        let mut canvas = Canvas::new(buffer, self.context.display);
        let area = canvas.area;
        match self.screens.last().filter(|_| fits(area.as_size())) {
            Some(screen) => {
                screen.draw(&self.context, &mut canvas);
                self.talk.draw(&self.context, &mut canvas);
            }
            None => {
                _ = canvas.paragraph(
                    area,
                    &canvas.text.too_small(SMALLEST.width, SMALLEST.height),
                    BOLD,
                )
            }
        }
        if let Some(held) = self.held {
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
        self.grabbed = None;
        let click = self.drawn.click_at(position);
        // While input keeps coming, the screen can change and not be drawn.
        let mut unseen = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        if self.talk.is_open() || self.drawing(&mut unseen).click_at(position) != click {
            return;
        }
        match click {
            Click::Key(key) => {
                self.grabbed = Some(key);
                self.deliver(key, at);
            }
            Click::Line(line) => {
                self.give_input(|screen, context| screen.enter_line(&line, context))
            }
        }
    }

    pub fn let_go(&mut self, position: Position, at: Instant) {
        if let (Some(Key::Pick(from)), Click::Key(Key::Pick(to))) =
            (self.grabbed.take(), self.drawn.click_at(position))
            && from != to
        {
            self.deliver(Key::DragTo(to), at);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.held = None;
        if !self.talk.paste(text) {
            self.give_input(|screen, context| screen.paste(text, context));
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
            && !self.talk.is_open()
            && screen.could_begin_a_word(letter, &self.context)
        {
            self.held = Some(HeldLetter { letter, at });
        } else {
            self.deliver(key, at);
        }
    }

    /// In a window too small to show a screen, its keys would be pressed blind, so only `q` works.
    fn deliver(&mut self, key: Key, at: Instant) {
        let is_typing = self.screens.last().is_some_and(|screen| screen.is_typing(&self.context));
        if (self.talk.is_open() || !is_typing) && self.talk.press(key, &self.context) {
            return;
        }
        if !fits(self.size) && key.command() == Key::Char('q') {
            return self.close_all();
        }
        // The key was pressed at the sight of whatever was drawn this long before it came.
        let seen_at = at.checked_sub(self.context.visiting.lag()).unwrap_or(at);
        self.give_input(|screen, context| screen.press(key, seen_at, context));
    }

    /// Whoever goes on after a game or a failure has seen how it ended.
    fn give_input(&mut self, give: impl FnOnce(&mut dyn Screen, &mut UiContext) -> Outcome) {
        if let Some(screen) = self.screens.last_mut().filter(|_| fits(self.size)) {
            self.context.farewell = None;
            self.context.has_failed = false;
            let outcome = give(&mut **screen, &mut self.context);
            self.follow(outcome, false);
        }
    }

    fn close_top(&mut self) {
        self.tell_the_top(Visibility::Closed);
        self.screens.pop();
    }

    fn close_all(&mut self) {
        while self.is_running() {
            self.close_top();
        }
    }

    pub fn follow(&mut self, outcome: Outcome, is_unbidden: bool) {
        match outcome {
            // A screen deals with these itself.
            Outcome::Stay | Outcome::Say(_) | Outcome::Help => {}
            Outcome::Open(next) => {
                self.tell_the_top(Visibility::Hidden);
                self.screens.push(screen_for(next, is_unbidden));
            }
            Outcome::Replace(next) => {
                self.close_top();
                self.screens.push(screen_for(next, is_unbidden));
            }
            Outcome::Back => {
                self.close_top();
                self.tell_the_top(Visibility::ShownAgain);
            }
        }
    }
}
