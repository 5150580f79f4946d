//! Hands as PokerStars and GGPoker write them.

use std::borrow::Cow;

use proptest::prelude::*;

use crate::input::{self, Lines, decoded, fold};
use crate::poker::history::*;
use crate::poker::seat::{Seat, Seats};
use crate::poker::tests::wild_hand;
use crate::poker::{BIG_BLIND, TABLE};
use crate::random::Seed;
use crate::testing::with_byte_order_marks;

pub const STARS: &str = include_str!("../../../../tests/fixtures/sites/pokerstars.txt");
pub const GG: &str = include_str!("../../../../tests/fixtures/sites/ggpoker.txt");

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<RecordedHand, (HandErrorKind, String)>> {
    let texts = hand_texts(Lines::new(decoded(bytes.as_ref()))).map(Result::unwrap);
    texts.map(|text| text.read(Extent::Whole).map_err(|it| (it.kind, it.cause))).collect()
}

/// For each hand: the players' nets that are not zero, or the kind of its error.
fn nets(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let told = |hand: RecordedHand| match ReplayedHand::of(&hand).map(|it| it.outcome) {
        Ok(ReplayOutcome::Finished { nets, .. }) => {
            let nets = hand.players.iter().zip(nets).filter(|(_, net)| net.0 != 0);
            nets.map(|(name, net)| format!("{name} {net}")).collect::<Vec<_>>().join(", ")
        }
        Ok(unfinished) => panic!("{unfinished:?}"),
        Err(cause) => cause,
    };
    read(bytes)
        .into_iter()
        .map(|it| it.map_or_else(|(kind, _)| format!("{kind:?}"), told))
        .collect()
}

fn first_hand() -> &'static str {
    STARS.split("\n\n").next().unwrap()
}

#[test]
fn each_net_is_what_was_paid() {
    assert_eq!(
        nets(STARS),
        [
            "fox: folds -0.05, Ann 0.91, fox -0.95",
            "hen -1, elk -2, yak -0.5, Ann 0.5",
            "fox -40, Ann 2.1",
            "elk 0.37, Ann -0.11, fox -0.3",
        ]
    );
    assert_eq!(nets(GG), ["b2 5.78, c3 -3, Hero -3.95", "f6 -0.02, a7 -0.05, Hero 0.54"]);
}

#[test]
fn files_read_the_same_however_they_were_saved_or_joined() {
    let clean = [STARS, GG].concat();
    let mut copies: Vec<Vec<u8>> = with_byte_order_marks(&clean).into();
    copies.extend(
        [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n  "),
            clean.replace("\n\n\n\n", "\u{feff}"),
            clean.replace("\n\n\n\n", "\n\n*********** # 2 **************\n"),
            format!("Transcript for your last 6 games\n\n{clean}\nGood luck!"),
        ]
        .map(String::into_bytes),
    );
    let in_cp1252 = clean.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect();
    for copy in copies.into_iter().chain([in_cp1252]) {
        assert_eq!(nets(&copy), nets(&clean), "{}", String::from_utf8_lossy(&copy));
        assert_eq!(read(&copy)[1].as_ref().unwrap().details.currency, "€");
    }
}

#[test]
fn what_is_not_a_whole_cash_hand_in_english_is_named_and_the_rest_go_on() {
    for (old, new, kind) in [
        (
            " Hold'em No Limit (",
            " Tournament #7, $1+$0.10 USD Hold'em No Limit - Level I (",
            "Tournament",
        ),
        ("Hold'em No Limit", "Omaha Pot Limit", "OtherGame"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "OtherGame"),
        (
            "PokerStars Zoom Hand #900000000001",
            "Mano n.º 900000000001 de PokerStars",
            "OtherLanguage",
        ),
        ("*** HOLE CARDS ***", "Hand cancelled", "Cancelled"),
        ("*** SUMMARY ***", "", "Torn"),
        ("PokerStars Zoom Hand #900000000001", "", "Torn"),
        ("fox has timed out while disconnected", "fox: pays a new fee of $1", "Invalid"),
        ("bets $0.20", "bets €0.20", "Invalid"),
        ("bets $0.20", "bets $0,20", "Invalid"),
    ] {
        let found = nets(format!("{GG}\n{}\n\n{GG}", first_hand().replace(old, new)));
        assert_eq!(found, [nets(GG), vec![kind.into()], nets(GG)].concat(), "{new}");
    }
}

