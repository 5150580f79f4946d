//! Turns the bytes that a terminal sends into keys, clicks and pastes.
//!
//! `termina` knows the escape sequences. This adds what it leaves open: when a lone Esc is a key,
//! and a limit on anything that never ends.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};
use unicode_normalization::UnicodeNormalization;

use super::input::Input;
use crate::ui::key::Key;

/// In bytes, for a paste or an escape sequence. The rest of a longer one is dropped.
pub const LONGEST_INPUT: usize = 4096;
/// Enough for a range that gives every combination a weight of its own.
pub const LONGEST_PASTE: usize = 32 * 1024;
const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// How long an Esc waits for the rest of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(30);
/// How long a sequence or a paste that has begun may fall silent.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    /// The bytes that the parser has had since it last made something of them.
    sequence: Vec<u8>,
    /// The text so far, and its latest bytes, among which its end will come.
    paste: Option<(Vec<u8>, VecDeque<u8>)>,
    previous: u8,
    last_read: Option<Instant>,
    inputs: VecDeque<Input>,
}

impl Decoder {
    pub fn read(&mut self, bytes: &[u8], at: Instant) {
        self.give_up_waiting(at);
        self.last_read = Some(at);
        for &byte in bytes {
            if self.paste.is_some() {
                self.read_pasted(byte, at);
            } else {
                self.read_typed(byte, at);
            }
            self.previous = byte;
        }
    }

    /// When to give up waiting for the rest of what has begun.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match (&self.sequence[..], &self.paste) {
            ([], None) => return None,
            ([ESC], None) => ESC_WAIT,
            _ => SEQUENCE_WAIT,
        };
        Some(self.last_read? + wait)
    }

    pub fn next(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }

    pub fn give_up_waiting(&mut self, now: Instant) {
        if let (Some(deadline), Some(at)) = (self.deadline(), self.last_read)
            && now >= deadline
        {
            self.end_paste();
            self.end_sequence(at);
        }
    }

    fn read_typed(&mut self, byte: u8, at: Instant) {
        if byte == b'\n' && self.previous == b'\r' {
            return;
        }
        // These two would begin a reply to a question that we never ask.
        if self.sequence == [ESC] && matches!(byte, b']' | b'P') {
            return self.end_sequence(at);
        }
        let is_cut_off = match self.sequence[..] {
            [] | [ESC] => false,
            [ESC, ..] => byte.is_ascii_control(),
            _ => byte.is_ascii(),
        };
        if byte == ESC || is_cut_off || self.sequence.len() >= LONGEST_INPUT {
            self.end_sequence(at);
        }
        self.sequence.push(byte);
        if self.sequence == PASTE_START {
            self.end_sequence(at);
            self.paste = Some(Default::default());
            return;
        }
        self.parser.parse(&[byte], true);
        if let Some(event) = self.parser.pop() {
            self.sequence.clear();
            self.inputs.extend(translate(event, at));
        }
    }

    /// What has come of a sequence is dropped, but an Esc with at most one more byte was a key.
    fn end_sequence(&mut self, at: Instant) {
        if let [ESC] | [ESC, _] = self.sequence[..] {
            self.inputs.push_back(Input::Key(Key::Esc, at));
        }
        if !self.sequence.is_empty() {
            self.sequence.clear();
            self.parser = Parser::default();
        }
    }

    fn read_pasted(&mut self, byte: u8, at: Instant) {
        let Some((text, latest)) = &mut self.paste else { return };
        if byte == CTRL_C {
            self.paste = None;
            return self.read_typed(byte, at);
        }
        latest.push_back(byte);
        if latest.len() > PASTE_END.len() {
            text.extend(latest.pop_front());
            text.truncate(LONGEST_PASTE);
        }
        if *latest == PASTE_END {
            latest.clear();
            self.end_paste();
        }
    }

    fn end_paste(&mut self) {
        if let Some((mut text, latest)) = self.paste.take() {
            text.extend(latest);
            self.inputs.push_back(Input::Paste(String::from_utf8_lossy(&text).into_owned()));
        }
    }
}

