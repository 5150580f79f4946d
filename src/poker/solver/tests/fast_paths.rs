//! Each way of saving time or memory, beside the plain way.

use proptest::prelude::{prop_assert, proptest};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::cards::CardSet;
use crate::poker::range::Combo;
use crate::poker::solver::ranges::HandList;
use crate::poker::solver::showdown::Rankings;
use crate::poker::solver::tree::Payoff;
use crate::poker::starting_hand::all_combos;
use crate::poker::strength::PackedCards;
use crate::random::Seed;

const RANGES: &str = "TT,AQs,KJs,54s KTs,QJs,99";

fn after(iterations: u32, input: SolverInput) -> Solution {
    let mut solver = Solver::new(input, Threads::One).unwrap();
    (0..iterations).for_each(|_| solver.iterate());
    solver.solution
}

#[track_caller]
fn assert_alike(one: &Solution, other: &Solution, written: &str, within: f64) {
    for (one, other) in ranges_after(one, written).iter().zip(&ranges_after(other, written)) {
        assert_eq!(one.hands.len(), other.hands.len());
        assert_near(one.ev.unwrap(), other.ev.unwrap(), 100.0 * within);
        for (one, other) in one.hands.iter().zip(&other.hands) {
            assert_eq!(one.cards, other.cards);
            assert_near(one.weight, other.weight, within);
            let outlooks = [one, other].map(|hand| hand.outlook.as_ref().unwrap());
            assert_near(outlooks[0].equity, outlooks[1].equity, within);
            assert_near(outlooks[0].ev, outlooks[1].ev, 100.0 * within);
        }
    }
}

#[test]
fn merged_run_outs_give_what_unmerged_ones_do() {
    for (board, cards) in [
        ("Jh8h3h", "2c,cc,cc,5s"),
        ("Jh8h3h", "2d,cc,cc,2c"),
        ("8c8d3h", "Kd,cc,cc,Qc"),
        ("8c8d8h", "Ad,cc,cc,9c"),
        ("Jh8h3d3s", "Td"),
    ] {
        let config = SolveConfig {
            precision: Precision::Full,
            ..config(&format!("{board} {RANGES}"), "75", 150.0)
        };
        let [merged, mut unmerged] = [(); 2].map(|()| SolverInput::new(config.clone()).unwrap());
        unmerged.symmetry = unmerged.symmetry.keeping(|_| false);
        assert!(merged.bytes(1) < 0.9 * unmerged.bytes(1), "{board}");
        // Rounding differs, and over many iterations would lead to another solution that is as good.
        let [merged, unmerged] = [merged, unmerged].map(|input| after(6, input));
        assert_near(merged.exploitability(), unmerged.exploitability(), 1e-4);
        for written in ["", &format!("cc,cc,{cards}"), &format!("cc,cc,{cards},cc")] {
            assert_alike(&merged, &unmerged, written, 2e-3);
        }
    }
}

#[test]
fn suits_are_merged_only_where_the_ranges_allow_it() {
    let cards_solved = |ranges: &str| {
        let input = SolverInput::new(config(&format!("Jh8h3h {ranges}"), "75", 150.0)).unwrap();
        input.symmetry.cards_to_come(&input.config.board).len()
    };
    assert_eq!(cards_solved("AA,KQs 99"), 23);
    assert_eq!(cards_solved("AA,KsQs 99"), 36);
    assert_eq!(cards_solved("AA 99,9s9h:0.5"), 36);
    assert_eq!(cards_solved("AA,KsQs 99,KdQd"), 49);
    // This permutation moves all three suits round, and no two can be swapped.
    assert_eq!(cards_solved("AsKd,AdKc,AcKs 99"), 23);
}

#[test]
fn sixteen_bits_reach_what_floats_do() {
    let half = config(&format!("Td9d6hQc {RANGES}"), "50", 300.0);
    let full = SolveConfig { precision: Precision::Full, ..half.clone() };
    assert_alike(
        &after(5, SolverInput::new(half.clone()).unwrap()),
        &after(5, SolverInput::new(full.clone()).unwrap()),
        "cc",
        5e-3,
    );
    let [half, full] = [half, full].map(|config| solved_to(Precision::FINEST_IN_HALF, config));
    assert_near(half.values()[0], full.values()[0], 200.0 * Precision::FINEST_IN_HALF);
    assert!(half.iterations < 2 * full.iterations);
}

#[test]
fn a_turn_is_solved_the_same_on_any_number_of_threads() {
    let [alone, one, three] =
        [(Threads::One, 1), (Threads::All, 1), (Threads::All, 3)].map(|(threads, count)| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
            let input =
                SolverInput::new(config(&format!("Td9d6hQc {RANGES}"), "50", 300.0)).unwrap();
            let mut solver = Solver::new(input, threads).unwrap();
            pool.install(|| {
                (
                    solver.solve_to(0.01, |_| true),
                    solver.solution.values(),
                    solver.solution.iterations,
                )
            })
        });
    assert!(alone == one && one == three && one.0 <= 0.01);
}

