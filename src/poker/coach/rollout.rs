//! Estimates what actions are worth, by playing the hand out many times with the Pro in every seat.
//!
//! The opponents' cards are drawn from their likely ranges. Every action is tried on the same
//! cards and with the same luck, so the gap between two is known better than either.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rayon::prelude::*;

use super::ev::Ev;
use crate::cards::{Card, CardSet};
use crate::poker::TABLE;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::{Deal, Hand};
use crate::poker::pro::{
    AbstractActions, Bucket, Charts, CommonRandoms, Pro, Situation, SituationKey, Sizing,
    StrengthDistribution, Texture,
};
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::random::{Seed, SeededRng};

/// By street. Most deals end before the flop, and so cost little.
const DEALS: [usize; 4] = [12_000, 8_000, 8_000, 8_000];
const DEALS_A_BATCH: usize = 2_000;
/// With cards to come, nobody folds to an all-in that needs less equity than this.
const PRICED_IN: f64 = 1.0 / 6.0;

/// How the player goes on after the action that is being weighed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Continuation {
    Blueprint,
    /// Checks, or else folds.
    GivingUp,
}

/// `ranges` has every other seat that is still in.
///
/// The blueprint has not learnt what to do with a hand that it never takes so far, and may throw
/// more chips after it. So an action that loses is also tried as the last that the player pays for.
pub fn roll_out(
    pro: Pro,
    view: &View<'_>,
    ranges: &[(Seat, Range)],
    actions: &[Action],
) -> Vec<Ev> {
    if actions.is_empty() {
        return Vec::new();
    }
    let dealer = DealSampler::new(view, ranges);
    let mut worths = try_out(pro, &dealer, actions, Continuation::Blueprint);
    let losing: Vec<_> = (0..actions.len()).filter(|&nth| worths[nth].mean < 0.0).collect();
    if !losing.is_empty() {
        let actions: Vec<_> = losing.iter().map(|&nth| actions[nth]).collect();
        for (nth, worth) in
            losing.into_iter().zip(try_out(pro, &dealer, &actions, Continuation::GivingUp))
        {
            if worth.mean > worths[nth].mean {
                worths[nth] = worth;
            }
        }
    }
    worths
}

fn try_out(
    pro: Pro,
    dealer: &DealSampler<'_>,
    actions: &[Action],
    sequel: Continuation,
) -> Vec<Ev> {
    let view = dealer.view;
    let batch = |index: usize| {
        let mut rng = Seed(0).stream("rollout", index as u64);
        let mut playout = Playout::new(pro, view.table.supposing(dealer.deal(&mut rng)));
        let mut gains = Vec::new();
        for _ in 0..DEALS_A_BATCH / pro.haste() {
            playout.redeal(dealer.deal(&mut rng), CommonRandoms(rng.random()));
            gains.extend(actions.iter().map(|&action| playout.gain_by(view.seat, action, sequel)));
        }
        gains
    };
    let batches = DEALS[view.spot().street as usize] / DEALS_A_BATCH;
    let gains: Vec<f32> = (0..batches).into_par_iter().flat_map_iter(batch).collect();
    let of_action = |nth| gains.iter().copied().skip(nth).step_by(actions.len()).collect();
    (0..actions.len()).map(|nth| Ev::sampled(of_action(nth))).collect()
}

struct DealSampler<'a> {
    view: &'a View<'a>,
    opponents: Vec<(Seat, &'a Range, WeightedIndex<f32>)>,
}

