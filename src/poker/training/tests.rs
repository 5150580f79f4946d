//! Short runs of the trainer and the probe.

use super::*;
use crate::cards::Card;
use crate::poker::betting::Action;
use crate::poker::hand::Hand;
use crate::poker::npc::{Kind, Npc};
use crate::poker::pro::blueprint::Blueprint;
use crate::poker::pro::{Pro, Sizing};
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, View};
use crate::poker::{BUY_IN, TABLE};
use crate::random::Seed;

fn checkpoint_of(training: &BlueprintTrainer) -> Vec<u8> {
    let mut bytes = Vec::new();
    training.write(&mut bytes).unwrap();
    bytes
}

#[test]
fn on_one_thread_a_run_that_was_stopped_ends_as_an_unbroken_one_does() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut unbroken = BlueprintTrainer::new(Seed(5));
    pool.install(|| unbroken.play_round(2));
    let mut resumed = BlueprintTrainer::read(&mut checkpoint_of(&unbroken).as_slice()).unwrap();
    for training in [&mut unbroken, &mut resumed] {
        pool.install(|| training.play_round(2));
    }
    assert_eq!(resumed.rounds, 2);
    assert!(checkpoint_of(&resumed) == checkpoint_of(&unbroken));
}

#[test]
fn a_file_that_is_not_a_whole_checkpoint_is_refused() {
    let mut training = BlueprintTrainer::new(Seed(5));
    training.play_round(1);
    let mut bytes = checkpoint_of(&training);
    let cause = |mut bytes: &[u8]| BlueprintTrainer::read(&mut bytes).err().unwrap().to_string();
    assert!(cause(b"").contains("not a checkpoint"));
    assert!(cause(&bytes[..bytes.len() - 1]).contains("cut short"));
    *bytes.last_chunk_mut().unwrap() = f32::NAN.to_le_bytes();
    assert!(cause(&bytes).contains("damaged"));
}

#[test]
fn a_little_training_tells_aces_from_rubbish() {
    let mut training = BlueprintTrainer::new(Seed(5));
    (0..4).for_each(|_| training.play_round(15));
    let pro = Pro::following(Blueprint::new(training.blueprint().leak()));
    let hand = Hand::new([BUY_IN; TABLE], [].as_slice());
    let opens = |hole: &str| {
        let hole = Card::list(hole).unwrap().try_into().unwrap();
        let (menu, mix) =
            pro.options(&View { table: PublicView::new(&hand), seat: Seat::UTG, hole });
        assert_eq!(menu.actions[2], Action::RaiseTo(250));
        mix[2]
    };
    assert!(opens("AsAd") > 0.8 && opens("7s2d") < opens("AsAd"));
}

#[test]
fn the_probe_learns_to_win_more_from_players_who_never_fold() {
    let probe = ExploitProbe::new(Pro::default(), || Npc::new(Kind::Station), Sizing::Usual);
    let before = probe.measure(6_000, Seed(1), false, |_| ());
    probe.train(30, Seed(2), || ());
    let after = probe.measure(6_000, Seed(1), false, |_| ());
    assert!(
        after.bb_per_100 - after.ci95 > before.bb_per_100 + before.ci95,
        "{before:?} {after:?}"
    );
}
