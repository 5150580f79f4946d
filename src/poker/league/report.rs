//! How one player's league went.

use super::rules::League;
use super::table::TableView;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::rates::RateTotals;
use crate::poker::seat::Seat;
use crate::poker::{Chips, TABLE};

#[derive(Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub player: PlayerId,
    pub name: Name,
    /// The score before the first hand and after each.
    pub scores: Vec<Chips>,
    pub by_seat: [RateTotals; TABLE],
    /// The same for their opponents, in those very hands.
    pub field: [RateTotals; TABLE],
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
            field: Default::default(),
            hands: Vec::new(),
        };
        let mut score = 0;
        for (record, seat) in league.settled_hands(player) {
            let hand = record.hand();
            score += hand.nets()[seat];
            report.scores.push(score);
            for (each, figures) in Seat::ALL.into_iter().zip(RateTotals::of(&hand)) {
                let totals = if each == seat { &mut report.by_seat } else { &mut report.field };
                totals[each].merge(figures);
            }
            report.hands.push(league.seen(record.number, record.lineup, &hand, Some(seat)));
        }
        report
    }

    /// The lowest and the highest score.
    pub fn score_range(&self) -> (Chips, Chips) {
        self.scores.iter().fold((0, 0), |(low, high), &score| (low.min(score), high.max(score)))
    }
}
