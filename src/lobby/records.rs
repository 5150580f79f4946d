//! What is kept of a shared game that has ended.

use std::sync::Arc;

use jiff::Timestamp;

use super::game::Occasion;
use super::people::{Identity, Person};
use super::place::Lobby;
use super::season::{Season, awards, month_of};
use crate::player::PlayerId;
use crate::room::SharedRoom;
use crate::store::hosting::LeagueLine;
use crate::store::{GameId, Share, Summary, Trouble};

/// Everyone waits for the result until their records are safe, and a disk syncs many files at once.
const PEOPLE_TO_A_THREAD: usize = 32;

impl Lobby {
    /// The save goes last, so that after a crash all this is done again, to the same effect.
    pub(super) fn record(
        &self,
        id: &GameId,
        occasion: &Occasion,
        room: &dyn SharedRoom,
        people: &[Person],
    ) -> Result<(), Trouble> {
        if let Occasion::League(door) = occasion {
            self.record_league(id, door.table(), people)?;
        }
        let summary = room.summary();
        if people.iter().any(|person| matches!(person.identity, Identity::Key(_))) {
            room.shelve(&summary)?;
        }
        let keep = |(player, person): &(PlayerId, &Person)| {
            let Identity::Key(key) = &person.identity else { return Ok(()) };
            let own = own_part(&summary, person, occasion);
            let home = self.folder.home_of(key);
            home.keep_share(id, own, Share { player: *player })?;
            let Some(impress) = room.impression_of(*player) else { return Ok(()) };
            home.change_profile(&person.name, |profile| impress(id, profile))
        };
        // One person's files that cannot be written do not cost the rest theirs.
        let keep_each = |part: &[_]| part.iter().map(keep).fold(Ok(()), Result::and);
        let players: Vec<_> = PlayerId::all(people.len()).zip(people).collect();
        std::thread::scope(|scope| {
            let parts = players.chunks(PEOPLE_TO_A_THREAD);
            let writers: Vec<_> = parts.map(|part| scope.spawn(move || keep_each(part))).collect();
            writers
                .into_iter()
                .try_for_each(|writer| writer.join().expect("writing does not panic"))
        })?;
        room.discard_save()
    }

    fn record_league(
        &self,
        id: &GameId,
        table: Vec<LeagueLine>,
        people: &[Person],
    ) -> Result<(), Trouble> {
        let month = month_of(id.time().unwrap_or_else(Timestamp::now));
        if self.folder.awards(&month).0.iter().any(|award| award.league == id.as_str()) {
            return Ok(());
        }
        let awards = awards(id, &table, people);
        // A league to which nobody came does not push out one that people played.
        if !people.is_empty() || !self.state().latest_league.iter().any(|line| line.human) {
            self.folder.set_latest_league(&table)?;
            self.state().latest_league = table;
        }
        if !awards.is_empty() {
            self.folder.add_awards(&month, &awards)?;
            self.read_season();
        }
        Ok(())
    }

    pub(super) fn read_season(&self) {
        let month = month_of(Timestamp::now());
        let (awards, trouble) = self.folder.awards(&month);
        trouble.inspect(|trouble| self.log.trouble(trouble));
        let season = Arc::new(Season::of(month, awards));
        let mut state = self.state();
        state.season = season;
        state.note_change();
    }
}

fn own_part(summary: &Summary, person: &Person, occasion: &Occasion) -> Summary {
    let own = summary.finishes.iter().filter(|finish| finish.player == person.name);
    Summary {
        players: match occasion {
            Occasion::Room(_) => summary.players.clone(),
            Occasion::League(_) => vec![person.name.clone()],
        },
        finishes: own.cloned().collect(),
        ..*summary
    }
}
