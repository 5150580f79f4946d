//! Hands, histories and NPCs, played through.

use std::borrow::Cow;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::all_in_ev::expected_nets;
use super::betting::Action;
use super::entrant::Lineup;
use super::hand::{Deal, Hand};
use super::history::{Amount, HistoryFile, NamedHand, ReplayOutcome, hand_texts};
use super::npc::{Kind, Npc, NpcStrategy, give_up, raise_or_call};
use super::pro::Pro;
use super::rates::{RateTotals, Rates};
use super::scripts::{SCRIPTS, ScriptedStrategy};
use super::seat::{Seat, Seats};
use super::sim::{Forfeit, SimPlayer, SimTurn, Simulation};
use super::starting_hand::{PreflopRanking, StartingHand};
use super::view::{PublicView, View};
use super::{BUY_IN, Chips, TABLE, entrant};
use crate::cards::{Card, joined};
use crate::input;
use crate::random::{Seed, SeededRng};

/// A hand between reckless players with uneven stacks.
pub(super) fn wild_hand(rng: &mut SeededRng) -> Hand {
    let mut hand =
        Hand::new([(); TABLE].map(|()| rng.random_range(101..3000)), Deal::shuffled(rng));
    while let Some(seat) = hand.to_act() {
        let view = View::new(&hand, seat);
        let action =
            [give_up(&view), Action::Call, raise_or_call(&view, rng.random_range(0..2000))]
                [rng.random_range(0..3)];
        hand.act(seat, action).unwrap();
    }
    hand
}

proptest! {
    #![proptest_config(crate::testing::seeded(30))]

    #[test]
    fn chips_are_conserved_and_a_written_history_replays_to_the_same_stacks(seed: u64) {
        let mut rng = Seed(seed).stream("hands", 0);
        let hands: Vec<_> = (0..40).map(|_| wild_hand(&mut rng)).collect();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("hands.phhs");
        let names = ["a\"b", "c'''d", "e\\f", "[1]", "花子", "# g"];
        for half in hands.chunks(20) {
            HistoryFile::open(&path).unwrap().append(half.iter().map(|hand| NamedHand { hand: Cow::Borrowed(hand), names, known: Seats::first(1), hero: None })).unwrap();
        }
        let whole: toml::Table = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        prop_assert_eq!(&whole["40"]["players"], &toml::Value::from(names.to_vec()));
        let sections: Vec<_> = hand_texts(input::open(&path).unwrap()).map(Result::unwrap).collect();
        prop_assert_eq!(sections.len(), hands.len());
        for (hand, section) in hands.iter().zip(&sections) {
            prop_assert_eq!(hand.nets().iter().sum::<Chips>(), 0);
            let finishing_stacks = hand.setup.stacks.iter().zip(hand.nets()).map(|(stack, net)| Some(Amount::ONE.times(stack + net))).collect();
            let nets = hand.nets().map(|net| Amount::ONE.times(net))[..TABLE].to_vec();
            prop_assert_eq!(section.replay(), Ok(ReplayOutcome::Finished { finishing_stacks, nets, rake: None, cash_outs: None }));
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(6))]

    #[test]
    fn redealing_unseen_cards_changes_no_choice(seed: u64) {
        let mut rng = Seed(seed).stream("hands", 0);
        let wild = wild_hand(&mut rng);
        // Few wild hands get to a river with chips behind.
        let mut heads_up = Hand::new([BUY_IN; TABLE], Deal::shuffled(&mut rng));
        for action in [Action::Fold; 4].into_iter().chain([Action::Call; 6]).chain([Action::RaiseTo(170)]) {
            heads_up.act(heads_up.to_act().unwrap(), action).unwrap();
        }
        // Only a Shark that has seen odd play thinks for itself.
        let mut shark = Npc::new(Kind::Shark);
        for _ in 0..30 {
            shark.observe(PublicView::new(&wild_hand(&mut rng)), Seat::SB, &entrant::rotation(0));
        }
        for hand in (0..wild.log.len()).map(|actions| wild.until(actions)).chain([heads_up]) {
            let seat = hand.to_act().unwrap();
            let hole = hand.deal.hole(seat);
            let mut cards: Vec<_> = Card::DECK.into_iter().filter(|card| !hole.contains(card) && !hand.board().contains(card)).collect();
            cards.shuffle(&mut rng);
            cards.splice(2 * seat.index()..2 * seat.index(), hole);
            cards.splice(2 * TABLE..2 * TABLE, hand.board().iter().copied());
            let mut twin = hand.clone();
            twin.deal = Deal::try_from(joined(&cards[..17], "")).unwrap();
            let others = [Kind::Regular, Kind::Fish, Kind::Maniac].map(Npc::new);
            for npc in others.iter().chain([&shark, &Npc::Pro(Pro::default())]) {
                let choice = |hand| npc.deliberate(&View::new(hand, seat), &entrant::rotation(0), &mut Seed(1).stream("mind", 0));
                let by_habit = |hand| npc.decide(&View::new(hand, seat), &entrant::rotation(0), &mut Seed(1).stream("mind", 0));
                prop_assert_eq!(by_habit(&hand), by_habit(&twin));
                let chosen = choice(&hand);
                prop_assert_eq!(chosen, choice(&twin));
                prop_assert!(hand.clone().act(seat, chosen).is_ok());
            }
        }
    }
}

