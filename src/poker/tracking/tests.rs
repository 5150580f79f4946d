//! Real hands, as the tracker counts and keeps them.

use proptest::prelude::*;

use super::*;
use crate::input::Lines;
use crate::poker::TABLE;
use crate::poker::history::{Amount, CoachedHand, Extent, hand_texts};
use crate::poker::seat::Seat;
use crate::poker::tests::wild_hand;
use crate::poker::tracker::Statistic;
use crate::poker::view::SeenHand;
use crate::random::Seed;

const SITES: &str = concat!(
    include_str!("../../../tests/fixtures/sites/pokerstars.txt"),
    include_str!("../../../tests/fixtures/sites/ggpoker.txt")
);

fn entries() -> Vec<HandEntry> {
    let texts = hand_texts(Lines::new(SITES.as_bytes())).map(Result::unwrap);
    let coached =
        texts.map(|text| CoachedHand::new(text.read(Extent::Whole).unwrap(), None).unwrap());
    coached.map(|it| HandEntry::of(&it, it.hero(None).unwrap(), 1).unwrap()).collect()
}

fn summaries() -> (Vec<HandSummary>, Accounts) {
    let mut accounts = Accounts::default();
    let placed =
        |it: HandEntry| HandSummary { account: accounts.index_of(it.account), ..it.summary };
    (entries().into_iter().map(placed).collect(), accounts)
}

#[test]
fn money_is_added_up_by_currency_and_split_at_the_showdown() {
    let (hands, accounts) = summaries();
    let [won, _, at_showdown, other, rake] = TrackerTotals::of(hands.iter(), &accounts).figures;
    let money = |total: &Total| ["$", "€"].map(|sign| total.money[sign].to_string());
    assert_eq!(money(&won), ["-0.51", "0.5"]);
    assert_eq!((money(&at_showdown), at_showdown.hands), (["-1.05", "0.5"].map(String::from), 5));
    assert_eq!((money(&other), other.hands), (["0.54", "0"].map(String::from), 1));
    assert_eq!(money(&rake), ["0.13", "1.5"]);
    // 9.1 + 0.25 + 1.05 - 0.44 - 79 + 10.8
    assert_eq!(won.big_blinds(), -58.24);
}

#[test]
fn an_all_in_is_expected_to_win_its_equity_however_it_was_run_or_cashed_out() {
    let (hands, _) = summaries();
    let expected = |nth: usize| hands[nth].all_in_net.map(|it| it.0 as f64 / Amount::ONE.0 as f64);
    assert_eq!(expected(0), None);
    // Aces have 82% against kings of which one shares a suit, in a pot of 299 after the rake.
    assert!((expected(1).unwrap() - (0.8195 * 299.0 - 149.0)).abs() < 0.1, "{:?}", expected(1));
    assert_eq!(hands[1].count_of(Statistic::WonAtShowdown), (1, 1));
}

#[test]
fn a_filter_takes_whole_days_and_the_seat_that_a_missing_small_blind_leaves() {
    let (hands, accounts) = summaries();
    let places = |filter: HandFilter| -> Vec<usize> {
        let admits = |hand: &HandSummary| {
            filter.admits(hand) && filter.admits_account(&accounts[hand.account])
        };
        (0..hands.len()).filter(|&place| admits(&hands[place])).collect()
    };
    let (all, day) = (HandFilter::default, |day| Some(jiff::civil::date(2026, 3, day)));
    assert_eq!(places(HandFilter { from: day(2), to: day(3), ..all() }), [1, 2]);
    assert_eq!(places(HandFilter { position: Some(Seat::CO), ..all() }), [1, 3, 4]);
    assert_eq!(places(HandFilter { seats: Some(2), ..all() }), [2]);
    assert_eq!(places(HandFilter { pot_kind: Some(PotKind::FourBet), ..all() }), [4]);
    let stakes = accounts.distinct(|it| &it.stake);
    let stake = stakes.iter().find(|it| it.is_called("€1/€2")).cloned();
    assert_eq!(places(HandFilter { stake, ..all() }), [1]);
    assert_eq!(stakes[1].to_string(), "$0.05/$0.10");
}

fn stored_and_read<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn assert_it_is_kept(tracked: &TrackedHand) {
    let cards = |it: &TrackedHand| {
        it.hand.setup.seats().iter().map(|seat| it.hand.face_up(seat)).collect::<Vec<_>>()
    };
    let read = stored_and_read(tracked);
    assert_eq!((&read.hand.setup, &read.hand.log), (&tracked.hand.setup, &tracked.hand.log));
    assert_eq!((cards(&read), read.hand.board()), (cards(tracked), tracked.hand.board()));
    assert_eq!(read.players, tracked.players);
}

#[test]
fn a_hand_at_any_table_is_read_back_as_it_was_stored() {
    for entry in entries() {
        assert_eq!(stored_and_read(&entry.summary), entry.summary);
        assert_it_is_kept(&entry.hand);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_play_is_read_back_as_it_was_stored(seed: u64, seat in 0..TABLE, name: String) {
        let hand = SeenHand::of(&wild_hand(&mut Seed(seed).stream("hand", 0)), Some(Seat::new(seat)));
        assert_it_is_kept(&TrackedHand { number: seed, players: vec![name; TABLE], hand });
    }
}
