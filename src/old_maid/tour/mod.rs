//! The tour: one player's way round twelve tables, and their notebook.
//!
//! Each game at a table earns one [`JokerHunt`], whatever its result. Finding enough jokers in that
//! proves the rival's giveaway, and opens the next table.

mod tables;

use serde::{Deserialize, Serialize};

pub use self::tables::{Disguise, TABLES};
use super::giveaway::{Giveaway, Sighting};
use super::joker_hunt::JokerHunt;
use super::replay::Replay;
use super::setup::{Setup, TourGame};
use super::{Chance, Seat};
use crate::keep_the_latest;
use crate::name::Name;

const FEWEST_SIGHTINGS: usize = 4;
const MOST_SIGHTINGS: usize = 12;
/// After so many hunts have failed, the notebook says what to watch.
const HUNTS_BEFORE_A_HINT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tour {
    /// By table.
    pub notes: [RivalNotes; TABLES.len()],
}

/// One rival's page in the notebook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RivalNotes {
    /// The player is told it only once it is proved.
    pub giveaway: Giveaway,
    pub is_proved: bool,
    failed_hunts: u32,
    /// The latest last.
    pub sightings: Vec<Sighting>,
    /// One that has been earned and not finished.
    pub hunt: Option<JokerHunt>,
}

impl Tour {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            notes: TABLES.each_ref().map(|table| RivalNotes::new(table.draw_a_giveaway(chance))),
        }
    }

    /// The first table that is still to be proved. None once the tour is finished.
    pub fn next_table(&self) -> Option<usize> {
        self.notes.iter().position(|notes| !notes.is_proved)
    }

    pub fn proved(&self) -> usize {
        self.notes.iter().filter(|notes| notes.is_proved).count()
    }

    pub fn is_open(&self, table: usize) -> bool {
        self.next_table().is_none_or(|next| table <= next)
    }

    /// The table's own rival sits last, where `player` draws from it.
    pub fn setup(&self, table: usize, player: &Name) -> Setup {
        let seated = || TABLES[table].guest.into_iter().chain([table]);
        let giveaways = seated().map(|it| self.notes[it].giveaway).collect();
        let rivals = seated().map(|it| TABLES[it].rival).collect();
        Setup::on_tour(player, rivals, TABLES[table].rounds(), TourGame { table, giveaways })
    }

    /// Takes in a finished game, unless it was begun on another profile's tour.
    pub fn note_game(&mut self, game: &TourGame, replay: &Replay, chance: &mut Chance) {
        if let Some(notes) = self.notes.get_mut(game.table)
            && game.giveaways.last() == Some(&notes.giveaway)
        {
            notes.note_game(replay, Seat::new(game.giveaways.len()), chance);
        }
    }

    /// Whether every hand in it is possible. This is checked on loading.
    pub fn is_sound(&self) -> bool {
        self.notes.iter().all(|notes| {
            notes.sightings.iter().all(Sighting::is_sound)
                && notes.hunt.as_ref().is_none_or(JokerHunt::is_sound)
        })
    }
}

impl RivalNotes {
    fn new(giveaway: Giveaway) -> Self {
        let (sightings, hunt) = (Vec::new(), None);
        Self { giveaway, is_proved: false, failed_hunts: 0, sightings, hunt }
    }

    fn note(&mut self, sightings: impl IntoIterator<Item = Sighting>) {
        self.sightings.extend(sightings);
        keep_the_latest(MOST_SIGHTINGS, &mut self.sightings);
    }

    /// The rival sat in `seat`.
    fn note_game(&mut self, replay: &Replay, seat: Seat, chance: &mut Chance) {
        let held = replay.turns().filter(|turn| turn.draw.holder() == seat);
        let (giveaway, seen) = (self.giveaway, held.filter_map(|turn| turn.sighting()));
        // Before its first draw, a hand has no last draw for the joker to go by.
        self.note(seen.filter(|it| giveaway.clue_for(it.signs.size).explains(it)));
        if !self.is_proved && self.hunt.is_none() {
            // A rival who seldom held the joker shows a few hands, so that the deal decides nothing.
            let missing = self.sightings.len()..FEWEST_SIGHTINGS;
            self.note(missing.map(|nth| giveaway.hand_of(4 + nth, chance)));
            self.hunt = Some(JokerHunt::new(self.giveaway, chance));
        }
    }

    /// Answers `hand` of the hunt, unless that has been answered already.
    pub fn answer(&mut self, hand: &Sighting, position: usize) {
        let Some(hunt) = self.hunt.as_mut().filter(|it| it.next_hand() == Some(hand)) else {
            return;
        };
        hunt.answer(position);
        if let Some(finished) = self.hunt.take_if(|hunt| hunt.next_hand().is_none()) {
            self.is_proved = finished.is_proof();
            self.failed_hunts = self.failed_hunts.saturating_add(u32::from(!self.is_proved));
        }
        self.note([*hand]);
    }

    pub fn has_failed(&self) -> bool {
        self.failed_hunts > 0
    }

    pub fn deserves_a_hint(&self) -> bool {
        !self.is_proved && self.failed_hunts >= HUNTS_BEFORE_A_HINT
    }
}
