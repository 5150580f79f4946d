//! Nothing that happens to a connection costs anyone their game.

use std::sync::Arc;
use std::time::Duration;

use super::relay::Relay;
use super::ssh::{Login, RUNTIME, Visitor, wait_until};
use super::{Host, latest_game_of, result_of, short_stall};
use crate::host::Timeouts;

/// Gives ann a finished game, and returns the command that exports it.
fn export_command(host: &Host) -> String {
    let ann = host.login("ann");
    ann.run("ogi --players Ann,Ben", "e2e4\nresign\n");
    format!("games export {}", latest_game_of(&ann))
}

/// The guest's code that comes first in `text`.
#[track_caller]
fn code_in(text: &str) -> String {
    let mut after = text.split("resume ").skip(1).filter_map(|rest| rest.get(..14));
    after.find(|code| code.matches('-').count() == 2).expect(text).into()
}

#[test]
fn a_slow_reader_outlasts_the_stall_limit_and_is_the_one_to_close() {
    let host = Host::with("", short_stall());
    let command = export_command(&host);
    let whole = host.login("ann").run(&command, "").out;
    assert!(whole.ends_with(" moves e2-e4\n"));
    for has_terminal in [false, true] {
        let relay = Relay::to(host.port, Duration::ZERO);
        let ssh = RUNTIME.block_on(Login::new(relay.port, "ann").connect()).unwrap();
        let channel = RUNTIME.block_on(ssh.channel_open_session()).unwrap();
        relay.stop_reading();
        if has_terminal {
            RUNTIME.block_on(channel.request_pty(false, "xterm", 80, 24, 0, 0, &[])).unwrap();
        }
        RUNTIME.block_on(channel.exec(false, command.as_str())).unwrap();
        host.let_the_stall_limit_pass();
        drop(relay);
        let reader = Visitor::on(ssh, channel, false);
        let ended = reader.finish();
        assert_eq!((ended.status, ended.out.replace('\r', "")), (Some(0), whole.clone()));
        let refusal = RUNTIME.block_on(reader.ssh.channel_open_session()).unwrap_err();
        assert!(matches!(refusal, russh::Error::ChannelOpenFailure(_)), "{refusal}");
    }
}

/// OpenSSH exits with 255 at a disconnect message, whatever status it holds.
#[test]
fn a_reader_that_is_cut_off_gets_a_disconnect_message_and_not_just_a_closed_socket() {
    let mut host = Host::start("");
    let command = export_command(&host);
    let cause_of = |host: &mut Host, cut_off: fn(&mut Host)| {
        let (ssh, said) = RUNTIME.block_on(host.login("ann").connect_and_listen()).unwrap();
        let channel = RUNTIME.block_on(ssh.channel_open_session()).unwrap();
        RUNTIME.block_on(channel.exec(false, command.as_str())).unwrap();
        let reader = Visitor::on(ssh, channel, false);
        reader.finish();
        cut_off(host);
        // The client lets go of it when its connection has ended.
        wait_until(|| Arc::strong_count(&said) == 1);
        said.lock().unwrap().clone()
    };
    assert!(cause_of(&mut host, Host::stop).contains("shutting down"));
    host.open("", Timeouts { idle: Duration::from_secs(2), ..Timeouts::default() });
    assert!(cause_of(&mut host, |_| {}).contains("idle"));
}

#[test]
fn a_script_that_others_wait_for_has_only_the_stall_limit_and_never_ends_with_status_0() {
    let host = Host::with("", short_stall());
    let relay = Relay::to(host.port, Duration::ZERO);
    let ann = Login::new(relay.port, "ann").script("ogi --room x");
    ann.wait_for("Waiting");
    let _ben = host.login("ben").script("ogi --room x");
    ann.wait_for("to move");
    relay.stop_reading();
    host.wait_for_log("\"ann\" is cut off");
    drop(relay);
    assert_ne!(ann.finish().status, Some(0));
}

#[test]
fn looking_or_a_mistake_on_a_second_connection_leaves_the_live_game_alone() {
    let host = Host::start("");
    let id = export_command(&host).replace("games export ", "");
    let ann = host.login("ann");
    let live = ann.script("ogi --players Ann,Ben");
    live.send("e2e4\n").wait_for("plays e2-e4");
    assert!(ann.run(&format!("games show {id}"), "").last_line().starts_with("Result: "));
    assert_eq!(
        ann.terminal(&format!("games show {id}")).wait_for("resignation").send("q").finish().status,
        Some(0)
    );
    ann.run("resume 00000000", "").assert_refused("no game with the ID");
    ann.run(&format!("resume {id}"), "").assert_refused("games show");
    ann.run("ogi --room x --humans 3", "").assert_refused("--humans");
    live.send("e7e5\n").wait_for("plays e7-e5");

    let unfinished = ann.json("games")["games"]
        .as_array()
        .unwrap()
        .iter()
        .find(|game| game["finished"] == false)
        .unwrap()["id"]
        .clone();
    let second = ann.run(&format!("resume {}", unfinished.as_str().unwrap()), "feen\n");
    assert!(second.out.contains("/4F3/"), "{second:?}");
    live.finish().assert_refused("replaced");
}