impl<'a> DealSampler<'a> {
    fn new(view: &'a View<'a>, ranges: &'a [(Seat, Range)]) -> Self {
        let opponent = |(seat, range): &'a (Seat, Range)| {
            let by_weight = WeightedIndex::new(range.0.iter().map(|combo| combo.weight));
            (*seat, range, by_weight.expect("a range that was read has every possible hand"))
        };
        Self { view, opponents: ranges.iter().map(opponent).collect() }
    }

    fn deal(&self, rng: &mut SeededRng) -> Deal {
        /// Five very narrow ranges may need the same cards nearly every time.
        const MOST_RESTARTS: usize = 50;
        let fair = (0..MOST_RESTARTS).find_map(|_| self.holes(1, rng));
        let holes = fair.or_else(|| self.holes(usize::MAX, rng));
        Deal::around(holes.unwrap_or_default(), self.view.table.board(), rng)
    }

    /// None if an opponent's cards clash `tries` times. More than one try favours the earlier seats.
    fn holes(&self, tries: usize, rng: &mut SeededRng) -> Option<[Option<[Card; 2]>; TABLE]> {
        let mut holes = [None; TABLE];
        holes[self.view.seat] = Some(self.view.hole);
        let mut used = CardSet::of(&self.view.hole);
        for (seat, range, by_weight) in &self.opponents {
            let mut draws = (0..tries).map(|_| range.0[rng.sample(by_weight)].cards);
            let hole = draws.find(|hole| !used.overlaps(CardSet::of(hole)))?;
            used = used.with(CardSet::of(&hole));
            holes[*seat] = Some(hole);
        }
        Some(holes)
    }
}

/// The hand at the decision, with one deal's cards.
struct Playout {
    pro: Pro,
    hand: Hand,
    dice: CommonRandoms,
    /// By street. Sorting hands on a board is most of the work, so it is done once, and only if needed.
    boards: [Option<(StrengthDistribution, Texture)>; 4],
    /// A rare situation takes long to look up.
    charts: BTreeMap<SituationKey, Charts<'static>>,
}

impl Playout {
    fn new(pro: Pro, hand: Hand) -> Self {
        Self {
            pro,
            hand,
            dice: CommonRandoms(0),
            boards: Default::default(),
            charts: BTreeMap::new(),
        }
    }

    fn redeal(&mut self, deal: Deal, dice: CommonRandoms) {
        self.hand.deal = deal;
        self.dice = dice;
        let to_come = self.hand.betting.street as usize + 1;
        self.boards[to_come..].fill_with(|| None);
    }

    /// The chips that `action` gains over folding.
    fn gain_by(&mut self, seat: Seat, action: Action, sequel: Continuation) -> f32 {
        let bookmark = self.hand.bookmark();
        let staked = self.hand.betting.stakes[seat];
        self.hand.act(seat, action).expect("only legal actions are weighed");
        while let Some(next) = self.hand.to_act().filter(|_| self.hand.betting.live.has(seat)) {
            let answer = match sequel {
                Continuation::GivingUp if next == seat && self.hand.betting.to_call(seat) > 0 => {
                    Action::Fold
                }
                Continuation::GivingUp if next == seat => Action::Call,
                _ if self.is_priced_in(next) => Action::Call,
                _ => self.answer(next),
            };
            self.hand.act(next, answer).expect("a menu has only legal actions");
        }
        let net = if self.hand.betting.live.has(seat) {
            self.hand.nets()[seat]
        } else {
            -self.hand.betting.stakes[seat]
        };
        self.hand.go_back_to(bookmark);
        (net + staked) as f32
    }

    /// The Pro would have gone all in itself, so the blueprint hardly knows such a spot, and folds
    /// enough to make a hopeless bluff look good.
    fn is_priced_in(&self, seat: Seat) -> bool {
        let betting = &self.hand.betting;
        let is_the_last_bet = betting.effective_stack(seat) <= betting.to_call(seat);
        is_the_last_bet
            && betting.street < Street::River
            && View::new(&self.hand, seat).pot_odds().is_some_and(|odds| odds < PRICED_IN)
    }

    /// What [`Pro::decide`] would do.
    fn answer(&mut self, seat: Seat) -> Action {
        let table = PublicView::new(&self.hand);
        let hole = self.hand.deal.hole(seat);
        let board = table.board();
        let (bucket, texture) = match table.betting().street {
            Street::Preflop => (Bucket::of(hole, board), Texture::default()),
            street => {
                let (field, texture) = self.boards[street as usize]
                    .get_or_insert_with(|| (StrengthDistribution::on(board), Texture::of(board)));
                (Bucket::in_field(field, hole, board), *texture)
            }
        };
        let situation = Situation::new(table, seat, Sizing::Usual);
        let charts = self
            .charts
            .entry(situation.key)
            .or_insert_with(|| self.pro.blueprint().charts(situation));
        let chart = charts.on(texture);
        let luck = self.dice.at(&table.spot(seat)).luck;
        AbstractActions::new(table, seat, Sizing::Usual).pick(chart.mix(bucket), luck)
    }
}
