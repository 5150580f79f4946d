//! A disk that is full or refuses writes, quotas, and who may read the files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::ssh::{Login, Visitor};
use super::{Host, latest_game_of, result_of};
use crate::host::Timeouts;

const WITHHELD: &str = "its last steps cannot be saved";
const DELAYED: &str = "records cannot be written yet";
const ANN_WINS: &str = "Result: ann wins as sente, by resignation.";
const MB: u64 = 1_000_000;

/// A file in a folder's place refuses every write, even root's. The folder waits beside it.
struct Blocked(PathBuf);

impl Blocked {
    fn at(folder: PathBuf) -> Self {
        fs::create_dir_all(&folder).unwrap();
        fs::rename(&folder, folder.with_extension("aside")).unwrap();
        fs::write(&folder, "").unwrap();
        Self(folder)
    }

    /// The host may make the folder again in the instant between the two steps.
    fn free(self) {
        fs::remove_file(&self.0).unwrap();
        let _ = fs::rename(self.0.with_extension("aside"), &self.0);
    }
}

impl Host {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("host").join(name)
    }

    /// They must have been here before.
    pub(super) fn home_of(&self, name: &str) -> PathBuf {
        let claims = self.server.as_ref().unwrap().lobby().folder.member_files().claims().unwrap();
        let claim = claims.iter().find(|claim| claim.name.as_str() == name).unwrap();
        self.path("people").join(json!(claim.member.0).as_str().unwrap())
    }

    fn seem_full(&self, seems_full: bool) {
        self.server.as_ref().unwrap().lobby().folder.volume.seem_full(seems_full);
    }

    /// Ann is at a terminal and has moved, and Ben is a script whose turn it is.
    fn begin_ogi(&self) -> [Visitor; 2] {
        let ann = self.login("ann").terminal("ogi --room x");
        ann.wait_for("Waiting");
        let ben = self.login("ben").script("ogi --room x");
        ann.wait_for("10:00").send("e2e4\r");
        ben.wait_for("ben (gote) to move");
        [ann, ben]
    }

    /// Ann has played in it.
    fn begin_league(&self) -> Visitor {
        let ann = self.login("ann").script("league");
        ann.flood("fold\n").wait_for("Hand 21 ");
        ann
    }

    #[track_caller]
    fn assert_has_anns_league(&self) {
        let ann = self.login("ann");
        let standings = ann.json("standings");
        assert_eq!(standings["season"], json!([{"name": "ann", "leagues": 1, "points": 1}]));
        let league = standings["league"].as_array().unwrap();
        let line = league.iter().find(|line| line["name"] == "ann").unwrap();
        assert_eq!(ann.json("games")["games"][0]["finishes"][0]["score"], line["net"]);
        assert_eq!(files_in(&self.path("saves")), 0);
    }
}

fn files_in(folder: &Path) -> usize {
    folder.read_dir().map_or(0, Iterator::count)
}

/// It takes no space on the tests' own disk.
fn grow(path: &Path, length: u64) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    File::options().create(true).append(true).open(path).unwrap().set_len(length).unwrap();
}

fn place_of(login: &Login) -> serde_json::Value {
    login.json("games")["games"][0]["finishes"][0]["place"].clone()
}

#[test]
fn a_result_is_shown_to_nobody_until_the_last_step_is_saved() {
    let host = Host::start("");
    let [ann, ben] = host.begin_ogi();
    let saves = Blocked::at(host.path("saves"));
    ben.send("resign\n");
    ann.wait_for(WITHHELD).press_until("\r", "Fe4");
    let late = host.guest("cy").terminal("watch x --lang ja");
    late.wait_for("最後の手を保存できません").press_until("\r", "e4歩");
    host.wait_for_log("the result waits");
    assert!(
        !ann.text().contains("resignation") && !late.text().contains("勝ち") && !ben.is_closed()
    );

    saves.free();
    assert_eq!(result_of(&ben), ANN_WINS);
    assert_eq!(ben.finish().err.matches(WITHHELD).count(), 1);
    ann.wait_for("by resignation");
    assert_eq!(place_of(&host.login("ann")), 1);
}

#[test]
fn a_host_that_stops_while_a_result_is_withheld_has_announced_nothing() {
    let mut host = Host::start("");
    let [ann, ben] = host.begin_ogi();
    let save = host.path("saves").read_dir().unwrap().next().unwrap().unwrap().path();
    ben.wait_until(|_| fs::read_to_string(&save).unwrap().contains("e2e4"));
    let saves = Blocked::at(host.path("saves"));
    ben.send("resign\n");
    ann.wait_for(WITHHELD);
    host.stop();
    assert!(!ben.finish().out.contains("Result"));
    saves.free();
    host.open("", Timeouts::default());
    host.login("ben").script("resume").wait_for("ben (gote) to move");
}

