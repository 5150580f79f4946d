//! The library's games in words.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::opposition;
use super::poker::score;
use crate::input::quoted;
use crate::store::library::{CompletionStatus, Listing, NotFound};
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::store::{GameKind, Home};
use crate::ui::layout::clipped;
use crate::ui::page::TableRow;
use crate::ui::text::Text;

const PLAYERS_COLUMN: usize = 3;
const PLAYERS_WIDTH: usize = 14;

fn progress(progress: Progress, text: Text) -> String {
    match progress {
        Progress::Round { round, of } => text.at_round(round, of),
        Progress::Moves(played) => text.at_move(played.saturating_add(1)),
        Progress::Hands { played, of: Some(of), .. } => text.at_hand_of(played, of),
        Progress::Hands { minutes_left: Some(left), .. } => text.minutes_to_go(left),
        Progress::Hands { played, .. } => text.at_hand(played),
    }
}

fn finish(game: GameKind, finish: &Finish, text: Text) -> String {
    let placed = text.placed(text.place(finish.place), finish.of);
    match game {
        GameKind::OldMaid => placed,
        GameKind::Poker => format!("{placed}, {} bb", score(finish.score)),
        GameKind::Ogi if finish.drawn => text.drawn(),
        GameKind::Ogi if finish.place == 1 => text.won(),
        GameKind::Ogi => text.lost(),
    }
}

/// How far the game has come, or how it went for the human who did best.
pub fn outcome(listing: &Listing, text: Text) -> String {
    let finishes = match listing.state {
        CompletionStatus::Unfinished { in_use: true, .. } => return text.in_play_elsewhere(),
        CompletionStatus::Unfinished { progress: Some(reached), .. } => {
            return progress(reached, text);
        }
        CompletionStatus::Unfinished { progress: None, .. } => return text.unfinished(),
        CompletionStatus::Finished { ref finishes } => finishes,
    };
    let Some(best) = finishes.iter().min_by_key(|finish| finish.place) else {
        return String::new();
    };
    let outcome = finish(listing.game, best, text);
    if finishes.len() > 1 && !best.drawn {
        text.outcome_for(text.name_among(&best.player, listing.players.len()), outcome)
    } else {
        outcome
    }
}

pub fn players(listing: &Listing, text: Text) -> String {
    text.list(listing.players.iter().map(|name| text.name_among(name, listing.players.len())))
}

pub fn date(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The cells that stand under [`Text::library_heading`].
fn cells(listing: &Listing, zone: &TimeZone, text: Text) -> Vec<String> {
    vec![
        date(listing.time, zone),
        text.game(listing.game),
        listing.rung.map_or_else(|| opposition(listing.level, text), |rung| text.rung(rung)),
        players(listing, text),
        outcome(listing, text),
    ]
}

pub fn row(listing: &Listing, zone: &TimeZone, text: Text) -> TableRow {
    let mut cells = cells(listing, zone, text);
    cells[PLAYERS_COLUMN] = clipped(&cells[PLAYERS_COLUMN], PLAYERS_WIDTH);
    TableRow { in_words: Some(line(listing, zone, text)), ..cells.into() }
}

/// One line that tells the game from the others.
pub fn line(listing: &Listing, zone: &TimeZone, text: Text) -> String {
    cells(listing, zone, text).join(" · ")
}

pub fn deletion_question(listing: &Listing, home: &Home, text: Text) -> String {
    if home.studies().has(&listing.id) {
        text.delete_with_its_study()
    } else if listing.is_finished() {
        text.delete_finished()
    } else {
        text.delete_unfinished()
    }
}

pub fn not_found(typed: &str, cause: &NotFound, program: &str, text: Text) -> String {
    match cause {
        NotFound::NoSuchGame => text.no_such_game(program, quoted(typed)),
        NotFound::Ambiguous(ids) => {
            text.ambiguous_game(quoted(typed), text.list(ids.iter().map(ToString::to_string)))
        }
        NotFound::Unusable(file_error) => super::file_error(file_error, text),
    }
}
