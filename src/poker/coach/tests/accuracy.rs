//! The coach's worths and advice, beside full solves from the same ranges.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::poker::betting::{Action, Street};
use crate::poker::coach::{Advice, HeadsUpSpot};
use crate::poker::hand::{Deal, Hand};
use crate::poker::lookahead::{HandReading, RoundState};
use crate::poker::solver::BetSize::Pot;
use crate::poker::solver::{HandReport, RIVER, Solver, SolverInput, Threads};
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, BUY_IN, Chips, TABLE};
use crate::random::Seed;

/// One worth of one hand. All but the weight are shares of the pot.
struct CheckedWorth {
    weight: f64,
    error: f64,
    margin: f64,
}

/// One decision, over the whole range that may face it.
struct CheckedSpot {
    /// What following the advice loses in the full solve.
    loss: f64,
    /// Folds are left out, since they are worth nothing by definition.
    worths: Vec<CheckedWorth>,
}

/// Pros play until one of two bets on `street`, and the bet is given a size from 0.2 to 4 pots.
fn facing_a_bet(street: Street, seed: Seed) -> Hand {
    let mut rng = seed.stream("spot", 0);
    loop {
        let mut hand = Hand::new([BUY_IN; TABLE], Deal::shuffled(&mut rng));
        while let Some(seat) = hand.to_act().filter(|_| hand.betting.street <= street) {
            let view = View::new(&hand, seat);
            let actions = HandReading::of(view.table).decision().actions(view.hole);
            let action = actions.choose_weighted(&mut rng, |it| it.frequency).unwrap().action;
            let betting = &hand.betting;
            if betting.street > Street::Preflop && betting.live.len() > 2 {
                break;
            }
            if betting.street == street && action > Action::Call {
                let size = betting.pot as f64 * 0.2 * 20f64.powf(rng.random());
                let bet = view.raise_range().unwrap().clamp(size as Chips);
                hand.act(seat, Action::RaiseTo(bet)).unwrap();
                return hand;
            }
            hand.act(seat, action).unwrap();
        }
    }
}

fn check(hand: &Hand) -> CheckedSpot {
    let view = View::new(hand, hand.to_act().unwrap());
    let menu = RoundState::of(view.table).menu(&view.spot());
    let mut spot = HeadsUpSpot::as_it_stands(view.table).unwrap();
    spot.offer(&view.spot(), &menu);
    let (street, tree) = (spot.config.first_street(), &mut spot.config.tree);
    if street == 0 {
        // With all of the Pro's sizes on the later streets, a flop would take an hour.
        for sizes in &mut tree.sizes[RIVER] {
            sizes.bets = vec![Pot(0.75)];
        }
        for sizes in tree.sizes[1..].as_flattened_mut() {
            sizes.raises = vec![Pot(0.5)];
        }
    }
    let (config, line) = spot.with_its_line().unwrap();
    let mut solver = Solver::new(SolverInput::new(config).unwrap(), Threads::One).unwrap();
    solver.solve_to(if street == 0 { 0.005 } else { 0.001 }, |_| true);
    let [range] = solver.solution.report(&line, [line.state.to_act]).unwrap();

    let pot = view.spot().pot as f64 / BIG_BLIND as f64;
    let mut checked = CheckedSpot { loss: 0.0, worths: Vec::new() };
    for HandReport { cards, chance, outlook, .. } in &range.hands {
        let Some(outlook) = outlook else { continue };
        let Advice { choices, .. } = Advice::on(&View { hole: *cards, ..view }, None).unwrap();
        assert_eq!(choices.len(), outlook.action_evs.len());
        for (choice, sure) in choices.iter().zip(&outlook.action_evs) {
            checked.loss += chance * choice.frequency * (outlook.ev - sure) / pot;
            if choice.action != Action::Fold {
                let (error, margin) = ((choice.ev - sure) / pot, choice.margin / pot);
                checked.worths.push(CheckedWorth { weight: *chance, error, margin });
            }
        }
    }
    checked
}

fn quantile(worths: &[&CheckedWorth], share: f64, figure: fn(&CheckedWorth) -> f64) -> f64 {
    let mut sorted = worths.to_vec();
    sorted.sort_by(|one, other| figure(one).total_cmp(&figure(other)));
    let mut left = share * worths.iter().map(|it| it.weight).sum::<f64>();
    let is_past = |it: &&&CheckedWorth| {
        left -= it.weight;
        left <= 0.0
    };
    sorted.iter().find(is_past).map_or(f64::NAN, |it| figure(it))
}

/// Prints the figures for some spots, and returns their mean loss and the share within the margins.
fn summarise(name: &str, spots: &[CheckedSpot]) -> [f64; 2] {
    let loss = spots.iter().map(|spot| spot.loss).sum::<f64>() / spots.len() as f64;
    let worths: Vec<_> = spots.iter().flat_map(|spot| &spot.worths).collect();
    let within =
        worths.iter().filter(|it| it.error.abs() <= it.margin).map(|it| it.weight).sum::<f64>();
    let within = within / worths.iter().map(|it| it.weight).sum::<f64>();
    let [error, margin] =
        [quantile(&worths, 0.5, |it| it.error.abs()), quantile(&worths, 0.5, |it| it.margin)];
    let [lost, covered, error, margin] = [loss, within, error, margin].map(|share| 100.0 * share);
    println!(
        "{name}: loses {lost:.2}%, {covered:.0}% within margins, median error {error:.1}%, median margin {margin:.1}%"
    );
    [loss, within]
}

fn check_spots(street: Street, count: usize, seed: Seed) -> Vec<CheckedSpot> {
    let one = |index: usize| check(&facing_a_bet(street, seed.derive("spot", index as u64)));
    (0..count).into_par_iter().with_max_len(1).map(one).collect()
}

#[test]
#[ignore = "slow"]
fn on_the_river_the_advice_is_that_of_a_full_solve() {
    let [loss, within] = summarise("river", &check_spots(Street::River, 12, Seed(1)));
    assert!(loss < 0.005 && within > 0.8, "{loss} {within}");
}

#[test]
#[ignore = "slow"]
fn on_the_turn_the_advice_is_near_that_of_a_larger_solve() {
    let [loss, within] = summarise("turn", &check_spots(Street::Turn, 3, Seed(1)));
    assert!(loss < 0.01 && within > 0.7, "{loss} {within}");
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn manual_the_advice_beside_full_solves() {
    let mut spots = check_spots(Street::Turn, 20, Seed(2026));
    summarise("turn", &spots);
    spots.extend(check_spots(Street::Flop, 20, Seed(2027)));
    summarise("flop", &spots[20..]);
    let [loss, within] = summarise("both", &spots);
    assert!(loss < 0.01 && within > 0.85, "{loss} {within}");
}
