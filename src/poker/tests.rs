//! Hands, histories and NPCs, played through.

use std::borrow::Cow;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::betting::{Action, Street};
use super::entrant::Lineup;
use super::figures::Rates;
use super::hand::{Deal, Hand};
use super::history::{Amount, HistoryFile, NamedHand, Outcome, Sections, replay};
use super::npc::{Kind, Npc, Strategy, give_up, raise_or_call};
use super::seat::{Seat, Seats};
use super::starting::{Ranking, Starting};
use super::view::{Onlooker, View};
use super::{Chips, TABLE, sim};
use crate::cards::{Card, joined};
use crate::input;
use crate::random::{Seed, Stream};

/// A hand between reckless players with uneven stacks.
pub(super) fn wild_hand(rng: &mut Stream) -> Hand {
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
        let sections: Vec<_> = Sections::new(input::open(&path).unwrap()).map(Result::unwrap).collect();
        prop_assert_eq!(sections.len(), hands.len());
        for (hand, section) in hands.iter().zip(&sections) {
            prop_assert_eq!(hand.nets().iter().sum::<Chips>(), 0);
            let finishing_stacks = hand.starting_stacks.iter().zip(hand.nets()).map(|(stack, net)| Some(Amount::ONE.times(stack + net))).collect();
            let nets = hand.nets().map(|net| Amount::ONE.times(net)).to_vec();
            prop_assert_eq!(replay(section), Ok(Outcome::Finished { finishing_stacks, nets, rake: None }));
        }
    }

    #[test]
    fn redealing_unseen_cards_changes_no_choice(seed: u64) {
        let mut rng = Seed(seed).stream("hands", 0);
        let whole = wild_hand(&mut rng);
        for hand in (0..whole.log.len()).map(|actions| whole.until(actions)) {
            let seat = hand.to_act().unwrap();
            let hole = hand.deal.hole(seat);
            let mut cards: Vec<_> = Card::DECK.into_iter().filter(|card| !hole.contains(card) && !hand.board().contains(card)).collect();
            cards.shuffle(&mut rng);
            cards.splice(2 * seat.index()..2 * seat.index(), hole);
            cards.splice(2 * TABLE..2 * TABLE, hand.board().iter().copied());
            let mut twin = hand.clone();
            twin.deal = Deal::try_from(joined(&cards[..17], "")).unwrap();
            for kind in [Kind::Regular, Kind::Fish, Kind::Shark, Kind::Maniac] {
                let choice = |hand| Npc::new(kind).decide(&View::new(hand, seat), &sim::seating(0), &mut Seed(1).stream("mind", 0));
                prop_assert_eq!(choice(&hand), choice(&twin));
                prop_assert!(hand.clone().act(seat, choice(&hand)).is_ok());
            }
        }
    }
}

#[test]
fn the_top_of_a_ranking_is_the_shortest_run_that_is_wide_enough() {
    let top = |percent| {
        Ranking::for_table(6).top(percent).map(|hand| hand.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(top(1.0), ["AA", "KK", "QQ"]);
    assert_eq!((top(0.0).len(), top(100.0).len()), (0, Starting::COUNT));
}

/// A simple script, or an NPC.
enum Contender {
    Npc(Npc),
    Script(fn(&View<'_>) -> Action),
}

impl Strategy for Contender {
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut Stream) -> Action {
        match self {
            Self::Npc(npc) => npc.decide(view, lineup, rng),
            Self::Script(script) => script(view),
        }
    }

    fn observe(&mut self, hand: Onlooker<'_>, seat: Seat, lineup: &Lineup) {
        if let Self::Npc(npc) = self {
            npc.observe(hand, seat, lineup);
        }
    }
}

fn first_against(first: impl Fn() -> Contender + Sync, others: Kind, hands: u64) -> Rates {
    let players = || {
        std::array::from_fn(
            |index| if index == 0 { first() } else { Contender::Npc(Npc::new(others)) },
        )
    };
    sim::Simulation::new(hands, Seed(1)).figures(players)[0].rates()
}

#[test]
fn the_shark_beats_regulars_and_fish() {
    for (winner, losers) in [(Kind::Shark, Kind::Regular), (Kind::Shark, Kind::Fish)] {
        let rates = first_against(|| Contender::Npc(Npc::new(winner)), losers, 30_000);
        assert!(rates.bb_per_100 - rates.ci95 > 30.0, "{winner:?} against {losers:?}: {rates:?}");
    }
}

/// Set `SCRIPT_HANDS` for a longer run, and pass `--nocapture` to see the figures.
#[test]
fn no_simple_script_profits_from_a_table_of_sharks() {
    fn is_premium(view: &View<'_>) -> bool {
        Ranking::for_table(6).is_in_top(Starting::of(view.hole), 4.0)
    }
    fn pot(view: &View<'_>) -> Action {
        raise_or_call(view, view.table.betting().pot_raise(view.seat, (1, 1)))
    }
    type Script = fn(&View<'_>) -> Action;
    let scripts: [(&str, Script); 6] = [
        ("always all in", |view| raise_or_call(view, Chips::MAX)),
        ("always min-raise", |view| raise_or_call(view, 0)),
        ("always 3-bet", |view| match view.spot() {
            spot if spot.street == Street::Preflop && spot.raises == 1 => {
                raise_or_call(view, 3 * spot.bet)
            }
            _ => super::npc::Style::REGULAR.decide(view, || false),
        }),
        ("always bet the pot when checked to", |view| match view.spot() {
            spot if spot.street > Street::Preflop && spot.raises == 0 => pot(view),
            _ => super::npc::Style::REGULAR.decide(view, || false),
        }),
        ("only premium hands, for the pot", |view| {
            if is_premium(view) { pot(view) } else { give_up(view) }
        }),
        ("only premium hands, all in", |view| {
            if is_premium(view) { raise_or_call(view, Chips::MAX) } else { give_up(view) }
        }),
    ];
    let hands = std::env::var("SCRIPT_HANDS").map_or(1_800, |hands| hands.parse().unwrap());
    for (name, script) in scripts {
        let rates = first_against(|| Contender::Script(script), Kind::Shark, hands);
        println!("{name}: {:.0} ± {:.0} bb/100", rates.bb_per_100, rates.ci95);
        assert!(rates.bb_per_100 - rates.ci95 < 0.0, "{name}: {rates:?}");
    }
}
