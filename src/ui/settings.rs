//! The settings, as rows that either front end can show and change.

use clap::ValueEnum;

use super::text::Text;
use crate::input::fold;
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Speed,
    Color,
    Ascii,
    FourColor,
    Pieces,
    Seating,
    ScreenReader,
    Hud,
    Pmn,
}

/// One value that a setting can have.
pub struct Choice {
    pub label: String,
    /// As the settings file has it.
    word: String,
    /// The settings with this value chosen.
    pub settings: Settings,
}

fn named<T: ValueEnum + Copy>(
    settings: Settings,
    field: fn(&mut Settings) -> &mut T,
    label: impl Fn(T) -> String,
) -> Vec<Choice> {
    let choice = |&value: &T| {
        let mut settings = settings;
        *field(&mut settings) = value;
        let word = value.to_possible_value().map(|word| word.get_name().to_owned());
        Choice { label: label(value), word: word.unwrap_or_default(), settings }
    };
    T::value_variants().iter().map(choice).collect()
}

fn switch(settings: Settings, field: fn(&mut Settings) -> &mut bool, text: Text) -> Vec<Choice> {
    let choice = |is_on: bool| {
        let mut settings = settings;
        *field(&mut settings) = is_on;
        Choice { label: text.switch(is_on), word: is_on.to_string(), settings }
    };
    vec![choice(true), choice(false)]
}

impl Setting {
    pub const ALL: [Self; 10] = [
        Self::Language,
        Self::Speed,
        Self::Color,
        Self::Ascii,
        Self::FourColor,
        Self::Pieces,
        Self::Seating,
        Self::ScreenReader,
        Self::Hud,
        Self::Pmn,
    ];

    pub fn name(self, text: Text) -> String {
        match self {
            Self::Language => text.setting_language(),
            Self::Speed => text.setting_speed(),
            Self::Color => text.setting_color(),
            Self::Ascii => text.setting_ascii(),
            Self::FourColor => text.setting_four_color(),
            Self::Pieces => text.setting_pieces(),
            Self::Seating => text.setting_seating(),
            Self::ScreenReader => text.setting_screen_reader(),
            Self::Hud => text.setting_hud(),
            Self::Pmn => text.setting_pmn(),
        }
    }

    /// The setting that `typed` names in either language, or numbers from 1.
    pub fn read(typed: &str) -> Option<Self> {
        let answer = fold(typed);
        let is_meant = |&(number, setting): &(usize, Self)| {
            number.to_string() == answer
                || Text::ALL.into_iter().any(|text| fold(&setting.name(text)) == answer)
        };
        (1..).zip(Self::ALL).find(is_meant).map(|(_, setting)| setting)
    }

    /// Each way in which this setting could stand in `settings`.
    pub fn choices(self, settings: Settings, text: Text) -> Vec<Choice> {
        match self {
            Self::Language => named(settings, |all| &mut all.lang, |value| text.language(value)),
            Self::Speed => named(settings, |all| &mut all.speed, |value| text.speed(value)),
            Self::Color => named(settings, |all| &mut all.color, |value| text.color_use(value)),
            Self::Ascii => switch(settings, |all| &mut all.ascii, text),
            Self::FourColor => switch(settings, |all| &mut all.four_color, text),
            Self::Pieces => named(settings, |all| &mut all.pieces, |value| text.pieces(value)),
            Self::Seating => named(settings, |all| &mut all.seating, |value| text.seating(value)),
            Self::ScreenReader => switch(settings, |all| &mut all.screen_reader, text),
            Self::Hud => switch(settings, |all| &mut all.hud, text),
            Self::Pmn => switch(settings, |all| &mut all.pmn, text),
        }
    }

    /// Which of the choices `settings` has.
    fn chosen(self, settings: Settings) -> usize {
        let choices = self.choices(settings, Text::English);
        choices.iter().position(|choice| choice.settings == settings).unwrap_or(0)
    }

    pub fn value(self, settings: Settings, text: Text) -> String {
        self.choices(settings, text).swap_remove(self.chosen(settings)).label
    }

    /// The choice that is `by` places from the present one, going round.
    pub fn step(self, settings: Settings, by: isize) -> usize {
        let count = self.choices(settings, Text::English).len();
        (self.chosen(settings) as isize + by).rem_euclid(count as isize) as usize
    }

    /// The choice that `typed` numbers from 1, or names in either language or as the file does.
    pub fn read_choice(self, typed: &str) -> Option<usize> {
        let answer = fold(typed);
        let is_meant = |(number, choice): (usize, Choice)| {
            [number.to_string(), choice.word, fold(&choice.label)].contains(&answer)
        };
        let find = |text| (1..).zip(self.choices(Settings::default(), text)).position(is_meant);
        Text::ALL.into_iter().find_map(find)
    }

    /// Changes this setting alone, so that a flag given for one run is never stored with it.
    pub fn choose(self, choice: usize, settings: &mut Settings) {
        *settings = self.choices(*settings, Text::English)[choice].settings;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_file_has_a_row() {
        let mut changed = Settings::default();
        for setting in Setting::ALL {
            setting.choose(setting.step(changed, 1), &mut changed);
        }
        let [before, after] =
            [Settings::default(), changed].map(|all| toml::Table::try_from(all).unwrap());
        for (key, value) in before {
            assert_ne!(after[&key], value, "{key}");
        }
    }

    #[test]
    fn a_choice_is_read_by_number_by_label_or_by_its_word_in_the_file() {
        for typed in ["３", "Japanese", "日本語", " JA "] {
            assert_eq!(Setting::Language.read_choice(typed), Some(2), "{typed}");
        }
        for typed in ["0", "4", "", "on"] {
            assert_eq!(Setting::Language.read_choice(typed), None, "{typed}");
        }
    }
}
