//! What whoever runs the host can do.

use clap::Parser;

use super::Host;
use super::ssh::key_of;
use crate::cli::args::{Cli, Command};
use crate::cli::host::tell_the_host;
use crate::cli::tool::Failure;
use crate::store::Home;

/// The reply, or the cause of the refusal.
fn command(host: &Host, words: &str) -> Result<String, String> {
    let cli = Cli::parse_from(format!("parlor host {words}").split(' '));
    let Some(Command::Host(args)) = cli.command else { unreachable!() };
    tell_the_host(&args.command.unwrap(), &Home::at(host.folder.path())).map_err(|failure| {
        let Failure::Data(cause) = failure else { panic!("{failure:?}") };
        cause
    })
}

#[test]
fn the_owner_sees_who_is_here_speaks_to_all_and_removes_someone() {
    let mut host = Host::start("");
    let (ann, guest) = (host.login("ann").terminal("ogi --level 1"), host.guest("cy").script(""));
    ann.wait_for("resign");
    guest.wait_for("Choose");
    let who = command(&host, "who").unwrap();
    let fingerprint = key_of("ann").fingerprint(Default::default());
    assert!(who.contains(&format!("\"ann\" playing ogi, from 127.0.0.1 with {fingerprint}")));
    assert!(who.contains("\"cy (guest)\" in the lobby"), "{who}");

    command(&host, "say Closing \x1b[2Jsoon").unwrap();
    ann.wait_for("*** The host: Closing [2Jsoon");
    guest.wait_until(|it| it.errors().contains("*** The host: Closing"));
    assert!(!host.log().contains("Closing"));

    assert!(command(&host, "kick ben").unwrap_err().contains("nobody called"));
    command(&host, "kick ANN").unwrap();
    assert_eq!(ann.finish().status, Some(1));
    assert!(ann.text().contains("has disconnected you"));
    assert_eq!(host.login("ann").run("resume", "resign\n").status, Some(0));
    drop((ann, guest));
    host.stop();
    super::ssh::wait_until(|| command(&host, "who").is_err_and(|it| it.contains("no host")));
}

#[test]
fn a_ban_holds_for_all_of_someones_keys_and_names_until_it_is_lifted() {
    let mut host = Host::start("");
    let laptop = || [key_of("laptop")];
    let public = laptop()[0].public_key().to_openssh().unwrap();
    host.login("eve").run("keys add", &public);
    let visit = host.login("eve").with_keys(laptop()).script("");
    visit.wait_for("Choose");
    assert!(command(&host, "ban nobody").unwrap_err().contains("--no-guests"));
    command(&host, "ban eve").unwrap();
    visit.finish().assert_refused("You are banned");

    host.restart();
    for login in [host.login("eve"), host.login("angel").with_keys(laptop())] {
        login.run("", "").assert_refused("You are banned");
    }
    assert!(command(&host, "who").unwrap().contains("Banned: \"eve\""));
    command(&host, "unban eve").unwrap();
    assert_eq!(host.login("eve").run("stats", "").status, Some(0));
}

#[test]
fn guests_can_be_turned_off_and_leagues_held_in_a_named_zone() {
    let host = Host::start("--no-guests --league-at fri19:00 --time-zone Asia/Tokyo");
    host.guest("cy").run("", "").assert_refused("admits no guests");
    assert!(host.login("ann").run("", "").out.contains("Fri 19:00 JST"));
}
