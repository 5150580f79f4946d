//! Keys and clicks from this process's own terminal.

use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use unicode_normalization::UnicodeNormalization;

use crate::ui::screen::{Input, Key};

pub fn listen(sender: Sender<Input>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            translate(event).into_iter().for_each(|signal| _ = sender.send(signal));
        }
        let _ = sender.send(Input::Quit);
    });
}

fn translate(event: Event) -> Option<Input> {
    let now = Instant::now();
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => translate_key(key, now),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row), now))
            }
            MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp, now)),
            MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown, now)),
            _ => None,
        },
        Event::Resize(..) => Some(Input::Wake),
        _ => None,
    }
}

fn translate_key(event: KeyEvent, now: Instant) -> Option<Input> {
    let key = match event.code {
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => match letter {
            'c' => return Some(Input::Quit),
            'z' => return Some(Input::Suspend),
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
    Some(Input::Key(key, now))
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
            Some(Input::Key(Key::Char('f'), _))
        ));
        assert!(translate(event(KeyEventKind::Release)).is_none());
    }
}
