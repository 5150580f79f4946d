//! Rooms as a host runs them, in which nobody can hold up anyone else.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{ANN, BEN, Lab};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::cpu::MentalistMemory;
use crate::old_maid::game::Mode;
use crate::old_maid::setup::{Occupant, Setup};
use crate::old_maid::{Persona, Seat};
use crate::poker::league;
use crate::random::Seed;
use crate::room::game::Game;
use crate::room::link::RoomHandle;
use crate::room::message::{Command, Rejection};
use crate::room::old_maid::{OldMaid, Question};
use crate::room::poker::{Poker, PokerSetup};
use crate::room::{
    AnyLink, AnyRoomHandle, DriveOutcome, HostRules, RoomConfig, RoomKind, Status, WallClock,
};
use crate::store::Home;
use crate::store::game_options::GameOptions;
use crate::store::settings::Speed;

fn old_maid(players: &str) -> Lab<OldMaid> {
    let setup = Setup::new(&Name::list(players).unwrap(), 1, Level::Medium, Mode::Maid, 3, Seed(1));
    Lab::shared(setup, OldMaid::fit_to_room, Speed::Normal)
}

/// Runs until someone has been shown a question, and returns who. None at the end.
fn next_asked(lab: &mut Lab<OldMaid>) -> Option<usize> {
    loop {
        for player in 0..lab.links.len() {
            let update = lab.present(player);
            match update.status {
                Status::Over => return None,
                Status::Asked if update.view.deadline <= Some(lab.now + 30_000) => {
                    return Some(player);
                }
                _ => {}
            }
        }
        lab.run_for(10);
    }
}

/// How long it is until the game next takes a step.
fn time_to_next_step(lab: &mut Lab<OldMaid>) -> Millis {
    let started = lab.now;
    let turn = lab.present(ANN).turn;
    while lab.present(ANN).turn == turn {
        lab.run_for(10);
    }
    lab.now - started
}

#[test]
fn even_one_player_cannot_pause_and_a_decision_takes_its_default_after_thirty_seconds() {
    let mut lab = old_maid("Ann");
    assert_eq!(lab.send(ANN, Command::Pause), Err(Rejection::NotAllowed));
    while next_asked(&mut lab).is_some() {
        assert!((29_990..=30_000).contains(&time_to_next_step(&mut lab)));
    }
}

#[test]
fn someone_long_cut_off_is_waited_for_only_briefly() {
    let mut lab = old_maid("Ann,Ben");
    let ben = lab.links.remove(BEN);
    lab.room.dismiss(ben, 0);
    let mut waits = vec![0];
    while !lab.room.game.is_over() {
        let before = lab.present(ANN);
        if let Some(question) = before.view.question().filter(|_| before.status == Status::Asked) {
            lab.act(ANN, question.answer(0)).unwrap();
        }
        lab.run_for(100);
        *waits.last_mut().unwrap() += 100;
        if lab.present(ANN).turn != before.turn {
            waits.push(0);
        }
    }
    assert_eq!(waits.iter().filter(|&&wait| wait >= 29_000).count(), 2, "{waits:?}");
}

#[test]
fn a_hand_takes_as_long_to_arrange_with_the_joker_as_without() {
    let mut lab = old_maid("Ann,Ben");
    let mut with = BTreeSet::new();
    let mut without = BTreeSet::new();
    while let Some(player) = next_asked(&mut lab) {
        let question = lab.present(player).view.question().unwrap().clone();
        let thought = if let Question::PlaceJoker { .. } = question { 2_500 } else { 200 };
        lab.run_for(thought);
        let watcher = 1 - player;
        let before = lab.present(1 - player).view;
        lab.act(player, question.answer(0)).unwrap();
        let times = match question {
            Question::Draw { .. } => continue,
            Question::PlaceJoker { .. } => &mut with,
            Question::Look { .. } => &mut without,
        };
        assert_eq!(lab.present(player).status, Status::Playing);
        assert_eq!(lab.present(watcher).view, before);
        times.insert(thought + time_to_next_step(&mut lab));
    }
    assert!(with == without && with == [3_000].into(), "{with:?} {without:?}");
}

#[test]
fn a_poker_room_ends_five_minutes_after_its_last_player_has_gone() {
    let names = Name::list("Ann,Ben").unwrap();
    let league =
        league::Setup::new(&names, 12, Level::Medium, league::LeagueLength::Minutes(600), Seed(1));
    let mut lab = Lab::<Poker>::shared(
        PokerSetup { league, history: None },
        Poker::fit_to_room,
        Speed::Normal,
    );
    for link in lab.links.clone() {
        lab.run_for(400_000);
        lab.room.dismiss(link, lab.now);
    }
    lab.run_for(299_000);
    assert!(!lab.room.game.is_over());
    lab.run_for(1_000);
    assert!(lab.room.game.is_over());
}

fn config(folder: &tempfile::TempDir) -> RoomConfig {
    RoomConfig {
        home: Home::at(folder.path()),
        clock: WallClock::started(),
        speed: Some(Speed::Instant),
        waker: Arc::new(|| {}),
        host_rules: Some(HostRules { is_taken: Arc::new(|_| false), kind: RoomKind::League }),
    }
}

#[test]
fn a_hosted_game_has_a_secret_seed_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let _handles =
        [(); 2].map(|()| AnyRoomHandle::start(&GameOptions::default(), &config(&folder)));
    let seed = |save: std::io::Result<std::fs::DirEntry>| {
        let header = std::fs::read_to_string(save.unwrap().path()).unwrap();
        serde_json::from_str::<serde_json::Value>(&header).unwrap()["seed"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let seeds: BTreeSet<_> = folder.path().join("saves").read_dir().unwrap().map(seed).collect();
    assert!(seeds.len() == 2 && seeds.iter().all(|seed| seed.len() == 44));
}

#[test]
fn a_panic_within_a_room_stops_it_and_keeps_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let config = config(&folder);
    let AnyRoomHandle::OldMaid(handle) = AnyRoomHandle::start(&GameOptions::default(), &config)
    else {
        unreachable!()
    };
    let room = AnyRoomHandle::OldMaid(RoomHandle::clone(&handle)).shared();
    let AnyLink::OldMaid(mut link) = room.admit(None, None, config.waker) else { unreachable!() };
    let faulty = std::thread::spawn(move || {
        let _room = handle.room();
        panic!("a fault");
    });
    assert!(faulty.join().is_err() && matches!(room.drive(), DriveOutcome::Halted));
    assert_eq!(link.poll().update.status, Status::Broken);
    assert_eq!(config.home.library().count_games(), (1, 0));
}

#[test]
fn what_a_mentalist_remembers_of_someone_is_shown_to_them_alone() {
    let mut setup =
        Setup::new(&Name::list("Ann,Ben").unwrap(), 1, Level::Master, Mode::Maid, 1, Seed(1));
    setup.players[2] = Occupant::Cpu(Persona::Mentalist);
    setup.memories = vec![MentalistMemory::default(); 2];
    setup.memories.iter_mut().for_each(|memory| memory.games = 3);
    let mut lab = Lab::<OldMaid>::shared(setup, OldMaid::fit_to_room, Speed::Normal);
    while next_asked(&mut lab).is_some() {
        lab.run_for(30_000);
    }
    for player in [ANN, BEN] {
        let view = lab.present(player).view;
        assert_eq!(view.remembered, [(Seat::new(player), 3)]);
        let read: Vec<_> = view.review.unwrap().readings.iter().map(|it| it.human).collect();
        assert_eq!(read, [Seat::new(player)]);
    }
}
