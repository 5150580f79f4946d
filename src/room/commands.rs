//! What a room makes of its links' commands: who may give which, and when.

use super::authority::{HeldStep, LinkId, Room};
use super::game::Game;
use super::link_state::LinkState;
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
                for player in self.links[&link].players().to_vec() {
                    if let Some(step) = self.game.step_on_leaving(player) {
                        self.impose(&step, wall).map_err(Rejection::ByRule)?;
                    }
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
        let link_state = self.links.get_mut(&link).ok_or(Rejection::NotAllowed)?;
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
        if !self.links[&link].players().contains(&by) {
            return Err(Rejection::NotAllowed);
        }
        let has_stopped = self.halt().is_some_and(|halt| halt != Status::Over);
        if id != self.game.turn_of(by) || self.held.is_some() || has_stopped {
            return Err(Rejection::Late);
        }
        if self.game.take_gesture(by, &intent) {
            self.links.values().for_each(LinkState::wake);
            return Ok(());
        }
        let context = self.timing.context(wall);
        let step = self.game.step_for(by, intent, context).map_err(Rejection::ByRule)?;
        if self.game.is_asked_in_the_open(by, context) {
            self.links.values_mut().for_each(LinkState::gather);
        }
        if context.is_shared && self.game.is_timing_a_tell(&step) {
            let asked_at = context.asked_at(by);
            let taken = context.now.saturating_sub(asked_at).max(1);
            if taken >= NO_THOUGHT || !self.links[&link].waits_for_nothing() {
                let until = asked_at + taken.next_multiple_of(DISGUISE);
                self.held = Some(HeldStep { until, by, step });
                return Ok(());
            }
        }
        let players = self.links[&link].players().to_vec();
        self.play(by, &step, &players, wall).map_err(Rejection::ByRule)
    }
}
