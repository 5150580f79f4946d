//! Statistics and winnings, on hands whose figures are obvious.

use super::{hole, wild_hand};
use crate::cards::Card;
use crate::poker::all_in_ev::NetResult;
use crate::poker::coach::{Career, HandWinnings, StatComparison};
use crate::poker::compact_text::read_actions;
use crate::poker::hand::{Deal, Hand};
use crate::poker::rates::RateTotals;
use crate::poker::seat::Seat;
use crate::poker::tracker::{StatTracker, Statistic};
use crate::poker::view::SeenHand;
use crate::poker::{BUY_IN, Chips, TABLE};
use crate::random::Seed;

/// The button has aces, and the big blind has kings, which improve only on the river.
fn finished(actions: &str) -> Hand {
    with_stacks([BUY_IN; TABLE], actions)
}

fn with_stacks(stacks: [Chips; TABLE], actions: &str) -> Hand {
    let mut holes = [None; TABLE];
    holes[Seat::BTN] = Some(hole("AsAd"));
    holes[Seat::BB] = Some(hole("KsKd"));
    let board = Card::list("2c7h9d3cKh").unwrap();
    let deal = Deal::around(holes, &board, &mut Seed(1).stream("deal", 0));
    let hand = Hand::after(stacks, deal, &read_actions(actions).unwrap()).unwrap();
    assert!(hand.is_over(), "{actions}");
    hand
}

/// The chances that `seat` took, and those that it passed up. Two statistics have a test of their own.
fn chances(actions: &str, seat: Seat) -> [Vec<Statistic>; 2] {
    let tracker = StatTracker::of(&finished(actions))[seat];
    let mut all = Statistic::ALL.to_vec();
    all.retain(|it| ![Statistic::Aggression, Statistic::WonAtShowdown].contains(it));
    let with_share =
        |share| all.iter().copied().filter(|&it| tracker.share(it) == Some(share)).collect();
    [with_share(1.0), with_share(0.0)]
}

#[test]
fn a_walk_is_no_chance_and_a_checked_big_blind_is_no_entry() {
    use Statistic::*;
    assert_eq!(chances("fffff", Seat::BB), [vec![], vec![HandWithAnAllIn]]);
    assert_eq!(
        StatTracker::of(&finished("fffff"))[Seat::BB].chances(Statistic::HandWithAnAllIn),
        1
    );
    assert_eq!(chances("fffff", Seat::UTG), [vec![], vec![Vpip, Pfr, Open, HandWithAnAllIn]]);
    let limped = "fffcfccccccc";
    assert_eq!(chances(limped, Seat::BB), [vec![WentToShowdown], vec![Vpip, Pfr, HandWithAnAllIn]]);
    assert_eq!(
        chances(limped, Seat::BTN),
        [vec![Vpip, OpenLimp, WentToShowdown], vec![Pfr, Open, HandWithAnAllIn]]
    );
}

#[test]
fn a_three_bet_is_a_chance_for_the_opener_alone() {
    use Statistic::*;
    let actions = "250rff750rfff";
    assert_eq!(
        chances(actions, Seat::UTG),
        [vec![Vpip, Pfr, Open, FoldToThreeBet], vec![OpenLimp, FourBet, HandWithAnAllIn]]
    );
    assert_eq!(chances(actions, Seat::MP), [vec![], vec![Vpip, Pfr, ThreeBet, HandWithAnAllIn]]);
    assert_eq!(chances(actions, Seat::BTN), [vec![Vpip, Pfr, ThreeBet], vec![HandWithAnAllIn]]);
    assert_eq!(chances(actions, Seat::BB), [vec![], vec![Vpip, Pfr, HandWithAnAllIn]]);
}

#[test]
fn a_lead_on_the_flop_takes_away_the_chance_to_continue() {
    use Statistic::*;
    let checked = "fff250rfcc200rf";
    assert_eq!(chances(checked, Seat::BTN)[0], [Vpip, Pfr, Open, CBet]);
    assert_eq!(
        chances(checked, Seat::BB),
        [
            vec![Vpip, FoldToCBet],
            vec![Pfr, ThreeBet, RaiseCBet, DonkBet, WentToShowdown, HandWithAnAllIn]
        ]
    );
    let led = "fff250rfc600rf";
    assert_eq!(chances(led, Seat::BB)[0], [Vpip, DonkBet, Overbet]);
    assert_eq!(chances(led, Seat::BTN)[1], [OpenLimp, WentToShowdown, HandWithAnAllIn]);
}

#[test]
fn the_small_blind_can_open() {
    let share = |actions, statistic| StatTracker::of(&finished(actions))[Seat::SB].share(statistic);
    let opens = ["ffff300rf", "fffff", "ffffcccccccc", "fffcfccccccc"];
    assert_eq!(opens.map(|it| share(it, Statistic::Open)), [Some(1.0), Some(0.0), Some(0.0), None]);
    assert_eq!(share("ffffcccccccc", Statistic::OpenLimp), None);
}

