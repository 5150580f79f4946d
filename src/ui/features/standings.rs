//! A host's latest league and its season.

use std::convert::Infallible;

use crate::lobby::{HostStandings, Season};
use crate::name::Name;
use crate::poker::league::nicknames::EntrantName;
use crate::statistics::places;
use crate::store::host_folder::LeagueRow;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::narrate::poker::score;
use crate::ui::page::{Block, Page, Table, TableRow, Tone};
use crate::ui::text::Text;

/// A league's table has its leaders, and every person.
const LEAGUE_LEADERS: usize = 20;
const SEASON_LEADERS: usize = 5;

pub struct StandingsPage(pub HostStandings);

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

pub fn blocks<'a>(standings: &HostStandings, text: Text) -> Vec<Block<'a>> {
    let title = if standings.is_running { text.running_league() } else { text.latest_league() };
    vec![
        Block::Heading(title),
        league_table(&standings.league, text),
        Block::Heading(text.season(&standings.season.month)),
        season_table(&standings.season, text),
        Block::text(text.season_rule(Season::FEWEST_HANDS), Tone::Faint),
    ]
}

impl Feature for StandingsPage {
    type Command = Infallible;

    fn commands(&self, _: &UiContext) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn apply(&mut self, command: Infallible, _: &mut UiContext) -> Outcome {
        match command {}
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        Page::new(context.text().league_tables(), blocks(&self.0, context.text()))
    }
}
