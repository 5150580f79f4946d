use std::io;
use std::sync::mpsc;

use super::*;
use crate::store::FileProblem;
use crate::store::disk_thread::{self, DiskJob};
use crate::store::library::CompletionStatus;
use crate::store::step_log::LoadProgress;

const FORMAT_1: &str = concat!(
    r#"{"version":1,"game":"ogi","seed":1,"players":["Ann"],"level":null,"setup":null}"#,
    "\n[0,\"a\"]\n"
);

fn wait_for_the_disk() {
    DiskJob::start(|| Ok(())).wait().unwrap();
}

/// Nothing is done in the background until this is dropped.
fn stall_the_disk() -> mpsc::Sender<()> {
    let (stall, released) = mpsc::channel();
    disk_thread::in_background(move || while released.recv().is_ok() {});
    stall
}

/// What a new copy of the program would resume, if this one were killed now.
fn after_a_kill(save: &Save) -> Vec<String> {
    let (_folder, home) = new_home();
    for path in files_in(save.path().parent().unwrap()) {
        write(
            &home.library().saves_folder().join(path.file_name().unwrap()),
            fs::read(&path).unwrap(),
        );
    }
    let resumed = Save::open(&home.library().saves_folder().join(save.id().file_name())).unwrap();
    assert_eq!(files_in(&home.library().saves_folder()), [resumed.path()]);
    replayed(resumed.steps())
}

#[test]
fn a_save_that_is_deleted_or_replaced_is_written_again() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a"]);
    fs::remove_file(save.path()).unwrap();
    play(&mut save, "b");
    assert_eq!(steps_at(save.path()), ["a", "b"]);

    fs::remove_dir_all(&home.data).unwrap();
    save.ensure().unwrap();
    assert_eq!(steps_at(save.path()), ["a", "b"]);

    fs::remove_file(save.path()).unwrap();
    write(save.path(), "something else");
    play(&mut save, "c");
    assert_eq!(steps_at(save.path()), ["a", "b", "c"]);
    assert_eq!(Save::open(save.path()).err(), Some(FileProblem::InUse));
}

#[test]
fn a_save_that_is_cut_short_is_written_again_and_one_taken_over_is_not_called_safe() {
    let (_folder, home) = new_home();
    let mut cut = save_with(&home, &["a"]);
    write(cut.path(), "");
    play(&mut cut, "b");
    cut.ensure().unwrap();
    assert_eq!(steps_at(cut.path()), ["a", "b"]);

    let mut first = save_with(&home, &["a"]);
    let copy = fs::read(first.path()).unwrap();
    fs::remove_file(first.path()).unwrap();
    write(first.path(), copy);
    let mut second = Save::open(first.path()).unwrap();
    play(&mut second, "b");
    assert!(first.ensure().unwrap_err().to_string().contains("taken it over"));
    assert_eq!(steps_at(first.path()), ["a", "b"]);
}

#[test]
fn steps_wait_for_a_disk_that_refuses_them() {
    let (_folder, home) = new_home();
    write(&home.data, "a file where the folder should be");
    let mut save = save_with(&home, &["a"]);
    assert!(save.flush().is_err());
    fs::remove_file(&home.data).unwrap();
    save.flush().unwrap();
    assert_eq!(steps_at(save.path()), ["a"]);
}

#[test]
fn a_read_only_save_is_called_so() {
    let (_folder, home) = new_home();
    let path = save_with(&home, &["a"]).path().to_owned();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    // Permissions do not bind the superuser.
    let is_bound = fs::File::options().write(true).open(&path).is_err();
    let expected = if is_bound { Some(FileProblem::ReadOnly) } else { None };
    assert_eq!(Save::open(&path).err(), expected);
}

#[test]
fn a_failed_sync_is_reported_once() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a"]);
    for report in [Save::flush, Save::ensure] {
        save.syncer.request(|| Err(io::Error::other("the disk is failing")));
        wait_for_the_disk();
        assert_eq!(report(&mut save).unwrap_err().to_string(), "the disk is failing");
        report(&mut save).unwrap();
    }
}

#[test]
fn a_waiting_sync_does_not_keep_the_lock() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a"]);
    let path = save.path().to_owned();
    let _stall = stall_the_disk();
    save.sync_soon();
    drop(save);
    assert!(Save::open(&path).is_ok());
}

