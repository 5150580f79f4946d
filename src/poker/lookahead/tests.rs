//! The fast paths beside plain ones, and solves beside surer methods.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::cards::{Card, CardSet};
use crate::poker::betting::{Action, Street};
use crate::poker::equity::{DEFAULT_SAMPLES, equities};
use crate::poker::hand::Hand;
use crate::poker::preset::Preset;
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::table_setup::{TableRake, TableSetup};
use crate::poker::view::PublicView;
use crate::poker::{BIG_BLIND, BUY_IN, Chips, SMALL_BLIND, TABLE, compact_text};
use crate::random::Seed;

/// `actions` are as they are stored.
fn decision(setup: impl Into<TableSetup>, board: &str, actions: &str) -> SolvedSpot {
    let board = Card::list(board).unwrap();
    let hand = Hand::after(setup, &board[..], &compact_text::read_actions(actions).unwrap());
    HandReading::of(PublicView::new(&hand.unwrap())).decision()
}

fn folds(spot: &SolvedSpot) -> f32 {
    let (action, share) = spot.shares()[0];
    assert_eq!(action, Action::Fold);
    share
}

/// How much of a class a hand can meet, and how much of that it beats.
fn matchup(matchups: &Matchups, own: usize, rival: usize) -> [f64; 2] {
    let (mut range, mut met) = (Matrix::zeros(1, matchups.classes.width()), Matrix::default());
    range.values[rival] = 1.0;
    matchups.blockers.meet(&range, &mut met);
    [met.values[own], matchups.wins.row(rival)[own]].map(f64::from)
}

