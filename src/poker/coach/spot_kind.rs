//! The kinds of spot that a player tells apart.

use crate::poker::betting::Street;
use crate::poker::seat::Seat;
use crate::poker::view::PublicView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PositionGroup {
    /// UTG and MP.
    Early,
    /// The cutoff and the button.
    Late,
    SmallBlind,
    BigBlind,
}

impl PositionGroup {
    pub fn of(seat: Seat) -> Self {
        match seat {
            Seat::SB => Self::SmallBlind,
            Seat::BB => Self::BigBlind,
            Seat::UTG | Seat::MP => Self::Early,
            _ => Self::Late,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpotKind {
    FirstIn(PositionGroup),
    AfterLimpers,
    FacingAnOpen {
        from: PositionGroup,
        is_early: bool,
    },
    FacingAThreeBet,
    FacingAFourBet,
    /// With nothing to call, as the last to have raised or not.
    Unbet {
        street: Street,
        is_aggressor: bool,
    },
    FacingABet(Street),
    FacingARaise(Street),
}

/// The same, on any street after the flop, or in any seat before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpotFamily {
    Unraised,
    FacingAnOpen,
    FacingAReraise,
    Unbet,
    /// Or a raise.
    FacingABet,
}

impl SpotKind {
    pub fn family(self) -> SpotFamily {
        match self {
            Self::FirstIn(_) | Self::AfterLimpers => SpotFamily::Unraised,
            Self::FacingAnOpen { .. } => SpotFamily::FacingAnOpen,
            Self::FacingAThreeBet | Self::FacingAFourBet => SpotFamily::FacingAReraise,
            Self::Unbet { .. } => SpotFamily::Unbet,
            Self::FacingABet(_) | Self::FacingARaise(_) => SpotFamily::FacingABet,
        }
    }

    /// Street by street.
    pub fn after_the_flop() -> Vec<Self> {
        let on = |street| {
            let unbet = |is_aggressor| Self::Unbet { street, is_aggressor };
            [unbet(true), unbet(false), Self::FacingABet(street), Self::FacingARaise(street)]
        };
        [Street::Flop, Street::Turn, Street::River].into_iter().flat_map(on).collect()
    }

    pub fn street(self) -> Street {
        match self {
            Self::Unbet { street, .. } | Self::FacingABet(street) | Self::FacingARaise(street) => {
                street
            }
            _ => Street::Preflop,
        }
    }

    pub fn of(table: PublicView<'_>, seat: Seat) -> Self {
        let (spot, last_raiser) = (table.spot(seat), table.last_raiser());
        let group_of = |seat: Seat| PositionGroup::of(table.setup().position_of(seat));
        let from = group_of(spot.seat);
        match (spot.street, spot.raises) {
            (Street::Preflop, 0) if spot.callers == 0 => Self::FirstIn(from),
            (Street::Preflop, 0) => Self::AfterLimpers,
            (Street::Preflop, 1) => {
                Self::FacingAnOpen { from, is_early: group_of(last_raiser) == PositionGroup::Early }
            }
            (Street::Preflop, 2) => Self::FacingAThreeBet,
            (Street::Preflop, _) => Self::FacingAFourBet,
            (street, 0) => Self::Unbet { street, is_aggressor: spot.is_aggressor },
            (street, 1) => Self::FacingABet(street),
            (street, _) => Self::FacingARaise(street),
        }
    }
}
