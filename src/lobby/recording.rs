//! What is kept of a shared game that has ended.

use std::sync::Arc;

use jiff::Timestamp;

use super::people::{Person, PersonId};
use super::running_game::{RoomOrLeague, RunningGame};
use super::season::{Season, awards, month_of};
use super::shared::Lobby;
use crate::player::PlayerId;
use crate::room::SharedRoom;
use crate::store::host_folder::LeagueRow;
use crate::store::{FileError, FileProblem, GameId, GameSummary, HostedPlayer};

/// Everyone waits for the result until their records are safe, and a disk syncs many files at once.
const PEOPLE_TO_A_THREAD: usize = 32;

/// A game that has ended, and what has yet to be written of it.
pub struct FinishedGame {
    id: GameId,
    title: String,
    hosted_as: RoomOrLeague,
    room: Arc<dyn SharedRoom>,
    people: Vec<Person>,
    /// By player.
    is_written_for: Vec<bool>,
    are_standings_written: bool,
}

impl FinishedGame {
    pub fn of(game: &RunningGame) -> Self {
        Self {
            id: game.id.clone(),
            title: game.title(),
            hosted_as: game.hosted_as.clone(),
            room: Arc::clone(&game.room),
            people: game.people.clone(),
            is_written_for: vec![false; game.people.len()],
            are_standings_written: false,
        }
    }
}

impl Lobby {
    /// Writes them now, or else tells the players and goes on trying.
    pub(super) fn record(self: &Arc<Self>, mut finished: FinishedGame) {
        // A league that has given its points is old news, and is only being completed.
        if let RoomOrLeague::League(handle) = &finished.hosted_as
            && !self.has_awarded(&finished.id)
        {
            self.show_as_latest_league(handle.table());
        }
        let file_errors = self.write(&mut finished);
        file_errors.iter().for_each(|file_error| self.log.file_error(file_error));
        self.log.note(format_args!("{} is over", finished.title));
        let Some(cause) = file_errors.iter().find_map(|it| it.problem.transient_cause()) else {
            // A damaged profile needs mending, and the next start then completes it.
            return finished.room.release_save();
        };
        finished.room.report_delay(cause);
        let lobby = Arc::clone(self);
        self.folder.home().keep_trying(move || {
            let file_errors = lobby.write(&mut finished);
            if file_errors.is_empty() {
                lobby.log.note(format_args!("{} is now recorded", finished.title));
            }
            file_errors.iter().all(|file_error| file_error.problem.transient_cause().is_none())
        });
    }

    /// The save goes last, so that after a crash all this is done again, to the same effect.
    fn write(&self, finished: &mut FinishedGame) -> Vec<FileError> {
        let mut file_errors = Vec::new();
        if let RoomOrLeague::League(handle) = &finished.hosted_as
            && !finished.are_standings_written
        {
            file_errors.extend(
                self.write_standings(&finished.id, &handle.table(), &finished.people).err(),
            );
            finished.are_standings_written = file_errors.is_empty();
        }
        if finished.people.iter().any(|person| matches!(person.identity, PersonId::Key(_))) {
            match finished.room.write_log() {
                Ok(()) => file_errors.extend(self.write_shares(finished)),
                Err(file_error) => file_errors.push(file_error),
            }
        }
        if file_errors.is_empty() {
            file_errors.extend(finished.room.discard_save().err());
        }
        file_errors
    }

    /// One person's files that cannot be written do not cost the rest theirs.
    fn write_shares(&self, finished: &mut FinishedGame) -> Vec<FileError> {
        let FinishedGame { id, hosted_as, room, people, is_written_for, .. } = finished;
        let summary = room.summary();
        let write_for = |player: PlayerId| {
            let person = &people[player.index()];
            let PersonId::Key(key) = &person.identity else { return Ok(()) };
            let home = self.folder.home_of(key);
            home.library().add_hosted_game(
                id,
                own_part(&summary, person, hosted_as),
                HostedPlayer { player },
            )?;
            let Some(update) = room.profile_update(player) else { return Ok(()) };
            home.profiles().change(&person.name, |profile| update(id, profile))
        };
        let write_each = |part: &mut [(PlayerId, &mut bool)]| {
            let mut file_errors = Vec::new();
            for (player, is_written) in part {
                match write_for(*player) {
                    Ok(()) => **is_written = true,
                    Err(file_error) => file_errors.push(file_error),
                }
            }
            file_errors
        };
        let players = PlayerId::all(people.len()).zip(is_written_for);
        let mut waiting: Vec<_> = players.filter(|(_, is_written)| !**is_written).collect();
        std::thread::scope(|scope| {
            let parts = waiting.chunks_mut(PEOPLE_TO_A_THREAD);
            let writers: Vec<_> = parts.map(|part| scope.spawn(|| write_each(part))).collect();
            writers
                .into_iter()
                .flat_map(|writer| writer.join().expect("writing does not panic"))
                .collect()
        })
    }

    /// A league to which nobody came does not push out one that people played.
    fn show_as_latest_league(&self, table: Vec<LeagueRow>) {
        let has_people = |table: &[LeagueRow]| table.iter().any(|line| line.human);
        let mut state = self.state();
        if has_people(&table) || !has_people(&state.latest_league) {
            state.latest_league = table;
        }
    }

    fn write_standings(
        &self,
        id: &GameId,
        table: &[LeagueRow],
        people: &[Person],
    ) -> Result<(), FileError> {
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
    pub(super) fn read_season(&self) -> Result<(), FileError> {
        let month = month_of(Timestamp::now());
        let (awards, mut file_error) = self.folder.awards(&month);
        let unreadable = file_error.take_if(|it| matches!(it.problem, FileProblem::Unreadable(_)));
        file_error.inspect(|file_error| self.log.file_error(file_error));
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

fn own_part(summary: &GameSummary, person: &Person, hosted_as: &RoomOrLeague) -> GameSummary {
    let own = summary.finishes.iter().filter(|finish| finish.player == person.name);
    GameSummary {
        players: match hosted_as {
            RoomOrLeague::Room(_) => summary.players.clone(),
            RoomOrLeague::League(_) => vec![person.name.clone()],
        },
        finishes: own.cloned().collect(),
        ..*summary
    }
}
