//! Advice on one decision.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;

use super::{odd_question, question, wild_hand};
use crate::poker::BIG_BLIND;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::{
    Advice, BeyondTheCoach, DecisionPoint, Grade, GridCell, HeadsUpSpot, PreflopChart, RangeGrid,
    Weakness, equity_at, mistakes_in,
};
use crate::poker::hand::{Deal, Hand};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::{SeenHand, View};
use crate::random::Seed;

fn advice(cards: &str, actions: &str, played: Action) -> Advice {
    advice_on(&question(cards, actions), Some(played))
}

fn advice_on(question: &DecisionPoint, played: Option<Action>) -> Advice {
    question.with_view(|view| Advice::on(view, played)).unwrap()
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
            Advice::on(&View::new(&hand.until(depth), seat), Some(played.action))
        };
        prop_assert_eq!(advice(&whole), advice(&other));
        let mistakes_so_far = |hand: &Hand| {
            let mut mistakes = mistakes_in(&SeenHand::of(hand, Some(seat)), 0);
            mistakes.retain(|mistake| mistake.question.depth() <= depth);
            mistakes
        };
        prop_assert_eq!(mistakes_so_far(&whole), mistakes_so_far(&other));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    #[ignore = "slow"]
    fn at_any_table_the_advice_is_legal_and_never_what_another_action_clearly_beats(seed: u64) {
        let question = odd_question(&mut Seed(seed).stream("hand", 0));
        let (advice, betting) = (advice_on(&question, Some(Action::Call)), question.hand().betting);
        let total: f64 = advice.choices.iter().map(|choice| choice.frequency).sum();
        prop_assert!((total - 1.0).abs() < 1e-3 && (0.0..=1.0).contains(&question.with_view(equity_at)));
        let stack = betting.stacks[question.spot.seat] as f64 / BIG_BLIND as f64;
        for choice in &advice.choices {
            prop_assert!(betting.check(question.spot.seat, choice.action).is_ok());
            prop_assert!(choice.ev >= -stack - choice.margin && choice.margin.is_finite(), "{choice:?}");
            prop_assert_eq!(choice.action == Action::Fold, choice.margin == 0.0);
            prop_assert!(choice.frequency < 0.1 || choice.grade == Grade::Sound);
            let is_beaten = advice.choices.iter().any(|it| it.frequency > 0.0 && it.ev - it.margin > choice.ev + choice.margin + 1e-4);
            prop_assert!(choice.frequency == 0.0 || !is_beaten, "{advice:?}");
        }
        let is_heads_up = betting.live.len() == 2 && betting.street > Street::Preflop;
        let solved = question.with_view(HeadsUpSpot::of).and_then(HeadsUpSpot::with_its_line);
        prop_assert_eq!(solved.is_some(), is_heads_up);
        if let Some((config, line)) = solved {
            let to_call = line.state.bet() - line.state.bets[line.state.to_act];
            prop_assert!((to_call * BIG_BLIND as f64 - question.spot.to_call as f64).abs() < 0.01);
            prop_assert!(!line.actions(&config.tree).is_empty());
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
        let (advice, equity) = (advice_on(&question, None), question.with_view(equity_at));
        let price = question.with_view(|view| view.pot_odds()).unwrap();
        let calls = advice.likeliest().action == Action::Call;
        assert!((equity - price).abs() < 0.02 || calls == (equity > price), "{cards}");
    }
}

#[test]
fn plain_blunders_are_charged_and_plain_good_play_is_not() {
    const TO_THE_RIVER: &str = "fff250rfccccc";
    assert!(loss("AsAd", "", Action::Fold) > 3.0);
    assert!(loss("7s2d", "250r", Action::Call) > 0.5);
    assert!(loss("JsTsKsQd8h3c9c", &format!("{TO_THE_RIVER}400r"), Action::Fold) > 9.0);
    assert!(loss("4s2dKsQd8h3c9c", &format!("{TO_THE_RIVER}400r"), Action::Call) > 3.0);
    let hopeless_call = loss("4d2dKhQh6h9c", "250rffffcc180rcc1100r", Action::Call);
    assert!((3.0..=11.0).contains(&hopeless_call), "{hopeless_call}");
    assert!(loss("AsQdQh8c3d", "fff250rfcc", Action::RaiseTo(9_750)) > 1.0);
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
    let [exact, shove] = [3_750, 9_750].map(Action::RaiseTo).map(|played| {
        advice_on(&question, Some(played)).choice_for(played).map(|it| (it.ev, it.grade))
    });
    assert!(exact.is_some() && exact == shove, "{exact:?} {shove:?}");
}

