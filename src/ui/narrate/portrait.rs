//! One player's statistics in words.

use jiff::tz::TimeZone;

use super::rating;
use super::{opposition, tells};
use crate::name::Name;
use crate::old_maid::game::Mode;
use crate::store::player_stats::{PlayerStats, Streaks};
use crate::store::profile::TellsRecord;
use crate::store::{GameId, GameKind};
use crate::ui::Look;
use crate::ui::layout::{bars, table};
use crate::ui::text::Text;

const GAMES_IN_A_LINE: usize = 30;
const SHOWINGS_LISTED: usize = 5;

/// Wins, streaks, and wins by level. None if they have not played it.
pub fn results(portrait: &PlayerStats, game: GameKind, text: Text) -> Option<[String; 3]> {
    let finishes = Some(portrait.finishes(game)).filter(|finishes| !finishes.is_empty())?;
    let won = finishes.iter().filter(|finish| finish.is_a_win()).count();
    let Streaks { present, best } = Streaks::of(&finishes);
    let records = portrait.records().into_iter().filter(|record| record.game == game);
    let by_level = records.map(|it| text.wins_at(opposition(it.level, text), it.won, it.played));
    Some([
        text.games_and_wins(finishes.len(), won),
        if present > 1 { text.streaks(present, best) } else { text.best_streak(best) },
        text.list(by_level),
    ])
}

pub fn memory(portrait: &PlayerStats, text: Text) -> String {
    match &portrait.profile.memory {
        Some(memory) => text.memory_is(memory.games, tells::memory(memory, Mode::Maid, text)),
        None => text.no_memory(),
    }
}

fn date(showing: &TellsRecord, zone: &TimeZone) -> String {
    let time = GameId::of(showing.id.as_ref()).time();
    time.map(|time| zone.to_datetime(time).strftime("%m-%d").to_string()).unwrap_or_default()
}

/// A heading, and a line for each of the latest `count` games.
pub fn showings(portrait: &PlayerStats, count: usize, zone: &TimeZone, text: Text) -> Vec<String> {
    let row = |showing: &TellsRecord| {
        let habits = [showing.tells.hides, showing.tells.draws].map(|it| tells::tell(it, text));
        [&[date(showing, zone), tells::leaning_bars(showing.leaning, text)][..], &habits].concat()
    };
    let mut rows =
        vec![vec![text.date_column(), String::new(), text.hides_column(), text.draws_column()]];
    rows.extend(portrait.profile.tells_records.iter().rev().take(count).map(row));
    table("<", &rows)
}

/// The whole page, for line mode. `forget` is the command that erases a memory, without the name.
pub fn lines(
    portrait: &PlayerStats,
    forget: fn(&Name) -> String,
    zone: &TimeZone,
    look: &Look,
) -> Vec<String> {
    let text = look.text;
    let mut lines = vec![String::new(), text.name(&portrait.profile.name)];
    for game in GameKind::ALL {
        let Some([wins, streaks, _]) = results(portrait, game, text) else { continue };
        lines.push(text.labelled(text.game(game), [wins, streaks].join(&text.semicolon())));
        let finishes = portrait.finishes(game);
        if finishes.len() > 1 && !look.is_spoken() {
            let latest = &finishes[finishes.len().saturating_sub(GAMES_IN_A_LINE)..];
            lines.push(format!("  {}", bars(latest.iter().map(|finish| finish.merit()))));
        }
    }
    if let Some(standing) = rating::standing(&portrait.profile, text) {
        lines.push(standing);
        if !look.is_spoken() {
            lines.push(format!("  {}", rating::graph(&portrait.profile)));
        }
    }
    if !portrait.profile.tells_records.is_empty() {
        lines.push(text.tells_over_time());
        if look.is_spoken() {
            let told = |it: &TellsRecord| {
                text.labelled(date(it, zone), text.list(tells::facts(it.tells, Mode::Maid, text)))
            };
            lines.extend(
                portrait.profile.tells_records.iter().rev().take(SHOWINGS_LISTED).map(told),
            );
        } else {
            lines.extend(showings(portrait, SHOWINGS_LISTED, zone, text));
        }
    }
    if portrait.profile.memory.is_some() {
        lines.extend([text.memory_title(), memory(portrait, text)]);
        lines.push(text.how_to_forget(forget(&portrait.profile.name)));
    }
    lines
}
