//! What the host's owner has chosen.

use super::schedule::Schedule;
use crate::room::LeagueConfig;

#[derive(Clone, Debug)]
pub struct HostConfig {
    pub schedule: Schedule,
    pub league: LeagueConfig,
    pub most_players: usize,
    pub most_per_address: usize,
    pub admits_guests: bool,
}
