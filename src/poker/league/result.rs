//! The end of a league, worked out once for all who look at it.

use std::sync::{Arc, OnceLock};

use super::report::PlayerReport;
use super::rules::League;
use super::standings::LeaderboardRow;
use crate::player::PlayerId;
use crate::poker::npc::Kind;

/// Everyone, best first, with each NPC's kind revealed.
pub type FinalStandings = Vec<(LeaderboardRow, Option<Kind>)>;

/// The end of a league, as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeagueResult {
    pub ranking: Arc<FinalStandings>,
    pub reports: Vec<Arc<PlayerReport>>,
}

/// The parts of an [`LeagueResult`], each worked out when it is first wanted.
#[derive(Default)]
pub struct ResultCache {
    ranking: OnceLock<Arc<FinalStandings>>,
    /// By player.
    reports: OnceLock<Vec<OnceLock<Arc<PlayerReport>>>>,
}

impl ResultCache {
    /// With the reports of `players`. The league must be over.
    pub fn get(&self, league: &League, players: &[PlayerId]) -> LeagueResult {
        let with_kind = |standing: LeaderboardRow| {
            let kind = league.setup.entrants[standing.entrant].npc;
            (standing, kind)
        };
        let ranking = self.ranking.get_or_init(|| {
            Arc::new(
                LeaderboardRow::leaders(league, usize::MAX).into_iter().map(with_kind).collect(),
            )
        });
        let reports =
            self.reports.get_or_init(|| league.players().map(|_| OnceLock::new()).collect());
        let report = |&player: &PlayerId| {
            Arc::clone(
                reports[player.index()].get_or_init(|| Arc::new(PlayerReport::new(league, player))),
            )
        };
        LeagueResult { ranking: Arc::clone(ranking), reports: players.iter().map(report).collect() }
    }
}
