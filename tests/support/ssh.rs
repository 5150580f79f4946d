//! A visitor to a host on this machine, over a real SSH connection.

use std::sync::{Arc, Condvar, LazyLock, Mutex};
use std::time::{Duration, Instant};

use russh::client::{self, DisconnectReason, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{ChannelMsg, ChannelWriteHalf};
use sha2::{Digest, Sha256};
use tokio::runtime::Runtime;

use super::pace::Pace;

const PATIENCE: Duration = Duration::from_secs(90);

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// The same text gives the same key.
pub fn key_of(owner: &str) -> PrivateKey {
    Ed25519Keypair::from_seed(&Sha256::digest(owner).into()).into()
}

/// What the host says outside any channel: its banner, and why it disconnects.
pub type Said = Arc<Mutex<String>>;

pub struct Client(Said);

impl client::Handler for Client {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }

    async fn auth_banner(
        &mut self,
        banner: &str,
        _: &mut client::Session,
    ) -> Result<(), Self::Error> {
        self.0.lock().unwrap().push_str(banner);
        Ok(())
    }

    async fn disconnected(
        &mut self,
        why: DisconnectReason<Self::Error>,
    ) -> Result<(), Self::Error> {
        if let DisconnectReason::ReceivedDisconnect(why) = why {
            self.0.lock().unwrap().push_str(&why.message);
        }
        Ok(())
    }
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[derive(Clone)]
pub struct Login {
    pub port: u16,
    pub name: String,
    /// They are tried in turn, and then it asks to be a guest.
    pub keys: Vec<PrivateKey>,
    pub language: &'static str,
}

impl Login {
    pub fn new(port: u16, name: &str) -> Self {
        Self { port, name: name.into(), keys: vec![key_of(name)], language: "C.UTF-8" }
    }

    pub fn with_keys(self, keys: impl Into<Vec<PrivateKey>>) -> Self {
        Self { keys: keys.into(), ..self }
    }

    pub async fn handshake(&self, config: client::Config) -> (Handle<Client>, Said) {
        let said = Said::default();
        let config = Arc::new(client::Config { nodelay: true, ..config });
        let ssh = client::connect(config, ("127.0.0.1", self.port), Client(said.clone()));
        (ssh.await.unwrap(), said)
    }

    /// The error is the host's banner.
    pub async fn connect(&self) -> Result<Handle<Client>, String> {
        self.connect_and_listen().await.map(|(ssh, _)| ssh)
    }

    pub async fn connect_and_listen(&self) -> Result<(Handle<Client>, Said), String> {
        let (mut ssh, said) = self.handshake(client::Config::default()).await;
        for key in &self.keys {
            let key = PrivateKeyWithHashAlg::new(Arc::new(key.clone()), Some(HashAlg::Sha256));
            if ssh.authenticate_publickey(&self.name, key).await.unwrap().success() {
                return Ok((ssh, said));
            }
        }
        match ssh.authenticate_keyboard_interactive_start(&self.name, None).await {
            Ok(KeyboardInteractiveAuthResponse::Success) => Ok((ssh, said)),
            _ => Err(said.lock().unwrap().clone()),
        }
    }

    /// With a terminal if `window` gives its columns and rows.
    pub async fn open(
        &self,
        command: &str,
        window: Option<(u32, u32)>,
    ) -> (Handle<Client>, russh::Channel<Msg>) {
        let ssh = self.connect().await.unwrap();
        let channel = ssh.channel_open_session().await.unwrap();
        channel.set_env(false, "LANG", self.language).await.unwrap();
        if let Some((columns, rows)) = window {
            channel.request_pty(false, "xterm-256color", columns, rows, 0, 0, &[]).await.unwrap();
        }
        if command.is_empty() {
            channel.request_shell(false).await.unwrap();
        } else {
            channel.exec(false, command).await.unwrap();
        }
        (ssh, channel)
    }

    pub fn with_window(&self, command: &str, window: Option<(u32, u32)>) -> Visitor {
        let (ssh, channel) = RUNTIME.block_on(self.open(command, window));
        Visitor::on(ssh, channel, window.is_some())
    }

    /// As `ssh -t`, at 80×24.
    pub fn terminal(&self, command: &str) -> Visitor {
        self.with_window(command, Some((80, 24)))
    }

    /// As `ssh -T`.
    pub fn script(&self, command: &str) -> Visitor {
        self.with_window(command, None)
    }

    pub fn run(&self, command: &str, input: &str) -> Ended {
        let visitor = self.script(command);
        visitor.send(input).end_input();
        visitor.finish()
    }

    pub fn json(&self, command: &str) -> serde_json::Value {
        let ended = self.run(&format!("{command} --json"), "");
        serde_json::from_str(&ended.out).unwrap_or_else(|_| panic!("{ended:?}"))
    }
}

#[derive(Default)]
pub struct Received {
    /// Every byte of output, as it came.
    pub packets: Vec<Vec<u8>>,
    errors: Vec<u8>,
    status: Option<u32>,
    pub is_closed: bool,
}

#[derive(Debug)]
pub struct Ended {
    /// None if the connection was dropped.
    pub status: Option<u32>,
    pub out: String,
    pub err: String,
}

impl Ended {
    pub fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or("")
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(
            self.status.is_some_and(|status| status > 0) && self.err.contains(cause),
            "{self:?}"
        );
    }
}

pub fn emulator() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}

