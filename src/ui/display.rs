//! How things are shown: the settings, overridden by flags and filled in from the terminal.

use std::borrow::Cow;

use super::terminal_features::TerminalFeatures;
use super::text::Text;
use crate::ogi::notation::Notation;
use crate::store::settings::{ColorUse, Language, Pieces, Settings, Speed};

/// The settings that flags have fixed for this run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub lang: Option<Language>,
    pub speed: Option<Speed>,
    pub color: Option<ColorUse>,
    pub ascii: bool,
    pub screen_reader: bool,
}

impl Overrides {
    pub fn onto(self, mut settings: Settings) -> Settings {
        settings.lang = self.lang.unwrap_or(settings.lang);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.color = self.color.unwrap_or(settings.color);
        settings.ascii |= self.ascii;
        settings.screen_reader |= self.screen_reader;
        settings
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DisplayOptions {
    pub settings: Settings,
    pub device: TerminalFeatures,
    pub text: Text,
    pub color: bool,
}

impl DisplayOptions {
    pub fn new(settings: Settings, device: TerminalFeatures) -> Self {
        let text = match settings.lang {
            Language::Auto if device.prefers_japanese => Text::Japanese,
            Language::Auto | Language::En => Text::English,
            Language::Ja => Text::Japanese,
        };
        let color = match settings.color {
            ColorUse::Auto => device.wants_color,
            ColorUse::Always => true,
            ColorUse::Never => false,
        };
        Self { settings, device, text, color }
    }

    pub fn kanji(&self) -> bool {
        let wanted = self.settings.pieces == Pieces::Kanji
            || (self.settings.pieces == Pieces::Auto && self.text == Text::Japanese);
        wanted && !self.settings.ascii
    }

    /// A screen reader is given PMN, and words with it.
    pub fn notation(&self) -> Notation {
        if self.settings.pmn || self.is_spoken() {
            Notation::Pmn
        } else if self.kanji() {
            Notation::Kanji
        } else {
            Notation::Letters
        }
    }

    /// Whether everything is to be put in words. Only line mode and the lists can do that.
    pub fn is_spoken(&self) -> bool {
        self.settings.screen_reader
    }

    pub fn has_emoji(&self) -> bool {
        self.device.has_emoji && !self.settings.ascii && !self.is_spoken()
    }

    /// For the first three places, and nothing for the rest.
    pub fn medal(&self, place: usize) -> String {
        match ["🥇", "🥈", "🥉"].get(place - 1) {
            Some(medal) if self.has_emoji() => medal.to_string(),
            _ => self.text.medal(place),
        }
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
        '◆' => 'o',
        '·' | '▁' | '▂' => '.',
        '…' => '~',
        '─' | '▃' | '▄' => '-',
        '▅' | '▆' | '▀' => '=',
        '│' | '▏' | '║' => '|',
        '├' | '▛' | '▜' | '▙' | '▟' => '+',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▇' | '█' | '░' | '▒' | '▌' | '■' => '#',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        other => other,
    }
}
