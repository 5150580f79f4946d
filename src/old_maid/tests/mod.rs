//! Whole games of Old Maid: what is conserved, what is hidden, and who wins.

mod bluffs;
mod evidence;
mod habitual_player;
mod reading;
mod scripted_player;
mod skill;
mod tour;
mod unseen;

use clap::ValueEnum;
use proptest::prelude::*;

use super::cpu::Persona;
use super::game::{ExpectedStep, Game, Mode, Rules};
use super::history::{DrawBias, HandThird};
use super::seated_game::SeatedGame;
use super::shuffle::{Shuffle, quality};
use super::sim::simulate;
use super::tour::{TABLES, Tour};
use super::{Card, Chance, DrawHistory, Event, Refusal, Seat, Step};
use crate::name::Name;
use crate::random::Seed;

fn any_table() -> impl Strategy<Value = (Vec<Persona>, Mode, u64)> {
    let personas = prop::collection::vec(prop::sample::select(&Persona::ALL[..]), 2..=8);
    (personas, prop::sample::select(Mode::value_variants()), any::<u64>())
}

fn seated(personas: &[Persona], mode: Mode) -> SeatedGame {
    SeatedGame::new(
        Rules { seats: personas.len(), rounds: 2, mode },
        personas.iter().map(|persona| persona.strategy()).collect(),
    )
}

fn on_tour(seed: u64) -> SeatedGame {
    let tour = Tour::new(&mut Chance::new(seed));
    let setup = tour.setup(seed as usize % TABLES.len(), &Name::of_our_own("Ann"));
    SeatedGame::new(setup.rules(), setup.strategies())
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn every_shuffle_is_a_permutation(size in 0..60usize, [passes, a, b] in [0..9u8, 0..70, 0..70], seed: u64) {
        for shuffle in [
            Shuffle::Hindu { passes, least: a, most: b },
            Shuffle::Riffle { passes, most: a },
            Shuffle::Deal { passes, piles: a },
            Shuffle::DoubleCut,
            Shuffle::Uniform,
        ] {
            let mut deck: Vec<_> = (0..size).collect();
            shuffle.apply(&mut deck, &mut Chance::new(seed));
            deck.sort_unstable();
            prop_assert!(deck.into_iter().eq(0..size), "{:?}", shuffle);
        }
    }

    #[test]
    fn cards_are_conserved_and_each_round_gives_each_place_once((personas, mode, seed) in any_table()) {
        let mut table = seated(&personas, mode);
        let mut chance = Chance::new(seed);
        let mut dealt = Vec::new();
        while let Some(step) = table.propose(&mut chance) {
            table.apply(&step).unwrap();
            if let Step::Deal { deck, .. } = step {
                dealt = deck;
                dealt.sort();
            }
            let held = Seat::all(personas.len()).flat_map(|seat| table.game.hand(seat));
            let mut cards: Vec<_> = held.chain(table.game.discards.as_flattened()).copied().collect();
            cards.sort();
            prop_assert_eq!(&cards, &dealt);
        }
        for round in 0..2 {
            let mut points: Vec<_> = table.game.standings().iter().map(|row| row.score.points[round]).collect();
            points.sort_unstable();
            prop_assert!(points.into_iter().eq(1..=personas.len()));
        }
    }

    /// The second table differs in everything hidden from the seat about to draw: the order of the
    /// hand that it draws from, the joker's place included.
    #[test]
    fn reordering_unseen_cards_changes_no_choice((personas, mode, seed) in any_table(), stop in 0..30usize, is_on_tour: bool) {
        let [mut table, mut twin] = [(); 2].map(|()| if is_on_tour { on_tour(seed) } else { seated(&personas, mode) });
        let mut chance = Chance::new(seed);
        for taken in 0.. {
            let Some(mut step) = table.propose(&mut chance) else { break };
            let arranger = table.game.need();
            table.apply(&step).unwrap();
            if let (Step::Arrange(hand), ExpectedStep::Draw { seat }, true) = (&mut step, table.game.need(), taken >= stop) {
                prop_assert_ne!(arranger, ExpectedStep::Arrange { seat });
                hand.rotate_left(1);
                twin.apply(&step).unwrap();
                prop_assert_eq!(table.propose(&mut Chance::new(1)), twin.propose(&mut Chance::new(1)));
                break;
            }
            twin.apply(&step).unwrap();
        }
    }
}