#[test]
fn what_the_rules_or_the_stacks_forbid_is_no_chance() {
    use Statistic::*;
    let short = |seat: Seat, chips| {
        let mut stacks = [BUY_IN; TABLE];
        stacks[seat] = chips;
        stacks
    };
    let even = [BUY_IN; TABLE];
    for (stacks, actions, seat, absent, present) in [
        // A shove leaves nothing to raise with.
        (even, "fff10000rff", Seat::BB, &[Pfr, ThreeBet][..], &[Vpip][..]),
        (even, "fff250rf10000rf", Seat::BTN, &[FourBet], &[FoldToThreeBet, Pfr]),
        (even, "fff250rfcc9750rf", Seat::BB, &[RaiseCBet], &[FoldToCBet]),
        // Nobody is left to answer a raise.
        (short(Seat::BTN, 900), "fff900rff", Seat::BB, &[Pfr, ThreeBet], &[Vpip]),
        (short(Seat::BTN, 900), "fff900rff", Seat::SB, &[], &[Pfr, ThreeBet]),
        // A short all-in does not reopen the betting.
        (short(Seat::SB, 350), "fff300r350rcf", Seat::BTN, &[FourBet], &[FoldToThreeBet]),
        (short(Seat::BTN, 80), "fffcf", Seat::BTN, &[Pfr, Open, OpenLimp], &[Vpip]),
        // The blind is the whole stack.
        (short(Seat::BB, 100), "fffcf", Seat::BB, &[Vpip, Pfr], &[WentToShowdown]),
        // Less than the pot is left, on either side.
        (short(Seat::BTN, 600), "fff250rfcc350rf", Seat::BTN, &[Overbet], &[CBet]),
        (short(Seat::BB, 600), "fff250rfcc9750rf", Seat::BTN, &[Overbet], &[CBet]),
    ] {
        let tracker = StatTracker::of(&with_stacks(stacks, actions))[seat];
        assert!(absent.iter().all(|&it| tracker.chances(it) == 0), "{actions:?}");
        assert!(present.iter().all(|&it| tracker.chances(it) == 1), "{actions:?}");
    }
    let by_a_blind = StatTracker::of(&with_stacks(short(Seat::BB, 100), "fffcf"));
    assert_eq!(by_a_blind[Seat::UTG].share(HandWithAnAllIn), Some(1.0));
}

#[test]
fn a_leagues_figures_agree_with_the_tracker() {
    let mut rng = Seed(1).stream("hands", 0);
    for _ in 0..200 {
        let hand = wild_hand(&mut rng);
        for (figures, tracker) in RateTotals::of(&hand).into_iter().zip(StatTracker::of(&hand)) {
            assert_eq!(
                figures.shares(),
                [Statistic::Vpip, Statistic::Pfr].map(|it| tracker.share(it))
            );
        }
    }
}

#[test]
fn an_all_in_is_expected_to_pay_its_equity() {
    // All in on the turn, with two kings among the 44 cards that may come.
    let all_in = SeenHand::of(&finished("fff250rfccc9750rc"), Some(Seat::BTN));
    let expected = (20_050.0 * 42.0 / 44.0_f64).round() as i64 - 10_000;
    let stolen = SeenHand::of(&finished("fff250rff"), Some(Seat::BTN));
    let career =
        Career::of([(stolen, NetResult::unraked(150)), (all_in, NetResult::unraked(-10_000))]);
    assert_eq!(
        career.running(),
        [
            HandWinnings { won: 0, expected: 0 },
            HandWinnings { won: 150, expected: 150 },
            HandWinnings { won: 150 - 10_000, expected: 150 + expected },
        ]
    );
    let totals = career.totals();
    assert_eq!(totals.win_rate().mean, -4925.0);
    assert_eq!(totals.by_seat[Seat::BTN].share(Statistic::HandWithAnAllIn), Some(0.5));
    assert_eq!(totals.by_seat[Seat::BB].share(Statistic::Vpip), None);
}

#[test]
fn a_statistic_is_odd_only_once_there_are_enough_hands_to_say() {
    let limped = SeenHand::of(&finished("fffcfccccccc"), Some(Seat::BTN));
    let is_odd = |hands| {
        let deviations = StatComparison::standing_out(
            &Career::of(vec![(limped.clone(), NetResult::unraked(0)); hands]).totals(),
        );
        deviations.iter().any(|deviation| deviation.statistic == Statistic::OpenLimp)
    };
    assert!(!is_odd(2) && is_odd(20));
}

#[test]
fn aggression_counts_all_but_checks_and_a_showdown_is_won_by_what_was_paid() {
    // The button bets the flop, calls a raise, checks the turn and calls on the river.
    let hand = finished("fff250rfcc300r900rccc500rc");
    let counts = |statistic, net| {
        let tracker = StatTracker::of_a_seat(&hand, Seat::BTN, net);
        (tracker.taken(statistic), tracker.chances(statistic))
    };
    assert_eq!(counts(Statistic::Aggression, 0), (1, 3));
    assert_eq!(counts(Statistic::WonAtShowdown, -1_650), (0, 1));
    assert_eq!(counts(Statistic::WonAtShowdown, -50), (1, 1));
}