#[test]
fn records_are_retried_until_each_person_has_theirs_once() {
    let host = Host::start("");
    let [ann, ben] = host.begin_ogi();
    let profiles = Blocked::at(host.home_of("ben").join("profiles"));
    assert_eq!(result_of(ben.send("resign\n")), ANN_WINS);
    assert!(ben.finish().err.contains(DELAYED));
    ann.wait_for("The result is saved and stands");
    assert_eq!(files_in(&host.path("saves")), 1);

    profiles.free();
    host.wait_for_log("is now recorded");
    for name in ["ann", "ben"] {
        let results = fs::read_to_string(host.home_of(name).join("results.jsonl")).unwrap();
        assert_eq!((results.lines().count(), files_in(&host.home_of(name).join("games"))), (1, 1));
    }
    assert_eq!(files_in(&host.path("saves")), 0);
}

const LEAGUE: &str = "--league-at now --minutes 5 --entrants 6 --level 1";

#[test]
fn a_league_that_ends_on_a_disk_that_takes_nothing_is_kept_when_it_does() {
    let host = Host::start(LEAGUE);
    let ann = host.begin_league();
    let [saves, games, seasons] =
        ["saves", "games", "seasons"].map(|name| Blocked::at(host.path(name)));
    host.leap(300);
    host.wait_for_log("the result waits");
    assert!(!ann.text().contains("Result"));
    saves.free();
    result_of(&ann);
    let told = ann.finish().err;
    assert!(told.contains(DELAYED), "{told}");
    games.free();
    seasons.free();
    host.wait_for_log("the league is now recorded");
    host.assert_has_anns_league();
}

#[test]
fn a_league_whose_result_was_announced_is_recorded_at_the_stop_or_else_at_the_start() {
    for is_freed_first in [true, false] {
        let mut host = Host::start(LEAGUE);
        let ann = host.begin_league();
        let seasons = Blocked::at(host.path("seasons"));
        host.leap(300);
        result_of(&ann);
        if is_freed_first {
            seasons.free();
            host.stop();
        } else {
            host.stop();
            seasons.free();
        }
        assert_eq!(files_in(&host.path("saves")), usize::from(!is_freed_first));
        host.open("", Timeouts::default());
        host.assert_has_anns_league();
        assert!(!host.log().contains("goes on"), "{}", host.log());
    }
}

#[test]
fn a_visitors_own_game_waits_for_its_save_and_is_kept_after_they_have_gone() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("ogi --level 1");
    ann.wait_for("resign");
    let home = host.home_of("ann");
    let [saves, games] = ["saves", "games"].map(|name| Blocked::at(home.join(name)));
    ann.send("resign\r").press_until("y", WITHHELD);
    saves.free();
    ann.press_until("\r", "The result is saved and stands").press_until("\r", "by resignation");
    assert_eq!(ann.send("q").finish().status, Some(0));
    games.free();
    let watcher = host.guest("cy").script("");
    watcher.wait_until(|_| files_in(&home.join("saves")) == 0);
    assert_eq!(place_of(&host.login("ann")), 2);
}

#[test]
fn leagues_that_are_started_and_left_stop_at_the_quota_and_deleting_frees_it() {
    let host = Host::start("");
    let ann = host.login("ann");
    let start = || ann.run("poker --level 1 --entrants 6", "");
    assert_eq!(start().status, Some(0));
    let saves = host.home_of("ann").join("saves");
    let first = saves.read_dir().unwrap().next().unwrap().unwrap().path();
    for copy in 0..48 {
        fs::copy(&first, saves.join(format!("poker-20260101-000000-{copy:08}.jsonl"))).unwrap();
    }
    assert_eq!(start().status, Some(0));
    start().assert_refused("You have 50 unfinished games");
    assert_eq!(files_in(&saves), 50);
    assert_eq!(host.login("ben").run("poker --level 1 --entrants 6", "").status, Some(0));
    assert!(ann.run("resume", "").out.contains("The game is saved"));
    assert_eq!(ann.run("games delete 00000007 --yes", "").status, Some(0));
    assert_eq!(start().status, Some(0));
}

#[test]
fn every_way_to_a_new_game_is_refused_over_the_quota() {
    let host = Host::start("");
    let ann = host.login("ann");
    let over = ann.terminal("ogi --level 1");
    over.wait_for("resign").send("resign\r").press_until("y", "by resignation");
    grow(&host.home_of("ann").join("reviews/large.json"), 100 * MB);
    over.press_until("r", "y yes").send("y").wait_for("quota of 100 MB");

    let ben = host.login("ben").script("ogi --room x");
    ben.wait_for("Waiting");
    for command in ["old-maid --level 1", "ogi --room y", "ogi --room x"] {
        ann.run(command, "").assert_refused("quota of 100 MB");
    }
    ann.run("poker --level 1 --lang ja", "").assert_refused("容量(100 MB)");
    let lobby = ann.run("", "3\n1\nback\nt\n");
    assert!(lobby.out.contains("quota of 100 MB") && lobby.out.contains("No league has been"));
    let direct = ann.terminal("poker --level 1").finish();
    assert!(direct.status == Some(1) && direct.out.contains("quota of 100 MB"), "{direct:?}");
    let screen = ann.terminal("");
    screen.wait_for("Lobby").send("3\r").wait_for("quota of 100 MB").send("q").wait_for("Here:");
    assert_eq!(files_in(&host.home_of("ann").join("saves")), 0);
}

