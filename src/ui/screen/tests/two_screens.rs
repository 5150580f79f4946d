//! Two full screens in one process, each with a link of its own to one room.

use std::collections::BTreeSet;

use super::harness::{Harness, display};
use crate::level::Level;
use crate::name::Name;
use crate::ogi::match_play;
use crate::ogi::rules::Position;
use crate::old_maid::game::Mode;
use crate::old_maid::setup;
use crate::player::PlayerId;
use crate::poker::league::{self, LeagueLength};
use crate::random::Seed;
use crate::room::poker::PokerSetup;
use crate::room::{AnyLink, Game, Link, RoomHandle};
use crate::ui::narrate;
use crate::ui::text::Text;

/// Ann's screen is in English and Ben's in Japanese.
const LANGUAGES: [Text; 2] = [Text::English, Text::Japanese];

fn names() -> Vec<Name> {
    Name::list("Ann,Ben").unwrap()
}

/// The screens, and another link for each player through which the test learns their cards.
fn sit_down<G: Game>(setup: G::Setup, any: fn(Link<G>) -> AnyLink) -> ([Harness; 2], [Link<G>; 2]) {
    let mut harnesses = LANGUAGES.map(|text| Harness::at_the_menu(display(text)));
    let room_config = harnesses[0].room_config();
    let door = RoomHandle::<G>::start(setup, Seed(3).into(), &room_config).unwrap();
    for (player, harness) in PlayerId::all(2).zip(&mut harnesses) {
        harness.join(any(door.link(vec![player], room_config.speed, harness.room_config().waker)));
    }
    let spies = [0, 1].map(|player| door.link_for(vec![PlayerId::new(player)]));
    (harnesses, spies)
}

#[test]
fn neither_screen_shows_an_old_maid_card_that_only_the_other_has_held() {
    let setup = setup::Setup::new(&names(), 1, Level::Master, Mode::Maid, 1, Seed(3));
    let (mut harnesses, spies) = sit_down(setup, AnyLink::OldMaid);
    let mut has_held = [BTreeSet::new(), BTreeSet::new()];
    let mut secrets_kept = 0;
    let mut own_cards_shown = 0;
    for viewer in (0..2).cycle().take(4000) {
        let screen = harnesses[viewer].screen();
        if spies[0].first_view().is_over() {
            break;
        }
        let hands = spies.each_ref().map(|spy| spy.first_view().own.unwrap().hand);
        has_held[0].extend(hands[0].clone());
        has_held[1].extend(hands[1].clone());
        let is_shown = |card: &&crate::old_maid::Card| match card.face() {
            Some(face) => screen.contains(&narrate::card(face)),
            None => screen.contains("★ ★") || screen.contains("JOKER"),
        };
        for card in hands[1 - viewer].iter().filter(|card| !has_held[viewer].contains(card)) {
            assert!(!is_shown(&card), "{card} is shown:\n{screen}");
            secrets_kept += 1;
        }
        own_cards_shown += hands[viewer].iter().filter(is_shown).count();
        harnesses[viewer].type_in("\n");
    }
    assert!(secrets_kept > 50 && own_cards_shown > 50);
    for (harness, text) in harnesses.iter_mut().zip(LANGUAGES) {
        harness.press_until("\n", &text.total_column());
    }
}

#[test]
fn neither_screen_shows_the_others_hole_cards_before_a_showdown() {
    let league = league::Setup::new(&names(), 12, Level::Beginner, LeagueLength::Hands(8), Seed(3));
    let (mut harnesses, spies) = sit_down(PokerSetup { league, history: None }, AnyLink::Poker);
    let mut secrets_kept = 0;
    for viewer in (0..2).cycle().take(4000) {
        let screen = harnesses[viewer].screen();
        let views = spies.each_ref().map(Link::first_view);
        if views[0].outcome.is_some() {
            break;
        }
        // A screen that is still showing the hand before has cards from another deck.
        let hand = LANGUAGES[viewer].hand_number_of(views[viewer].own.standing.hands, 8);
        let [own, other] = [viewer, 1 - viewer].map(|player| views[player].seated());
        if let (Some((own, _)), Some((other, _)), true) = (own, other, screen.contains(&hand)) {
            assert!(own.hole.iter().all(|&card| screen.contains(&narrate::card(card))), "{screen}");
            assert!(!other.hole.iter().any(|&card| screen.contains(&narrate::card(card))));
            secrets_kept += 1;
        }
        harnesses[viewer].type_in("c\n");
    }
    assert!(secrets_kept > 30, "{secrets_kept}");
    for (harness, result) in harnesses.iter_mut().zip(["Result:", "結果:"]) {
        harness.press_until("\n", result);
    }
}

#[test]
fn two_screens_play_ogi_each_from_its_own_side_and_settle_offers() {
    let humans = [0, 1].map(|player| Some(names()[player].clone()));
    let setup = match_play::Setup {
        humans,
        level: Level::Medium,
        rung: None,
        start: Position::start(),
        clock: None,
    };
    let ([mut ann, mut ben], _) = sit_down(setup, AnyLink::Ogi);
    let nearest = |harness: &mut Harness| harness.screen().lines().nth(19).unwrap().to_owned();
    assert!(nearest(&mut ann).contains("Ann") && nearest(&mut ben).contains("Ben"));
    assert!(ben.type_in("e7e5\n").screen().contains(&Text::Japanese.not_your_turn()));
    assert!(ann.type_in("t").screen().contains("no hints"));
    assert!(ann.type_in("e2e4\nu").screen().contains("Fe4"));
    assert!(ben.screen().contains(&Text::Japanese.offer_undo("Ann")));
    ben.type_in("y");
    assert!(!ann.screen().contains("Fe4"));
    ann.type_in("d2d4\n");
    ben.type_in("d7d5\nxy");
    ann.await_text("Result: Ann wins as sente, by resignation.");
    assert!(!ann.screen().contains("rematch"));
}
