//! Each player's share of the pot if all the cards were dealt out.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::distr::weighted::WeightedIndex;
use rayon::prelude::*;

use super::betting::MOST_SEATS;
use super::range::{Combo, Range, drop_impossible};
use super::strength::{PackedCards, share_of_pot};
use crate::cards::{Card, CardSet};
use crate::random::{Seed, SeededRng};

/// Gives a standard error of 0.00025 at most.
pub const DEFAULT_SAMPLES: u64 = 4_000_000;
/// Up to this many showdowns take well under a second.
const MOST_SHOWDOWNS: f64 = 6e7;
const SAMPLES_A_BATCH: u64 = 20_000;
const DEALS_A_BATCH: usize = 64;
const MOST_TRIES: usize = 100_000;

type Holes = ArrayVec<[Card; 2], MOST_SEATS>;
/// By player, in 2,520ths of a pot.
type PotShares = [u64; MOST_SEATS];
/// The same, where each deal counts by its weight.
type WeightedShares = [f64; MOST_SEATS];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EquityError {
    #[error("equity needs 2 to 10 hands or ranges, not {0}")]
    Players(usize),
    #[error("a board has 0, 3, 4 or 5 cards, not {0}")]
    Board(usize),
    #[error("{0} is used twice")]
    Twice(Card),
    #[error("the range of player {0} is empty once the known cards are taken out")]
    Blocked(usize),
    #[error("the ranges need the same cards, so they can never, or hardly ever, be dealt together")]
    Clash,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Equities {
    pub exact: bool,
    pub shares: Vec<f64>,
}

/// Counts every showdown if there are few enough, and otherwise takes about `samples` of them.
pub fn equities(
    ranges: &[Range],
    board: &[Card],
    samples: u64,
    seed: Seed,
) -> Result<Equities, EquityError> {
    let showdown = Showdown::new(ranges, board)?;
    let unseen = (52 - board.len() - 2 * ranges.len()) as f64;
    let runouts: f64 =
        (0..5 - board.len()).map(|dealt| (unseen - dealt as f64) / (dealt + 1) as f64).product();
    let deals: f64 = showdown.ranges.iter().map(|range| range.len() as f64).product();
    let exact = deals * (runouts + 20.0) <= MOST_SHOWDOWNS.min(samples as f64 * 15.0);
    let parts: Vec<WeightedShares> = if exact {
        let count = |first| showdown.count(first..(first + DEALS_A_BATCH).min(deals as usize));
        (0..deals as usize).into_par_iter().step_by(DEALS_A_BATCH).map(count).collect()
    } else {
        let batch = |index| showdown.sample(&mut seed.stream("equity", index));
        let batches = (0..samples.div_ceil(SAMPLES_A_BATCH)).into_par_iter().map(batch);
        let won = batches
            .try_reduce(PotShares::default, |a, b| Ok(std::array::from_fn(|it| a[it] + b[it])));
        vec![won?.map(|won| won as f64)]
    };
    let won: Vec<f64> =
        (0..ranges.len()).map(|it| parts.iter().map(|part| part[it]).sum()).collect();
    let total: f64 = won.iter().sum();
    if total == 0.0 {
        return Err(EquityError::Clash);
    }
    Ok(Equities { exact, shares: won.iter().map(|won| won / total).collect() })
}

struct Showdown<'a> {
    ranges: Vec<Vec<Combo>>,
    /// For drawing from each range by weight; none where all its weights are equal.
    draws: Vec<Option<WeightedIndex<f32>>>,
    board: &'a [Card],
}

impl<'a> Showdown<'a> {
    fn new(ranges: &[Range], board: &'a [Card]) -> Result<Self, EquityError> {
        if !(2..=MOST_SEATS).contains(&ranges.len()) {
            return Err(EquityError::Players(ranges.len()));
        } else if ![0, 3, 4, 5].contains(&board.len()) {
            return Err(EquityError::Board(board.len()));
        }
        let single_hands =
            ranges.iter().filter(|range| range.0.len() == 1).flat_map(|range| range.0[0].cards);
        let known = CardSet::distinct(board.iter().copied().chain(single_hands))
            .map_err(EquityError::Twice)?;
        let possible = |(player, range): (usize, &Range)| {
            let mut combos = range.0.clone();
            combos.retain(|combo| range.0.len() == 1 || !known.overlaps(CardSet::of(&combo.cards)));
            if combos.is_empty() { Err(EquityError::Blocked(player + 1)) } else { Ok(combos) }
        };
        let mut ranges: Vec<Vec<Combo>> =
            ranges.iter().enumerate().map(possible).collect::<Result<_, _>>()?;
        if !drop_impossible(&mut ranges) {
            return Err(EquityError::Clash);
        }
        let draw = |range: &Vec<Combo>| {
            let is_even = range.iter().all(|combo| combo.weight == range[0].weight);
            WeightedIndex::new(range.iter().map(|combo| combo.weight)).ok().filter(|_| !is_even)
        };
        Ok(Self { draws: ranges.iter().map(draw).collect(), ranges, board })
    }

