//! Looks for the bet sizes that pay against the Pro as people meet it.
//!
//! It plays the blueprint, and tries other sizes at random. From its own hands alone it learns what
//! each size wins in each kind of spot, and then bets the sizes that won most.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::poker::all_in_ev::expected_nets;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::SpotKind;
use crate::poker::entrant::{Lineup, rotation};
use crate::poker::hand::Hand;
use crate::poker::npc::{HandClass, Kind, Npc, raise_or_call};
use crate::poker::pro::Pro;
use crate::poker::rates::Rates;
use crate::poker::seat::Seat;
use crate::poker::sim::{Forfeit, SimPlayer, SimTurn, Simulation};
use crate::poker::starting_hand::{PreflopRanking, StartingHand};
use crate::poker::view::{PublicView, View};
use crate::poker::{Chips, TABLE};
use crate::random::{Seed, SeededRng};
use crate::statistics::Moments;

/// Raises, as percentages of the pot after calling. The last is all in at any usual depth.
const SIZES: [Chips; 8] = [15, 40, 65, 100, 160, 280, 600, 10_000];
/// How often it tries a size at random while it learns: before the flop, and after it.
const TRIALS: [f64; 2] = [0.35, 0.6];
/// It trusts nothing that it has tried fewer times.
const FEWEST_TRIALS: u64 = 25;
/// Gains are counted in such parts of the pot.
const PARTS: f64 = 1_000.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holding {
    Weak,
    Middling,
    Strong,
}

impl Holding {
    fn of(view: &View<'_>) -> Self {
        let is_in_top =
            |top| PreflopRanking::for_table(TABLE).is_in_top(StartingHand::of(view.hole), top);
        let [is_middling, is_strong] = match view.table.board() {
            [] => [35.0, 7.0].map(is_in_top),
            board => {
                let class = HandClass::of(view.hole, board);
                [class > HandClass::AceHigh, class >= HandClass::TopPair]
            }
        };
        [Self::Weak, Self::Middling, Self::Strong]
            [usize::from(is_middling) + usize::from(is_strong)]
    }
}

/// What a bet of one size did in one kind of spot, with any hand.
#[derive(Clone, Copy, Default)]
pub struct SizeRecord {
    pub folds: u64,
    /// What it would have won with no chance at a showdown, in [`PARTS`].
    bluffs: Moments,
}

impl SizeRecord {
    pub fn trials(self) -> u64 {
        self.bluffs.count()
    }

    /// What a bluff wins in pots, and half of the 95% interval of that.
    pub fn bluff_gain(self) -> [f64; 2] {
        [self.bluffs.mean(), self.bluffs.ci95()].map(|parts| parts / PARTS)
    }
}

#[derive(Default)]
pub struct SizeHunter {
    /// A size goes by its percentage. None is the blueprint's own action.
    gains: BTreeMap<(SpotKind, Holding, Option<Chips>), Moments>,
    pub sizes: BTreeMap<(SpotKind, Chips), SizeRecord>,
}

fn kind_of(view: &View<'_>) -> SpotKind {
    SpotKind::of(view.table, view.seat)
}

/// What it tries at a decision of the hand with this `number`, if anything.
fn trial_at(view: &View<'_>, number: u64, seed: Seed) -> Option<Option<Chips>> {
    let mut rng = seed.derive("hand", number).stream("trial", view.table.log().len() as u64);
    let is_tried = rng.random_bool(TRIALS[usize::from(view.spot().street > Street::Preflop)]);
    // The blueprint's action is tried as often as three sizes, since all are compared with it.
    let size = SIZES.get(rng.random_range(0..SIZES.len() + 3)).copied();
    (is_tried && view.raise_range().is_some()).then_some(size)
}

impl SizeHunter {
    /// Learns from so many `hands`. `played` is called after each.
    pub fn learn(hands: u64, seed: Seed, played: impl Fn() + Sync) -> Self {
        let (untaught, mut hunter) = (Self::default(), Self::default());
        let keep = |number, hand| {
            played();
            (number, hand)
        };
        let study = |hands: Vec<(u64, Hand)>| {
            hands.iter().for_each(|(number, hand)| hunter.study(*number, hand, seed));
            Ok::<_, Forfeit>(())
        };
        let learnt = Simulation::new(hands, seed).run(|| untaught.table(Some(seed)), keep, study);
        learnt.expect("a strategy always acts");
        hunter
    }