#[test]
fn the_top_of_a_ranking_is_the_shortest_run_that_is_wide_enough() {
    let top = |percent| {
        PreflopRanking::for_table(6).top(percent).map(|hand| hand.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(top(1.0), ["AA", "KK", "QQ"]);
    assert_eq!((top(0.0).len(), top(100.0).len()), (0, StartingHand::COUNT));
}

#[test]
fn an_all_in_is_paid_by_its_equity() {
    let others = "2c2d3c3d4c4d5c5d";
    let mut hand =
        Hand::new([1000; TABLE], Deal::try_from(format!("AhKhQsQd{others}2h7hQc3s9d")).unwrap());
    let limps = [Action::Fold; 4].into_iter().chain([Action::Call; 4]);
    for action in limps.chain([Action::RaiseTo(900), Action::Call]) {
        hand.act(hand.to_act().unwrap(), action).unwrap();
    }
    assert_eq!(hand.nets()[..2], [-1000, 1000]);
    // Seven of the 44 cards make a flush that wins.
    assert_eq!(expected_nets(&hand, 0.0), Some([318 - 1000, 1682 - 1000, 0, 0, 0, 0, 0, 0, 0, 0]));
}

#[test]
fn on_duplicate_deals_players_who_are_alike_win_nothing() {
    let results = Simulation::duplicate(601, Seed(1)).figures(|| [Kind::Pro; TABLE].map(Npc::new));
    for tally in results {
        assert_eq!(RateTotals::total(&tally.by_seat).hands(), 606);
        // An all-in's shares are rounded to whole chips.
        assert!(tally.rates().bb_per_100.abs() < 0.05 && tally.rates().vpip > 0.15);
    }
}

enum Contender {
    Npc(Npc),
    Script(ScriptedStrategy),
    /// A script that the Pros take for a person.
    Guest(ScriptedStrategy),
}

impl SimPlayer for Contender {
    fn act(&self, turn: &SimTurn<'_>, rng: &mut SeededRng) -> Result<Action, String> {
        match self {
            Self::Npc(npc) => npc.act(turn, rng),
            Self::Script(script) | Self::Guest(script) => Ok(script(&turn.view, rng)),
        }
    }

    fn review(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        if let Self::Npc(npc) = self {
            npc.review(hand, seat, lineup);
        }
    }

    fn is_a_guest(&self) -> bool {
        matches!(self, Self::Guest(_))
    }
}

fn against_five(
    first: impl Fn() -> Contender + Sync,
    others: Kind,
    hands: u64,
    seed: u64,
) -> Rates {
    let player = |nth| if nth == 0 { first() } else { Contender::Npc(Npc::new(others)) };
    let players = || std::array::from_fn(player);
    let simulation = Simulation::duplicate(hands, Seed(seed));
    simulation.run(players, |_, _| (), |_| Ok::<_, Forfeit>(())).unwrap()[0].rates()
}

#[test]
#[ignore = "slow"]
fn the_pro_and_the_shark_beat_regulars_and_fish() {
    for (winner, losers, hands) in [
        (Kind::Pro, Kind::Regular, 60_000),
        (Kind::Pro, Kind::Fish, 6_000),
        (Kind::Shark, Kind::Regular, 9_000),
        (Kind::Shark, Kind::Fish, 3_000),
    ] {
        let rates = against_five(|| Contender::Npc(Npc::new(winner)), losers, hands, 1);
        assert!(rates.bb_per_100 - rates.ci95 > 0.0, "{winner:?} against {losers:?}: {rates:?}");
    }
}

/// What each script wins from five Pros.
fn scripts_rates(
    seated_as: fn(ScriptedStrategy) -> Contender,
    hands: u64,
    seed: u64,
) -> Vec<Rates> {
    let rates_of = |(name, script)| {
        let rates = against_five(|| seated_as(script), Kind::Pro, hands, seed);
        println!("{name}: {:+.0} ± {:.0}", rates.bb_per_100, rates.ci95);
        rates
    };
    SCRIPTS.map(rates_of).into()
}

#[test]
#[ignore = "slow"]
fn every_script_loses_to_the_blueprint_with_its_whole_interval() {
    assert!(
        scripts_rates(Contender::Script, 48_000, 1).iter().all(|it| it.bb_per_100 + it.ci95 < 0.0)
    );
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn manual_no_script_beats_five_pros_who_solve() {
    assert!(
        scripts_rates(Contender::Guest, 1_200, 77).iter().all(|it| it.bb_per_100 - it.ci95 < 0.0)
    );
}
