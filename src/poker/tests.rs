//! Hands, histories and NPCs, played through.

use std::borrow::Cow;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::betting::{Action, Street};
use super::entrant::Lineup;
use super::figures::{Figures, Rates};
use super::hand::{Deal, Hand};
use super::history::{Amount, HistoryFile, NamedHand, Outcome, Sections, replay};

use super::npc::{Kind, Npc, Strategy, give_up, raise_or_call};
use super::seat::{Seat, Seats};
use super::starting::{Ranking, Starting};
use super::view::{Onlooker, View};
use super::{Chips, TABLE, sim};
use crate::cards::{Card, joined};
use crate::input::{self, Lines};

use crate::random::{Seed, Stream};

/// The outcome of a hand with blinds of 50 and 100, as JSON, or its error.
fn phh(stacks: &str, extra: &str, actions: &str) -> String {
    let seats = stacks.split(',').count();
    let antes = if extra.contains("antes") {
        String::new()
    } else {
        format!("antes = {:?}", vec![0; seats])
    };
    let text = format!(
        "variant = 'NT'\n{antes}\nblinds_or_straddles = {:?}\nmin_bet = 100\nstarting_stacks = [{stacks}]\n{extra}\nactions = {:?}",
        &[50, 100, 0, 0][..seats],
        actions.split(", ").collect::<Vec<_>>()
    );
    let section = Sections::new(Lines::new(text.as_bytes())).next().unwrap().unwrap();
    replay(&section).map_or_else(|error| error, |outcome| serde_json::to_string(&outcome).unwrap())
}

const THREE: &str = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh";
const DRY: &str = "d db 2c7d9c, d db 3d, d db 4h";

#[test]
fn side_pots_go_to_the_best_hand_that_paid_for_them_and_an_uncalled_bet_goes_back() {
    let actions = format!("{THREE}, p3 cbr 5000, p1 cc, p2 cc, p3 sm -, p1 sm -, p2 sm -, {DRY}");
    assert_eq!(phh("300, 1000, 5000", "", &actions), r#"{"finishing_stacks":[900,1400,4000]}"#);
}

#[test]
fn an_odd_chip_goes_to_the_first_winner_left_of_the_button() {
    let actions = format!(
        "d dh p1 AsKs, d dh p2 AhKh, d dh p3 QsJh, p3 cbr 201, p1 cc, p2 cc, p1 sm -, p2 sm -, p3 sm -, {DRY}"
    );
    assert_eq!(phh("201, 201, 201", "", &actions), r#"{"finishing_stacks":[302,301,0]}"#);
}

#[test]
fn a_short_all_in_reopens_the_betting_only_when_such_all_ins_add_up() {
    let four = format!("{THREE}, d dh p4 JsJh, p3 cbr 300");
    assert_eq!(
        phh("9000, 9000, 9000, 400", "", &format!("{four}, p4 cbr 400, p1 cc, p2 f")),
        r#"{"to_act":"p3","call":100,"min_raise_to":null,"max_raise_to":null}"#
    );
    assert_eq!(
        phh("500, 9000, 9000, 400", "", &format!("{four}, p4 cbr 400, p1 cbr 500, p2 cc")),
        r#"{"to_act":"p3","call":200,"min_raise_to":700,"max_raise_to":9000}"#
    );
}

#[test]
fn heads_up_the_button_acts_first_and_the_big_blind_has_its_option() {
    assert_eq!(
        phh("1000.5, 1000", "", "d dh p1 ????, d dh p2 ????, P2 CC # limps"),
        r#"{"to_act":"p1","call":0,"min_raise_to":200,"max_raise_to":1000.5}"#
    );
}

#[test]
fn a_seat_that_pays_part_of_an_ante_wins_part_of_them_only_with_trimming() {
    let actions = format!("{THREE}, p3 f, {DRY}");
    let antes = |trimming| format!("antes = [30, 30, 30]\nante_trimming_status = {trimming}");
    assert_eq!(
        phh("10, 1000, 1000", &antes(true), &actions),
        r#"{"finishing_stacks":[30,1010,970]}"#
    );
    assert_eq!(
        phh("10, 1000, 1000", &antes(false), &actions),
        r#"{"finishing_stacks":[70,970,970]}"#
    );
}

#[test]
fn a_bad_hand_names_the_place_and_the_cause() {
    for (extra, actions, cause) in [
        ("", "p3 cbr 150", "action 4: the least that p3 may raise to is 200"),
        ("", "p1 f", "action 4: p1 acts, but it is p3's turn"),
        ("", "p3 cc, p1 cc, p2 cc, d db As2c3c", "action 7: As is dealt twice"),
        ("", "p9 f", "action 4, \"p9 f\": \"p9\" is not one of the players"),
        ("", "p3 cbr 1e99", "not a finite amount"),
        (
            "finishing_stacks = [1000, 1000, 1000]",
            "p3 f, p1 f",
            "mismatch: the actions leave p1 with 950",
        ),
        ("antes = [0]", "p3 f", "antes has 1 entries for 3 seats"),
        ("oops", "p3 f", "line 6 is not valid TOML"),
    ] {
        let error = phh("1000, 1000, 1000", extra, &format!("{THREE}, {actions}"));
        assert!(error.contains(cause), "{error}");
    }
}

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
            HistoryFile::open(&path).unwrap().append(half.iter().map(|hand| NamedHand { hand: Cow::Borrowed(hand), names, known: Seats::first(1) })).unwrap();
        }
        let whole: toml::Table = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        prop_assert_eq!(&whole["40"]["players"], &toml::Value::from(names.to_vec()));
        let sections: Vec<_> = Sections::new(input::open(&path).unwrap()).map(Result::unwrap).collect();
        prop_assert_eq!(sections.len(), hands.len());
        for (hand, section) in hands.iter().zip(&sections) {
            prop_assert_eq!(hand.nets().iter().sum::<Chips>(), 0);
            let finishing_stacks = hand.starting_stacks.iter().zip(hand.nets()).map(|(stack, net)| Amount::ONE.times(stack + net)).collect();
            prop_assert_eq!(replay(section), Ok(Outcome::Finished { finishing_stacks }));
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
    Figures::total(&sim::figures(players, hands, Seed(1))[0]).rates()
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
