//! `parlor host` as a process: starting, stopping, being killed, and being flooded.

use std::io::Write;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::support::Home;
use crate::support::host::Host;
use crate::support::relay::Relay;
use crate::support::ssh::{Login, emulator, key_of};
use crate::support::terminal::{Terminal, let_a_clock_run_out, shell};

const KEY: &str = "host/ssh_host_ed25519_key";

fn refusal(home: &Home, options: &str) -> String {
    let run = home.run(&format!("host {options}"), "");
    assert!(run.status > 0 && run.out.is_empty(), "{run:?}");
    run.err
}

#[test]
fn it_says_how_to_connect_and_keeps_its_key_to_itself() {
    let home = Home::new();
    let welcome = || {
        let host = Host::start(&home, "--league-at 03:00");
        host.login("ann").run("standings", "");
        let log = host.log.lock().unwrap().clone();
        assert!(log.contains(&format!("ssh -p {} NAME@127.0.0.1", host.port)), "{log}");
        assert!(log.contains(" 03:00 UTC") && log.contains("--listen 0.0.0.0:"), "{log}");
        log.lines().next().unwrap().to_owned()
    };
    let fingerprint = welcome();
    assert!(fingerprint.starts_with("Host key: SHA256:") && welcome() == fingerprint);
    assert_eq!(home.path().join(KEY).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(home.json("games")["games"], serde_json::json!([]));
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let home = Home::new();
    let any_port = "--listen 127.0.0.1:0";
    let host = Host::start(&home, "");
    assert!(
        refusal(&home, &format!("--listen 127.0.0.1:{}", host.port))
            .contains("port is already in use")
    );
    assert!(refusal(&home, any_port).contains("in use by another `parlor host`"));
    drop(host);
    assert!(refusal(&home, "--listen 2222").contains("an address and a port"));
    assert!(refusal(&home, "--league-at 25:00").contains("\"25:00\" is not"));
    assert!(
        refusal(&home, &format!("{any_port} --allow friends"))
            .contains("friends cannot be read: there is no such file")
    );
    home.write(
        "friends",
        format!("{}\nssh-ed25519 AAAA\n", key_of("ann").public_key().to_openssh().unwrap()),
    );
    assert!(
        refusal(&home, &format!("{any_port} --allow friends"))
            .contains("friends has a mistake in line 2")
    );

    let claim = r#"{"version":2,"name":"ann","key":"00"}"#;
    home.write("host/names.jsonl", format!("{}\n{claim}\n", &claim[..20]));
    assert!(refusal(&home, any_port).contains("names.jsonl has a mistake in line 1"));
    home.write("host/names.jsonl", format!("{claim}\n{}", &claim[..20]));
    Host::start(&home, "").login("ann").run("", "").assert_refused("taken");

    let damaged = &home.read(KEY)[..200];
    home.write(KEY, damaged);
    assert!(refusal(&home, any_port).contains("the host key is damaged"));
    assert_eq!(home.read(KEY), damaged);
}

#[test]
fn after_a_kill_every_game_goes_on_where_it_was() {
    let home = Home::new();
    let host = Host::start(&home, "--league-at now --entrants 12");
    let ann = host.login("ann").script("ogi --room board --clock 0.1+0");
    ann.send("e2e4\nd2d4\n").wait_for("Waiting");
    let ben = host.login("ben").script("ogi --room board");
    ben.send("e7e5\n").wait_for("ann plays d2-d4");
    let cy = host.login("cy").script("league");
    let hand =
        |text: &str| text.lines().rfind(|line| line.starts_with("cy is in")).unwrap().to_owned();
    let held = hand(&cy.wait_for(" s)> ").text());
    let [di, ed] = ["di", "ed"]
        .map(|name| host.login(name).script("old-maid --room cards --cpus 0 --rounds 1"));
    di.wait_for("deals.");
    let alone = host.login("flo").script("ogi --level 1");
    alone.send("e2e4\n").wait_for("flo plays e2-e4");
    drop(host);
    drop((ann, ben, cy, di, ed, alone));

    // Ben had six seconds left.
    let_a_clock_run_out("0.1+0");
    let host = Host::start(&home, "--league-at now --entrants 12");
    let ben = host.login("ben").script("resume");
    ben.send("d7d6\n");
    let ann = host.login("ann").script("ogi --room board");
    ben.wait_for("ben plays d7-d6");
    ann.send("resign\n");
    // Cy's time to act is running, and on a busy machine Ann's review could outlast it.
    assert_eq!(hand(&host.login("cy").script("resume").wait_for(" s)> ").text()), held);
    assert_eq!(ann.finish().last_line(), "Result: ben wins as gote, by resignation.");
    for visitor in ["di", "ed"]
        .map(|name| host.login(name).script("resume"))
        .each_ref()
        .map(|visitor| visitor.flood("\n"))
    {
        let ended = visitor.finish();
        assert!(
            ended.last_line().starts_with("Result: ") && !ended.out.contains("deals."),
            "{ended:?}"
        );
    }
    assert!(host.login("flo").run("resume", "feen\n").out.contains("/4F3/"));
    host.login("ann").with_keys([key_of("another")]).run("", "").assert_refused("taken");
}

#[test]
fn a_hosts_files_of_format_2_open_whole() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"));
    // The season is that of whichever month the test is run in.
    let month = jiff::Timestamp::now().strftime("%Y-%m");
    home.write(&format!("host/seasons/{month}.jsonl"), home.read("host/seasons/2026-12.jsonl"));
    let host = Host::start(&home, "");
    let ann = host.login("ann");
    let ben = host.login("ben");
    host.login("ann").with_keys([]).run("", "").assert_refused("taken");
    assert_eq!(
        ann.json("standings")["season"][0],
        json!({"name": "ann", "leagues": 1, "points": 2})
    );
    assert!(
        ann.run("games show 6f66b3db", "").last_line().contains("ann is 7th of 14, on -1.0 bb")
    );
    assert!(ben.run("games export 1af5a161", "").out.ends_with(" moves e2-e4 e7-e5\n"));
    assert!(ben.run("resume", "feen\n").out.contains("/3F4/"));
    ann.script("resume 017e1a31").wait_for("ann is in the");
}

