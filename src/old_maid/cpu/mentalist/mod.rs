//! The Mentalist works out where each opponent hides the joker and where each draws.
//!
//! Draws are public, so a drawing habit is learnt directly. Hiding places are not, so they are
//! inferred together with the joker's whereabouts by the [`JokerTracker`]. Wherever its [`PredictionScore`] is
//! worse than chance, it plays at random.

mod bait;
mod joker_tracker;
mod memory;
mod prediction_score;

use self::bait::BaitHonesty;
use self::joker_tracker::JokerTracker;
pub use self::memory::MentalistMemory;
use self::prediction_score::PredictionScore;
use super::{CpuStrategy, joker_in, place_joker};
use crate::old_maid::habit::{Belief, ChoiceKind, Forecast, Observations};
use crate::old_maid::history::ChoiceCount;
use crate::old_maid::shuffle::{DealerSkill, Shuffle};
use crate::old_maid::{Card, Chance, Draw, Event, Face, Seat, View};

/// The chance that a player changes a habit between two rounds, and between two draws.
const CHANGE_BETWEEN_ROUNDS: f32 = 0.04;
const CHANGE_BETWEEN_DRAWS: f32 = 0.01;
/// Risks this small count as none, which leaves it several cards to choose among at random.
const NEGLIGIBLE_RISK: f32 = 0.01;
/// It pushes a card up on one turn in so many, until it knows what the drawer makes of that.
const TURNS_A_TRIAL: usize = 3;

/// What it has learnt of one seat.
#[derive(Clone)]
struct OpponentModel {
    drawing: Belief,
    /// As the round began. From then on the tracker has it.
    hiding: Belief,
    drawing_record: PredictionScore,
    hiding_record: PredictionScore,
    grins: ChoiceCount,
    baits: ChoiceCount,
    candour: BaitHonesty,
    games: u32,
}

impl OpponentModel {
    fn recalled(memory: &MentalistMemory) -> Self {
        Self {
            drawing: memory.expectation(ChoiceKind::Drawing),
            hiding: memory.expectation(ChoiceKind::Hiding),
            drawing_record: PredictionScore::default(),
            hiding_record: PredictionScore::default(),
            grins: memory.grins,
            baits: memory.baits,
            candour: BaitHonesty::default(),
            games: memory.games,
        }
    }
}

#[derive(Default)]
pub struct Mentalist {
    watch: Observations,
    /// By seat, its own included.
    opponents: Vec<OpponentModel>,
    tracker: JokerTracker,
    /// The card that the holder grins at, in the draw that is to come.
    grin: Option<usize>,
}

impl Mentalist {
    /// `memories` are by seat.
    pub fn remembering(memories: &[MentalistMemory]) -> Self {
        Self {
            opponents: memories.iter().map(OpponentModel::recalled).collect(),
            ..Self::default()
        }
    }

    /// What it has learnt of `seat`, in this game and before.
    pub fn memory_of(&self, seat: Seat) -> MentalistMemory {
        let Some(opponent) = self.opponents.get(seat.index()) else {
            return MentalistMemory::default();
        };
        let hiding = self.tracker.hiding_habit(seat);
        let hiding = hiding.as_ref().unwrap_or(&opponent.hiding);
        MentalistMemory {
            games: opponent.games.saturating_add(1),
            hides: memory::worth_keeping(hiding),
            draws: memory::worth_keeping(&opponent.drawing),
            choices: Some(
                [hiding, &opponent.drawing].map(|it| it.choices.min(memory::MOST_COUNTED)),
            ),
            grins: opponent.grins,
            baits: opponent.baits,
        }
    }

    fn begin_round(&mut self, seats: usize) {
        if self.opponents.len() != seats {
            self.opponents = vec![OpponentModel::recalled(&MentalistMemory::default()); seats];
        }
        for (seat, opponent) in Seat::all(seats).zip(&mut self.opponents) {
            if let Some(learnt) = self.tracker.hiding_habit(seat) {
                opponent.hiding = learnt;
                opponent.hiding.allow_for_change(CHANGE_BETWEEN_ROUNDS);
            }
            opponent.drawing.allow_for_change(CHANGE_BETWEEN_ROUNDS);
        }
        self.tracker.begin_round(self.opponents.iter().map(|it| it.hiding.clone()).collect());
    }

    fn watch_a_draw(&mut self, own: Seat, draw: &Draw) {
        if draw.is_a_choice() {
            if draw.drawer() == own {
                self.check_own_guess(draw);
            } else {
                self.study_the_drawer(own, draw);
            }
        }
        self.tracker.drew(draw, &self.watch.sizes);
        self.grin = None;
    }

