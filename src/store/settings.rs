//! The settings file, which people may edit. Their comments and layout survive our changes.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Home, Problem, Trouble, VERSION, read_small, replace};

const TEMPLATE: &str = r#"# Parlor's settings. A flag such as --lang overrides them for one run.
version = 1
lang = "auto"      # auto (from the locale), en or ja
speed = "normal"   # slow, normal, fast or instant
color = "auto"     # auto, always or never
ascii = false      # draw with ASCII alone
four_color = false # blue diamonds and green clubs
pieces = "auto"    # Ogi's pieces: auto (by language), letters or kanji
"#;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Auto,
    En,
    Ja,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// A pause that lasts `millis` at normal speed.
    pub fn pause(self, millis: u64) -> Duration {
        Duration::from_millis(millis * [180, 100, 40, 0][self as usize] / 100)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ColorUse {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Pieces {
    #[default]
    Auto,
    Letters,
    Kanji,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(skip_serializing)]
    pub version: u64,
    pub lang: Language,
    pub speed: Speed,
    pub color: ColorUse,
    pub ascii: bool,
    pub four_color: bool,
    pub pieces: Pieces,
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        // Like typed answers, values may be full-width and in any letter case.
        let folded = |line: &str| {
            line.split_once('=')
                .map_or(line.into(), |(key, value)| format!("{key}= {}", crate::input::fold(value)))
        };
        let text = &text.lines().map(folded).collect::<Vec<String>>().join("\n");
        let mistake = |error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            Problem::damaged(1 + before.filter(|&byte| byte == b'\n').count(), error.message())
        };
        let table: toml::Table = text.parse().map_err(mistake)?;
        match table
            .get("version")
            .and_then(toml::Value::as_integer)
            .and_then(|version| u64::try_from(version).ok())
        {
            Some(version) if version > VERSION => Err(Problem::Newer(version)),
            _ => toml::from_str(text).map_err(mistake),
        }
    }
}

impl Home {
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn settings(&self) -> Result<Settings, Trouble> {
        let path = self.settings_path();
        read_small(&path)
            .and_then(|text| Settings::parse(&text.unwrap_or_default()))
            .map_err(|problem| problem.with(&path))
    }

    /// Applies `change` to the file, which is made if need be. One with a mistake is left alone.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Trouble> {
        let path = self.settings_path();
        let rewrite = || {
            let old_text = read_small(&path)?;
            let text = old_text.as_deref().unwrap_or(TEMPLATE);
            let old = Settings::parse(text)?;
            let mut new = old;
            change(&mut new);
            let mut document: toml_edit::DocumentMut =
                text.parse().map_err(|error| Problem::damaged(1, error))?;
            let [old, new] =
                [old, new].map(|settings| toml::Table::try_from(settings).unwrap_or_default());
            for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
                let mut value: toml_edit::Value =
                    value.to_string().parse().map_err(|error| Problem::damaged(1, error))?;
                if let Some(written) = document.get(key).and_then(toml_edit::Item::as_value) {
                    *value.decor_mut() = written.decor().clone();
                }
                document[key] = value.into();
            }
            if old == new && old_text.is_some() {
                Ok(())
            } else {
                replace(&path, document.to_string().as_bytes()).map_err(Problem::unwritable)
            }
        };
        rewrite().map_err(|problem| problem.with(&path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_keeps_comments_and_other_values() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        std::fs::write(home.settings_path(), "# mine\nspeed = 'slow' # for now\nascii = true\n")
            .unwrap();
        home.change_settings(|settings| {
            (settings.speed, settings.lang) = (Speed::Fast, Language::Ja)
        })
        .unwrap();
        let text = std::fs::read_to_string(home.settings_path()).unwrap();
        assert_eq!(text, "# mine\nspeed = \"fast\" # for now\nascii = true\nlang = \"ja\"\n");
    }

    #[test]
    fn a_mistake_names_its_line() {
        for text in ["\n# a\nspeed = 'warp'", "ascii = true\n\nsped = 1", "\n\nlang = ja"] {
            assert!(
                matches!(Settings::parse(text), Err(Problem::Damaged { line: 3, .. })),
                "{text}"
            );
        }
        assert_eq!(Settings::parse("version = 2\nnew = true"), Err(Problem::Newer(2)));
    }

    #[test]
    fn values_may_be_full_width_and_in_any_case() {
        assert_eq!(
            Settings::parse("lang = 'ＪＡ'\r\nascii = True"),
            Settings::parse("lang = 'ja'\nascii = true")
        );
    }

    #[test]
    fn the_template_holds_the_defaults() {
        assert_eq!(
            Settings::parse(TEMPLATE),
            Ok(Settings { version: VERSION, ..Settings::default() })
        );
    }
}
