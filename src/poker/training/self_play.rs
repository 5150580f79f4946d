//! Training against itself, round by round.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::deal::{DEALS_A_BOARD, TrainingBoard};
use super::regrets::{RegretStore, SituationRegrets};
use super::traversal::{LearnerDecision, TrainingOpponents, Traversal};
use crate::locked;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Hand;
use crate::poker::pro::{
    AbstractActions, CommonRandoms, DEEPEST, RandomDraws, SLOTS, Situation, Sizing, is_a_lead,
};
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::poker::{BIG_BLIND, BUY_IN, Chips};
use crate::random::{Seed, SeededRng};

pub const BOARDS_A_ROUND: u64 = 5_000;
/// The stacks of a deal, with their chances in a hundred.
const STACKS: [(Chips, u32); 3] = [(30 * BIG_BLIND, 6), (BUY_IN, 86), (DEEPEST, 8)];
/// Each deal has one unusual sizing, with these chances in a hundred.
const SIZINGS: [(Sizing, u32); 7] = [
    (Sizing::Tiny, 18),
    (Sizing::Small, 18),
    (Sizing::Large, 21),
    (Sizing::Huge, 11),
    (Sizing::Vast, 6),
    (Sizing::AllIn, 4),
    (Sizing::Meek, 22),
];
/// By street, how often a decision has a detour with that sizing. Early decisions are few and lead
/// to the most, and against a person the river is solved anyway.
const DETOURS: [f32; 4] = [0.6, 0.3, 0.2, 0.1];
/// After the flop an opponent sometimes checks, calls or bets at random, so that the answers to
/// lines that are seldom right stay in practice.
const SLIPS: f32 = 0.005;

pub struct BlueprintTrainer {
    pub seed: Seed,
    /// How many rounds are done.
    pub rounds: u64,
    pub(super) regrets: RegretStore,
}

impl BlueprintTrainer {
    pub fn new(seed: Seed) -> Self {
        Self { seed, rounds: 0, regrets: RegretStore::default() }
    }

    /// Later rounds count for more (linear CFR), so that the first ones' nonsense fades.
    /// Threads learn from each other as they go, so only a run on one is the same every time.
    pub fn play_round(&mut self, boards: u64) {
        self.rounds += 1;
        let seed = self.seed.derive("round", self.rounds);
        (0..boards).into_par_iter().for_each(|board| self.play(&mut seed.stream("board", board)));
        self.regrets.end_round(self.rounds as f32);
    }

    fn play(&self, rng: &mut SeededRng) {
        let board = &TrainingBoard::shuffled(rng);
        for learner in Seat::ALL.into_iter().cycle().take(DEALS_A_BOARD) {
            let stack = STACKS.choose_weighted(rng, |it| it.1).map_or(BUY_IN, |it| it.0);
            let unusual = SIZINGS.choose_weighted(rng, |it| it.1).map_or(Sizing::Usual, |it| it.0);
            let dice = CommonRandoms(rng.random());
            let sparring = SelfPlay { regrets: &self.regrets, board, dice, unusual };
            Traversal::new(sparring, board, learner, stack, rng).run(self.rounds as f32);
        }
    }
}

struct SelfPlay<'a> {
    regrets: &'a RegretStore,
    board: &'a TrainingBoard,
    dice: CommonRandoms,
    unusual: Sizing,
}

impl<'a> SelfPlay<'a> {
    /// In a raised pot with a crowd, unusual sizes would make more situations than can be learnt.
    fn has_a_detour(&self, table: PublicView<'_>, seat: Seat) -> bool {
        let spot = table.spot(seat);
        let is_drawn = self.dice.at(&spot).detour < DETOURS[spot.street as usize];
        match (self.unusual, spot.street) {
            (Sizing::Meek, Street::Preflop) => spot.raises == 0 && !seat.is_blind(),
            (Sizing::Meek, _) => is_a_lead(table, seat),
            (_, Street::Preflop) => is_drawn && spot.raises < 3,
            _ => is_drawn && table.betting().live.len() + usize::from(spot.raises) <= 3,
        }
    }

    fn action(&self, view: &View<'_>, sizing: Sizing) -> Action {
        let spot = view.spot();
        let luck = self.dice.at(&spot).luck;
        let key = Situation::new(view.table, view.seat, sizing).key;
        let bucket = self.board.bucket(view.hole, spot.street);
        let texture = self.board.textures[spot.street as usize];
        let row = |block| locked::<SituationRegrets>(block).rows_for(texture)[bucket.index()];
        let row = self.regrets.find(key).map(row).unwrap_or_default();
        AbstractActions::new(view.table, view.seat, sizing).pick(row.mix(spot.to_call > 0), luck)
    }

    fn choice_with(
        &self,
        table: PublicView<'_>,
        seat: Seat,
        sizing: Sizing,
    ) -> LearnerDecision<'a> {
        let key = Situation::new(table, seat, sizing).key;
        let block = self.regrets.find_or_add(key, || SituationRegrets::new(key));
        LearnerDecision { menu: AbstractActions::new(table, seat, sizing), block }
    }
}

impl<'a> TrainingOpponents<'a> for SelfPlay<'a> {
    fn answer(&self, hand: &Hand, seat: Seat) -> Action {
        let view = View::new(hand, seat);
        let spot = view.spot();
        let RandomDraws { luck, slip, .. } = self.dice.at(&spot);
        if slip >= SLIPS || spot.street == Street::Preflop {
            return self.action(&view, Sizing::Usual);
        }
        let actions = AbstractActions::new(view.table, seat, Sizing::Usual).actions;
        let neither_fold_nor_all_in = &actions[usize::from(spot.to_call > 0)..SLOTS - 1];
        neither_fold_nor_all_in[(luck * neither_fold_nor_all_in.len() as f32) as usize]
    }

    fn choice(&self, table: PublicView<'_>, seat: Seat) -> LearnerDecision<'a> {
        self.choice_with(table, seat, Sizing::Usual)
    }

    /// Only limps come several to a hand.
    fn unusual_answer(&self, hand: &Hand, seat: Seat, is_a_detour: bool) -> Option<Action> {
        let view = View::new(hand, seat);
        let is_a_limp = self.unusual == Sizing::Meek && view.table.board().is_empty();
        if (is_a_detour && !is_a_limp) || !self.has_a_detour(view.table, seat) {
            return None;
        }
        Some(self.action(&view, self.unusual)).filter(|action| match action {
            Action::Fold => false,
            Action::Call => is_a_limp,
            Action::RaiseTo(_) => true,
        })
    }

    fn unusual_choice(&self, table: PublicView<'_>, seat: Seat) -> Option<LearnerDecision<'a>> {
        let may_raise = table.betting().raise_range(seat).is_ok();
        (may_raise && self.has_a_detour(table, seat))
            .then(|| self.choice_with(table, seat, self.unusual))
    }
}
