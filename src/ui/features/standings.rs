//! A host's latest league, its season, its ratings and its day's challenge.

use crate::lobby::{DayLine, HostStandings, RatingLine, Season};
use crate::name::Name;
use crate::poker::league::nicknames::EntrantName;
use crate::statistics::places;
use crate::store::host_folder::LeagueRow;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::narrate::lobby::head_to_head;
use crate::ui::narrate::poker::score;
use crate::ui::page::{Block, Page, Table, TableRow, Tone};
use crate::ui::text::{Text, cells};

/// A league's table has its leaders, and every person.
const LEAGUE_LEADERS: usize = 20;
const SEASON_LEADERS: usize = 5;

const TABS: [(Tab, &str); 3] =
    [(Tab::League, "league"), (Tab::Ratings, "ratings"), (Tab::Today, "today")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    League,
    Ratings,
    Today,
}

pub struct StandingsPage {
    standings: HostStandings,
    tab: Tab,
}

/// The first few of the season, to go beside the lobby.
pub fn season_leaders<'a>(season: &Season, own: &Name, text: Text) -> Block<'a> {
    if season.table.is_empty() {
        return Block::text(text.no_season_yet(), Tone::Faint);
    }
    let leaders = &season.table[..season.table.len().min(SEASON_LEADERS)];
    let rows = places(leaders, |line| line.points).into_iter().zip(leaders).map(|(place, line)| {
        TableRow {
            tone: if line.name == *own { Tone::Accent } else { Tone::Plain },
            ..vec![text.place(place), line.name.to_string(), text.points(line.points)].into()
        }
    });
    Block::Table(Table::new("", "><>", rows))
}

fn season_table<'a>(season: &Season, text: Text) -> Block<'a> {
    if season.table.is_empty() {
        return Block::text(text.no_season_yet(), Tone::Plain);
    }
    let rows = places(&season.table, |line| line.points).into_iter().zip(&season.table).map(
        |(place, line)| {
            vec![
                text.place(place),
                line.name.to_string(),
                line.leagues.to_string(),
                line.points.to_string(),
            ]
        },
    );
    Block::Table(Table::new(&text.season_heading(), "><>", rows))
}

fn league_table<'a>(lines: &[LeagueRow], text: Text) -> Block<'a> {
    if lines.is_empty() {
        return Block::text(text.no_league_yet(), Tone::Plain);
    }
    let placed = places(lines, |line| line.net).into_iter().zip(lines).enumerate();
    let listed = placed.filter(|(index, (_, line))| *index < LEAGUE_LEADERS || line.human);
    let rows = listed.map(|(_, (place, line))| {
        let kind = if line.human { text.npc(None) } else { text.npc_in_general() };
        vec![
            text.place(place),
            text.entrant(&EntrantName { name: line.name.clone(), is_an_npc: !line.human }),
            kind,
            line.hands.to_string(),
            score(line.net),
        ]
    });
    Block::Table(Table::new(&text.ranking_heading(), "><<>", rows))
}

fn league_blocks<'a>(standings: &HostStandings, text: Text) -> Vec<Block<'a>> {
    let title = if standings.is_running { text.running_league() } else { text.latest_league() };
    vec![
        Block::Heading(title),
        league_table(&standings.league, text),
        Block::Heading(text.season(&standings.season.month)),
        season_table(&standings.season, text),
        Block::text(text.season_rule(Season::FEWEST_HANDS), Tone::Faint),
    ]
}

fn rating_blocks<'a>(ratings: &[RatingLine], text: Text) -> Vec<Block<'a>> {
    if ratings.is_empty() {
        return vec![Block::text(text.no_ratings_yet(), Tone::Plain)];
    }
    let row = |(place, line): (usize, &RatingLine)| {
        let RatingLine { name, rating, deviation, games, head_to_head: score, .. } = line;
        let rating = format!("{rating} ± {}", 2 * deviation);
        vec![text.place(place), name.to_string(), rating, games.to_string(), head_to_head(*score)]
    };
    let of_one_game = |lines: &[RatingLine]| {
        let rows = places(lines, |line| line.rating).into_iter().zip(lines).map(row);
        [
            Block::Heading(text.ratings_of(text.game(lines[0].game))),
            Block::Table(Table::new(&text.ratings_heading(), "><>", rows)),
        ]
    };
    ratings.chunk_by(|a, b| a.game == b.game).flat_map(of_one_game).collect()
}

fn day_blocks<'a>(lines: &[DayLine], text: Text) -> Vec<Block<'a>> {
    let placed = places(lines, |line| line.right).into_iter().zip(lines);
    let rows = placed.map(|(place, line)| {
        vec![text.place(place), line.name.to_string(), line.right.to_string()]
    });
    let table = match lines {
        [] => Block::text(text.nobody_today(), Tone::Plain),
        _ => Block::Table(Table::new(&text.day_heading(), "><>", rows)),
    };
    vec![Block::Heading(text.today()), table]
}

fn blocks_of<'a>(tab: Tab, standings: &HostStandings, text: Text) -> Vec<Block<'a>> {
    match tab {
        Tab::League => league_blocks(standings, text),
        Tab::Ratings => rating_blocks(&standings.ratings, text),
        Tab::Today => day_blocks(&standings.today, text),
    }
}

/// Every tab at once.
pub fn blocks<'a>(standings: &HostStandings, text: Text) -> Vec<Block<'a>> {
    TABS.into_iter().flat_map(|(tab, _)| blocks_of(tab, standings, text)).collect()
}

impl StandingsPage {
    pub fn new(standings: HostStandings) -> Self {
        Self { standings, tab: Tab::League }
    }
}

impl Feature for StandingsPage {
    type Command = Tab;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Tab>> {
        let tab = |(index, ((tab, word), label))| {
            Binding::new(tab, label).words([word]).tab(index, tab == self.tab)
        };
        TABS.into_iter()
            .zip(cells(&context.text().standings_pages()))
            .enumerate()
            .map(tab)
            .collect()
    }

    fn apply(&mut self, tab: Tab, _: &mut UiContext) -> Outcome {
        self.tab = tab;
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        Page::new(text.league_tables(), blocks_of(self.tab, &self.standings, text))
    }
}
