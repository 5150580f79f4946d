//! The main pot, side pots, and who wins them.

use arrayvec::ArrayVec;

use super::Chips;
use super::betting::{Betting, MOST_SEATS, PerSeat};
use super::seat::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    pub eligible: Seats,
}

impl Pot {
    #[inline]
    pub fn winners<T: Ord>(self, strength: impl Fn(Seat) -> T) -> Seats {
        let best = self.eligible.iter().map(&strength).max();
        self.eligible.iter().filter(|&seat| Some(strength(seat)) == best).collect()
    }

    /// Each winner and its share. Odd chips go one each, from the button's left.
    pub fn shares<T: Ord>(
        self,
        strength: impl Fn(Seat) -> T,
    ) -> impl Iterator<Item = (Seat, Chips)> {
        let winners = self.winners(strength);
        let count = winners.len().max(1) as Chips;
        (0..).zip(winners.iter()).map(move |(nth, seat)| {
            (seat, self.chips / count + Chips::from(nth < self.chips % count))
        })
    }
}

impl Betting {
    /// The pots that the finished streets have made, the main one first.
    pub fn pots(&self) -> ArrayVec<Pot, MOST_SEATS> {
        let waiting = if self.to_act.is_some() { self.bets } else { PerSeat::default() };
        let stakes: PerSeat = std::array::from_fn(|seat| self.stakes[seat] - waiting[seat]);
        let dead = self.pot - self.stakes.iter().sum::<Chips>();
        let mut pots = ArrayVec::new();
        let mut eligible = self.live;
        let mut shared_out = 0;
        while let Some(level) = eligible.iter().map(|seat| stakes[seat]).min() {
            let deeper: Seats = eligible.iter().filter(|&seat| stakes[seat] > level).collect();
            // The last pot also takes whatever a folded seat put in above every live one.
            let cap = if deeper.is_empty() { Chips::MAX } else { level };
            let covered = dead + stakes.iter().map(|&stake| stake.min(cap)).sum::<Chips>();
            pots.push(Pot { chips: covered - shared_out, eligible });
            eligible = deeper;
            shared_out = covered;
        }
        pots
    }

    /// What each seat wins once the betting is over. `strength` is only asked of live seats.
    pub fn winnings<T: Ord>(&self, strength: impl Fn(Seat) -> T) -> PerSeat {
        let mut won = PerSeat::default();
        if self.live.several() {
            self.pots()
                .iter()
                .flat_map(|pot| pot.shares(&strength))
                .for_each(|(seat, chips)| won[seat] += chips);
        } else {
            self.live.iter().for_each(|seat| won[seat] = self.pot);
        }
        won
    }
}
