//! Every byte that one visitor is sent, against the host's own record of every card.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::ssh::{Visitor, emulator, text_on};
use super::{Host, latest_game_of, result_of};
use crate::old_maid::game::Game;
use crate::old_maid::setup::Setup;
use crate::old_maid::{Card, Seat as MaidSeat, Step, View as MaidView};
use crate::poker::entrant::Entrant;
use crate::poker::league::HandRecord;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::ui::narrate::{self, SUIT_SYMBOLS};

type Cards = BTreeSet<String>;

/// The header and the steps of the only game that the host has kept.
fn log_of(host: &Host) -> (Value, Vec<Value>) {
    let file = host.folder.path().join("host/games").read_dir().unwrap().next().unwrap().unwrap();
    let text = std::fs::read_to_string(file.path()).unwrap();
    let mut lines = text.lines().skip(1).map(|line| serde_json::from_str::<Value>(line).unwrap());
    (lines.next().unwrap(), lines.map(|line| line[1].clone()).collect())
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    serde_json::from_value(value.clone()).ok()
}

fn cards_in(text: &str) -> Cards {
    let mut cards = Cards::new();
    for (at, suit) in text.match_indices(SUIT_SYMBOLS) {
        let ranks = ["10", "2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "A"];
        let rank = ranks.into_iter().find(|rank| text[..at].ends_with(rank));
        cards.extend(rank.map(|rank| format!("{rank}{suit}")));
    }
    cards
}

/// The screen after each packet.
fn frames(visitor: &Visitor) -> Vec<String> {
    let mut terminal = emulator();
    let after = |packet: &Vec<u8>| {
        terminal.process(packet);
        text_on(&terminal)
    };
    visitor.received.0.lock().unwrap().packets.iter().map(after).collect()
}

/// The number after the first `word`.
fn number_after(word: &str, text: &str) -> Option<usize> {
    text.split_once(word)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[track_caller]
fn assert_within(text: &str, allowed: &Cards) -> usize {
    let seen = cards_in(text);
    assert!(seen.is_subset(allowed), "{:?} in:\n{text}", seen.difference(allowed));
    seen.len()
}

/// By hand of the entrant's: the board, what was shown down, and perhaps their own cards.
fn poker_entitlement(host: &Host, entrant: Entrant, has_own_cards: bool) -> Vec<Cards> {
    let records =
        log_of(host).1.into_iter().filter_map(|step| read::<HandRecord>(&step["restore"]["hand"]));
    let mut records: Vec<_> = records.filter(|record| record.seat_of(entrant).is_some()).collect();
    records.sort_by_key(|record| record.number);
    let entitled = |record: &HandRecord| {
        let hand = record.hand();
        let own = View::new(&hand, record.seat_of(entrant).unwrap()).hole;
        let holes = Seat::ALL
            .into_iter()
            .filter_map(|seat| hand.shown_by(seat))
            .chain(has_own_cards.then_some(own));
        holes.flatten().chain(hand.board().iter().copied()).map(narrate::card).collect()
    };
    records.iter().map(entitled).collect()
}

fn assert_onlookers_saw_no_hole_card([terminal, script]: &[Visitor; 2], host: &Host) {
    let public = poker_entitlement(host, Entrant::new(0), false);
    let mut seen = 0;
    for frame in frames(terminal.wait_for("Result: ")) {
        let hand = number_after("Hand ", &frame).and_then(|it| public.get(it.checked_sub(1)?));
        seen += assert_within(&frame, hand.unwrap_or(&Cards::new()));
    }
    result_of(script);
    let transcript = script.text();
    let hands: Vec<_> = transcript.split("\nHand ").skip(1).collect();
    assert!(seen > 0 && hands.len() == 6, "{transcript}");
    hands.iter().zip(&public).for_each(|(hand, allowed)| _ = assert_within(hand, allowed));
}

#[test]
fn at_poker_a_visitor_is_sent_only_their_own_cards_the_board_and_showdowns() {
    for seating in ["together", "apart"] {
        let host = Host::start("");
        let command =
            format!("poker --room x --hands 6 --seating {seating} --speed instant --color never");
        let ann = host.login("ann").terminal(&command);
        ann.wait_for("Waiting");
        let onlookers = (seating == "together").then(|| {
            let terminal = host.guest("cy").terminal("watch x --speed instant --color never");
            [terminal, host.guest("di").script("watch x")]
        });
        match &onlookers {
            Some(both) => both.iter().for_each(|onlooker| _ = onlooker.wait_for("Waiting")),
            None => host.guest("cy").run("watch x", "").assert_refused("separate tables"),
        }
        let ben = host.login("ben").script(&command);
        ben.flood("fold\ncall\ncall\n");
        ann.press_until("c", "Result: ");
        result_of(&ben);
        let [anns, bens] =
            [0, 1].map(|entrant| poker_entitlement(&host, Entrant::new(entrant), true));

        if let Some(onlookers) = &onlookers {
            assert_onlookers_saw_no_hole_card(onlookers, &host);
        }

        let mut seen = 0;
        for frame in frames(&ann) {
            let hand =
                number_after("Hand ", &frame).and_then(|number| anns.get(number.checked_sub(1)?));
            seen += assert_within(&frame, hand.unwrap_or(&Cards::new()));
        }
        let transcript = ben.text();
        let hands: Vec<_> = transcript.split("\nHand ").skip(1).collect();
        assert!(seen >= 12 && hands.len() == 6 && bens.len() == 6);
        assert!(hands.iter().zip(&bens).all(|(hand, allowed)| assert_within(hand, allowed) >= 2));

        let ben = host.login("ben");
        let history = ben.run(&format!("games export {}", latest_game_of(&ben)), "").out;
        let dealt: Vec<_> = history.lines().filter(|line| line.starts_with("actions")).collect();
        assert_eq!(dealt.len(), 6);
        // A hand that he left may have finished, and been written, after his next.
        for actions in dealt {
            let words = actions.split(['"', ' ']);
            let cards = words.filter_map(|word| crate::cards::Card::list(word).ok());
            let cards: Cards = cards.flatten().map(narrate::card).collect();
            assert!(bens.contains(&cards), "{actions}");
        }
        let report = ben.run(&format!("games show {}", latest_game_of(&ben)), "").out;
        assert!(report.contains("ben's score") && !report.contains("ann's score"), "{report}");
        assert!(cards_in(&host.log()).is_empty());
    }
}

/// By the number of draws made: the cards that `seat` has held, and the discards.
fn old_maid_entitlement(host: &Host, seat: Option<MaidSeat>) -> Vec<Cards> {
    let (header, steps) = log_of(host);
    let mut game = Game::new(read::<Setup>(&header["setup"]).unwrap().rules());
    let mut known = vec![Cards::new()];
    for step in steps.iter().filter_map(read::<Step>) {
        game.apply(&step).unwrap();
        if let Step::Draw(_) = step {
            known.push(known[known.len() - 1].clone());
        }
        let held = seat.map(|seat| MaidView::new(&game, seat).hand().to_vec()).unwrap_or_default();
        let cards = held.iter().chain(game.discards.iter().flatten());
        let words = |card: &Card| card.face().map_or("JOKER".into(), narrate::card);
        known.last_mut().unwrap().extend(cards.map(words));
    }
    known
}

#[test]
fn at_old_maid_a_visitor_is_sent_only_what_they_have_held_and_the_discards() {
    let host = Host::start("");
    let command = "old-maid --room x --cpus 2 --rounds 1 --speed instant --color never";
    let ann = host.login("ann").terminal(command);
    ann.wait_for("Waiting");
    let onlooker = host.guest("cy").script("watch x");
    onlooker.wait_for("Waiting");
    let ben = host.login("ben").script(command);
    ben.flood("\n");
    ann.press_until("\r", "Podium");
    assert_eq!(result_of(&ben), result_of(&onlooker));

    let anns = old_maid_entitlement(&host, Some(MaidSeat::new(0)));
    let mut seen = 0;
    for frame in frames(&ann) {
        let turn = number_after("Turn ", &frame).unwrap_or(usize::MAX);
        seen += assert_within(&frame, &anns[turn.min(anns.len() - 1)]);
    }
    assert!(seen > 20);

    let login = host.login("ben");
    let record = login.run(&format!("games export {}", latest_game_of(&login)), "").out;
    for (text, seat) in [(ben.text(), Some(1)), (record, Some(1)), (onlooker.text(), None)] {
        let known = old_maid_entitlement(&host, seat.map(MaidSeat::new));
        let mut draws = 0;
        for line in text.lines().take_while(|line| !line.contains("is left with")) {
            draws +=
                usize::from(line.contains(" draws card ") || line.contains(" draws the last "));
            assert_within(line, &known[draws]);
            assert!(!line.contains("JOKER") || known[draws].contains("JOKER"), "{line}");
        }
        assert_eq!(draws, known.len() - 1);
    }
}
