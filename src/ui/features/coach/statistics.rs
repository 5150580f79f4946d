//! A player's statistics, in which whatever differs from the Pro's by more than chance stands out.

use crate::poker::coach::{CareerTotals, StatComparison};
use crate::poker::seat::Seat;
use crate::poker::tracker::Statistic;
use crate::poker::tracking::HandFilter;
use crate::ui::layout::percent;
use crate::ui::page::{Block, Table, TableRow, Tone};
use crate::ui::text::Text;

/// No more fit beside the figures.
const SEATS_NAMED: usize = 3;

/// A row for each of [`Statistic::ALL`], over the hands in `seats`.
fn statistics_table<'a>(totals: &CareerTotals, seats: &[Seat], text: Text) -> Table<'a> {
    let row = |statistic| match StatComparison::of(totals, statistic, seats) {
        Some(it) => {
            let is_high = it.own > it.pro;
            let verdict =
                it.stands_out.then(|| if is_high { text.too_high() } else { text.too_low() });
            let odd_seats =
                if seats.len() > 1 { odd_seats(totals, statistic) } else { String::new() };
            let mut cells = figures(it, percent(it.pro), text);
            cells.extend([verdict.unwrap_or_default(), odd_seats]);
            TableRow { tone: if it.stands_out { Tone::Bad } else { Tone::Plain }, ..cells.into() }
        }
        None => without_a_chance(statistic, text),
    };
    Table::new(&text.comparison_heading(), "<>>><<", Statistic::ALL.map(row))
}

/// The same, for hands with which the Pro's figures cannot be compared.
fn own_statistics_table<'a>(totals: &CareerTotals, text: Text) -> Table<'a> {
    let row = |statistic| match StatComparison::of(totals, statistic, &Seat::ALL) {
        Some(it) => figures(it, "-".into(), text).into(),
        None => without_a_chance(statistic, text),
    };
    let mut table = Table::new(&text.comparison_heading(), "<>", Statistic::ALL.map(row));
    table.heading.truncate(4);
    table
}

pub fn statistics_blocks<'a>(totals: &CareerTotals, seats: &[Seat], text: Text) -> Vec<Block<'a>> {
    let table = statistics_table(totals, seats, text);
    vec![Block::Table(table), Block::text(text.statistics_key(), Tone::Faint)]
}

/// For the real hands that pass `filter`. It is a list if a row is `selected`.
pub fn filtered_statistics<'a>(
    totals: &CareerTotals,
    filter: &HandFilter,
    selected: Option<usize>,
    text: Text,
) -> Vec<Block<'a>> {
    let seats = filter.position.as_ref().map_or(&Seat::ALL[..], std::slice::from_ref);
    let (table, key) = if filter.suits_the_pros_figures() {
        (statistics_table(totals, seats, text), text.statistics_key())
    } else {
        (own_statistics_table(totals, text), text.no_yardstick())
    };
    vec![Block::Table(Table { selected, ..table }), Block::text(key, Tone::Faint)]
}

fn figures(it: StatComparison, pro: String, text: Text) -> Vec<String> {
    vec![text.statistic(it.statistic), percent(it.own), pro, it.chances.to_string()]
}

fn without_a_chance(statistic: Statistic, text: Text) -> TableRow {
    let cells = vec![text.statistic(statistic), "-".into(), String::new(), "0".into()];
    TableRow { tone: Tone::Faint, ..cells.into() }
}

/// Such as `BTN 31/45`: the player's percentage there, and the Pro's.
fn odd_seats(totals: &CareerTotals, statistic: Statistic) -> String {
    let told = |seat: Seat| {
        let it = StatComparison::of(totals, statistic, &[seat]).filter(|it| it.stands_out)?;
        let text = format!("{} {:.0}/{:.0}", seat.name(), 100.0 * it.own, 100.0 * it.pro);
        Some(((it.own - it.pro).abs(), text))
    };
    let mut seats: Vec<_> = Seat::PREFLOP_ORDER.into_iter().filter_map(told).collect();
    seats.sort_by(|one, other| other.0.total_cmp(&one.0));
    seats.into_iter().take(SEATS_NAMED).map(|(_, text)| text).collect::<Vec<_>>().join(", ")
}
