//! Games that can be solved by hand.

use super::*;
use crate::poker::equity::equities;
use crate::random::Seed;

/// The first player has the nuts or nothing, and the second a hand that beats only a bluff.
const NUTS_OR_NOTHING: &str = "Ks9h7d4c2s AA,33 QQ";

fn frequency(solution: &Solution, written: &str, action: usize) -> f64 {
    let seat = line(solution.config(), written).state.to_act;
    ranges_after(solution, written)[seat].all().frequency(action).unwrap()
}

/// With a bet of b pots, b/(1+b) bluffs go with each value bet, and 1/(1+b) of the bets are called.
#[test]
fn the_nuts_or_nothing_bluff_and_are_called_as_theory_says() {
    for bet in [0.5, 1.0, 2.0] {
        let bluffs = bet / (1.0 + bet);
        let solution = solved(config(NUTS_OR_NOTHING, "allin", 100.0 * bet));
        assert_near(solution.values()[0], 50.0 * (1.0 + bluffs), 0.2);
        assert_near(frequency(&solution, "", 1), (1.0 + bluffs) / 2.0, 0.01);
        assert_near(frequency(&solution, "allin", 1), 1.0 / (1.0 + bet), 0.02);
        let [first, _] = ranges_after(&solution, "");
        let aces = first.those(|cards| cards[0].rank() == crate::cards::Rank::ACE);
        assert_near(aces.ev().unwrap(), 100.0 + 100.0 * bet / (1.0 + bet), 1.0);
        assert_near(aces.equity().unwrap(), 1.0, 1e-6);
    }
}

#[test]
fn a_lock_is_obeyed_and_exploited() {
    // If queens never call, every hand bets and takes the pot. If they always do, only aces bet.
    // If threes never bluff, queens fold. If they always do, queens call.
    for (at, hands, shares, value, answer) in [
        ("allin", "QQ", [1.0, 0.0], 100.0, None),
        ("allin", "QQ", [0.0, 1.0], 100.0, None),
        ("allin", "QQ", [0.75, 0.25], 87.5, None),
        ("", "33", [1.0, 0.0], 50.0, Some(0.0)),
        ("", "33", [0.0, 1.0], 50.0, Some(1.0)),
    ] {
        let mut config = config(NUTS_OR_NOTHING, "allin/none", 100.0);
        lock(&mut config, at, hands, &shares);
        let solution = solved(config);
        assert_near(solution.values()[0], value, 0.2);
        assert_near(frequency(&solution, "allin", 1), answer.unwrap_or(shares[1].into()), 0.01);
    }
}

#[test]
fn a_lock_on_one_card_holds_on_that_card_alone() {
    // Spades and hearts are alike here until the lock tells them apart.
    let mut config = config("Kc9d7d AA,33 QQ", "allin/none", 100.0);
    lock(&mut config, "cc,cc,2h,allin", "QQ", &[1.0, 0.0]);
    lock(&mut config, "cc,cc,2h,cc,cc,4s,allin", "QQ", &[0.0, 1.0]);
    lock(&mut config, "", "AA,33", &[1.0, 0.0]);
    let solution = solved(config);
    for solution in [&solution, &solution.snapshot().unwrap()] {
        assert_eq!(frequency(solution, "cc,cc,2h,allin", 1), 0.0);
        assert_near(frequency(solution, "cc,cc,2h,cc,cc,4s,allin", 1), 1.0, 1e-9);
        assert!(frequency(solution, "cc,cc,2s,allin", 1) > 0.3);
    }
}

#[test]
fn with_no_bets_a_range_is_worth_its_equity() {
    for board in ["2h7hQc", "2h7hQcAs", "2h7hQcAs7s"] {
        let config = config(&format!("{board} AhKh,QQ:0.3,T9s AQs,77@60,KhJh"), "none", 100.0);
        let equity = equities(&config.ranges, &config.board, 1 << 30, Seed(1)).unwrap();
        let solution = solved(config);
        assert!(equity.exact);
        assert_near(solution.values()[0], 100.0 * equity.shares[0], 1e-3);
        for (range, &share) in ranges_after(&solution, "").iter().zip(&equity.shares) {
            assert_near(range.all().equity().unwrap(), share, 1e-5);
        }
    }
}

