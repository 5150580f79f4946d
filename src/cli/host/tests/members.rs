//! Several keys for one person, codes for a new machine, and changing a name.

use super::ssh::{Login, key_of};
use super::{Host, result_of};

fn public_key(owner: &str) -> String {
    key_of(owner).public_key().to_openssh().unwrap()
}

fn key_states(login: &Login) -> Vec<String> {
    let keys = login.json("keys")["keys"].as_array().unwrap().clone();
    keys.iter().map(|key| key["state"].as_str().unwrap().into()).collect()
}

fn games_played(login: &Login) -> u64 {
    login.json("stats")["records"][0]["played"].as_u64().unwrap_or(0)
}

fn play_a_game(login: &Login) {
    result_of(login.script("ogi --level 1").send("resign\n"));
}

fn code_for(login: &Login) -> String {
    login.run("keys code", "").out.split_whitespace().last().unwrap().into()
}

#[test]
fn a_second_key_has_the_same_records_until_it_is_removed() {
    let mut host = Host::start("");
    play_a_game(&host.login("ann"));
    // As PowerShell pipes it.
    let piped = format!("\u{feff}{} ann@laptop\r\n", public_key("laptop"));
    assert_eq!(host.login("ann").run("keys add", &piped).status, Some(0));
    assert_eq!(key_states(&host.login("ann")), ["in_use", "unproved"]);

    host.restart();
    let (desk, laptop) = (host.login("ann"), host.login("ann").with_keys([key_of("laptop")]));
    assert_eq!(games_played(&laptop), 1);
    assert_eq!(games_played(&host.login("anna").with_keys([key_of("laptop")])), 1);
    laptop.run("keys remove 3", "").assert_refused("no such key");
    let at_the_desk = desk.script("");
    at_the_desk.wait_for("Lobby");
    let fingerprint = key_of("ann").fingerprint(Default::default()).to_string();
    assert!(laptop.run("keys", "").out.contains(&fingerprint));
    host.wait_for_log(&fingerprint);
    assert_eq!(laptop.run(&format!("keys remove {fingerprint}"), "").status, Some(0));
    at_the_desk.finish().assert_refused("has been removed");
    desk.run("stats", "").assert_refused("is taken");
    laptop.run("keys remove 1", "").assert_refused("your last key");

    // Her records are filed under her first key, and whoever has that now is a stranger.
    host.restart();
    assert_eq!(games_played(&host.login("thief").with_keys([key_of("ann")])), 0);
    host.restart();
    assert_eq!(games_played(&host.login("thief").with_keys([key_of("ann")])), 0);
    assert_eq!(games_played(&host.login("ann").with_keys([key_of("laptop")])), 1);
}

#[test]
fn a_removed_key_cannot_finish_adding_another() {
    let host = Host::start("");
    let (stolen, laptop) = (host.login("ann"), host.login("ann").with_keys([key_of("laptop")]));
    stolen.run("keys add", &public_key("laptop"));
    let thief = stolen.script("keys add");
    thief.send(&public_key("spare"));
    super::ssh::wait_until(|| host.log().matches("arrives").count() == 2);
    laptop.run("keys remove 1", "");
    thief.end_input();
    thief.finish();
    assert_eq!(key_states(&laptop), ["in_use"]);
}

#[test]
fn adding_a_public_key_takes_nothing_from_its_owner() {
    let host = Host::start("");
    let (eve, _) = (host.login("eve"), host.member("ben"));
    eve.run("keys add", &public_key("ben")).assert_refused("belongs to someone else");
    assert_eq!(eve.run("keys add", &public_key("cy")).status, Some(0));
    play_a_game(&host.login("cy"));
    assert_eq!((games_played(&eve), key_states(&host.login("cy")).len()), (0, 1));
    eve.clone().with_keys([key_of("cy")]).run("stats", "").assert_refused("is taken");
}

#[test]
fn what_is_not_one_public_key_is_refused_with_its_cause() {
    let host = Host::start("");
    let ann = host.login("ann");
    let private = key_of("laptop").to_openssh(Default::default()).unwrap().to_string();
    for (input, cause) in [
        (String::new(), "got 0"),
        (format!("{}\n{}", public_key("one"), public_key("two")), "got 2"),
        (private, "private key"),
        ("hello".into(), "not a public key"),
        ("x".repeat(20_000), "16 KiB"),
    ] {
        ann.run("keys add", &input).assert_refused(cause);
    }
    host.guest("cy").run("keys", "").assert_refused("A guest has no keys");
    for number in 1..10 {
        assert_eq!(ann.run("keys add", &public_key(&format!("key {number}"))).status, Some(0));
    }
    ann.run("keys add", &public_key("one more")).assert_refused("10 keys");
    (0..10).for_each(|_| _ = code_for(&ann));
    ann.run("keys code", "").assert_refused("20 an hour");
}

#[test]
fn a_code_works_once_expires_and_cannot_be_guessed_at() {
    let host = Host::start("");
    let ann = host.login("ann");
    let lobby = ann.terminal("");
    lobby.wait_for("Lobby").press_until("y", "SHA256").press_until("n", "  link ");
    let shown = lobby.text();
    let code = shown.lines().find_map(|line| line.trim().strip_prefix("link ")).unwrap();
    let link = |machine: &str, code: &str| {
        host.login("new").with_keys([key_of(machine)]).run(&format!("link {code}"), "")
    };
    host.member("ben");
    link("ben", code).assert_refused("belongs to someone else");
    host.guest("new").run(&format!("link {code}"), "").assert_refused("no key to link");
    assert!(link("laptop", &code.to_uppercase()).out.contains("log in as ann"));
    link("phone", code).assert_refused("has been used");
    assert_eq!(key_states(&ann.clone().with_keys([key_of("laptop")])), ["proved", "in_use"]);
    assert!(!host.log().contains(code));

    let stale = code_for(&ann);
    host.leap(600);
    link("phone", &stale).assert_refused("10 minutes old");
    (0..5).for_each(|_| link("phone", "2222-2222-2222").assert_refused("is wrong"));
    link("phone", &code_for(&ann)).assert_refused("10 an hour");
}

#[test]
fn a_name_that_was_claimed_by_accident_can_be_changed() {
    let mut host = Host::start("");
    let root = host.login("root");
    play_a_game(&root);
    host.member("ben");
    root.run("rename Ben", "").assert_refused("someone else's");
    root.run("ogi --level 1", "e2e4\n");
    root.run("rename ann", "").assert_refused("unfinished games");
    result_of(root.script("resume").send("resign\n"));
    let renamed = root.run("rename ann", "");
    assert!(renamed.status == Some(0) && renamed.out.contains("changed"), "{renamed:?}");

    host.restart();
    for login in ["ann", "root"] {
        let stats = host.login(login).with_keys([key_of("root")]).json("stats");
        assert_eq!(stats["players"].as_array().unwrap().len(), 1, "{stats}");
        assert!(stats["records"][0]["player"] == "ann" && stats["records"][0]["played"] == 2);
        assert!(stats["players"][0]["rating"].is_object(), "{stats}");
    }
    assert_eq!(games_played(&host.login("root").with_keys([key_of("another")])), 0);
}

#[test]
fn a_name_that_looks_like_someone_elses_is_refused() {
    let host = Host::start("");
    host.member("bill");
    for name in ["BiII", "b\u{456}ll"] {
        host.login(name).run("stats", "").assert_refused("could be taken for bill");
    }
}
