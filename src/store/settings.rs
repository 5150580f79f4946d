//! The settings file, which people may edit. Their comments and layout survive our changes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::files::{read_small, replace};
use super::version::VERSION;
use super::{FileError, FileProblem};

const TEMPLATE: &str = r#"# Parlor's settings. A flag such as --lang overrides them for one run.
version = 3
lang = "auto"      # auto (from the locale), en or ja
speed = "normal"   # slow, normal, fast or instant
color = "auto"     # auto, always or never
ascii = false      # draw with ASCII alone
four_color = false # blue diamonds and green clubs
pieces = "auto"    # Ogi's pieces: auto (by language), letters or kanji
screen_reader = false # play line by line, in words, with no art
hud = false        # beside each poker opponent, what you have seen them do
pmn = false        # Ogi's moves in PMN (e2-e4), and not by their piece (Fe4)
"#;

/// Where poker players who share a keyboard sit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    /// At one table.
    #[default]
    Together,
    /// Each at their own table, taking a hand in turn.
    Apart,
}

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
    /// Where formats 1 and 2 kept this option. It serves until the form or a flag gives another.
    #[serde(skip_serializing)]
    pub seating: Option<Seating>,
    pub screen_reader: bool,
    pub hud: bool,
    pub pmn: bool,
}

impl Settings {
    pub fn parse(text: &str) -> Result<Self, FileProblem> {
        let text = &text.lines().map(with_value_folded).collect::<Vec<_>>().join("\n");
        let mistake = |error: toml::de::Error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            FileProblem::damaged(1 + before.filter(|&byte| byte == b'\n').count(), error.message())
        };
        let table: toml::Table = text.parse().map_err(mistake)?;
        if let Some(&toml::Value::Integer(version)) = table.get("version")
            && let Ok(version) = u64::try_from(version)
            && version > VERSION
        {
            return Err(FileProblem::Newer(version));
        }
        toml::from_str(text).map_err(mistake)
    }

    fn table(self) -> toml::Table {
        toml::Table::try_from(self).unwrap_or_default()
    }
}

/// Like typed answers, values may be full-width and in any letter case.
fn with_value_folded(line: &str) -> String {
    match line.split_once('=') {
        Some((key, value)) => format!("{key}= {}", crate::input::fold(value)),
        None => line.to_owned(),
    }
}

pub struct SettingsFile {
    pub path: PathBuf,
}

impl SettingsFile {
    pub(super) fn within(config: &Path) -> Self {
        Self { path: config.join("settings.toml") }
    }

    pub fn read(&self) -> Result<Settings, FileError> {
        let text = read_small(&self.path).map_err(|problem| problem.with(&self.path))?;
        Settings::parse(&text.unwrap_or_default()).map_err(|problem| problem.with(&self.path))
    }

    /// Applies `change` to the file, which is made if need be. One with a mistake is left alone.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<(), FileError> {
        rewrite(&self.path, change).map_err(|problem| problem.with(&self.path))
    }
}

fn rewrite(path: &Path, change: impl FnOnce(&mut Settings)) -> Result<(), FileProblem> {
    let old_text = read_small(path)?;
    let text = old_text.as_deref().unwrap_or(TEMPLATE);
    let old = Settings::parse(text)?;
    let mut new = old;
    change(&mut new);
    if old == new && old_text.is_some() {
        return Ok(());
    }
    let text = edited(text, old, new).map_err(|error| FileProblem::damaged(1, error))?;
    replace(path, text.as_bytes()).map_err(FileProblem::unwritable)
}

/// `text` with the values that differ changed, and all else as it was.
fn edited(text: &str, old: Settings, new: Settings) -> Result<String, toml_edit::TomlError> {
    let mut document: toml_edit::DocumentMut = text.parse()?;
    let old = old.table();
    for (key, value) in new.table() {
        if old.get(&key) == Some(&value) {
            continue;
        }
        let mut value: toml_edit::Value = value.to_string().parse()?;
        if let Some(toml_edit::Item::Value(written)) = document.get(&key) {
            *value.decor_mut() = written.decor().clone();
        }
        document[&key] = value.into();
    }
    Ok(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Home;

    #[test]
    fn a_change_keeps_comments_and_other_values() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        std::fs::write(
            home.settings_file().path,
            "# mine\nspeed = 'slow' # for now\nascii = true\n",
        )
        .unwrap();
        home.settings_file()
            .change(|settings| {
                settings.speed = Speed::Fast;
                settings.lang = Language::Ja;
            })
            .unwrap();
        let text = std::fs::read_to_string(home.settings_file().path).unwrap();
        assert_eq!(text, "# mine\nspeed = \"fast\" # for now\nascii = true\nlang = \"ja\"\n");
    }

    #[test]
    fn a_mistake_names_its_line() {
        for text in ["\n# a\nspeed = 'warp'", "ascii = true\n\nsped = 1", "\n\nlang = ja"] {
            assert!(
                matches!(Settings::parse(text), Err(FileProblem::Damaged { line: 3, .. })),
                "{text}"
            );
        }
        assert_eq!(Settings::parse("version = 4\nnew = true"), Err(FileProblem::Newer(4)));
    }

    #[test]
    fn no_setting_may_be_empty_or_blank() {
        for key in Settings::default().table().keys() {
            for value in ["", "''", "\"\"", "\" \"", "'\u{3000}'", "[]", "{}"] {
                let read = Settings::parse(&format!("{key} = {value}"));
                assert!(
                    matches!(read, Err(FileProblem::Damaged { line: 1, .. })),
                    "{key} = {value}"
                );
            }
        }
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
