//! `parlor host`.

mod keys;
mod remote;
#[cfg(test)]
mod tests;
mod visit;

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::tz::TimeZone;

use super::tool::{Failure, Outcome, interruption};
use super::values::{number, one_of};
use crate::host::{
    AllowList, Capacity, HostKey, ServerContext, SshServer, Timeouts, allow_more_open_files,
};
use crate::input::normalize;
use crate::level::LevelChoice;
use crate::lobby::{HostConfig, HostLog, Lobby, Registry, Schedule};
use crate::poker::league::{ENTRANTS, LeagueLength};
use crate::room::LeagueConfig;
use crate::store::host_folder::{ControlFolder, HostFolder, OwnersCommand};
use crate::store::{FileError, Home};
use crate::task::make_tasks_give_way;
use crate::ui::narrate;
use crate::ui::text::Text;

#[cfg(any(test, fuzzing))]
pub use self::remote::check_command;

const EXAMPLES: &str = "Examples:
  parlor host                                  for this machine alone
  parlor host --listen 0.0.0.0:2222            for anyone who can reach it
  parlor host --listen 0.0.0.0:2222 --allow friends.pub --league-at 19:00
  parlor host --league-at 'fri 19:00' --time-zone Asia/Tokyo
  parlor host say 'Closing in five minutes'    tell the host that is running

Friends type `ssh -p 2222 NAME@this-machine`. Whoever runs the host can read every card.";

/// Each has a thread.
const MOST_CONNECTIONS: usize = 2_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<OwnersCommand>,
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:2222", value_parser = address)]
    listen: SocketAddr,
    /// Admit only the keys in this authorized_keys file, and no guests
    #[arg(long, value_name = "FILE")]
    allow: Option<PathBuf>,
    /// Admit only people who have a key
    #[arg(long)]
    no_guests: bool,
    /// When leagues start, such as 19:00 for every day or 'fri 19:00'; `now` holds one at once
    #[arg(long, value_name = "TIMES", default_value = "03:00,09:00,15:00,21:00")]
    league_at: Schedule,
    /// The time zone of those times, such as Asia/Tokyo
    #[arg(long, value_name = "ZONE", default_value = "UTC", value_parser = zone)]
    time_zone: TimeZone,
    /// The level group of a league's NPCs
    #[arg(long, default_value = "medium", value_parser = one_of::<LevelChoice>())]
    level: LevelChoice,
    /// How long a league lasts
    #[arg(long, value_name = "N", default_value = "30", value_parser = number(LeagueLength::MINUTES))]
    minutes: usize,
    /// A league's places; the field grows if more people come
    #[arg(long, value_name = "N", default_value = "60", value_parser = number(ENTRANTS))]
    entrants: usize,
    /// How many may be connected at once
    #[arg(long, value_name = "N", default_value = "500", value_parser = number(1..=MOST_CONNECTIONS))]
    most_players: usize,
    /// How many of those from one address, and how many new names an hour
    #[arg(long, value_name = "N", default_value = "20", value_parser = number(1..=100_000usize))]
    most_per_address: usize,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = normalize(text).to_socket_addrs().map(|mut found| found.next());
    found.ok().flatten().ok_or("it takes an address and a port, such as 0.0.0.0:2222".into())
}

fn zone(name: &str) -> Result<TimeZone, &'static str> {
    TimeZone::get(&normalize(name)).map_err(|_| "it takes a zone's full name, such as Asia/Tokyo")
}

fn failure(file_error: FileError) -> Failure {
    Failure::Data(narrate::file_error(&file_error, Text::English))
}

fn listen(address: SocketAddr) -> Outcome<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "the port is already in use; --listen picks another".into(),
            ErrorKind::AddrNotAvailable => "that is not an address of this machine".into(),
            _ => error.to_string(),
        };
        Failure::Data(format!("cannot listen on {address}: {cause}"))
    })
}

