//! A result that has been shown must stand, so a room shows none that its save does not have.

use std::time::Duration;

use super::authority::{Advance, Room};
use super::game::Game;
use super::member::Member;
use super::message::Status;
use crate::Millis;
use crate::player::PlayerId;
use crate::store::{Home, Problem};

const BETWEEN_ATTEMPTS: Millis = 1_000;

/// An ending that waits for the disk. Meanwhile the room shows the game as it was a step before.
pub struct Withheld<G: Game> {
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
        let Err(cause) = self.keeper.ensure() else { return self.announce(&news, author, wall) };
        let before =
            if self.waits_for_the_disk() { self.keeper.game_before_the_last_step() } else { None };
        let Some(before) = before else {
            self.keeper.withdraw_save();
            return self.announce(&news, author, wall);
        };
        let game = std::mem::replace(&mut self.game, before);
        self.withheld =
            Some(Withheld { game, news, author, next_attempt: wall + BETWEEN_ATTEMPTS });
        self.timing.clock.stop(wall);
        self.keeper.tell(Problem::ResultWithheld(cause));
        self.members.values().for_each(Member::wake);
    }

    /// At home, a script would wait for ever, and so would someone whose disk never took a save.
    fn waits_for_the_disk(&self) -> bool {
        self.timing.is_hosted || (self.timing.attended && self.keeper.was_written())
    }

    pub fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    /// None unless an ending is withheld.
    pub(super) fn retry_ending(&mut self, wall: Millis) -> Option<Advance> {
        let mut withheld = self.withheld.take()?;
        if withheld.next_attempt <= wall {
            if self.keeper.ensure().is_ok() {
                self.game = withheld.game;
                self.keeper.notice = None;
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
        let kept = self.keeper.keep(&mut self.game, home);
        // Someone at home whose disk never took a save has had their one warning.
        if let Err(cause) = &kept
            && (self.timing.is_hosted || self.keeper.was_written())
        {
            self.keeper.tell_of_delay(cause);
        }
        self.close(Status::Over);
        kept.is_ok()
    }
}
