//! Every feature, through all three renderers.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use tempfile::TempDir;

use super::StartAt;
use super::results::HasResults;
use crate::level::LevelChoice;
use crate::lobby::Registry;
use crate::lobby::{Credentials, HostConfig, HostLog, Lobby, Presence, Visit};
use crate::room::old_maid::OldMaid;
use crate::room::{AnyLink, AnyRoomHandle, LeagueConfig};
use crate::store::host_folder::HostFolder;
use crate::store::host_folder::KeyId;
use crate::ui::command::CommandInfo;
use crate::ui::command_line::{self, TypedCommand};
use crate::ui::feature::{AnyFeature, COMMON_COMMANDS, Next, Outcome, Visibility};
use crate::ui::line::{self, Streams};
use crate::ui::page::Page;
use crate::ui::screen::tests::harness::{Harness, context_in, display};
use crate::ui::text::Text;
use crate::ui::{Key, UiContext, Visiting};

/// The way to each page: what is typed at the main menu, after `lobby` in a host's lobby, or
/// after `results` at the end of a game of Old Maid.
const PAGES: &[&str] = &[
    "",
    "old-maid",
    "old-maid, options",
    "old-maid, rules",
    "old-maid, tour",
    "old-maid, tour, notebook 1",
    "results",
    "results, skill",
    "results, replay",
    "today",
    "today, old-maid",
    "today, poker",
    "today, ogi",
    "poker",
    "poker, options",
    "poker, range",
    "poker, preflop",
    "poker, charts",
    "poker, charts, seat btn, raise 4, view",
    "poker, charts, table",
    "poker, solver",
    "poker, solver, oop",
    "poker, solver, saved",
    "poker, solver, saved, open 1",
    "poker, solver, saved, open 1, combos",
    "poker, solver, saved, open 1, check, kinds",
    "poker, solver, saved, open 1, check, check",
    "poker, solver, saved, open 1, lock",
    "poker, solver, saved, open 1, play",
    "poker, coach",
    "poker, coach, stats",
    "poker, coach, leaks",
    "poker, coach, mistakes",
    "poker, coach, mistakes, 1",
    "poker, coach, leagues",
    "poker, coach, drill",
    "poker, coach, fresh",
    "poker, coach, review",
    "poker, coach, review, figures",
    "poker, coach, review, leaks",
    "poker, coach, tracker",
    "poker, coach, tracker, hands 1",
    "poker, coach, tracker, hands 1, open 1",
    "poker, coach, tracker, stats",
    "poker, coach, tracker, mistakes",
    "poker, coach, tracker, filter",
    "poker, coach, tracker, import",
    "ogi",
    "ogi, options",
    "ogi, puzzles",
    "ogi, training",
    "ogi, training, rated",
    "ogi, training, best",
    "ogi, training, slips",
    "ogi, training, run",
    "ogi, training, run, start",
    "ogi, lessons",
    "ogi, lessons, h1h2",
    "ogi, studies",
    "ogi, studies, open 1",
    "ogi, analysis",
    "ogi, analysis, e4 e5 (d5 {Sharp.}), other",
    "ogi, analysis, edit",
    "ogi, analysis, Ic3 Nf6 Id5, review",
    "ogi, analysis, Ic3 Nf6 Id5, review, retry 3",
    "resume",
    "games",
    "stats",
    "stats, tells",
    "stats, everyone",
    "stats, rating",
    "stats, skill",
    "settings",
    "friends",
    "lobby",
    "lobby, new",
    "lobby, new, start",
    "lobby, standings",
    "lobby, standings, ratings",
    "lobby, standings, today",
    "lobby, people",
    "lobby, people, with Ben",
    "lobby, keys",
    "lobby, keys, code",
];

/// A home with games of every kind, finished and not.
fn home_with_games() -> TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let target = to.join(entry.file_name());
            if entry.path().is_dir() {
                copy(&entry.path(), &target);
            } else {
                fs::copy(entry.path(), target).unwrap();
            }
        }
    }
    let home = tempfile::tempdir().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3"), home.path());
    home
}

