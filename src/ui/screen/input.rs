//! Keys, clicks, signals and finished work, as one stream of events.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use unicode_normalization::UnicodeNormalization;

/// A click arrives as the key that the thing under it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    WheelUp,
    WheelDown,
    /// A click on the screen's item with this number.
    Pick(usize),
    /// A click on nothing in particular.
    Click,
}

impl Key {
    /// The key as a command: letters in lower case, `hjkl` as arrows and Space as Enter.
    pub fn command(self) -> Self {
        let Self::Char(letter) = self else { return self };
        match letter.to_ascii_lowercase() {
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            ' ' => Self::Enter,
            letter => Self::Char(letter),
        }
    }

    pub fn digit(self) -> Option<usize> {
        if let Self::Char(digit) = self {
            digit.to_digit(10).map(|digit| digit as usize)
        } else {
            None
        }
    }

    /// How far it moves through a list.
    pub fn rows(self) -> Option<isize> {
        match self.command() {
            Self::Up | Self::WheelUp => Some(-1),
            Self::Down | Self::WheelDown => Some(1),
            Self::PageUp => Some(-15),
            Self::PageDown => Some(15),
            Self::Home => Some(isize::MIN),
            Self::End => Some(isize::MAX),
            _ => None,
        }
    }

    /// How far it moves along a row.
    pub fn columns(self) -> Option<isize> {
        match self.command() {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// `index` moved by `by`, within a list of `count`.
pub fn moved(index: usize, by: isize, count: usize) -> usize {
    index.saturating_add_signed(by).min(count.saturating_sub(1))
}

pub enum Signal {
    /// With the time that it was read, which may be well before it is handled.
    Key(Key, Instant),
    Click(Position, Instant),
    /// Something has changed: background work has finished, or the window has a new size.
    Wake,
    Suspend,
    Quit,
    #[cfg_attr(not(unix), allow(dead_code))]
    Terminate(i32),
}

pub fn listen_for_keys(sender: Sender<Signal>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            translate(event).into_iter().for_each(|signal| _ = sender.send(signal));
        }
        let _ = sender.send(Signal::Quit);
    });
}

#[cfg(unix)]
pub fn listen_for_signals(sender: Sender<Signal>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let meaning =
        |signal| if signal == SIGTSTP { Signal::Suspend } else { Signal::Terminate(signal) };
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(meaning(signal)))
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: Sender<Signal>) -> io::Result<()> {
    Ok(())
}

fn translate(event: Event) -> Option<Signal> {
    let now = Instant::now();
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => translate_key(key, now),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Signal::Click(Position::new(mouse.column, mouse.row), now))
            }
            MouseEventKind::ScrollUp => Some(Signal::Key(Key::WheelUp, now)),
            MouseEventKind::ScrollDown => Some(Signal::Key(Key::WheelDown, now)),
            _ => None,
        },
        Event::Resize(..) => Some(Signal::Wake),
        _ => None,
    }
}

fn translate_key(event: KeyEvent, now: Instant) -> Option<Signal> {
    let key = match event.code {
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => match letter {
            'c' => return Some(Signal::Quit),
            'z' => return Some(Signal::Suspend),
            'h' => Key::Backspace,
            _ => return None,
        },
        // An input method left on sends full-width letters.
        KeyCode::Char(letter) => Key::Char(
            letter
                .nfkc()
                .next()
                .filter(|plain| plain.is_ascii() && letter.nfkc().count() == 1)
                .unwrap_or(letter),
        ),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    };
    Some(Signal::Key(key, now))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_presses_count_and_full_width_letters_are_plain_ones() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char('ｆ'), KeyModifiers::NONE, kind))
        };
        assert!(matches!(
            translate(event(KeyEventKind::Press)),
            Some(Signal::Key(Key::Char('f'), _))
        ));
        assert!(translate(event(KeyEventKind::Release)).is_none());
    }
}
