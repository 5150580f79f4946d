//! A host in this process, with short limits and a clock that can leap, over real SSH connections.

mod challenges;
mod disk;
mod hidden_cards;
mod limits;
mod logging_in;
mod members;
mod owner;
#[path = "../../../../tests/support/pace.rs"]
mod pace;
mod play;
mod refusals;
#[path = "../../../../tests/support/relay.rs"]
mod relay;
mod returning;
mod slow_games;
#[path = "../../../../tests/support/ssh.rs"]
mod ssh;
mod talk;

use std::fs::File;
use std::time::{Duration, Instant};

use clap::Parser;
use tempfile::TempDir;

use self::relay::Relay;
use self::ssh::{Login, Visitor};
use crate::cli::args::{Cli, Command};
use crate::host::{SshServer, Timeouts};
use crate::store::Home;

struct Host {
    server: Option<SshServer>,
    port: u16,
    folder: TempDir,
}

impl Host {
    fn start(options: &str) -> Self {
        Self::with(options, Timeouts::default())
    }

    fn with(options: &str, timeouts: Timeouts) -> Self {
        let mut host = Self { server: None, port: 0, folder: tempfile::tempdir().unwrap() };
        host.open(options, timeouts);
        host
    }

    /// Starts it in its folder, with a new log and a new port.
    fn open(&mut self, options: &str, timeouts: Timeouts) {
        let words = format!("parlor host --listen 127.0.0.1:0 {options}");
        let Some(Command::Host(args)) = Cli::parse_from(words.split_whitespace()).command else {
            unreachable!()
        };
        // The threads of a host that has stopped take a moment to let go of its folder.
        let lock = self.folder.path().join("host/lock");
        ssh::wait_until(|| !File::open(&lock).is_ok_and(|file| crate::file_lock::is_held(&file)));
        // The last host may still be writing to its log, so that file is not reused.
        let path = self.folder.path().join("log");
        let _ = std::fs::remove_file(&path);
        let log = File::create(path).unwrap();
        self.server = Some(args.start(&Home::at(self.folder.path()), timeouts, log).unwrap());
        self.port = self.log().lines().next().unwrap().rsplit(':').next().unwrap().parse().unwrap();
    }

    fn stop(&mut self) {
        if let Some(server) = self.server.take() {
            server.stop();
        }
    }

    fn restart(&mut self) {
        self.stop();
        self.open("", Timeouts::default());
    }

    /// Someone who has been here before, and so can be named.
    fn member(&self, name: &str) -> Login {
        let login = self.login(name);
        assert_eq!(login.run("stats", "").status, Some(0));
        login
    }

    fn login(&self, name: &str) -> Login {
        Login::new(self.port, name)
    }

    fn guest(&self, name: &str) -> Login {
        self.login(name).with_keys([])
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    #[track_caller]
    fn wait_for_log(&self, text: &str) {
        let started = Instant::now();
        while !self.log().contains(text) {
            assert!(started.elapsed().as_secs() < 60, "{text:?} is not in:\n{}", self.log());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Returns once a visitor whose network fails now has been dropped for it.
    fn let_the_stall_limit_pass(&self) {
        let relay = Relay::to(self.port, Duration::ZERO);
        let name = format!("frozen{}", relay.port);
        let frozen = Login::new(relay.port, &name).terminal("");
        frozen.wait_for("Lobby");
        relay.stop_reading();
        self.wait_for_log(&format!("{name:?} is cut off"));
        drop(relay);
        ssh::wait_until(|| frozen.ssh.is_closed());
    }

    fn leap(&self, seconds: u64) {
        self.server.as_ref().unwrap().lobby().clock.leap(seconds * 1000);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}

fn short_stall() -> Timeouts {
    Timeouts { stall: Duration::from_secs(3), ..Timeouts::default() }
}

#[track_caller]
fn result_of(script: &Visitor) -> String {
    let ended = script.finish();
    assert!(ended.status == Some(0) && ended.last_line().starts_with("Result: "), "{ended:?}");
    ended.last_line().into()
}

fn latest_game_of(login: &Login) -> String {
    login.json("games")["games"][0]["id"].as_str().unwrap().into()
}
