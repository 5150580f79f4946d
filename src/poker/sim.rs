//! Six NPCs at one table, for measuring them. Seats rotate, and stacks are reset each hand.

use rayon::prelude::*;

use super::entrant::{Entrant, Lineup};
use super::figures::Figures;
use super::hand::{Deal, Hand};
use super::npc::Strategy;
use super::seat::Seat;
use super::view::{Onlooker, View};
use super::{BUY_IN, TABLE};
use crate::random::Seed;

/// Players start afresh after this many hands, so they learn no more than in a league, and the
/// sittings can run on any thread.
pub const SITTING: u64 = 300;
/// How many sittings are held in memory at once.
const SITTINGS_A_BATCH: u64 = 32;

/// By player, then by seat.
pub type Results = [[Figures; TABLE]; TABLE];

/// Who sits in each seat for the hand with this number.
pub fn seating(number: u64) -> Lineup {
    Seat::ALL.map(|seat| Entrant::new((seat.index() + (number % TABLE as u64) as usize) % TABLE))
}

/// Plays `hands` hands. `keep` turns each into something for `deliver`, which gets them in order.
pub fn simulate<P: Strategy, T: Send, E>(
    players: impl Fn() -> [P; TABLE] + Sync,
    hands: u64,
    seed: Seed,
    keep: impl Fn(u64, Hand) -> T + Sync,
    mut deliver: impl FnMut(Vec<T>) -> Result<(), E>,
) -> Result<Results, E> {
    let sitting = |index: u64| {
        let (mut players, mut results) = (players(), Results::default());
        let (mut deck, mut minds) = (seed.stream("deck", index), seed.stream("decisions", index));
        let play = |number| {
            let (mut hand, seating) =
                (Hand::new([BUY_IN; TABLE], Deal::shuffled(&mut deck)), seating(number));
            while let Some(seat) = hand.to_act() {
                let action = players[seating[seat].index()].decide(
                    &View::new(&hand, seat),
                    &seating,
                    &mut minds,
                );
                hand.act(seat, action).expect("an NPC only takes legal actions");
            }
            for (seat, figures) in Seat::ALL.into_iter().zip(Figures::of(&hand)) {
                results[seating[seat].index()][seat].merge(figures);
                players[seating[seat].index()].observe(Onlooker::new(&hand), seat, &seating);
            }
            keep(number, hand)
        };
        let kept: Vec<T> = (index * SITTING..hands.min((index + 1) * SITTING)).map(play).collect();
        (results, kept)
    };

    let (mut totals, sittings) = (Results::default(), hands.div_ceil(SITTING));
    for first in (0..sittings).step_by(SITTINGS_A_BATCH as usize) {
        let batch: Vec<_> =
            (first..sittings.min(first + SITTINGS_A_BATCH)).into_par_iter().map(sitting).collect();
        for (results, kept) in batch {
            totals
                .as_flattened_mut()
                .iter_mut()
                .zip(results.as_flattened())
                .for_each(|(total, &figures)| total.merge(figures));
            deliver(kept)?;
        }
    }
    Ok(totals)
}

/// [`simulate`], for the figures alone.
pub fn figures<P: Strategy>(
    players: impl Fn() -> [P; TABLE] + Sync,
    hands: u64,
    seed: Seed,
) -> Results {
    let Ok(results) =
        simulate(players, hands, seed, |_, _| (), |_| Ok::<_, std::convert::Infallible>(()));
    results
}
