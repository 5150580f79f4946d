//! Places and scores.

use super::nicknames::EntrantName;
use super::rules::League;
use super::table::Table;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::Chips;
use crate::poker::entrant::Entrant;
use crate::statistics::place;

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardRow {
    pub entrant: Entrant,
    pub name: Name,
    /// None for an NPC.
    pub player: Option<PlayerId>,
    /// Equal scores share a place.
    pub place: usize,
    pub hands: u64,
    /// Chips won less chips lost, over finished hands.
    pub net: Chips,
}

/// How a player stands, as they know it themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStanding {
    pub standing: LeaderboardRow,
    /// The net, less the chips left behind in folded hands that are still being played.
    pub score: Chips,
}

impl PlayerStanding {
    pub fn of(league: &League, player: PlayerId) -> Self {
        let entrant = league.entrant_of(player);
        let net = league.accounts[entrant].net;
        let place = place(&net, league.accounts.iter().map(|account| account.net));
        let left_behind = |table: &Table| {
            let seat = table.seat_of(entrant).filter(|&seat| !table.present.has(seat))?;
            Some(table.hand.betting.stakes[seat])
        };
        Self {
            standing: LeaderboardRow::new(league, entrant, place),
            score: net - league.tables.values().filter_map(left_behind).sum::<Chips>(),
        }
    }
}

impl LeaderboardRow {
    /// The first `count` entrants, best first.
    pub fn leaders(league: &League, count: usize) -> Vec<Self> {
        let key = |&entrant: &Entrant| (-league.accounts[entrant].net, entrant);
        let mut entrants: Vec<_> = Entrant::all(league.accounts.len()).collect();
        if count < entrants.len() {
            entrants.select_nth_unstable_by_key(count, key);
            entrants.truncate(count);
        }
        entrants.sort_unstable_by_key(key);
        let standing = |&entrant: &Entrant| {
            let net = league.accounts[entrant].net;
            let ahead = entrants.partition_point(|&other| league.accounts[other].net > net);
            Self::new(league, entrant, ahead + 1)
        };
        entrants.iter().map(standing).collect()
    }

    pub fn shown_name(&self) -> EntrantName {
        EntrantName { name: self.name.clone(), is_an_npc: self.player.is_none() }
    }

    fn new(league: &League, entrant: Entrant, place: usize) -> Self {
        let account = &league.accounts[entrant];
        Self {
            entrant,
            name: league.name_of(entrant).clone(),
            player: league.player_of(entrant),
            place,
            hands: account.hands,
            net: account.net,
        }
    }
}
