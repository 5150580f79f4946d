//! Runs one visitor's command.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde_json::json;

use super::remote::{GameCommand, OgiPage, ParseFailure, PokerPage, RemoteArgs, RemoteCommand};
use crate::cli::flags::DisplayArgs;
use crate::cli::play::{CommandIo, start_for};
use crate::cli::tool::{Failure, Outcome, conclude};
use crate::cli::{games, ogi, old_maid, poker};
use crate::host::SshSession;
use crate::input::quoted;
use crate::lobby::{
    Account, Destination, DisconnectReason, HostStandings, LobbyRefusal, Visit, VisitPurpose,
    is_returning, link_key,
};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::settings::Settings;
use crate::task::OWNER;
use crate::ui::features::standings;
use crate::ui::line::{self, Streams};
use crate::ui::text::Text;
use crate::ui::{StartAt, UiContext, Visiting, screen};

/// Returns the exit status. A panic ends this session alone.
pub fn run(session: &SshSession) -> u8 {
    let outcome = catch_unwind(AssertUnwindSafe(|| serve(session))).unwrap_or_else(|_| {
        session.lobby.log.note(format_args!(
            "the visit of {} has met a fault",
            quoted(&session.credentials.login)
        ));
        Err(Failure::Data(language(session, DisplayArgs::default()).visit_has_failed()))
    });
    conclude(outcome, &mut session.streams().errors)
}

/// For someone who has not been let in, and so has no settings.
fn language(session: &SshSession, display_args: DisplayArgs) -> Text {
    display_args.resolve(Settings::default(), session.device()).text
}

fn serve(session: &SshSession) -> Outcome {
    let SshSession { lobby, credentials, presence, .. } = session;
    let log_refusal = |cause: &dyn std::fmt::Display| {
        let login = quoted(&credentials.login);
        lobby.log.note(format_args!("{login} {credentials} is refused: {cause}"));
    };
    let remote = match RemoteArgs::read(&session.command) {
        Ok(remote) => remote,
        Err(ParseFailure::Help(help)) => {
            return Ok(session.streams().output.write_all(help.as_bytes())?);
        }
        Err(ParseFailure::Mistake(cause)) => {
            log_refusal(&"the command is wrong");
            let commands = language(session, DisplayArgs::default()).remote_commands();
            return Err(Failure::Usage(format!("{cause}\n\n{commands}")));
        }
    };
    if let Some(why) = presence.disconnect_reason() {
        return Err(Failure::Data(language(session, remote.display).disconnect_reason(why)));
    }
    let text = language(session, remote.display);
    let refuse = |refusal| {
        log_refusal(&refusal);
        // A client that stays after it has been told is not waited for.
        presence.disconnect(DisconnectReason::CutOff);
        Failure::Data(text.turned_away(&refusal))
    };
    let say = |told| Ok(writeln!(session.streams().output, "{told}")?);
    // These two are for someone who is not known yet, and give them no name.
    match &remote.command {
        Some(RemoteCommand::Help) => return say(text.remote_commands()),
        Some(RemoteCommand::Link { code }) => {
            let linked = session.admit(false).and_then(|()| link_key(lobby, credentials, code));
            return say(text.key_is_linked(linked.map_err(refuse)?));
        }
        _ => {}
    }
    let purpose = remote.purpose();
    let code = remote.guest_code();
    let command =
        if code.is_some() { Some(RemoteCommand::Resume { id: None }) } else { remote.command };
    let is_returning =
        purpose == VisitPurpose::Play && is_returning(lobby, credentials, code.as_ref());
    let visit = session
        .admit(is_returning)
        .and_then(|()| Visit::begin(lobby, credentials, code, Arc::clone(presence)));
    let visit = visit.map_err(refuse)?;
    OWNER.set(visit.origin().queue_key());
    let command_io =
        RemoteIo { session, visit: Arc::new(visit), display_args: remote.display, purpose };
    let outcome = command_io.follow(command);
    match presence.disconnect_reason() {
        None => outcome,
        Some(why @ DisconnectReason::Renamed) => {
            say(command_io.context().text().disconnect_reason(why))
        }
        Some(why) => Err(Failure::Data(command_io.context().display.text.disconnect_reason(why))),
    }
}

struct RemoteIo<'a> {
    session: &'a SshSession,
    visit: Arc<Visit>,
    display_args: DisplayArgs,
    purpose: VisitPurpose,
}

