//! The shapes that a habit can have, and where each leads.

use serde::{Deserialize, Serialize};

use super::cues::{CountedEvent, Cue, Cues, Pick};
use super::positions::Positions;

/// A part of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HandRegion {
    /// So many cards in from the end, or as far as the hand goes.
    FromLeft(u8),
    FromRight(u8),
    /// The middle card. Of two, the one on this side.
    MiddleLeft,
    MiddleRight,
    /// Up to one card from the middle.
    NearMiddle,
    EitherEnd,
    NeitherEnd,
    LeftHalf,
    RightHalf,
}

/// How a position follows from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shift {
    /// So many cards to the right, stopping at an end.
    By(i8),
    /// The same, but going round to the other end.
    Round(i8),
    /// As far from the right as that was.
    SameFromRight,
    /// As far from the right as that was from the left.
    Mirror,
    NearerEnd,
    FurtherEnd,
    Beside,
    Avoid,
    Anywhere,
}

/// Places that are taken in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cycle {
    EachEnd,
    LeftAndMiddle,
    RightAndMiddle,
    EachEndTwice,
    /// Left, middle, right; and the other way.
    Rightwards,
    Leftwards,
    /// Every card of the hand, from the left; and from the right.
    CardsRightwards,
    CardsLeftwards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    None,
    At(HandRegion),
    After(Cue, Shift),
    /// The same position after a draw that made a pair, and else a shift from it.
    UnlessItPaired(Shift),
    /// The cycle is `ahead` of the clock by so many turns.
    InTurn {
        cycle: Cycle,
        clock: CountedEvent,
        ahead: u8,
    },
    /// The rest go by what the player last did with the joker, which nobody sees. So each carries
    /// where it has got to, and [`Habit::after`] moves it on.
    HidesInTurn {
        cycle: Cycle,
        turn: u8,
    },
    MovesTheJoker {
        shift: Shift,
        at: u8,
    },
    /// A new card goes at one end, and the hand is left as it is. `turns` counts to 2 from the
    /// joker's coming.
    LeavesIt {
        is_on_the_right: bool,
        turns: u8,
    },
}

/// What a player does with the joker, unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JokerHandling {
    Draws,
    /// In a hand of this size.
    Hides(usize),
}

impl HandRegion {
    fn positions(self, size: usize) -> Positions {
        let last = size - 1;
        let ends = Positions::only(0).and(Positions::only(last));
        match self {
            Self::FromLeft(cards) => Positions::only(last.min(cards.into())),
            Self::FromRight(cards) => Positions::only(last.saturating_sub(cards.into())),
            Self::MiddleLeft => Positions::only(last / 2),
            Self::MiddleRight => Positions::only(size / 2),
            Self::NearMiddle => {
                Positions::within((size / 2).saturating_sub(1)..size.min(size / 2 + 2))
            }
            Self::EitherEnd => ends,
            Self::NeitherEnd => Positions::within(0..size).except(ends),
            Self::LeftHalf => Positions::within(0..size.div_ceil(2)),
            Self::RightHalf => Positions::within(size / 2..size),
        }
    }
}

impl Shift {
    fn positions(self, from: Pick, size: usize) -> Positions {
        let same = Positions::only(from.position.min(size - 1));
        match self {
            Self::Beside => {
                let [left, right] = [-1, 1].map(|by| Self::By(by).positions(from, size));
                left.and(right).except(same)
            }
            Self::Avoid => Positions::within(0..size).except(Positions::only(from.position)),
            Self::Anywhere => Positions::within(0..size),
            _ => Positions::only(self.position(from, size)),
        }
    }

    /// Those that allow several positions stay where they were.
    fn position(self, Pick { position, of }: Pick, size: usize) -> usize {
        let last = size - 1;
        let was_on_the_left = 2 * position < of;
        match self {
            Self::By(cards) => position.saturating_add_signed(cards.into()).min(last),
            Self::Round(cards) => {
                (position as isize + isize::from(cards)).rem_euclid(size as isize) as usize
            }
            Self::SameFromRight => last.saturating_sub(of - 1 - position),
            Self::Mirror => last.saturating_sub(position),
            Self::NearerEnd if was_on_the_left => 0,
            Self::FurtherEnd if !was_on_the_left => 0,
            Self::NearerEnd | Self::FurtherEnd => last,
            Self::Beside | Self::Avoid | Self::Anywhere => position.min(last),
        }
    }
}