#[test]
fn kings_raise_a_three_bet_and_are_weighed_against_a_strong_range() {
    let advice = advice("KsKd", "ff250rff1000r", Action::Call);
    assert!(advice.likeliest().action > Action::Call);
    // They have 82% against a random hand.
    let equity = question("KsKd", "ff250rff1000r").with_view(equity_at);
    assert!((0.55..0.78).contains(&equity) && !advice.is_solved, "{equity}");
    assert!(advice.choices.windows(2).all(|pair| pair[0].ev != pair[1].ev), "{advice:?}");
}

#[test]
fn the_answer_to_a_bet_depends_on_its_size() {
    let likeliest =
        |cards, actions: String| advice_on(&question(cards, &actions), None).likeliest().action;
    let second_pair = |bet| likeliest("8d7dQs8h3c", format!("fff250rfcc{bet}r"));
    assert!(second_pair(180) != Action::Fold && second_pair(9_750) == Action::Fold);
    for open in [220, 330, 410, 550] {
        assert_ne!(likeliest("AsQh", format!("ff{open}rff")), Action::Fold, "{open}");
    }
    assert_eq!(likeliest("AsQh", "f10000rfff".into()), Action::Fold);
}

#[test]
fn a_short_stack_in_a_late_seat_plays_its_aces_and_pairs() {
    for (stack, cards) in [(600, "As3d"), (900, "3s3d"), (1_000, "Ac5d")] {
        let text = format!("{} {cards} fff", [stack; 6].map(|it| it.to_string()).join(","));
        let advice = advice_on(&text.try_into().unwrap(), None);
        assert_eq!(advice.choices[0].frequency, 0.0, "{cards} with {stack}");
    }
}

#[test]
fn a_small_error_before_the_flop_is_charged_a_small_amount() {
    for (cards, actions, played) in
        [("KsTd", "fff", Action::Fold), ("Qs3d", "", Action::RaiseTo(250))]
    {
        let lost = loss(cards, actions, played);
        assert!(lost > 0.0 && lost < 1.0, "{cards}: {lost}");
    }
}

#[test]
fn a_weak_spot_of_the_method_is_named_and_one_beyond_it_is_refused() {
    let weakness = |cards, actions| advice_on(&question(cards, actions), None).weakness;
    assert_eq!(weakness("AsKd", "fff250rf"), None);
    assert_eq!(weakness("AsKd", "10000rffff"), Some(Weakness::UnusualPlay(Seat::UTG)));
    assert_eq!(weakness("AsKdQh7c2d", "fff250rcc").map(|_| ()), Some(()));
    let deep: DecisionPoint =
        "50001,50001,10000,10000,10000,10000 AsKd ffff".to_owned().try_into().unwrap();
    assert_eq!(deep.with_view(|view| Advice::on(view, None)), Err(BeyondTheCoach::Depth(501)));
}

#[test]
fn the_chart_is_for_the_very_spot() {
    let chart = |actions| {
        question("AsAd", actions).with_view(|it| {
            RangeGrid::of_chart(&PreflopChart::at(it.table).unwrap(), StartingHand::of(it.hole))
        })
    };
    let [early, late, defence, against_a_three_bet] =
        ["", "fff", "fff250rf", "250r750rffff"].map(chart);
    assert!(early.width() < late.width() && late.width() > 0.3);
    assert!(defence != late && against_a_three_bet.width() < early.width());
    let rubbish = StartingHand::of(super::hole("7s2d"));
    assert_eq!(early.at(rubbish), GridCell::Played([1.0, 0.0, 0.0]));
    assert_eq!(against_a_three_bet.at(rubbish), GridCell::Out);
}

#[test]
fn a_guessed_range_widens_no_margin_where_the_range_cannot_matter() {
    let split = advice("4d2dAsKsQsJsTs", "fff250rfcccccc9750r", Action::Fold);
    let bluff_catcher = advice("Kd2dAsKs8d7c3h", "fff250rfcccccc9750r", Action::Fold);
    assert!(
        split.weakness.is_some() && 2.0 * split.choices[1].margin < bluff_catcher.choices[1].margin
    );
    assert!(matches!(split.grade_of(Action::Fold), Grade::Mistake(_)), "{split:?}");
}

#[test]
fn against_a_guessed_range_only_what_is_wrong_against_any_is_charged() {
    let shove = "10000rffff";
    assert_eq!(loss("KsKd", shove, Action::Fold), 0.0);
    assert!(loss("AsAd", shove, Action::Fold) > 10.0 && loss("7s2d", shove, Action::Call) > 10.0);
    let overbet = "fff250rfcccccc9750r";
    for played in [Action::Fold, Action::Call] {
        assert_eq!(loss("Kd2dAsKs8d7c3h", overbet, played), 0.0);
    }
}
