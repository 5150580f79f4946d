//! A room's files: the save while the game lasts, and then its place in the library.

use std::io;
use std::path::Path;

use super::config::RoomConfig;
use super::game::{ExportCheck, Game, GameInfo};
use super::replay::rebuild;
use crate::Millis;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::save::Save;
use crate::store::step_log::SaveHeader;
use crate::store::{FileError, FileProblem, GameId, GameSummary, Home};

#[derive(Default)]
pub struct SaveWriter {
    save: Option<Save>,
    /// It outlasts the save.
    pub id_in_library: Option<GameId>,
    has_unsynced_steps: bool,
    /// That of a game that has ended. It stays the same however late the game is kept.
    summary: Option<GameSummary>,
    is_in_the_library: bool,
    file_errors: Vec<FileError>,
    /// What the players are to know about the keeping of their result.
    pub notice: Option<FileError>,
}

fn summary_of<G: Game>(game: &G) -> GameSummary {
    let GameInfo { players, level, is_practice } = game.info();
    GameSummary {
        game: G::KIND,
        time: jiff::Timestamp::now(),
        players,
        level,
        finishes: game.finishes(),
        is_practice,
    }
}

/// Returns the profiles that could not be changed.
fn update_profiles<G: Game>(game: &G, id: &GameId, home: &Home) -> Vec<FileError> {
    let players = game.info().players;
    let mut file_errors = Vec::new();
    for (player, name) in PlayerId::all(players.len()).zip(&players) {
        if let Some(update) = game.profile_update(player)
            && let Err(file_error) = home.profiles().change(name, |profile| update(id, profile))
        {
            file_errors.push(file_error);
        }
    }
    file_errors
}

impl SaveWriter {
    pub fn of(save: Save) -> Self {
        Self { id_in_library: Some(save.id().clone()), save: Some(save), ..Self::default() }
    }

    /// For a game that is only being looked at. It keeps nothing.
    pub fn of_finished(id: GameId) -> Self {
        Self { id_in_library: Some(id), ..Self::default() }
    }

    pub fn for_new<G: Game>(
        game: &G,
        setup: G::Setup,
        seed: GameSeed,
        config: &RoomConfig,
    ) -> Self {
        let GameInfo { players, level, .. } = game.info();
        let header =
            SaveHeader { game: G::KIND, seed, players, level, room: config.room_name(), setup };
        Self::of(Save::create(&config.home, &header))
    }

    pub fn id(&self) -> Option<&GameId> {
        self.save.as_ref().map(Save::id)
    }

    pub fn path(&self) -> Option<&Path> {
        self.save.as_ref().map(Save::path)
    }

    /// Adds a step that `game` has just taken.
    pub fn record<G: Game>(&mut self, game: &G, at: Millis, step: &G::Step) {
        let Some(save) = &mut self.save else { return };
        save.push(at, step, game.progress().shown);
        self.has_unsynced_steps = true;
        if save.is_long()
            && !game.is_over()
            && let Some(steps) = game.condensed()
        {
            save.condense(steps);
        }
    }

    /// The save goes first, so that an export never has what a resumed game would not.
    pub fn write_out<G: Game>(&mut self, game: &mut G) {
        self.write(Save::flush);
        self.export(game, ExportCheck::IfNew);
    }

    pub fn sync_soon(&mut self) {
        if let Some(save) = &mut self.save
            && std::mem::take(&mut self.has_unsynced_steps)
        {
            save.sync_soon();
        }
    }

    /// Whether all of the game is safe on the disk, with `time` on its clock.
    pub fn secure<G: Game>(&mut self, game: &mut G, time: Option<Millis>) -> bool {
        if let (Some(save), Some(time)) = (&mut self.save, time) {
            save.note_time(time, game.progress().shown);
        }
        let is_saved = self.write(Save::ensure);
        self.export(game, ExportCheck::Always);
        is_saved
    }

    /// Waits until every step is safe on the disk. The error is the cause.
    pub fn ensure(&mut self) -> Result<(), String> {
        self.save.as_mut().map_or(Ok(()), Save::ensure).map_err(|error| error.to_string())
    }