#[test]
fn a_hand_that_does_not_add_up_is_refused_with_its_cause() {
    for (old, new, cause) in [
        ("Ann: calls $0.20", "Ann: calls $0.30", "line 23: \"Ann\" puts in 0.3, but a call is 0.2"),
        ("elk: folds\n", "", "\"yak\" acts, but it is \"elk\"'s turn"),
        ("Total pot $1.95", "Total pot $1.99", "its bets make a pot of 1.95, but it says 1.99"),
        ("collected $1.86", "collected $1.68", "1.68 is collected and 0.09 raked"),
        ("Ann collected", "fox collected", "\"fox\" collects 1.86, which is more than"),
    ] {
        let found = nets(first_hand().replace(old, new));
        assert!(found[0].contains(cause), "{found:?}");
    }
    assert_eq!(nets(first_hand().replace("pot $1.95", "pot $1.96")), nets(first_hand()));
}

#[test]
fn a_file_cut_at_any_byte_gives_whole_hands_or_none() {
    let whole = nets(GG);
    for length in 20..GG.len() {
        for (found, whole) in nets(&GG[..length]).iter().zip(&whole) {
            let is_refused = ["Torn", "Invalid"].contains(&&found[..]) || found.contains("raked");
            assert!(found == whole || is_refused, "{length}: {found}");
        }
    }
}

#[test]
fn the_coach_sees_the_table_as_it_was() {
    let seen = |text: &str, nth: usize| {
        let coached = CoachedHand::new(read(text).remove(nth).unwrap(), None).unwrap();
        coached.finished(coached.hero(None).unwrap()).unwrap().0
    };
    let dropped = seen(GG, 1).until(0);
    assert_eq!((dropped.betting.pot, dropped.setup.rake.of(1e6)), (1_140, 300.0));
    assert_eq!(seen(STARS, 2).setup.stacks[..], [20 * BIG_BLIND; 2]);
    assert_eq!(seen(STARS, 0).shown_by(Seat::BTN).map(|it| it[0].to_string()).unwrap(), "Ts");
}

#[test]
fn a_hand_that_stops_at_a_decision_can_be_advised_on() {
    let (so_far, _) = STARS.split_once("Ann: raises €8").unwrap();
    let text = hand_texts(Lines::new(so_far.as_bytes())).last().unwrap().unwrap();
    let coached = CoachedHand::new(text.read(Extent::SoFar).unwrap(), None).unwrap();
    let hand = coached.awaiting_an_action().unwrap();
    assert_eq!((hand.betting.seats, hand.betting.pot), (5, 300));
    assert_eq!(coached.name_of(hand.to_act().unwrap()), "Ann");
}

proptest! {
    #![proptest_config(crate::testing::seeded(30))]

    #[test]
    fn our_pokerstars_text_reads_back_as_the_same_hands_as_our_phh(seed: u64, hero in 0..TABLE) {
        let (mut rng, hero) = (Seed(seed).stream("hands", 0), Seat::new(hero));
        let hands: Vec<_> = (0..30).map(|_| wild_hand(&mut rng)).collect();
        let names = ["a: folds", "Seat 1", "b said, \"c", "[1] (2)", "花子", "Dealt to a"];
        let folder = tempfile::tempdir().unwrap();
        let [phh, stars] = ["hands.phhs", "hands.txt"].map(|file| {
            let path = folder.path().join(file);
            let (known, hero_seat) = (Seats::NONE.with(hero), Some(hero));
            let named = |hand| NamedHand { hand: Cow::Borrowed(hand), names, known, hero: hero_seat };
            HistoryFile::open(&path).unwrap().append(hands.iter().map(named)).unwrap();
            let read_back = hand_texts(input::open(&path).unwrap()).map(|text| {
                let hand = text.unwrap().read(Extent::Whole).unwrap();
                let names: Vec<_> = hand.players.iter().map(|name| fold(name)).collect();
                let outcome = ReplayedHand::of(&hand).unwrap().outcome;
                (names, outcome, CoachedHand::new(hand, None).unwrap().finished(hero).unwrap())
            });
            read_back.collect::<Vec<_>>()
        });
        prop_assert_eq!(phh.len(), hands.len());
        prop_assert_eq!(stars, phh);
    }
}
