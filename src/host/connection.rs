//! One connection's life, from the handshake until it has been seen off.

use std::future::pending;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use russh::Disconnect;
use russh::server::{Config, Handle, start_stream};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::handler::Handler;
use super::headcount::{Pass, Stage};
use super::keepalive::Keepalive;
use super::settings::Settings;
use crate::lobby::{Dismissal, Presence};
use crate::ui::text::Text;

/// For a client to read that it is disconnected, and hang up.
pub const TO_HANG_UP: Duration = Duration::from_millis(500);

pub async fn serve(socket: TcpStream, pass: Pass, config: Arc<Config>, settings: Arc<Settings>) {
    let _ = socket.set_nodelay(true);
    let pass = Arc::new(pass);
    let patience = settings.patience;
    let dismissed = Arc::new(Notify::new());
    let signal = Arc::clone(&dismissed);
    let presence = Arc::new(Presence::new(Arc::new(move || signal.notify_one())));
    let keepalive = Arc::new(Keepalive::new(Arc::clone(&presence), patience));
    let handler = Handler::new(&settings, &pass, Arc::clone(&presence), Arc::clone(&keepalive));
    let ssh = OnceLock::new();
    let log_refusal =
        |cause| settings.lobby.log.note(format_args!("{} is refused: {cause}", pass.address));
    let talk = async {
        if let Ok((handle, session)) = start_stream(config, socket, handler).await {
            ssh.get_or_init(|| handle);
            let _ = session.await;
        }
    };
    let see_off = async {
        tokio::select! {
            () = dismissed.notified() => {}
            () = pass.host_closes() => presence.dismiss(Dismissal::HostIsClosing),
        }
        sleep(patience.farewell).await;
        if let Some((ssh, why)) = ssh.get().zip(presence.dismissal()) {
            let _ = timeout(TO_HANG_UP, disconnect(ssh, why)).await;
        }
    };
    let keep_watch = async {
        match (timeout(patience.login, pass.end_of_login()).await, ssh.get()) {
            (Ok(Stage::Admitted), Some(ssh)) => {
                presence.dismiss(tokio::select! {
                    () = until_idle(&presence, patience.idle) => Dismissal::Idle,
                    () = keepalive.until_unanswered(ssh) => Dismissal::CutOff,
                });
                pending().await
            }
            (Ok(_), _) => log_refusal("too many were logging in, and it had taken the longest"),
            (Err(_), _) => log_refusal("it took too long to log in"),
        }
    };
    // Dropping the talk closes the socket, which works even when the client reads nothing.
    tokio::select! {
        () = talk => {}
        () = see_off => {}
        () = keep_watch => {}
    }
}

/// OpenSSH may hold an exit status of 0 and output that its reader has yet to take. If the socket
/// merely closed, it would drop that output and still exit with 0.
async fn disconnect(ssh: &Handle, why: Dismissal) {
    let cause = Text::English.dismissal(why);
    let _ = ssh.disconnect(Disconnect::ByApplication, cause, "en".into()).await;
    pending().await
}

async fn until_idle(presence: &Presence, limit: Duration) {
    while let Some(left) = limit.checked_sub(presence.idle_for()) {
        sleep(left).await;
    }
}
