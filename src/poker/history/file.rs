//! The history of a simulation, whose hands are written once and then forgotten.

use std::io;
use std::path::Path;

use super::appender::HistoryAppender;
use super::game_tag::GameTag;
use super::{HistoryFormat, NamedHand, phh_write, stars};
use crate::random::Seed;

pub struct HistoryFile {
    target: HistoryAppender,
    /// In PokerStars text. It starts at random, so that no two simulations share a number.
    last_number: u64,
}

impl HistoryFile {
    /// Fails now if hands could not be added later.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut history =
            Self { target: HistoryAppender::new(path), last_number: GameTag::base(Seed::fresh()) };
        history.append([])?;
        Ok(history)
    }

    /// Writes all of the hands or none.
    pub fn append<'a>(
        &mut self,
        entries: impl IntoIterator<Item = NamedHand<'a>>,
    ) -> io::Result<()> {
        let now = jiff::Timestamp::now();
        self.target.add(None, |text, format, survey| {
            for entry in entries {
                self.last_number += 1;
                match format {
                    HistoryFormat::Phh => phh_write::write(text, survey.next_table(), &entry)?,
                    HistoryFormat::Stars => stars::write(text, self.last_number, now, &entry)?,
                }
            }
            Ok(())
        })
    }
}
