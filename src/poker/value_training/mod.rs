//! How the value networks are learnt, from nothing but the Pro's own solves.
//!
//! A solve of the first round leads to solves of flops, each of those to turns, and each of those to
//! rivers. What a later round's solves win is an [`example`] for the end of the round before it. So the
//! turn's network is right first, and each generation brings the earlier ones nearer.

mod example;
mod fit;
mod range_state;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use self::example::{Example, Surpluses};
use self::fit::fit;
use self::range_state::RangeState;
use crate::cards::CardSet;
use crate::poker::betting::Street;
use crate::poker::lookahead::{Matchups, ValueNetwork, ValueNetworks};
use crate::random::{Seed, SeededRng};

const GENERATIONS: usize = 12;
/// By street: how many ends of a solve are learnt from, and on how many deals each. The ends of one
/// solve share their deals, since it takes long to prepare a board.
const ENDS: [usize; 3] = [4, 3, 3];
const DEALS: [usize; 3] = [2, 2, 2];
/// By street: of the solves on those deals, how many are followed to their own ends.
const FOLLOWED: [usize; 3] = [1, 1, 0];
/// By street: for how many generations an example is kept. All but the turn's rest on older networks.
const LIFETIMES: [usize; 3] = [4, 6, usize::MAX];

type ByStreet<T> = [Vec<T>; 3];

pub struct ValueTrainer {
    seed: Seed,
    pub networks: ValueNetworks,
    examples: ByStreet<Example>,
    /// By street: how many examples each generation that is kept has made.
    counts: ByStreet<usize>,
    generations: u64,
}

impl ValueTrainer {
    pub fn new(seed: Seed) -> Self {
        let networks = ValueNetworks(std::array::from_fn(|_| ValueNetwork::zeros()));
        Self {
            seed,
            networks,
            examples: Default::default(),
            counts: Default::default(),
            generations: 0,
        }
    }

    /// How many of so many `tables` each generation has. The first ones are soon forgotten, and so are small.
    pub fn schedule(tables: usize) -> impl Iterator<Item = usize> {
        let squares = (1..=GENERATIONS).map(|generation| generation * generation);
        let total: usize = squares.clone().sum();
        squares.map(move |square| (tables * square).div_ceil(total))
    }

    /// Learns from the solves that follow so many random `tables`.
    pub fn learn_a_generation(&mut self, tables: usize) {
        self.generations += 1;
        let seed = self.seed.derive("generation", self.generations);
        let preflop = Matchups::on(&[]);
        let at_a_table = |index: usize| {
            let (rng, mut examples) =
                (&mut seed.stream("table", index as u64), ByStreet::default());
            self.follow(&RangeState::before_the_flop(rng), &preflop, &mut examples, rng);
            examples
        };
        let mut made: Vec<_> =
            (0..tables).into_par_iter().with_max_len(1).map(at_a_table).collect();
        for (street, (examples, counts)) in
            self.examples.iter_mut().zip(&mut self.counts).enumerate()
        {
            if counts.len() == LIFETIMES[street] {
                examples.drain(..counts.remove(0));
            }
            counts.push(made.iter().map(|made| made[street].len()).sum());
            examples.extend(made.iter_mut().flat_map(|made| made[street].drain(..)));
        }
        let learners = self.networks.0.par_iter_mut().zip(&self.examples).enumerate();
        learners.for_each(|(street, (network, examples))| {
            *network = fit(examples, &mut seed.stream("fit", street as u64));
        });
    }

    /// Solves the round that begins at `start`, with an opening that may be unusual, and learns from
    /// its ends.
    fn follow(
        &self,
        start: &RangeState,
        matchups: &Matchups,
        examples: &mut ByStreet<Example>,
        rng: &mut SeededRng,
    ) {
        let count = ENDS[start.state.betting.street as usize];
        let taken = start.unusual_opening(rng);
        let ends =
            start.solve(&taken, matchups, &self.networks, |it| start.ends_of(it, count, rng));
        self.learn_from(&ends, matchups, examples, rng);
    }

    fn learn_from(
        &self,
        ends: &[RangeState],
        matchups: &Matchups,
        examples: &mut ByStreet<Example>,
        rng: &mut SeededRng,
    ) {
        let Some(street) = ends.first().map(|end| end.state.betting.street) else { return };
        let next = Street::ALL[street as usize + 1];
        let mut surpluses: Vec<_> =
            ends.iter().map(|end| Surpluses::at(end, matchups, &self.networks)).collect();
        let mut seen = CardSet::of(&matchups.board);
        for deal in 0..DEALS[street as usize] {
            let mut board = matchups.board.clone();
            board.resize_with(next.board_cards(), || seen.draw(rng));
            let later = Matchups::on(&board);
            for (end, surpluses) in ends.iter().zip(&mut surpluses) {
                let start = end.on(next);
                let is_followed = deal < FOLLOWED[street as usize];
                let taken = if is_followed { start.unusual_opening(rng) } else { Vec::new() };
                let later_ends = start.solve(&taken, &later, &self.networks, |solver| {
                    surpluses.add(solver);
                    if is_followed {
                        start.ends_of(solver, ENDS[next as usize], rng)
                    } else {
                        Vec::new()
                    }
                });
                self.learn_from(&later_ends, &later, examples, rng);
            }
        }
        examples[street as usize].extend(surpluses.iter().flat_map(Surpluses::examples));
    }
}
