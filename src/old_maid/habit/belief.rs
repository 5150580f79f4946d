//! How likely each habit is, by Bayes' rule.

use serde::{Deserialize, Serialize};

use super::catalog::HabitCatalog;
use super::cues::{ChoiceKind, Cues};
use super::positions::Positions;
use super::rule::{Habit, JokerHandling};

/// Nobody keeps to a habit every time. A player is strict or loose: these are how often each kind
/// lapses, and how common it is.
const LAPSES: [f32; 2] = [0.01, 0.4];
const KINDS_OF_PLAYER: [f32; 2] = [0.9, 0.1];
/// The chance that two players share a habit, beyond coincidence.
const LIKENESS: f32 = 0.08;
/// Habits whose evidence differs by less than this share explain the same play.
const SAME_EVIDENCE: f32 = 0.1;
/// No habit is named on fewer choices than this.
pub const FEWEST_CHOICES: f32 = 3.0;

/// A habit, and the chance that it is the right one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tell {
    pub habit: Habit,
    pub confidence: f32,
}

/// What gives a player away. Either part is none if too little of it was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tells {
    pub hides: Option<Tell>,
    pub draws: Option<Tell>,
}

/// Where each habit would lead, at one choice.
#[derive(Clone, Default)]
pub struct Forecast {
    size: usize,
    /// With the chance of each of them.
    positions: Vec<(Positions, f32)>,
    /// The share of the choice that is yet to be seen, so that none counts more than once.
    unseen: f32,
}

fn shared_out(positions: Positions) -> (Positions, f32) {
    (positions, 1.0 / positions.count() as f32)
}

impl Forecast {
    pub fn new(act: ChoiceKind, cues: &Cues<'_>) -> Self {
        let positions = HabitCatalog::of(act).habits.iter().map(|habit| habit.positions(cues));
        Self {
            size: cues.size,
            positions: positions.map(shared_out).collect(),
            unseen: f32::from(cues.size > 1),
        }
    }

    /// For a position that nobody chose. It speaks for no habit, and against none.
    pub fn unchosen(act: ChoiceKind, size: usize) -> Self {
        let anywhere = shared_out(Positions::within(0..size));
        Self { size, positions: vec![anywhere; HabitCatalog::of(act).habits.len()], unseen: 0.0 }
    }

    /// A card has gone from a place that nobody saw, and was not the one chosen.
    pub fn remove_unseen(&mut self) {
        if self.size > 1 {
            for entry in &mut self.positions {
                *entry = shared_out(entry.0.less_an_unknown_card(self.size));
            }
            self.size -= 1;
        }
    }

    /// The card at `position` has gone, and was not the one chosen.
    pub fn remove(&mut self, position: usize) {
        self.unseen -= self.unseen / self.size as f32;
        self.size -= 1;
        for entry in &mut self.positions {
            *entry = shared_out(entry.0.closed_over(position).or_all_of(self.size));
        }
    }

    /// By habit, the chance of `position` for each kind of player.
    fn chances_of(&self, position: usize) -> impl Iterator<Item = [f32; 2]> {
        let at_random = 1.0 / self.size as f32;
        self.positions.iter().map(move |(positions, each)| {
            let by_habit = f32::from(positions.has(position)) * each;
            LAPSES.map(|lapses| by_habit + lapses * (at_random - by_habit))
        })
    }
}

#[derive(Clone)]
pub struct Belief {
    repertoire: &'static HabitCatalog,
    /// By habit, and then by kind of player.
    chances: Vec<[f32; 2]>,
    /// How many choices it rests on. Ruling out one position of five is a fifth of one.
    pub choices: f32,
}

impl Belief {
    /// About someone who has not been seen.
    pub fn new(act: ChoiceKind) -> Self {
        let repertoire = HabitCatalog::of(act);
        let chances = repertoire.priors.iter().map(|prior| KINDS_OF_PLAYER.map(|it| it * prior));
        Self { repertoire, chances: chances.collect(), choices: 0.0 }
    }

    /// About someone who had these habits. The chance that they leave is shared out as for a stranger.
    pub fn recalling(act: ChoiceKind, tells: &[Tell], choices: f32) -> Self {
        let mut belief = Self { choices, ..Self::new(act) };
        let recalled: f32 = tells.iter().map(|tell| tell.confidence).sum();
        let unexplained = (1.0 - recalled).max(0.0);
        belief.chances.as_flattened_mut().iter_mut().for_each(|chance| *chance *= unexplained);
        for tell in tells {
            if let Some(place) = belief.repertoire.place_of(tell.habit) {
                for (chance, share) in belief.chances[place].iter_mut().zip(KINDS_OF_PLAYER) {
                    *chance += share * tell.confidence;
                }
            }
        }
        belief.weigh(std::iter::repeat([1.0; 2]));
        belief
    }

    /// Returns how likely the evidence was.
    fn weigh(&mut self, likelihoods: impl Iterator<Item = [f32; 2]>) -> f32 {
        let mut total = 0.0;
        for (chances, [strict, loose]) in self.chances.iter_mut().zip(likelihoods) {
            *chances = [chances[0] * strict, chances[1] * loose];
            total += chances[0] + chances[1];
        }
        if total > 0.0 {
            self.chances.as_flattened_mut().iter_mut().for_each(|chance| *chance /= total);
        }
        total
    }

