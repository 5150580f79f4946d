//! Ōgi between two links.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{ANN, BEN, Lab};
use crate::level::Level;
use crate::ogi::match_play::{Event, Offer, OfferKind, Refusal, Setup, Step};
use crate::ogi::rules::{Position, Side};
use crate::player::{PlayerId, Viewer};
use crate::random::Seed;
use crate::room::Status;
use crate::room::game::{Game, Next};
use crate::room::message::{Command, Rejection};
use crate::room::ogi::{Intent, Ogi};
use crate::room::play_context::PlayContext;
use crate::store::settings::Speed;

fn setup(gote: Option<&str>) -> Setup {
    Setup {
        humans: [Some("Ann"), gote].map(|name| name?.parse().ok()),
        level: Level::Beginner,
        rung: None,
        start: Position::start(),
        clock: "1+0".parse().ok(),
    }
}

fn lab() -> Lab<Ogi> {
    let mut lab = Lab::new(setup(Some("Ben")), Speed::Normal);
    lab.run_for(0);
    lab
}

fn moving(mv: &str) -> Intent {
    Intent::Move(mv.parse().unwrap())
}

#[test]
fn a_move_from_the_wrong_player_or_for_an_old_turn_changes_nothing() {
    lab().check_authority(ANN, moving("e2e4"));
}

#[test]
fn on_a_clock_a_rung_takes_its_time_unless_the_speed_is_instant() {
    let thinks_at_once = |speed| {
        let mut ogi = Ogi::new(setup(None), Seed(1).into()).unwrap();
        ogi.apply(0, &Step::Move("e2e4".parse().unwrap())).unwrap();
        [0, 1_000].map(|now| {
            matches!(ogi.next(PlayContext { now, speed, ..PlayContext::AT_REST }), Next::Think(..))
        })
    };
    assert_eq!([Speed::Normal, Speed::Instant].map(thinks_at_once), [[false, true], [true, true]]);
}

#[test]
fn between_links_an_undo_is_an_offer_that_only_the_other_side_can_accept() {
    let mut lab = lab();
    lab.act(ANN, moving("e2e4")).unwrap();
    lab.act(BEN, moving("e7e5")).unwrap();
    lab.act(ANN, Intent::Undo).unwrap();
    assert_eq!(lab.act(ANN, Intent::Accept), Err(Rejection::ByRule(Refusal::NoOffer)));
    let asked = lab.present(BEN);
    assert_eq!(asked.status, Status::Asked);
    assert_eq!(asked.view.offer, Some(Offer { by: Side::Sente, proposal: OfferKind::Undo }));
    assert_eq!(asked.view.game.past().len(), 2);
    lab.act(BEN, Intent::Accept).unwrap();
    assert_eq!(lab.catch_up(ANN).0, [Event::TookBack { plies: 2 }]);
}

#[test]
fn a_declined_draw_cannot_be_offered_again_until_a_move_is_made() {
    let mut lab = lab();
    lab.act(ANN, Intent::Draw).unwrap();
    lab.act(BEN, Intent::Decline).unwrap();
    assert_eq!(lab.act(ANN, Intent::Draw), Err(Rejection::ByRule(Refusal::AlreadyOffered)));
    lab.act(ANN, moving("e2e4")).unwrap();
    lab.act(ANN, Intent::Draw).unwrap();
    lab.act(BEN, Intent::Accept).unwrap();
    lab.run_for(0);
    let (events, end) = lab.catch_up(ANN);
    assert_eq!((events.last(), end.status), (Some(&Event::DrawAgreed), Status::Over));
}

#[test]
fn a_yes_to_an_offer_that_has_lapsed_does_not_answer_the_next() {
    let mut lab = lab();
    lab.act(ANN, Intent::Draw).unwrap();
    let turn = lab.present(BEN).turn.unwrap();
    lab.act(ANN, moving("e2e4")).unwrap();
    lab.act(ANN, Intent::Undo).unwrap();
    assert_eq!(lab.send(BEN, Command::Act(turn, Intent::Accept)), Err(Rejection::Late));
}

#[test]
fn neither_of_two_links_can_stop_the_clock_and_the_flag_is_an_event() {
    let mut lab = lab();
    assert_eq!(lab.send(ANN, Command::Pause), Err(Rejection::NotAllowed));
    lab.run_until(59_999);
    assert!(lab.catch_up(BEN).0.is_empty());
    lab.run_until(60_000);
    assert_eq!(lab.catch_up(BEN).0, [Event::Flagged(Side::Sente)]);
}

#[test]
fn a_link_that_holds_everyone_stops_the_clock_until_it_looks_again() {
    let mut lab = Lab::<Ogi>::new(setup(None), Speed::Normal);
    lab.run_until(1_000);
    lab.send(ANN, Command::Pause).unwrap();
    lab.now = 500_000;
    lab.run_for(2_000);
    let now = lab.room.now(lab.now);
    assert_eq!(lab.present(ANN).view.time_left(Side::Sente, now), Some(57_000));
}

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    /// Ōgi has no cards. All that it hides is the seed, from which the CPU's whims come.
    #[test]
    fn another_seed_changes_neither_view_nor_events(seed: u64, other: u64) {
        let mut games = [seed, other].map(|seed| Ogi::new(setup(None), Seed(seed).into()).unwrap());
        let mut rng = Seed(seed).stream("moves", 0);
        let viewer = Viewer::Player(PlayerId::FIRST);
        let context = PlayContext { attended: true, ready_at: &[0], ..PlayContext::AT_REST };
        for _ in 0..40 {
            let view = games[0].view(viewer, context);
            if view.verdict.is_some() {
                break;
            }
            let step = Step::Move(*view.position().legal_moves().choose(&mut rng).unwrap());
            let [one, twin] = games.each_mut().map(|game| {
                let news = game.apply(0, &step).unwrap();
                let events: Vec<_> = news.iter().map(|news| game.seen_by(news, viewer)).collect();
                (events, format!("{:?}", game.view(viewer, context)))
            });
            prop_assert_eq!(one, twin);
        }
    }
}
