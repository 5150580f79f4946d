//! What is kept of a shared game that has ended.

use std::sync::Arc;

use jiff::Timestamp;

use super::game::{Occasion, OpenGame};
use super::people::{Identity, Person};
use super::place::Lobby;
use super::season::{Season, awards, month_of};
use crate::player::PlayerId;
use crate::room::SharedRoom;
use crate::store::hosting::LeagueLine;
use crate::store::{GameId, Problem, Share, Summary, Trouble};

/// Everyone waits for the result until their records are safe, and a disk syncs many files at once.
const PEOPLE_TO_A_THREAD: usize = 32;

/// A game that has ended, and what has yet to be written of it.
pub struct Records {
    id: GameId,
    title: String,
    occasion: Occasion,
    room: Arc<dyn SharedRoom>,
    people: Vec<Person>,
    /// By player.
    is_kept_for: Vec<bool>,
    are_standings_kept: bool,
}

impl Records {
    pub fn of(game: &OpenGame) -> Self {
        Self {
            id: game.id.clone(),
            title: game.title(),
            occasion: game.occasion.clone(),
            room: Arc::clone(&game.room),
            people: game.people.clone(),
            is_kept_for: vec![false; game.people.len()],
            are_standings_kept: false,
        }
    }
}

impl Lobby {
    /// Writes them now, or else tells the players and goes on trying.
    pub(super) fn record(self: &Arc<Self>, mut records: Records) {
        // A league that has given its points is old news, and is only being completed.
        if let Occasion::League(door) = &records.occasion
            && !self.has_awarded(&records.id)
        {
            self.show_as_latest_league(door.table());
        }
        let troubles = self.write(&mut records);
        troubles.iter().for_each(|trouble| self.log.trouble(trouble));
        self.log.note(format_args!("{} is over", records.title));
        let Some(cause) = troubles.iter().find_map(|it| it.problem.passing_cause()) else {
            // A damaged profile needs mending, and the next start then completes it.
            return records.room.release_save();
        };
        records.room.tell_of_delay(cause);
        let lobby = Arc::clone(self);
        self.folder.home().keep_trying(move || {
            let troubles = lobby.write(&mut records);
            if troubles.is_empty() {
                lobby.log.note(format_args!("{} is now recorded", records.title));
            }
            troubles.iter().all(|trouble| trouble.problem.passing_cause().is_none())
        });
    }

    /// The save goes last, so that after a crash all this is done again, to the same effect.
    fn write(&self, records: &mut Records) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        if let Occasion::League(door) = &records.occasion
            && !records.are_standings_kept
        {
            troubles
                .extend(self.write_standings(&records.id, &door.table(), &records.people).err());
            records.are_standings_kept = troubles.is_empty();
        }
        if records.people.iter().any(|person| matches!(person.identity, Identity::Key(_))) {
            match records.room.shelve() {
                Ok(()) => troubles.extend(self.write_shares(records)),
                Err(trouble) => troubles.push(trouble),
            }
        }
        if troubles.is_empty() {
            troubles.extend(records.room.discard_save().err());
        }
        troubles
    }

    /// One person's files that cannot be written do not cost the rest theirs.
    fn write_shares(&self, records: &mut Records) -> Vec<Trouble> {
        let Records { id, occasion, room, people, is_kept_for, .. } = records;
        let summary = room.summary();
        let keep = |player: PlayerId| {
            let person = &people[player.index()];
            let Identity::Key(key) = &person.identity else { return Ok(()) };
            let home = self.folder.home_of(key);
            home.keep_share(id, own_part(&summary, person, occasion), Share { player })?;
            let Some(impress) = room.impression_of(player) else { return Ok(()) };
            home.change_profile(&person.name, |profile| impress(id, profile))
        };
        let keep_each = |part: &mut [(PlayerId, &mut bool)]| {
            let mut troubles = Vec::new();
            for (player, is_kept) in part {
                match keep(*player) {
                    Ok(()) => **is_kept = true,
                    Err(trouble) => troubles.push(trouble),
                }
            }
            troubles
        };
        let players = PlayerId::all(people.len()).zip(is_kept_for);
        let mut waiting: Vec<_> = players.filter(|(_, is_kept)| !**is_kept).collect();
        std::thread::scope(|scope| {
            let parts = waiting.chunks_mut(PEOPLE_TO_A_THREAD);
            let writers: Vec<_> = parts.map(|part| scope.spawn(|| keep_each(part))).collect();
            writers
                .into_iter()
                .flat_map(|writer| writer.join().expect("writing does not panic"))
                .collect()
        })
    }

    /// A league to which nobody came does not push out one that people played.
    fn show_as_latest_league(&self, table: Vec<LeagueLine>) {
        let has_people = |table: &[LeagueLine]| table.iter().any(|line| line.human);
        let mut state = self.state();
        if has_people(&table) || !has_people(&state.latest_league) {
            state.latest_league = table;
        }
    }

    fn write_standings(
        &self,
        id: &GameId,
        table: &[LeagueLine],
        people: &[Person],
    ) -> Result<(), Trouble> {
        // Another league may have ended since this one did.
        let latest = self.state().latest_league.clone();
        self.folder.set_latest_league(&latest)?;
        let awards = awards(id, table, people);
        if awards.is_empty() {
            return Ok(());
        }
        if !self.has_awarded(id) {
            self.folder.add_awards(&month_of_league(id), &awards)?;
        }
        self.read_season()
    }

    fn has_awarded(&self, league: &GameId) -> bool {
        let (awards, _) = self.folder.awards(&month_of_league(league));
        awards.iter().any(|award| award.league == league.as_str())
    }

    /// If the file cannot be read, the table on show stays as it is for the rest of its month.
    pub(super) fn read_season(&self) -> Result<(), Trouble> {
        let month = month_of(Timestamp::now());
        let (awards, mut trouble) = self.folder.awards(&month);
        let unreadable = trouble.take_if(|it| matches!(it.problem, Problem::Unreadable(_)));
        trouble.inspect(|trouble| self.log.trouble(trouble));
        let season = Arc::new(Season::of(month, awards));
        let mut state = self.state();
        if unreadable.is_none() || state.season.month != season.month {
            state.season = season;
            state.note_change();
        }
        unreadable.map_or(Ok(()), Err)
    }
}

fn month_of_league(id: &GameId) -> String {
    month_of(id.time().unwrap_or_else(Timestamp::now))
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
