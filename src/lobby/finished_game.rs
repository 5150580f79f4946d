//! What is kept of a shared game that has ended.

use std::sync::Arc;

use jiff::Timestamp;

use super::people::{Person, PersonId};
use super::ratings::rated_game;
use super::running_game::{RoomOrLeague, RunningGame};
use super::season::{awards, month_of};
use super::shared::Lobby;
use crate::name::Name;
use crate::player::PlayerId;
use crate::room::SharedRoom;
use crate::store::host_folder::{LeagueRow, MemberId};
use crate::store::{FileError, GameId, GameSummary, HostedPlayer};

/// Everyone waits for the result until their records are safe, and a disk syncs many files at once.
/// The threads only wait for it, so they are not a pool's.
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

    /// Writes its records now, or else tells the players and goes on trying.
    pub(super) fn record(mut self, lobby: &Arc<Lobby>) {
        // A league that has given its points is old news, and is only being completed.
        if let RoomOrLeague::League(handle) = &self.hosted_as
            && !self.has_awarded(lobby)
        {
            lobby.show_as_latest_league(handle.table());
        }
        let file_errors = self.write(lobby);
        file_errors.iter().for_each(|file_error| lobby.log.file_error(file_error));
        lobby.log.note(format_args!("{} is over", self.title));
        let Some(cause) = file_errors.iter().find_map(|it| it.problem.transient_cause()) else {
            // A damaged profile needs mending, and the next start then completes it.
            return self.room.release_save();
        };
        self.room.report_delay(cause);
        let lobby = Arc::clone(lobby);
        lobby.folder.home().keep_trying(move || {
            let file_errors = self.write(&lobby);
            if file_errors.is_empty() {
                lobby.log.note(format_args!("{} is now recorded", self.title));
            }
            file_errors.iter().all(|file_error| file_error.problem.transient_cause().is_none())
        });
    }

    /// The save goes last, so that after a crash all this is done again, to the same effect.
    fn write(&mut self, lobby: &Lobby) -> Vec<FileError> {
        let mut file_errors = Vec::new();
        if let RoomOrLeague::League(handle) = &self.hosted_as
            && !self.are_standings_written
        {
            match self.write_standings(lobby, &handle.table()) {
                Ok(()) => self.are_standings_written = true,
                Err(file_error) => file_errors.push(file_error),
            }
        }
        file_errors.extend(self.rate(lobby).err());
        if self.people.iter().any(|person| person.identity.member().is_some()) {
            match self.room.write_log() {
                Ok(()) => file_errors.extend(self.write_shares(lobby)),
                Err(file_error) => file_errors.push(file_error),
            }
        }
        if file_errors.is_empty()
            && let Err(file_error) = self.room.discard_save()
        {
            file_errors.push(file_error);
        }
        file_errors
    }

    /// A league counts for the season instead.
    fn rate(&self, lobby: &Lobby) -> Result<(), FileError> {
        let GameSummary { game, finishes, is_practice, .. } = self.room.summary();
        if is_practice || matches!(self.hosted_as, RoomOrLeague::League(_)) {
            return Ok(());
        }
        let member_called = |name: &Name| {
            self.people.iter().find(|person| person.name == *name)?.identity.member().cloned()
        };
        let rated = rated_game(self.id.as_str(), game, &finishes, member_called);
        // The file is in nobody's quota, so two scripts must not be able to fill it.
        let may_be_rated = |(member, _): &(MemberId, _)| {
            lobby.limits.rated_games.count(member.clone(), lobby.clock.now()).is_ok()
        };
        if let Some(rated) = rated.filter(|it| !lobby.state().ratings.has_counted(it))
            && rated.places.iter().all(may_be_rated)
        {
            lobby.folder.rated_games().add(std::slice::from_ref(&rated))?;
            lobby.state().ratings.count(rated);
        }
        Ok(())
    }

    /// One person's files that cannot be written do not cost the rest theirs.
    fn write_shares(&mut self, lobby: &Lobby) -> Vec<FileError> {
        let Self { id, hosted_as, room, people, is_written_for, .. } = self;
        let summary = room.summary();
        let write_for = |player: PlayerId| {
            let person = &people[player.index()];
            let PersonId::Member(member) = &person.identity else { return Ok(()) };
            let home = lobby.folder.home_of(member);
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

    fn write_standings(&self, lobby: &Lobby, table: &[LeagueRow]) -> Result<(), FileError> {
        // Another league may have ended since this one did.
        let latest = lobby.state().latest_league.clone();
        lobby.folder.latest_league().set(&latest)?;
        let awards = awards(&self.id, table, &self.people);
        if awards.is_empty() {
            return Ok(());
        }
        if !self.has_awarded(lobby) {
            lobby.folder.awards(&self.month()).add(&awards)?;
        }
        lobby.read_season()
    }

    fn has_awarded(&self, lobby: &Lobby) -> bool {
        let (awards, _) = lobby.folder.awards(&self.month()).read();
        awards.iter().any(|award| award.league == self.id.as_str())
    }

    /// The season in which it counts.
    fn month(&self) -> String {
        month_of(self.id.time().unwrap_or_else(Timestamp::now))
    }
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
