//! What a solution says of one node, in the suits that were asked for.

use super::betting::{Stage, TreeConfig};
use super::cfr::WalkMode;
use super::config::{Lock, SolveConfig};
use super::equity::wins_less_losses;
use super::error::SolveError;
use super::input::SolverInput;
use super::learning::Solver;
use super::line::{Line, LineStep};
use super::node::SolvedNode;
use super::runout::Threads;
use super::seat::SolverSeat;
use super::solution::Solution;
use super::storage::Precision;
use crate::cards::{Card, CardSet};
use crate::poker::range::{Combo, Range};
use crate::poker::starting_hand::StartingHand;

/// How well a river is solved again, as a share of its pot.
const RIVER_ACCURACY: f64 = 0.001;
/// A hand whose rivals are nearly all blocked by it has figures that are mostly rounding.
const LEAST_OPPOSITION: f64 = 1e-4;

/// A hand that gets to a node this much less often than the commonest is left over from the first
/// iterations, and so is its strategy.
const LEAST_WEIGHT: f64 = 0.002;

/// One player's range at a node.
#[derive(Clone, Debug, Default)]
pub struct RangeReport {
    /// Those that the board allows, even if they never get here.
    pub hands: Vec<HandReport>,
    /// The chips that the range ends with when both players follow the solution.
    pub ev: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct HandReport {
    pub cards: [Card; 2],
    /// Its weight in the range, times how often it gets here.
    pub weight: f64,
    /// The chance that the player holds it here, given what the other may hold.
    pub chance: f64,
    /// How often it takes each action, if its player is to act.
    pub frequencies: Vec<f64>,
    pub is_locked: bool,
    /// None if the other player never gets here with a hand that it does not block.
    pub outlook: Option<Outlook>,
}

/// Worths are the chips that a hand ends with from here on, so that folding is worth 0. They are
/// those of its best play against the solution, since it has learnt nothing sound about what follows
/// an action that it never takes.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub equity: f64,
    pub ev: f64,
    /// By action, if its player is to act.
    pub action_evs: Vec<f64>,
}

impl RangeReport {
    pub fn hand(&self, cards: [Card; 2]) -> Option<&HandReport> {
        self.hands.iter().find(|hand| hand.cards == cards)
    }

    /// A hand with less weight is not really in the range.
    pub fn least_weight(&self) -> f64 {
        (self.most_weight() * LEAST_WEIGHT).max(f64::MIN_POSITIVE)
    }

    /// It is never quite 0, so it can be divided by.
    pub fn most_weight(&self) -> f64 {
        self.hands.iter().map(|hand| hand.weight).fold(f64::MIN_POSITIVE, f64::max)
    }

    pub fn all(&self) -> HandGroup<'_> {
        HandGroup(self.hands.iter().collect())
    }

    /// By [`StartingHand::index`].
    pub fn by_starting_hand(&self) -> Vec<HandGroup<'_>> {
        let mut groups: Vec<_> = StartingHand::all().map(|_| HandGroup(Vec::new())).collect();
        for hand in &self.hands {
            groups[StartingHand::of(hand.cards).index()].0.push(hand);
        }
        groups
    }

    pub fn those(&self, is_wanted: impl Fn([Card; 2]) -> bool) -> HandGroup<'_> {
        HandGroup(self.hands.iter().filter(|hand| is_wanted(hand.cards)).collect())
    }
}

/// Some of a range's hands, whose figures are means by how likely each is.
pub struct HandGroup<'a>(pub Vec<&'a HandReport>);

impl HandGroup<'_> {
    pub fn combos(&self) -> f64 {
        self.0.iter().map(|hand| hand.weight).sum()
    }

    pub fn chance(&self) -> f64 {
        self.0.iter().map(|hand| hand.chance).sum()
    }

    fn mean(&self, figure: impl Fn(&HandReport) -> Option<f64>) -> Option<f64> {
        let known = self.0.iter().filter_map(|hand| Some((hand.chance, figure(hand)?)));
        let (total, sum) = known.fold((0.0, 0.0), |(total, sum), (chance, figure)| {
            (total + chance, sum + chance * figure)
        });
        (total > 0.0).then(|| sum / total)
    }

    pub fn frequency(&self, action: usize) -> Option<f64> {
        self.mean(|hand| hand.frequencies.get(action).copied())
    }

    /// How often it takes each action. None if it never gets here, or is not to act.
    pub fn strategy(&self) -> Option<Vec<f32>> {
        let actions =
            self.0.first().map(|hand| hand.frequencies.len()).filter(|&count| count > 0)?;
        (0..actions).map(|action| Some(self.frequency(action)? as f32)).collect()
    }

    pub fn action_ev(&self, action: usize) -> Option<f64> {
        self.mean(|hand| hand.outlook.as_ref()?.action_evs.get(action).copied())
    }

    pub fn equity(&self) -> Option<f64> {
        self.mean(|hand| Some(hand.outlook.as_ref()?.equity))
    }

    pub fn ev(&self) -> Option<f64> {
        self.mean(|hand| Some(hand.outlook.as_ref()?.ev))
    }
}

