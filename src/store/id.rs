//! The name that a game has from its first step on.

use std::fmt;
use std::path::Path;

use super::GameKind;

/// The extension of a save and of a kept game.
pub const EXTENSION: &str = "jsonl";

/// The stem of a game's file, such as `ogi-20261225-100746-36fee6cd`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct GameId(String);

impl GameId {
    const SHORT: usize = 8;

    /// Players' names stay out of it, so that no name can be mistaken for a path.
    pub(super) fn fresh(game: GameKind) -> Self {
        Self::beginning_with(game.name())
    }

    /// For a study that belongs to no game.
    pub(super) fn for_a_study() -> Self {
        Self::beginning_with("study")
    }

    fn beginning_with(kind: &str) -> Self {
        let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{kind}-{time}-{:08x}", rand::random::<u32>()))
    }

    /// Anyone may rename a file, so what cannot be printed is spelt out.
    pub fn of(path: &Path) -> Self {
        Self(crate::input::shown_path(path.file_stem().unwrap_or_default().as_ref()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The last eight hex digits, or the whole of a name that does not end in them.
    pub fn short(&self) -> &str {
        match self.0.get(self.0.len().saturating_sub(Self::SHORT)..) {
            Some(end) if end.chars().all(|c| c.is_ascii_hexdigit()) => end,
            _ => &self.0,
        }
    }

    /// When the game began, unless its file has been renamed.
    pub fn time(&self) -> Option<jiff::Timestamp> {
        let rest = self.0.strip_prefix(self.game()?.name())?;
        let time =
            jiff::civil::DateTime::strptime("-%Y%m%d-%H%M%S", rest.rsplit_once('-')?.0).ok()?;
        jiff::tz::TimeZone::UTC.to_timestamp(time).ok()
    }

    pub(super) fn game(&self) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| self.0.starts_with(game.name()))
    }

    pub(super) fn file_name(&self) -> String {
        format!("{self}.{EXTENSION}")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_tells_when_its_game_began() {
        let time = |name: &str| GameId::of(name.as_ref()).time();
        assert_eq!(time("old-maid-20261231-235900-36fee6cd"), "2026-12-31T23:59:00Z".parse().ok());
        assert_eq!(time("poker-with-friends"), None);
    }
}
