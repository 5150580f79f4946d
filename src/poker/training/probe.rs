//! Looks for what a sharp player would find against a table of one kind of NPC.
//!
//! It starts from the Pro's blueprint, and learns by the same traversals against opponents whose
//! rules never change. What it then wins is a lower bound on how much they can be exploited.

use std::sync::Mutex;

use rand::RngExt;
use rayon::prelude::*;

use super::deal::{DEALS_A_BOARD, TrainingBoard};
use super::regrets::{RegretStore, SituationRegrets};
use super::traversal::{LearnerDecision, TrainingOpponents, Traversal};
use crate::locked;
use crate::poker::betting::Action;
use crate::poker::entrant::Lineup;
use crate::poker::entrant::rotation;
use crate::poker::hand::Hand;
use crate::poker::npc::{Npc, NpcStrategy};
use crate::poker::pro::{AbstractActions, Bucket, CommonRandoms, Pro, Situation, Sizing, Texture};
use crate::poker::rates::Rates;
use crate::poker::seat::Seat;
use crate::poker::sim::{Forfeit, STINT, Simulation};
use crate::poker::view::{PublicView, View};
use crate::poker::{BUY_IN, TABLE};
use crate::random::{Seed, SeededRng};

/// How many big blinds of regret it takes to leave the blueprint. With less, noise leads it astray.
const TRUST: f32 = 400.0;

/// After so many boards, an opponent who remembers gets to know its play afresh.
const BOARDS_A_MEETING: u64 = 16;

pub struct ExploitProbe<F> {
    pro: Pro,
    new_opponent: F,
    /// The sizes that it bets.
    sizing: Sizing,
    regrets: RegretStore,
}

impl<F: Fn() -> Npc + Sync> ExploitProbe<F> {
    pub fn new(pro: Pro, new_opponent: F, sizing: Sizing) -> Self {
        Self { pro, new_opponent, sizing, regrets: RegretStore::default() }
    }

    /// Plays `boards` boards, and calls `played_one` after each.
    pub fn train(&self, boards: u64, seed: Seed, played_one: impl Fn() + Sync) {
        for first in (0..boards).step_by(BOARDS_A_MEETING as usize) {
            let opponent = self.acquaintance(seed.derive("meeting", first));
            (first..boards.min(first + BOARDS_A_MEETING)).into_par_iter().for_each(|board| {
                self.play(&opponent, &mut seed.stream("probe", board));
                played_one();
            });
        }
    }

    /// An opponent who has watched it for half a stint. What beats a stranger may lose to that.
    fn acquaintance(&self, seed: Seed) -> Npc {
        let mut watcher = (self.new_opponent)();
        let hands = if watcher.memory().is_some() { STINT / 2 } else { 0 };
        let watch = |hands: Vec<(u64, Hand)>| {
            for (number, hand) in hands {
                let [_, own, ..] = seat_of_the_probe(number).clockwise();
                watcher.observe(PublicView::new(&hand), own, &rotation(number));
            }
            Ok::<_, Forfeit>(())
        };
        let played =
            Simulation::new(hands, seed).run(|| self.players(), |nth, hand| (nth, hand), watch);
        played.expect("a strategy always acts");
        watcher
    }

    fn players(&self) -> [ProbeSeat<'_, F>; TABLE] {
        std::array::from_fn(|index| match index {
            0 => ProbeSeat::ExploitProbe(self),
            _ => ProbeSeat::Opponent((self.new_opponent)()),
        })
    }

    /// What it wins on new deals, from opponents who learn if they can, and who treat it as a person if
    /// it `is_a_guest`. `played` gets each count of hands.
    pub fn measure(&self, hands: u64, seed: Seed, is_a_guest: bool, played: impl Fn(u64)) -> Rates {
        let deliver = |hands: Vec<()>| {
            played(hands.len() as u64);
            Ok::<_, Forfeit>(())
        };
        // One who remembers would meet each duplicate deal six times, and take chance for habit.
        let dealing = if (self.new_opponent)().memory().is_some() {
            Simulation::new
        } else {
            Simulation::duplicate
        };
        let results = dealing(hands, seed).deliberating(is_a_guest).run(
            || self.players(),
            |_, _| (),
            deliver,
        );
        results.expect("a strategy always acts")[0].rates()
    }