pub fn translate(event: Event, at: Instant) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Press => translate_key(key, at),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row), at))
            }
            MouseEventKind::Up(MouseButton::Left) => {
                Some(Input::Release(Position::new(mouse.column, mouse.row), at))
            }
            MouseEventKind::ScrollUp => Some(Input::Key(Key::WheelUp, at)),
            MouseEventKind::ScrollDown => Some(Input::Key(Key::WheelDown, at)),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::WindowResized(_) => Some(Input::Wake),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent, at: Instant) -> Option<Input> {
    let has_control = modifiers.contains(Modifiers::CONTROL);
    let key = match code {
        KeyCode::Char('c') if has_control => return Some(Input::Quit),
        KeyCode::Char('z') if has_control => return Some(Input::Suspend),
        // Esc and the key after it arrive just as Alt does. Cancelling is safe for both.
        _ if modifiers.contains(Modifiers::ALT) => Key::Esc,
        KeyCode::Char(letter) if has_control => control_key(letter)?,
        KeyCode::Char(_) if !(modifiers - Modifiers::SHIFT).is_empty() => return None,
        KeyCode::Char(letter) => Key::Char(narrowed(letter)),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Function(number) => Key::Function(number),
        _ => return None,
    };
    Some(Input::Key(key, at))
}

fn control_key(letter: char) -> Option<Key> {
    match letter {
        'a' => Some(Key::Home),
        'd' => Some(Key::EndOfInput),
        'e' => Some(Key::End),
        'h' => Some(Key::Backspace),
        'j' => Some(Key::Enter),
        'u' => Some(Key::ClearLine),
        _ => None,
    }
}

/// An input method left on sends full-width letters.
fn narrowed(letter: char) -> char {
    let is_full_width = matches!(letter, '\u{3000}' | '\u{ff01}'..='\u{ff5e}');
    letter.nfkc().next().filter(|_| is_full_width).unwrap_or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of `chunks`, which arrive a millisecond apart and are followed by silence.
    fn decoded(chunks: &[&[u8]]) -> Vec<String> {
        let mut decoder = Decoder::default();
        let start = Instant::now();
        for (millis, chunk) in (0..).zip(chunks) {
            decoder.read(chunk, start + Duration::from_millis(millis));
        }
        let describe = |input| match input {
            Input::Key(key, _) => format!("{key:?}"),
            Input::Click(position, _) => format!("{position}"),
            Input::Paste(text) => format!("paste {text}"),
            other => format!("{other:?}"),
        };
        decoder.give_up_waiting(start + 9 * SEQUENCE_WAIT);
        std::iter::from_fn(|| decoder.next()).map(describe).collect()
    }

    #[test]
    fn esc_cancels_whatever_it_is_joined_to() {
        for joined in
            ["\x1b", "\x1by", "\x1bY", "\x1b\r", "\x1bO", "\x1b[", "\x1b]", "\x1bP", "\x1b歩"]
        {
            assert_eq!(decoded(&[b"x", joined.as_bytes()]), ["Char('x')", "Esc"], "{joined:?}");
        }
        assert_eq!(decoded(&[b"\x1b\x1b[A"]), ["Esc", "Up"]);
        assert_eq!(decoded(&[b"\x1b\x03"]), ["Quit"]);
    }

    #[test]
    fn input_reads_the_same_however_it_is_split() {
        let bytes = "\x1b[<0;5;3M歩\x1b[200~da\x1b[Bta\n\x1b[201~ｆ\r\n\n\x1b[3~".as_bytes();
        let whole = decoded(&[bytes]);
        let wanted =
            ["(4, 2)", "Char('歩')", "paste da\x1b[Bta\n", "Char('f')", "Enter", "Enter", "Delete"];
        assert_eq!(whole, wanted);
        assert_eq!(decoded(&bytes.chunks(1).collect::<Vec<_>>()), whole);
    }

    #[test]
    fn nothing_that_never_ends_swallows_ctrl_c_or_grows() {
        let endless = vec![b'1'; 2 * LONGEST_PASTE];
        for start in [&b"\x1b[200~"[..], b"\x1b[", b"\x1b[<"] {
            assert_eq!(decoded(&[start, &endless, b"\x03"]).last().unwrap(), "Quit");
        }
        let pasted = decoded(&[PASTE_START, &endless, PASTE_END, b"q"]);
        assert_eq!(
            (pasted[0].len(), &pasted[1][..]),
            ("paste ".len() + LONGEST_PASTE, "Char('q')")
        );
    }

    #[test]
    fn half_a_character_swallows_no_key() {
        assert_eq!(decoded(&[b"\xe6c\xef\xbd\x03"]), ["Char('c')", "Quit"]);
    }

    #[test]
    fn only_presses_count_and_only_full_width_forms_are_narrowed() {
        assert_eq!(decoded(&[b"\x1b[102;1:3u", "²①".as_bytes()]), ["Char('²')", "Char('①')"]);
    }
}
