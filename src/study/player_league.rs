//! One player's part in one of the library's leagues.

use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::league::{League, LeagueRunner, PlayerReport, Setup};
use crate::store::library::Listing;
use crate::store::results::Finish;
use crate::store::step_log::LoadProgress;
use crate::store::{FileError, FileProblem, GameKind, Load};
use crate::task::Waker;

#[derive(Clone)]
pub struct PlayerLeague {
    pub listing: Listing,
    pub player: PlayerId,
}

impl PlayerLeague {
    /// Those whose hands may be shown.
    pub fn all_in(listing: &Listing) -> Vec<Self> {
        let players = if listing.game == GameKind::Poker { listing.readers() } else { Vec::new() };
        players.into_iter().map(|player| Self { listing: listing.clone(), player }).collect()
    }

    /// A share of a host's game may list only its own player.
    pub(super) fn name(&self) -> Option<&Name> {
        let names = &self.listing.players;
        if names.len() == 1 { names.first() } else { names.get(self.player.index()) }
    }

    pub(super) fn league(&self, load_progress: &LoadProgress) -> Result<League, FileError> {
        self.replay(load_progress).map_err(|problem| problem.with(&self.listing.path))
    }

    fn replay(&self, load_progress: &LoadProgress) -> Result<League, FileProblem> {
        let start =
            |setup: Setup, seed| setup.is_playable().then(|| LeagueRunner::new(setup, seed));
        let steps = self.listing.steps()?.watched(load_progress);
        let league = steps.rebuild(start, LeagueRunner::apply)?.game.league;
        let players: Vec<_> = league.setup.humans().cloned().collect();
        self.listing.check_result(&players, league.is_over().then(|| Finish::all_in(&league)))?;
        if !league.players().any(|player| player == self.player) {
            return Err(FileProblem::damaged(1, "it lacks a player that it lists"));
        }
        Ok(league)
    }

    /// Makes the report in the background.
    pub fn load_reports(
        entries: Vec<Self>,
        waker: &Waker,
    ) -> Load<Result<Vec<PlayerReport>, FileError>> {
        Load::start(waker, move |progress| entries.iter().map(|it| it.report(progress)).collect())
    }

    pub fn report(&self, load_progress: &LoadProgress) -> Result<PlayerReport, FileError> {
        Ok(PlayerReport::new(&self.league(load_progress)?, self.player))
    }
}
