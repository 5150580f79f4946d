//! How one player's league went.

use std::sync::LazyLock;

use super::rules::League;
use super::table::TableView;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::npc::{Kind, Npc};
use crate::poker::rates::RateTotals;
use crate::poker::sim::Simulation;
use crate::poker::{Chips, TABLE};
use crate::random::Seed;

const YARDSTICK_HANDS: u64 = 60_000;

#[derive(Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub player: PlayerId,
    pub name: Name,
    /// The score before the first hand and after each.
    pub scores: Vec<Chips>,
    pub by_seat: [RateTotals; TABLE],
    /// In the order dealt, each to its end, as seen from the human's seat.
    pub hands: Vec<TableView>,
}

impl PlayerReport {
    pub fn new(league: &League, player: PlayerId) -> Self {
        let entrant = league.entrant_of(player);
        let mut report = Self {
            player,
            name: league.name_of(entrant).clone(),
            scores: vec![0],
            by_seat: Default::default(),
            hands: Vec::new(),
        };
        let mut score = 0;
        for (record, seat) in league.settled_hands(player) {
            let hand = record.hand();
            score += hand.nets()[seat];
            report.scores.push(score);
            report.by_seat[seat].merge(RateTotals::of(&hand)[seat]);
            report.hands.push(league.seen(record.number, record.lineup, &hand, Some(seat)));
        }
        report
    }

    /// The lowest and the highest score.
    pub fn score_range(&self) -> (Chips, Chips) {
        self.scores.iter().fold((0, 0), |(low, high), &score| (low.min(score), high.max(score)))
    }

    /// The Regular's figures in each seat, at a table of its own kind.
    pub fn yardstick() -> &'static [RateTotals; TABLE] {
        static BY_SEAT: LazyLock<[RateTotals; TABLE]> = LazyLock::new(|| {
            let results = Simulation::new(YARDSTICK_HANDS, Seed(0))
                .figures(|| [Kind::Regular; TABLE].map(Npc::new));
            std::array::from_fn(|seat| {
                RateTotals::total(&results.map(|player| player.by_seat[seat]))
            })
        });
        &BY_SEAT
    }
}