#[test]
fn a_hosts_files_of_format_3_open_whole() {
    let home = Home::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3-club"));
    let today = jiff::Timestamp::now().strftime("%F");
    home.write(&format!("host/days/{today}.jsonl"), home.read("host/days/2027-01-01.jsonl"));
    let host = Host::start(&home, "");
    host.login("eve").run("", "").assert_refused("banned");
    let standings = host.login("root").with_keys([key_of("laptop")]).json("standings");
    assert!(standings["ratings"][0]["name"] == "ann", "{standings}");
    assert_eq!(standings["ratings"][1]["head_to_head"], json!({"won": 1, "drawn": 0, "lost": 0}));
    assert_eq!(standings["today"], json!([{"name": "ben", "right": 6}]));
    assert!(host.login("ben").run("", "").out.contains("Your turn: ann"));
    assert!(host.login("ben").run("resume", "feen\n").out.contains("/3F4/"));
}

#[test]
fn a_signal_tells_everyone_restores_their_terminals_and_saves() {
    let home = Home::new();
    for signal in ["TERM", "INT", "QUIT"] {
        let mut host = Host::start(&home, "");
        let ann = host.login("ann").terminal("ogi --room board");
        let ben = host.login("ben").script("ogi --room board");
        ann.wait_for("(sente)");
        let cy = host.login("cy").terminal("");
        cy.wait_for("Lobby");
        host.signal(signal);
        ben.finish().assert_refused("shutting down");
        for visitor in [ann, cy] {
            assert!(visitor.finish().out.contains("shutting down"));
            let mut terminal = emulator();
            terminal.process(&visitor.bytes());
            assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        }
        assert!(host.child.wait().unwrap().success());
        assert_eq!(home.path().join("host/saves").read_dir().unwrap().count(), 1);
    }
}

/// In a terminal of its own, where no signal is ignored but those that `script` ignores.
fn host_after(script: &str, home: &Home) -> (Terminal, u16) {
    let host = r#"exec "$PARLOR" host --listen 127.0.0.1:0 --most-per-address 500"#;
    let mut terminal = Terminal::running(shell(home, &format!("{script}; {host}")));
    let screen = terminal.wait_for("Host key").screen();
    let port = screen.lines().next().unwrap().rsplit(':').next().unwrap().trim().parse().unwrap();
    (terminal, port)
}

