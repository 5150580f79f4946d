//! Each player's share of the pot if all the cards were dealt out.

use arrayvec::ArrayVec;
use rand::RngExt;
use rayon::prelude::*;

use super::betting::MOST_SEATS;
use super::range::Range;
use super::strength::{Holding, share_of_pot};
use crate::cards::{Card, CardSet};
use crate::random::{Seed, Stream};

/// Gives a standard error of 0.00025 at most.
pub const DEFAULT_SAMPLES: u64 = 4_000_000;
/// Up to this many showdowns take well under a second.
const MOST_SHOWDOWNS: f64 = 6e7;
const SAMPLES_A_BATCH: u64 = 20_000;
const MOST_TRIES: usize = 100_000;

type Holes = ArrayVec<[Card; 2], MOST_SEATS>;
/// By player, in 2,520ths of a pot.
type Won = [u64; MOST_SEATS];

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
    let won = if exact {
        (0..deals as usize)
            .into_par_iter()
            .map(|deal| showdown.count(deal))
            .reduce(Won::default, added)
    } else {
        let batch = |index| showdown.sample(&mut seed.stream("equity", index));
        let batches = (0..samples.div_ceil(SAMPLES_A_BATCH)).into_par_iter().map(batch);
        batches.try_reduce(Won::default, |a, b| Ok(added(a, b)))?
    };
    match won.iter().sum::<u64>() {
        0 => Err(EquityError::Clash),
        total => Ok(Equities {
            exact,
            shares: won[..ranges.len()].iter().map(|&won| won as f64 / total as f64).collect(),
        }),
    }
}

fn added(one: Won, other: Won) -> Won {
    std::array::from_fn(|player| one[player] + other[player])
}

struct Showdown<'a> {
    ranges: Vec<Vec<[Card; 2]>>,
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
            ranges.iter().filter(|range| range.0.len() == 1).flat_map(|range| range.0[0]);
        let known = CardSet::distinct(board.iter().copied().chain(single_hands))
            .map_err(EquityError::Twice)?;
        let possible = |(player, range): (usize, &Range)| {
            let mut combos = range.0.clone();
            combos.retain(|combo| range.0.len() == 1 || !known.overlaps(CardSet::of(combo)));
            if combos.is_empty() { Err(EquityError::Blocked(player + 1)) } else { Ok(combos) }
        };
        Ok(Self {
            ranges: ranges.iter().enumerate().map(possible).collect::<Result<_, _>>()?,
            board,
        })
    }

    /// One hand from each range and all the cards then in use; none if two hands share a card.
    fn deal(&self, mut pick: impl FnMut(usize) -> usize) -> Option<(Holes, CardSet)> {
        let (mut holes, mut used) = (Holes::new(), CardSet::of(self.board));
        for range in &self.ranges {
            let hole = range[pick(range.len())];
            (used.insert(hole[0]) && used.insert(hole[1])).then(|| holes.push(hole))?;
        }
        Some((holes, used))
    }

    /// Every run-out of the deal with this number.
    fn count(&self, mut number: usize) -> Won {
        let next_digit = |base| {
            let digit = number % base;
            number /= base;
            digit
        };
        let mut won = Won::default();
        if let Some((holes, used)) = self.deal(next_digit) {
            let deck: ArrayVec<Card, 52> =
                Card::DECK.into_iter().filter(|&card| !used.has(card)).collect();
            run_out(Holding::of(self.board), &deck, 5 - self.board.len(), &holes, &mut won);
        }
        won
    }

    /// A clash restarts the whole deal; picking again for one player would favour the earlier ones.
    fn sample(&self, rng: &mut Stream) -> Result<Won, EquityError> {
        let mut won = Won::default();
        for _ in 0..SAMPLES_A_BATCH {
            let dealt = (0..MOST_TRIES).find_map(|_| self.deal(|count| rng.random_range(0..count)));
            let (holes, used) = dealt.ok_or(EquityError::Clash)?;
            score(
                random_runout(Holding::of(self.board), 5 - self.board.len(), used, rng),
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
    mut board: Holding,
    mut cards: usize,
    mut used: CardSet,
    rng: &mut Stream,
) -> Holding {
    while cards > 0 {
        let card = Card::DECK[rng.random_range(0..52u32) as usize];
        if used.insert(card) {
            board = board.with(&[card]);
            cards -= 1;
        }
    }
    board
}

fn run_out(board: Holding, deck: &[Card], cards: usize, holes: &Holes, won: &mut Won) {
    if cards == 0 {
        return score(board, holes, won);
    }
    for (index, &card) in deck.iter().enumerate() {
        run_out(board.with(&[card]), &deck[index + 1..], cards - 1, holes, won);
    }
}

fn score(board: Holding, holes: &Holes, won: &mut Won) {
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
    fn sampling_agrees_with_counting() {
        let [counted, sampled] = [DEFAULT_SAMPLES, 100_000]
            .map(|samples| of("AK,JJ+ 22+ 98s", "2h7hQc", samples).unwrap());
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
