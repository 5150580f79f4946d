//! Narration for a screen reader: words for symbols, and labelled rows for tables.

pub mod ogi;
pub mod old_maid;
pub mod poker;
mod symbols;

use jiff::tz::TimeZone;

pub use self::symbols::in_words;
use super::Look;
use super::narrate::library;
use super::text::Text;
use crate::Millis;
use crate::level::Level;
use crate::store::GameKind;
use crate::store::library::Listing;
use crate::store::results::ResultTotals;

/// Rounded up, as clocks are shown.
pub fn duration(time: Millis, text: Text) -> String {
    let seconds = time.div_ceil(1000);
    text.duration((seconds / 60, seconds % 60))
}

/// What a prompt says of its timer, spoken only if `look` asks for that.
pub fn time_to_answer(left: Millis, look: &Look) -> String {
    if look.is_spoken() {
        look.text.time_left(duration(left, look.text))
    } else {
        look.text.seconds_to_act(left.div_ceil(1000))
    }
}

/// A list of items that have commas of their own.
fn series(items: impl IntoIterator<Item = String>, text: Text) -> String {
    items.into_iter().collect::<Vec<_>>().join(&text.semicolon())
}

fn game_and_level(game: GameKind, level: Option<Level>, text: Text) -> String {
    match level {
        Some(level) => text.game_at_level(text.game(game), text.level(level)),
        None => text.game_between_humans(text.game(game)),
    }
}

pub fn statistics(records: &[ResultTotals], text: Text) -> Vec<String> {
    if records.is_empty() {
        return vec![text.no_results()];
    }
    let row = |record: &ResultTotals| {
        let place = format!("{:.1}", record.mean_place);
        let facts = [
            game_and_level(record.game, record.level, text),
            text.record_is(record.played, record.won, record.drawn, place),
        ];
        text.labelled(text.name(&record.player), series(facts, text))
    };
    records.iter().map(row).collect()
}

pub fn listing(listing: &Listing, zone: &TimeZone, text: Text) -> String {
    text.listing_is(
        game_and_level(listing.game, listing.level, text),
        library::players(listing, text),
        library::outcome(listing, text),
        library::date(listing, zone),
    )
}

/// One line that tells the game from the others, spoken only if `look` asks for that.
pub fn listing_line(game: &Listing, zone: &TimeZone, look: &Look) -> String {
    if look.is_spoken() {
        listing(game, zone, look.text)
    } else {
        library::line(game, zone, look.text)
    }
}