fn visit_to_a_host(context: &UiContext) -> Arc<Visit> {
    let config = HostConfig {
        schedule: "00:00".parse().unwrap(),
        league: LeagueConfig { level: LevelChoice::Medium, minutes: 5, entrants: 12 },
        most_players: 4,
        most_per_address: 4,
        admits_guests: true,
    };
    let folder = HostFolder::take(&context.home).unwrap();
    let registry = Registry::open(folder.member_files()).unwrap();
    let lobby = Lobby::new(config, folder, registry, HostLog::to(io::sink()));
    let ann = Credentials {
        login: "Ann".into(),
        key: Some(KeyId::of(&[1; 32])),
        address: Ipv4Addr::LOCALHOST.into(),
    };
    let presence = Arc::new(Presence::new(Arc::new(|| {})));
    Arc::new(Visit::begin(&lobby, &ann, None, presence).unwrap())
}

fn results_of_old_maid(context: &UiContext) -> Next {
    let listing = context.home.library().find_game("cca9b6c7").unwrap();
    let handle = AnyRoomHandle::open(&listing, &Default::default(), &context.room_config());
    let AnyLink::OldMaid(link) = handle.unwrap().link_for_everyone() else { unreachable!() };
    OldMaid::results(&link, &link.first_view(), context).unwrap()
}

/// Follows `outcome`, and waits for the background work of the page that it leads to.
fn settle(feature: &mut Box<dyn AnyFeature>, mut outcome: Outcome, context: &mut UiContext) {
    let (sender, wakes) = channel();
    let waker = std::mem::replace(&mut context.waker, Arc::new(move || _ = sender.send(())));
    loop {
        if let Outcome::Open(Next::Page(next)) | Outcome::Replace(Next::Page(next)) = outcome {
            *feature = next;
        }
        outcome = feature.update(context);
        match outcome {
            Outcome::Stay if feature.page(context).progress.is_some() => {
                // Work that began earlier wakes another waker.
                let _ = wakes.recv_timeout(Duration::from_millis(10));
            }
            Outcome::Open(Next::Page(_)) | Outcome::Replace(Next::Page(_)) => {}
            _ => break,
        }
    }
    context.waker = waker;
}

fn reach(way: &str, context: &mut UiContext) -> Box<dyn AnyFeature> {
    let mut lines = way.split(", ").filter(|line| !line.is_empty()).peekable();
    let mut start = StartAt::Menu(Box::new(|_| {}));
    if lines.next_if_eq(&"lobby").is_some() {
        let visit = visit_to_a_host(context);
        context.visiting = Visiting(Some(Arc::clone(&visit)));
        start = StartAt::Lobby(visit);
    }
    if lines.next_if_eq(&"results").is_some() {
        start = StartAt::Any(results_of_old_maid(context));
    }
    let Some(Next::Page(mut feature)) = start.open(context) else { unreachable!() };
    for line in lines {
        let TypedCommand::Run(index, text) = command_line::read(line, &mut *feature, context)
        else {
            panic!("{way}: {line} is no command");
        };
        let outcome = feature.run(index, text.unwrap_or_default(), context);
        if let Outcome::Say(note) = &outcome {
            panic!("{way}: {}", note.text);
        }
        settle(&mut feature, outcome, context);
    }
    feature
}

/// A feature that stays as it is, and reports the commands that reach it.
struct Spy(Box<dyn AnyFeature>, Sender<usize>);

impl AnyFeature for Spy {
    fn commands(&self, context: &UiContext) -> Vec<CommandInfo> {
        self.0.commands(context)
    }

    fn run(&mut self, index: usize, _: String, _: &mut UiContext) -> Outcome {
        self.1.send(index).unwrap();
        Outcome::Stay
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        self.0.page(context)
    }

    fn select(&mut self, row: usize) {
        self.0.select(row);
    }

    fn update(&mut self, _: &mut UiContext) -> Outcome {
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        None
    }

    fn visibility_changed(&mut self, _: Visibility, _: &mut UiContext) {}
}

/// What a player types for `command` in line mode, with the answers that it asks for.
fn typed_for(command: &CommandInfo, word: &str) -> String {
    let row = if command.is_for_a_row { " 1" } else { "" };
    let text = if command.prompt().is_some() { "1\n" } else { "" };
    let consent = if command.question.is_some() { "y\n" } else { "" };
    format!("{word}{row}\n{consent}{text}")
}