impl RemoteIo<'_> {
    fn follow(&self, command: Option<RemoteCommand>) -> Outcome {
        let Some(command) = command else {
            return self.launch(StartAt::Lobby(Arc::clone(&self.visit)));
        };
        match command {
            RemoteCommand::League => self.go(Destination::League),
            RemoteCommand::Ogi { page: None, game } => {
                self.play(GameKind::Ogi, game, ogi::Flags::apply)
            }
            RemoteCommand::Ogi { page: Some(page), .. } => self.launch(match page {
                OgiPage::Puzzles(args) => args.start(),
                OgiPage::Training => StartAt::Training,
                OgiPage::Lessons(args) => args.start(),
                OgiPage::Board(args) => StartAt::Analysis(Box::new(args.record()?)),
                OgiPage::Studies => StartAt::Studies,
            }),
            RemoteCommand::OldMaid(args) => {
                self.play(GameKind::OldMaid, args, old_maid::Flags::apply)
            }
            RemoteCommand::Poker { page: None, game } => {
                self.play(GameKind::Poker, game, poker::Flags::apply)
            }
            RemoteCommand::Poker { page: Some(PokerPage::Coach), .. } => {
                self.launch(StartAt::Coach)
            }
            RemoteCommand::Today(args) => args.run(self),
            RemoteCommand::Resume { id } => games::resume(id.as_deref(), self),
            RemoteCommand::Watch { name } => self.go(Destination::Watch(name)),
            RemoteCommand::Standings { json } => self.standings(json),
            RemoteCommand::Games(args) => games::run(args, self),
            RemoteCommand::Stats(args) => args.run(self),
            RemoteCommand::Keys(args) => args.run(&self.or_refuse(Account::of(&self.visit))?, self),
            RemoteCommand::Rename { name } => {
                self.or_refuse(Account::of(&self.visit).and_then(|account| account.rename(&name)))
            }
            RemoteCommand::Help | RemoteCommand::Link { .. } => unreachable!("they need no visit"),
        }
    }

    fn or_refuse<T>(&self, result: Result<T, LobbyRefusal>) -> Outcome<T> {
        result.map_err(|refusal| Failure::Data(self.context().text().turned_away(&refusal)))
    }

    fn go(&self, destination: Destination) -> Outcome {
        self.launch(StartAt::Go(Arc::clone(&self.visit), destination))
    }

    fn play<Flags: clap::Args>(
        &self,
        game: GameKind,
        GameCommand { room_args, flags }: GameCommand<Flags>,
        apply: impl FnOnce(Flags, &mut GameOptions) -> Outcome,
    ) -> Outcome {
        let options = self.context().default_options(game);
        if !room_args.is_shared() {
            let start = start_for(options, room_args.game_args(), |options| apply(flags, options));
            return self.launch(start?);
        }
        let mut request = room_args.request(options)?;
        apply(flags, &mut request.options)?;
        self.go(Destination::Room(Box::new(request)))
    }

    fn standings(&self, json: bool) -> Outcome {
        let standings = HostStandings::for_visit(&self.visit, self.context().now().date());
        if json {
            let HostStandings { league, season, ratings, today, .. } = &standings;
            let all = json!({"league": league, "season": season.table, "ratings": ratings, "today": today});
            return self.say(&all.to_string());
        }
        let display = self.context().display;
        self.say(&line::text_of(&standings::blocks(&standings, display.text), &display))
    }
}

impl CommandIo for RemoteIo<'_> {
    fn context(&self) -> UiContext {
        let display = |stored| self.display_args.resolve(stored, self.session.device());
        let visiting = Visiting(Some(Arc::clone(&self.visit)));
        UiContext::new(self.visit.home(), display, self.visit.clock(), visiting)
    }

    fn streams(&self) -> Streams {
        self.session.streams()
    }

    /// A game on another connection is ended only here, so that a mistaken command leaves it alone.
    fn launch(&self, start: StartAt) -> Outcome {
        if self.purpose == VisitPurpose::Play {
            self.visit.take_over();
        }
        // A third connection may have replaced this one while it waited for the first.
        if self.visit.presence.disconnect_reason().is_some() {
            return Ok(());
        }
        let context = self.context();
        if let Some(code) = self.visit.code.as_ref().filter(|_| self.purpose == VisitPurpose::Play)
        {
            let display = &context.display;
            writeln!(
                self.streams().errors,
                "{}",
                display.drawable(&display.text.guests_way_back(code))
            )?;
        }
        if self.display_args.wants_the_full_screen(&context.display)
            && let Some(terminal) = self.session.full_screen()
        {
            // The terminal is put back first, or the report would vanish with the screen.
            let report = screen::run(start, context, &mut terminal?)?;
            return self.report(report);
        }
        self.report(line::run(start, context, self.streams())?)
    }
}
