//! The statistics as lines, for line mode and the `stats` command; and erasing a memory from them.

use jiff::tz::TimeZone;

use super::narrate::{self, portrait};
use super::text::Text;
use super::{Look, spoken};
use crate::name::Name;
use crate::store::player_stats::PlayerStats;
use crate::store::{FileError, Home};

/// Everyone's records, and then each player's page. `forget` gives the command that erases a memory.
pub fn lines(
    portraits: &[PlayerStats],
    forget: fn(&Name) -> String,
    zone: &TimeZone,
    look: &Look,
) -> Vec<String> {
    let records = PlayerStats::all_records(portraits);
    let mut lines = if look.is_spoken() {
        spoken::statistics(&records, look.text)
    } else {
        narrate::statistics(&records, Name::WIDEST, look.text)
    };
    if !records.is_empty() && !look.is_spoken() {
        lines.push(look.text.statistics_note());
    }
    lines.extend(portraits.iter().flat_map(|it| portrait::lines(it, forget, zone, look)));
    lines
}

/// Each has the words that say so.
pub enum Forgetting {
    Done(String),
    NeverMet(String),
}

pub fn forget(name: &Name, home: &Home, text: Text) -> Result<Forgetting, FileError> {
    if home.profiles().read(name)?.memory.is_none() {
        return Ok(Forgetting::NeverMet(text.never_met(name)));
    }
    home.profiles().erase_memory_of(name)?;
    Ok(Forgetting::Done(text.forgotten(text.name(name))))
}