proptest! {
    #![proptest_config(crate::testing::seeded(8))]

    #[test]
    fn a_product_is_the_plain_sum_of_products(rows in 1..9usize, inner in 1..20usize, chunks in 1..8usize, seed: u64) {
        let mut rng = Seed(seed).stream("figures", 0);
        let mut random = |rows: usize, columns| Matrix { values: (0..rows * columns).map(|_| rng.random()).collect(), columns };
        let (left, right, mut product) = (random(rows, inner), random(inner, 16 * chunks), Matrix::default());
        product.set_to_product(&left, &right);
        for (row, figures) in left.rows().zip(product.rows()) {
            for (column, &figure) in right.transposed().rows().zip(figures) {
                prop_assert_eq!(figure, row.iter().zip(column).map(|(one, other)| one * other).sum::<f32>());
            }
        }
    }

    #[test]
    fn a_class_meets_and_beats_another_as_counting_every_board_says(seed: u64) {
        let mut rng = Seed(seed).stream("board", 0);
        let mut deck = Card::DECK;
        deck.shuffle(&mut rng);
        for street in Street::ALL {
            let matchups = Matchups::on(&deck[..street.board_cards()]);
            let members = &matchups.classes.members;
            let [own, rival] = [(); 2].map(|()| rng.random_range(0..members.len()));
            let is_clear = |hole: &&[Card; 2]| !CardSet::of(*hole).overlaps(CardSet::of(&members[own][0]));
            let met: Vec<_> = members[rival].iter().filter(is_clear).copied().collect();
            let [meets, wins] = matchup(&matchups, own, rival);
            prop_assert!((meets - met.len() as f64 / members[rival].len() as f64).abs() < 1e-4);
            if let Ok(counted) = equities(&[Range::of(&members[own][..1]), Range::of(&met)], &matchups.board, DEFAULT_SAMPLES, Seed(1)) {
                let tolerance = if counted.exact && street > Street::Preflop { 1e-4 } else { 2e-3 };
                prop_assert!((wins / meets - counted.shares[0]).abs() < tolerance, "{street:?}");
            }
        }
    }

    #[test]
    fn every_size_on_a_menu_is_a_preset_and_legal(seed: u64) {
        let mut rng = Seed(seed).stream("hands", 0);
        for _ in 0..50 {
            let stacks: Vec<Chips> = (0..rng.random_range(2..=9)).map(|_| rng.random_range(50..30_000)).collect();
            let mut hand = Hand::new(TableSetup::with_blinds(&stacks), &Card::DECK[..5]);
            while let Some(spot) = RoundState::of(PublicView::new(&hand)).spot() {
                let menu = RoundState::of(PublicView::new(&hand)).menu(&spot);
                for &action in menu.iter().filter(|&&action| action > Action::Call) {
                    let range = hand.betting.raise_range(spot.seat).unwrap();
                    let presets = Preset::all_on(spot.street).map(|it| Action::RaiseTo(it.amount(&hand.betting, spot.seat, range)));
                    prop_assert!(presets.contains(&action) && menu.is_sorted());
                }
                hand.act(spot.seat, *menu.choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_cache_makes_each_thing_once_until_it_is_full() {
    let cache = Cache::new(100, |_: &usize| 10);
    let is_kept = |key: usize| *cache.get_or_make(key, || 0) == 1;
    (0..7).for_each(|key| drop(cache.get_or_make(key, || 1)));
    assert!(is_kept(0) && is_kept(6));
    (7..30).for_each(|key| drop(cache.get_or_make(key, || 1)));
    assert!(!is_kept(1) && is_kept(29));
}

/// The big blinds a hand that the two best responses gain together, heads-up with push or fold.
fn exploitability_of_push_or_fold(stack: Chips) -> f64 {
    // With the small blind paid as an ante there is no limp, and the least raise is all in.
    let mut setup = TableSetup::with_blinds(&[stack; 2]);
    setup.forced.antes[..2].fill(SMALL_BLIND);
    setup.forced.blinds[..2].copy_from_slice(&[BIG_BLIND - SMALL_BLIND, 0]);
    setup.forced.min_bet = stack;
    let [pushes, calls] = [String::new(), format!("{}r", stack - SMALL_BLIND)].map(|actions| {
        let spot = decision(setup.clone(), "", &actions);
        assert_eq!(spot.shares().len(), 2);
        let stays = |hand: StartingHand| f64::from(spot.actions(hand.first_combo())[1].frequency);
        StartingHand::all().map(stays).collect::<Vec<_>>()
    });
    let (matchups, stack) = (Matchups::on(&[]), stack as f64 / BIG_BLIND as f64);
    let mut gained = 0.0;
    for own in StartingHand::all() {
        // What a push and a call gain over a fold.
        let (mut push, mut call) = (0.0, 0.0);
        for rival in StartingHand::all() {
            let [meets, wins] = matchup(&matchups, own.index(), rival.index());
            let (chance, showdown) =
                (rival.combo_count() as f64 / 1225.0, stack * (2.0 * wins - meets));
            let called = calls[rival.index()];
            push += chance * (called * (showdown + 0.5 * meets) + (1.0 - called) * 1.5 * meets);
            call += chance * pushes[rival.index()] * (showdown + meets);
        }
        let regret =
            push.max(0.0) - push * pushes[own.index()] + call.max(0.0) - call * calls[own.index()];
        gained += regret * own.combo_count() as f64 / 1326.0;
    }
    gained
}

#[test]
fn held_to_push_or_fold_it_leaves_a_best_response_next_to_nothing() {
    for blinds in 5..=15 {
        let gained = exploitability_of_push_or_fold(blinds * BIG_BLIND);
        println!("{blinds} bb: {gained:.5}");
        assert!(gained < 0.01, "{blinds} bb: {gained}");
    }
}

#[test]
fn a_larger_bet_gets_more_folds_but_never_enough_to_pay_with_any_hand() {
    for (board, line, pot, posted, sizes) in [
        ("", "ffff", 150, 50, [230, 400, 700, 1_500]),
        ("", "ffffc", 200, 100, [300, 500, 700, 1_400]),
        ("Qh8c3d", "fff250rfcc", 550, 0, [150, 600, 1_800, 9_750]),
    ] {
        let shares =
            sizes.map(|to| folds(&decision([BUY_IN; TABLE], board, &format!("{line}{to}r"))));
        assert!(shares.is_sorted(), "{line}: {shares:?}");
        for (to, folds) in sizes.into_iter().zip(shares) {
            // Any hand wins something by checking too, so a bluff may show a little profit.
            let bluff = folds * pot as f32 - (1.0 - folds) * (to - posted) as f32;
            assert!(bluff < 0.45 * pot as f32, "{line} {to}: {bluff}");
        }
    }
}

#[test]
fn antes_loosen_the_play_and_rake_and_more_seats_tighten_it() {
    let plain = TableSetup::from([BUY_IN; TABLE]);
    let mut with_antes = plain.clone();
    with_antes.forced.antes[..TABLE].fill(25);
    let raked = TableSetup { rake: TableRake { basis_points: 1_000, cap: None }, ..plain.clone() };
    let defence = [with_antes, plain.clone(), raked].map(|it| folds(&decision(it, "", "fff250rf")));
    assert!(defence.is_sorted_by(|one, other| one + 0.05 < *other), "{defence:?}");
    let opening = [2, 4, 6]
        .map(|seats| folds(&decision(TableSetup::with_blinds(&vec![BUY_IN; seats]), "", "")));
    assert!(opening.is_sorted_by(|one, other| one + 0.05 < *other), "{opening:?}");
}

#[test]
fn a_short_stack_is_called_for_the_pot_that_it_can_win() {
    let mut stacks = [BUY_IN; TABLE];
    stacks[Seat::BTN] = 300;
    let spot = decision(stacks, "", "fff300rf");
    let aces = spot.actions(Card::list("AsAd").unwrap().try_into().unwrap());
    // They win about 85% of 6.5 big blinds, for 2 more.
    assert!(aces.len() == 2 && (330.0..370.0).contains(&aces[1].ev), "{aces:?}");
}

#[test]
fn a_crowded_pot_has_a_small_tree_with_every_real_action() {
    let limps = [Action::Call; TABLE];
    let hand = Hand::after([BUY_IN; TABLE], &Card::DECK[..3], &limps).unwrap();
    let taken = [Action::RaiseTo(300), Action::Call, Action::Call];
    let tree = RoundTree::new(&RoundState::of(PublicView::new(&hand)), &taken);
    let branch =
        |node: usize, action| tree.nodes[node].branches.iter().find(|it| it.0 == action).unwrap().1;
    assert!(tree.nodes[taken.into_iter().fold(0, branch)].is_whole);
    assert!(tree.nodes.len() < 500, "{}", tree.nodes.len());
}

#[test]
fn a_limp_is_read_as_a_range_of_many_hands() {
    let hand = Hand::after([BUY_IN; TABLE], [].as_slice(), &[Action::Call]).unwrap();
    let Range(combos) = HandReading::of(PublicView::new(&hand)).range_of(Seat::UTG);
    assert!(combos.iter().map(|combo| combo.weight).sum::<f32>() > 100.0);
}