#[test]
fn a_saved_flop_is_small_and_says_what_the_whole_solve_does() {
    let config = config(&format!("Td9d6h {RANGES}"), "75", 300.0);
    let input = || SolverInput::new(config.clone()).unwrap();
    let whole = solved_to(0.003, config.clone());
    let mut bytes = Vec::new();
    whole.snapshot().unwrap().write(&mut bytes);
    assert!((bytes.len() as f64) < 0.1 * input().bytes(1));
    assert!(Solution::read(input(), 0, &bytes[1..]).unwrap().is_none());
    let saved = Solution::read(input(), whole.iterations, &bytes).unwrap().unwrap();
    assert_near(saved.exploitability(), whole.exploitability(), 1e-6);
    for written in ["", "cc,cbr 75", "cc,cc", "cc,cc,Ks", "cc,cc,Kc,cc,cc"] {
        assert_alike(&saved, &whole, written, 1e-4);
    }
    let [again, kept] = [&saved, &whole]
        .map(|it| ranges_after(it, "cc,cc,Kc,cc,cc,2s").map(|range| range.ev.unwrap()));
    assert_near(again[0] + again[1], 100.0, 0.01);
    assert_near(again[0], kept[0], 2.0);

    let mut resumed = solver(SolveConfig { precision: Precision::Full, ..config });
    resumed.take_up(&saved);
    assert!(
        resumed.solve_to(0.002, |_| true) <= 0.002
            && resumed.solution.iterations > whole.iterations
    );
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
            let hands: Vec<_> = all_combos().sample(&mut rng, 200).collect();
            Range(hands.into_iter().map(|&cards| Combo { cards, weight: rng.random_range(0.01..1.0) }).collect())
        };
        // The ranges were made on the flop, so some of their hands are no longer possible.
        let lists = HandList::pair(&SolverSeat::BOTH.map(range), &board[..3]).unwrap();
        let (rankings, reach) = (Rankings::new(&lists, board), lists[1].all_weights());
        let strength = |hole: &[Card; 2]| PackedCards::of(board).with(hole).strength();
        for payoff in [Payoff { at_stake: 2.0, fixed: -0.1 }, Payoff { at_stake: 0.0, fixed: 1.5 }] {
            let swept = rankings.values(SolverSeat::Oop, &lists[0], payoff, &reach);
            for (hole, swept) in lists[0].cards.iter().zip(swept) {
                let mut won = 0.0;
                for (theirs, weight) in lists[1].cards.iter().zip(&reach) {
                    if CardSet::distinct(board.iter().chain(hole).chain(theirs).copied()).is_ok() {
                        let result = f64::from(strength(hole).cmp(&strength(theirs)) as i8);
                        won += weight * (payoff.at_stake * result + payoff.fixed);
                    }
                }
                prop_assert!((swept - won).abs() < 0.002);
            }
        }
    }

    /// The report goes through the tree a node at a time, and the walk by sequences.
    #[test]
    fn along_any_line_the_pot_is_shared_out_and_no_hand_is_worth_less_than_folding(seed: u64) {
        let mut rng = Seed(seed).stream("line", 0);
        let board: Vec<_> = Card::DECK.sample(&mut rng, 4).copied().collect();
        let config = config(&format!("{} 22+,A2s+,KJo+ 55+,K8s+,ATo+", crate::cards::joined(&board, "")), "60", 250.0);
        let solution = after(15, SolverInput::new(config.clone()).unwrap());
        let mut line = Line::empty(&board);
        prop_assert!((ranges_after(&solution, "")[0].ev.unwrap() - solution.values()[0]).abs() < 0.02);
        while config.tree.stage(&line.state) != Stage::Ending {
            let ranges = solution.report(&line, SolverSeat::BOTH).unwrap();
            if let [Some(first), Some(second)] = ranges.each_ref().map(|range| range.ev) {
                prop_assert!((first + second - config.tree.pot_at(&line.state)).abs() < 0.2, "{line}");
            }
            let outlooks = ranges.iter().flat_map(|range| &range.hands).filter_map(|hand| hand.outlook.as_ref());
            prop_assert!(outlooks.into_iter().all(|outlook| outlook.ev >= 0.0), "{line}");
            let steps: Vec<_> = match config.tree.stage(&line.state) {
                Stage::Deal => Card::DECK.into_iter().filter(|it| !line.board.contains(it)).map(LineStep::Card).collect(),
                _ => line.actions(&config.tree).into_iter().map(LineStep::Action).collect(),
            };
            line = line.then(*steps.choose(&mut rng).unwrap(), &config.tree).unwrap();
        }
    }
}
