//! Fast Fold for a screen reader.

use super::{duration, series};
use crate::Millis;
use crate::poker::in_bb;
use crate::poker::league::{LeaderboardRow, LeagueLength, LeagueView, PlayerReport, TableView};
use crate::poker::rates::RateTotals;
use crate::poker::seat::Seat;
use crate::ui::narrate::poker::{rates, score, standings};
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
            text.name(&table.names[seat]),
            seat.name(),
            in_bb(table.hand.starting_stacks[seat]),
        )
    });
    [text.sentence(series(heading, text)), text.sentence(series(seats, text))]
}

/// `kind` is the word for the entrant's kind, once that is no secret.
pub fn standing(standing: &LeaderboardRow, kind: Option<String>, text: Text) -> String {
    let mut facts = vec![text.place_is(text.place(standing.place))];
    facts.extend(kind.map(|kind| text.kind_is(kind)));
    facts.push(text.hands_and_score(standing.hands, score(standing.net)));
    text.labelled(text.name(&standing.name), text.list(facts))
}

/// The range of the player's score, and their figures by seat beside the Regular's.
pub fn report(report: &PlayerReport, text: Text) -> Vec<String> {
    let told = |figures: RateTotals| {
        let [vpip, pfr, bb_per_100] = rates(figures);
        text.rates_are(vpip, pfr, bb_per_100)
    };
    let row = |label: &str, own: RateTotals, regular: RateTotals| match own.hands() {
        0 => text.labelled(label, text.no_hands_there()),
        hands => text.labelled(label, text.figures_are(hands, told(own), told(regular))),
    };
    let (low, high) = report.score_range();
    let yardstick = PlayerReport::yardstick();
    let mut lines = vec![text.score_range(text.name(&report.name), score(low), score(high))];
    for seat in Seat::PREFLOP_ORDER {
        lines.push(row(seat.name(), report.by_seat[seat], yardstick[seat]));
    }
    lines.push(row(
        &text.every_seat(),
        RateTotals::total(&report.by_seat),
        RateTotals::total(yardstick),
    ));
    lines
}
