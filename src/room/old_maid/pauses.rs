//! How long each event stays on show.

use super::table::Table;
use crate::old_maid::{Draw, Event, Seat};
use crate::room::pause::Pause;

pub fn pause_after(table: &Table, event: &Event) -> Pause {
    match event {
        Event::Rolled { .. } => Pause::Animated(1500),
        Event::Shuffled { passes, .. } => Pause::Animated(300 + 130 * u64::from(*passes)),
        Event::Dealt { .. } => Pause::Animated(900),
        Event::Discarded { .. } => Pause::Animated(450),
        Event::Arranged { .. } | Event::Offered { .. } => Pause::NONE,
        Event::Drew(draw) => Pause::Animated(time_for(table, draw)),
        Event::WentOut { seat, .. } if table.seats.contains(&Seat::new(*seat)) => {
            Pause::Animated(1500)
        }
        Event::WentOut { .. } if table.humans_are_out() => Pause::Animated(400),
        Event::WentOut { .. } => Pause::Animated(1000),
        Event::RoundOver { .. } if table.is_over() => Pause::Reading(2500),
        Event::RoundOver { .. } => Pause::Interval(3000),
    }
}

/// It never depends on a hidden card, since others can tell how long it is.
fn time_for(table: &Table, draw: &Draw) -> u64 {
    let for_a_pair = if draw.pair.is_some() { 400 } else { 0 };
    match [draw.drawer(), draw.holder()].map(|seat| table.seats.contains(&seat)) {
        [true, _] => 1500 + for_a_pair,
        [_, true] => 2200 + for_a_pair,
        _ if table.humans_are_out() => 300,
        _ => 900 + for_a_pair,
    }
}