/// Gives each of a page's commands by each of its keys and words.
fn on_the_full_screen(way: &str, text: Text) {
    let (home, (sender, received)) = (home_with_games(), channel());
    let mut context = context_in(&home, display(text));
    let feature = reach(way, &mut context);
    let (title, commands) = (feature.page(&context).title, feature.commands(&context));
    let mut harness =
        Harness::with(StartAt::Any(Next::Page(Box::new(Spy(feature, sender)))), context, home);
    assert!(harness.screen().contains(&title), "{way}:\n{}", harness.screen());
    for (index, command) in commands[..commands.len() - COMMON_COMMANDS].iter().enumerate() {
        let is_the_first_with = |key| commands.iter().position(|it| it.has_key(key)) == Some(index);
        assert!(
            command.keys.first().is_none_or(|&key| is_the_first_with(key)),
            "{way}: {command:?}"
        );
        for &key in command.keys.iter().filter(|&&key| is_the_first_with(key)) {
            harness.press(key);
            let answers = typed_for(command, "").split_once('\n').unwrap().1.replace("y\n", "y");
            harness.type_in(&answers);
            assert_eq!(received.try_recv(), Ok(index), "{way}: {key:?}\n{}", harness.screen());
        }
        harness
            .press(Key::Char(':'))
            .type_in(&typed_for(command, &command.words[0]).replace("\ny\n", "\ny"));
        assert_eq!(received.try_recv(), Ok(index), "{way}: {command:?}\n{}", harness.screen());
    }
}

/// Returns what was printed.
fn in_lines(way: &str, text: Text, is_spoken: bool) -> String {
    let mut display = display(text);
    display.settings.screen_reader = is_spoken;
    let home = home_with_games();
    let mut context = context_in(&home, display);
    let feature = reach(way, &mut context);
    let (title, commands) = (feature.page(&context).title, feature.commands(&context));
    let (mut script, mut wanted) = (String::new(), Vec::new());
    for (index, command) in commands[..commands.len() - COMMON_COMMANDS].iter().enumerate() {
        let is_the_first_with =
            |word: &&String| commands.iter().position(|it| it.words.contains(word)) == Some(index);
        for word in command.words.iter().filter(is_the_first_with) {
            script += &typed_for(command, word);
            wanted.push(index);
        }
        assert_eq!(wanted.last(), Some(&index), "{way}: {command:?} cannot be typed");
    }
    let (sender, received) = channel();
    let start = StartAt::Any(Next::Page(Box::new(Spy(feature, sender))));
    let transcript = home.path().join("transcript");
    let streams = Streams {
        input: Box::new(Cursor::new(script + "quit\n")),
        output: Box::new(File::create(&transcript).unwrap()),
        errors: Box::new(io::sink()),
        attended: false,
    };
    line::run(start, context, streams).unwrap();
    let printed = fs::read_to_string(transcript).unwrap();
    assert_eq!(received.try_iter().collect::<Vec<_>>(), wanted, "{way}:\n{printed}");
    assert!(is_spoken || printed.contains(&title), "{way}:\n{printed}");
    printed
}

#[test]
fn every_command_of_every_page_can_be_given_in_all_three_renderers() {
    for (&way, text) in PAGES.iter().flat_map(|way| Text::ALL.map(|text| (way, text))) {
        on_the_full_screen(way, text);
        in_lines(way, text, false);
        let spoken = in_lines(way, text, true);
        let is_art = |c: char| ('\u{2500}'..='\u{25ff}').contains(&c) || "♠♥♦♣".contains(c);
        assert!(!spoken.contains(is_art), "{way}:\n{spoken}");
    }
}

#[test]
#[ignore = "slow"]
fn whatever_a_command_leads_to_fits_the_screen() {
    for (&way, text) in PAGES.iter().zip(Text::ALL.into_iter().cycle()) {
        for index in 0.. {
            let home = home_with_games();
            let mut context = context_in(&home, display(text));
            let mut feature = reach(way, &mut context);
            // A drill deals afresh, and may have fewer commands than the time before.
            if index >= feature.commands(&context).len() {
                break;
            }
            let outcome = feature.run(index, String::new(), &mut context);
            let mut harness = Harness::with(StartAt::Menu(Box::new(|_| {})), context, home);
            harness.app.follow(Outcome::Open(Next::Page(feature)), false);
            harness.app.follow(outcome, false);
            assert!(harness.screen().lines().filter(|line| !line.is_empty()).count() > 2, "{way}");
        }
    }
}
