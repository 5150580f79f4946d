//! Listens, and gives each connection a task.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use super::connection::serve;
use super::feed::WINDOW;
use super::handler::Settings;
use super::headcount::{Headcount, Pass};
use super::key::HostKey;
use crate::locked;

/// A client is dropped when one more than this have gone unanswered.
const KEEPALIVES: usize = 2;
const A_WHILE: Duration = Duration::from_millis(20);
/// For visitors' own games to be saved, when the host stops.
const TO_PUT_GAMES_AWAY: Duration = Duration::from_secs(10);

pub struct Server {
    runtime: Runtime,
    listening: JoinHandle<()>,
    settings: Arc<Settings>,
    headcount: Arc<Mutex<Headcount>>,
}

fn config(key: HostKey, settings: &Settings) -> Config {
    let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    Config {
        server_id: SshId::Standard("SSH-2.0-Parlor".into()),
        keys: vec![key.0],
        methods: MethodSet::from(if settings.allow.is_some() { &methods[..1] } else { &methods }),
        // There is no password to guess, so a refusal need not be slow.
        auth_rejection_time: A_WHILE,
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 20,
        window_size: WINDOW,
        event_buffer_size: 4,
        // A connection has timers of its own.
        inactivity_timeout: None,
        keepalive_interval: Some(settings.patience.stall / (KEEPALIVES as u32 + 1)),
        keepalive_max: KEEPALIVES,
        ..Config::default()
    }
}

/// The usual allowance of 1,024 is less than a full host's sockets and saves.
fn allow_more_open_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const ENOUGH: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let raised = maximum.unwrap_or(ENOUGH).min(ENOUGH);
        let _ = setrlimit(
            Resource::Nofile,
            Rlimit { current: current.map(|now| now.max(raised)), maximum },
        );
    }
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        key: HostKey,
        settings: Settings,
    ) -> io::Result<Self> {
        allow_more_open_files();
        let runtime =
            tokio::runtime::Builder::new_multi_thread().enable_io().enable_time().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let config = Arc::new(config(key, &settings));
        let settings = Arc::new(settings);
        let headcount = Arc::default();
        let listening =
            runtime.spawn(listen(listener, config, Arc::clone(&settings), Arc::clone(&headcount)));
        Ok(Self { runtime, listening, settings, headcount })
    }

    #[cfg(test)]
    pub fn lobby(&self) -> &crate::lobby::Lobby {
        &self.settings.lobby
    }

    /// Tells everyone, restores their terminals and saves every game.
    pub fn stop(self) {
        let Settings { lobby, patience, .. } = &*self.settings;
        self.listening.abort();
        lobby.close();
        lobby.wait_until_empty(TO_PUT_GAMES_AWAY);
        let until = Instant::now() + patience.farewell;
        while !locked(&self.headcount).is_zero() && Instant::now() < until {
            std::thread::sleep(A_WHILE);
        }
        drop(self.runtime);
        lobby.log.note("the host has stopped");
        lobby.log.flush();
    }
}

async fn listen(
    listener: TcpListener,
    config: Arc<Config>,
    settings: Arc<Settings>,
    headcount: Arc<Mutex<Headcount>>,
) {
    let lobby = &settings.lobby;
    loop {
        match listener.accept().await {
            Ok((socket, from)) => match Pass::issue(&headcount, from.ip(), &lobby.charter) {
                Ok(pass) => {
                    _ = tokio::spawn(serve(
                        socket,
                        pass,
                        Arc::clone(&config),
                        Arc::clone(&settings),
                    ))
                }
                Err(refusal) => lobby.log.note(format_args!("{} is refused: {refusal}", from.ip())),
            },
            Err(error) => {
                lobby.log.note(format_args!("a connection could not be taken: {error}"));
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
}
