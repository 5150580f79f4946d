//! Advice on one decision.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;

use super::{question, wild_hand};
use crate::poker::BIG_BLIND;
use crate::poker::betting::Action;
use crate::poker::coach::{Advice, DecisionPoint, Grade, GridCell, RangeGrid, mistakes_in};
use crate::poker::hand::{Deal, Hand};
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::{SeenHand, View};
use crate::random::Seed;

fn advice(cards: &str, actions: &str, played: Action) -> Advice {
    question(cards, actions).advice(Pro::hasty(), Some(played))
}

fn loss(cards: &str, actions: &str, played: Action) -> f64 {
    match advice(cards, actions, played).grade_of(played) {
        Grade::Mistake(loss) => loss,
        Grade::Sound | Grade::Close => 0.0,
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    #[ignore = "slow"]
    fn unseen_cards_and_the_later_run_out_change_no_advice_and_no_grade(seed: u64) {
        let mut rng = Seed(seed).stream("hand", 0);
        let whole = wild_hand(&mut rng);
        let depth = rng.random_range(0..whole.log.len());
        let played = whole.log[depth];
        let seat = played.spot.seat;
        let before = whole.until(depth);
        let known = Seat::ALL.map(|other| (other == seat).then(|| whole.deal.hole(seat)));
        let other_deal = Deal::around(known, before.board(), &mut rng);
        prop_assert!(other_deal != whole.deal);
        let other = whole.with_cards(other_deal);

        let advice = |hand: &Hand| {
            Advice::on(Pro::hasty(), &View::new(&hand.until(depth), seat), Some(played.action))
        };
        prop_assert_eq!(advice(&whole), advice(&other));
        let mistakes_so_far = |hand: &Hand| {
            let mut mistakes = mistakes_in(Pro::hasty(), &SeenHand::of(hand, Some(seat)), 0);
            mistakes.retain(|mistake| mistake.question.depth() <= depth);
            mistakes
        };
        prop_assert_eq!(mistakes_so_far(&whole), mistakes_so_far(&other));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    #[ignore = "slow"]
    fn advice_never_contradicts_its_own_figures(seed: u64) {
        let mut rng = Seed(seed).stream("hand", 0);
        let whole = wild_hand(&mut rng);
        let depth = rng.random_range(0..whole.log.len());
        let played = whole.log[depth];
        let hand = whole.until(depth);
        let view = View::new(&hand, played.spot.seat);
        let advice = Advice::on(Pro::hasty(), &view, Some(played.action));

        let total: f64 = advice.choices.iter().map(|choice| choice.frequency).sum();
        prop_assert!((total - 1.0).abs() < 1e-3 && (0.0..=1.0).contains(&advice.equity));
        prop_assert!(advice.choice_for(played.action).is_some());
        let best = advice.likeliest().ev;
        for choice in &advice.choices {
            prop_assert!(hand.betting.check(view.seat, choice.action).is_ok());
            prop_assert!(choice.ev <= best && (choice.frequency == 0.0 || choice.ev == best));
            let price = view.spot().to_call as f64 / BIG_BLIND as f64;
            prop_assert!(choice.action != Action::Call || choice.ev >= -price - 1e-3);
            prop_assert!(choice.action != Action::Fold || choice.ev == 0.0);
            prop_assert!(choice.frequency < 0.1 || choice.grade == Grade::Sound);
            if let Grade::Mistake(loss) = choice.grade {
                prop_assert!(loss > 0.0 && (best - choice.ev - loss).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn a_question_is_read_back_as_it_was_written(seed: u64) {
        let whole = wild_hand(&mut Seed(seed).stream("hand", 0));
        for (depth, played) in whole.log.iter().enumerate() {
            let question = DecisionPoint::of(&View::new(&whole.until(depth), played.spot.seat));
            prop_assert_eq!(String::from(question.clone()).try_into(), Ok(question));
        }
    }
}

#[test]
fn a_stored_question_that_is_no_decision_is_refused() {
    const STACKS: &str = "10000,10000,10000,10000,10000,10000";
    for text in [
        format!("{STACKS} AsAs f"),
        format!("{STACKS} AsKd2h7hQc f"),
        format!("{STACKS} AsKd fffff"),
        format!("{STACKS} AsKd 101r"),
        format!("{STACKS} AsKd"),
        "10000,0,10000,10000,10000,10000 AsKd f".into(),
    ] {
        assert!(DecisionPoint::try_from(text.clone()).is_err(), "{text}");
    }
}

#[test]
fn a_call_that_ends_the_betting_is_advised_just_when_the_equity_beats_the_price() {
    for cards in ["AsAd", "KsKd", "QsQd", "AsKs", "9s9d", "AsJd", "8s7s", "7s2d"] {
        let question = question(cards, "10000rffff");
        let advice = question.advice(Pro::hasty(), None);
        let price = question.with_view(|view| view.pot_odds()).unwrap();
        assert_eq!(advice.likeliest().action == Action::Call, advice.equity > price, "{cards}");
    }
}

#[test]
fn plain_blunders_are_charged_and_plain_good_play_is_not() {
    const TO_THE_RIVER: &str = "fff250rfccccc";
    assert!(loss("AsAd", "", Action::Fold) > 3.0);
    assert!(loss("7s2d", "250r", Action::Call) > 0.5);
    assert!(loss("JsTsKsQd8h3c9c", &format!("{TO_THE_RIVER}400r"), Action::Fold) > 9.0);
    assert!(loss("4s2dKsQd8h3c9c", &format!("{TO_THE_RIVER}400r"), Action::Call) > 3.0);
    let hopeless_call = loss("Jd2dKhQh6h", "250rffffcc1100r", Action::Call);
    assert!((5.0..=11.0).contains(&hopeless_call), "{hopeless_call}");
    assert_eq!(loss("7s2d", "", Action::Fold), 0.0);
    assert_eq!(loss("AsAd", "", Action::RaiseTo(300)), 0.0);
}

#[test]
fn a_bluff_against_someone_who_is_priced_in_is_charged() {
    let lost = loss("Ad5s7cKh9hKd", "c350rfcffcc600rccc2000r6000r", Action::RaiseTo(9_050));
    assert!(lost > 40.0, "{lost}");
}

#[test]
fn where_a_fold_is_mixed_with_a_bluff_the_lesson_is_to_fold() {
    let mut advice = advice("7s2d", "250r", Action::Call);
    let mut remedy = |folds: f64| {
        advice.choices[0].frequency = folds;
        advice.choices[2].frequency = 1.0 - folds;
        advice.remedy()
    };
    assert_eq!(remedy(0.4), Action::Fold);
    assert!(matches!(remedy(0.05), Action::RaiseTo(_)));
}

#[test]
fn chips_that_nobody_can_match_change_no_grade() {
    let text = "10000,4000,10000,10000,10000,10000 4s4dKsQd8h3c9c fff250rfccccc1000r";
    let question = DecisionPoint::try_from(text.to_owned()).unwrap();
    let [exact, shove] = [3_750, 9_750]
        .map(Action::RaiseTo)
        .map(|played| question.advice(Pro::hasty(), Some(played)).choice_for(played).copied());
    assert!(exact.is_some() && exact == shove, "{exact:?} {shove:?}");
}

#[test]
fn kings_raise_a_three_bet_and_are_weighed_against_a_strong_range() {
    let advice = advice("KsKd", "ff250rff1000r", Action::Call);
    assert!(advice.likeliest().action > Action::Call);
    // They have 82% against a random hand.
    assert!((0.55..0.78).contains(&advice.equity) && !advice.is_solved, "{advice:?}");
}

#[test]
fn the_chart_is_for_the_very_spot() {
    let chart =
        |actions| question("AsAd", actions).with_view(|it| RangeGrid::of_chart(Pro::hasty(), it));
    let [early, late, defence, against_a_three_bet] =
        ["", "fff", "fff250rf", "250r750rffff"].map(chart);
    assert!(early.width() < late.width() && late.width() > 0.3);
    assert!(defence != late && against_a_three_bet.width() < early.width());
    let rubbish = StartingHand::of(super::hole("7s2d"));
    assert_eq!(early.at(rubbish), GridCell::Played([1.0, 0.0, 0.0]));
    assert_eq!(against_a_three_bet.at(rubbish), GridCell::Out);
}
