//! The betting tree, in sequence form.
//!
//! A sequence is one player's actions so far, and goes by the last of them. How often a hand plays
//! a sequence, and what it wins by it, are all that CFR needs.

use std::ops::Range;

use super::betting::{BettingState, RIVER, Stage, TreeConfig};
use super::chunk::{Chunk, LANES};
use super::error::{MOST_NODES, SolveError};
use super::seat::SolverSeat;

/// A river's subtrees are put together until their endings nearly fill the lanes of a showdown, or
/// there are so many that the work would no longer fit in the processor's cache.
const SPARE_LANES: usize = 2;
const MOST_ENDINGS: usize = 6 * LANES;

/// How much of each thing one street has.
#[derive(Clone, Copy, Debug, Default)]
pub struct StreetSize {
    pub nodes: usize,
    /// By player, over all their decisions.
    pub actions: [usize; 2],
    pub endings: usize,
    pub deals: usize,
}

/// Counts what follows `start`, by street, without building it.
pub fn measure(config: &TreeConfig, start: BettingState) -> Result<[StreetSize; 3], SolveError> {
    let mut sizes = [StreetSize::default(); 3];
    let mut waiting = vec![start];
    for _ in 0..MOST_NODES {
        let Some(state) = waiting.pop() else { return Ok(sizes) };
        let size = &mut sizes[state.street];
        size.nodes += 1;
        match config.stage(&state) {
            Stage::Ending => size.endings += 1,
            Stage::Deal => {
                size.deals += 1;
                waiting.push(state.next_street());
            }
            Stage::Decision => {
                let actions = config.actions_at(&state);
                size.actions[state.to_act] += actions.len();
                waiting.extend(actions.into_iter().map(|action| config.after(state, action)));
            }
        }
    }
    Err(SolveError::TooManyNodes)
}

#[derive(Clone)]
pub struct Decision {
    /// The player's sequence so far.
    pub parent: usize,
    /// The sequences that its actions make.
    pub actions: Range<usize>,
    /// Which of its actions was really taken.
    pub taken: Option<usize>,
}

/// What a hand wins from each of the rival's hands, in starting pots and beyond half of that pot.
#[derive(Clone, Copy, Default)]
pub struct Payoff<T> {
    /// It gains this if it is the stronger, and loses it if it is the weaker.
    pub at_stake: T,
    /// It gains this in any case.
    pub fixed: T,
}

impl Payoff<f64> {
    pub fn at(state: &BettingState, seat: SolverSeat, config: &TreeConfig) -> Self {
        let half = config.pot / 2.0 + state.matched();
        let rake = config.rake.of(2.0 * half);
        let (at_stake, fixed) = match state.folder {
            None => (half - rake / 2.0, -rake / 2.0),
            Some(folder) if folder == seat => (0.0, -half),
            Some(_) => (0.0, half - rake),
        };
        Self { at_stake: at_stake / config.pot, fixed: fixed / config.pot }
    }
}

/// Sixteen endings, a lane each. Spare lanes pay nothing.
#[derive(Default)]
pub struct EndingBatch {
    pub sequences: [u32; LANES],
    pub payoff: Payoff<Chunk>,
}

/// One player's side of a [`Forest`]. Its sequences are numbered with the actions first, and then
/// the empty sequence of each start.
#[derive(Default)]
pub struct Sequences {
    pub action_count: usize,
    /// How many actions the player has in the street's earlier forests.
    pub earlier_actions: usize,
    /// Each comes before those that follow from it.
    pub decisions: Vec<Decision>,
    pub endings: Vec<EndingBatch>,
    /// The sequence at each deal. The nth deal leads to the next street's nth start.
    pub deals: Vec<usize>,
}

impl Sequences {
    /// Where one chunk's actions are in the table of a range that has `width` chunks.
    #[inline(always)]
    pub fn span(&self, chunk: usize, width: usize) -> Range<usize> {
        let first = self.earlier_actions * width + chunk * self.action_count;
        first..first + self.action_count
    }
}

/// The subtrees of some of a street's starts, which are worked on together.
pub struct Forest {
    pub starts: Range<usize>,
    pub players: [Sequences; 2],
}

#[derive(Clone)]
pub enum Node {
    /// `index` is its place among the player's decisions in that forest.
    Decision {
        forest: usize,
        index: usize,
        children: Range<usize>,
    },
    /// The start of the next street to which it leads.
    Deal(usize),
    Ending,
}

/// One street's betting, after each way in which the street can be reached. Those are its starts,
/// and its first nodes.
pub struct StreetTree {
    pub nodes: Vec<Node>,
    /// Only a river has more than one.
    pub forests: Vec<Forest>,
    /// By player.
    pub action_counts: [usize; 2],
}

impl StreetTree {
    pub fn deal_count(&self) -> usize {
        self.forests[0].players[0].deals.len()
    }
}