#[test]
fn a_full_host_lets_in_whoever_is_returning_to_a_game() {
    for (option, cause) in
        [("--most-players 2", "host is full"), ("--most-per-address 2", "from your address")]
    {
        let host = Host::start(option);
        let first = host.login("ann").script("ogi --room x");
        first.wait_for("Waiting");
        let ben = host.login("ben").script("ogi --room x");
        first.wait_for("to move");
        let second = host.login("ann").script("resume");
        first.finish().assert_refused("replaced");
        second.send("e2e4\n").wait_for("ann plays e2-e4");

        drop((first, second));
        host.wait_for_log("\"ann\" is cut off");
        // He takes the place that she has left, as soon as her sockets have closed.
        let is_in = |cy: &Visitor| {
            cy.wait_until(|cy| cy.is_closed() || cy.text().contains("Welcome"));
            !cy.is_closed()
        };
        let _cy = (0..100).map(|_| host.guest("cy").script("")).find(is_in).unwrap();
        host.guest("di").run("", "").assert_refused(cause);
        host.login("ed").run("resume", "").assert_refused(cause);
        host.guest("flo").run("resume 2222-2222-2222", "").assert_refused(cause);
        let third = host.login("ann").script("resume");
        third.wait_for("ann is sente");
        ben.send("resign\n");
        assert_eq!(result_of(&third), "Result: ann wins as sente, by resignation.");
    }
}

#[test]
fn a_guest_returns_to_their_seat_with_their_code_and_nobody_else_can() {
    let host = Host::start("");
    let first = host.guest("ann").script("ogi --room x");
    let code = code_in(&first.wait_for("Waiting").errors());
    let resume = format!("resume {code}");
    drop(first);
    let ben = host.login("ben").script("watch x");
    ben.wait_for("ann (guest) (cut off)");
    let second = host.guest("ann").script(&resume);
    second.wait_for("Waiting");
    let cy = host.guest("cy").script("ogi --room x");
    second.send("e2e4\n").wait_for("ann (guest) plays e2-e4");
    drop(second);

    let stranger = host.guest("ann");
    assert_eq!(stranger.run("resume", "").out, "There is no unfinished game.\n");
    stranger.run("ogi --room x", "").assert_refused("has begun");
    stranger.run("resume 2222-2222-2222", "").assert_refused("No guest has that code");
    assert_ne!(code_in(&cy.errors()), code);
    assert!([ben.text(), cy.text(), cy.errors(), host.log()].iter().all(|it| !it.contains(&code)));

    // By now a key owns the name that she logs in with.
    assert_eq!(host.login("ann").run("standings", "").status, Some(0));
    cy.send("e7e5\n").wait_for("plays e7-e5");
    let left = host.guest("ann").run(&resume, "");
    assert!(left.last_line().contains(&format!("`{resume}` returns")), "{left:?}");
    let third = host.guest("ann").script(&format!("resume {}", code.to_uppercase()));
    third.wait_for("is sente").send("d2d4\n");
    cy.wait_for("ann (guest) plays d2-d4").send("resign\n");
    assert_eq!(result_of(&third), "Result: ann (guest) wins as sente, by resignation.");
    stranger.run(&resume, "").assert_refused("No guest has that code");
}

#[test]
fn a_guests_code_is_on_the_screen_in_both_languages_and_leads_back_to_the_league() {
    let host = Host::start("--league-at now --entrants 12");
    for (language, guest) in [("C.UTF-8", "You are a guest"), ("ja_JP.UTF-8", "戻れます。")] {
        let login = Login { language, ..host.guest("ann") };
        let first = login.terminal("");
        let code = code_in(&first.wait_for("Parlor").wait_for(guest).wait_for("q ").text());
        let resume = format!("resume {code}");
        first.send("n3\r\r").wait_for("ogi --room").wait_for(&resume).send("q");
        let in_the_header = |ann: &Visitor| ann.text().lines().next().unwrap().contains(&resume);
        first.wait_for("Parlor").send("f").wait_until(in_the_header);
        let second = login.terminal(&resume);
        second.wait_until(|ann| in_the_header(ann) && ann.text().contains("ann"));
        assert_eq!(first.finish().status, Some(1));
    }
    let standings = host.login("ben").json("standings");
    let people = standings["league"].as_array().unwrap().iter().filter(|it| it["human"] == true);
    assert_eq!(people.count(), 2);
}

#[test]
fn a_guest_who_is_cut_off_keeps_a_game_against_a_cpu() {
    let host = Host::start("");
    let first = host.guest("ann").script("ogi --level 1");
    let code = code_in(&first.send("e2e4\n").wait_for("plays e2-e4").errors());
    drop(first);
    host.wait_for_log("is cut off");
    assert!(host.guest("ann").run(&format!("resume {code}"), "feen\n").out.contains("/4F3/"));
    assert_eq!(host.folder.path().join("host/guests").read_dir().unwrap().count(), 0);
}