#[test]
fn the_seat_drawn_from_goes_out_first_when_a_draw_empties_both_hands() {
    let mut both_emptied = 0;
    for seed in 0..50 {
        let mut table = seated(&[Persona::Random; 4], Mode::Maid);
        let mut chance = Chance::new(seed);
        while let Some(step) = table.propose(&mut chance) {
            if let [
                Event::Drew(draw),
                Event::WentOut { seat: first, .. },
                Event::WentOut { seat: second, .. },
                ..,
            ] = table.apply(&step).unwrap()[..]
            {
                assert_eq!((first, second), (draw.from, draw.seat));
                both_emptied += 1;
            }
        }
    }
    assert!(both_emptied > 0);
}

#[test]
fn wrong_steps_are_refused() {
    let mut game = Game::new(Rules { seats: 2, rounds: 1, mode: Mode::Maid });
    assert_eq!(game.apply(&Step::Draw(0)), Err(Refusal::OutOfTurn));
    assert_eq!(game.apply(&Step::Roll(vec![[7, 1], [1, 1]])), Err(Refusal::BadDice));
    game.apply(&Step::Roll(vec![[3, 4], [6, 1]])).unwrap();
    assert_eq!(game.need(), ExpectedStep::Roll { seats: 2 });
    game.apply(&Step::Roll(vec![[3, 4], [6, 2]])).unwrap();
    assert_eq!(game.need(), ExpectedStep::Deal { dealer: Seat::new(1) });
    let two_jokers = Card::fresh_deck().into_iter().skip(1).chain([Card::JOKER]).collect();
    assert_eq!(
        game.apply(&Step::Deal { shuffles: vec![], deck: two_jokers }),
        Err(Refusal::WrongCards)
    );
}

#[test]
fn the_favourite_is_the_most_taken_position_that_still_exists() {
    let mut history = DrawHistory::default();
    assert_eq!(history.favourite(5), 0);
    history.taken[..5].copy_from_slice(&[1, 2, 2, 0, 9]);
    assert_eq!([history.favourite(5), history.favourite(4), history.favourite(1)], [4, 1, 0]);
}

#[test]
fn personas_lose_as_often_as_a_separate_model_found() {
    use Persona::{Beginner, Gambler, Medium, Veteran};
    for (personas, losses, draws) in [
        (&[Beginner, Medium, Veteran, Gambler][..], &[0.352, 0.199, 0.228, 0.222][..], 30.8),
        (&[Beginner, Medium], &[0.754, 0.246], 7.5),
        (&[Veteran, Beginner], &[0.430, 0.570], 8.5),
        (&[Veteran, Medium, Medium, Medium], &[0.206, 0.265, 0.265, 0.264], 31.9),
    ] {
        let found = simulate(personas.len(), 3, 6000, 1, |seat| personas[seat].strategy()).unwrap();
        assert!((found.mean_draws - draws).abs() < 0.3, "{found:?}");
        assert!(
            found
                .seats
                .iter()
                .zip(losses)
                .all(|(seat, loss)| (seat.loss_rate - loss).abs() < 0.015),
            "{found:?}"
        );
    }
}

#[test]
fn dealers_mix_as_well_as_a_separate_model_found() {
    let expected = [(37.9, 8.7), (5.9, 20.3), (1.9, 27.0), (2.5, 25.6), (2.0, 27.0), (0.0, 18.8)];
    for (persona, (kept, rising)) in Persona::ALL.iter().zip(expected) {
        let found = quality(&persona.strategy().deck_shuffle(), 30_000, Seed(1));
        assert!(
            (found.neighbours_kept - kept).abs() < 0.3
                && (found.rising_sequences - rising).abs() < 0.3,
            "{persona:?}: {found:?}"
        );
    }
}

#[test]
fn a_leaning_is_against_chance_in_hands_of_any_size() {
    let mut even = DrawBias::default();
    let mut at_the_ends = DrawBias::default();
    for size in 1..=DrawHistory::POSITIONS {
        (0..size).for_each(|position| even.note(position, size));
        [0, size - 1].into_iter().for_each(|position| at_the_ends.note(position, size));
    }
    assert!(HandThird::ALL.iter().all(|&side| (even.to(side).liking() - 1.0).abs() < 1e-4));
    let [left, middle, right] = HandThird::ALL.map(|side| at_the_ends.to(side));
    assert!(left == right && left.liking() > 1.3 && middle.chosen == 0.0);
}
