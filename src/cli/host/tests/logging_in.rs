//! From the handshake until a client is somebody, and for as long as it stays welcome.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use russh::client::{AuthResult, Config, Handle};
use russh::keys::ssh_key::certificate::Builder;
use russh::keys::{Certificate, PrivateKeyWithHashAlg};
use russh::{Preferred, cipher};

use super::relay::Relay;
use super::ssh::{Client, Ended, Login, RUNTIME, Visitor, key_of, wait_until};
use super::{Host, short_stall};
use crate::host::Timeouts;

fn allow_line(name: &str) -> String {
    key_of(name).public_key().to_openssh().unwrap() + "\n"
}

fn certificate_of(owner: &str) -> Certificate {
    let key = key_of(owner).public_key().key_data().clone();
    let mut builder = Builder::new([0; 16], key, 0, 1 << 36).unwrap();
    builder.all_principals_valid().unwrap();
    builder.sign(&key_of("an authority")).unwrap()
}

/// As OpenSSH does under `BatchMode`: it never asks to be a guest, and goes round its keys again
/// after a partial success. A name that begins with `+` stands for that key in a certificate.
fn in_batch_mode(login: &Login, keys: &[&str]) -> Ended {
    let (mut ssh, _) = RUNTIME.block_on(login.handshake(Config::default()));
    RUNTIME.block_on(async {
        ssh.authenticate_none(&login.name).await.unwrap();
        let mut untried = keys.len();
        for offer in keys.iter().cycle() {
            let owner = offer.trim_start_matches('+');
            let key = PrivateKeyWithHashAlg::new(Arc::new(key_of(owner)), None);
            let answer = if offer.starts_with('+') {
                ssh.authenticate_openssh_cert(&login.name, key, certificate_of(owner)).await
            } else {
                ssh.authenticate_publickey(&login.name, key).await
            };
            match answer.unwrap() {
                AuthResult::Success => break,
                AuthResult::Failure { partial_success: true, .. } => untried = keys.len(),
                AuthResult::Failure { .. } => untried -= 1,
            }
            assert!(untried > 0, "permission is denied, with no cause");
        }
    });
    lobby_of(ssh)
}

fn lobby_of(ssh: Handle<Client>) -> Ended {
    let channel = RUNTIME.block_on(ssh.channel_open_session()).unwrap();
    RUNTIME.block_on(channel.request_shell(false)).unwrap();
    let visitor = Visitor::on(ssh, channel, false);
    visitor.end_input();
    visitor.finish()
}

#[track_caller]
fn assert_is_ann(ended: &Ended) {
    assert!(ended.status == Some(0) && ended.out.contains("Welcome, ann\n"), "{ended:?}");
}

#[test]
fn any_offered_key_that_owns_the_name_gets_in_and_a_stranger_is_told() {
    let host = Host::start("");
    let ann = host.login("ann");
    assert_is_ann(&ann.run("", ""));
    let others: Vec<_> = (0..25).map(|number| key_of(&number.to_string())).collect();
    let all = [others.clone(), vec![key_of("ann")]].concat();
    assert_is_ann(&ann.clone().with_keys(all).run("", ""));
    assert_is_ann(&in_batch_mode(&ann, &["+work", "work", "home", "ann"]));

    ann.clone().with_keys(others).run("", "").assert_refused("is taken");
    in_batch_mode(&ann, &["work"]).assert_refused("is taken");
    in_batch_mode(&host.login("ANN"), &["work", "home"]).assert_refused("is taken");
    assert!(!host.log().contains("(guest)"));
}

#[test]
fn on_a_private_host_one_allowed_key_does_not_stand_in_the_way_of_another() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, allow_line("ann") + &allow_line("ben")).unwrap();
    let host = Host::start(&format!("--allow {}", list.path().display()));
    let ann = host.login("ann");
    assert_is_ann(&ann.run("", ""));
    assert_is_ann(&ann.clone().with_keys(["cy", "ben", "ann"].map(key_of)).run("", ""));
    assert_is_ann(&in_batch_mode(&ann, &["cy", "ben", "ann"]));
    in_batch_mode(&ann, &["cy", "ben"]).assert_refused("is taken");
    in_batch_mode(&host.login("ben"), &["+ben"]).assert_refused("only a certificate");
    let banner = RUNTIME.block_on(ann.with_keys([key_of("ben")]).connect()).err().unwrap();
    assert!(banner.contains("another key owns"));
}

