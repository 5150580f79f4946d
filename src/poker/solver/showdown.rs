//! What each hand wins against a whole range, in time that grows with the two ranges' sum.
//!
//! Hands are taken from the weakest up, keeping the weight of the rivals passed so far: in all, and
//! for each card, so that those which share a card with a hand can be taken out. One sweep serves
//! sixteen endings on the same board, a lane each.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::chunk::{Chunk, LANES};
use super::ranges::HandList;
use super::seat::SolverSeat;
use super::tree::Payoff;
use crate::cards::{Card, CardSet};
use crate::poker::strength::PackedCards;

#[derive(Clone, Copy)]
struct RankedHand {
    /// Its place in its range.
    place: u16,
    cards: [Card; 2],
}

/// One player's hands on one board.
struct Ranking {
    /// Those that are possible, from the weakest up.
    hands: Vec<RankedHand>,
    /// The places of those that need a card of the board.
    blocked: Vec<u16>,
    steps: Vec<Step>,
}

/// Hands of one player that all beat the same rivals, and tie with the same.
#[derive(Clone, Copy)]
struct Step {
    /// How many rivals are weaker than them, but not than the last step's.
    weaker: u16,
    own: u16,
    tied: u16,
}

pub struct Rankings([Ranking; 2]);

impl Rankings {
    pub fn new(lists: &[HandList; 2], board: &[Card]) -> Self {
        let (shared, dealt) = (PackedCards::of(board), CardSet::of(board));
        let is_blocked = |cards: &[Card; 2]| dealt.overlaps(CardSet::of(cards));
        // Each key is a strength and a place. Before the river, no ending is decided by strength.
        let keys = lists.each_ref().map(|list| {
            let strength = |cards: &[Card; 2]| {
                if board.len() == 5 { shared.with(cards).strength().0 } else { 0 }
            };
            let possible = (0..).zip(&list.cards).filter(|(_, cards)| !is_blocked(cards));
            let mut keys: Vec<u32> =
                possible.map(|(place, it)| u32::from(strength(it)) << 16 | place).collect();
            keys.sort_unstable();
            keys
        });
        Self(SolverSeat::BOTH.map(|seat| {
            let cards = &lists[seat].cards;
            let ranked = |&key: &u32| RankedHand {
                place: key as u16,
                cards: cards[usize::from(key as u16)],
            };
            let blocked = (0..).zip(cards).filter(|(_, cards)| is_blocked(cards));
            Ranking {
                hands: keys[seat].iter().map(ranked).collect(),
                blocked: blocked.map(|(place, _)| place).collect(),
                steps: steps(&keys[seat], &keys[seat.other()]),
            }
        }))
    }

    /// What each hand of `seat` wins at one ending, which the rival's hands `reach` so often.
    pub fn values(
        &self,
        seat: SolverSeat,
        own: &HandList,
        payoff: Payoff<f64>,
        reach: &[f64],
    ) -> Vec<f64> {
        let in_every_lane = |figure: f64| Chunk([figure as f32; LANES]);
        let payoff =
            Payoff { at_stake: in_every_lane(payoff.at_stake), fixed: in_every_lane(payoff.fixed) };
        let weights: Vec<_> = reach.iter().copied().map(in_every_lane).collect();
        let mut values = vec![Chunk::ZERO; own.cards.len()];
        self.settle(seat, own, &payoff, &weights, &mut values);
        values.iter().map(|value| value.0[0].into()).collect()
    }

    /// `weights` has how often each of the rival's hands reaches each ending. `values` is given what
    /// each of the `own` hands wins there.
    pub fn settle(
        &self,
        seat: SolverSeat,
        own: &HandList,
        payoff: &Payoff<Chunk>,
        weights: &[Chunk],
        values: &mut [Chunk],
    ) {
        let (ranking, rivals) = (&self.0[seat], &self.0[seat.other()].hands);
        dispatch!(Level::new(), simd => sweep(simd, ranking, rivals, &own.twins, payoff, weights, values));
        for &place in &ranking.blocked {
            values[usize::from(place)] = Chunk::ZERO;
        }
        values[own.cards.len()..].fill(Chunk::ZERO);
    }
}

fn steps(own: &[u32], mut rivals: &[u32]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for equals in own.chunk_by(|one, other| one >> 16 == other >> 16) {
        let strength = equals[0] >> 16;
        let weaker = rivals.iter().take_while(|&key| key >> 16 < strength).count();
        let tied = rivals[weaker..].iter().take_while(|&key| key >> 16 == strength).count();
        rivals = &rivals[weaker + tied..];
        match steps.last_mut() {
            Some(last) if last.tied == 0 && weaker + tied == 0 => last.own += equals.len() as u16,
            _ => steps.push(Step {
                weaker: weaker as u16,
                own: equals.len() as u16,
                tied: tied as u16,
            }),
        }
    }
    steps.shrink_to_fit();
    steps
}

/// The weight of some of the rival's hands.
struct PassedWeight<'a, S: Simd> {
    all: f32x16<S>,
    /// Padding it to 64 spares every lookup a bounds check.
    by_card: &'a mut [f32x16<S>; 64],
}

impl<S: Simd> PassedWeight<'_, S> {
    #[inline(always)]
    fn add(&mut self, rivals: &[RankedHand], weights: &[Chunk]) {
        for &RankedHand { place, cards } in rivals {
            let weight = weights[usize::from(place)].load(self.all.simd);
            self.all += weight;
            self.by_card[cards[0].index() % 64] += weight;
            self.by_card[cards[1].index() % 64] += weight;
        }
    }

    /// The hand that has both of the cards is taken out twice.
    #[inline(always)]
    fn without(&self, cards: [Card; 2]) -> f32x16<S> {
        self.all - self.by_card[cards[0].index() % 64] - self.by_card[cards[1].index() % 64]
    }
}

#[inline(always)]
fn sweep<S: Simd>(
    simd: S,
    ranking: &Ranking,
    mut rivals: &[RankedHand],
    twins: &[u16],
    payoff: &Payoff<Chunk>,
    weights: &[Chunk],
    values: &mut [Chunk],
) {
    let zero = f32x16::splat(simd, 0.0);
    let mut passed = PassedWeight { all: zero, by_card: &mut [zero; 64] };
    let has_a_showdown = payoff.at_stake != Chunk::ZERO;
    let mut stronger = &ranking.hands[..];
    // A hand's wins less its losses are the weaker rivals, plus those no stronger, less all.
    for step in if has_a_showdown { &ranking.steps[..] } else { &[] } {
        let (own, weaker, tied);
        (own, stronger) = stronger.split_at(step.own.into());
        (weaker, rivals) = rivals.split_at(step.weaker.into());
        (tied, rivals) = rivals.split_at(step.tied.into());
        passed.add(weaker, weights);
        for &RankedHand { place, cards } in own {
            values[usize::from(place)].store(passed.without(cards));
        }
        passed.add(tied, weights);
        for &RankedHand { place, cards } in own {
            values[usize::from(place)].add(passed.without(cards));
        }
    }
    passed.add(rivals, weights);
    let (at_stake, fixed) = (payoff.at_stake.load(simd), payoff.fixed.load(simd));
    for &RankedHand { place, cards } in &ranking.hands {
        let place = usize::from(place);
        let all = passed.without(cards);
        let twin = weights.get(usize::from(twins[place])).unwrap_or(&Chunk::ZERO);
        let mut value = fixed * (all + twin.load(simd));
        if has_a_showdown {
            value += at_stake * (values[place].load(simd) - all);
        }
        values[place].store(value);
    }
}