    fn play(&self, opponent: &Npc, rng: &mut SeededRng) {
        let board = &TrainingBoard::shuffled(rng);
        for number in 0..DEALS_A_BOARD as u64 {
            let lineup = rotation(number);
            let learner = seat_of_the_probe(number);
            let sparring = FrozenOpponents {
                probe: self,
                opponent,
                lineup,
                board,
                dice: CommonRandoms(rng.random()),
            };
            Traversal::new(sparring, board, learner, BUY_IN, rng).run(1.0);
        }
    }

    fn block(&self, table: PublicView<'_>, seat: Seat) -> &Mutex<SituationRegrets> {
        let situation = Situation::new(table, seat, Sizing::Usual);
        self.regrets.find_or_add(situation.key, || {
            let mixes = self.pro.blueprint().rows(situation);
            SituationRegrets::leaning_to(situation.key, mixes.map(|mix| mix.map(|it| it * TRUST)))
        })
    }
}

fn seat_of_the_probe(number: u64) -> Seat {
    Seat::new((TABLE - number as usize % TABLE) % TABLE)
}

enum ProbeSeat<'a, F> {
    ExploitProbe(&'a ExploitProbe<F>),
    Opponent(Npc),
}

impl<F: Fn() -> Npc + Sync> NpcStrategy for ProbeSeat<'_, F> {
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        let probe = match self {
            Self::ExploitProbe(probe) => probe,
            Self::Opponent(npc) => return npc.decide(view, lineup, rng),
        };
        let board = view.table.board();
        let bucket = Bucket::of(view.hole, board);
        let mut block = locked(probe.block(view.table, view.seat));
        let mix = block.rows_for(Texture::of(board))[bucket.index()].mix(view.spot().to_call > 0);
        AbstractActions::unrestricted(view.table, view.seat, probe.sizing).pick(mix, rng.random())
    }

    fn deliberate(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        let probe_is_in = view.table.betting().live.iter().any(|seat| lineup[seat].index() == 0);
        match self {
            Self::Opponent(npc) if probe_is_in => npc.deliberate(view, lineup, rng),
            _ => self.decide(view, lineup, rng),
        }
    }

    fn observe(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        if let Self::Opponent(npc) = self {
            npc.observe(hand, seat, lineup);
        }
    }
}

struct FrozenOpponents<'a, 'b, F> {
    probe: &'a ExploitProbe<F>,
    opponent: &'b Npc,
    lineup: Lineup,
    board: &'b TrainingBoard,
    dice: CommonRandoms,
}

impl<'a, F: Fn() -> Npc + Sync> TrainingOpponents<'a> for FrozenOpponents<'a, '_, F> {
    fn answer(&self, hand: &Hand, seat: Seat) -> Action {
        let view = View::new(hand, seat);
        let luck = self.dice.at(&view.spot()).luck;
        match self.opponent {
            // The same as its own decision, but for a bucket that is already known.
            Npc::Pro(pro) => {
                let bucket = self.board.bucket(view.hole, view.spot().street);
                AbstractActions::new(view.table, seat, Sizing::Usual)
                    .pick(pro.chart(view.table, seat).mix(bucket), luck)
            }
            npc => {
                npc.decide(&view, &self.lineup, &mut Seed(luck.to_bits().into()).stream("mind", 0))
            }
        }
    }

    fn choice(&self, table: PublicView<'_>, seat: Seat) -> LearnerDecision<'a> {
        let menu = AbstractActions::unrestricted(table, seat, self.probe.sizing);
        LearnerDecision { menu, block: self.probe.block(table, seat) }
    }
}
