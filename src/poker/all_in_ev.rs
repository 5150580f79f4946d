//! Takes the luck of the last cards out of a hand that was all in, by counting every board.

use arrayvec::ArrayVec;

use super::Chips;
use super::betting::{MOST_SEATS, PerSeat, Street};
use super::hand::{Hand, HandCards};
use super::pots::Pot;
use super::seat::Seat;
use super::strength::{HandStrength, PackedCards, WHOLE_POT};
use crate::cards::{Card, CardSet, Rank, Suit};

const BOARD: usize = Street::River.board_cards();

/// The cards of the seats at a showdown.
pub type Holes = [Option<[Card; 2]>; MOST_SEATS];

/// How a hand really ended for one seat, which a rake or a cash-out may make unlike its actions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NetResult {
    pub net: Chips,
    /// The share of the pots that was raked.
    pub rake_rate: f64,
}

impl NetResult {
    pub fn unraked(net: Chips) -> Self {
        Self { net, rake_rate: 0.0 }
    }
}

/// What each seat would win on average, less what it put in, over the boards that could have come
/// after the last action. `rake_rate` is the share of the pots that nobody is paid. None unless
/// cards were still to come, and every hand at the showdown is known.
pub fn expected_nets(hand: &Hand<impl HandCards>, rake_rate: f64) -> Option<PerSeat> {
    let last_betting = hand.log.last()?.spot.street;
    if hand.shown().is_empty() || last_betting == Street::River {
        return None;
    }
    let mut holes = Holes::default();
    for seat in hand.shown().iter() {
        holes[seat] = Some(hand.shown_by(seat)?);
    }
    let board = &hand.board()[..last_betting.board_cards()];
    let won = expected_winnings(&hand.betting.pots(), &holes, board);
    let paid = |seat: Seat| (won[seat] * (1.0 - rake_rate)).round() as Chips;
    let mut nets = PerSeat::default();
    for seat in hand.setup.seats().iter() {
        nets[seat] = paid(seat) - hand.put_in(seat);
    }
    Some(nets)
}

/// What each seat takes from `pots` on average, once the rest of `board` has come.
pub fn expected_winnings(pots: &[Pot], holes: &Holes, board: &[Card]) -> [f64; MOST_SEATS] {
    let seen: Vec<Card> = holes.iter().flatten().flatten().chain(board).copied().collect();
    let seen = CardSet::of(&seen);
    let deck: Vec<Card> = Card::DECK.into_iter().filter(|&card| !seen.has(card)).collect();
    let mut showdowns = Showdowns::new(pots, holes);
    if board.is_empty() {
        showdowns.count_whole_boards(&deck);
    } else {
        showdowns.count_one_by_one(board, &deck);
    }
    showdowns.mean_winnings()
}

struct Showdowns<'a> {
    pots: &'a [Pot],
    holes: ArrayVec<(Seat, [Card; 2]), MOST_SEATS>,
    boards: i64,
    /// By pot and seat, in the parts that make a [`WHOLE_POT`].
    shares: [[i64; MOST_SEATS]; MOST_SEATS],
}

impl<'a> Showdowns<'a> {
    fn new(pots: &'a [Pot], holes: &Holes) -> Self {
        let holes = (0..).map(Seat::new).zip(holes).filter_map(|(seat, &hole)| Some((seat, hole?)));
        Self { pots, holes: holes.collect(), boards: 0, shares: Default::default() }
    }

    fn count_one_by_one(&mut self, board: &[Card], deck: &[Card]) {
        let singles: Vec<&[Card]> = deck.chunks(1).collect();
        choose(&singles, BOARD - board.len(), PackedCards::of(board), 1, &mut |board, ways| {
            self.count(board, ways, PackedCards::strength);
        });
    }

    /// There are up to 1.7 million, so those that play alike are counted together. All are first
    /// counted by their ranks alone. Those on which somebody has a flush are then taken out, and
    /// counted again; on each, only one suit can matter.
    fn count_whole_boards(&mut self, deck: &[Card]) {
        choose(&as_slices(&by_rank(deck)), BOARD, PackedCards::default(), 1, &mut |board, ways| {
            self.count(board, ways, PackedCards::strength_without_a_flush);
        });
        for suit in Suit::ALL {
            let held =
                |(_, hole): &(Seat, [Card; 2])| hole.iter().filter(|it| it.suit() == suit).count();
            let most_held = self.holes.iter().map(held).max().unwrap_or(0);
            let (suited, others): (Vec<Card>, Vec<Card>) =
                deck.iter().partition(|card| card.suit() == suit);
            let suited: Vec<&[Card]> = suited.chunks(1).collect();
            let others = by_rank(&others);
            let others = as_slices(&others);
            for in_suit in BOARD - most_held..=BOARD {
                choose(&suited, in_suit, PackedCards::default(), 1, &mut |part, _| {
                    choose(&others, BOARD - in_suit, part, 1, &mut |board, ways| {
                        self.count(board, -ways, PackedCards::strength_without_a_flush);
                        self.count(board, ways, PackedCards::strength);
                    });
                });
            }
        }
    }