impl Cycle {
    /// How many turns it has. Those that take every card depend on the hand, and have this many
    /// starting points.
    pub const fn turns(self) -> u8 {
        match self {
            Self::EachEnd | Self::LeftAndMiddle | Self::RightAndMiddle => 2,
            Self::CardsRightwards | Self::CardsLeftwards => 2,
            Self::Rightwards | Self::Leftwards => 3,
            Self::EachEndTwice => 4,
        }
    }

    fn position(self, turn: usize, size: usize) -> usize {
        let [left, middle, right] = [0, size / 2, size - 1];
        match self {
            Self::EachEnd => [left, right][turn % 2],
            Self::LeftAndMiddle => [left, middle][turn % 2],
            Self::RightAndMiddle => [right, middle][turn % 2],
            Self::EachEndTwice => [left, left, right, right][turn % 4],
            Self::Rightwards => [left, middle, right][turn % 3],
            Self::Leftwards => [right, middle, left][turn % 3],
            Self::CardsRightwards => turn % size,
            Self::CardsLeftwards => right - turn % size,
        }
    }
}

impl Habit {
    /// Where it chooses. There is always somewhere.
    pub fn positions(self, cues: &Cues<'_>) -> Positions {
        let size = cues.size;
        let after = |cue, shift: Shift| {
            let [one, other] = cues.picks(cue)?;
            Some(shift.positions(one, size).and(shift.positions(other, size)))
        };
        let positions = match self {
            Self::None => None,
            Self::At(place) => Some(place.positions(size)),
            Self::After(cue, shift) => after(cue, shift),
            Self::UnlessItPaired(_) if cues.time(CountedEvent::LastPair) == 1 => {
                after(Cue::OwnDraw, Shift::By(0))
            }
            Self::UnlessItPaired(shift) => after(Cue::OwnDraw, shift),
            Self::InTurn { cycle, clock, ahead } => {
                Some(Positions::only(cycle.position(cues.time(clock) + usize::from(ahead), size)))
            }
            Self::HidesInTurn { cycle, turn } => {
                Some(Positions::only(cycle.position(turn.into(), size)))
            }
            Self::MovesTheJoker { at, .. } => Some(Positions::only(usize::from(at).min(size - 1))),
            Self::LeavesIt { is_on_the_right, turns } => {
                let newest = Positions::only(if is_on_the_right { size - 1 } else { 0 });
                let has_a_newer = cues.time(CountedEvent::LastPair) == 0;
                match turns {
                    ..2 => Some(newest),
                    _ => has_a_newer.then(|| Positions::within(0..size).except(newest)),
                }
            }
        };
        positions.unwrap_or(Positions::within(0..size)).or_all_of(size)
    }

    /// The same habit, one step further on.
    pub fn after(self, handling: JokerHandling) -> Self {
        match (self, handling) {
            (Self::HidesInTurn { cycle, turn }, JokerHandling::Hides(_)) => {
                Self::HidesInTurn { cycle, turn: (turn + 1) % cycle.turns() }
            }
            (Self::MovesTheJoker { shift, at }, JokerHandling::Hides(size)) => {
                let last = Pick { position: at.into(), of: size };
                Self::MovesTheJoker { shift, at: shift.position(last, size) as u8 }
            }
            (Self::LeavesIt { is_on_the_right, .. }, JokerHandling::Draws) => {
                Self::LeavesIt { is_on_the_right, turns: 0 }
            }
            (Self::LeavesIt { is_on_the_right, turns }, JokerHandling::Hides(_)) => {
                Self::LeavesIt { is_on_the_right, turns: (turns + 1).min(2) }
            }
            _ => self,
        }
    }

    /// The same habit, without where it has got to.
    pub fn kind(self) -> Self {
        match self {
            Self::InTurn { cycle, .. } | Self::HidesInTurn { cycle, .. } => {
                Self::InTurn { cycle, clock: CountedEvent::Draws, ahead: 0 }
            }
            Self::MovesTheJoker { shift, .. } => Self::MovesTheJoker { shift, at: 0 },
            Self::LeavesIt { is_on_the_right, .. } => Self::LeavesIt { is_on_the_right, turns: 2 },
            other => other,
        }
    }
}
