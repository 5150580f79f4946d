//! What each hand wins against a whole range, in time that grows with the two ranges' sum.
//!
//! Hands are taken from the weakest up, keeping the weight of the rivals passed so far: in all, and
//! for each card, so that those which share a card with a hand can be taken out. One sweep serves
//! eight endings on the same board, a lane each.

use multiversion::multiversion;

use super::simd::{HANDS_A_CHUNK, HandMatrix, Simd};
use super::tree::{SolverSeat, TerminalNode};
use crate::cards::{Card, CardSet};
use crate::poker::strength::{HandStrength, PackedCards};

const AT_ONCE: usize = 8;

/// A figure for each of several endings.
type Batch = Simd<AT_ONCE>;

#[derive(Clone, Copy)]
pub struct RankedHand {
    strength: HandStrength,
    /// Its place in its range.
    hand: u16,
    cards: [Card; 2],
}

/// The hands of a range that are possible on `board`, from the weakest up.
pub fn contenders(range: &[[Card; 2]], board: &[Card]) -> Vec<RankedHand> {
    let shared = PackedCards::of(board);
    let dealt = CardSet::of(board);
    let possible = (0..).zip(range).filter(|(_, cards)| !dealt.overlaps(CardSet::of(*cards)));
    let contender = |(hand, &cards): (u16, &[Card; 2])| {
        // Before the river the only endings are folds, which strength does not decide.
        let strength =
            if board.len() == 5 { shared.with(&cards).strength() } else { HandStrength(0) };
        RankedHand { strength, hand, cards }
    };
    let mut contenders: Vec<_> = possible.map(contender).collect();
    contenders.sort_unstable_by_key(|contender| (contender.strength, contender.hand));
    contenders
}

/// The two ranges on one board, from the point of view of `role`.
pub struct Matchup<'a> {
    pub role: SolverSeat,
    pub own: &'a [RankedHand],
    pub rivals: &'a [RankedHand],
    /// By own hand: the place of the same two cards in the other range.
    pub twins: &'a [Option<u16>],
}

/// Room to work in: a batch for each hand.
pub struct SweepBuffers {
    weights: Vec<Batch>,
    values: Vec<Batch>,
}

impl SweepBuffers {
    pub fn new(width: usize) -> Self {
        let batches = vec![Batch::ZERO; width * HANDS_A_CHUNK];
        Self { weights: batches.clone(), values: batches }
    }
}

/// The weight of some of the rival's hands.
struct PassedWeight {
    all: Batch,
    /// Padding it to 64 spares every lookup a bounds check.
    by_card: [Batch; 64],
}

impl PassedWeight {
    #[inline(always)]
    fn add(&mut self, cards: [Card; 2], weight: Batch) {
        self.all += weight;
        self.by_card[cards[0].index() % 64] += weight;
        self.by_card[cards[1].index() % 64] += weight;
    }

    /// The hand that has both of the cards is taken out twice.
    #[inline(always)]
    fn without(&self, cards: [Card; 2]) -> Batch {
        self.all - self.by_card[cards[0].index() % 64] - self.by_card[cards[1].index() % 64]
    }
}

/// Each ending's row has how often each of the rival's hands gets there. This replaces it with what
/// each of one's own hands wins from them.
#[multiversion(targets("x86_64+avx2"))]
pub fn settle(
    endings: &[TerminalNode],
    matchup: &Matchup<'_>,
    sheet: &mut HandMatrix,
    room: &mut SweepBuffers,
) {
    room.values.fill(Batch::ZERO);
    for batch in endings.chunks(AT_ONCE) {
        // The spare lanes of a short batch repeat its last ending.
        let lanes: [&TerminalNode; AT_ONCE] =
            std::array::from_fn(|it| &batch[it.min(batch.len() - 1)]);
        let rows = lanes.map(|ending| sheet.row(ending.node));
        for (chunk, weights) in room.weights.chunks_exact_mut(HANDS_A_CHUNK).enumerate() {
            for (lane, row) in rows.iter().enumerate() {
                for (weight, figure) in weights.iter_mut().zip(row[chunk].0) {
                    weight.0[lane] = figure;
                }
            }
        }
        sweep(lanes, matchup, room);
        for (lane, ending) in batch.iter().enumerate() {
            let by_chunk = room.values.chunks_exact(HANDS_A_CHUNK);
            for (chunk, values) in sheet.row_mut(ending.node).iter_mut().zip(by_chunk) {
                for (figure, value) in chunk.0.iter_mut().zip(values) {
                    *figure = value.0[lane % AT_ONCE];
                }
            }
        }
    }
}

#[inline(always)]
fn sweep(endings: [&TerminalNode; AT_ONCE], matchup: &Matchup<'_>, room: &mut SweepBuffers) {
    let SweepBuffers { weights, values } = room;
    let mut passed = PassedWeight { all: Batch::ZERO, by_card: [Batch::ZERO; 64] };
    let mut rivals = matchup.rivals.iter().peekable();
    // A hand's wins less its losses are the weaker rivals, plus those no stronger, less all.
    for equals in matchup.own.chunk_by(|one, other| one.strength == other.strength) {
        let strength = equals[0].strength;
        while let Some(rival) = rivals.next_if(|rival| rival.strength < strength) {
            passed.add(rival.cards, weights[usize::from(rival.hand)]);
        }
        for own in equals {
            values[usize::from(own.hand)] = passed.without(own.cards);
        }
        while let Some(rival) = rivals.next_if(|rival| rival.strength == strength) {
            passed.add(rival.cards, weights[usize::from(rival.hand)]);
        }
        for own in equals {
            values[usize::from(own.hand)] += passed.without(own.cards);
        }
    }
    for rival in rivals {
        passed.add(rival.cards, weights[usize::from(rival.hand)]);
    }

    let at_showdown = Simd(endings.map(|it| if it.folder.is_none() { it.stake } else { 0.0 }));
    let by_folding = Simd(endings.map(|ending| match ending.folder {
        None => 0.0,
        Some(folder) if folder == matchup.role => -ending.stake,
        Some(_) => ending.stake,
    }));
    for own in matchup.own {
        let hand = usize::from(own.hand);
        let all = passed.without(own.cards);
        let twin = matchup.twins[hand].map_or(Batch::ZERO, |twin| weights[usize::from(twin)]);
        values[hand] = at_showdown * (values[hand] - all) + by_folding * (all + twin);
    }
}
