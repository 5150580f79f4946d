//! Places and scores.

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

impl League {
    pub fn standing_of(&self, player: PlayerId) -> PlayerStanding {
        let entrant = self.entrant_of(player);
        let net = self.accounts[entrant].net;
        let place = place(&net, self.accounts.iter().map(|account| account.net));
        let left_behind = |table: &Table| {
            let seat = table.seat_of(entrant).filter(|&seat| !table.present.has(seat))?;
            Some(table.hand.betting.stakes[seat])
        };
        PlayerStanding {
            standing: self.standing(entrant, place),
            score: net - self.tables.values().filter_map(left_behind).sum::<Chips>(),
        }
    }

    /// The first `count` entrants, best first.
    pub fn leaders(&self, count: usize) -> Vec<LeaderboardRow> {
        let key = |&entrant: &Entrant| (-self.accounts[entrant].net, entrant);
        let mut entrants: Vec<_> = Entrant::all(self.accounts.len()).collect();
        if count < entrants.len() {
            entrants.select_nth_unstable_by_key(count, key);
            entrants.truncate(count);
        }
        entrants.sort_unstable_by_key(key);
        let standing = |&entrant: &Entrant| {
            let net = self.accounts[entrant].net;
            let ahead = entrants.partition_point(|&other| self.accounts[other].net > net);
            self.standing(entrant, ahead + 1)
        };
        entrants.iter().map(standing).collect()
    }

    fn standing(&self, entrant: Entrant, place: usize) -> LeaderboardRow {
        let account = &self.accounts[entrant];
        LeaderboardRow {
            entrant,
            name: self.name_of(entrant).clone(),
            player: self.player_of(entrant),
            place,
            hands: account.hands,
            net: account.net,
        }
    }
}
