//! A league with a link for each human.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{ANN, BEN, Lab};
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::Chips;
use crate::poker::league::{Intent, LeagueLength, Seating, Setup};
use crate::random::Seed;
use crate::room::Status;
use crate::room::message::Command;
use crate::room::poker::{Poker, PokerSetup};
use crate::store::settings::Speed;

fn lab(humans: usize, seating: Seating, minutes: u32) -> Lab<Poker> {
    let names: Vec<_> = (1..=humans).map(|number| Name::of_our_own(format!("P{number}"))).collect();
    let mut league =
        Setup::new(&names, 120, Level::Medium, LeagueLength::Minutes(minutes), Seed(1));
    league.seating = seating;
    let mut lab = Lab::new(PokerSetup { league, history: None }, Speed::Normal);
    lab.run_for(0);
    lab
}

/// Each of `players` who is asked answers, and then a second passes.
fn play_a_second(lab: &mut Lab<Poker>, players: impl Iterator<Item = usize>) {
    for player in players {
        if lab.present(player).status == Status::Asked {
            let intents = [Intent::Fold, Intent::Call, Intent::Call, Intent::AllIn];
            lab.act(player, intents[(player + lab.now as usize / 1000) % 4]).unwrap();
        }
    }
    lab.run_for(1_000);
}

fn table_of(lab: &mut Lab<Poker>, player: usize) -> Option<u64> {
    lab.present(player).view.table.map(|table| table.number)
}

#[test]
fn a_call_from_the_wrong_player_or_for_an_old_turn_changes_nothing() {
    let mut lab = lab(2, Seating::Together, 5);
    for _ in 0..20 {
        let asked = loop {
            match [ANN, BEN].into_iter().find(|&each| lab.present(each).status == Status::Asked) {
                Some(asked) => break asked,
                None => lab.run_for(500),
            }
        };
        lab.check_authority(asked, Intent::Call);
    }
}

#[test]
fn twenty_humans_play_one_league_at_different_tables_to_a_zero_sum() {
    let mut lab = lab(20, Seating::Free, 3);
    let tables: BTreeSet<_> = (0..20).map(|player| table_of(&mut lab, player).unwrap()).collect();
    assert!(tables.len() >= 10, "{tables:?}");
    while lab.present(ANN).status != Status::Over {
        play_a_second(&mut lab, 0..20);
    }
    for player in 0..20 {
        let view = lab.present(player).view;
        let ranking = &view.outcome.unwrap().ranking;
        assert_eq!(ranking.iter().map(|(standing, _)| standing.net).sum::<Chips>(), 0);
        assert!(ranking.len() == 120 && view.own.standing.hands > 10, "{:?}", view.own);
    }
}

#[test]
fn one_who_never_answers_delays_only_their_own_table() {
    let mut lab = lab(20, Seating::Free, 5);
    while lab.present(ANN).status != Status::Asked {
        play_a_second(&mut lab, 1..20);
    }
    let stuck = table_of(&mut lab, ANN);
    let elsewhere: Vec<_> = (1..20).filter(|&player| table_of(&mut lab, player) != stuck).collect();
    let hands = |lab: &mut Lab<Poker>, player| lab.present(player).view.own.standing.hands;
    let before: Vec<_> = elsewhere.iter().map(|&player| hands(&mut lab, player)).collect();
    let turn = lab.present(ANN).turn;
    for _ in 0..28 {
        play_a_second(&mut lab, 1..20);
    }
    assert_eq!(lab.present(ANN).turn, turn);
    assert!(elsewhere.len() >= 15);
    for (&player, before) in elsewhere.iter().zip(before) {
        assert!(hands(&mut lab, player) > before, "player {player} was held up");
    }
    lab.run_for(2_000);
    assert_ne!(lab.present(ANN).turn, turn);
}

/// Calls every bet for so many hands, and looks again before every `look_every`th call in the open.
/// Returns how many hand-overs that took, and how many looks were asked for.
fn hand_overs_in(hands: u64, look_every: usize) -> (usize, usize) {
    let mut lab = lab(3, Seating::Together, 600);
    lab.links.drain(..).for_each(|link| lab.room.dismiss(link, 0));
    lab.links.push(lab.room.admit(
        PlayerId::all(3).collect(),
        Some(Speed::Normal),
        Arc::new(|| {}),
    ));
    let (mut hand_overs, mut in_the_open, mut looks, mut seated) = (0, 0, 0, None);
    loop {
        let update = lab.present(0);
        if update.view.own.standing.hands > hands {
            return (hand_overs, looks);
        }
        // Cards are on show only to the player who has just taken the keyboard.
        let shown =
            update.view.table.as_ref().and_then(|table| table.players[table.hand.own_view()?.seat]);
        assert_eq!(shown, seated.take());
        match update.status {
            Status::HandOver(player) => {
                (hand_overs, seated) = (hand_overs + 1, Some(player));
                lab.send(0, Command::TakeSeat(player)).unwrap();
            }
            Status::Asked => {
                in_the_open += usize::from(shown.is_none());
                let wants_a_look = shown.is_none() && in_the_open % look_every == 0;
                looks += usize::from(wants_a_look);
                lab.act(0, if wants_a_look { Intent::Look } else { Intent::Call }).unwrap();
            }
            _ => lab.run_for(500),
        }
    }
}

#[test]
fn friends_at_one_table_take_the_keyboard_alone_once_in_a_hand_and_whenever_they_ask() {
    assert_eq!(hand_overs_in(10, usize::MAX), (30, 0));
    let (hand_overs, looks) = hand_overs_in(10, 3);
    assert!(looks > 10 && hand_overs == 30 + looks, "{hand_overs} with {looks} looks");
}
