//! Who may come in, and what they may ask for.

use rand::SeedableRng;
use russh::ChannelMsg;
use russh::keys::ssh_key::private::RsaKeypair;
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};

use super::Host;
use super::ssh::{RUNTIME, key_of};
use crate::random::SeededRng;

#[test]
fn a_name_is_the_first_keys_of_whatever_kind_and_in_any_letter_case() {
    let host = Host::start("");
    let mut rng = SeededRng::seed_from_u64(1);
    let ecdsa = PrivateKey::random(&mut rng, Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 });
    let rsa = RsaKeypair::random(&mut rng, 2048).unwrap().into();
    for (name, key) in [("ann", key_of("ann")), ("ben", ecdsa.unwrap()), ("cy", rsa)] {
        let owner = host.login(name).with_keys([key]);
        assert!(owner.run("", "").out.contains(&format!("Welcome, {name}\n")));
        host.login(&name.to_uppercase()).run("", "").assert_refused("is taken");
        host.guest(name).run("", "").assert_refused("is taken");
        assert_eq!(owner.run("", "").status, Some(0));
    }
    host.login("ａ\u{200d}nn").run("", "").assert_refused("is taken");
    host.login(&"x".repeat(25)).run("", "").assert_refused("too long");
    host.login(" ").run("", "").assert_refused("empty");
    host.login("di (guest)").run("", "").assert_refused("(guest)");
}

#[test]
fn guests_are_marked_and_told_apart_and_own_no_name() {
    let host = Host::start("");
    let first = host.guest("ann").terminal("");
    first.wait_for("Welcome, ann (guest)").wait_for("nothing is kept");
    let _second = host.guest("ann").terminal("");
    first.wait_for("ann 2 (guest)");
    assert!(host.login("ann").run("", "").out.contains("Welcome, ann\n"));
}

#[test]
fn names_are_text_on_every_screen_and_in_the_log() {
    let host = Host::start("");
    let ann = host.login("ann").terminal("");
    let odd = host.login("\x1b]0;x\x07\n../b\u{202e}").script("ogi --room '\u{202e}$(id)'");
    odd.wait_for("Waiting");
    ann.wait_for("]0;x ../b").wait_for("$(id)");
    host.login(&"\x1b[2J\n".repeat(20)).run("", "").assert_refused("too long");
    host.wait_for_log("is longer than");
    let is_unsafe = |c| matches!(c, '\x07' | '\u{202e}');
    assert!(!String::from_utf8_lossy(&ann.bytes()).contains(is_unsafe));
    assert!(!host.log().contains(|c| is_unsafe(c) || c == '\x1b'));
    assert!(host.log().lines().skip(5).all(|line| line.starts_with("20")), "{}", host.log());
}

#[test]
fn a_private_host_admits_the_keys_that_its_list_has_now() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let line = |name| key_of(name).public_key().to_openssh().unwrap() + "\n";
    std::fs::write(&list, line("ann")).unwrap();
    let host = Host::start(&format!("--allow {}", list.path().display()));
    let is_admitted = |login: super::Login| match RUNTIME.block_on(login.connect()) {
        Ok(_) => true,
        Err(banner) => !banner.contains("not on its allow list"),
    };
    assert!(is_admitted(host.login("ann").with_keys([key_of("her other key"), key_of("ann")])));
    assert!(!is_admitted(host.login("ben")) && !is_admitted(host.guest("cy")));
    host.wait_for_log("no key on the allow list");

    std::fs::write(&list, format!("oops\n{}", line("ben"))).unwrap();
    assert!(is_admitted(host.login("ben")) && !is_admitted(host.login("ann")));
    host.wait_for_log("has a mistake in line 1");
    list.close().unwrap();
    assert!(!is_admitted(host.login("ben")));
}

#[test]
fn anything_but_the_commands_gets_their_list() {
    let host = Host::start("");
    for command in [
        "ls",
        "host",
        "league; id",
        "league now",
        "ogi engine",
        "poker sim",
        "ogi --seed 1",
        "poker --history x.phhs",
        "ogi --room",
        "ogi --room 'x",
        "ogi --humans 2",
        "ogi --room x #y",
        "ogi --room x --players a,b",
        "\x1b[2J",
        &"x".repeat(5000),
    ] {
        let ended = host.login("ann").run(command, "");
        ended.assert_refused("watch NAME");
        assert!(ended.out.is_empty() && !ended.err.contains('\x1b'));
    }
    let ann = host.login("ann");
    ann.run("ogi --room x --humans 3", "").assert_refused("--humans takes 1 to 2");
    ann.run("poker --level 1 --entrants 5000", "").assert_refused("6 to 1000");
    ann.run("games export ../../names", "").assert_refused("no game with the ID");
    assert!(ann.run("poker --help", "").out.contains("--humans"));
}

#[test]
fn a_room_that_cannot_be_entered_says_why() {
    let host = Host::start("--league-at now");
    let playing = ["ann", "ben"].map(|name| host.login(name).script("poker --room x"));
    playing[0].wait_for("Hand 1");
    let cy = host.login("cy");
    cy.run("poker --room x", "").assert_refused("has begun");
    cy.run("ogi --room x", "").assert_refused("another game");
    cy.run("watch y", "").assert_refused("no room called y");
    let ann = host.login("ann");
    ann.run(&format!("games export {}", super::latest_game_of(&ann)), "")
        .assert_refused("still being played");
    host.leap(3600);
    host.wait_for_log("the league is over");
    cy.run("league", "").assert_refused("none is scheduled");
}

#[test]
fn there_is_one_channel_and_no_subsystem_agent_x11_or_forwarding() {
    let host = Host::start("");
    RUNTIME.block_on(async {
        let ssh = host.login("ann").connect().await.unwrap();
        let port = u32::from(host.port);
        assert!(ssh.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
        assert!(ssh.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = ssh.channel_open_session().await.unwrap();
        assert!(ssh.channel_open_session().await.is_err());
        channel.request_subsystem(true, "sftp").await.unwrap();
        channel.agent_forward(true).await.unwrap();
        channel.request_x11(true, true, "", "", 0).await.unwrap();
        for _ in 0..3 {
            assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        }
    });
}