#[test]
fn format_1_is_migrated_by_the_first_write_and_remembers_its_origin() {
    let (_folder, home) = new_home();
    let path = home.library().saves_folder().join("old.jsonl");
    let torn = format!("{FORMAT_1}[0,\"to");
    write(&path, &torn);
    let mut save = Save::open(&path).unwrap();
    save.ensure().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), torn);

    play(&mut save, "b");
    let migrated = FORMAT_1.replace("\"version\":1", "\"version\":3") + "[0,\"b\",{\"moves\":9}]\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), migrated);
    for (save, version) in [(save, 1), (save_with(&home, &[]), 3)] {
        let mut steps = save.steps();
        steps.header::<()>().unwrap();
        assert_eq!(steps.begun_in(), version);
    }
}

#[test]
fn a_kill_at_any_stage_of_condensing_loses_nothing() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a", "b"]);
    let stall = stall_the_disk();
    save.condense(vec![(0, "a and b")]);
    play(&mut save, "c");
    assert_eq!(after_a_kill(&save), ["a", "b", "c"]);

    drop(stall);
    wait_for_the_disk();
    assert_eq!(files_in(&home.library().saves_folder()).len(), 2);
    assert_eq!(after_a_kill(&save), ["a", "b", "c"]);

    play(&mut save, "d");
    play(&mut save, "e");
    assert_eq!(after_a_kill(&save), ["a and b", "c", "d", "e"]);
    assert_eq!(Save::open(save.path()).err(), Some(FileProblem::InUse));
}

#[test]
fn a_long_save_of_format_1_is_condensed_by_the_time_that_it_is_left() {
    let (_folder, home) = new_home();
    let path = home.library().saves_folder().join("old.jsonl");
    write(&path, FORMAT_1.to_owned() + &"[0,\"a\"]\n".repeat(300_000));
    let mut save = Save::open(&path).unwrap();
    assert!(save.is_long());
    save.condense(vec![(0, "all")]);
    assert!(!save.is_long());
    save.ensure().unwrap();
    assert!(fs::read_to_string(&path).unwrap().starts_with("{\"version\":3,"));
    assert_eq!(steps_at(&path), ["all"]);
}

#[test]
fn play_at_full_speed_stays_under_20_mb() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &[]);
    let kilobyte = "x".repeat(1000);
    for _ in 0..120 {
        for _ in 0..100 {
            save.push(0, &kilobyte, Progress::Moves(1));
        }
        save.flush().unwrap();
        if save.is_long() {
            save.condense(vec![(0, kilobyte.clone()); 7000]);
        }
        let files = files_in(&home.library().saves_folder());
        let size: u64 = files.iter().flat_map(fs::metadata).map(|file| file.len()).sum();
        assert!(size < 20_000_000, "{size}");
    }
    assert!(steps_at(save.path()).len() < 11_000);
}

#[test]
fn condensing_survives_the_loss_of_its_folder_and_keeps_the_progress() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a", "b"]);
    save.condense(vec![(0, "a and b")]);
    wait_for_the_disk();
    fs::remove_dir_all(&home.data).unwrap();
    play(&mut save, "c");
    assert_eq!(steps_at(save.path()), ["a", "b", "c"]);
    assert!(save.is_long());

    save.condense(vec![(0, "a to c")]);
    save.ensure().unwrap();
    let expected =
        CompletionStatus::Unfinished { progress: Some(Progress::Moves(9)), in_use: true };
    assert_eq!(home.library().games().0[0].state, expected);
}

#[test]
fn condensing_that_fails_is_reported_and_the_save_goes_on() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a"]);
    save.condense(vec![(0, "x".repeat(2 << 20))]);
    wait_for_the_disk();
    save.push(0, &"b", Progress::Moves(2));
    assert!(save.flush().unwrap_err().to_string().contains("longer than the limit"));
    assert_eq!(after_a_kill(&save), ["a", "b"]);
}

#[test]
fn a_load_shows_its_share_and_can_be_stopped() {
    let (_folder, home) = new_home();
    let save = save_with(&home, &["a", "b", "c"]);
    let whole = LoadProgress::default();
    replayed(save.steps().watched(&whole));
    assert_eq!(whole.fraction_done(), 1.0);

    let stopped = LoadProgress::default();
    let mut steps = save.steps().watched(&stopped);
    steps.header::<()>().unwrap();
    let outcome = steps.replay(|_, _: String| {
        stopped.stop();
        Ok(())
    });
    assert_eq!(outcome, Err(FileProblem::Stopped));
    assert!(stopped.fraction_done() > 0.0 && stopped.fraction_done() < 1.0);
}
