//! A condensed league is the same league, and a damaged one does no harm.

use proptest::prelude::*;

use super::*;
use crate::player::Viewer;
use crate::poker::Kind;
use crate::poker::league::Refusal;

/// As a save has them.
pub(super) fn lines_of(runner: &LeagueRunner) -> Vec<String> {
    runner.condensed().iter().map(|step| serde_json::to_string(step).unwrap()).collect()
}

/// None if a line cannot be read or is refused.
pub(super) fn restored(setup: &Setup, lines: &[String]) -> Option<LeagueRunner> {
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    for line in lines {
        let (at, step) = serde_json::from_str(line).ok()?;
        assert_eq!(runner.apply(at, &step).ok()?, []);
    }
    Some(runner)
}

/// Loses, doubles or swaps a line, ends the save early, or changes a digit.
pub(super) fn damage(lines: &mut Vec<String>, rng: &mut SeededRng) {
    let [one, other] = [(); 2].map(|()| rng.random_range(0..lines.len()));
    match rng.random_range(0..8) {
        0 => _ = lines.remove(one),
        1 => lines.insert(other, lines[one].clone()),
        2 => lines.swap(one, other),
        3 => lines.truncate(one),
        _ => {
            let digits: Vec<_> =
                lines[one].match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = *digits.choose(rng).unwrap();
            let figure = ["0", "1", "7", "-1", "65535", "9223372036854775807"].choose(rng).unwrap();
            lines[one].replace_range(at..=at, figure);
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(8))]

    #[test]
    fn a_condensed_league_carries_on_exactly_as_the_original(
        seed: u64,
        steps in 0..700usize,
        clock_mode in prop_oneof![Just(ClockMode::Running), Just(ClockMode::Stepped)],
    ) {
        for setup in every_seating(Level::Medium, LeagueLength::Minutes(3)) {
            assert_a_twin_carries_on_alike(&setup, Crowd::new(clock_mode, seed), steps);
        }
    }
}

fn assert_a_twin_carries_on_alike(setup: &Setup, mut crowd: Crowd, steps: usize) {
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    crowd.play(&mut runner, steps);
    let mut twin = restored(setup, &lines_of(&runner)).unwrap();
    let viewer = Viewer::Player(ANN);
    assert_eq!(twin.view(viewer, crowd.clock_mode), runner.view(viewer, crowd.clock_mode));
    assert_eq!(twin.turn_of(ANN), runner.turn_of(ANN));
    let go_on = |runner| Crowd { rng: Seed(1).stream("later", 0), ..crowd }.play(runner, 400);
    assert_eq!(go_on(&mut twin), go_on(&mut runner));
    assert_eq!(twin.condensed(), runner.condensed());
}

#[test]
fn so_does_one_whose_sharks_have_memories() {
    let setup = setup(Seating::Together, 1, 36, Level::Veteran, LeagueLength::Minutes(3));
    assert_a_twin_carries_on_alike(&setup, Crowd::new(ClockMode::Running, 1), 600);
}

#[test]
fn a_finished_league_keeps_only_its_standings_and_the_humans_hands() {
    let setup = setup(Seating::Together, 2, 12, Level::Master, LeagueLength::Hands(5));
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    Crowd::new(ClockMode::Stepped, 1).play(&mut runner, usize::MAX);
    let lines = lines_of(&runner);
    assert_eq!(lines.len(), 1 + 12 + 5);
    assert!(lines[1..=12].iter().all(|line| line.ends_with("null]}}]")), "{lines:?}");
    let twin = restored(&setup, &lines).unwrap();
    assert_eq!(twin.next(ClockMode::Stepped, 0, |_| 0), NextStep::Over);
    let viewer = Viewer::Player(BEN);
    assert_eq!(twin.view(viewer, ClockMode::Stepped), runner.view(viewer, ClockMode::Stepped));
}

#[test]
fn a_piece_is_refused_once_play_has_begun() {
    let mut runner = runner(Seating::Together, 1, 12, LeagueLength::Minutes(1));
    let pieces = runner.condensed();
    advance(&mut runner, ClockMode::Stepped, 0);
    assert!(pieces.iter().all(|(at, piece)| runner.apply(*at, piece) == Err(Refusal::Unsound)));
}

#[test]
fn a_damaged_league_is_refused_or_can_be_played_to_its_end() {
    let mut rng = Seed(1).stream("damage", 0);
    let mut refused = 0;
    let mut played = 0;
    for setup in every_seating(Level::Beginner, LeagueLength::Hands(6)) {
        let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
        Crowd::new(ClockMode::Stepped, 1).play(&mut runner, 60);
        for attempt in 0..300 {
            let mut lines = lines_of(&runner);
            damage(&mut lines, &mut rng);
            let Some(mut damaged) = restored(&setup, &lines) else {
                refused += 1;
                continue;
            };
            let mut crowd = Crowd::new(ClockMode::Stepped, attempt);
            while let Some((at, step)) = crowd.next_step(&damaged) {
                damaged.apply(at, &step).unwrap();
            }
            assert!(damaged.view(Viewer::Player(ANN), ClockMode::Stepped).outcome.is_some());
            played += 1;
        }
    }
    assert!(refused > 200 && played > 200, "{refused} refused, {played} played");
}

/// Memories fill up with opponents, whatever they do. So that this is quick, every hand is played
/// by Regulars, and the Sharks only watch.
#[test]
fn ten_thousand_sharks_with_full_memories_take_under_five_megabytes() {
    let mut setup = setup(Seating::Together, 1, 10_000, Level::Master, LeagueLength::Minutes(30));
    setup.entrants[1..].iter_mut().for_each(|entrant| entrant.npc = Some(Kind::Shark));
    let mut runner = LeagueRunner::new(setup.clone(), Seed(1));
    let mut stand_in = super::runner(Seating::Together, 1, 10_000, setup.length);
    let mut crowd = Crowd::new(ClockMode::Stepped, 1);
    while runner.league.hands_dealt < 30_000 {
        let (at, step) = crowd.next_step(&stand_in).unwrap();
        stand_in.apply(at, &step).unwrap();
        runner.apply(at, &step).unwrap();
    }
    let header = serde_json::to_string(&setup).unwrap();
    let lines = lines_of(&runner);
    let bytes = header.len() + lines.iter().map(|line| line.len() + 1).sum::<usize>();
    assert!(bytes < 5_000_000, "{bytes}");
    assert!(restored(&setup, &lines).is_some());
}
