//! Colours. Text on the terminal's own background uses its own foreground or a mid-tone, so it reads
//! on light and dark alike; everything else brings its own background. Colour is never the only signal.

use ratatui::style::{Color, Modifier, Style};

use crate::ui::DisplayOptions;
use crate::ui::page::Tone;

macro_rules! palette {
    ($($name:ident = $index:literal or $basic:ident;)*) => {
        $(pub const $name: Color = Color::Indexed($index);)*

        /// The nearest that a terminal with sixteen colours has.
        fn basic(color: Color) -> Color {
            match color {
                $($name => Color::$basic,)*
                other => other,
            }
        }
    };
}

palette! {
    WHITE = 231 or White;
    BLACK = 16 or Black;
    CHARCOAL = 236 or Black;
    LEAF = 34 or Green;
    GREY = 244 or Reset;
    ORANGE = 166 or Magenta;
    GOLD = 220 or LightYellow;
    RED = 160 or Red;
    BLUE = 26 or Blue;
    NAVY = 24 or Blue;
    SKY = 74 or LightBlue;
    GREEN = 28 or Green;
    PURPLE = 91 or Magenta;
    FELT = 22 or Green;
    RAIL = 94 or Yellow;
    LIGHT_WOOD = 180 or Gray;
    DARK_WOOD = 137 or Yellow;
    LAST_MOVE = 185 or LightYellow;
    CHOSEN = 108 or Green;
    HINTED = 110 or LightBlue;
    CHECKED = 167 or Red;
    CORAL = 209 or LightRed;
    MINT = 114 or LightGreen;
    PALE_MINT = 151 or Green;
    ASH = 250 or Gray;
    SKIN = 223 or LightYellow;
    PINK = 211 or LightMagenta;
}

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.fg(GREY);
pub const ACCENT: Style = BOLD.fg(ORANGE);
pub const COMMENT: Style = PLAIN.fg(LEAF).add_modifier(Modifier::ITALIC);
pub const GOOD: Style = BOLD.fg(LEAF);
pub const BAD: Style = BOLD.fg(CHECKED);
pub const ON_FELT: Style = PLAIN.fg(WHITE).bg(FELT);
pub const BRIGHT_ON_FELT: Style = BOLD.fg(GOLD).bg(FELT);

pub fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Strong => BOLD,
        Tone::Faint => FAINT,
        Tone::Accent => ACCENT,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}

/// Ink on a background of its own; without colour, reverse video.
pub fn block(ink: Color, background: Color, display: &DisplayOptions) -> Style {
    if display.color {
        PLAIN.fg(ink).bg(background)
    } else {
        PLAIN.add_modifier(Modifier::REVERSED)
    }
}

pub fn selected(display: &DisplayOptions) -> Style {
    block(WHITE, NAVY, display).add_modifier(Modifier::BOLD)
}

/// `color` as this terminal should get it.
pub fn shown(color: Color, display: &DisplayOptions) -> Color {
    match (display.color, display.device.has_rich_color) {
        (false, _) => Color::Reset,
        (true, false) => basic(color),
        (true, true) => color,
    }
}
