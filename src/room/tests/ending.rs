//! Games that end while their save cannot be written.

use std::fs;

use super::{ANN, BEN, Fit, Lab};
use crate::Millis;
use crate::name::Name;
use crate::random::Seed;
use crate::room::game::Game;
use crate::room::message::Rejection;
use crate::room::ogi::{Intent, Ogi};
use crate::room::old_maid::OldMaid;
use crate::room::poker::Poker;
use crate::room::{Status, setups};
use crate::store::game_options::GameOptions;
use crate::store::settings::Speed;
use crate::store::{FileProblem, Home};

const HOUR: Millis = 3_600_000;

fn options() -> GameOptions {
    let players = Name::list("Ann,Ben").unwrap();
    GameOptions { players, rounds: 1, entrants: 6, cpus: 1, ..GameOptions::default() }
}

impl<G: Game> Lab<G> {
    fn block_saves(&self) {
        let saves = self.folder.path().join("saves");
        fs::remove_dir_all(&saves).and_then(|()| fs::write(&saves, "")).unwrap();
    }

    /// The game has reached its end since the saves were blocked.
    fn check_the_result_waits_for_the_disk(&mut self) {
        let told = self.room.save_writer.notice.clone().map(|file_error| file_error.problem);
        assert!(matches!(told, Some(FileProblem::ResultWithheld(_))), "{told:?}");
        for player in [ANN, BEN] {
            assert_eq!(self.present(player).status, Status::Playing);
        }
        self.run_for(10_000);
        assert!(!self.room.game.is_over() && self.catch_up(ANN).0.is_empty());
        assert!(!self.room.secure(self.now));

        fs::remove_file(self.folder.path().join("saves")).unwrap();
        self.run_for(60_000);
        let (events, end) = self.catch_up(ANN);
        assert!(!events.is_empty() && end.status == Status::Over, "{:?}", G::KIND);
        assert_eq!(Home::at(self.folder.path()).library().count_games(), (0, 1));
    }
}

#[test]
fn at_home_a_resignation_is_not_shown_or_taken_back_until_it_is_saved() {
    let mut lab = Lab::<Ogi>::new(setups::ogi(&options(), Seed(1)), Speed::Normal);
    lab.run_for(0);
    lab.block_saves();
    lab.act(ANN, Intent::Resign).unwrap();
    assert!(lab.catch_up(BEN).0.is_empty());
    assert_eq!(lab.act(ANN, Intent::Move("e2e4".parse().unwrap())), Err(Rejection::Late));
    lab.check_the_result_waits_for_the_disk();
}

fn time_runs_out<G: Game>(setup: G::Setup, fit: Fit<G>) {
    let mut lab = Lab::<G>::shared(setup, fit, Speed::Instant);
    lab.block_saves();
    while !lab.room.is_withholding() {
        assert!(lab.now < 10 * HOUR && !lab.room.game.is_over());
        lab.run_for(30_000);
    }
    lab.check_the_result_waits_for_the_disk();
}

#[test]
fn a_shared_game_that_its_timers_end_waits_too() {
    let mut options = options();
    options.clock = "1+0".parse().ok();
    options.minutes = 1;
    time_runs_out::<Ogi>(setups::ogi(&options, Seed(1)), Ogi::fit_to_room);
    time_runs_out::<OldMaid>(setups::old_maid(&options, Seed(1)), OldMaid::fit_to_room);
    time_runs_out::<Poker>(setups::poker(&options, Seed(1)), Poker::fit_to_room);
}