/// What the owner needs to know, before the log begins.
fn welcome(
    address: SocketAddr,
    key: &HostKey,
    allow: Option<&AllowList>,
    schedule: &Schedule,
) -> Vec<String> {
    let ip = address.ip();
    let port = address.port();
    let machine = if ip.is_unspecified() { "THIS-MACHINE".into() } else { ip.to_string() };
    let league = match schedule.first_after(jiff::Timestamp::now()) {
        Some(time) if !schedule.at_once => {
            time.to_zoned_datetime(schedule.zone.clone()).strftime("%Y-%m-%d %H:%M %Z").to_string()
        }
        _ => "now".into(),
    };
    let mut lines = vec![
        format!("Listening on {address}"),
        format!("Host key: {}", key.fingerprint()),
        format!("Friends type: ssh -p {port} NAME@{machine}"),
        format!("Next league: {league}"),
    ];
    if ip.is_loopback() {
        lines.push(format!(
            "Only this machine can connect. To let others in, add --listen 0.0.0.0:{port}"
        ));
    }
    if let Some(list) = allow {
        lines.push(format!("Private; keys on the allow list: {}", list.count()));
    }
    lines
}

impl Args {
    /// The welcome and then the log go to `out`.
    fn start(
        mut self,
        home: &Home,
        timeouts: Timeouts,
        mut out: impl Write + Send + 'static,
    ) -> Outcome<SshServer> {
        self.league_at.zone = self.time_zone;
        let allow = self.allow.as_deref().map(AllowList::open).transpose().map_err(failure)?;
        let open_files = allow_more_open_files();
        let cause = format!("the system allows only {open_files} open files (ulimit -Hn)");
        let capacity = Capacity::within(open_files, self.most_players, self.most_per_address)
            .ok_or_else(|| Failure::Data(format!("there is no room for a player: {cause}")))?;
        let listener = listen(self.listen)?;
        let folder = HostFolder::take(home).map_err(failure)?;
        let key = HostKey::of(&folder).map_err(failure)?;
        let registry = Registry::open(folder.member_files()).map_err(failure)?;
        let mut welcome = welcome(listener.local_addr()?, &key, allow.as_ref(), &self.league_at);
        if capacity.players < self.most_players {
            welcome.push(format!("It can hold {} players: {cause}", capacity.players));
        }
        // A host whose output nobody reads is still a host.
        let _ = writeln!(out, "{}", welcome.join("\n"));
        let config = HostConfig {
            schedule: self.league_at,
            league: LeagueConfig {
                level: self.level,
                minutes: self.minutes as u32,
                entrants: self.entrants,
            },
            most_players: capacity.players,
            most_per_address: self.most_per_address,
            admits_guests: !self.no_guests,
        };
        let lobby = Lobby::new(config, folder, registry, HostLog::to(out));
        crate::lobby::open(&lobby);
        Ok(SshServer::start(
            listener,
            key,
            ServerContext { lobby, allow, capacity, timeouts, run: visit::run },
        )?)
    }
}

/// Returns what the host that is running in `home` replies.
fn tell_the_host(command: &OwnersCommand, home: &Home) -> Outcome<String> {
    let no = |cause: &str| Failure::Data(cause.into());
    let control = ControlFolder::of_the_running_host(home).map_err(failure)?.ok_or_else(|| {
        no("no host is running as this user; if it has a PARLOR_HOME of its own, give the same")
    })?;
    let reply = control.send(command).map_err(failure)?;
    reply.ok_or_else(|| no("the host did not answer"))?.map_err(Failure::Data)
}

pub fn run(args: Args) -> Outcome {
    if let Some(command) = &args.command {
        return Ok(writeln!(io::stdout(), "{}", tell_the_host(command, &Home::find())?)?);
    }
    let is_to_stop = interruption()?;
    signal_hook::flag::register(signal_hook::consts::SIGTERM, is_to_stop.clone())?;
    #[cfg(unix)]
    for signal in
        super::terminal::signals::hang_up().into_iter().chain([signal_hook::consts::SIGQUIT])
    {
        signal_hook::flag::register(signal, is_to_stop.clone())?;
    }
    #[cfg(windows)]
    signal_hook::flag::register(signal_hook::consts::SIGBREAK, is_to_stop.clone())?;
    make_tasks_give_way();
    let server = args.start(&Home::find(), Timeouts::default(), io::stdout())?;
    while !is_to_stop.load(Relaxed) {
        std::thread::sleep(BETWEEN_LOOKS);
    }
    server.stop();
    Ok(())
}
