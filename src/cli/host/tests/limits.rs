//! How many, how large and for how long.

use std::io::Read;
use std::net::TcpStream;
use std::time::Duration;

use super::relay::Relay;
use super::ssh::{Login, RUNTIME};
use super::{Host, result_of, short_stall};
use crate::host::Timeouts;

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn a_full_host_and_a_busy_address_say_so_until_someone_leaves() {
    for (option, cause) in
        [("--most-players 2", "host is full"), ("--most-per-address 2", "from your address")]
    {
        let host = Host::start(option);
        let [first, second] = ["ann", "ben"].map(|name| host.guest(name).terminal(""));
        second.wait_for("Here: 2");
        host.guest("cy").run("", "").assert_refused(cause);
        drop(first);
        second.wait_for("Here: 1");
        assert_eq!(host.guest("cy").run("", "").status, Some(0));
    }
}

#[test]
fn an_address_has_only_so_many_new_names_an_hour() {
    let host = Host::start("--most-per-address 4");
    for name in ["ann", "ben", "cy", "di", "ann"] {
        assert_eq!(host.login(name).run("standings", "").status, Some(0));
    }
    host.login("ed").run("standings", "").assert_refused("4 an hour");
    host.guest("flo").run("ogi --room x", "").assert_refused("4 an hour");
}

#[test]
fn a_person_has_seats_in_three_open_rooms_at_most() {
    let host = Host::start("");
    let ann = host.login("ann");
    for room in ["a", "b", "c"] {
        ann.script(&format!("ogi --room {room}")).wait_for("Waiting");
    }
    ann.run("ogi --room d", "").assert_refused("3 open rooms");
    host.login("ben").script("ogi --room a").wait_for("ann (cut off)");
    assert_eq!(ann.run("ogi --room b", "back\n").status, Some(0));
    ann.script("ogi --room d").wait_for("Waiting");
}

#[test]
fn a_host_has_no_more_open_rooms_than_players() {
    let host = Host::start("--most-players 2");
    let ann = host.login("ann");
    for room in ["a", "b"] {
        ann.script(&format!("ogi --room {room}")).wait_for("Waiting");
    }
    ann.run("ogi --room c", "").assert_refused("2 open rooms, which is its limit");
}

#[test]
fn a_connection_has_only_so_long_to_log_in() {
    let host = Host::with("", Timeouts { login: 2 * SECOND, ..Timeouts::default() });
    let ann = host.login("ann").terminal("");
    let no_command = RUNTIME.block_on(host.login("ben").connect()).unwrap();
    let mut silent = TcpStream::connect(("127.0.0.1", host.port)).unwrap();
    silent.set_read_timeout(Some(60 * SECOND)).unwrap();
    silent.read_to_end(&mut Vec::new()).unwrap();
    host.wait_for_log("too long to log in");
    assert!(RUNTIME.block_on(no_command.channel_open_session()).is_err());
    ann.send("t").wait_for("No league has been held");
}

#[test]
fn only_someone_outside_a_game_is_dropped_for_being_idle() {
    let host = Host::with("", Timeouts { idle: 2 * SECOND, ..Timeouts::default() });
    let busy = [host.login("ann").terminal("league"), host.login("ben").script("ogi --level 1")];
    let screen = host.login("cy").terminal("");
    let script = host.login("di").script("");
    assert!(screen.finish().out.contains("You were idle"));
    script.finish().assert_refused("You were idle");
    assert!(busy.iter().all(|visitor| !visitor.is_closed()));
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_keeps_its_seat() {
    let host = Host::with("", short_stall());
    let relay = Relay::to(host.port, Duration::ZERO);
    let ann = Login::new(relay.port, "ann").terminal("ogi --room x");
    ann.wait_for("Waiting");
    let ben = host.login("ben").script("ogi --room x");
    ann.wait_for("10:00");
    relay.stop_reading();
    host.wait_for_log("\"ann\" is cut off");
    assert_eq!(result_of(host.login("ann").script("resume").send("resign\n")), result_of(&ben));
}

#[test]
fn a_window_is_drawn_within_limits() {
    let host = Host::start("");
    host.login("ann").with_window("", Some((0, 0))).wait_for("Lobby").wait_for("q quit");
    let huge = host.login("ann").with_window("", Some((u32::MAX, 100_000)));
    // The largest screen is 160×48, in the middle of the window.
    huge.wait_until(|visitor| String::from_utf8_lossy(&visitor.bytes()).contains("\x1b[77;171H"));
    RUNTIME.block_on(huge.channel.window_change(40, 10, 0, 0)).unwrap();
    huge.wait_for("at least 80×24");
}

#[test]
fn a_long_paste_or_escape_sequence_is_cut_and_the_keys_after_it_count() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("");
    ann.wait_for("Lobby").send(&format!("\x1b[200~{}\x1b[201~t", "q".repeat(200_000)));
    ann.wait_for("No league has been held");
    ann.send(&format!("\x1b[{}3", "1".repeat(4500))).wait_for("Nobody has finished");
}

#[test]
fn a_flood_of_keys_ends_with_the_reason_and_a_restored_terminal() {
    let host = Host::start("");
    assert!(host.login("ann").terminal("").flood("jk").finish().out.contains("256 KiB"));
    let ben = host.login("ben").terminal("--plain");
    ben.send(&format!("{}\x15t\r", "x".repeat(1500))).wait_for("Play 20 hands of a league");
}

#[test]
fn a_script_that_is_too_far_ahead_is_told_once_its_answers_are_used() {
    let host = Host::start("");
    let ann = host.login("ann").script("ogi --room x");
    ann.wait_for("Waiting").send_until_refused(format!("feen{}\n", " ".repeat(1000)));
    let _ben = host.login("ben").script("ogi --room x");
    ann.finish().assert_refused("256 KiB");
    assert!(ann.text().matches(" J/j").count() >= 256);
}

#[test]
fn a_visitor_solves_turns_and_rivers_within_limits_and_reads_no_file() {
    let host = Host::start("");
    let ann = host.login("ann");
    let typed = "solver\noop\nfile /etc/hostname\nback\nboard Ks7d2c\nsolve\nboard Ks7d2c9h\n\
                 river bets 10,20,33,50,75,100\nsolve\nboard Ks7d2c9h3s\naccuracy 0.01\nsolve\nsave mine\n";
    let out = ann.run("poker", typed).out;
    for said in [
        "is not a hand or a range",
        "turns and rivers only",
        "the limit is 100 MB",
        "from 0.05",
        "Solved:",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
    assert_eq!(host.home_of("ann").join("solves").read_dir().unwrap().count(), 1);
}