    /// What it wins on new deals, with nothing left to chance but the cards.
    pub fn measure(&self, hands: u64, seed: Seed, played: impl Fn() + Sync) -> Rates {
        let simulation = Simulation::duplicate(hands, seed.derive("measure", 0));
        let results =
            simulation.run(|| self.table(None), |_, _| played(), |_| Ok::<_, Forfeit>(()));
        results.expect("a strategy always acts")[0].rates()
    }

    fn table(&self, trials: Option<Seed>) -> [HunterOrPro<'_>; TABLE] {
        std::array::from_fn(|player| match player {
            0 => HunterOrPro::Hunter(self, trials),
            _ => HunterOrPro::Pro(Npc::new(Kind::Pro)),
        })
    }

    fn study(&mut self, number: u64, hand: &Hand, seed: Seed) {
        let is_own = |seat: &Seat| rotation(number)[*seat].index() == 0;
        let Some(seat) = Seat::ALL.into_iter().find(is_own) else { return };
        let net = expected_nets(hand, 0.0).unwrap_or_else(|| hand.nets())[seat];
        for depth in (0..hand.log.len()).filter(|&depth| hand.log[depth].spot.seat == seat) {
            let before = hand.until(depth);
            let view = View::new(&before, seat);
            let Some(size) = trial_at(&view, number, seed) else { continue };
            let in_parts = |chips: Chips| (chips as f64 / view.spot().pot as f64 * PARTS) as i64;
            let gains = self.gains.entry((kind_of(&view), Holding::of(&view), size)).or_default();
            gains.add(in_parts(net + before.put_in(seat)));
            if let (Some(size), Action::RaiseTo(to)) = (size, hand.log[depth].action) {
                let all_fold = hand.log[depth + 1..].iter().all(|it| it.action == Action::Fold);
                let record = self.sizes.entry((kind_of(&view), size)).or_default();
                record.folds += u64::from(all_fold);
                record.bluffs.add(in_parts(if all_fold {
                    view.spot().pot
                } else {
                    view.spot().own_bet - to
                }));
            }
        }
    }

    /// The size that has won most with such a hand, if it has surely won more than the blueprint. A
    /// size that is sure to pay as a bluff pays with any hand.
    fn best_size(&self, view: &View<'_>) -> Option<Chips> {
        let (kind, holding) = (kind_of(view), Holding::of(view));
        let at_least = |gains: &Moments| {
            (gains.count() >= FEWEST_TRIALS).then(|| gains.mean() - gains.ci95() / 2.0)
        };
        let sure_gain = |size: Chips| {
            let as_played = self.gains.get(&(kind, holding, Some(size))).and_then(at_least);
            let as_a_bluff =
                self.sizes.get(&(kind, size)).and_then(|record| at_least(&record.bluffs));
            Some((size, as_played.into_iter().chain(as_a_bluff).reduce(f64::max)?))
        };
        let (size, gain) =
            SIZES.into_iter().filter_map(sure_gain).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (gain > self.gains.get(&(kind, holding, None))?.mean().max(0.0)).then_some(size)
    }
}

enum HunterOrPro<'a> {
    /// With the seed of its trials, while it learns.
    Hunter(&'a SizeHunter, Option<Seed>),
    Pro(Npc),
}

impl SimPlayer for HunterOrPro<'_> {
    fn act(&self, turn: &SimTurn<'_>, rng: &mut SeededRng) -> Result<Action, String> {
        let view = &turn.view;
        let size = match *self {
            Self::Pro(ref pro) => return pro.act(turn, rng),
            Self::Hunter(_, Some(seed)) => trial_at(view, turn.number, seed).flatten(),
            Self::Hunter(hunter, None) => {
                hunter.best_size(view).filter(|_| view.raise_range().is_some())
            }
        };
        Ok(match size {
            Some(percent) => {
                raise_or_call(view, view.table.betting().pot_raise(view.seat, (percent, 100)))
            }
            None => Pro::default().decide(view, rng),
        })
    }

    fn review(&mut self, _: PublicView<'_>, _: Seat, _: &Lineup) {}

    fn is_a_guest(&self) -> bool {
        matches!(self, Self::Hunter(..))
    }
}
