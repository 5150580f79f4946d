//! Each player's results, tells, rating and skill, and what the Mentalist remembers of them.

use jiff::tz::TimeZone;

use super::old_maid::skill;
use crate::name::Name;
use crate::old_maid::game::Mode;
use crate::store::player_stats::{PlayerStats, Streaks};
use crate::store::profile::{RatedGame, TellsRecord};
use crate::store::results::ResultTotals;
use crate::store::{GameId, GameKind};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::layout::bars;
use crate::ui::narrate::{opposition, rating, tells};
use crate::ui::page::{Block, Graph, Page, SeriesStyle, Table, Tone};
use crate::ui::text::{Text, cells};

const LATEST_RATED_GAMES: usize = 3;
/// How many games' tells `parlor stats` prints.
const TELLS_IN_A_REPORT: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Results,
    Tells,
    Everyone,
    Rating,
    Skill,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Results, "results"),
    (Tab::Tells, "tells"),
    (Tab::Everyone, "everyone"),
    (Tab::Rating, "rating"),
    (Tab::Skill, "skill"),
];

pub struct Statistics {
    /// The one on show is the first.
    players: Vec<PlayerStats>,
    tab: Tab,
}

#[derive(Clone, Copy)]
pub enum Command {
    Open(Tab),
    PreviousPlayer,
    NextPlayer,
    Forget,
}

impl Statistics {
    pub fn new(context: &mut UiContext) -> Self {
        let (players, file_errors) = PlayerStats::all(&context.home);
        context.warn_of_all(&file_errors);
        Self { players, tab: Tab::Results }
    }

    pub fn at_the_tells(context: &mut UiContext) -> Self {
        Self { tab: Tab::Tells, ..Self::new(context) }
    }
}

/// Erases what the Mentalist remembers of `name`. Either way, it returns what to tell them.
pub fn forget(name: &Name, context: &UiContext) -> Result<String, String> {
    let (text, profiles) = (context.text(), context.home.profiles());
    let in_words = |error| context.describe(&error);
    if profiles.read(name).map_err(in_words)?.memory.is_none() {
        return Err(text.never_met(name));
    }
    profiles.erase_memory_of(name).map_err(in_words)?;
    Ok(text.forgotten(text.name(name)))
}

/// Everything at once, for `parlor stats`. `forget` gives the command that erases a memory.
pub fn report<'a>(
    players: &[PlayerStats],
    forget: impl Fn(&Name) -> String,
    context: &UiContext,
) -> Vec<Block<'a>> {
    let text = context.text();
    let mut blocks = everyone(players, text);
    for player in players {
        let profile = &player.profile;
        blocks.push(Block::Heading(text.name(&profile.name)));
        for game in GameKind::ALL {
            let summary = summary(player, game, text).map(|it| text.labelled(text.game(game), it));
            blocks.extend(summary.map(|it| Block::text(it, Tone::Plain)));
        }
        if profile.rating().is_some() {
            blocks.extend(rating(player, text));
        }
        if let skills @ [_, ..] = &profile.skills()[..] {
            blocks.push(Block::Heading(text.skill_title()));
            blocks.push(skill::total(text.name(&profile.name), skills, text));
        }
        if !profile.tells_records.is_empty() {
            blocks.extend(tells_by_game(player, TELLS_IN_A_REPORT, &context.zone, text));
        }
        if profile.memory.is_some() {
            blocks.extend(memory(player, text));
            blocks.push(Block::text(text.how_to_forget(forget(&profile.name)), Tone::Plain));
        }
    }
    blocks
}

/// Wins and streaks. None if they have not played it.
fn summary(player: &PlayerStats, game: GameKind, text: Text) -> Option<String> {
    let finishes = Some(player.finishes(game)).filter(|finishes| !finishes.is_empty())?;
    let won = finishes.iter().filter(|finish| finish.is_a_win()).count();
    let Streaks { present, best } = Streaks::of(&finishes);
    let streaks = if present > 1 { text.streaks(present, best) } else { text.best_streak(best) };
    Some([text.games_and_wins(finishes.len(), won), streaks].join(&text.semicolon()))
}

fn results<'a>(player: &PlayerStats, text: Text) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    for game in GameKind::ALL {
        blocks.push(Block::Heading(text.game(game)));
        let Some(summary) = summary(player, game, text) else {
            blocks.push(Block::text(text.not_played(), Tone::Faint));
            continue;
        };
        let records = player.records().into_iter().filter(|record| record.game == game);
        let by_level =
            records.map(|it| text.wins_at(opposition(it.level, text), it.won, it.played));
        let merits = player.finishes(game).iter().map(|finish| finish.merit()).collect();
        blocks.extend([
            Block::text(summary, Tone::Strong),
            Block::text(text.list(by_level), Tone::Plain),
            Block::Graph(Graph::new(merits, SeriesStyle::Bars, (0.0, 1.0))),
        ]);
    }
    blocks.push(Block::IfRoom(vec![Block::text(text.places_graph(), Tone::Faint)]));
    blocks
}

fn memory<'a>(player: &PlayerStats, text: Text) -> [Block<'a>; 2] {
    let words = match &player.profile.memory {
        Some(memory) => text.memory_is(memory.games, tells::memory(memory, Mode::Maid, text)),
        None => text.no_memory(),
    };
    [Block::Heading(text.memory_title()), Block::text(words, Tone::Plain)]
}

