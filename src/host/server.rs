//! Listens, and gives each connection a task.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::SshId;
use russh::server::Config;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::authentication::{MOST_ATTEMPTS, methods};
use super::connection::{TO_HANG_UP, serve};
use super::connection_table::ConnectionTable;
use super::context::ServerContext;
use super::input::WINDOW;
use super::key::HostKey;

const BETWEEN_READINGS_OF_THE_ALLOW_LIST: Duration = Duration::from_secs(1);
const A_WHILE: Duration = Duration::from_millis(20);
/// For visitors' own games to be saved, when the host stops.
const TO_PUT_GAMES_AWAY: Duration = Duration::from_secs(10);

pub struct SshServer {
    runtime: Runtime,
    listening: JoinHandle<()>,
    context: Arc<ServerContext>,
    connection_table: Arc<ConnectionTable>,
}

fn config(key: HostKey, context: &ServerContext) -> Config {
    Config {
        server_id: SshId::Standard("SSH-2.0-Parlor".into()),
        keys: vec![key.0],
        methods: methods(context),
        // There is no password to guess, so a refusal need not be slow.
        auth_rejection_time: A_WHILE,
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: MOST_ATTEMPTS,
        window_size: WINDOW,
        event_buffer_size: 4,
        // A connection has timers of its own.
        inactivity_timeout: None,
        keepalive_interval: None,
        ..Config::default()
    }
}

impl SshServer {
    pub fn start(
        listener: std::net::TcpListener,
        key: HostKey,
        context: ServerContext,
    ) -> io::Result<Self> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().enable_io().enable_time().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let config = Arc::new(config(key, &context));
        let context = Arc::new(context);
        let connection_table = ConnectionTable::new(context.capacity);
        runtime.spawn(enforce_the_allow_list(Arc::clone(&context)));
        let listening = runtime.spawn(listen(
            listener,
            config,
            Arc::clone(&context),
            Arc::clone(&connection_table),
        ));
        Ok(Self { runtime, listening, context, connection_table })
    }

    #[cfg(test)]
    pub fn lobby(&self) -> &crate::lobby::Lobby {
        &self.context.lobby
    }

    /// Tells everyone, restores their terminals and saves every game.
    pub fn stop(self) {
        let ServerContext { lobby, timeouts, .. } = &*self.context;
        self.listening.abort();
        crate::lobby::close(lobby);
        crate::lobby::wait_until_empty(lobby, TO_PUT_GAMES_AWAY);
        self.connection_table.close();
        let until = Instant::now() + timeouts.farewell + TO_HANG_UP;
        while !self.connection_table.is_empty() && Instant::now() < until {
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
    context: Arc<ServerContext>,
    connection_table: Arc<ConnectionTable>,
) {
    let lobby = &context.lobby;
    loop {
        match listener.accept().await {
            Ok((socket, from)) => {
                let slot = connection_table.issue(from.ip(), context.timeouts.crowded_login).await;
                tokio::spawn(serve(socket, slot, Arc::clone(&config), Arc::clone(&context)));
            }
            Err(error) => {
                lobby.log.note(format_args!("a connection could not be taken: {error}"));
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn enforce_the_allow_list(context: Arc<ServerContext>) {
    let Some(list) = &context.allow else { return };
    loop {
        sleep(BETWEEN_READINGS_OF_THE_ALLOW_LIST).await;
        list.enforce(&context.lobby.log);
    }
}
