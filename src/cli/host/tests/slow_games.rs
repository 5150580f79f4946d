//! Ōgi with days for each move, on made-up time.

use std::fs::File;

use super::ssh::wait_until;
use super::{Host, result_of};

const DAY: u64 = 24 * 3600;

/// A room that is open, and so has a thread, holds the lock on its save.
fn wait_until_no_room_is_open(host: &Host) {
    let saves = || host.folder.path().join("host/saves").read_dir().unwrap();
    wait_until(|| saves().all(|save| File::open(save.unwrap().path()).unwrap().try_lock().is_ok()));
}

/// Neither waits for the other.
fn begin(host: &Host, sente: &str, gote: &str) {
    host.member(gote);
    host.login(sente).run(&format!("ogi --with {gote} --clock 3d"), "back\n");
    let accepted = host.login(gote).run(&format!("ogi --with {sente} --clock 3d"), "");
    assert!(accepted.out.contains("Your seat is kept"), "{accepted:?}");
}

#[test]
fn a_slow_game_goes_on_across_restarts_and_ends_when_its_days_are_up() {
    let mut host = Host::start("");
    begin(&host, "ann", "ben");
    begin(&host, "cy", "ann");
    let lobby = |host: &Host, name| host.login(name).run("", "").out;
    let arrival = lobby(&host, "ann");
    assert!(arrival.contains("Your turn: ben") && arrival.contains("Waiting for cy"), "{arrival}");
    assert_eq!(host.login("ann").json("games")["games"].as_array().unwrap().len(), 2);

    host.leap(2 * DAY);
    assert!(host.login("ann").run("resume", "e2e4\n").out.contains("ann plays e2-e4"));
    host.login("cy").run("resume", "d2d4\n");
    wait_until_no_room_is_open(&host);
    host.leap(DAY);
    host.restart();
    wait_until_no_room_is_open(&host);
    let arrival = lobby(&host, "ben");
    assert!(arrival.contains("Your turn: ann") && arrival.contains("2d00h left"), "{arrival}");

    host.leap(DAY);
    let ben = host.login("ben").terminal("resume");
    ben.wait_for("1d00h").send("e7e5\r").wait_for("e5");
    drop(ben);
    wait_until_no_room_is_open(&host);
    host.restart();
    host.leap(DAY);
    host.wait_for_log("ogi in room \"cy\" is over");
    let ann = host.login("ann");
    assert_eq!(ann.json("standings")["ratings"][0]["name"], "cy");
    assert!(result_of(ann.script("resume").send("resign\n")).contains("ben"));
}

#[test]
fn a_slow_game_needs_two_people_with_keys_and_a_person_has_only_so_many() {
    let host = Host::start("");
    let (ann, ben) = (host.login("ann"), host.login("ben"));
    ann.run("ogi --level 1 --clock 3d", "").assert_refused("two people on a host");
    ann.run("ogi --room x --humans 1 --clock 3d", "").assert_refused("two people on a host");
    ann.run("ogi --room x --clock 15d", "").assert_refused("1d to 14d");
    for number in 0..20 {
        let command = format!("ogi --room game{number} --clock 1d");
        ann.run(&command, "back\n");
        if number == 0 {
            host.guest("cy").run(&command, "").assert_refused("not for guests");
        }
        assert_eq!(ben.run(&command, "").status, Some(0));
    }
    ann.run("ogi --room more --clock 1d", "").assert_refused("20 slow games");
    host.login("cy").run("ogi --room game3", "").assert_refused("has begun");
    assert!(ann.run("ogi --room quick", "back\n").out.contains("Waiting"));
    wait_until_no_room_is_open(&host);
}