    /// The hand that `pick` gives for each player, and all the cards then in use. None if two hands
    /// share a card.
    fn deal(&self, mut pick: impl FnMut(usize) -> Combo) -> Option<(Holes, CardSet)> {
        let mut holes = Holes::new();
        let mut used = CardSet::of(self.board);
        for player in 0..self.ranges.len() {
            let hole = pick(player).cards;
            if !(used.insert(hole[0]) && used.insert(hole[1])) {
                return None;
            }
            holes.push(hole);
        }
        Some((holes, used))
    }

    /// Every run-out of the deals with these numbers.
    fn count(&self, numbers: std::ops::Range<usize>) -> WeightedShares {
        let mut total = WeightedShares::default();
        for mut number in numbers {
            let mut weight = 1.0;
            let next_digit = |player: usize| {
                let range = &self.ranges[player];
                let combo = range[number % range.len()];
                number /= range.len();
                weight *= f64::from(combo.weight);
                combo
            };
            let Some((holes, used)) = self.deal(next_digit) else { continue };
            let deck: ArrayVec<Card, 52> =
                Card::DECK.into_iter().filter(|&card| !used.has(card)).collect();
            let mut won = PotShares::default();
            run_out(PackedCards::of(self.board), &deck, 5 - self.board.len(), &holes, &mut won);
            total = std::array::from_fn(|player| total[player] + weight * won[player] as f64);
        }
        total
    }

    fn draw(&self, player: usize, rng: &mut SeededRng) -> Combo {
        let range = &self.ranges[player];
        match &self.draws[player] {
            Some(by_weight) => range[rng.sample(by_weight)],
            None => range[rng.random_range(0..range.len())],
        }
    }

    /// A clash restarts the whole deal; picking again for one player would favour the earlier ones.
    fn sample(&self, rng: &mut SeededRng) -> Result<PotShares, EquityError> {
        let mut won = PotShares::default();
        for _ in 0..SAMPLES_A_BATCH {
            let dealt = (0..MOST_TRIES).find_map(|_| self.deal(|player| self.draw(player, rng)));
            let (holes, used) = dealt.ok_or(EquityError::Clash)?;
            score(
                random_runout(PackedCards::of(self.board), 5 - self.board.len(), used, rng),
                &holes,
                &mut won,
            );
        }
        Ok(won)
    }
}

/// `board` with `cards` more, none of them `used`.
#[inline]
pub fn random_runout(
    board: PackedCards,
    cards: usize,
    mut used: CardSet,
    rng: &mut SeededRng,
) -> PackedCards {
    (0..cards).fold(board, |board, _| board.with(&[used.draw(rng)]))
}

fn run_out(board: PackedCards, deck: &[Card], cards: usize, holes: &Holes, won: &mut PotShares) {
    if cards == 0 {
        return score(board, holes, won);
    }
    for (index, &card) in deck.iter().enumerate() {
        run_out(board.with(&[card]), &deck[index + 1..], cards - 1, holes, won);
    }
}

fn score(board: PackedCards, holes: &Holes, won: &mut PotShares) {
    let strengths: ArrayVec<_, MOST_SEATS> =
        holes.iter().map(|hole| board.with(hole).strength()).collect();
    won.iter_mut()
        .take(holes.len())
        .enumerate()
        .for_each(|(player, won)| *won += share_of_pot(&strengths, player));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(ranges: &str, board: &str, samples: u64) -> Result<Equities, EquityError> {
        let ranges: Vec<Range> = ranges.split(' ').map(|range| range.parse().unwrap()).collect();
        equities(&ranges, &Card::list(board).unwrap(), samples, Seed(1))
    }

    #[test]
    fn a_flush_draw_on_the_turn_has_its_outs() {
        // Seven hearts win: two of the nine pair the board and fill the set up.
        assert_eq!(
            of("AhKh QsQd", "2h7hQc3s", 1000).unwrap(),
            Equities { exact: true, shares: vec![7.0 / 44.0, 37.0 / 44.0] }
        );
    }

    #[test]
    fn a_hand_counts_by_its_weight() {
        // Queens beat the six pairs of jacks, and lose to a quarter as many aces.
        let shares = of("QhQd JJ,AA:0.25", "2h7s9c3s4d", 1000).unwrap().shares;
        assert_eq!(shares, [0.8, 0.2]);
        let [rare, usual] =
            ["3c3d:0.00001", "3c3d"].map(|it| of(&format!("AsAh,AsAd AsKd,{it} KK"), "", 1));
        assert_eq!(rare, usual);
    }

    #[test]
    fn sampling_agrees_with_counting() {
        let [counted, sampled] = [DEFAULT_SAMPLES, 100_000]
            .map(|samples| of("AK@20,JJ+ 22+ 98s", "2h7hQc", samples).unwrap());
        assert!(counted.exact && !sampled.exact);
        assert!(
            counted.shares.iter().zip(&sampled.shares).all(|(a, b)| (a - b).abs() < 0.005),
            "{counted:?} {sampled:?}"
        );
    }

    #[test]
    fn impossible_input_names_the_cause() {
        assert_eq!(of("AhKh AhQd", "", 1).unwrap_err().to_string(), "Ah is used twice");
        assert_eq!(of("KK AA", "AhAsAd", 1), Err(EquityError::Blocked(2)));
        assert_eq!(of("AA AA AA", "", 1), Err(EquityError::Clash));
        assert_eq!(of("AA KK", "2h", 1), Err(EquityError::Board(1)));
    }
}
