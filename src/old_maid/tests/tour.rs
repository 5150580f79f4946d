//! The tour, gone round by players who read its rivals and by players who do not.

use proptest::prelude::*;
use rayon::prelude::*;

use super::scripted_player::ScriptedPlayer;
use crate::name::Name;
use crate::old_maid::giveaway::{Clue, Landmark, Sighting, Signs};
use crate::old_maid::joker_hunt::JokerHunt;
use crate::old_maid::replay::Replay;
use crate::old_maid::tour::{Disguise, TABLES, Tour};
use crate::old_maid::{Chance, Seat};
use crate::statistics::Moments;

#[derive(Clone, Copy, Debug)]
enum Hunter {
    Random,
    /// Points where some clue that explains the notebook does.
    Reader,
    /// The same, but looks at three hands only, and slips one time in five.
    CarelessReader,
}

impl Hunter {
    fn point(self, signs: &Signs, seen: &[Sighting], table: usize, chance: &mut Chance) -> usize {
        let hands = match self {
            Self::Reader => seen.len(),
            Self::CarelessReader if chance.happens(4, 5) => 3,
            Self::CarelessReader | Self::Random => return chance.below(signs.size),
        };
        // The notebook says which rivals have a second clue.
        let is_alike = |it: &&Sighting| {
            TABLES[table].disguise != Disguise::TwoClues || it.signs.size % 2 == signs.size % 2
        };
        let evidence = || seen.iter().rev().filter(is_alike).take(hands);
        let clues = Clue::all().filter(|clue| evidence().all(|it| clue.explains(it)));
        let places: Vec<_> = clues.filter_map(|clue| clue.points_to(signs)).collect();
        places[chance.below(places.len())]
    }

    /// How many tries the whole tour takes. Each is a game that is played at random, and its hunt.
    fn tries(self, seed: u64) -> i64 {
        let chance = &mut Chance::new(seed);
        let (mut tour, mut tries) = (Tour::new(chance), 0);
        while let Some(table) = tour.next_table() {
            tries += 1;
            let setup = tour.setup(table, &Name::of_our_own("Ann"));
            tour.note_game(
                setup.tour.as_ref().unwrap(),
                &ScriptedPlayer::Random.play(&setup, chance),
                chance,
            );
            let notes = &mut tour.notes[table];
            while let Some(&hand) = notes.hunt.as_ref().and_then(JokerHunt::next_hand) {
                notes.answer(&hand, self.point(&hand.signs, &notes.sightings, table, chance));
            }
        }
        tries
    }

    fn tries_in(self, tours: u64) -> Moments {
        let mut all = Moments::default();
        let tries: Vec<_> = (0..tours).into_par_iter().map(|seed| self.tries(seed)).collect();
        tries.into_iter().for_each(|tries| all.add(tries));
        all
    }
}

#[test]
fn a_reader_finishes_in_far_fewer_tries_than_a_random_player() {
    let [reader, careless] =
        [Hunter::Reader, Hunter::CarelessReader].map(|it| it.tries_in(30).mean());
    assert!(reader < 13.0 && careless < 20.0, "{reader} and {careless}");
    assert!(Hunter::Random.tries_in(2).mean() > 20.0 * careless);
}

#[test]
#[ignore = "prints the figures in docs/measurements.md"]
fn manual_tour_figures() {
    for (hunter, tours) in
        [(Hunter::Reader, 1000), (Hunter::CarelessReader, 1000), (Hunter::Random, 100)]
    {
        let tries = hunter.tries_in(tours);
        println!("{hunter:?}: {:.1} ± {:.1} tries, in {tours} tours", tries.mean(), tries.ci95());
    }
}

#[test]
fn a_game_in_which_the_rival_never_held_the_joker_still_leaves_hands_to_go_by() {
    let chance = &mut Chance::new(1);
    let mut tour = Tour::new(chance);
    let game = tour.setup(0, &Name::of_our_own("Ann")).tour.unwrap();
    tour.note_game(&game, &Replay::default(), chance);
    let notes = &mut tour.notes[0];
    assert_eq!(notes.sightings.len(), 4);

    let hand = *notes.hunt.as_ref().unwrap().next_hand().unwrap();
    notes.answer(&hand, (hand.joker + 1) % hand.signs.size);
    notes.answer(&hand, hand.joker);
    assert_eq!(notes.hunt.as_ref().unwrap().marks(), [false]);
}

#[test]
fn every_rival_has_different_giveaways_for_different_players() {
    let tours: Vec<_> = (0..20).map(|seed| Tour::new(&mut Chance::new(seed))).collect();
    for table in 0..TABLES.len() {
        assert!(tours.iter().any(|tour| tour.notes[table] != tours[0].notes[table]));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn a_rival_keeps_to_its_giveaway_in_play(seed: u64, table in 0..TABLES.len()) {
        let chance = &mut Chance::new(seed);
        let tour = Tour::new(chance);
        let setup = tour.setup(table, &Name::of_our_own("Ann"));
        let replay = ScriptedPlayer::FirstCard.play(&setup, chance);
        let rival = Seat::new(setup.players.len() - 1);
        let held = replay.turns().filter(|turn| turn.draw.holder() == rival);
        for sighting in held.filter_map(|turn| turn.sighting()) {
            let clue = tour.notes[table].giveaway.clue_for(sighting.signs.size);
            let is_the_first = clue.0 == Landmark::LastDrawn && sighting.signs.last_drawn.is_none();
            prop_assert!(clue.explains(&sighting) || is_the_first, "{:?} {:?}", clue, sighting);
        }
    }
}