#[test]
fn rake_comes_from_the_matched_pot_up_to_its_cap_however_the_hand_ends() {
    for (cap, at, shares, values) in [
        (None, "allin", [1.0, 0.0], [95.0, 0.0]),
        (None, "allin", [0.0, 1.0], [185.0, -100.0]),
        (Some(12.0), "allin", [0.0, 1.0], [188.0, -100.0]),
    ] {
        let mut config = config("Ks9h7d4c2s AA QQ", "allin/none", 100.0);
        config.tree.rake = Rake { share: 0.05, cap };
        lock(&mut config, "", "AA", &[0.0, 1.0]);
        lock(&mut config, at, "QQ", &shares);
        let found = solved(config).values();
        (0..2).for_each(|seat| assert_near(found[seat], values[seat], 1e-3));
    }
    let mut split = config("AsKsQsJsTs 22 33", "none", 100.0);
    split.tree.rake = Rake { share: 0.05, cap: None };
    solved(split).values().into_iter().for_each(|value| assert_near(value, 47.5, 1e-3));
}

#[test]
fn rounding_neither_doubles_a_bet_nor_swamps_a_rare_hand() {
    let all_in = config("Td9d6hQc2s AA,33 KK", "57,allin", 57.0);
    assert_eq!(
        line(&all_in, "").actions(&all_in.tree),
        [TreeAction::Call, TreeAction::RaiseTo(57.0)]
    );
    assert_near(
        solved(config("Td9d6hQc2s AsAh AsKd,AhKd,3c3d:0.000001", "100", 400.0)).values()[0],
        100.0,
        0.2,
    );
    let deep = solved_to(0.01, config("Td9d6hQc2s random random", "100", 100_000.0)).values();
    assert_near(deep[0] + deep[1], 100.0, 1e-6);
}

#[test]
fn practice_grades_by_the_worth_that_is_given_up() {
    let solution = solved(config("Ks9h7d4c2s AA QQ,33", "allin", 100.0));
    let start = line(solution.config(), "allin");
    for (action, verdict, loss) in
        [(TreeAction::Fold, Verdict::Sound, 0.0), (TreeAction::Call, Verdict::Mistake, 100.0)]
    {
        let hand = PracticeHand::deal(&solution, &start, SolverSeat::Ip, Seed(1)).unwrap().unwrap();
        assert_eq!(hand.shown_by_the_opponent(), None);
        let hand = hand.act(action, &solution).unwrap();
        assert_eq!(
            (hand.grades[0].verdict, hand.result()),
            (verdict, Some(std::cmp::Ordering::Less))
        );
        assert_near(hand.grades[0].loss, loss, 0.01);
    }
}

#[test]
fn practice_stops_grading_a_hand_that_has_left_the_solution() {
    let mut config = config("Qs9h7d4c KsKd,QhQd AA", "50", 400.0);
    lock(&mut config, "cc,cbr 50", "KsKd", &[1.0, 0.0, 0.0]);
    lock(&mut config, "cc,cbr 50", "QhQd", &[0.0, 1.0, 0.0]);
    lock(&mut config, "", "KsKd,QhQd", &[1.0, 0.0]);
    lock(&mut config, "cc", "AA", &[0.0, 1.0]);
    let solution = solved(config);
    let start = line(solution.config(), "cc,cbr 50");
    let deal =
        |seed| PracticeHand::deal(&solution, &start, SolverSeat::Oop, Seed(seed)).unwrap().unwrap();
    for hand in (0..8).map(deal) {
        let has_kings = hand.hole()[0].rank().letter() == 'K';
        let hand = hand
            .act(TreeAction::Call, &solution)
            .unwrap()
            .act(TreeAction::Call, &solution)
            .unwrap();
        assert_eq!(
            (hand.has_left_the_solution, hand.grades.len()),
            (has_kings, if has_kings { 1 } else { 2 })
        );
    }
}