    /// Adds `board` so many times.
    fn count(
        &mut self,
        board: PackedCards,
        ways: i64,
        strength: impl Fn(PackedCards) -> HandStrength,
    ) {
        let mut strengths = [HandStrength::default(); MOST_SEATS];
        for (seat, hole) in &self.holes {
            strengths[*seat] = strength(board.with(hole));
        }
        self.boards += ways;
        for (pot, shares) in self.pots.iter().zip(&mut self.shares) {
            let winners = pot.winners(|seat| strengths[seat]);
            let share = (WHOLE_POT as u32 / winners.len() as u32) as i64;
            for seat in winners.iter() {
                shares[seat] += ways * share;
            }
        }
    }

    fn mean_winnings(&self) -> [f64; MOST_SEATS] {
        let whole = self.boards as f64 * WHOLE_POT as f64;
        std::array::from_fn(|seat| {
            let pots = self.pots.iter().zip(&self.shares);
            pots.map(|(pot, shares)| pot.chips as f64 * (shares[seat] as f64 / whole)).sum()
        })
    }
}

fn by_rank(cards: &[Card]) -> Vec<Vec<Card>> {
    Rank::all().map(|rank| cards.iter().copied().filter(|it| it.rank() == rank).collect()).collect()
}

fn as_slices(groups: &[Vec<Card>]) -> Vec<&[Card]> {
    groups.iter().map(Vec::as_slice).collect()
}

/// Visits each way to add `count` cards to `held`, where the cards of a group are as good as each
/// other. It is told how many choices of cards each stands for.
fn choose(
    groups: &[&[Card]],
    count: usize,
    held: PackedCards,
    ways: i64,
    visit: &mut impl FnMut(PackedCards, i64),
) {
    /// The ways to take so many of up to four cards.
    const BINOMIAL: [[i64; 5]; 5] =
        [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];
    if count == 0 {
        return visit(held, ways);
    }
    for (index, group) in groups.iter().enumerate() {
        for taken in 1..=count.min(group.len()) {
            let ways = ways * BINOMIAL[group.len()][taken];
            choose(&groups[index + 1..], count - taken, held.with(&group[..taken]), ways, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::poker::equity::{DEFAULT_SAMPLES, equities};
    use crate::poker::range::Range;
    use crate::poker::seat::Seats;
    use crate::random::Seed;

    #[test]
    fn boards_counted_together_pay_what_they_do_one_by_one() {
        let mut rng = Seed(1).stream("deals", 0);
        for _ in 0..12 {
            let mut deck = Card::DECK;
            deck.shuffle(&mut rng);
            let seats = rng.random_range(2..=6);
            let holes: Holes =
                std::array::from_fn(|it| (it < seats).then(|| [deck[2 * it], deck[2 * it + 1]]));
            let pots = [(900, seats), (70, 2)]
                .map(|(chips, seats)| Pot { chips, eligible: Seats::first(seats) });
            let [mut quick, mut plain] = [(); 2].map(|()| Showdowns::new(&pots, &holes));
            quick.count_whole_boards(&deck[30..]);
            plain.count_one_by_one(&[], &deck[30..]);
            assert_eq!((quick.boards, quick.shares), (26_334, plain.shares));
        }
    }

    #[test]
    fn an_all_in_before_the_flop_is_worth_its_exact_equity() {
        let cards = ["Jh9h", "AcTd"].map(|it| Card::list(it).unwrap().try_into().unwrap());
        let holes: Holes = std::array::from_fn(|seat| cards.get(seat).copied());
        let pot = Pot { chips: 1, eligible: Seats::first(2) };
        let ranges = cards.map(|hole| Range::of(&[hole]));
        let counted = equities(&ranges, &[], DEFAULT_SAMPLES, Seed(1)).unwrap();
        assert!(counted.exact);
        assert!((expected_winnings(&[pot], &holes, &[])[0] - counted.shares[0]).abs() < 1e-12);
    }
}