    /// Learns that `position` was chosen, and returns how likely that was.
    pub fn saw(&mut self, position: usize, forecast: &Forecast) -> f32 {
        if forecast.size > 1 {
            self.choices += forecast.unseen;
        }
        self.weigh(forecast.chances_of(position))
    }

    /// Learns that `position` was not, and returns how likely that was.
    pub fn ruled_out(&mut self, position: usize, forecast: &Forecast) -> f32 {
        if forecast.size == 1 {
            return 0.0;
        }
        self.choices += forecast.unseen / forecast.size as f32;
        self.weigh(forecast.chances_of(position).map(|chances| chances.map(|chance| 1.0 - chance)))
    }

    /// The chance of each position.
    pub fn expect(&self, forecast: &Forecast) -> Vec<f32> {
        let chance_of = |position| {
            let pairs = self.chances.iter().zip(forecast.chances_of(position));
            pairs.map(|(own, given)| own[0] * given[0] + own[1] * given[1]).sum()
        };
        (0..forecast.size).map(chance_of).collect()
    }

    /// Moves `share` of the way towards `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        self.choices += share * (other.choices - self.choices);
        let others = other.chances.as_flattened();
        for (own, other) in self.chances.as_flattened_mut().iter_mut().zip(others) {
            *own += share * (other - *own);
        }
    }

    /// `chance` is that of the player's having taken up a new habit.
    pub fn allow_for_change(&mut self, chance: f32) {
        for (own, prior) in self.chances.iter_mut().zip(&self.repertoire.priors) {
            *own =
                [0, 1].map(|kind| own[kind] + chance * (prior * KINDS_OF_PLAYER[kind] - own[kind]));
        }
    }

    pub fn move_on(&mut self, handling: JokerHandling) {
        let before = self.chances.split_off(self.repertoire.first_with_a_state);
        self.chances.resize(self.repertoire.habits.len(), [0.0; 2]);
        for (&next, [strict, loose]) in self.repertoire.successors(handling).iter().zip(before) {
            self.chances[next] = [self.chances[next][0] + strict, self.chances[next][1] + loose];
        }
    }

    /// People are somewhat alike, so what is known of `another` says a little about this one.
    pub fn take_a_hint_from(&mut self, another: &Self) {
        let repertoire = self.repertoire;
        let stateless = (0..repertoire.first_with_a_state).map(|place| place..place + 1);
        let mut likelihoods = Vec::with_capacity(self.chances.len());
        for places in stateless.chain(repertoire.kinds_with_a_state.iter().cloned()) {
            let now: f32 = another.chances[places.clone()].as_flattened().iter().sum();
            let at_first: f32 = repertoire.priors[places.clone()].iter().sum();
            likelihoods.resize(places.end, [1.0 - LIKENESS + LIKENESS * now / at_first; 2]);
        }
        self.weigh(likelihoods.into_iter());
    }

    /// Every habit, the likeliest first.
    pub fn tells(&self) -> Vec<Tell> {
        let tell = |(&habit, [strict, loose]): (&Habit, &[f32; 2])| Tell {
            habit,
            confidence: strict + loose,
        };
        let mut tells: Vec<_> =
            self.repertoire.habits.iter().zip(&self.chances).map(tell).collect();
        tells.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
        tells
    }

    /// The habit to tell people of, from choices that were seen. Of habits that explain the same
    /// play the simplest is the likeliest, and stands for them all. None if too few were seen.
    pub fn likeliest(&self) -> Option<Tell> {
        self.claim(|evidence, best| (evidence - best).abs() <= SAME_EVIDENCE * best)
    }

    /// The same, from positions that were mostly ruled out. There even opposite habits can fit
    /// equally well, so none stands for another.
    pub fn likeliest_by_elimination(&self) -> Option<Tell> {
        self.claim(|_, _| false)
    }

    /// In play it pays to suspect a habit, but a claim needs more: here it starts at even odds
    /// that there is none. Nor is it surer than Laplace's rule allows after so many choices.
    fn claim(&self, is_the_same_play: fn(f32, f32) -> bool) -> Option<Tell> {
        if self.choices < FEWEST_CHOICES {
            return None;
        }
        let HabitCatalog { habits, priors, .. } = self.repertoire;
        let chance = |place: usize| self.chances[place][0] + self.chances[place][1];
        let evidence = |place: usize| chance(place) / priors[place];
        let none = self.repertoire.place_of(Habit::None)?;
        let places = (0..habits.len()).filter(|&place| place != none);

        let best = places.clone().rev().max_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
        let is_alike = |&place: &usize| {
            habits[place].kind() == habits[best].kind()
                || is_the_same_play(evidence(place), evidence(best))
        };
        let for_the_best: f32 = places.clone().filter(is_alike).map(chance).sum();
        let for_none = evidence(none) * (1.0 - priors[none]);
        let total = for_none + places.map(chance).sum::<f32>();

        let (habit, weight) = if for_the_best > for_none {
            (habits[best], for_the_best)
        } else {
            (Habit::None, for_none)
        };
        let surest = (self.choices + 1.0) / (self.choices + 2.0);
        Some(Tell { habit, confidence: (weight / total).min(surest) })
    }
}
