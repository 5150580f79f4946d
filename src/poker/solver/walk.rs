//! One walk of the whole tree, over every card that can come.

use rayon::prelude::*;

use super::cfr::{RegretTable, WalkMode, come_up, go_down};
use super::ranges::RangePair;
use super::simd::{HandChunk, HandMatrix};
use super::terminal_values::{Matchup, RankedHand, SweepBuffers, contenders, settle};
use super::tree::{SolverSeat, StreetTree};
use crate::cards::Card;

/// The next cards are shared among threads in groups of this many, whatever the number of threads,
/// so that the sums come out the same.
pub const CARDS_A_TASK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    One,
    All,
}

/// A street on one board, with all that can follow it.
pub struct Runout {
    cards: usize,
    contenders: [Vec<RankedHand>; 2],
    pub learnt: [RegretTable; 2],
    next: Vec<Runout>,
}

impl Runout {
    /// `forests` are this street's and the later ones.
    pub fn new(board: &[Card], forests: &[StreetTree], ranges: &RangePair) -> Self {
        let with = |card: Card| Self::new(&[board, &[card]].concat(), &forests[1..], ranges);
        let to_come = Card::DECK.into_iter().filter(|it| forests.len() > 1 && !board.contains(it));
        Self {
            cards: board.len(),
            contenders: SolverSeat::BOTH.map(|role| contenders(&ranges.hands[role], board)),
            learnt: SolverSeat::BOTH
                .map(|role| RegretTable::new(forests[0].move_counts[role], ranges.width_of(role))),
            next: to_come.map(with).collect(),
        }
    }
}

/// Room to work on one street.
pub struct ScratchBuffers {
    pub sheet: HandMatrix,
    workings: SweepBuffers,
}

impl ScratchBuffers {
    pub fn new(forest: &StreetTree, ranges: &RangePair) -> Self {
        let width = ranges.width();
        Self {
            sheet: HandMatrix::new(forest.moves.len(), width),
            workings: SweepBuffers::new(width),
        }
    }
}

#[derive(Clone, Copy)]
pub struct TreeWalk<'a> {
    pub ranges: &'a RangePair,
    /// From the street that is being walked on.
    pub forests: &'a [StreetTree],
    pub role: SolverSeat,
    pub aim: WalkMode,
}

impl TreeWalk<'_> {
    /// Returns what each of the player's hands wins.
    pub fn whole_tree(
        self,
        runout: &mut Runout,
        desk: &mut ScratchBuffers,
        threads: Threads,
    ) -> Vec<HandChunk> {
        self.deal_the_rival(desk);
        self.street(runout, desk, |next, sheet| self.share_out(next, sheet, threads));
        desk.sheet.row(0).to_vec()
    }

    /// Leaves in each node's row how often each of the rival's hands gets there.
    pub fn first_street_down(self, runout: &mut Runout, desk: &mut ScratchBuffers) {
        self.deal_the_rival(desk);
        let rival = &mut runout.learnt[self.role.other()];
        go_down(&self.forests[0], self.role, self.aim, rival, &mut desk.sheet);
    }

    fn deal_the_rival(self, desk: &mut ScratchBuffers) {
        let weights = &self.ranges.weights[self.role.other()];
        desk.sheet.row_mut(0)[..weights.len()].copy_from_slice(weights);
    }

    /// `after` adds up the later streets, as [`Self::later_streets`] does.
    fn street(
        self,
        runout: &mut Runout,
        desk: &mut ScratchBuffers,
        after: impl FnOnce(&mut [Runout], &HandMatrix) -> HandMatrix,
    ) {
        let Self { role, aim, .. } = self;
        let forest = &self.forests[0];
        go_down(forest, role, aim, &mut runout.learnt[role.other()], &mut desk.sheet);
        if !forest.onward.is_empty() {
            let totals = after(&mut runout.next, &desk.sheet);
            // Both hands are out of the deck too.
            let chance = HandChunk::all(1.0 / (Card::DECK.len() - runout.cards - 4) as f32);
            for (start, &node) in forest.onward.iter().enumerate() {
                for (value, &total) in desk.sheet.row_mut(node).iter_mut().zip(totals.row(start)) {
                    *value = total * chance;
                }
            }
        }
        let matchup = Matchup {
            role,
            own: &runout.contenders[role],
            rivals: &runout.contenders[role.other()],
            twins: &self.ranges.twins[role],
        };
        settle(&forest.endings, &matchup, &mut desk.sheet, &mut desk.workings);
        come_up(forest, role, aim, &mut runout.learnt[role], &mut desk.sheet);
    }

    /// For each way on from this street, the sum of what is won on each of `runouts`.
    fn later_streets(
        self,
        runouts: &mut [Runout],
        sheet: &HandMatrix,
        desks: &mut [ScratchBuffers],
    ) -> HandMatrix {
        let onward = &self.forests[0].onward;
        let next = Self { forests: &self.forests[1..], ..self };
        let (desk, later_desks) = desks.split_first_mut().expect("each street has a desk");
        let mut totals = HandMatrix::new(onward.len(), sheet.width);
        for runout in runouts {
            for (start, &node) in onward.iter().enumerate() {
                desk.sheet.row_mut(start).copy_from_slice(sheet.row(node));
            }
            next.street(runout, desk, |later, sheet| next.later_streets(later, sheet, later_desks));
            totals.add(&desk.sheet);
        }
        totals
    }

    fn share_out(self, runouts: &mut [Runout], sheet: &HandMatrix, threads: Threads) -> HandMatrix {
        let desks = || -> Vec<ScratchBuffers> {
            self.forests[1..]
                .iter()
                .map(|forest| ScratchBuffers::new(forest, self.ranges))
                .collect()
        };
        if threads == Threads::One {
            return self.later_streets(runouts, sheet, &mut desks());
        }
        let tasks = runouts.par_chunks_mut(CARDS_A_TASK);
        let parts: Vec<HandMatrix> =
            tasks.map_init(desks, |desks, part| self.later_streets(part, sheet, desks)).collect();
        let mut totals = HandMatrix::new(self.forests[0].onward.len(), sheet.width);
        parts.iter().for_each(|part| totals.add(part));
        totals
    }
}