#[test]
fn a_client_with_only_a_certificate_is_told_unless_its_key_owns_the_name() {
    let host = Host::start("");
    let ann = host.login("ann");
    in_batch_mode(&ann, &["+ann"]).assert_refused("only a certificate");
    let (mut ssh, _) = RUNTIME.block_on(ann.handshake(Config::default()));
    RUNTIME.block_on(async {
        let key = PrivateKeyWithHashAlg::new(Arc::new(key_of("ann")), None);
        ssh.authenticate_openssh_cert("ann", key, certificate_of("ann")).await.unwrap();
        ssh.authenticate_keyboard_interactive_start("ann", None).await.unwrap();
    });
    lobby_of(ssh).assert_refused("only a certificate");
    assert_is_ann(&in_batch_mode(&ann, &["+for today", "ann"]));
    assert_is_ann(&in_batch_mode(&ann, &["+ann"]));
}

fn log_in_as_ann(mut ssh: Handle<Client>) -> Ended {
    let key = PrivateKeyWithHashAlg::new(Arc::new(key_of("ann")), None);
    assert!(RUNTIME.block_on(ssh.authenticate_publickey("ann", key)).unwrap().success());
    lobby_of(ssh)
}

#[test]
fn a_client_with_only_aes_ctr_is_served() {
    let host = Host::start("");
    for cipher in [cipher::AES_128_CTR, cipher::AES_192_CTR, cipher::AES_256_CTR] {
        let preferred = Preferred { cipher: vec![cipher].into(), ..Preferred::default() };
        let config = Config { preferred, ..Config::default() };
        assert_is_ann(&log_in_as_ann(RUNTIME.block_on(host.login("ann").handshake(config)).0));
    }
}

#[test]
fn someone_who_is_slow_to_log_in_is_sent_nothing_and_takes_nobodys_place() {
    assert_eq!(Timeouts::default().login, Duration::from_secs(120));
    let host = Host::with("--most-players 1", short_stall());
    let relay = Relay::to(host.port, Duration::ZERO);
    let (mut ssh, _) = RUNTIME.block_on(Login::new(relay.port, "ann").handshake(Config::default()));
    RUNTIME.block_on(ssh.authenticate_none("ann")).unwrap();
    let received = relay.bytes_from_the_host();
    host.let_the_stall_limit_pass();
    assert_eq!(relay.bytes_from_the_host(), received);
    assert_is_ann(&log_in_as_ann(ssh));
}

#[test]
fn silent_connections_are_capped_and_keep_nobody_out() {
    for (options, cap) in [("--most-per-address 2", 18), ("--most-per-address 500", 100)] {
        let timeouts = Timeouts { crowded_login: Duration::ZERO, ..Timeouts::default() };
        let host = Host::with(&format!("--most-players 2 {options}"), timeouts);
        let connect = |_| TcpStream::connect(("127.0.0.1", host.port)).unwrap();
        let mut silent: Vec<_> = (0..cap + 4).map(connect).collect();
        assert_is_ann(&host.login("ann").run("", ""));
        for socket in &mut silent[..5] {
            socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            socket.read_to_end(&mut Vec::new()).unwrap();
        }
        silent[5].set_nonblocking(true).unwrap();
        let still_open = silent[5].read_to_end(&mut Vec::new()).unwrap_err();
        assert_eq!(still_open.kind(), std::io::ErrorKind::WouldBlock);
        host.wait_for_log("too many were logging in");
    }
}

#[test]
fn a_key_that_is_taken_off_the_list_is_disconnected_and_told() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let [ann, ben, cy] = ["ann", "ben", "cy"].map(allow_line);
    std::fs::write(&list, format!("restrict {ann}command=\"echo hi\" {ben}{cy}")).unwrap();
    let host = Host::start(&format!("--allow {}", list.path().display()));
    let staying = host.login("ann").script("ogi --room x");
    staying.wait_for("Waiting");
    let playing = Login { language: "ja_JP.UTF-8", ..host.login("ben") }.terminal("ogi --room x");
    playing.wait_for("後手");
    let watching = host.login("cy").script("watch x");
    watching.wait_for("ann is sente");
    let with_no_command = RUNTIME.block_on(host.login("cy").connect()).unwrap();

    std::fs::write(&list, format!("{ann}{cy}@revoked {cy}command=\"a\\\"b\",from=\"x\" {ben}"))
        .unwrap();
    assert!(playing.finish().out.contains("許可リストから外されました"));
    watching.finish().assert_refused("no longer on this host's allow list");
    wait_until(|| watching.ssh.is_closed());
    wait_until(|| with_no_command.is_closed());
    for name in ["ben", "cy"] {
        assert!(RUNTIME.block_on(host.login(name).connect()).is_err());
    }
    staying.send("e2e4\n").wait_for("ann plays e2-e4");
}
