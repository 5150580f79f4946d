//! How long each event stays on show.

use super::state::OldMaidState;
use crate::old_maid::{Draw, Event, Seat};
use crate::room::pacing::Pacing;

pub fn pacing_of(table: &OldMaidState, event: &Event) -> Pacing {
    match event {
        Event::Rolled { .. } => Pacing::Animated(1500),
        Event::Shuffled { passes, .. } => Pacing::Animated(300 + 130 * u64::from(*passes)),
        Event::Dealt { .. } => Pacing::Animated(900),
        Event::Discarded { .. } => Pacing::Animated(450),
        Event::Arranged { .. } | Event::Offered { .. } => Pacing::NONE,
        Event::Drew(draw) => Pacing::Animated(time_for(table, draw)),
        Event::WentOut { seat, .. } if table.seats.contains(&Seat::new(*seat)) => {
            Pacing::Animated(1500)
        }
        Event::WentOut { .. } if table.humans_are_out() => Pacing::Animated(400),
        Event::WentOut { .. } => Pacing::Animated(1000),
        Event::RoundOver { .. } if table.is_over() => Pacing::Reading(2500),
        Event::RoundOver { .. } => Pacing::Interval(3000),
    }
}

/// It never depends on a hidden card, since others can tell how long it is.
fn time_for(table: &OldMaidState, draw: &Draw) -> u64 {
    let for_a_pair = if draw.pair.is_some() { 400 } else { 0 };
    match [draw.drawer(), draw.holder()].map(|seat| table.seats.contains(&seat)) {
        [true, _] => 1500 + for_a_pair,
        [_, true] => 2200 + for_a_pair,
        _ if table.humans_are_out() => 300,
        _ => 900 + for_a_pair,
    }
}
