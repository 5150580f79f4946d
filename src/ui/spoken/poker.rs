//! Fast Fold for a screen reader.

use super::{duration, series};
use crate::Millis;
use crate::poker::in_bb;
use crate::poker::league::{LeagueLength, LeagueView, TableView};
use crate::poker::seat::Seat;
use crate::ui::narrate::poker::standings;
use crate::ui::text::Text;

/// How the league stands, and who is at the table.
pub fn deal(view: &LeagueView, table: &TableView, now: Millis, text: Text) -> [String; 2] {
    let number = view.own.standing.hands;
    let mut heading = vec![match view.length {
        LeagueLength::Minutes(_) => text.hand_number(number),
        LeagueLength::Hands(of) => text.hand_number_spoken(number, of),
    }];
    if let Some(left) = view.time_left(now) {
        heading.push(text.time_left(duration(left, text)));
    }
    heading.extend(standings(view, text));
    let seats = Seat::PREFLOP_ORDER.map(|seat| {
        text.seat_is(
            text.entrant(&table.names[seat]),
            seat.name(),
            in_bb(table.hand.setup.stack(seat)),
        )
    });
    [text.sentence(series(heading, text)), text.sentence(series(seats, text))]
}
