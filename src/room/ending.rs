//! A result that has been shown must stand, so a room shows none that its save does not have.

use std::time::Duration;

use super::game::Game;
use super::save_writer::SaveWriter;
use super::timers::RoomTimers;
use crate::Millis;
use crate::player::PlayerId;
use crate::store::FileProblem;

const BETWEEN_ATTEMPTS: Millis = 1_000;

/// An ending that waits for the disk. Meanwhile the room shows the game as it was a step before.
pub struct WithheldEnding<G: Game> {
    pub game: G,
    pub news: Vec<G::News>,
    pub author: Option<PlayerId>,
    next_attempt: Millis,
}

/// Tries to save a game's last step. If the ending has to wait, this tells the players why, and
/// returns the game to show meanwhile.
pub fn save_or_step_back<G: Game>(save_writer: &mut SaveWriter, timing: &RoomTimers) -> Option<G> {
    let Err(cause) = save_writer.ensure() else { return None };
    // At home, a script would wait for ever, and so would someone whose disk never took a save.
    let may_wait = timing.is_hosted || (timing.is_attended() && save_writer.was_written());
    if may_wait && let Some(before) = save_writer.game_before_the_last_step() {
        save_writer.tell(FileProblem::ResultWithheld(cause));
        return Some(before);
    }
    save_writer.withdraw_save();
    None
}

impl<G: Game> WithheldEnding<G> {
    pub fn new(game: G, news: Vec<G::News>, author: Option<PlayerId>, wall: Millis) -> Self {
        Self { game, news, author, next_attempt: wall + BETWEEN_ATTEMPTS }
    }

    /// Tries the disk again, if that is due. The error is the time until the next attempt.
    pub fn retry(&mut self, save_writer: &mut SaveWriter, wall: Millis) -> Result<(), Duration> {
        if self.next_attempt <= wall {
            if save_writer.ensure().is_ok() {
                save_writer.notice = None;
                return Ok(());
            }
            self.next_attempt = wall + BETWEEN_ATTEMPTS;
        }
        Err(Duration::from_millis(self.next_attempt - wall))
    }
}
