//! Suit isomorphism: cards that differ only in suit need solving once, if nothing tells the suits
//! apart.

use crate::cards::{Card, CardSet, Suit};

/// Gives each suit another's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuitPermutation([Suit; 4]);

impl SuitPermutation {
    pub const IDENTITY: Self = Self(Suit::ALL);

    pub fn card(self, card: Card) -> Card {
        Card::new(card.rank(), self.0[card.suit() as usize])
    }

    /// The higher card comes first, as in a range.
    pub fn hand(self, cards: [Card; 2]) -> [Card; 2] {
        let [one, other] = cards.map(|card| self.card(card));
        [one.max(other), one.min(other)]
    }

    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|suit| next.0[suit as usize]))
    }
}

/// The permutations that change nothing in a spot.
#[derive(Clone)]
pub struct Symmetry(Vec<SuitPermutation>);

impl Symmetry {
    pub fn of_board(board: &[Card]) -> Self {
        let tuples = (0..256).map(|bits| [0, 2, 4, 6].map(|shift| Suit::ALL[bits >> shift & 3]));
        let all = tuples.filter(|suits| Suit::ALL.iter().all(|suit| suits.contains(suit)));
        let dealt = CardSet::of(board);
        Self(all.map(SuitPermutation).collect())
            .keeping(|permutation| board.iter().all(|&card| dealt.has(permutation.card(card))))
    }

    pub fn keeping(&self, is_kept: impl Fn(SuitPermutation) -> bool) -> Self {
        let is_kept = |&it: &SuitPermutation| it == SuitPermutation::IDENTITY || is_kept(it);
        Self(self.0.iter().copied().filter(is_kept).collect())
    }

    /// What is left once `card` has been dealt.
    pub fn after(&self, card: Card) -> Self {
        self.keeping(|permutation| permutation.card(card) == card)
    }

    /// The cards that are solved after `board`, and how many cards each stands for.
    pub fn cards_to_come(&self, board: &[Card]) -> Vec<(Card, usize)> {
        let is_solved = |card: &Card| self.representing(*card).card(*card) == *card;
        let cards = Card::DECK.into_iter().filter(|card| !board.contains(card)).filter(is_solved);
        cards.map(|card| (card, self.0.len() / self.after(card).0.len())).collect()
    }

    /// The permutation that turns `card` into the card that stands for it.
    pub fn representing(&self, card: Card) -> SuitPermutation {
        let permutations = self.0.iter().copied();
        permutations.min_by_key(|it| it.card(card)).unwrap_or(SuitPermutation::IDENTITY)
    }

    /// The sets of two or more of `hands` that turn into each other, by their places.
    pub fn orbits(
        &self,
        hands: &[[Card; 2]],
        place_of: impl Fn([Card; 2]) -> Option<u16>,
    ) -> Vec<Vec<u16>> {
        if self.0.len() == 1 {
            return Vec::new();
        }
        let orbit = |(place, &cards): (u16, &[Card; 2])| {
            let mut orbit: Vec<_> =
                self.0.iter().filter_map(|it| place_of(it.hand(cards))).collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit.len() > 1 && orbit[0] == place).then_some(orbit)
        };
        (0..).zip(hands).filter_map(orbit).collect()
    }
}