/// The streets from `first` to the river. Their size must have been measured.
pub fn build(config: &TreeConfig, first: usize) -> Result<Vec<StreetTree>, SolveError> {
    let mut starts = vec![BettingState::at_start(first)];
    let mut streets = Vec::new();
    for _ in first..=RIVER {
        let mut builder = StreetBuilder {
            config,
            street: empty_street(starts.len()),
            deals: Vec::new(),
            endings: Vec::new(),
        };
        builder.add_starts(&starts)?;
        streets.push(builder.street);
        starts = builder.deals;
    }
    Ok(streets)
}

fn empty_street(starts: usize) -> StreetTree {
    StreetTree { nodes: vec![Node::Ending; starts], forests: Vec::new(), action_counts: [0; 2] }
}

struct StreetBuilder<'a> {
    config: &'a TreeConfig,
    street: StreetTree,
    /// The next street's starts.
    deals: Vec<BettingState>,
    /// Those of the forest that is being built, each with the two players' sequences.
    endings: Vec<(BettingState, [usize; 2])>,
}

impl StreetBuilder<'_> {
    fn add_starts(&mut self, starts: &[BettingState]) -> Result<(), SolveError> {
        let (mut first, mut endings, mut actions) = (0, 0, [0; 2]);
        for (index, &start) in starts.iter().enumerate() {
            let size = measure(self.config, start)?[start.street];
            endings += size.endings;
            actions = SolverSeat::BOTH.map(|seat| actions[seat] + size.actions[seat]);
            let spare = endings.next_multiple_of(LANES) - endings;
            let is_full = start.street == RIVER && (spare <= SPARE_LANES || endings > MOST_ENDINGS);
            if is_full || index + 1 == starts.len() {
                self.add_forest(first..index + 1, starts, actions);
                (first, endings, actions) = (index + 1, 0, [0; 2]);
            }
        }
        Ok(())
    }

    fn add_forest(&mut self, starts: Range<usize>, states: &[BettingState], actions: [usize; 2]) {
        let players = SolverSeat::BOTH.map(|seat| Sequences {
            action_count: actions[seat],
            earlier_actions: self.street.action_counts[seat],
            ..Sequences::default()
        });
        let mut forest = Forest { starts: starts.clone(), players };
        for (nth, start) in starts.enumerate() {
            self.add_node(&mut forest, start, states[start], actions.map(|count| count + nth));
        }
        // A batch that has only folds is quicker to settle.
        self.endings.sort_by_key(|(state, _)| state.folder.is_some());
        for seat in SolverSeat::BOTH {
            forest.players[seat].endings =
                self.endings.chunks(LANES).map(|it| self.batch(it, seat)).collect();
        }
        self.endings.clear();
        self.street.forests.push(forest);
        self.street.action_counts =
            SolverSeat::BOTH.map(|seat| self.street.action_counts[seat] + actions[seat]);
    }

    fn add_node(
        &mut self,
        forest: &mut Forest,
        node: usize,
        state: BettingState,
        sequences: [usize; 2],
    ) {
        self.street.nodes[node] = match self.config.stage(&state) {
            Stage::Decision => self.add_decision(forest, state, sequences),
            Stage::Deal => {
                for seat in SolverSeat::BOTH {
                    forest.players[seat].deals.push(sequences[seat]);
                }
                self.deals.push(state.next_street());
                Node::Deal(self.deals.len() - 1)
            }
            Stage::Ending => {
                self.endings.push((state, sequences));
                Node::Ending
            }
        };
    }

    fn add_decision(
        &mut self,
        forest: &mut Forest,
        state: BettingState,
        mut sequences: [usize; 2],
    ) -> Node {
        let actions = self.config.actions_at(&state);
        let decisions = &mut forest.players[state.to_act].decisions;
        let first = decisions.last().map_or(0, |last| last.actions.end);
        let taken = self.config.taken_at(&state);
        let index = decisions.len();
        decisions.push(Decision {
            parent: sequences[state.to_act],
            actions: first..first + actions.len(),
            taken: actions.iter().position(|&it| Some(it) == taken),
        });
        let children = self.street.nodes.len()..self.street.nodes.len() + actions.len();
        self.street.nodes.resize(children.end, Node::Ending);
        for ((sequence, child), action) in (first..).zip(children.clone()).zip(actions) {
            sequences[state.to_act] = sequence;
            self.add_node(forest, child, self.config.after(state, action), sequences);
        }
        Node::Decision { forest: self.street.forests.len(), index, children }
    }

    fn batch(&self, endings: &[(BettingState, [usize; 2])], seat: SolverSeat) -> EndingBatch {
        let mut batch = EndingBatch::default();
        for (lane, (state, sequences)) in endings.iter().enumerate() {
            let Payoff { at_stake, fixed } = Payoff::at(state, seat, self.config);
            batch.sequences[lane] = sequences[seat] as u32;
            batch.payoff.at_stake.0[lane] = at_stake as f32;
            batch.payoff.fixed.0[lane] = fixed as f32;
        }
        batch
    }
}