    pub fn was_written(&self) -> bool {
        self.save.as_ref().is_some_and(Save::was_written)
    }

    /// The game as it stood before the last step that was recorded.
    pub fn game_before_the_last_step<G: Game>(&self) -> Option<G> {
        let steps = self.save.as_ref()?.steps_before_the_last().ok()?;
        rebuild(steps).ok().map(|rebuilt| rebuilt.game)
    }

    /// For a result that is shown though the save lacks it. Resuming would play the ending again.
    pub fn withdraw_save(&mut self) {
        if let Some(save) = &mut self.save {
            save.withdraw();
        }
    }

    pub fn tell(&mut self, problem: FileProblem) {
        self.notice = self.save.as_ref().map(|save| problem.with(save.path()));
    }

    /// Tells the players that their game is not kept yet, and whether its result is safe.
    pub fn report_delay(&mut self, cause: &str) {
        let is_safe = self.is_in_the_library || self.ensure().is_ok();
        let problem =
            if is_safe { FileProblem::RecordsDelayed } else { FileProblem::ResultUnsaved };
        self.tell(problem(cause.into()));
    }

    pub fn summary<G: Game>(&mut self, game: &G) -> GameSummary {
        self.summary.get_or_insert_with(|| summary_of(game)).clone()
    }

    /// Moves a finished game to the library. The error is the cause, if trying again could help.
    pub fn keep<G: Game>(&mut self, game: &mut G, home: &Home) -> Result<(), String> {
        let is_exported = self.export(game, ExportCheck::Always);
        let summary = self.summary(game);
        let Some(save) = &mut self.save else { return Ok(()) };
        let mut file_errors = Vec::new();
        if !self.is_in_the_library {
            match save.keep(summary, game.condensed()) {
                Ok(()) => self.is_in_the_library = true,
                Err(file_error) => file_errors.push(file_error),
            }
        }
        file_errors.extend(update_profiles(game, save.id(), home));
        let cause =
            file_errors.iter().find_map(|it| it.problem.transient_cause()).map(String::from);
        if file_errors.is_empty() && is_exported {
            if let Err(file_error) = save.remove() {
                file_errors.push(file_error);
            }
        } else if cause.is_none() {
            // The save stays, so that resuming can do what is missing.
            file_errors.push(FileProblem::NotPutAway.with(save.path()));
        }
        file_errors.into_iter().for_each(|file_error| self.note(file_error));
        if let Some(cause) = cause {
            return Err(cause);
        }
        self.release_save();
        Ok(())
    }

    /// Writes the log of a host's finished game. The save stays until it is discarded.
    pub fn write_log<G: Game>(&mut self, game: &G) -> Result<(), FileError> {
        let summary = self.summary(game);
        if !self.is_in_the_library
            && let Some(save) = &mut self.save
        {
            save.write_log(&summary, game.condensed())?;
            self.is_in_the_library = true;
        }
        Ok(())
    }

    pub fn discard_save(&mut self) -> Result<(), FileError> {
        self.save.as_mut().map_or(Ok(()), Save::remove)?;
        self.release_save();
        Ok(())
    }

    /// Lets go of the save, which stays as it is.
    pub fn release_save(&mut self) {
        self.save = None;
        self.notice = None;
    }

    /// Whether it worked.
    fn write(&mut self, write: fn(&mut Save) -> io::Result<()>) -> bool {
        let Some(save) = &mut self.save else { return true };
        let Err(error) = write(save) else { return true };
        let file_error = FileProblem::unwritable(error).with(save.path());
        self.note(file_error);
        false
    }

    /// Whether it worked.
    fn export<G: Game>(&mut self, game: &mut G, check: ExportCheck) -> bool {
        let Some(save) = &self.save else { return true };
        let Err(file_error) = game.export(save.id(), check) else { return true };
        self.note(file_error);
        false
    }

    pub fn note(&mut self, file_error: FileError) {
        if !self.file_errors.contains(&file_error) {
            self.file_errors.push(file_error);
        }
    }

    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.file_errors)
    }
}
