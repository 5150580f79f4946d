//! Solves whose answers are known, and the fast paths beside plain ones.

use proptest::prelude::{prop_assert, proptest};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::BetSize::{AllIn, Pot};
use super::simd::HandMatrix;
use super::terminal_values::{Matchup, SweepBuffers, contenders, settle};
use super::tree::TerminalNode;
use super::*;
use crate::poker::equity::equities;
use crate::poker::range::Combo;
use crate::poker::starting_hand::all_combos;
use crate::poker::strength::PackedCards;
use crate::random::Seed;

fn problem(
    spot: &str,
    bets: &[BetSize],
    stack: f64,
    line: &[TreeAction],
) -> Result<SolverInput, SolveError> {
    let [board, first, second] = spot.split(' ').collect::<Vec<_>>()[..] else { panic!("{spot}") };
    let board = Card::list(board).unwrap();
    let sizes = BetSizes { bets: bets.to_vec(), raises: vec![AllIn], most_sized: usize::MAX };
    let sizes = vec![sizes; 6 - board.len()];
    let wagers = TreeConfig { pot: 100.0, stack, sizes, line: line.to_vec() };
    SolverInput::new(&board, &[first, second].map(|range| range.parse().unwrap()), &wagers)
}

fn solved(spot: &str, bets: &[BetSize], stack: f64, line: &[TreeAction]) -> Solver {
    let mut solver = Solver::new(problem(spot, bets, stack, line).unwrap(), Threads::One);
    solver.solve_to(0.0005, |_, _| true);
    solver
}

/// With the nuts or nothing and a bet of b pots, b/(1+b) bluffs go with each value bet, and the
/// bluff-catcher calls 1/(1+b) of the time.
#[test]
fn the_nuts_or_nothing_bluff_and_are_called_as_theory_says() {
    for bet in [0.5, 1.0, 2.0] {
        let bluffs = bet / (1.0 + bet);
        let mut solver = solved("Ks9h7d4c2s AA,33 QQ", &[AllIn], 100.0 * bet, &[]);
        assert!((solver.value() - (1.0 + bluffs) / 2.0).abs() < 0.002);
        assert!((solver.strategy(0).frequency_of(1) - (1.0 + bluffs) / 2.0).abs() < 0.01);
        let line = [TreeAction::RaiseTo(100.0 * bet)];
        let answer =
            solved("Ks9h7d4c2s AA,33 QQ", &[AllIn], 100.0 * bet, &line).strategy(line.len());
        assert_eq!(answer.moves, [TreeAction::Fold, TreeAction::Call]);
        assert!((answer.frequency_of(1) - 1.0 / (1.0 + bet)).abs() < 0.02);
    }
}

#[test]
fn with_no_bets_a_range_is_worth_its_equity() {
    for board in ["2h7hQc", "2h7hQcAs", "2h7hQcAs7s"] {
        let texts = ["AhKh,QQ:0.3,T9s", "AQs,77@60,KhJh"];
        let ranges = texts.map(|range| range.parse().unwrap());
        let equity = equities(&ranges, &Card::list(board).unwrap(), 1 << 30, Seed(1)).unwrap();
        let mut solver = solved(&format!("{board} {}", texts.join(" ")), &[], 100.0, &[]);
        assert!(equity.exact && (solver.value() - equity.shares[0]).abs() < 1e-5, "{board}");
    }
}

#[test]
fn a_turn_is_solved_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let problem = problem("Td9d6hQc TT,AQs,AdKd,54s KJs,QJs,99", &[Pot(0.5)], 300.0, &[]);
        let mut solver = Solver::new(problem.unwrap(), Threads::All);
        pool.install(|| (solver.solve_to(0.01, |_, _| true), solver.value(), solver.iterations))
    });
    assert_eq!(one, three);
    assert!(one.0 <= 0.01);
}

#[test]
fn a_real_bet_takes_the_place_of_the_nearest_size() {
    let line = [TreeAction::Call, TreeAction::RaiseTo(7.0)];
    let problem = problem("Ks9h7d4c2s AA,33 QQ", &[Pot(0.5), Pot(1.0)], 400.0, &line).unwrap();
    let forest = &problem.forests[0];
    let [first, after_a_check] =
        [0, 1].map(|nth| &forest.moves[forest.decisions[nth].children.clone()]);
    assert_eq!(first, [TreeAction::Call, TreeAction::RaiseTo(50.0), TreeAction::RaiseTo(100.0)]);
    assert_eq!(
        after_a_check,
        [TreeAction::Call, TreeAction::RaiseTo(7.0), TreeAction::RaiseTo(100.0)]
    );
}

