//! Where everyone stands: in the league, the season, the ratings and the day's challenge.

use std::cmp::Reverse;
use std::sync::Arc;

use jiff::civil::Date;
use serde::Serialize;

use super::ratings::RatingLine;
use super::season::Season;
use super::visit::Visit;
use crate::locked;
use crate::name::Name;
use crate::store::FileError;
use crate::store::host_folder::{DayResult, LeagueRow};

pub struct HostStandings {
    /// Best first.
    pub league: Vec<LeagueRow>,
    pub is_running: bool,
    pub season: Arc<Season>,
    pub ratings: Vec<RatingLine>,
    /// Best first, and among equals whoever finished first.
    pub today: Vec<DayLine>,
}

#[derive(Serialize)]
pub struct DayLine {
    pub name: Name,
    pub right: usize,
}

impl HostStandings {
    pub fn for_visit(visit: &Visit, today: Date) -> Self {
        let lobby = &visit.lobby;
        let league = lobby.state().league().and_then(|game| game.league().cloned());
        let running = league.map(|league| league.table());
        let (mut results, _) = lobby.folder.day(today).read();
        results.sort_by_key(|result| Reverse(result.right));
        let state = lobby.state();
        let registry = locked(&lobby.registry);
        let line = |DayResult { member, right }| {
            Some(DayLine { name: registry.name_of(&member)?.clone(), right })
        };
        Self {
            is_running: running.is_some(),
            league: running.unwrap_or_else(|| state.latest_league.clone()),
            season: Arc::clone(&state.season),
            ratings: state.ratings.table(visit.person.identity.member(), &registry),
            today: results.into_iter().filter_map(line).collect(),
        }
    }
}

/// A member's first result counts, under whichever of their names it was. A guest's is not kept.
pub fn post_day_result(visit: &Visit, date: Date, right: usize) -> Result<(), FileError> {
    let Some(member) = visit.person.identity.member().cloned() else { return Ok(()) };
    let day = visit.lobby.folder.day(date);
    // It keeps two of their connections from both being first.
    let _turn = locked(&visit.lobby.registry);
    if day.read().0.iter().any(|result| result.member == member) {
        return Ok(());
    }
    day.add(&[DayResult { member, right }])
}