#[test]
fn a_guest_has_a_smaller_quota() {
    let host = Host::start("");
    let cy = host.guest("cy").terminal("");
    cy.wait_for("Lobby").send("3\r").wait_for("resign").send("q").wait_for("Here:");
    let home = host.path("guests").read_dir().unwrap().next().unwrap().unwrap().path();
    grow(&home.join("reviews/large.json"), 20 * MB);
    cy.send("3\r").wait_for("quota of 20 MB");
}

#[test]
fn a_rooms_log_counts_for_each_player_and_goes_with_the_last_share() {
    let host = Host::start("");
    let [_ann, ben] = host.begin_ogi();
    result_of(ben.send("resign\n"));
    let [ann, ben] = ["ann", "ben"].map(|name| host.login(name));
    let id = latest_game_of(&ann);
    let log = host.path(&format!("games/{id}.jsonl"));
    grow(&log, 100 * MB);
    for login in [&ann, &ben] {
        assert!(log.exists());
        login.run("ogi --level 1", "").assert_refused("quota of 100 MB");
        assert_eq!(login.run(&format!("games delete {id} --yes"), "").status, Some(0));
        assert_eq!(login.run("ogi --level 1", "").status, Some(0));
    }
    assert!(!log.exists());
}

#[test]
fn on_a_nearly_full_disk_no_game_begins_and_those_that_have_go_on() {
    let host = Host::start("");
    let [_ann, ben] = host.begin_ogi();
    let cy = host.login("cy");
    cy.run("ogi --level 1", "");
    host.seem_full(true);
    for login in [&cy, &host.guest("di")] {
        for command in ["poker --level 1", "old-maid --room y", "league"] {
            login.run(command, "").assert_refused("disk is nearly full");
        }
    }
    cy.run("league --lang ja", "").assert_refused("ディスクの空きが少ない");
    assert!(cy.run("resume", "resign\n").last_line().starts_with("Result:"));
    assert_eq!(cy.run(&format!("games delete {} --yes", latest_game_of(&cy)), "").status, Some(0));
    drop(ben);
    assert_eq!(result_of(host.login("ben").script("resume").send("resign\n")), ANN_WINS);
    host.seem_full(false);
    assert_eq!(cy.run("ogi --level 1", "").status, Some(0));
}

#[test]
fn ogi_has_a_clock_only_if_it_is_asked_for_or_shared() {
    let host = Host::start("");
    let ann = host.login("ann");
    for command in ["ogi --level 1", "ogi --players A,B"] {
        let out = ann.run(command, "").out;
        assert!(out.contains("to move") && !out.contains("10:00"), "{out}");
    }
    let form = ann.run("", "3\n\n\n\n\n").out;
    assert!(form.contains("to move") && !form.contains("10:00"), "{form}");
    assert!(ann.run("ogi --level 1 --clock 3+2", "").out.contains("3:00"));
    let [_ann, ben] = host.begin_ogi();
    assert!(ben.text().contains("10:00"));
}

#[cfg(unix)]
#[test]
fn a_restored_backup_is_made_private_and_no_link_is_followed() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    fn all_in(path: &Path) -> Vec<PathBuf> {
        let entries = path.read_dir().into_iter().flatten();
        let inside = entries.flat_map(|entry| all_in(&entry.unwrap().path()));
        inside.chain([path.to_owned()]).collect()
    }
    let mode_of = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let open_mode = |path: &Path| if path.is_dir() { 0o755 } else { 0o644 };

    let mut host = Host::start("");
    host.login("ann").run("ogi --level 1", "");
    host.stop();
    let outside = host.folder.path().join("outside");
    grow(&outside.join("file"), 1);
    let inside = all_in(&host.path(""));
    assert!(inside.contains(&host.path("ssh_host_ed25519_key")) && inside.len() > 6);
    for path in inside.iter().chain(&all_in(&outside)) {
        fs::set_permissions(path, PermissionsExt::from_mode(open_mode(path))).unwrap();
    }
    symlink(&outside, host.path("folder-link")).unwrap();
    symlink(outside.join("file"), host.path("people/file-link")).unwrap();

    host.open("", Timeouts::default());
    for path in &inside {
        assert_eq!(mode_of(path), open_mode(path) & 0o700, "{path:?}");
    }
    assert_eq!([mode_of(&outside), mode_of(&outside.join("file"))], [0o755, 0o644]);
    assert!(host.login("ann").run("resume", "resign\n").last_line().starts_with("Result:"));
    assert_eq!(mode_of(&host.home_of("ann").join("results.jsonl")), 0o600);
}
