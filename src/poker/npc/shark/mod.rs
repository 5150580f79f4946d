//! The Shark plays as the Pro does, until what it has seen of its opponents says to do otherwise.
//!
//! - [`tendencies`] counts what each opponent does in each kind of spot, in a [`SharkMemory`].
//! - [`range_reader`] turns those frequencies and this hand's actions into a range, and samples the
//!   Shark's equity against each slice of it.
//! - [`ev_model`] weighs each action by how the opponents would answer it.
//!
//! That model is rough, so its choice has to beat the Pro's by a margin. The margin shrinks with the
//! evidence that the opponents do not play like the Pro.

mod ev_model;
mod memory;
mod range_reader;
mod tendencies;

use self::ev_model::{EvModel, OpponentRead};
pub use self::memory::SharkMemory;
use self::range_reader::RangeReader;
use self::tendencies::{Tendencies, oddness};
use super::strategy::{NpcStrategy, give_up};
use crate::poker::betting::Action;
use crate::poker::entrant::Lineup;
use crate::poker::pro::{AbstractActions, Pro, Sizing};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::{PreflopRanking, StartingHand};
use crate::poker::view::{PublicView, View};
use crate::poker::{Chips, TABLE};
use crate::random::SeededRng;

/// By seat, the top percentage of hands that is worth a look although the Pro would fold it.
const PLAYABLE: [f64; TABLE] = [90.0, 100.0, 30.0, 35.0, 45.0, 70.0];
/// Tables of Pros seldom look odder than this.
const ODD_BY_CHANCE: f32 = 30.0;
/// The margin, as a share of the chips at stake, is the first plus the second over the evidence.
const LEAST_MARGIN: f32 = 0.02;
const DOUBT: f32 = 10.0;

pub struct Shark {
    pub memory: SharkMemory,
    /// How many opponents it can remember.
    slots: usize,
    pro: Pro,
}

impl Shark {
    /// In a large field nobody is met often enough to be learnt, and there are many memories to save.
    pub fn in_field_of(entrants: usize) -> Self {
        let slots = if entrants <= 1000 { 64 } else { 16 };
        Self { memory: SharkMemory::default(), slots, pro: Pro::default() }
    }

    pub fn folds_at_once(&self, view: &View<'_>) -> bool {
        !PreflopRanking::for_table(4).is_in_top(StartingHand::of(view.hole), PLAYABLE[view.seat])
            && self.pro.folds_at_once(view)
    }

    /// The Pro's `usual` choice, or another that is clearly better against these opponents.
    pub fn adapt(
        &self,
        usual: Action,
        view: &View<'_>,
        lineup: &Lineup,
        rng: &mut SeededRng,
    ) -> Action {
        let evidence = self.oddness(view, lineup) - ODD_BY_CHANCE;
        if evidence <= 0.0 || (usual == Action::Fold && self.folds_at_once(view)) {
            return usual;
        }
        let margin = LEAST_MARGIN + DOUBT / evidence;
        let outlook = self.outlook(view, lineup, rng);
        let utility = |action: Action| {
            let at_stake = view.spot().pot + cost(view, action);
            outlook.utility(action) - if action == usual { 0.0 } else { margin * at_stake as f32 }
        };
        let menu = AbstractActions::new(view.table, view.seat, Sizing::Usual);
        let weighed =
            menu.actions.into_iter().chain([usual]).map(|action| (utility(action), action));
        weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(usual, |it| it.1)
    }

    /// That of the field, or of an opponent in this hand if that is more.
    fn oddness(&self, view: &View<'_>, lineup: &Lineup) -> f32 {
        let of_seat =
            |seat: Seat| oddness(|situation| self.memory.of_opponent(lineup[seat], situation));
        let rivals = view.table.betting().live.without(view.seat).iter().map(of_seat);
        rivals.fold(oddness(|situation| self.memory.of_field(situation)), f32::max)
    }

    fn outlook<'a>(
        &'a self,
        view: &'a View<'a>,
        lineup: &Lineup,
        rng: &mut SeededRng,
    ) -> EvModel<'a> {
        let reader = RangeReader::new(view);
        // Everyone who has not acted yet has the same range.
        let mut against_any = None;
        let rival = |seat: Seat| {
            let habits = Tendencies::of(lineup[seat], &self.memory);
            let entry = view.table.log().iter().find(|played| played.spot.seat == seat);
            let mut sample = || reader.equity_against(seat, habits, rng);
            let equity =
                if entry.is_some() { sample() } else { *against_any.get_or_insert_with(sample) };
            OpponentRead { seat, habits: habits.having_entered(entry), equity }
        };
        let rivals = view.table.betting().live.without(view.seat).iter().map(rival).collect();
        EvModel { view, rivals }
    }
}

impl NpcStrategy for Shark {
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        if self.folds_at_once(view) {
            return give_up(view);
        }
        self.adapt(self.pro.decide(view, rng), view, lineup, rng)
    }

    fn observe(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        for played in hand.log().iter().filter(|played| played.spot.seat != seat) {
            let opponent = lineup[played.spot.seat];
            self.memory.make_room_for(opponent, self.slots);
            tendencies::record(&mut self.memory, opponent, played);
        }
    }
}

fn cost(view: &View<'_>, action: Action) -> Chips {
    match action {
        Action::Fold => 0,
        Action::Call => view.spot().to_call,
        Action::RaiseTo(to) => to - view.spot().own_bet,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::entrant::rotation;
    use crate::poker::npc::{Kind, Npc};
    use crate::poker::sim::{Forfeit, STINT, Simulation};
    use crate::random::Seed;

    /// If this fails after a new training, measure `Situation::expected` again.
    #[test]
    fn regulars_and_fish_look_odd_and_pros_do_not() {
        for kind in [Kind::Pro, Kind::Regular, Kind::Fish] {
            let mut shark = Shark::in_field_of(TABLE);
            let watch = |hands: Vec<_>| {
                hands
                    .iter()
                    .for_each(|hand| shark.observe(PublicView::new(hand), Seat::SB, &rotation(0)));
                Ok::<_, Forfeit>(())
            };
            let players = || [kind; TABLE].map(Npc::new);
            Simulation::new(STINT, Seed(1)).run(players, |_, hand| hand, watch).unwrap();
            let oddness = oddness(|situation| shark.memory.of_field(situation));
            assert_eq!(oddness > ODD_BY_CHANCE, kind != Kind::Pro, "{kind:?}: {oddness}");
        }
    }
}
