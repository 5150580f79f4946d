//! Turns frames into the escape codes that bring a terminal from one to the next.
//!
//! ratatui's own back ends ask this process's terminal for its size, and write even the basic
//! sixteen colours in codes that only a terminal with 256 understands.

use std::fmt::Write;

use anstyle::{AnsiColor, Effects};
use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::canvas::{LARGEST, centred, width};

/// The alternate screen, no cursor, mouse clicks in the SGR form, and bracketed paste.
pub const TAKE_OVER: &str = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h\x1b[?2004h";
pub const PUT_BACK: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?1049l\x1b[?25h";
const CLEAR: &str = "\x1b[0m\x1b[2J";

/// OSC 52, which works over SSH too.
pub fn to_the_clipboard(text: &str) -> String {
    format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
}

#[derive(Default)]
pub struct Painter {
    /// The window's size, and the part of it that is drawn on. None if what it shows is unknown.
    shown: Option<(Size, Buffer)>,
}

fn color(color: Color) -> Option<anstyle::Color> {
    let basic = match color {
        Color::Reset => return None,
        Color::Indexed(index) => return Some(index.into()),
        Color::Rgb(red, green, blue) => return Some((red, green, blue).into()),
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Blue => AnsiColor::Blue,
        Color::Magenta => AnsiColor::Magenta,
        Color::Cyan => AnsiColor::Cyan,
        Color::Gray => AnsiColor::White,
        Color::DarkGray => AnsiColor::BrightBlack,
        Color::LightRed => AnsiColor::BrightRed,
        Color::LightGreen => AnsiColor::BrightGreen,
        Color::LightYellow => AnsiColor::BrightYellow,
        Color::LightBlue => AnsiColor::BrightBlue,
        Color::LightMagenta => AnsiColor::BrightMagenta,
        Color::LightCyan => AnsiColor::BrightCyan,
        Color::White => AnsiColor::BrightWhite,
    };
    Some(basic.into())
}

fn style_of(cell: &Cell) -> anstyle::Style {
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    anstyle::Style::new().fg_color(color(cell.fg)).bg_color(color(cell.bg)).effects(effects)
}

impl Painter {
    /// The codes for the frame that `draw` makes. They are empty if nothing has changed.
    pub fn paint(&mut self, window: Size, draw: impl FnOnce(&mut Buffer)) -> String {
        let area = centred(Rect::from((Position::ORIGIN, window)), LARGEST.width, LARGEST.height);
        let mut frame = Buffer::empty(area);
        draw(&mut frame);
        let codes = match self.shown.take().filter(|(size, _)| *size == window) {
            Some((_, shown)) => changes(&shown, &frame),
            None => CLEAR.to_owned() + &changes(&Buffer::empty(area), &frame),
        };
        self.shown = Some((window, frame));
        codes
    }
}

fn changes(old: &Buffer, new: &Buffer) -> String {
    let mut codes = String::new();
    let mut cursor = None;
    let mut pen = anstyle::Style::new();
    for (x, y, cell) in old.diff(new) {
        if cursor != Some((x, y)) {
            let _ = write!(codes, "\x1b[{};{}H", y + 1, x + 1);
        }
        let style = style_of(cell);
        if style != pen {
            let _ = write!(codes, "{pen:#}{style}");
            pen = style;
        }
        codes += cell.symbol();
        // Terminals disagree about wide characters, so the cursor is placed afresh after one.
        cursor = (width(cell.symbol()) == 1).then_some((x + 1, y));
    }
    let _ = write!(codes, "{pen:#}");
    codes
}
