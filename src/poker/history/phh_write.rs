//! Writes a hand as a table of a `.phhs` file.

use std::fmt::{self, Write};

use super::NamedHand;
use super::game_tag::GameTag;
use crate::cards::{Card, joined};
use crate::poker::betting::{Action, Street};
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::poker::{BIG_BLIND, SMALL_BLIND, TABLE};

/// How each line after the heading of a game's hand begins.
pub const MARKED_LINES: [&str; 10] = [
    "event = \"Parlor ",
    "hand = ",
    "variant = ",
    "antes = ",
    "blinds_or_straddles = ",
    "min_bet = ",
    "starting_stacks = ",
    "actions = ",
    "players = ",
    "finishing_stacks = ",
];

/// Whether `text` reaches the end of the last line that a hand is written with.
pub fn is_whole(text: &str) -> bool {
    text.rsplit_once("\nfinishing_stacks").is_some_and(|(_, stacks)| stacks.contains(']'))
}

pub fn write(out: &mut String, number: u64, entry: &NamedHand<'_>) -> fmt::Result {
    writeln!(out, "[{number}]")?;
    fields(out, entry)
}

/// The game's hand at `index`, with the standard's own keys to say so.
pub fn write_marked(
    out: &mut String,
    number: u64,
    marks: &GameTag,
    index: usize,
    entry: &NamedHand<'_>,
) -> fmt::Result {
    let event = toml::Value::from(marks.event());
    writeln!(out, "[{number}]\nevent = {event}\nhand = {}", index + 1)?;
    fields(out, entry)
}

fn fields(out: &mut String, entry: &NamedHand<'_>) -> fmt::Result {
    let hand = &*entry.hand;
    let nets = hand.nets();
    let finishing = Seat::ALL.map(|seat| hand.setup.stack(seat) + nets[seat]);
    writeln!(out, "variant = \"NT\"\nantes = {:?}", [0; TABLE])?;
    writeln!(
        out,
        "blinds_or_straddles = {:?}\nmin_bet = {BIG_BLIND}",
        [SMALL_BLIND, BIG_BLIND, 0, 0, 0, 0]
    )?;
    writeln!(out, "starting_stacks = {:?}\nactions = {:?}", hand.setup.stacks, actions(entry))?;
    writeln!(out, "players = {}", toml::Value::from(entry.names.to_vec()))?;
    writeln!(out, "finishing_stacks = {finishing:?}\n")
}

fn actions(entry: &NamedHand<'_>) -> Vec<String> {
    let hand = &*entry.hand;
    let hole = |seat| hand.deal.hole(seat);
    let is_known = |seat| entry.known.has(seat) || hand.shown().has(seat);
    let show = |seat: Seat| format!("p{} sm {}", seat.number(), joined(&hole(seat), ""));
    let shows: Vec<_> = hand.showdown_order().map(show).collect();
    action_lines(PublicView::new(hand), Seat::ALL.map(|it| is_known(it).then(|| hole(it))), &shows)
}

/// The hand so far, as one seat knows it.
pub fn actions_seen(view: &View<'_>) -> Vec<String> {
    action_lines(view.table, Seat::ALL.map(|seat| (seat == view.seat).then_some(view.hole)), &[])
}

fn action_lines(
    table: PublicView<'_>,
    holes: [Option<[Card; 2]>; TABLE],
    shows: &[String],
) -> Vec<String> {
    let dealt = |seat: Seat| holes[seat].map_or("????".into(), |hole| joined(&hole, ""));
    let mut lines =
        Seat::ALL.map(|seat| format!("d dh p{} {}", seat.number(), dealt(seat))).to_vec();
    let last_betting = table.log().last().map(|played| played.spot.street);
    let mut on_board = 0;
    for street in Street::ALL.into_iter().filter(|&street| street <= table.betting().street) {
        if street > Street::Preflop {
            let cards = &table.board()[on_board..street.board_cards()];
            lines.push(format!("d db {}", joined(cards, "")));
            on_board = street.board_cards();
        }
        for played in table.log().iter().filter(|played| played.spot.street == street) {
            let player = played.spot.seat.number();
            lines.push(match played.action {
                Action::Fold => format!("p{player} f"),
                Action::Call => format!("p{player} cc"),
                Action::RaiseTo(to) => format!("p{player} cbr {to}"),
            });
        }
        // After an all-in, the cards are shown before the rest of the board comes.
        if Some(street) == last_betting {
            lines.extend_from_slice(shows);
        }
    }
    lines
}
