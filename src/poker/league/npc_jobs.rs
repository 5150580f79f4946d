//! When NPCs act among themselves.
//!
//! A job follows from the seed and from its table's two times, so none needs to be saved.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::rules::League;
use super::table::Table;
use crate::Millis;
use crate::poker::TABLE;
use crate::poker::entrant::Entrant;
use crate::poker::npc::Npc;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::random::{Seed, scramble};

/// About how long an NPC takes to decide, and to throw a bad hand away.
const DECISION: Millis = 3_000;
const EARLY_FOLD: Millis = 1_500;

/// Something that an NPC will do, unless the hand moves on first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NpcJob {
    pub due: Millis,
    table: u64,
    pub entrant: Entrant,
    /// How many actions come before this turn; none for a fold on the deal.
    turn: Option<usize>,
}

impl NpcJob {
    /// Give or take a third of the usual time.
    fn new(table: &Table, seat: Seat, turn: Option<usize>, seed: Seed) -> Self {
        let (start, usual) = if turn.is_some() {
            (table.turn_began, DECISION)
        } else {
            (table.dealt_at, EARLY_FOLD)
        };
        let decision = turn.unwrap_or(0) * TABLE + seat.index();
        let whim = scramble(seed.0 ^ scramble(table.number) ^ decision as u64);
        let least = usual * 2 / 3;
        Self {
            due: start + least + whim % least,
            table: table.number,
            entrant: table.lineup[seat],
            turn,
        }
    }

    /// The folds of the NPCs who give up on the deal, and have not gone yet.
    pub fn early_folds(
        table: &Table,
        npcs: &[Option<Npc>],
        seed: Seed,
    ) -> impl Iterator<Item = Self> {
        let gives_up = |&seat: &Seat| {
            let npc = npcs[table.lineup[seat].index()].as_ref();
            // Only a solve knows what such an NPC will do at a person's table.
            let npc = npc.filter(|npc| !(table.is_watched() && npc.starts_from_a_solve()));
            table.may_fold(seat)
                && npc.is_some_and(|npc| npc.folds_at_once(&View::new(&table.hand, seat)))
        };
        table.present.iter().filter(gives_up).map(move |seat| Self::new(table, seat, None, seed))
    }

    pub fn is_early_fold(self) -> bool {
        self.turn.is_none()
    }

    fn still_stands(self, league: &League) -> bool {
        let Some((table, seat)) = league.seat_of(self.entrant) else { return false };
        table.number == self.table
            && self.turn.map_or_else(|| table.may_fold(seat), |turn| table.hand.log.len() == turn)
    }
}

/// The jobs at tables with no human.
#[derive(Default)]
pub struct NpcJobQueue(BinaryHeap<Reverse<NpcJob>>);

impl NpcJobQueue {
    pub fn earliest(&self) -> Option<NpcJob> {
        self.0.peek().map(|&Reverse(job)| job)
    }

    /// Takes on a table that is new, or that its last human has just left.
    pub fn add_table(&mut self, table: &Table, npcs: &[Option<Npc>], seed: Seed) {
        NpcJob::early_folds(table, npcs, seed).for_each(|job| self.0.push(Reverse(job)));
        self.add_turn(table, seed);
    }

    pub fn add_turn(&mut self, table: &Table, seed: Seed) {
        if let Some(seat) = table.hand.to_act() {
            self.0.push(Reverse(NpcJob::new(table, seat, Some(table.hand.log.len()), seed)));
        }
    }

    /// Makes sure that the earliest job is still to be done. The others can wait until they are.
    pub fn drop_overtaken(&mut self, league: &League) {
        while self.earliest().is_some_and(|job| !job.still_stands(league)) {
            self.0.pop();
        }
    }
}
