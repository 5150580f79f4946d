//! How a human's league went.

use std::sync::LazyLock;

use super::League;
use crate::player::PlayerId;
use crate::poker::figures::Figures;
use crate::poker::npc::{Kind, Npc};
use crate::poker::{Chips, TABLE, sim};
use crate::random::Seed;

const YARDSTICK_HANDS: u64 = 60_000;

pub struct Report {
    /// The score before the first hand and after each.
    pub scores: Vec<Chips>,
    pub by_seat: [Figures; TABLE],
    /// Indices into the league's records, in the order dealt.
    pub hands: Vec<usize>,
}

impl Report {
    pub fn new(league: &League, human: PlayerId) -> Self {
        let mut hands: Vec<_> = (0..league.records.len()).collect();
        hands.sort_by_key(|&record| league.records[record].number);
        let (mut scores, mut by_seat) = (vec![0], [Figures::default(); TABLE]);
        for table in hands.iter().map(|&record| &league.records[record]) {
            if let Some(seat) = table.seat_of(league.entrant_of(human)) {
                scores.push(scores[scores.len() - 1] + table.hand.nets()[seat]);
                by_seat[seat].merge(Figures::of(&table.hand)[seat]);
            }
        }
        Self { scores, by_seat, hands }
    }

    /// The lowest and the highest score.
    pub fn score_range(&self) -> (Chips, Chips) {
        self.scores.iter().fold((0, 0), |(low, high), &score| (low.min(score), high.max(score)))
    }

    /// The Regular's figures in each seat, at a table of its own kind.
    pub fn yardstick() -> &'static [Figures; TABLE] {
        static BY_SEAT: LazyLock<[Figures; TABLE]> = LazyLock::new(|| {
            let results =
                sim::figures(|| [Kind::Regular; TABLE].map(Npc::new), YARDSTICK_HANDS, Seed(0));
            std::array::from_fn(|seat| Figures::total(&results.map(|player| player[seat])))
        });
        &BY_SEAT
    }
}
