//! How things are shown: the settings, overridden by flags and filled in from the environment.

use std::borrow::Cow;
use std::io::IsTerminal;

use super::text::Text;
use crate::store::settings::{ColorUse, Language, Pieces, Settings, Speed};

/// The settings that flags have fixed for this run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub lang: Option<Language>,
    pub speed: Option<Speed>,
    pub color: Option<ColorUse>,
    pub ascii: bool,
}

impl Overrides {
    pub fn onto(self, mut settings: Settings) -> Settings {
        settings.lang = self.lang.unwrap_or(settings.lang);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.color = self.color.unwrap_or(settings.color);
        settings.ascii |= self.ascii;
        settings
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub settings: Settings,
    pub text: Text,
    pub color: bool,
    /// Whether the terminal has 256 colours, and not only 16.
    pub rich_color: bool,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Look {
    pub fn new(settings: Settings) -> Self {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        let japanese = settings.lang == Language::Ja
            || (settings.lang == Language::Auto && locale.starts_with("ja"));
        let color_suits = variable("NO_COLOR").is_none()
            && std::io::stdout().is_terminal()
            && !Self::terminal_is_dumb();
        Self {
            settings,
            text: if japanese { Text::Japanese } else { Text::English },
            color: settings.color == ColorUse::Always
                || (settings.color == ColorUse::Auto && color_suits),
            rich_color: variable("COLORTERM").is_some()
                || variable("TERM").is_some_and(|term| term.contains("256")),
        }
    }

    pub fn terminal_is_dumb() -> bool {
        variable("TERM").is_some_and(|term| term == "dumb")
    }

    pub fn kanji(&self) -> bool {
        let wanted = self.settings.pieces == Pieces::Kanji
            || (self.settings.pieces == Pieces::Auto && self.text == Text::Japanese);
        wanted && !self.settings.ascii
    }

    /// `text` as it should reach the terminal.
    pub fn drawable<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.settings.ascii && !text.is_ascii() {
            text.chars().map(in_ascii).collect()
        } else {
            text.into()
        }
    }
}

/// A stand-in of the same width for each symbol that is drawn. Names and Japanese are left alone.
fn in_ascii(symbol: char) -> char {
    match symbol {
        '♠' => 's',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        'Ō' => 'O',
        '×' => 'x',
        '±' => '~',
        '★' | '●' => '*',
        '·' | '▁' | '▂' | '▖' | '▗' => '.',
        '…' => '~',
        '─' | '▃' | '▄' => '-',
        '▅' | '▆' | '▀' => '=',
        '▝' | '▘' => '\'',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▇' | '█' | '░' | '▒' | '▌' | '■' => '#',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        other => other,
    }
}
