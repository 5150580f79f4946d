//! Answers one client's SSH requests. Whatever is not granted here is refused by `russh`.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ratatui::layout::Size;
use russh::keys::PublicKey;
use russh::server::{
    self, Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error};
use tokio::time::sleep;

use super::allow::AllowList;
use super::feed::{Feed, MOST_DELIVERIES, Pipe};
use super::headcount::Pass;
use super::key::id_of;
use super::lag::LagMeter;
use super::limits::Patience;
use super::output::Output;
use super::session::{Session, Source};
use super::terminal::{Keys, Pty, window_of};
use crate::lobby::{Credentials, Dismissal, Lobby, Presence, Refusal};
use crate::locked;
use crate::store::hosting::KeyId;
use crate::ui::screen::Inbox;

/// All that is taken from a client's environment.
const VARIABLES: [&str; 9] = [
    "TERM",
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_MESSAGES",
    "COLORTERM",
    "NO_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
];
const LONGEST_VARIABLE: usize = 256;
/// It comes before any key is tried, which is the only moment that SSH gives for it.
const PRIVATE_HOST: &str =
    "This Parlor host is private: a key that is not on its allow list is refused.\r\n";
const NOT_ALLOWED: &str = "it has no key on the allow list";
/// Each new size redraws the whole screen.
const BETWEEN_RESIZES: Duration = Duration::from_millis(10);

/// What every connection shares.
pub struct Settings {
    pub lobby: Arc<Lobby>,
    pub allow: Option<AllowList>,
    pub patience: Patience,
    /// Runs a session on its own thread, and returns its exit status.
    pub run: fn(&Session) -> u8,
}

pub struct Handler {
    settings: Arc<Settings>,
    address: IpAddr,
    refusal: Option<Refusal>,
    presence: Arc<Presence>,
    has_begun: Arc<AtomicBool>,
    credentials: Option<Credentials>,
    /// Why it has been refused so far, which is logged once, when it goes.
    grievance: Option<&'static str>,
    has_channel: bool,
    variables: HashMap<&'static str, String>,
    /// None unless the client has asked for a terminal.
    window: Option<Arc<Mutex<Size>>>,
    feed: Option<Feed>,
    lag: LagMeter,
}

impl Handler {
    pub fn new(
        settings: &Arc<Settings>,
        pass: &Pass,
        presence: Arc<Presence>,
        has_begun: Arc<AtomicBool>,
    ) -> Self {
        Self {
            settings: Arc::clone(settings),
            address: pass.address,
            refusal: pass.refusal.clone(),
            lag: LagMeter::new(Arc::clone(&presence)),
            presence,
            has_begun,
            credentials: None,
            grievance: None,
            has_channel: false,
            variables: HashMap::new(),
            window: None,
            feed: None,
        }
    }

    fn allows(&mut self, key: &PublicKey) -> bool {
        let Settings { allow, lobby, .. } = &*self.settings;
        let is_allowed = allow.as_ref().is_none_or(|list| list.admits(&id_of(key), &lobby.log));
        self.grievance = if is_allowed { None } else { Some(NOT_ALLOWED) };
        is_allowed
    }

    /// The name is checked later, when there is a way to say what is wrong with it.
    fn accept(&mut self, login: &str, key: Option<KeyId>) -> Auth {
        self.credentials = Some(Credentials { login: login.into(), key, address: self.address });
        Auth::Accept
    }

    fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|&known| known == name)
            && value.len() <= LONGEST_VARIABLE
        {
            self.variables.insert(name, value.into());
        }
    }

    fn open_input(&self) -> (Feed, Source) {
        let Some(window) = self.window.clone() else {
            let pipe = Pipe::new(Arc::clone(&self.presence));
            return (Feed::Script(pipe.clone()), Source::Script(pipe));
        };
        let inbox = Inbox::with_room_for(MOST_DELIVERIES);
        let feed = Feed::Keys(inbox.sender());
        let keys = Arc::new(Mutex::new(Keys::new(inbox, Arc::clone(&self.presence))));
        (feed, Source::Terminal(Pty { keys, window }))
    }

    fn begin(
        &mut self,
        id: ChannelId,
        command: &[u8],
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        let Some(credentials) = self.credentials.take() else { return ssh.channel_failure(id) };
        ssh.channel_success(id)?;
        self.has_begun.store(true, Relaxed);
        self.presence.stir();
        let (feed, source) = self.open_input();
        self.feed = Some(feed);
        self.measure_lag(ssh)?;
        let Settings { ref lobby, patience, run, .. } = *self.settings;
        let session = Session {
            lobby: Arc::clone(lobby),
            credentials,
            refusal: self.refusal.take(),
            command: command.to_vec(),
            presence: Arc::clone(&self.presence),
            variables: std::mem::take(&mut self.variables),
            source,
            output: Output::open(ssh.handle(), id, Arc::clone(&self.presence), patience.stall),
        };
        std::thread::Builder::new().spawn(move || session.output.exit(run(&session)))?;
        Ok(())
    }

    /// A script's answers are meant whenever they come.
    fn measure_lag(&mut self, ssh: &mut server::Session) -> Result<(), Error> {
        if self.window.is_some() { self.lag.measure(ssh) } else { Ok(()) }
    }
}

