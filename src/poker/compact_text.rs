//! The parts of a hand as they are stored, in few characters.

use std::str::FromStr;
use std::sync::Arc;

use super::betting::{Action, ForcedBets, MOST_SEATS, PerSeat};
use super::hand::Hand;
use super::seat::Seat;
use super::table_setup::{TableRake, TableSetup};
use super::view::{SeenCards, SeenHand};
use super::{Chips, TABLE};
use crate::cards::{Card, CardSet, joined};

/// Such as `ff250rffc`. A raise comes after its amount.
pub fn write_actions(actions: &[Action]) -> String {
    let written = |action: &Action| match action {
        Action::Fold => "f".to_owned(),
        Action::Call => "c".to_owned(),
        Action::RaiseTo(to) => format!("{to}r"),
    };
    actions.iter().map(written).collect()
}

pub fn read_actions(text: &str) -> Option<Arc<[Action]>> {
    let action = |written: &str| match written {
        "f" => Some(Action::Fold),
        "c" => Some(Action::Call),
        _ => written.strip_suffix('r')?.parse().ok().map(Action::RaiseTo),
    };
    text.split_inclusive(['f', 'c', 'r']).map(action).collect()
}

/// Six figures with commas between them.
pub fn by_seat<T: FromStr>(text: &str) -> Option<[T; TABLE]> {
    let figures: Option<Vec<T>> = text.split(',').map(|figure| figure.parse().ok()).collect();
    figures?.try_into().ok()
}

/// Such as `10000,9000 AsKd2h7hQc 250rcc`: the stacks, a player's cards and the board, and the actions.
/// A table with more than the usual blinds has its terms after those.
pub fn write_hand(
    setup: &TableSetup,
    hole: [Card; 2],
    board: &[Card],
    actions: &[Action],
) -> String {
    let cards = joined(&hole, "") + &joined(board, "");
    let mut text = format!("{} {cards} {}", listed(&setup.stacks), write_actions(actions));
    if *setup != TableSetup::with_blinds(&setup.stacks) {
        text = format!("{text} {}", write_terms(setup));
    }
    text
}

/// `seat` held the cards. Without one, it is whoever is to act. The others' cards are `shown`.
pub fn read_hand(
    text: &str,
    seat: Option<Seat>,
    shown: [Option<[Card; 2]>; MOST_SEATS],
) -> Option<SeenHand> {
    let mut fields = text.split(' ');
    let stacks = figures(fields.next()?).filter(|it| (2..=MOST_SEATS).contains(&it.len()))?;
    let (cards, actions) = (Card::list(fields.next()?).ok()?, read_actions(fields.next()?)?);
    let mut setup = TableSetup::with_blinds(&stacks);
    if let Some(terms) = fields.next() {
        (setup.forced, setup.rake) = read_terms(terms)?;
    }
    CardSet::distinct(cards.iter().copied()).ok()?;
    let (&hole, board) = cards.split_first_chunk()?;
    if stacks.iter().any(|&stack| stack <= 0) || fields.next().is_some() {
        return None;
    }
    let hand = Hand::after(setup, board, &actions)?;
    let seat = seat.or(hand.to_act()).filter(|&seat| hand.setup.seats().has(seat))?;
    let last_street = hand.log.last().map_or(0, |played| played.spot.street.board_cards());
    let is_dealt = (last_street..=hand.betting.street.board_cards()).contains(&board.len());
    is_dealt.then(|| hand.with_cards(SeenCards::new(seat, hole, board).showing(shown)))
}

/// Such as `40,100/0,0/100,1,0,0/500,300`: the blinds, the antes, the rest of what is forced, and the rake.
fn write_terms(setup: &TableSetup) -> String {
    let (forced, seats) = (&setup.forced, setup.stacks.len());
    let rest = [forced.min_bet, forced.trim_antes.into(), forced.opening_bet, forced.dead_money];
    let rake: Vec<_> = [setup.rake.basis_points.into()].into_iter().chain(setup.rake.cap).collect();
    [&forced.blinds[..seats], &forced.antes[..seats], &rest, &rake].map(listed).join("/")
}

fn read_terms(text: &str) -> Option<(ForcedBets, TableRake)> {
    let groups: Vec<_> = text.split('/').map(figures).collect::<Option<_>>()?;
    let [blinds, antes, rest, rake] = &groups[..] else { return None };
    let [min_bet @ (1..), trim, opening_bet, dead_money] = rest[..] else { return None };
    if [antes, rest, rake].into_iter().flatten().any(|&figure| figure < 0) {
        return None;
    }
    let [blinds, antes] = [blinds, antes].map(|chips| -> PerSeat {
        std::array::from_fn(|seat| chips.get(seat).copied().unwrap_or(0))
    });
    Some((
        ForcedBets { antes, blinds, min_bet, trim_antes: trim == 1, opening_bet, dead_money },
        TableRake { basis_points: rake[0].try_into().ok()?, cap: rake.get(1).copied() },
    ))
}

fn listed(figures: &[Chips]) -> String {
    figures.iter().map(Chips::to_string).collect::<Vec<_>>().join(",")
}

fn figures(text: &str) -> Option<Vec<Chips>> {
    text.split(',').map(|figure| figure.parse::<i32>().ok().map(Chips::from)).collect()
}
