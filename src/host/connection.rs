//! One connection's life, from the handshake until it has been seen off.

use std::future::pending;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use russh::Disconnect;
use russh::server::{Config, Handle, start_stream};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::connection_table::{ConnectionSlot, LoginStage};
use super::context::ServerContext;
use super::handler::Handler;
use super::keepalive::Keepalive;
use crate::lobby::{DisconnectReason, Presence};
use crate::ui::text::Text;

/// For a client to read that it is disconnected, and hang up.
pub const TO_HANG_UP: Duration = Duration::from_millis(500);

pub async fn serve(
    socket: TcpStream,
    slot: ConnectionSlot,
    config: Arc<Config>,
    context: Arc<ServerContext>,
) {
    let _ = socket.set_nodelay(true);
    let slot = Arc::new(slot);
    let timeouts = context.timeouts;
    let dismissed = Arc::new(Notify::new());
    let signal = Arc::clone(&dismissed);
    let presence = Arc::new(Presence::new(Arc::new(move || signal.notify_one())));
    let keepalive = Arc::new(Keepalive::new(Arc::clone(&presence), timeouts));
    let handler = Handler::new(&context, &slot, Arc::clone(&presence), Arc::clone(&keepalive));
    let ssh = OnceLock::new();
    let log_refusal =
        |cause| context.lobby.log.note(format_args!("{} is refused: {cause}", slot.address));
    let talk = async {
        if let Ok((handle, session)) = start_stream(config, socket, handler).await {
            ssh.get_or_init(|| handle);
            let _ = session.await;
        }
    };
    let close_when_told = async {
        tokio::select! {
            () = dismissed.notified() => {}
            () = slot.host_closes() => presence.disconnect(DisconnectReason::HostIsClosing),
        }
        sleep(timeouts.farewell).await;
        if let Some((ssh, why)) = ssh.get().zip(presence.disconnect_reason()) {
            let _ = timeout(TO_HANG_UP, disconnect(ssh, why)).await;
        }
    };
    let keep_watch = async {
        match (timeout(timeouts.login, slot.end_of_login()).await, ssh.get()) {
            (Ok(LoginStage::Admitted), Some(ssh)) => {
                presence.disconnect(tokio::select! {
                    () = until_idle(&presence, timeouts.idle) => DisconnectReason::Idle,
                    () = keepalive.until_unanswered(ssh) => DisconnectReason::CutOff,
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
        () = close_when_told => {}
        () = keep_watch => {}
    }
}

/// OpenSSH may hold an exit status of 0 and output that its reader has yet to take. If the socket
/// merely closed, it would drop that output and still exit with 0.
async fn disconnect(ssh: &Handle, why: DisconnectReason) {
    let cause = Text::English.disconnect_reason(why);
    let _ = ssh.disconnect(Disconnect::ByApplication, cause, "en".into()).await;
    pending().await
}

async fn until_idle(presence: &Presence, limit: Duration) {
    while let Some(left) = limit.checked_sub(presence.idle_for()) {
        sleep(left).await;
    }
}