#[test]
fn rounding_neither_doubles_a_bet_nor_swamps_a_rare_hand() {
    let mut solver = solved("Td9d6hQc2s AA,33 KK", &[Pot(0.57), AllIn], 57.0, &[]);
    assert_eq!(solver.strategy(0).moves, [TreeAction::Call, TreeAction::RaiseTo(57.0)]);
    let mut solver = solved("Td9d6hQc2s AsAh AsKd,AhKd,3c3d:0.000001", &[Pot(1.0)], 400.0, &[]);
    assert!((solver.value() - 1.0).abs() < 0.002);
}

#[test]
fn a_spot_that_cannot_be_solved_names_the_cause() {
    let cause =
        |spot, bets: &[BetSize]| problem(spot, bets, 5000.0, &[]).err().unwrap().to_string();
    assert!(cause("Ks9h AA QQ", &[]).contains("not 2"));
    assert!(cause("Ks9hKs AA QQ", &[]).contains("Ks is on the board twice"));
    assert!(cause("Ks9h2d AA KsQs", &[]).contains("the in-position range"));
    assert!(cause("AsAh2d AA AA", &[]).contains("same cards"));
    assert!(cause("Ks9h2d random random", &[Pot(0.3), Pot(0.6), Pot(1.0)]).contains(" GB"));
    let sizes: Vec<_> = (1..100).map(|percent| Pot(f64::from(percent) / 100.0)).collect();
    assert!(cause("Ks9h2d AA QQ", &sizes).contains("betting nodes"));
}

#[test]
fn a_tree_that_does_not_fit_in_the_free_memory_is_refused() {
    let problem = problem("Ks9h2d 22+,AJ+ 55+,KQ", &[Pot(0.5)], 400.0, &[]).unwrap();
    let tree = problem.bytes() as u64;
    assert_eq!(problem.check_memory(2, Some(2 * tree + 20_000_000)), Ok(()));
    let error = problem.check_memory(2, Some(tree)).unwrap_err().to_string();
    assert!(error.contains(&format!("only {:.0} MB is free", tree as f64 / 1e6)), "{error}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    #[test]
    fn the_sweep_pays_what_comparing_every_pair_of_hands_does(seed: u64) {
        let mut rng = Seed(seed).stream("showdown", 0);
        let mut deck = Card::DECK;
        deck.shuffle(&mut rng);
        let board = &deck[..5];
        let range = |_| {
            let mut hands = all_combos().to_vec();
            hands.shuffle(&mut rng);
            let weighted = |&cards| Combo { cards, weight: rng.random_range(0.01..1.0) };
            Range(hands[..200].iter().map(weighted).collect())
        };
        // The ranges were made on the flop, so some of their hands are no longer possible.
        let ranges = RangePair::new(&SolverSeat::BOTH.map(range), &board[..3]).unwrap();
        let folders = [None, Some(SolverSeat::First), Some(SolverSeat::Second)];
        let endings: Vec<_> =
            (0..11).map(|node| TerminalNode { node, stake: 1.0 + node as f32, folder: folders[node % 3] }).collect();
        let mut sheet = HandMatrix::new(endings.len(), ranges.width());
        for node in 0..endings.len() {
            sheet.row_mut(node)[..ranges.weights[1].len()].copy_from_slice(&ranges.weights[1]);
        }
        let [own, rivals] = ranges.hands.each_ref().map(|hands| contenders(hands, board));
        let matchup = Matchup { role: SolverSeat::First, own: &own, rivals: &rivals, twins: &ranges.twins[0] };
        settle(&endings, &matchup, &mut sheet, &mut SweepBuffers::new(ranges.width()));

        let strength = |hole: &[Card; 2]| PackedCards::of(board).with(hole).strength();
        for (hand, hole) in ranges.hands[0].iter().enumerate() {
            let mut won = [0.0; 3];
            for (rival, theirs) in ranges.hands[1].iter().enumerate() {
                if CardSet::distinct(board.iter().chain(hole).chain(theirs).copied()).is_ok() {
                    let weight = figure(&ranges.weights[1], rival);
                    won[0] += weight * f32::from(strength(hole).cmp(&strength(theirs)) as i8);
                    won[1] -= weight;
                    won[2] += weight;
                }
            }
            for ending in &endings {
                let swept = figure(sheet.row(ending.node), hand);
                prop_assert!((swept / ending.stake - won[ending.node % 3]).abs() < 0.001);
            }
        }
    }
}
