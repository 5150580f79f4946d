//! A finished game's file: a line that sums it up, and then its step log.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::sync_name;
use super::partial::PartialFile;
use super::results::{Finish, ResultLine};
use super::version::versioned_line;
use super::{GameId, GameKind};
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;

/// All that a list of games needs to know of a finished one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    pub game: GameKind,
    /// When it ended.
    pub time: jiff::Timestamp,
    pub players: Vec<Name>,
    pub level: Option<Level>,
    pub finishes: Vec<Finish>,
    /// Such a game stays out of the statistics.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_practice: bool,
}

/// A player's part in a game on a host. Their file has the summary alone, and the host has the log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedPlayer {
    pub player: PlayerId,
}

/// The first line of a kept game.
#[derive(Serialize, Deserialize)]
pub(super) struct FinishedHeader {
    #[serde(flatten)]
    pub summary: GameSummary,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub share: Option<HostedPlayer>,
}

impl GameSummary {
    pub(super) fn results(&self, id: &GameId) -> Vec<ResultLine> {
        if self.is_practice {
            return Vec::new();
        }
        let entry = |finish: &Finish| ResultLine {
            id: id.to_string(),
            time: self.time.as_second(),
            game: self.game,
            level: self.level,
            finish: finish.clone(),
        };
        self.finishes.iter().map(entry).collect()
    }
}

impl FinishedHeader {
    /// Writes the whole file, or none of it.
    pub fn write(
        &self,
        path: &Path,
        write_log: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> io::Result<()> {
        let partial = PartialFile::create(path)?;
        let mut out = BufWriter::new(&partial.file);
        out.write_all(versioned_line(self)?.as_bytes())?;
        write_log(&mut out)?;
        out.into_inner()?.sync_data()?;
        partial.finish()?;
        sync_name(path)
    }
}
