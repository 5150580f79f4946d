//! Mistakes over many hands: what they cost, the leaks in them, and their drill.

use rand::RngExt;

use super::question;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::Advice;
use crate::poker::coach::plain_folds::is_a_plain_fold;
use crate::poker::coach::{
    ActionAdvice, Drill, DrillKind, Grade, HandGroup, LeakScope, Mistake, MistakeReview, Play,
    PositionGroup, SpotFamily, SpotKind, mistakes_in,
};
use crate::poker::compact_text::read_actions;
use crate::poker::hand::{Deal, Hand};
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::PublicView;
use crate::poker::view::{SeenHand, View};
use crate::poker::{BUY_IN, TABLE};
use crate::random::{Seed, SeededRng};

/// What a player is charged for `hands` hands against five Pros, in bb/100.
fn charge(hands: usize, decide: impl Fn(&View<'_>, &mut SeededRng) -> Action) -> f64 {
    let mut mistakes = Vec::new();
    for (number, own) in (0..hands).zip(Seat::ALL.into_iter().cycle()) {
        let mut rng = Seed(1).stream("hand", number as u64);
        let mut hand = Hand::new([BUY_IN; TABLE], Deal::shuffled(&mut rng));
        while let Some(seat) = hand.to_act() {
            let view = View::new(&hand, seat);
            let action = if seat == own {
                decide(&view, &mut rng)
            } else {
                Pro::deliberate(&view, &mut rng)
            };
            hand.act(seat, action).unwrap();
        }
        mistakes.extend(mistakes_in(&SeenHand::of(&hand, Some(own)), number));
    }
    MistakeReview::new(mistakes, hands).cost()
}

#[test]
#[ignore = "slow"]
fn the_review_tells_the_pro_from_someone_who_always_calls() {
    let to_the_pro = charge(24, Pro::deliberate);
    // On the turn the coach looks further than the Pro, and now and then finds fault with it.
    assert!(to_the_pro < 30.0, "{to_the_pro}");
    assert!(charge(24, |_, _| Action::Call) > 100.0);
}

fn loose_call(hand: usize, actions: &str, loss: f64) -> Mistake {
    let question = question("7s2d", actions);
    Mistake { hand, question, played: Action::Call, better: Action::Fold, loss, is_rough: false }
}

const BIG_BLIND_AGAINST_UTG: &str = "250rffff";

fn defences(losses: &[f64]) -> Vec<Mistake> {
    losses
        .iter()
        .enumerate()
        .map(|(hand, &it)| loose_call(hand, BIG_BLIND_AGAINST_UTG, it))
        .collect()
}

#[test]
fn a_leak_is_named_only_where_the_sample_supports_it() {
    let leaks = |losses: &[f64], hands| MistakeReview::new(defences(losses), hands).leaks;
    assert_eq!(leaks(&[2.0; 3], 100), []);
    assert_eq!(leaks(&[90.0, 1.0, 1.0, 1.0], 100), [], "one blunder is no habit");
    assert_eq!(leaks(&[9.0, 1.0, 1.0, 1.0, 1.0], 100), [], "13.0 ± 18.1 reaches below zero");
    assert_eq!(leaks(&[2.0; 4], 1_000), [], "0.8 ± 0.8 is not seen to be above it");
    assert_eq!(leaks(&[2.0; 4], 100_000), [], "it costs next to nothing");

    let [leak] = &leaks(&[2.0; 4], 200)[..] else { panic!() };
    let setting = SpotKind::FacingAnOpen { from: PositionGroup::BigBlind, is_early: true };
    assert_eq!((leak.scope, leak.cost), (LeakScope::Only(setting), 4.0));
    assert_eq!((leak.slip.played, leak.slip.better), (Play::Call, Play::Fold));
    assert_eq!(leak.hands, [HandGroup::OtherOffsuit]);
}

#[test]
fn every_leak_is_shown_with_an_interval_above_zero() {
    let mut rng = Seed(1).stream("losses", 0);
    let mut named = 0;
    for _ in 0..300 {
        let count = rng.random_range(4..15);
        let losses: Vec<f64> = (0..count).map(|_| rng.random_range(0.5..2.0f64).powi(3)).collect();
        for leak in MistakeReview::new(defences(&losses), rng.random_range(50..5_000)).leaks {
            let shown = |figure: f64| format!("{figure:.1}").parse::<f64>().unwrap();
            assert!(shown(leak.cost) > shown(leak.ci95), "{leak:?}");
            named += 1;
        }
    }
    assert!(named > 50, "{named}");
}

#[test]
fn one_slip_in_scattered_spots_is_a_wider_leak() {
    let scattered = ["250r", "250rff", "250rfff", "250rffff"].map(|it| loose_call(9, it, 1.0));
    let [leak] = &MistakeReview::new(scattered.to_vec(), 100).leaks[..] else { panic!() };
    assert_eq!(leak.scope, LeakScope::Any(SpotFamily::FacingAnOpen));
}

#[test]
fn slips_that_err_the_same_way_do_not_cancel_a_leak() {
    let beside_loose_calls = |played, better| {
        let other = Mistake { played, better, ..loose_call(0, BIG_BLIND_AGAINST_UTG, 1.9) };
        MistakeReview::new([defences(&[2.0; 4]), vec![other; 4]].concat(), 100).leaks
    };
    let [leak] = &beside_loose_calls(Action::RaiseTo(750), Action::Fold)[..] else { panic!() };
    assert_eq!((leak.slip.played, leak.slip.better), (Play::Call, Play::Fold));
    assert_eq!(beside_loose_calls(Action::Fold, Action::Call), []);
}

#[test]
fn a_huge_bet_is_told_apart_from_a_usual_one() {
    let shove = Mistake { played: Action::RaiseTo(BUY_IN), ..loose_call(0, "250r", 9.0) };
    let [leak] = &MistakeReview::new(vec![shove; 4], 100).leaks[..] else { panic!() };
    assert_eq!((leak.slip.played, leak.slip.better), (Play::Large, Play::Fold));
}

#[test]
fn no_two_leaks_advise_on_the_same_hands_in_the_same_spot() {
    let mut rng = Seed(1).stream("mistakes", 0);
    let (holes, lines) = (["7s2d", "9s8s", "As3d"], ["250r", "250rff", "250rfff", "250rffff"]);
    let mut named = 0;
    for _ in 0..200 {
        let mut mistake = |hand| {
            let question = question(holes[rng.random_range(0..3)], lines[rng.random_range(0..4)]);
            let actions = [Action::Fold, Action::Call];
            let nth = usize::from(rng.random_bool(0.3));
            Mistake {
                question,
                played: actions[nth],
                better: actions[1 - nth],
                ..loose_call(hand, "250r", 1.0)
            }
        };
        let review = MistakeReview::new((0..40).map(&mut mistake).collect(), 100);
        named += review.leaks.len();
        for Mistake { question, .. } in &review.mistakes {
            let scopes =
                [LeakScope::Only(question.setting), LeakScope::Any(question.setting.family())];
            let group = HandGroup::of(question.hole, &[]);
            let leaks = review.leaks.iter();
            assert!(
                leaks.filter(|it| scopes.contains(&it.scope) && it.hands.contains(&group)).count()
                    < 2
            );
        }
    }
    assert!(named > 400, "{named}");
}

#[test]
fn hands_are_listed_by_the_sum_of_their_mistakes() {
    let mistakes =
        [(0, 3.0), (2, 2.0), (2, 2.0)].map(|(hand, loss)| loose_call(hand, "250r", loss));
    let review = MistakeReview::new(mistakes.to_vec(), 4);
    assert_eq!(review.hands_by_cost(4), [(2, 4.0), (0, 3.0), (1, 0.0), (3, 0.0)]);
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right() {
    let [first, second] = ["250r", "250rf"].map(|actions| question("7s2d", actions));
    let mut drill =
        Drill::new(DrillKind::Mistakes([first.clone(), second.clone()].into()), Seed(1));
    let mut answer = |grade, frequency| {
        let choice = ActionAdvice { action: Action::Call, frequency, ev: 0.0, margin: 0.0, grade };
        let asked = drill.next()();
        let is_put_right = drill.mark(asked.as_ref().unwrap(), &choice).is_some();
        (asked, is_put_right)
    };
    assert_eq!(answer(Grade::Mistake(1.0), 0.0), (Some(first.clone()), false));
    assert_eq!(answer(Grade::Close, 0.05), (Some(second), true));
    assert_eq!(answer(Grade::Close, 0.0), (Some(first.clone()), false));
    assert_eq!(answer(Grade::Sound, 0.9), (Some(first), true));
    assert_eq!((drill.next()(), drill.right, drill.asked), (None, 2, 4));
}

#[test]
fn a_leaks_drill_mixes_in_new_spots_of_its_kind_and_ends_with_its_mistakes() {
    let mistake = question("7s2d", "250rffff");
    let mut drill = Drill::new(DrillKind::Leak(vec![mistake.clone(); 12].into()), Seed(1));
    let right = ActionAdvice {
        action: Action::Fold,
        frequency: 1.0,
        ev: 0.0,
        margin: 0.0,
        grade: Grade::Sound,
    };
    let mut put_right = 0;
    while let Some(asked) = drill.next()() {
        assert_eq!(asked.setting, mistake.setting);
        put_right += usize::from(drill.mark(&asked, &right).is_some());
    }
    assert!(put_right == 12 && drill.asked > 14, "{}", drill.asked);
}

#[test]
fn the_leak_to_work_on_first_is_the_one_that_surely_costs_most() {
    let shove =
        |loss| Mistake { question: question("AsAd", "250r"), ..loose_call(0, "250r", loss) };
    let first_beside = |others: Vec<Mistake>| {
        let review = MistakeReview::new([defences(&[1.0; 30]), others].concat(), 100);
        assert_eq!(review.leaks[0].hands, [HandGroup::Premiums]);
        review.surest_leak().unwrap().hands[0]
    };
    assert_eq!(first_beside(vec![shove(8.0); 5]), HandGroup::OtherOffsuit);
    assert_eq!(first_beside(vec![shove(2.0); 30]), HandGroup::Premiums);
    let rough = Mistake { is_rough: true, ..shove(2.0) };
    assert_eq!(first_beside(vec![rough; 30]), HandGroup::OtherOffsuit);
}

#[test]
fn the_preflop_drill_keeps_to_its_seat_and_has_several_kinds_of_spot() {
    for seat in Seat::ALL {
        let mut drill = Drill::new(DrillKind::Preflop(Some(seat)), Seed(1));
        let questions: Vec<_> = (0..60).map(|_| drill.next()().unwrap()).collect();
        assert!(
            questions.iter().all(|it| it.spot.seat == seat && it.spot.street == Street::Preflop)
        );
        assert!(questions.iter().any(|it| it.setting != questions[0].setting));
    }
}

#[test]
fn a_drill_after_the_flop_deals_new_cards_in_its_kind_of_spot() {
    for kind in SpotKind::after_the_flop() {
        let mut drill = Drill::new(DrillKind::Postflop(Some(kind)), Seed(1));
        let [first, second] = [(); 2].map(|()| drill.next()().unwrap());
        assert_eq!([first.setting, second.setting], [kind; 2]);
        assert_ne!(first.board, second.board);
    }
}

#[test]
#[ignore = "slow"]
fn a_fold_that_a_usual_table_clears_is_no_mistake_at_the_real_one() {
    let mut rng = Seed(26).stream("tables", 0);
    let (mut cleared, mut charged) = (0, Vec::new());
    for line in ["", "fff", "ffff", "220rff", "f330rcf", "cf", "fff270rf", "f240r800rff"] {
        let stacks = [(); TABLE].map(|()| rng.random_range(4_200..30_000));
        let hand = Hand::after(stacks, [].as_slice(), &read_actions(line).unwrap()).unwrap();
        let (table, seat) = (PublicView::new(&hand), hand.to_act().unwrap());
        let views = StartingHand::all().map(|it| View { table, seat, hole: it.first_combo() });
        for view in views.filter(is_a_plain_fold) {
            cleared += 1;
            if let Grade::Mistake(loss) = Advice::on(&view, None).unwrap().grade_of(Action::Fold) {
                charged.push((line, view.hole, loss));
            }
        }
    }
    assert!(cleared > 400 && charged.is_empty(), "{cleared} {charged:?}");
}
