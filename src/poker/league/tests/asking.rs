//! What a player may ask for, and who hears of it.

use super::*;
use crate::player::Viewer;
use crate::poker::betting::{self, Action};
use crate::poker::entrant::Entrant;
use crate::poker::hand::Deal;
use crate::poker::league::{Event, Refusal};

/// Six humans at one table, of whom player N has seat N.
struct SixHumans(LeagueRunner);

const SB: PlayerId = PlayerId::new(0);
const BB: PlayerId = PlayerId::new(1);
const UTG: PlayerId = PlayerId::new(2);
const MP: PlayerId = PlayerId::new(3);
const CO: PlayerId = PlayerId::new(4);
const BTN: PlayerId = PlayerId::new(5);

impl SixHumans {
    fn new(seating: Seating) -> Self {
        let mut runner = runner(seating, 6, 12, LeagueLength::Minutes(5));
        let deal = Deal::shuffled(&mut Seed(1).stream("deal", 0));
        runner.apply(0, &Step::Deal(std::array::from_fn(Entrant::new), deal)).unwrap();
        Self(runner)
    }

    fn asks(&self, player: PlayerId, intent: Intent) -> Result<Action, Refusal> {
        let Step::Act(_, action) = self.0.step_for(player, intent)? else {
            panic!("not an action")
        };
        Ok(action)
    }

    fn play(&mut self, player: PlayerId, intent: Intent) -> Vec<WitnessedEvent> {
        act(&mut self.0, player, intent, ClockMode::Running, 0)
    }
}

fn heard_by(player: PlayerId, news: &[WitnessedEvent]) -> Vec<Event> {
    news.iter().filter_map(|news| news.seen_by(Viewer::Player(player))).collect()
}

#[test]
fn an_intent_becomes_the_legal_action_that_it_means_or_is_refused_with_its_cause() {
    let mut table = SixHumans::new(Seating::Free);
    let not_in_turn = Err(Refusal::Betting(betting::IllegalAction::NotYourTurn));
    assert_eq!(table.asks(UTG, Intent::Check), Err(Refusal::CannotCheck));
    assert_eq!(table.asks(UTG, Intent::Pot), Ok(Action::RaiseTo(350)));
    assert_eq!(table.asks(UTG, Intent::AllIn), Ok(Action::RaiseTo(10_000)));
    assert_eq!(
        table.asks(UTG, Intent::RaiseTo(150)),
        Err(Refusal::Betting(betting::IllegalAction::TooSmall { least: 200 }))
    );
    assert_eq!(table.asks(MP, Intent::Fold), Ok(Action::Fold));
    assert_eq!(table.asks(MP, Intent::Check), not_in_turn);
    assert_eq!(table.asks(MP, Intent::Pot), not_in_turn);
    assert_eq!(table.asks(BB, Intent::Fold), Err(Refusal::NothingToFoldTo));
    assert_eq!(table.asks(PlayerId::new(6), Intent::Fold), Err(Refusal::NotSeated));

    for player in [UTG, MP, CO, BTN, SB] {
        table.play(player, Intent::Call);
    }
    assert_eq!(table.asks(BB, Intent::Fold), Ok(Action::Call));
    table.play(BB, Intent::Check);
    assert_eq!(table.asks(SB, Intent::RaiseTo(50)), Err(Refusal::BetTooSmall { least: 100 }));
    table.play(SB, Intent::AllIn);
    assert_eq!(table.asks(BB, Intent::AllIn), Ok(Action::Call));
    assert_eq!(table.asks(BB, Intent::Pot), Err(Refusal::Betting(betting::IllegalAction::Covered)));
}

#[test]
fn the_table_learns_of_a_fold_out_of_turn_only_when_the_turn_comes() {
    let mut table = SixHumans::new(Seating::Free);
    let before = table.0.view(Viewer::Player(UTG), ClockMode::Running);
    let news = table.play(MP, Intent::Fold);
    assert!(matches!(heard_by(MP, &news)[..], [Event::FoldedOutOfTurn { .. }]));
    assert_eq!(heard_by(UTG, &news), []);
    assert_eq!(table.0.view(Viewer::Player(UTG), ClockMode::Running), before);

    let news = table.play(UTG, Intent::Call);
    assert!(matches!(
        heard_by(CO, &news)[..],
        [Event::Acted { .. }, Event::Acted { played, .. }] if played.action == Action::Fold
    ));
    assert_eq!(heard_by(MP, &news), []);
}

#[test]
fn whoever_has_left_a_hand_hears_of_its_end_only_if_the_humans_sit_together() {
    for (seating, hears) in [(Seating::Together, true), (Seating::Free, false)] {
        let mut table = SixHumans::new(seating);
        for player in [UTG, MP, CO, BTN] {
            table.play(player, Intent::Fold);
        }
        let news = table.play(SB, Intent::Fold);
        let hears_the_end =
            |player| matches!(heard_by(player, &news).last(), Some(Event::Finished(_)));
        assert_eq!([BB, SB, UTG].map(hears_the_end), [true, hears, hears]);
        assert!(matches!(heard_by(SB, &news)[0], Event::Acted { .. }));
    }
}

#[test]
fn an_all_in_is_run_out_slowly_enough_to_be_read() {
    let mut table = SixHumans::new(Seating::Free);
    table.play(UTG, Intent::AllIn);
    for player in [MP, CO, BTN, SB] {
        table.play(player, Intent::Fold);
    }
    let events = heard_by(UTG, &table.play(BB, Intent::Call));
    let pauses: Vec<_> = events.iter().map(|event| (event.pause(), event.must_be_read())).collect();
    assert_eq!(pauses, [(0, false), (900, true), (900, true), (900, true), (3500, true)]);
}