/// For the latest `count` games.
fn tells_by_game<'a>(
    player: &PlayerStats,
    count: usize,
    zone: &TimeZone,
    text: Text,
) -> [Block<'a>; 2] {
    let row = |record: &TellsRecord| {
        let time = GameId::of(record.id.as_ref()).time();
        vec![
            time.map(|time| zone.to_datetime(time).strftime("%m-%d").to_string())
                .unwrap_or_default(),
            tells::tell(record.tells.hides, text),
            tells::tell(record.tells.draws, text),
            tells::favourite_side(record.leaning, text),
        ]
    };
    let tells_records = &player.profile.tells_records;
    let content = if tells_records.is_empty() {
        Block::text(text.no_tells_yet(), Tone::Plain)
    } else {
        Block::Table(Table::new(
            &text.tells_heading(),
            "<",
            tells_records.iter().rev().take(count).map(row),
        ))
    };
    [Block::Heading(text.tells_over_time()), content]
}

fn everyone<'a>(players: &[PlayerStats], text: Text) -> Vec<Block<'a>> {
    let records = PlayerStats::all_records(players);
    if records.is_empty() {
        return vec![Block::text(text.no_results(), Tone::Plain)];
    }
    let row = |record: &ResultTotals| {
        let mut row =
            vec![text.name(&record.player), text.game(record.game), opposition(record.level, text)];
        row.extend([record.played, record.won, record.drawn].map(|count| count.to_string()));
        row.extend([format!("{:.1}", record.mean_place), bars(record.trend.iter().copied())]);
        row
    };
    vec![
        Block::Table(Table::new(&text.statistics_heading(), "<<<>>>><", records.iter().map(row))),
        Block::text(text.statistics_note(), Tone::Faint),
    ]
}

fn rating<'a>(player: &PlayerStats, text: Text) -> Vec<Block<'a>> {
    let profile = &player.profile;
    let heading = Block::Heading(text.rating_title());
    let Some(standing) = rating::standing(profile, text) else {
        return vec![heading, Block::text(text.no_rating_yet(), Tone::Plain)];
    };
    let history = rating::history(profile);
    let low = (history.iter().copied().fold(f64::MAX, f64::min) / 100.0).ceil() * 100.0 - 100.0;
    let high = (history.iter().copied().fold(f64::MIN, f64::max) / 100.0).floor() * 100.0 + 100.0;
    let graph =
        Graph::new(history, SeriesStyle::Line, (low, high)).with_scale(|it| format!("{it:.0}"));
    let told = |game: &RatedGame| text.rated_game(game.rung, text.rated_outcome(game.outcome));
    let latest = text.list(profile.rated_games.iter().rev().take(LATEST_RATED_GAMES).map(told));
    vec![
        heading,
        Block::text(standing, Tone::Strong),
        Block::Graph(graph),
        Block::text(text.labelled(text.latest_rated_games(), latest), Tone::Plain),
        Block::text(text.rating_note(), Tone::Faint),
    ]
}

impl Feature for Statistics {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let Some(player) = self.players.first() else { return Vec::new() };
        let tab = |(index, ((tab, word), label))| {
            Binding::new(Command::Open(tab), label).words([word]).tab(index, tab == self.tab)
        };
        let mut commands: Vec<_> =
            TABS.into_iter().zip(cells(&text.statistics_pages())).enumerate().map(tab).collect();
        if self.players.len() > 1 && self.tab != Tab::Everyone {
            commands.extend([
                Binding::new(Command::PreviousPlayer, text.key_player())
                    .key(Key::Left)
                    .words(["prev", "前"]),
                Binding::new(Command::NextPlayer, text.key_player())
                    .key(Key::Right)
                    .words(["next", "次"]),
            ]);
        }
        if self.tab == Tab::Tells && player.profile.memory.is_some() {
            let forget = Binding::new(Command::Forget, text.key_forget())
                .key('x')
                .words(["forget", "忘れる"]);
            commands.push(
                forget.confirmed_by(text.confirm_forgetting(text.name(&player.profile.name))),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Open(tab) => self.tab = tab,
            Command::PreviousPlayer => self.players.rotate_right(1),
            Command::NextPlayer => self.players.rotate_left(1),
            Command::Forget => {
                let profile = &mut self.players[0].profile;
                match context.home.profiles().erase_memory_of(&profile.name) {
                    Ok(()) => profile.memory = None,
                    Err(file_error) => context.warn_again(&file_error),
                }
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let Some(player) = self.players.first() else {
            return Page::saying(text.statistics(), text.no_results());
        };
        let mut blocks = vec![Block::text(text.name(&player.profile.name), Tone::Accent)];
        match self.tab {
            Tab::Results => blocks.extend(results(player, text)),
            Tab::Tells => {
                blocks.extend(memory(player, text));
                blocks.extend(tells_by_game(player, usize::MAX, &context.zone, text));
            }
            Tab::Everyone => blocks = everyone(&self.players, text),
            Tab::Rating => blocks.extend(rating(player, text)),
            Tab::Skill => {
                let name = &player.profile.name;
                blocks.extend(skill::over_time(text.name(name), &player.profile.skills(), text));
            }
        }
        Page::new(text.statistics(), blocks)
    }
}