impl server::Handler for Handler {
    type Error = Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Error> {
        self.grievance = self.settings.allow.as_ref().map(|_| NOT_ALLOWED);
        Ok(self.settings.allow.as_ref().map(|_| PRIVATE_HOST.into()))
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(if self.allows(offer.public_key) { Auth::Accept } else { try_another_key() })
    }

    async fn auth_publickey(
        &mut self,
        login: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let key = key.public_key;
        Ok(if self.allows(key) { self.accept(login, Some(id_of(key))) } else { try_another_key() })
    }

    /// A client tries this once it has run out of keys.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        login: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(if self.settings.allow.is_some() { Auth::reject() } else { self.accept(login, None) })
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut server::Session,
    ) -> Result<(), Error> {
        if std::mem::replace(&mut self.has_channel, true) {
            reply.reject(ChannelOpenFailure::AdministrativelyProhibited).await;
        } else {
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(russh::Pty, u32)],
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        if self.feed.is_some() {
            return ssh.channel_failure(id);
        }
        self.set_variable("TERM", term);
        self.window = Some(Arc::new(Mutex::new(window_of(columns, rows))));
        ssh.channel_success(id)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        if let Some(window) = &self.window {
            *locked(window) = window_of(columns, rows);
        }
        self.feed.as_ref().inspect(|feed| feed.wake());
        sleep(BETWEEN_RESIZES).await;
        ssh.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        self.set_variable(name, value);
        ssh.channel_success(id)
    }

    async fn shell_request(
        &mut self,
        id: ChannelId,
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        self.begin(id, b"", ssh)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        self.begin(id, command, ssh)
    }

    /// Left unanswered, this request and the next would keep their clients waiting.
    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        self.grievance = Some("it asked for a subsystem");
        ssh.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        ssh.channel_failure(id)
    }

    async fn data(
        &mut self,
        _: ChannelId,
        bytes: &[u8],
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        self.presence.stir();
        self.measure_lag(ssh)?;
        if let Some(feed) = self.feed.as_ref().filter(|_| self.presence.dismissal().is_none())
            && !feed.pass(bytes).await
        {
            self.presence.dismiss(Dismissal::TooFarAhead);
        }
        // A megabyte a second at most, so that decrypting a flood costs little.
        if let kilobytes @ 1.. = bytes.len() as u64 >> 10 {
            sleep(Duration::from_millis(kilobytes)).await;
        }
        Ok(())
    }

    /// `russh` tops the window up when half is used, which with a window of 1 is never.
    fn adjust_window(&mut self, _: ChannelId, usual: u32) -> u32 {
        if self.feed.as_ref().is_some_and(Feed::stops_asking) { 1 } else { usual }
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut server::Session) -> Result<(), Error> {
        if let Some(feed) = &self.feed {
            feed.end().await;
        }
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut server::Session) -> Result<(), Error> {
        self.presence.dismiss(Dismissal::CutOff);
        Ok(())
    }
}

/// A plain rejection would end the trying of keys.
fn try_another_key() -> Auth {
    let methods = russh::MethodSet::from(&[russh::MethodKind::PublicKey][..]);
    Auth::Reject { proceed_with_methods: Some(methods), partial_success: false }
}

impl Drop for Handler {
    fn drop(&mut self) {
        if let Some(cause) = self.grievance {
            self.settings.lobby.log.note(format_args!("{} is refused: {cause}", self.address));
        }
        self.presence.dismiss(Dismissal::CutOff);
        self.feed.as_ref().inspect(|feed| feed.wake());
    }
}