#[test]
fn a_hang_up_stops_the_host_in_good_order() {
    let home = Home::new();
    let (mut host, port) = host_after("true", &home);
    let ann = Login::new(port, "ann").terminal("");
    ann.wait_for("Lobby");
    host.signal("HUP");
    assert!(ann.finish().out.contains("shutting down"));
    let mut terminal = emulator();
    terminal.process(&ann.bytes());
    assert!(!terminal.screen().alternate_screen());
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(host.finish());
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let home = Home::new();
    let (mut host, port) = host_after("trap '' HUP", &home);
    let ann = Login::new(port, "ann").script("ogi --room x");
    ann.wait_for("Waiting");
    host.signal("HUP");
    let ben = Login::new(port, "ben").script("ogi --room x");
    ann.send("resign\n");
    assert_eq!(ben.finish().last_line(), "Result: ben wins as gote, by resignation.");
    drop((ann, ben));
    host.signal("TERM");
    assert!(host.finish());

    let script = r#"trap '' HUP; exec "$PARLOR" ogi --players Ann,Ben"#;
    let mut own = Terminal::running(shell(&home, script));
    own.wait_for("pick a piece").signal("HUP");
    assert!(own.send("e2e4\r").wait_for("Fe4").send("\x03").finish());
}

#[test]
fn with_few_descriptors_it_says_how_many_it_holds_and_tells_the_rest() {
    let home = Home::new();
    let (mut host, port) = host_after("ulimit -n 256", &home);
    host.wait_for("It can hold 56 players: the system allows only 256 open files");
    let play = |number| {
        let player = Login::new(port, &format!("p{number}")).script("ogi --players Ann,Ben");
        player.send("e2e4\n").wait_for("plays e2-e4");
        player
    };
    let players: Vec<_> = (0..56).map(play).collect();
    Login::new(port, "late").run("", "").assert_refused("it takes 56 connections");
    assert!(Login::new(port, "p0").run("resume", "feen\n").out.contains("/4F3/"));
    assert!(players[1..].iter().all(|player| player.errors().is_empty() && !player.is_closed()));
    drop(players);
    assert!(host.signal("TERM").finish());

    let script = r#"ulimit -n 30; "$PARLOR" host --listen 127.0.0.1:0"#;
    let mut cramped = Terminal::running(shell(&home, script));
    assert!(!cramped.wait_for("no room for a player").finish());
}

/// The others' game would never end if any of these held a lock that it needs, or the network's threads.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "reads /proc")]
fn clients_that_flood_or_never_read_hold_up_nobody_and_little_memory() {
    let home = Home::new();
    let host = Host::start(&home, "--league-at now");
    let friends_play = |room: &str| {
        let command = format!("poker --room {room} --hands 8");
        let friends = ["ann", "ben"].map(|name| host.login(name).script(&command));
        for friend in friends.each_ref().map(|friend| friend.send(&"call\n".repeat(200))) {
            assert!(friend.finish().last_line().starts_with("Result: "));
        }
    };
    friends_play("before");
    let before = host.memory();

    let noise: Vec<u8> =
        (0..50_000u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let without_quits: Vec<_> =
        noise.iter().copied().filter(|byte| !b"\x03qQ".contains(byte)).collect();
    let relay = Relay::to(host.port, Duration::ZERO);
    let deaf = Login::new(relay.port, "deaf").terminal("league --speed instant");
    deaf.wait_for("Leaders");
    relay.stop_reading();
    deaf.flood("?");
    let pests = [
        (host.login("keys").terminal("league"), b"fc".to_vec()),
        (host.login("noise").terminal(""), without_quits),
        (host.login("paste").terminal(""), [&b"\x1b[200~"[..], &[b'x'; 100_000]].concat()),
        (host.login("folds").script("league"), b"fold\n".to_vec()),
        (host.login("line").script("league"), b"x".to_vec()),
    ];
    pests.iter().for_each(|(pest, bytes)| _ = pest.flood(bytes));
    let _ = TcpStream::connect(("127.0.0.1", host.port)).unwrap().write_all(&noise);

    friends_play("during");
    friends_play("after");
    assert!(host.login("cy").script("league").wait_for(" s)> ").text().contains("cy is in the"));
    let grown = host.memory().saturating_sub(before);
    assert!(grown < 24 << 20, "it grew by {grown} bytes");
    assert!(!host.log.lock().unwrap().contains("fault"));
}
