//! The personas: each shuffles, hides the joker and draws in its own way.

mod beginner;
mod gambler;
mod human;
mod medium;
mod mentalist;
mod none;
mod random;
mod veteran;

use serde::{Deserialize, Serialize};

pub use self::human::Human;
pub use self::mentalist::{Mentalist, MentalistMemory};
use super::shuffle::Shuffle;
use super::{Card, Chance, Event, Face, View};
use crate::level::Level;

/// How a CPU plays Old Maid.
///
/// The decisions take `&self`, and all learning happens in [`observe`](Self::observe), so a
/// strategy can be rebuilt by showing it a saved game's events.
pub trait CpuStrategy: Send {
    /// The shuffles to use when dealing, in order.
    fn deck_shuffle(&self) -> Vec<Shuffle>;

    /// Puts `hand` in order, from left to right. It must still hold the same cards.
    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance);

    /// The position to draw, which must be below [`View::choices`].
    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize;

    /// The position of a card to push up as the next player comes to draw. By default there is none.
    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let _ = (view, chance);
        None
    }

    /// The position to draw when the card at `bait` is pushed up. By default it is ignored.
    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        let _ = bait;
        self.choose_card(view, chance)
    }

    /// For each card of its hand, the face that it makes as the next player's hand hovers there. It
    /// is asked once for each draw. By default it stays calm.
    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let _ = chance;
        calm(view)
    }

    /// Shows the strategy, which sits in `seat`, what a person there would have seen.
    fn observe(&mut self, seat: usize, event: &Event) {
        let _ = (seat, event);
    }
}

fn calm(view: &View<'_>) -> Vec<Face> {
    vec![Face::Calm; view.hand().len()]
}

pub fn joker_in(hand: &[Card]) -> Option<usize> {
    hand.iter().position(|card| card.is_joker())
}

/// Moves the joker, if `hand` has it, to `position` or to the right end if that is nearer.
/// The other cards keep their order.
pub fn place_joker(hand: &mut [Card], position: usize) {
    if let Some(now) = joker_in(hand) {
        let position = position.min(hand.len() - 1);
        if now < position {
            hand[now..=position].rotate_left(1)
        } else {
            hand[position..=now].rotate_right(1)
        }
    }
}

/// The built-in strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Persona {
    /// Keeps the joker leftmost and draws from either end
    Beginner,
    /// Keeps the joker rightmost and draws near the middle
    Medium,
    /// Puts the joker where cards are taken most
    Veteran,
    /// Shuffles with flair and has no habit
    Gambler,
    /// Does everything uniformly at random
    Random,
    /// Keeps the joker near the middle
    None,
    /// Learns where each opponent hides the joker and draws
    Mentalist,
}

impl Persona {
    pub(crate) const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Medium,
        Self::Veteran,
        Self::Gambler,
        Self::Random,
        Self::None,
        Self::Mentalist,
    ];

    pub(crate) const fn name(self) -> &'static str {
        ["beginner", "medium", "veteran", "gambler", "random", "none", "mentalist"][self as usize]
    }

    /// A new player of this kind, who knows nobody.
    pub fn strategy(self) -> Box<dyn CpuStrategy> {
        match self {
            Self::Beginner => Box::new(beginner::Beginner),
            Self::Medium => Box::new(medium::Medium),
            Self::Veteran => Box::new(veteran::Veteran),
            Self::Gambler => Box::new(gambler::Gambler),
            Self::Random => Box::new(random::Random),
            Self::None => Box::new(none::NoPersona),
            Self::Mentalist => Box::<Mentalist>::default(),
        }
    }

    /// The level group in which it is most at home.
    pub(crate) const fn level(self) -> Level {
        match self {
            Self::Beginner | Self::None => Level::Beginner,
            Self::Medium | Self::Gambler | Self::Random => Level::Medium,
            Self::Veteran => Level::Veteran,
            Self::Mentalist => Level::Master,
        }
    }

    /// Each CPU of a level group takes one of these at random.
    pub(crate) const fn slots(level: Level) -> [Self; 6] {
        use Persona::{Beginner, Gambler, Medium, Mentalist, Random, Veteran};
        match level {
            Level::Beginner => [Beginner, Beginner, Beginner, Medium, Medium, Random],
            Level::Medium => [Beginner, Medium, Medium, Medium, Gambler, Random],
            Level::Veteran => [Medium, Veteran, Veteran, Veteran, Gambler, Random],
            Level::Master => [Mentalist, Mentalist, Mentalist, Mentalist, Veteran, Gambler],
        }
    }
}
