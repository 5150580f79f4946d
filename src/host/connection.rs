//! One connection's life, from the handshake until it has been seen off.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use russh::server::{Config, start_stream};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::handler::{Handler, Settings};
use super::headcount::Pass;
use crate::lobby::{Dismissal, Presence};

pub async fn serve(socket: TcpStream, pass: Pass, config: Arc<Config>, settings: Arc<Settings>) {
    let _ = socket.set_nodelay(true);
    let dismissed = Arc::new(Notify::new());
    let signal = Arc::clone(&dismissed);
    let presence = Arc::new(Presence::new(Arc::new(move || signal.notify_one())));
    let has_begun = Arc::new(AtomicBool::new(false));
    let handler = Handler::new(&settings, &pass, Arc::clone(&presence), Arc::clone(&has_begun));
    let talk = async {
        if let Ok((_, session)) = start_stream(config, socket, handler).await {
            let _ = session.await;
        }
    };
    let see_off = async {
        dismissed.notified().await;
        sleep(settings.patience.farewell).await;
    };
    let keep_watch = async {
        sleep(settings.patience.login).await;
        if has_begun.load(Relaxed) {
            drop_when_idle(&presence, &settings).await;
            std::future::pending::<()>().await;
        }
        settings
            .lobby
            .log
            .note(format_args!("{} is refused: it took too long to log in", pass.address));
    };
    // Dropping the talk closes the socket, which works even when the client reads nothing.
    tokio::select! {
        () = talk => {}
        () = see_off => {}
        () = keep_watch => {}
    }
}

async fn drop_when_idle(presence: &Presence, settings: &Settings) {
    while let Some(left) = settings.patience.idle.checked_sub(presence.idle_for()) {
        sleep(left).await;
    }
    presence.dismiss(Dismissal::Idle);
}
