use super::*;
use crate::store::library::{CompletionStatus, NotFound};
use crate::store::player_stats::PlayerStats;
use crate::store::{FileProblem, GameId};

fn put_away(mut save: Save) {
    save.keep(summary(), AS_PLAYED).unwrap();
    save.remove().unwrap();
}

fn finished(home: &Home, steps: &[&str]) -> GameId {
    let save = save_with(home, steps);
    let id = save.id().clone();
    put_away(save);
    id
}

#[test]
fn a_kept_game_has_its_steps_its_results_and_a_profile() {
    let (_folder, home) = new_home();
    let id = finished(&home, &["a", "b"]);
    assert_eq!(home.library().count_games(), (0, 1));
    let listing = home.library().find_game(id.as_str()).unwrap();
    assert_eq!(listing.state, CompletionStatus::Finished { finishes: summary().finishes });
    assert_eq!(replayed(listing.steps().unwrap()), ["a", "b"]);
    assert_eq!(PlayerStats::all(&home).0[0].records()[0].won, 1);
    assert!(home.profiles().path(&ann()).exists());
}

#[test]
fn a_game_is_kept_in_its_condensed_form() {
    let (_folder, home) = new_home();
    let mut save = save_with(&home, &["a", "b"]);
    save.condense(vec![(0, "under way")]);
    save.keep(summary(), Some(vec![(0, "the end")])).unwrap();
    save.remove().unwrap();
    assert_eq!(replayed(home.library().games().0[0].steps().unwrap()), ["the end"]);
    assert!(files_in(&home.library().saves_folder()).is_empty());
}

#[test]
fn a_game_whose_save_never_reached_the_disk_is_kept() {
    let (_folder, home) = new_home();
    write(&home.library().saves_folder(), "a file where the folder should be");
    finished(&home, &["a"]);
    assert_eq!(replayed(home.library().games().0[0].steps().unwrap()), ["a"]);
}

#[test]
fn keeping_that_stops_half_way_is_completed_by_resuming() {
    for obstacle in ["games", "results.jsonl/file", "profiles"] {
        let (_folder, home) = new_home();
        write(&home.data.join(obstacle), "");
        let mut save = save_with(&home, &["a"]);
        assert!(save.keep(summary(), AS_PLAYED).is_err());
        drop(save);
        assert_eq!(home.library().count_games(), (1, 0));

        fs::remove_file(home.data.join(obstacle)).unwrap();
        let _ = fs::remove_dir(home.data.join("results.jsonl"));
        let (games, _) = home.library().games();
        assert_eq!(games.len(), 1);
        put_away(Save::open(&games[0].path).unwrap());
        assert_eq!(home.library().count_games(), (0, 1));
        assert_eq!(PlayerStats::all(&home).0[0].records()[0].played, 1);
    }
}

#[test]
fn games_are_listed_newest_first_with_their_progress() {
    let (_folder, home) = new_home();
    let older = finished(&home, &[]);
    let newer = finished(&home, &[]);
    let mut playing = save_with(&home, &["a"]);
    for _ in 0..20_000 {
        playing.push(0, &"b", Progress::Moves(2));
    }
    playing.flush().unwrap();
    let file = fs::File::options().write(true).open(playing.path()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    write(&home.library().finished_folder().join("newer.jsonl"), "{\"version\":99}\n");

    let (games, file_errors) = home.library().games();
    let ids: Vec<_> = games.iter().map(|game| &game.id).collect();
    assert_eq!(ids, [&newer, &older, playing.id()]);
    let progress = Some(Progress::Moves(2));
    assert_eq!(games[2].state, CompletionStatus::Unfinished { progress, in_use: true });
    assert_eq!(
        file_errors,
        [FileProblem::Newer(99).with(&home.library().finished_folder().join("newer.jsonl"))]
    );
    drop(playing);
    assert_eq!(
        home.library().unfinished_games().0[0].state,
        CompletionStatus::Unfinished { progress, in_use: false }
    );
}

#[test]
fn a_game_is_found_by_either_id_and_never_by_a_path() {
    let (_folder, home) = new_home();
    let text = fs::read(save_with(&home, &[]).path()).unwrap();
    for name in ["ogi-1-0000abcd", "ogi-2-0000abcd", "ogi-3-1234abcd"] {
        write(&home.library().saves_folder().join(format!("{name}.jsonl")), &text);
    }
    write(&home.library().finished_folder().join("bad.jsonl"), "noise\n");
    let found = |typed| home.library().find_game(typed).map(|listing| listing.id.to_string());
    assert_eq!(found(" １２３４ＡＢＣＤ ").unwrap(), "ogi-3-1234abcd");
    assert_eq!(found("OGI-1-0000abcd").unwrap(), "ogi-1-0000abcd");
    assert!(matches!(found("0000abcd"), Err(NotFound::Ambiguous(ids)) if ids.len() == 2));
    assert!(matches!(found("bad"), Err(NotFound::Unusable(_))));
    for typed in ["", "abcd", "../saves/ogi-3-1234abcd"] {
        assert_eq!(found(typed), Err(NotFound::NoSuchGame));
    }
}

#[test]
fn a_mistake_in_a_kept_game_names_its_line_and_a_torn_line_is_ignored() {
    let (_folder, home) = new_home();
    finished(&home, &["a"]);
    let listing = home.library().games().0.remove(0);
    let text = fs::read_to_string(&listing.path).unwrap();
    write(&listing.path, format!("{text}[0,\"to"));
    assert_eq!(replayed(listing.steps().unwrap()), ["a"]);

    write(&listing.path, format!("{text}noise\n"));
    let mut steps = listing.steps().unwrap();
    steps.header::<()>().unwrap();
    assert!(matches!(
        steps.replay(|_, _: String| Ok(())),
        Err(FileProblem::Damaged { line: 4, .. })
    ));
}

#[test]
fn deleting_refuses_a_game_in_play_and_leaves_the_results() {
    let (_folder, home) = new_home();
    let playing = save_with(&home, &["a"]);
    let listing = home.library().games().0.remove(0);
    assert_eq!(
        home.library().delete_game(&listing.path),
        Err(FileProblem::InUse.with(playing.path()))
    );
    drop(playing);
    finished(&home, &["a"]);
    for listing in home.library().games().0 {
        home.library().delete_game(&listing.path).unwrap();
    }
    assert_eq!(home.library().count_games(), (0, 0));
    assert_eq!(PlayerStats::all(&home).0[0].records()[0].played, 1);
}