    fn study_the_drawer(&mut self, own: Seat, draw: &Draw) {
        let drawer = &mut self.opponents[draw.seat];
        let forecast =
            Forecast::new(ChoiceKind::Drawing, &self.watch.cues(draw.drawer(), draw.holder()));
        for (lure, tally) in [(draw.bait, &mut drawer.baits), (self.grin, &mut drawer.grins)] {
            if let Some(position) = lure.filter(|_| draw.holder() == own) {
                let by_habit = drawer.drawing.expect(&forecast)[position];
                bait::note_response(tally, draw.position == position, by_habit);
            }
        }
        drawer.drawing.allow_for_change(CHANGE_BETWEEN_DRAWS);
        let predicted = drawer.drawing.saw(draw.position, &forecast);
        drawer.drawing_record.note(predicted, 1.0 / draw.of as f32);
    }

    fn check_own_guess(&mut self, draw: &Draw) {
        let Some(chances) = self.tracker.joker_chances(draw.holder(), draw.drawer()) else {
            return;
        };
        let holds = self.tracker.chance_of_holding(draw.holder());
        let was_the_joker = draw.card.is_some_and(Card::is_joker);
        let fit = |risk: f32| if was_the_joker { holds * risk } else { 1.0 - holds * risk };
        let holder = &mut self.opponents[draw.from];
        holder.hiding_record.note(fit(chances[draw.position]), fit(1.0 / draw.of as f32));
        if let Some(bait) = draw.bait {
            holder.candour.learn(&chances, bait, |chances| fit(chances[draw.position]));
        }
    }

    /// None if it has nothing to go on.
    fn next_draw(&self, view: &View<'_>) -> Option<Vec<f32>> {
        let drawer = self.opponents.get(view.drawn_by()).filter(|_| self.watch.has_begun())?;
        let cues = self.watch.cues(Seat::new(view.drawn_by()), Seat::new(view.seat()));
        let forecast = Forecast::new(ChoiceKind::Drawing, &cues);
        drawer.drawing_record.is_trusted().then(|| drawer.drawing.expect(&forecast))
    }

    fn safest(&self, bait: Option<usize>, view: &View<'_>, chance: &mut Chance) -> usize {
        let [holder, own] = [view.draws_from(), view.seat()].map(Seat::new);
        let Some(mut risks) = self.tracker.joker_chances(holder, own) else {
            return chance.below(view.choices());
        };
        let holder = &self.opponents[holder];
        if !holder.hiding_record.is_trusted() {
            risks.fill(1.0 / view.choices() as f32);
        }
        if let Some(bait) = bait {
            risks = holder.candour.revise(&risks, bait);
        }
        let safety: Vec<_> = risks.iter().map(|risk| -risk.max(NEGLIGIBLE_RISK)).collect();
        chance.highest(&safety)
    }
}

impl CpuStrategy for Mentalist {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        DealerSkill::VETERAN.all_four()
    }

    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        if let Some(chances) = joker_in(hand).and_then(|_| self.next_draw(view)) {
            place_joker(hand, chance.highest(&chances));
        }
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        self.safest(None, view, chance)
    }

    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let baits = self.opponents.get(view.drawn_by())?.baits;
        let is_worth_it = bait::is_drawn_to_it(baits).is_some() || chance.happens(1, TURNS_A_TRIAL);
        let hand = view.hand();
        is_worth_it.then(|| bait::position_for(baits, joker_in(hand), hand.len(), chance))
    }

    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        self.safest(Some(bait), view, chance)
    }

    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let grins =
            self.opponents.get(view.drawn_by()).map_or(ChoiceCount::default(), |it| it.grins);
        let size = view.hand().len();
        Face::grinning_at(bait::position_for(grins, joker_in(view.hand()), size, chance), size)
    }

    fn observe(&mut self, own: usize, event: &Event) {
        match *event {
            Event::Dealt { ref sizes, .. } => self.begin_round(sizes.len()),
            // A strategy that joins in the middle of a round has nothing to go on until the next.
            _ if !self.watch.has_begun() => {}
            Event::Discarded { seat, ref pairs } => {
                self.tracker.dealt(Seat::new(seat), self.watch.sizes[seat] - 2 * pairs.len());
            }
            Event::Arranged { seat, ref hand, timed_out } => {
                let seat = Seat::new(seat);
                self.tracker.arranged(seat, &self.watch.cues(seat, seat), timed_out);
                if let Some(hand) = hand {
                    self.tracker.learn(seat, joker_in(hand).is_some());
                }
            }
            Event::Offered { ref faces, .. } => {
                self.grin = faces.iter().position(|&face| face == Face::Pleased);
            }
            Event::Drew(ref draw) => self.watch_a_draw(Seat::new(own), draw),
            Event::WentOut { seat, .. } => self.tracker.learn(Seat::new(seat), false),
            // Without a joker there was nothing to learn of where it is hidden.
            Event::RoundOver { removed: Some(_), .. } => self.tracker = JokerTracker::default(),
            _ => {}
        }
        self.watch.note(event);
    }
}
