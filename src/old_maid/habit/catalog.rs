//! Every habit that is looked for, and how likely each is before anything has been seen.
//!
//! A habit is as likely as it is simple: its chance is the product of those of its parts. Left and
//! right are equal, and nothing here comes from the personas.

use std::ops::Range;
use std::sync::LazyLock;

use super::cues::{ChoiceKind, CountedEvent, Cue};
use super::rule::{Cycle, Habit, HandRegion, JokerHandling, Shift};
use crate::old_maid::DrawHistory;

const NO_HABIT: f32 = 0.1;
const AT_A_PLACE: f32 = 0.42;
const AFTER_A_CUE: f32 = 0.3;
const IN_TURN: f32 = 0.14;
/// Each act has some habits that the other cannot have.
const PECULIAR: f32 = 0.04;

/// In each list, a part has the weight beside it.
const PLACES: [(HandRegion, f32); 15] = [
    (HandRegion::FromLeft(0), 24.0),
    (HandRegion::FromRight(0), 24.0),
    (HandRegion::MiddleRight, 4.0),
    (HandRegion::MiddleLeft, 2.0),
    (HandRegion::FromLeft(1), 3.0),
    (HandRegion::FromRight(1), 3.0),
    (HandRegion::FromLeft(2), 1.0),
    (HandRegion::FromRight(2), 1.0),
    (HandRegion::FromLeft(3), 0.4),
    (HandRegion::FromRight(3), 0.4),
    (HandRegion::EitherEnd, 3.0),
    (HandRegion::NearMiddle, 2.0),
    (HandRegion::NeitherEnd, 1.0),
    (HandRegion::LeftHalf, 1.0),
    (HandRegion::RightHalf, 1.0),
];

const SHIFTS: [(Shift, f32); 14] = [
    (Shift::By(0), 24.0),
    (Shift::Round(0), 3.0),
    (Shift::Round(1), 3.0),
    (Shift::Round(-1), 3.0),
    (Shift::By(1), 1.0),
    (Shift::By(-1), 1.0),
    (Shift::Round(2), 0.5),
    (Shift::Round(-2), 0.5),
    (Shift::SameFromRight, 0.5),
    (Shift::Mirror, 2.0),
    (Shift::NearerEnd, 0.5),
    (Shift::FurtherEnd, 1.0),
    (Shift::Beside, 0.5),
    (Shift::Avoid, 2.0),
];

const CYCLES: [(Cycle, f32); 8] = [
    (Cycle::EachEnd, 12.0),
    (Cycle::CardsRightwards, 3.0),
    (Cycle::CardsLeftwards, 2.0),
    (Cycle::Rightwards, 2.0),
    (Cycle::Leftwards, 1.0),
    (Cycle::LeftAndMiddle, 0.5),
    (Cycle::RightAndMiddle, 0.5),
    (Cycle::EachEndTwice, 1.0),
];

const JOKER_MOVES: [(Shift, f32); 3] =
    [(Shift::Round(1), 2.0), (Shift::Round(-1), 2.0), (Shift::Mirror, 1.0)];

const MOVES_AFTER_A_MISS: [(Shift, f32); 6] = [
    (Shift::Anywhere, 2.0),
    (Shift::Round(1), 1.0),
    (Shift::Round(-1), 1.0),
    (Shift::Mirror, 1.0),
    (Shift::FurtherEnd, 1.0),
    (Shift::Avoid, 1.0),
];

/// A player goes first by what happens to the hand in question. The game itself suggests the
/// favourite to someone who hides the joker.
fn cues_for(act: ChoiceKind) -> Vec<(Cue, f32)> {
    match act {
        ChoiceKind::Hiding => vec![
            (Cue::Favourite, 12.0),
            (Cue::Taken, 6.0),
            (Cue::OwnDraw, 3.0),
            (Cue::LatestDraw, 0.5),
            (Cue::OwnCommonest, 0.5),
        ],
        ChoiceKind::Drawing => vec![
            (Cue::OwnDraw, 8.0),
            (Cue::Taken, 4.0),
            (Cue::LatestDraw, 2.0),
            (Cue::OwnDrawBeforeLast, 1.0),
            (Cue::Favourite, 1.0),
            (Cue::OwnCommonest, 0.5),
        ],
    }
}

const CLOCKS: [(CountedEvent, f32); 8] = [
    (CountedEvent::Draws, 6.0),
    (CountedEvent::DrawsInTheRound, 2.0),
    (CountedEvent::Arrangements, 3.0),
    (CountedEvent::Losses, 1.0),
    (CountedEvent::Misses, 1.0),
    (CountedEvent::LastPair, 1.0),
    (CountedEvent::Rounds, 1.0),
    (CountedEvent::HandSize, 1.0),
];