pub fn text_on(emulator: &vt100::Parser) -> String {
    emulator.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
}

/// Dropping it cuts the connection.
pub struct Visitor {
    pub ssh: Handle<Client>,
    pub channel: Arc<ChannelWriteHalf<Msg>>,
    pub received: Arc<(Mutex<Received>, Condvar)>,
    has_terminal: bool,
}

impl Visitor {
    /// Takes in all that comes on `channel`.
    pub fn on(ssh: Handle<Client>, channel: russh::Channel<Msg>, has_terminal: bool) -> Self {
        let (mut incoming, channel) = channel.split();
        let received = Arc::new((Mutex::new(Received::default()), Condvar::new()));
        let shared = Arc::clone(&received);
        RUNTIME.spawn(async move {
            loop {
                let message = incoming.wait().await;
                let mut received = shared.0.lock().unwrap();
                match message {
                    Some(ChannelMsg::Data { data }) => received.packets.push(data.to_vec()),
                    Some(ChannelMsg::ExtendedData { data, .. }) => received.errors.extend(&data),
                    Some(ChannelMsg::ExitStatus { exit_status }) => {
                        received.status = Some(exit_status)
                    }
                    Some(ChannelMsg::Close) | None => received.is_closed = true,
                    Some(_) => {}
                }
                shared.1.notify_all();
                if received.is_closed {
                    return;
                }
            }
        });
        Self { ssh, channel: Arc::new(channel), received, has_terminal }
    }

    pub fn send(&self, input: &str) -> &Self {
        let _ = RUNTIME.block_on(self.channel.data(input.as_bytes()));
        self
    }

    pub fn end_input(&self) {
        let _ = RUNTIME.block_on(self.channel.eof());
    }

    /// Sends these bytes over and over, as `yes` does, for as long as the host takes them.
    pub fn flood(&self, bytes: impl AsRef<[u8]>) -> &Self {
        const MOST_BYTES: usize = 64 << 20;
        let channel = Arc::clone(&self.channel);
        let bytes = bytes.as_ref();
        let block = bytes.repeat((8 << 10) / bytes.len() + 1);
        RUNTIME.spawn(async move {
            for _ in 0..MOST_BYTES / block.len() {
                channel.data(&block[..]).await.ok()?;
            }
            Some(())
        });
        self
    }

    /// Sends these bytes over and over, and returns once the host has stopped asking for more.
    pub fn send_until_refused(&self, bytes: impl AsRef<[u8]>) -> &Self {
        const MOST_BYTES: usize = 64 << 20;
        let mut bytes = bytes.as_ref().iter().copied().cycle().take(MOST_BYTES);
        RUNTIME.block_on(async {
            loop {
                // Its reply comes after any request for more that the bytes so far have led to.
                self.ssh.send_ping().await.unwrap();
                let wanted = self.channel.writable_packet_size().await;
                if wanted == 0 {
                    return;
                }
                let block: Vec<_> = bytes.by_ref().take(wanted).collect();
                assert!(!block.is_empty(), "the host never stopped asking");
                self.channel.data(&block[..]).await.unwrap();
            }
        });
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.received.0.lock().unwrap().packets.concat()
    }

    /// A terminal's screen, or all that a script has been sent.
    pub fn text(&self) -> String {
        if !self.has_terminal {
            return String::from_utf8_lossy(&self.bytes()).into();
        }
        let mut emulator = emulator();
        emulator.process(&self.bytes());
        text_on(&emulator)
    }

    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.received.0.lock().unwrap().errors).into()
    }

    pub fn is_closed(&self) -> bool {
        self.received.0.lock().unwrap().is_closed
    }

    #[track_caller]
    pub fn wait_until(&self, is_ready: impl Fn(&Self) -> bool) -> &Self {
        let started = Instant::now();
        loop {
            let was_closed = self.is_closed();
            if is_ready(self) {
                return self;
            }
            assert!(!was_closed && started.elapsed() < PATIENCE, "gave up at:\n{}", self.text());
            let (received, changed) = &*self.received;
            drop(changed.wait_timeout(received.lock().unwrap(), Duration::from_millis(20)));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) -> &Self {
        self.wait_until(|visitor| visitor.text().contains(text))
    }

    /// Presses `key` now and then, as a person would, until `text` is on the screen.
    #[track_caller]
    pub fn press_until(&self, key: &str, text: &str) -> &Self {
        let mut pace = Pace::new();
        let started = Instant::now();
        loop {
            self.wait_until(|it| {
                let screen = it.text();
                screen.contains(text) || pace.is_due(&screen)
            });
            let screen = self.text();
            if screen.contains(text) {
                return self;
            }
            assert!(started.elapsed() < PATIENCE, "{text:?} never came:\n{screen}");
            pace.press(&screen);
            self.send(key);
        }
    }

    /// Waits for the host to end the session.
    #[track_caller]
    pub fn finish(&self) -> Ended {
        self.wait_until(Self::is_closed);
        let out = self.text();
        let received = self.received.0.lock().unwrap();
        Ended {
            status: received.status,
            out,
            err: String::from_utf8_lossy(&received.errors).into(),
        }
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let goodbye = self.ssh.disconnect(russh::Disconnect::ConnectionLost, "", "");
        let _ =
            RUNTIME.block_on(async { tokio::time::timeout(Duration::from_secs(1), goodbye).await });
    }
}
