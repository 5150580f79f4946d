//! The spots that the coach does not judge.

use crate::poker::table_setup::SEAT_COUNTS;
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, Chips};

/// In big blinds. The value networks have learnt no deeper stacks.
pub const DEEPEST: Chips = 500;
/// Each raise may take a solve of its own. Real hands have about ten at most.
pub const MOST_RAISES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BeyondTheCoach {
    #[error("it has {0} players, and the limit is {most}", most = SEAT_COUNTS.end())]
    Seats(usize),
    /// In whole big blinds.
    #[error("its effective stack is {0} big blinds, and the limit is {DEEPEST}")]
    Depth(Chips),
    #[error("it has {0} bets and raises, and the limit is {MOST_RAISES}")]
    Raises(usize),
}

pub fn check_limits(view: &View<'_>) -> Result<(), BeyondTheCoach> {
    let (setup, live) = (view.table.setup(), view.table.betting().live);
    let deepest_rival = live.without(view.seat).iter().map(|rival| setup.stack(rival)).max();
    let effective = setup.stack(view.seat).min(deepest_rival.unwrap_or(0));
    let raises = view.table.log().iter().filter(|played| played.is_a_raise()).count();
    if !SEAT_COUNTS.contains(&setup.stacks.len()) {
        Err(BeyondTheCoach::Seats(setup.stacks.len()))
    } else if effective > DEEPEST * BIG_BLIND {
        Err(BeyondTheCoach::Depth((effective + BIG_BLIND - 1) / BIG_BLIND))
    } else if raises > MOST_RAISES {
        Err(BeyondTheCoach::Raises(raises))
    } else {
        Ok(())
    }
}
