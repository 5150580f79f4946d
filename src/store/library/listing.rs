//! What a list of games says of one.

use std::fs::File;
use std::path::PathBuf;

use super::shared_log::shared_log;
use crate::level::Level;
use crate::name::Name;
use crate::ogi::ladder::Rung;
use crate::player::PlayerId;
use crate::store::results::Finish;
use crate::store::step_log::{Progress, StepReader};
use crate::store::{FileProblem, GameId, GameKind, HostedPlayer};

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: GameId,
    pub path: PathBuf,
    pub game: GameKind,
    /// When it ended, or was last played.
    pub time: jiff::Timestamp,
    pub players: Vec<Name>,
    pub level: Option<Level>,
    /// The CPU's, in Ōgi.
    pub rung: Option<Rung>,
    pub state: CompletionStatus,
    /// Of an unfinished game on a host.
    pub room: Option<Name>,
    /// Of a finished one.
    pub share: Option<HostedPlayer>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CompletionStatus {
    Unfinished { progress: Option<Progress>, in_use: bool },
    Finished { finishes: Vec<Finish> },
}

impl Listing {
    pub fn is_finished(&self) -> bool {
        matches!(self.state, CompletionStatus::Finished { .. })
    }

    /// Those whose cards may be shown. Until a game is over, one player must not see another's.
    pub fn readers(&self) -> Vec<PlayerId> {
        match self.share {
            Some(share) => vec![share.player],
            None if self.is_finished() || self.players.len() == 1 => {
                PlayerId::all(self.players.len()).collect()
            }
            None => Vec::new(),
        }
    }

    /// Checks a finished game's summary against what its steps led to. `replayed` is None if they
    /// did not end the game.
    pub fn check_result(
        &self,
        players: &[Name],
        mut replayed: Option<Vec<Finish>>,
    ) -> Result<(), FileProblem> {
        let CompletionStatus::Finished { finishes } = &self.state else { return Ok(()) };
        if let (Some(replayed), Some(share)) = (&mut replayed, self.share) {
            replayed.retain(|finish| players.get(share.player.index()) == Some(&finish.player));
        }
        if replayed.as_ref() != Some(finishes) {
            return Err(FileProblem::damaged(
                1,
                "the steps do not lead to the result that it gives",
            ));
        }
        Ok(())
    }

    /// The game's log, from its header on. It takes no lock, so a game in play can be read.
    pub fn steps(&self) -> Result<StepReader<'static>, FileProblem> {
        let log = if self.share.is_some() { shared_log(&self.path) } else { self.path.clone() };
        let mut steps = StepReader::of_whole_lines(File::open(log)?)?;
        if self.is_finished() {
            let _summary = steps.required_line()?;
        }
        Ok(steps)
    }
}
