//! Real hands in words: money, results, filters and imports.

use std::path::PathBuf;

use super::poker::{hole_cards, score};
use crate::input::{shown, shown_path};
use crate::poker::history::Amount;
use crate::poker::tracking::{Figure, HandFilter, HandSummary, Stake, Total, TrackerTotals};
use crate::statistics::plus_or_minus;
use crate::study::{ImportReport, Skip};
use crate::ui::layout::clipped;
use crate::ui::text::Text;

/// Such as `-$12.30`. Play chips have no sign, and no needless decimals.
pub fn money(amount: Amount, currency: &str) -> String {
    let (sign, size) = (if amount.0 < 0 { '-' } else { '+' }, Amount(amount.0.abs()));
    let decimals = if currency.is_empty() && size.0 % Amount::ONE.0 == 0 { 0 } else { 2 };
    format!("{sign}{}{size:.decimals$}", shown(currency))
}

/// How many hands there are, and over which days.
pub fn extent(totals: &TrackerTotals, text: Text) -> String {
    let hands = text.hand_count(totals.hands());
    match totals.dates.map(|dates| dates.map(|time| time.date())) {
        Some([Some(first), Some(last)]) => text.hands_between(hands, first, last),
        _ => hands,
    }
}

/// A row for each of [`Figure::ALL`].
pub fn results(totals: &TrackerTotals, text: Text) -> Vec<Vec<String>> {
    let row = |(figure, total): (Figure, &Total)| {
        let sums = total.money.iter().map(|(currency, &amount)| money(amount, currency));
        let rate = total.rate();
        let cells = [
            sums.collect::<Vec<_>>().join(" "),
            format!("{:+.0}", total.big_blinds()),
            format!("{:+.1} {:<6}", rate.mean, plus_or_minus(rate.ci95)),
        ];
        // Rake is paid and not won, so it has no sign.
        let cells = cells.map(|it| if figure == Figure::Rake { it.replace('+', "") } else { it });
        [vec![text.tracker_figure(figure)], cells.into(), vec![total.hands.to_string()]].concat()
    };
    Figure::ALL.into_iter().zip(&totals.figures).map(row).collect()
}

pub fn hand_row(hand: &HandSummary, stake: &Stake, text: Text) -> Vec<String> {
    vec![
        hand.time.to_string(),
        stake.to_string(),
        hand.position.name().into(),
        hole_cards(hand.hole),
        text.pot_kind(hand.pot_kind),
        money(hand.net, &stake.currency),
        score(stake.scale().chips(hand.net)),
    ]
}

pub fn player(name: &str) -> String {
    clipped(&shown(name), 20)
}

/// It is empty if every hand passes.
pub fn filter(filter: &HandFilter, text: Text) -> String {
    let terms = [
        filter.player.as_deref().map(player),
        filter.stake.as_ref().map(Stake::to_string),
        filter.from.map(|date| text.since_date(date)),
        filter.to.map(|date| text.until_date(date)),
        filter.position.map(|seat| seat.name().into()),
        filter.seats.map(|seats| text.seat_count(seats)),
        filter.pot_kind.map(|kind| text.pot_kind(kind)),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn paths(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| shown_path(path)).collect::<Vec<_>>().join(", ")
}

pub fn import_outcome(report: &ImportReport, text: Text) -> Vec<String> {
    let counts = text.imported(report.imported, report.duplicates, report.skipped.len());
    [counts].into_iter().chain(report.was_stopped.then(|| text.import_stopped())).collect()
}

pub fn place_of(skip: &Skip, text: Text) -> String {
    skip.hand.map_or_else(|| skip.file.clone(), |(_, line)| text.file_and_line(&skip.file, line))
}