impl Solution {
    /// The ranges of `seats` at the end of `line`. A river that was not kept is solved again.
    pub fn report<const N: usize>(
        &self,
        line: &Line,
        seats: [SolverSeat; N],
    ) -> Result<[RangeReport; N], SolveError> {
        let (node, rest) = SolvedNode::find(self, line);
        let Some((_, on_the_river)) = rest.split_first() else {
            return Ok(seats.map(|seat| self.range_at(&node, line, seat)));
        };
        let before = &line.steps()[..line.steps().len() - on_the_river.len()];
        let config = self.river_config(&node, line, before);
        let line = Line::of(on_the_river, &config.board, &config.tree)?;
        let mut solver = Solver::new(SolverInput::new(config)?, Threads::One)?;
        let mut iterations = 0..2000;
        solver.solve_to(RIVER_ACCURACY, |_| iterations.next().is_some());
        solver.solution.report(&line, seats)
    }

    /// The hands of `seat` that `board` allows, each with its place in the figures of `node`.
    fn places<'a>(
        &'a self,
        node: &'a SolvedNode<'_>,
        board: &[Card],
        seat: SolverSeat,
    ) -> impl Iterator<Item = ([Card; 2], usize)> + 'a {
        let (hands, dealt) = (self.game.hands(seat), CardSet::of(board));
        let possible = hands.cards.iter().filter(move |cards| !dealt.overlaps(CardSet::of(*cards)));
        possible.filter_map(|&cards| Some((cards, hands.place_of(node.suits.hand(cards))?.into())))
    }

    /// `deal` is the node at which the river comes, and `before` the steps up to its card.
    fn river_config(&self, deal: &SolvedNode<'_>, line: &Line, before: &[LineStep]) -> SolveConfig {
        let range = |seat: SolverSeat| {
            let (reach, scale) = (&deal.reach[seat], self.game.hands(seat).scale);
            // A hand that never gets here is kept with next to no weight, so that it has a worth.
            let least = (reach.iter().copied().fold(0.0, f64::max) * 1e-9).max(1e-20);
            let combo = |(cards, place): (_, usize)| Combo {
                cards,
                weight: reach[place].max(least) as f32 * scale,
            };
            Range(self.places(deal, &line.board, seat).map(combo).collect())
        };
        let (whole, start) = (&self.config().tree, deal.state.next_street());
        let stack = if whole.stage(&start) == Stage::Ending { 0.0 } else { whole.all_in(&start) };
        let tree =
            TreeConfig { pot: whole.pot_at(&start), stack, taken: Vec::new(), ..whole.clone() };
        let moved = |lock: &Lock| {
            Some(Lock { line: lock.line.strip_prefix(before)?.to_vec(), ..lock.clone() })
        };
        SolveConfig {
            locks: self.config().locks.iter().filter_map(moved).collect(),
            ..SolveConfig::new(&line.board, SolverSeat::BOTH.map(range), tree, Precision::Full)
        }
    }

    fn range_at(&self, node: &SolvedNode<'_>, line: &Line, seat: SolverSeat) -> RangeReport {
        let (own, rivals) = (self.game.hands(seat), self.game.hands(seat.other()));
        let (reach, rival_reach) = (&node.reach[seat], &node.reach[seat.other()]);
        let opposition = own.opposition(rivals, rival_reach);
        let least = LEAST_OPPOSITION * rival_reach.iter().sum::<f64>();
        let deals: f64 = reach.iter().zip(&opposition).map(|(reach, rivals)| reach * rivals).sum();
        let whole_reach = reach.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let actions = if node.state.to_act == seat { node.actions() } else { Vec::new() };
        let (strategy, locked) = (node.strategy(), node.locked_hands());
        let (best, by_action) = node.values(seat, WalkMode::BestResponse);
        let wins = wins_less_losses(
            &self.game.input.hands,
            &node.runout.board,
            seat,
            rival_reach,
            &self.game.flop_matchups,
        );
        let in_chips = |pots: f64| {
            let pot = self.config().tree.pot;
            let chips = pot * (0.5 + pots) + node.state.put_in(seat);
            // What is nothing but rounding would show as a worth just below folding's.
            if chips.abs() < self.config().tree.pot_at(&node.state) * 1e-4 { 0.0 } else { chips }
        };
        let hand = |(cards, place): ([Card; 2], usize)| {
            let opposed = opposition[place];
            let outlook = || Outlook {
                equity: (0.5 + wins[place] / opposed / 2.0).clamp(0.0, 1.0),
                ev: in_chips(best[place] / opposed),
                action_evs: by_action.iter().map(|row| in_chips(row[place] / opposed)).collect(),
            };
            HandReport {
                cards,
                weight: reach[place] * f64::from(own.scale),
                // Where the other player never gets, a hand is as likely as its weight.
                chance: if deals > 0.0 {
                    reach[place] * opposed / deals
                } else {
                    reach[place] / whole_reach
                },
                frequencies: (0..actions.len()).map(|action| strategy[action][place]).collect(),
                is_locked: !actions.is_empty() && locked[place],
                outlook: (opposed > least).then(outlook),
            }
        };
        let values = node.values(seat, WalkMode::Value).0;
        let won: f64 = reach.iter().zip(values).map(|(reach, value)| reach * value).sum();
        RangeReport {
            hands: self.places(node, &line.board, seat).map(hand).collect(),
            ev: (deals > 0.0).then(|| in_chips(won / deals)),
        }
    }
}
