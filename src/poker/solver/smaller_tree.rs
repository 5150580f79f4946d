//! Simplifies a tree until it fits.

use super::betting::RIVER;
use super::config::SolveConfig;
use super::input::SolverInput;
use super::sizes::{BetSize, BetSizes};

/// By street: the share of the pot that is bet most often.
const USUAL_BETS: [f64; 3] = [0.4, 0.7, 0.7];
const USUAL_RAISE: f64 = 0.6;

/// It is given a street and one player's sizes on it.
type Step = fn(usize, &mut BetSizes);

/// From what costs the strategy least to what costs it most.
const MILD_STEPS: [Step; 5] = [
    |street, sizes| keep_nearest(3, USUAL_BETS[street], &mut sizes.bets),
    |_, sizes| keep_nearest(1, USUAL_RAISE, &mut sizes.raises),
    |street, sizes| keep_nearest(2, USUAL_BETS[street], &mut sizes.bets),
    |street, sizes| keep_nearest(1, USUAL_BETS[street], &mut sizes.bets),
    |_, sizes| sizes.raises.fill(BetSize::AllIn),
];
const DRASTIC_STEPS: [Step; 2] =
    [|_, sizes| sizes.raises.clear(), |_, sizes| sizes.bets.fill(BetSize::AllIn)];

fn keep_nearest(count: usize, usual: f64, sizes: &mut Vec<BetSize>) {
    let gap = |size: &BetSize| match *size {
        BetSize::Pot(share) => (share / usual).ln().abs(),
        // A raise to three times a bet is about the usual one.
        BetSize::Times(multiple) => (multiple / 3.0).ln().abs(),
        BetSize::AllIn => f64::INFINITY,
    };
    while sizes.len() > count {
        let furthest =
            (0..sizes.len()).max_by(|&one, &other| gap(&sizes[one]).total_cmp(&gap(&sizes[other])));
        sizes.remove(furthest.unwrap_or(0));
    }
}

/// The first simpler tree that takes at most `limit` bytes. The first street is the one that is
/// being studied, so the later ones give way before it. The tree has no locks, since their lines may
/// have gone.
pub fn smaller_tree(config: &SolveConfig, threads: usize, limit: f64) -> Option<SolverInput> {
    let mut config = SolveConfig { locks: Vec::new(), ..config.clone() };
    let first = config.first_street();
    for (steps, streets) in [
        (&MILD_STEPS[..2], first..=RIVER),
        (&MILD_STEPS[2..], first + 1..=RIVER),
        (&MILD_STEPS[2..], first..=first),
        (&DRASTIC_STEPS, first..=RIVER),
    ] {
        for (step, street) in
            steps.iter().flat_map(|step| streets.clone().rev().map(move |it| (step, it)))
        {
            let before = config.tree.clone();
            config.tree.sizes[street].iter_mut().for_each(|sizes| step(street, sizes));
            if config.tree != before
                && let Ok(input) = SolverInput::new(config.clone())
                && input.bytes(threads) <= limit
            {
                return Some(input);
            }
        }
    }
    None
}
