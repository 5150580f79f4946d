//! Habits of choosing a position, and how sure one can be of them after watching.

use super::History;
use super::chance::wobble_reach;

/// For each position from the left, its chance.
pub type Spread = [f64; History::POSITIONS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// So many cards in from the left end, or as far as the hand goes.
    FromLeft(usize),
    FromRight(usize),
    EitherEnd,
    /// The middle card, or one of the middle two.
    Middle,
    NearMiddle,
    /// The position that has been taken from that hand most often.
    Favourite,
    None,
}

impl Habit {
    /// Each with how common it is thought to be before anything is seen.
    const KNOWN: [(Self, f64); 16] = [
        (Self::FromLeft(0), 12.0),
        (Self::FromLeft(1), 4.0),
        (Self::FromLeft(2), 2.0),
        (Self::FromLeft(3), 1.0),
        (Self::FromLeft(4), 0.5),
        (Self::FromLeft(5), 0.5),
        (Self::FromRight(0), 12.0),
        (Self::FromRight(1), 4.0),
        (Self::FromRight(2), 2.0),
        (Self::FromRight(3), 1.0),
        (Self::FromRight(4), 0.5),
        (Self::EitherEnd, 6.0),
        (Self::Middle, 3.0),
        (Self::NearMiddle, 8.0),
        (Self::Favourite, 14.0),
        (Self::None, 16.0),
    ];
    pub const COUNT: usize = Self::KNOWN.len();
    /// Nobody keeps to a habit every time.
    const LAPSES: f64 = 0.005;

    pub fn all() -> [Self; Self::COUNT] {
        Self::KNOWN.map(|(habit, _)| habit)
    }

    /// Where someone with this habit chooses, in a hand of `size` whose favourite is given.
    pub fn spread(self, size: usize, favourite: usize) -> Spread {
        let last = size.saturating_sub(1);
        let mut spread = Spread::default();
        spread[..size].fill(Self::LAPSES / size as f64);
        let mut evenly = |positions: &mut dyn ExactSizeIterator<Item = usize>| {
            let share = (1.0 - Self::LAPSES) / positions.len() as f64;
            positions.for_each(|position| spread[position.min(last)] += share);
        };
        let reach = wobble_reach(size);
        match self {
            Self::FromLeft(cards) => evenly(&mut [cards].into_iter()),
            Self::FromRight(cards) => evenly(&mut [last.saturating_sub(cards)].into_iter()),
            Self::EitherEnd => evenly(&mut [0, last].into_iter()),
            Self::Middle => evenly(&mut [last / 2, size / 2].into_iter()),
            Self::NearMiddle => {
                evenly(&mut (0..2 * reach + 1).map(|step| (size / 2 + step).saturating_sub(reach)))
            }
            Self::Favourite => evenly(&mut [favourite].into_iter()),
            Self::None => evenly(&mut (0..size)),
        }
        spread
    }
}

/// A habit, and the chance that it is the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tell {
    pub habit: Habit,
    pub confidence: f64,
}

/// The chance of each habit, in the order of [`Habit::all`].
#[derive(Clone, Copy, Debug)]
pub struct Belief(pub [f64; Habit::COUNT]);

impl Default for Belief {
    fn default() -> Self {
        let mut belief = Self([1.0; Habit::COUNT]);
        belief.weigh(Habit::KNOWN.map(|(_, weight)| weight));
        belief
    }
}

/// What gives a player away. Either part is none if it was never seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tells {
    pub hides: Option<Tell>,
    pub draws: Option<Tell>,
}

impl Belief {
    /// Bayes' rule. Returns how likely the evidence was.
    pub fn weigh(&mut self, likelihoods: [f64; Habit::COUNT]) -> f64 {
        let total: f64 =
            self.0.iter().zip(likelihoods).map(|(chance, likelihood)| chance * likelihood).sum();
        if total > 0.0 {
            self.0
                .iter_mut()
                .zip(likelihoods)
                .for_each(|(chance, likelihood)| *chance *= likelihood / total);
        }
        total
    }

    /// Learns from seeing `position` chosen.
    pub fn saw(&mut self, position: usize, size: usize, favourite: usize) {
        self.weigh(Habit::all().map(|habit| habit.spread(size, favourite)[position]));
    }

    /// What this belief about how someone draws suggests about where they hide the joker.
    ///
    /// It is the lore of any regular at the table: those who grab an end card sort their own hand
    /// with the joker first, those who go for the middle keep it last, and those who draw with no
    /// pattern are careful enough to bait the others or to have no pattern there either.
    pub fn suggested_hiding(&self) -> Self {
        const LORE: [(Habit, Habit, f64); 4] = [
            (Habit::EitherEnd, Habit::FromLeft(0), 0.93),
            (Habit::NearMiddle, Habit::FromRight(0), 0.93),
            (Habit::None, Habit::Favourite, 0.6),
            (Habit::None, Habit::None, 0.3),
        ];
        let index = |wanted| Habit::all().iter().position(|&habit| habit == wanted).unwrap_or(0);
        let pulls = LORE.map(|(draws, hides, share)| (index(hides), share * self.0[index(draws)]));
        let unexplained = 1.0 - pulls.iter().map(|(_, pull)| pull).sum::<f64>();
        let mut hiding = Self(Self::default().0.map(|chance| chance * unexplained));
        pulls.into_iter().for_each(|(habit, pull)| hiding.0[habit] += pull);
        hiding
    }

    /// Moves `share` of the way towards `other`.
    pub fn blend(&mut self, other: &Self, share: f64) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += share * (other - *own));
    }

    /// The overall chance of each position, given its chance under each habit.
    pub fn expect(&self, spreads: &[Spread; Habit::COUNT]) -> Spread {
        std::array::from_fn(|position| {
            self.0.iter().zip(spreads).map(|(chance, spread)| chance * spread[position]).sum()
        })
    }

    pub fn likeliest(&self) -> Tell {
        let tells = Habit::all()
            .into_iter()
            .zip(self.0)
            .map(|(habit, confidence)| Tell { habit, confidence });
        tells
            .max_by(|a, b| a.confidence.total_cmp(&b.confidence))
            .unwrap_or(Tell { habit: Habit::None, confidence: 1.0 })
    }
}
