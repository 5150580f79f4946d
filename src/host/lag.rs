//! Measures a connection's round trip, by which keys that were typed ahead are told from answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::Error;
use russh::server::Session;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::lobby::Presence;

const BETWEEN_MEASUREMENTS: Duration = Duration::from_secs(3);
/// A longer trip is a hiccup, and believing it would turn good keys away.
const LONGEST: Duration = Duration::from_secs(1);

pub struct LagMeter {
    presence: Arc<Presence>,
    latest: Option<(Instant, JoinHandle<()>)>,
}

impl LagMeter {
    pub fn new(presence: Arc<Presence>) -> Self {
        Self { presence, latest: None }
    }

    /// Does nothing if the latest measurement is recent, or still unanswered.
    pub fn measure(&mut self, ssh: &mut Session) -> Result<(), Error> {
        let is_due = |(at, reply): &(Instant, JoinHandle<()>)| {
            reply.is_finished() && at.elapsed() >= BETWEEN_MEASUREMENTS
        };
        if !self.latest.as_ref().is_none_or(is_due) {
            return Ok(());
        }
        let (sender, reply) = oneshot::channel();
        ssh.send_ping(sender)?;
        let sent_at = Instant::now();
        let presence = Arc::clone(&self.presence);
        let timing = tokio::spawn(async move {
            if reply.await.is_ok() {
                presence.set_lag(sent_at.elapsed().min(LONGEST));
            }
        });
        self.latest = Some((sent_at, timing));
        Ok(())
    }
}
