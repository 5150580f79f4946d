//! How each class of hand does against each other at a showdown, over the ways the board can end.
//!
//! Wins are counted apart for each tier of strength in which a hand may end. That tells a draw from
//! a made hand with the same equity, and says how often it would beat several players at once.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::blockers::Blockers;
use super::classes::HandClasses;
use super::matrix::{Matrix, combine};
use crate::cards::{Card, CardSet};
use crate::poker::starting_hand::StartingHand;
use crate::poker::strength::PackedCards;
use crate::random::Seed;

pub const TIERS: usize = 4;
/// The share of all hands that is in each tier but the last, or in a stronger one.
const TIER_ENDS: [f32; TIERS - 1] = [0.03, 0.12, 0.35];
/// The tiers' ends are found among every so many hands.
const HANDS_A_SAMPLE: usize = 7;
/// The strengths of so many boards stay in the processor's cache.
const BOARDS_A_BATCH: usize = 64;
/// A win counts 2 and a tie 1, so no more boards can be counted in sixteen bits.
const MOST_BOARDS: usize = 30_000;
const STRENGTH_LANES: usize = 32;
/// The strength of a hand that needs a card of the board. Nothing beats it or ties with it.
const BLOCKED: u16 = u16::MAX;

/// What [`preflop_table`] made.
static PREFLOP: &[u8] = include_bytes!("preflop-matchups.bin");

/// Each matrix has a row for each class that a rival may hold, and a column for each of one's own.
pub struct Matchups {
    pub board: Vec<Card>,
    pub classes: Arc<HandClasses>,
    pub blockers: Blockers,
    /// The chance that two such hands share no card, and one's own wins. A tie is half a win.
    pub wins: Matrix,
    /// The same, where one's own also ends in each tier. On the river there is one tier.
    pub wins_by_tier: Vec<Matrix>,
    /// A row for each tier: how often each class ends in it.
    pub tiers: Matrix,
}

impl Matchups {
    pub fn on(board: &[Card]) -> Self {
        let classes = HandClasses::on(board);
        let (wins_by_tier, tiers) = match board.len() {
            0 => read_preflop_table(classes.width()),
            _ => Tally::of(&classes, board, &runouts(board)).into_shares(&classes, board.len()),
        };
        let mut wins = Matrix::zeros(classes.width(), classes.width());
        for in_tier in &wins_by_tier {
            combine(&mut wins.values, &in_tier.values, |sum, win| sum + win);
        }
        let blockers = Blockers::new(&classes);
        Self {
            board: board.to_vec(),
            classes: Arc::new(classes),
            blockers,
            wins,
            wins_by_tier,
            tiers,
        }
    }

    pub fn bytes(&self) -> usize {
        (1 + self.wins_by_tier.len()) * size_of_val(&self.wins.values[..])
    }
}

/// Every set of cards that can complete a flop, a turn or a river.
fn runouts(board: &[Card]) -> Vec<Vec<Card>> {
    let unseen: Vec<_> = Card::DECK.into_iter().filter(|card| !board.contains(card)).collect();
    let below = |(nth, &high)| unseen[..nth].iter().map(move |&low| vec![high, low]);
    match board.len() {
        3 => unseen.iter().enumerate().flat_map(below).collect(),
        4 => unseen.iter().map(|&river| vec![river]).collect(),
        _ => vec![Vec::new()],
    }
}

/// How the first hand of each class did on some boards.
struct Tally {
    /// By class, then tier, then every possible hand, class by class: twice its wins and once its ties.
    scores: Vec<Vec<Vec<u16>>>,
    /// By class and tier.
    boards: Vec<Vec<u16>>,
}

/// The strength of every hand on one board.
struct RankedBoard {
    strengths: Vec<u16>,
    /// The least strength in each tier but the last.
    floors: [u16; TIERS - 1],
}

impl RankedBoard {
    fn new(hands: &[[Card; 2]], board: &[Card], runout: &[Card]) -> Self {
        let (shared, dealt) = (PackedCards::of(board).with(runout), CardSet::of(runout));
        let strength = |hole: &[Card; 2]| {
            if dealt.overlaps(CardSet::of(hole)) { BLOCKED } else { shared.with(hole).strength().0 }
        };
        let mut strengths: Vec<_> = hands.iter().map(strength).collect();
        let sample = strengths.iter().step_by(HANDS_A_SAMPLE).filter(|&&it| it != BLOCKED);
        let mut sample: Vec<_> = sample.copied().collect();
        sample.sort_unstable_by(|one, other| other.cmp(one));
        strengths.resize(hands.len().next_multiple_of(STRENGTH_LANES), BLOCKED);
        Self {
            strengths,
            floors: TIER_ENDS.map(|end| sample[(end * sample.len() as f32) as usize]),
        }
    }

    /// Hands that tie with many others are in the weakest tier that any of those is in.
    fn tier_of(&self, strength: u16) -> usize {
        self.floors.iter().filter(|&&floor| strength <= floor).count()
    }
}

