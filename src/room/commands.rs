//! What a room makes of its links' commands: who may give which, and when.

use super::authority::{HeldStep, Room};
use super::game::{Game, HostEvent, IntentResult};
use super::link_set::LinkId;
use super::message::{Command, Rejection, Status, Turn};
use crate::Millis;
use crate::player::PlayerId;

/// A step whose timing is a tell seems to the others to have taken a whole number of these.
const DISGUISE: Millis = 3_000;
/// A script's answer that comes sooner than this has taken no time that could show.
const NO_THOUGHT: Millis = 500;

impl<G: Game> Room<G> {
    /// A rejected command changes nothing.
    pub fn obey(
        &mut self,
        link: LinkId,
        command: Command<G::Intent>,
        wall: Millis,
    ) -> Result<(), Rejection<G::Refusal>> {
        if self.is_withholding() {
            return Err(Rejection::Late);
        }
        match command {
            Command::Act(turn, intent) => return self.act(link, turn, intent, wall),
            Command::TakeSeat(player) => return self.seat(link, player, wall),
            Command::Leave => {
                for player in self.links[link].players().to_vec() {
                    self.react_to(HostEvent::Left(player), wall).map_err(Rejection::ByRule)?;
                }
            }
            Command::Pause | Command::Hurry if !self.holds_everyone(link) => {
                return Err(Rejection::NotAllowed);
            }
            Command::Pause => self.timing.clock.stop(wall),
            Command::Hurry => {
                for player in PlayerId::all(self.timing.player_count()) {
                    self.timing.release(player, wall);
                }
            }
        }
        Ok(())
    }

    fn seat(
        &mut self,
        link: LinkId,
        player: PlayerId,
        wall: Millis,
    ) -> Result<(), Rejection<G::Refusal>> {
        let link_state = &mut self.links[link];
        if link_state.awaited(&self.game, self.timing.context(wall)) != Some(player) {
            return Err(Rejection::Late);
        }
        link_state.seat(player, &self.game, self.timing.context(wall));
        Ok(())
    }

    fn act(
        &mut self,
        link: LinkId,
        Turn { by, id }: Turn,
        intent: G::Intent,
        wall: Millis,
    ) -> Result<(), Rejection<G::Refusal>> {
        if !self.links[link].players().contains(&by) {
            return Err(Rejection::NotAllowed);
        }
        let has_stopped = self.halt().is_some_and(|halt| halt != Status::Over);
        let context = self.timing.context(wall);
        let status = self.game.status_of(by, context);
        if id != status.turn || self.held.is_some() || has_stopped {
            return Err(Rejection::Late);
        }
        let response = self.game.respond(by, intent, context).map_err(Rejection::ByRule)?;
        let (at, step, held_until) = match response {
            IntentResult::Step(at, step) => (at, step, None),
            IntentResult::Disguised(step) => {
                (context.now, step, self.end_of_disguise(link, by, wall))
            }
            IntentResult::Gesture => {
                self.links.wake_all();
                return Ok(());
            }
        };
        if let Some(until) = held_until {
            self.held = Some(HeldStep { until, by, step });
            return Ok(());
        }
        let players = self.links[link].players().to_vec();
        self.play(by, at, &step, &players, wall).map_err(Rejection::ByRule)
    }

    /// Until when a step is held so that its timing does not show. None if it need not be.
    fn end_of_disguise(&self, link: LinkId, by: PlayerId, wall: Millis) -> Option<Millis> {
        let context = self.timing.context(wall);
        let asked_at = context.asked_at(by);
        let taken = context.now.saturating_sub(asked_at).max(1);
        if taken < NO_THOUGHT && self.links[link].waits_for_nothing() {
            return None;
        }
        Some(asked_at + taken.next_multiple_of(DISGUISE))
    }
}
