//! Whole games of Old Maid: what is conserved, what is hidden, and who wins.

use clap::ValueEnum;
use proptest::prelude::*;

use super::cpu::{CpuStrategy, Persona, place_joker};
use super::game::{Game, Mode, Need, Rules};
use super::habit::Habit;
use super::review::Review;
use super::setup::{Occupant, Setup};
use super::shuffle::{Shuffle, quality};
use super::sim::{SimError, Summary, simulate};
use super::sitting::Sitting;
use super::{Card, Chance, Event, History, Refusal, Seat, Step, View};
use crate::random::Seed;

type Maker<'a> = &'a (dyn Fn() -> Box<dyn CpuStrategy> + Sync);

fn run(seats: &[Maker<'_>], games: u64) -> Result<Summary, SimError> {
    simulate(seats.len(), 3, games, 1, |seat| seats[seat]())
}

fn mentalist_loses(others: [Maker<'_>; 3], games: u64) -> f64 {
    run(&[&|| Persona::Mentalist.strategy(), others[0], others[1], others[2]], games).unwrap().seats
        [0]
    .loss_rate
}

/// Hides and draws by the habits of each round in turn.
#[derive(Clone)]
struct Creature {
    habits: Vec<(Habit, Habit)>,
    round: usize,
    draws: usize,
}

impl Creature {
    fn with(habits: &[(Habit, Habit)]) -> Box<dyn CpuStrategy> {
        Box::new(Self { habits: habits.to_vec(), round: 0, draws: 0 })
    }

    fn now(&self) -> (Habit, Habit) {
        self.habits[self.round % self.habits.len()]
    }
}

impl CpuStrategy for Creature {
    fn deck_shuffle(&self) -> Vec<Shuffle> {
        vec![Shuffle::Uniform]
    }

    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance) {
        chance.shuffle(hand);
        place_joker(hand, chance.highest(&self.now().0.spread(hand.len(), view.favourite())));
    }

    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
        // Two creatures of habit could pass the joker for ever, so a long round ends by luck.
        if self.draws > 200 {
            return chance.below(view.choices());
        }
        let favourite = view.history(view.draws_from()).favourite(view.choices());
        chance.highest(&self.now().1.spread(view.choices(), favourite))
    }

    fn observe(&mut self, _: usize, event: &Event) {
        match event {
            Event::RoundOver { .. } => {
                self.round += 1;
                self.draws = 0;
            }
            Event::Drew(_) => self.draws += 1,
            _ => {}
        }
    }
}

fn any_table() -> impl Strategy<Value = (Vec<Persona>, Mode, u64)> {
    let personas = prop::collection::vec(prop::sample::select(&Persona::ALL[..]), 2..=8);
    (personas, prop::sample::select(Mode::value_variants()), any::<u64>())
}

fn seated(personas: &[Persona], mode: Mode) -> Sitting {
    Sitting::new(
        Rules { seats: personas.len(), rounds: 2, mode },
        personas.iter().map(|persona| persona.strategy()).collect(),
    )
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
        let (mut table, mut chance, mut dealt) = (seated(&personas, mode), Chance::new(seed), Vec::new());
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
    fn reordering_unseen_cards_changes_no_choice((personas, mode, seed) in any_table(), stop in 0..30usize) {
        let (mut table, mut twin, mut chance) = (seated(&personas, mode), seated(&personas, mode), Chance::new(seed));
        for taken in 0.. {
            let Some(mut step) = table.propose(&mut chance) else { break };
            let arranger = table.game.need();
            table.apply(&step).unwrap();
            if let (Step::Arrange(hand), Need::Draw { seat }, true) = (&mut step, table.game.need(), taken >= stop) {
                prop_assert_ne!(arranger, Need::Arrange { seat });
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
        let (mut table, mut chance) =
            (seated(&[Persona::Random; 4], Mode::Maid), Chance::new(seed));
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
    assert_eq!(game.need(), Need::Roll { seats: 2 });
    game.apply(&Step::Roll(vec![[3, 4], [6, 2]])).unwrap();
    assert_eq!(game.need(), Need::Deal { dealer: Seat::new(1) });
    let two_jokers = Card::fresh_deck().into_iter().skip(1).chain([Card::JOKER]).collect();
    assert_eq!(
        game.apply(&Step::Deal { shuffles: vec![], deck: two_jokers }),
        Err(Refusal::WrongCards)
    );
}

#[test]
fn the_favourite_is_the_most_taken_position_that_still_exists() {
    let mut history = History::default();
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
fn the_mentalist_reads_the_personas_but_not_those_without_a_habit() {
    use Persona::{Beginner, Gambler, Medium, Random, Veteran};
    for (others, range) in [
        ([Beginner; 3], 0.0..0.06),
        ([Medium; 3], 0.0..0.06),
        ([Medium, Veteran, Beginner], 0.0..0.06),
        ([Veteran; 3], 0.0..0.09),
        ([Random, Gambler, Random], 0.23..0.27),
    ] {
        let lost = mentalist_loses(
            [&|| others[0].strategy(), &|| others[1].strategy(), &|| others[2].strategy()],
            4000,
        );
        assert!(range.contains(&lost), "{lost} against {others:?}");
    }
}

#[test]
fn the_mentalist_reads_habits_that_no_persona_has() {
    let odd = (Habit::FromRight(1), Habit::FromLeft(1));
    let changing =
        [odd, (Habit::FromLeft(2), Habit::FromRight(0)), (Habit::Middle, Habit::FromRight(2))];
    for (habits, most) in [(&[odd][..], 0.10), (&changing, 0.15)] {
        let lost =
            mentalist_loses([&|| Creature::with(habits); 3].map(|maker| maker as Maker<'_>), 1000);
        assert!(lost <= most, "{lost} against {habits:?}");
    }
}

#[test]
fn no_fixed_habit_beats_the_mentalist() {
    for hides in Habit::all() {
        for draws in
            Habit::all().into_iter().filter(|&draws| (hides, draws) != (Habit::None, Habit::None))
        {
            let duel = run(
                &[&|| Persona::Mentalist.strategy(), &|| Creature::with(&[(hides, draws)])],
                100,
            )
            .unwrap();
            // Some habits give nothing away in a hand of two, so an even result has to pass.
            assert!(
                duel.seats[0].loss_rate < 0.5 + 1.5 * duel.seats[0].ci95,
                "{:?} against {hides:?}, {draws:?}",
                duel.seats[0]
            );
        }
    }
}

#[test]
fn the_review_follows_the_joker_and_names_the_tells() {
    let creature = Creature::with(&[(Habit::FromRight(0), Habit::FromLeft(1))]);
    let mut table = Sitting::new(
        Rules { seats: 2, rounds: 6, mode: Mode::Maid },
        vec![creature, Persona::Mentalist.strategy()],
    );
    let (mut chance, mut events) = (Chance::new(3), Vec::new());
    while let Some(step) = table.propose(&mut chance) {
        events.extend(table.apply(&step).unwrap());
    }
    let players = vec![Occupant::Human("Ann".parse().unwrap()), Occupant::Cpu(Persona::Mentalist)];
    let setup = Setup { level: crate::level::Level::Master, mode: Mode::Maid, rounds: 6, players };
    let review = Review::of(&events, &setup);
    assert_eq!(review.trails.len(), 6);
    assert_eq!(review.trails[5].last(), table.game.out.last());
    assert_eq!(review.tells[0].hides.unwrap().habit, Habit::FromRight(0));
    assert_eq!(review.readings[0].tells.draws.unwrap().habit, Habit::FromLeft(1));
}
