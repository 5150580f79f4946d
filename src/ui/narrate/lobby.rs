//! The lobby in words.

use std::time::Duration;

use crate::lobby::{LeagueStatus, LobbyView, RoomStatus, Score};
use crate::name::Name;
use crate::ui::text::{Text, cells};

const MINUTE: u64 = 60;

/// In minutes until the last one, so that hundreds of idle screens are seldom redrawn.
fn countdown(left: Duration, text: Text) -> String {
    let seconds = left.as_millis().div_ceil(1000) as u64;
    if seconds <= MINUTE {
        return text.seconds(seconds);
    }
    let minutes = seconds.div_ceil(MINUTE);
    text.days_hours_and_minutes((minutes / (24 * 60), minutes / 60 % 24, minutes % 60))
}

/// How long [`league_time`] stays as it is.
pub fn until_league_time_changes(league: LeagueStatus) -> Option<Duration> {
    let left = league.time_left().filter(|left| !left.is_zero())?.as_millis() as u64;
    let unit = if left <= MINUTE * 1000 { 1000 } else { MINUTE * 1000 };
    Some(Duration::from_millis(left.saturating_sub(1) % unit + 2))
}

pub fn league_time(view: &LobbyView, text: Text) -> String {
    let league = view.league;
    let left = league.time_left().unwrap_or_default();
    match league {
        LeagueStatus::Running { .. } => text.league_is_on(countdown(left, text)),
        LeagueStatus::Coming { .. } if left.is_zero() => text.league_is_due(),
        LeagueStatus::Coming { at, .. } => {
            let at = at.to_zoned_datetime(view.zone.clone());
            let day =
                cells(&text.weekdays()).swap_remove(at.weekday().to_monday_zero_offset() as _);
            text.league_starts_in(countdown(left, text), day, at.strftime("%H:%M %Z"))
        }
        LeagueStatus::Unscheduled => text.league_is_unscheduled(),
    }
}

/// Its level, length and size, and how many have come to it.
pub fn league_terms(board: &LobbyView, text: Text) -> String {
    let terms = board.league_config;
    let mut facts = vec![
        text.level_choice(terms.level),
        text.minutes(terms.minutes),
        text.places(terms.entrants),
    ];
    match board.league {
        LeagueStatus::Running { people: count @ 1.., .. } => {
            facts.push(text.people_entered(text.people(count)));
        }
        LeagueStatus::Coming { waiting: count @ 1.., .. } => {
            facts.push(text.people_waiting(text.people(count)));
        }
        _ => {}
    }
    facts.join(" · ")
}

/// Such as `Ōgi 3d 1/2`.
pub fn room_terms(room: &RoomStatus, text: Text) -> String {
    let mut terms = vec![text.short_game(room.game)];
    terms.extend(room.slow_clock.map(|clock| clock.to_string()));
    terms.extend(room.wanted.map(|wanted| format!("{}/{wanted}", room.people.len())));
    terms.join(" ")
}

/// Such as `3-0-1`.
pub fn head_to_head(score: Option<Score>) -> String {
    score.map_or(String::new(), |Score { won, drawn, lost }| format!("{won}-{drawn}-{lost}"))
}

pub fn people_in(room: &RoomStatus, text: Text) -> String {
    let is_cut_off = |name| room.away.contains(name) && room.slow_clock.is_none();
    let name = |name| if is_cut_off(name) { text.cut_off(name) } else { format!("{name}") };
    text.list(room.people.iter().map(|person| name(&person.name)))
}

/// As it is typed after `ssh` in a shell, which takes away one layer of quotes.
fn command_for(room: &RoomStatus) -> String {
    let game = room.game.name();
    let name = room.name.as_str();
    let is_plain = |c: char| c.is_alphanumeric() || "_.-".contains(c);
    if name.chars().all(is_plain) && !name.starts_with('-') {
        return format!("{game} --room {name}");
    }
    let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''"));
    let escaped = name.replace('\\', r"\\").replace('"', r#"\""#);
    format!("{game} {}", quoted(&format!("--room=\"{escaped}\"")))
}

/// A title, and what is being waited for.
pub fn waiting(room: Option<&Name>, board: &LobbyView, text: Text) -> (String, Vec<String>) {
    let Some(name) = room else {
        let when = text.labelled(text.the_league(), league_time(board, text));
        return (
            text.the_league(),
            vec![when, league_terms(board, text), text.npcs_fill_the_rest()],
        );
    };
    let Some(room) = board.room(name) else { return (text.room_called(name), Vec::new()) };
    let missing = room.wanted.unwrap_or(0).saturating_sub(room.people.len() - room.away.len());
    let mut lines = vec![
        text.seated(people_in(room, text)),
        text.waiting_for(text.people(missing)),
        text.how_friends_join(command_for(room)),
    ];
    if !room.invited.is_empty() {
        let names = room.invited.iter().map(|person| person.name.to_string());
        lines.insert(2, text.seats_are_kept_for(text.list(names)));
    }
    lines.extend(room.slow_clock.map(|clock| text.slow_room_waits(clock)));
    (format!("{} · {}", text.room_called(&room.name), text.game(room.game)), lines)
}
