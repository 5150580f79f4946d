//! Answers one client's SSH requests. Whatever is not granted here is refused by `russh`.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use ratatui::layout::Size;
use russh::keys::Certificate;
use russh::server::{
    self, Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error};
use tokio::time::sleep;

use super::authentication::Authentication;
use super::connection_table::ConnectionSlot;
use super::context::ServerContext;
use super::input::{InputSender, MOST_DELIVERIES, ScriptInput};
use super::keepalive::Keepalive;
use super::lag::LagMeter;
use super::output::SessionOutput;
use super::session::{InputSource, SshSession};
use super::terminal::{KeyReader, Pty, window_of};
use crate::lobby::{DisconnectReason, Presence};
use crate::locked;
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
/// Each new size redraws the whole screen.
const BETWEEN_RESIZES: Duration = Duration::from_millis(10);

pub struct Handler {
    context: Arc<ServerContext>,
    address: IpAddr,
    slot: Weak<ConnectionSlot>,
    presence: Arc<Presence>,
    keepalive: Arc<Keepalive>,
    authentication: Authentication,
    has_channel: bool,
    variables: HashMap<&'static str, String>,
    /// None unless the client has asked for a terminal.
    window: Option<Arc<Mutex<Size>>>,
    input: Option<InputSender>,
    lag: LagMeter,
}

impl Handler {
    pub fn new(
        context: &Arc<ServerContext>,
        slot: &Arc<ConnectionSlot>,
        presence: Arc<Presence>,
        keepalive: Arc<Keepalive>,
    ) -> Self {
        Self {
            context: Arc::clone(context),
            address: slot.address,
            slot: Arc::downgrade(slot),
            lag: LagMeter::new(Arc::clone(&presence)),
            presence,
            keepalive,
            authentication: Authentication::new(context, slot.address),
            has_channel: false,
            variables: HashMap::new(),
            window: None,
            input: None,
        }
    }

    fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|&known| known == name)
            && value.len() <= LONGEST_VARIABLE
        {
            self.variables.insert(name, value.into());
        }
    }

    fn open_input(&self) -> (InputSender, InputSource) {
        let Some(window) = self.window.clone() else {
            let pipe = ScriptInput::new(Arc::clone(&self.presence));
            return (InputSender::Script(pipe.clone()), InputSource::Script(pipe));
        };
        let inbox = Inbox::with_room_for(MOST_DELIVERIES);
        let input = InputSender::Keys(inbox.sender());
        let keys = Arc::new(Mutex::new(KeyReader::new(inbox, Arc::clone(&self.presence))));
        (input, InputSource::Terminal(Pty { keys, window }))
    }

    fn begin(
        &mut self,
        id: ChannelId,
        command: &[u8],
        ssh: &mut server::Session,
    ) -> Result<(), Error> {
        let Some(credentials) = self.authentication.credentials.take() else {
            return ssh.channel_failure(id);
        };
        ssh.channel_success(id)?;
        self.presence.note_input();
        let (input, source) = self.open_input();
        self.input = Some(input);
        self.measure_lag(ssh)?;
        let ServerContext { ref lobby, run, .. } = *self.context;
        let session = SshSession {
            lobby: Arc::clone(lobby),
            credentials,
            refusal: self.authentication.refusal.take(),
            slot: Weak::clone(&self.slot),
            command: command.to_vec(),
            presence: Arc::clone(&self.presence),
            variables: std::mem::take(&mut self.variables),
            source,
            output: SessionOutput::open(ssh.handle(), id, Arc::clone(&self.presence)),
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
        Ok(self.authentication.banner())
    }

    async fn auth_none(&mut self, _: &str) -> Result<Auth, Error> {
        Ok(self.authentication.ask_for_methods())
    }

    async fn auth_publickey_offered(
        &mut self,
        login: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.authentication.offer(login, offer.public_key))
    }

    async fn auth_publickey(
        &mut self,
        login: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.authentication.prove_key(login, key.public_key))
    }

    async fn auth_openssh_certificate(
        &mut self,
        login: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        Ok(self.authentication.prove_certificate(login, certificate))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        login: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.authentication.ask_to_be_a_guest(login))
    }

    async fn auth_succeeded(&mut self, _: &mut server::Session) -> Result<(), Error> {
        let key = self.authentication.credentials.as_ref().and_then(|it| it.key.clone());
        if let Some((list, key)) = self.context.allow.as_ref().zip(key) {
            list.note_login(key, &self.presence);
        }
        Ok(())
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
        if self.input.is_some() {
            return ssh.channel_failure(id);
        }
        self.keepalive.note_a_terminal();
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
        if let Some(input) = &self.input {
            input.wake();
        }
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
        self.authentication.refusal_cause = Some("it asked for a subsystem");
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
        self.presence.note_input();
        self.measure_lag(ssh)?;
        if let Some(input) =
            self.input.as_ref().filter(|_| self.presence.disconnect_reason().is_none())
            && !input.send(bytes).await
        {
            self.presence.disconnect(DisconnectReason::TooFarAhead);
        }
        // A megabyte a second at most, so that decrypting a flood costs little.
        if let kilobytes @ 1.. = bytes.len() as u64 >> 10 {
            sleep(Duration::from_millis(kilobytes)).await;
        }
        Ok(())
    }

    async fn window_adjusted(
        &mut self,
        _: ChannelId,
        _: u32,
        _: &mut server::Session,
    ) -> Result<(), Error> {
        self.keepalive.note_reading();
        Ok(())
    }

    /// `russh` tops the window up when half is used, which with a window of 1 is never.
    fn adjust_window(&mut self, _: ChannelId, usual: u32) -> u32 {
        if self.input.as_ref().is_some_and(InputSender::stops_asking) { 1 } else { usual }
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut server::Session) -> Result<(), Error> {
        if let Some(input) = &self.input {
            input.end().await;
        }
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut server::Session) -> Result<(), Error> {
        self.presence.disconnect(DisconnectReason::CutOff);
        Ok(())
    }
}

impl Drop for Handler {
    fn drop(&mut self) {
        if let Some(cause) = self.authentication.refusal_cause {
            self.context.lobby.log.note(format_args!("{} is refused: {cause}", self.address));
        }
        self.presence.disconnect(DisconnectReason::CutOff);
        if let Some(input) = &self.input {
            input.wake();
        }
    }
}
