//! A result that has been shown must stand, so a room shows none that its save does not have.

use std::time::Duration;

use super::authority::{Advance, Room};
use super::game::Game;
use super::message::Status;
use crate::Millis;
use crate::player::PlayerId;
use crate::store::{FileProblem, Home};

const BETWEEN_ATTEMPTS: Millis = 1_000;

/// An ending that waits for the disk. Meanwhile the room shows the game as it was a step before.
pub struct WithheldEnding<G: Game> {
    game: G,
    news: Vec<G::News>,
    author: Option<PlayerId>,
    next_attempt: Millis,
}

impl<G: Game> Room<G> {
    /// Announces the step that has ended the game, now or once it is safe on the disk.
    pub(super) fn announce_ending(
        &mut self,
        news: Vec<G::News>,
        author: Option<PlayerId>,
        wall: Millis,
    ) {
        let Err(cause) = self.save_writer.ensure() else {
            return self.announce(&news, author, wall);
        };
        let before = if self.waits_for_the_disk() {
            self.save_writer.game_before_the_last_step()
        } else {
            None
        };
        let Some(before) = before else {
            self.save_writer.withdraw_save();
            return self.announce(&news, author, wall);
        };
        let game = std::mem::replace(&mut self.game, before);
        self.withheld =
            Some(WithheldEnding { game, news, author, next_attempt: wall + BETWEEN_ATTEMPTS });
        self.timing.clock.stop(wall);
        self.save_writer.tell(FileProblem::ResultWithheld(cause));
        self.links.wake_all();
    }

    /// At home, a script would wait for ever, and so would someone whose disk never took a save.
    fn waits_for_the_disk(&self) -> bool {
        self.timing.is_hosted || (self.timing.attended && self.save_writer.was_written())
    }

    pub fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    /// None unless an ending is withheld.
    pub(super) fn retry_ending(&mut self, wall: Millis) -> Option<Advance> {
        let mut withheld = self.withheld.take()?;
        if withheld.next_attempt <= wall {
            if self.save_writer.ensure().is_ok() {
                self.game = withheld.game;
                self.save_writer.notice = None;
                self.announce(&withheld.news, withheld.author, wall);
                return Some(Advance::Stepped);
            }
            withheld.next_attempt = wall + BETWEEN_ATTEMPTS;
        }
        let rest = Duration::from_millis(withheld.next_attempt - wall);
        self.withheld = Some(withheld);
        Some(Advance::Resting(Some(rest)))
    }

    /// Moves a game that has ended to the library. False if that is to be tried again.
    pub fn finish(&mut self, home: &Home) -> bool {
        let kept = self.save_writer.keep(&mut self.game, home);
        // Someone at home whose disk never took a save has had their one warning.
        if let Err(cause) = &kept
            && (self.timing.is_hosted || self.save_writer.was_written())
        {
            self.save_writer.report_delay(cause);
        }
        self.close(Status::Over);
        kept.is_ok()
    }
}