impl Tally {
    fn of(classes: &HandClasses, board: &[Card], runouts: &[Vec<Card>]) -> Self {
        let hands = classes.members.concat();
        let tiers = if board.len() == 5 { 1 } else { TIERS };
        let blank = vec![vec![0; hands.len().next_multiple_of(STRENGTH_LANES)]; tiers];
        let mut scores = vec![blank; classes.members.len()];
        let mut boards = vec![vec![0; tiers]; classes.members.len()];
        for batch in runouts.chunks(BOARDS_A_BATCH) {
            let batch: Vec<_> =
                batch.iter().map(|it| RankedBoard::new(&hands, board, it)).collect();
            let mut first = 0;
            for (class, members) in classes.members.iter().enumerate() {
                let (scores, boards) = (&mut scores[class], &mut boards[class]);
                dispatch!(Level::new(), _simd => score(first, &batch, scores, boards));
                first += members.len();
            }
        }
        Self { scores, boards }
    }

    /// The wins and the tiers of [`Matchups`].
    fn into_shares(self, classes: &HandClasses, board_cards: usize) -> (Vec<Matrix>, Matrix) {
        let (width, tier_count) = (classes.width(), self.boards[0].len());
        // The share of a hand's boards that leave a rival's two cards in the deck.
        let unseen = (Card::DECK.len() - board_cards - 2) as f32;
        let to_come = (0..5 - board_cards).map(|dealt| unseen - dealt as f32);
        let clear: f32 = to_come.map(|left| (left - 2.0) / left).product();
        let mut wins = vec![Matrix::zeros(width, width); tier_count];
        let mut tiers = Matrix::zeros(tier_count, width);
        let mut rivals = Vec::new();
        for (class, members) in classes.members.iter().enumerate() {
            let share = 1.0 / members.len() as f32;
            rivals.extend(members.iter().map(|hole| (CardSet::of(hole), class, share)));
        }
        for (own, members) in classes.members.iter().enumerate() {
            let boards = f32::from(self.boards[own].iter().sum::<u16>());
            let held = CardSet::of(&members[0]);
            for (tier, scores) in self.scores[own].iter().enumerate() {
                tiers.row_mut(tier)[own] = f32::from(self.boards[own][tier]) / boards;
                let wins = wins[tier].row_mut(own);
                for (&score, &(cards, class, share)) in scores.iter().zip(&rivals) {
                    if !held.overlaps(cards) {
                        wins[class] += f32::from(score) * share;
                    }
                }
                wins.iter_mut().for_each(|win| *win /= 2.0 * boards * clear);
            }
        }
        (wins.iter().map(Matrix::transposed).collect(), tiers)
    }
}

/// Adds how the hand at `place` does on each board of `batch`.
#[inline(always)]
fn score(place: usize, batch: &[RankedBoard], scores: &mut [Vec<u16>], boards: &mut [u16]) {
    for ranked in batch.iter().filter(|ranked| ranked.strengths[place] != BLOCKED) {
        let own = ranked.strengths[place];
        let tier = ranked.tier_of(own).min(boards.len() - 1);
        boards[tier] += 1;
        for (score, &rival) in scores[tier].iter_mut().zip(&ranked.strengths) {
            *score += (own + 1).saturating_sub(rival).min(2);
        }
    }
}

/// The wins of each tier and then the tiers, for the starting hands over so many random `boards`.
/// Each share is written in sixteen bits.
pub fn preflop_table(boards: usize, seed: Seed) -> Vec<u8> {
    let classes = HandClasses::on(&[]);
    let parts = boards.div_ceil(MOST_BOARDS);
    let part = |index: usize| {
        let mut rng = seed.stream("boards", index as u64);
        let mut runout = || {
            let mut dealt = CardSet::default();
            (0..5).map(|_| dealt.draw(&mut rng)).collect()
        };
        let runouts: Vec<_> = (0..boards / parts).map(|_| runout()).collect();
        let (wins, tiers) = Tally::of(&classes, &[], &runouts).into_shares(&classes, 0);
        let rows = wins.iter().flat_map(|it| it.rows().take(StartingHand::COUNT));
        rows.chain(tiers.rows()).flat_map(|row| &row[..StartingHand::COUNT]).copied().collect()
    };
    let parts: Vec<Vec<f32>> = (0..parts).into_par_iter().map(part).collect();
    let mut means = vec![0.0; parts[0].len()];
    for part in &parts {
        means.iter_mut().zip(part).for_each(|(mean, share)| *mean += share / parts.len() as f32);
    }
    means
        .iter()
        .flat_map(|mean| ((mean * f32::from(u16::MAX)).round() as u16).to_le_bytes())
        .collect()
}

fn read_preflop_table(width: usize) -> (Vec<Matrix>, Matrix) {
    let mut written_rows = PREFLOP.as_chunks().0.chunks(StartingHand::COUNT);
    let mut read = |rows: usize, written: usize| {
        let mut matrix = Matrix::zeros(rows, width);
        for (row, written) in matrix.rows_mut().take(written).zip(&mut written_rows) {
            for (share, &bytes) in row.iter_mut().zip(written) {
                *share = f32::from(u16::from_le_bytes(bytes)) / f32::from(u16::MAX);
            }
        }
        matrix
    };
    let wins = (0..TIERS).map(|_| read(width, StartingHand::COUNT)).collect();
    (wins, read(TIERS, TIERS))
}
