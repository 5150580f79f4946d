//! The end of a league, worked out once for all who look at it.

use std::sync::{Arc, OnceLock};

use super::report::Report;
use super::rules::League;
use super::standings::Standing;
use crate::player::PlayerId;
use crate::poker::npc::Kind;

/// Everyone, best first, with each NPC's kind revealed.
pub type Ranking = Vec<(Standing, Option<Kind>)>;

/// The end of a league, as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ranking: Arc<Ranking>,
    pub reports: Vec<Arc<Report>>,
}

/// The parts of an [`Outcome`], each worked out when it is first wanted.
#[derive(Default)]
pub struct Outcomes {
    ranking: OnceLock<Arc<Ranking>>,
    /// By player.
    reports: OnceLock<Vec<OnceLock<Arc<Report>>>>,
}

impl Outcomes {
    /// With the reports of `players`. The league must be over.
    pub fn get(&self, league: &League, players: &[PlayerId]) -> Outcome {
        let with_kind = |standing: Standing| {
            let kind = league.setup.entrants[standing.entrant].npc;
            (standing, kind)
        };
        let ranking = self.ranking.get_or_init(|| {
            Arc::new(league.leaders(usize::MAX).into_iter().map(with_kind).collect())
        });
        let reports =
            self.reports.get_or_init(|| league.players().map(|_| OnceLock::new()).collect());
        let report = |&player: &PlayerId| {
            Arc::clone(
                reports[player.index()].get_or_init(|| Arc::new(Report::new(league, player))),
            )
        };
        Outcome { ranking: Arc::clone(ranking), reports: players.iter().map(report).collect() }
    }
}
