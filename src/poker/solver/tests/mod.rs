//! Solves whose answers are known, and the fast paths beside plain ones.

mod fast_paths;
mod games_on_paper;
mod reading;

use super::*;
use crate::cards::Card;
use crate::poker::range::Range;

/// `spot` is the board and the two ranges. The pot is 100, and the only raise is all in.
fn config(spot: &str, bets: &str, stack: f64) -> SolveConfig {
    let [board, first, second] = spot.split(' ').collect::<Vec<_>>()[..] else { panic!("{spot}") };
    let sizes = BetSizes { raises: vec![BetSize::AllIn], ..BetSizes::default() };
    let mut tree = TreeConfig::new(100.0, stack, &sizes);
    (0..=RIVER).for_each(|street| tree.set_bets(street, SizeLists::of_bets(bets).unwrap()));
    let ranges = [first, second].map(|range| range.parse().unwrap());
    SolveConfig::new(&Card::list(board).unwrap(), ranges, tree, Precision::Half)
}

fn solver(config: SolveConfig) -> Solver {
    Solver::new(SolverInput::new(config).unwrap(), Threads::One).unwrap()
}

fn solved_to(accuracy: f64, config: SolveConfig) -> Solution {
    let mut solver = solver(config);
    assert!(solver.solve_to(accuracy, |_| true) <= accuracy);
    solver.solution
}

fn solved(config: SolveConfig) -> Solution {
    solved_to(0.0005, config)
}

fn line(config: &SolveConfig, written: &str) -> Line {
    Line::empty(&config.board).then_written(written, &config.tree).unwrap()
}

fn ranges_after(solution: &Solution, written: &str) -> [RangeReport; 2] {
    solution.report(&line(solution.config(), written), SolverSeat::BOTH).unwrap()
}

fn lock(config: &mut SolveConfig, written: &str, hands: &str, shares: &[f32]) {
    let hands = hands.parse::<Range>().unwrap().0.into_iter();
    let hands = hands.map(|combo| LockedHand { cards: combo.cards, shares: shares.to_vec() });
    let line = line(config, written);
    config.add_lock(line.steps(), hands.collect());
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