#[derive(Default)]
pub struct HabitCatalog {
    /// The simpler kinds come first.
    pub habits: Vec<Habit>,
    pub priors: Vec<f32>,
    /// From this place on, habits carry where they have got to.
    pub first_with_a_state: usize,
    /// The places of each kind of those, in all its states.
    pub kinds_with_a_state: Vec<Range<usize>>,
    /// The place that each of those moves to: when the joker is drawn, and then by the size of
    /// the hand that it is hidden in.
    successors: Vec<Vec<usize>>,
}

impl HabitCatalog {
    pub fn of(act: ChoiceKind) -> &'static Self {
        static BOTH: LazyLock<[HabitCatalog; 2]> =
            LazyLock::new(|| [ChoiceKind::Hiding, ChoiceKind::Drawing].map(HabitCatalog::new));
        &BOTH[act as usize]
    }

    fn new(act: ChoiceKind) -> Self {
        let mut repertoire = Self::default();
        repertoire.add(NO_HABIT, [(Habit::None, 1.0)]);
        repertoire.add(AT_A_PLACE, PLACES.map(|(place, weight)| (Habit::At(place), weight)));
        repertoire.add(AFTER_A_CUE, product(&cues_for(act), &SHIFTS, Habit::After));
        let in_turn = |(cycle, ahead), clock| Habit::InTurn { cycle, clock, ahead };
        repertoire.add(IN_TURN, product(&turns_of_cycles(), &CLOCKS, in_turn));
        if act == ChoiceKind::Drawing {
            let habits = MOVES_AFTER_A_MISS.map(|(it, weight)| (Habit::UnlessItPaired(it), weight));
            repertoire.add(PECULIAR, habits);
        }
        repertoire.first_with_a_state = repertoire.habits.len();
        if act == ChoiceKind::Hiding {
            repertoire.add_hidden_states();
        }
        repertoire.link_states();
        repertoire
    }

    fn add_hidden_states(&mut self) {
        let mut turns = turns_of_cycles();
        // Taking every card in turn is moving the joker by one.
        turns.retain(|((it, _), _)| !matches!(it, Cycle::CardsRightwards | Cycle::CardsLeftwards));
        let in_turn = |((cycle, turn), weight)| (Habit::HidesInTurn { cycle, turn }, weight);
        self.add(PECULIAR / 2.0, turns.into_iter().map(in_turn));
        let places: Vec<_> = (0..DrawHistory::POSITIONS as u8).map(|at| (at, 1.0)).collect();
        let moving = |shift, at| Habit::MovesTheJoker { shift, at };
        self.add(PECULIAR / 2.0, product(&JOKER_MOVES, &places, moving));
        let leaving = |is_on_the_right, turns| Habit::LeavesIt { is_on_the_right, turns };
        let ends = [(false, 1.0), (true, 1.0)];
        self.add(PECULIAR, product(&ends, &[(0, 0.01), (1, 0.01), (2, 1.0)], leaving));
    }

    fn link_states(&mut self) {
        let habits = &self.habits[self.first_with_a_state..];
        let mut start = self.first_with_a_state;
        for states in habits.chunk_by(|one, other| one.kind() == other.kind()) {
            self.kinds_with_a_state.push(start..start + states.len());
            start += states.len();
        }
        let handlings = [JokerHandling::Draws].into_iter();
        for handling in handlings.chain((1..=DrawHistory::POSITIONS).map(JokerHandling::Hides)) {
            let places = habits.iter().flat_map(|habit| self.place_of(habit.after(handling)));
            self.successors.push(places.collect());
        }
    }

    pub fn place_of(&self, habit: Habit) -> Option<usize> {
        self.habits.iter().position(|&known| known == habit)
    }

    /// For each habit with a state, the place of the one that it becomes.
    pub fn successors(&self, handling: JokerHandling) -> &[usize] {
        match handling {
            JokerHandling::Draws => &self.successors[0],
            JokerHandling::Hides(size) => &self.successors[size],
        }
    }

    /// A family's habits share its `chance` by their weights.
    fn add(&mut self, chance: f32, family: impl IntoIterator<Item = (Habit, f32)>) {
        let (habits, weights): (Vec<_>, Vec<_>) = family.into_iter().unzip();
        let total: f32 = weights.iter().sum();
        self.habits.extend(habits);
        self.priors.extend(weights.iter().map(|weight| chance * weight / total));
    }
}

fn turns_of_cycles() -> Vec<((Cycle, u8), f32)> {
    let turns = |(cycle, weight): (Cycle, f32)| {
        (0..cycle.turns()).map(move |turn| ((cycle, turn), weight / f32::from(cycle.turns())))
    };
    CYCLES.into_iter().flat_map(turns).collect()
}

fn product<A: Copy, B: Copy>(
    firsts: &[(A, f32)],
    seconds: &[(B, f32)],
    habit: impl Fn(A, B) -> Habit,
) -> Vec<(Habit, f32)> {
    let mut habits = Vec::new();
    for &(first, weight) in firsts {
        habits
            .extend(seconds.iter().map(|&(second, other)| (habit(first, second), weight * other)));
    }
    habits
}
