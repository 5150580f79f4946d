//! What line mode needs to know of one game.

use super::console::Console;
use super::streams::Flow;
use crate::Millis;
use crate::room::{Game, Protocol, TimedEvent};
use crate::ui::text::Text;

/// What a dialogue is given to work with.
pub struct Scene<'a, P: Protocol> {
    pub view: &'a P::View,
    /// Whether every human is at this keyboard, so that hints wrong nobody.
    pub holds_everyone: bool,
    /// The time against which the view's clocks are read.
    pub now: Millis,
    pub text: Text,
}

/// Tells of one game from its views and events, and turns lines into intents.
pub trait Dialogue<G: Game> {
    /// Whether a line typed before its prompt may answer it.
    const KEEPS_TYPE_AHEAD: bool = true;

    fn title(&self, scene: &Scene<'_, G>) -> String {
        scene.text.game(G::KIND)
    }

    fn introduce(&self, scene: &Scene<'_, G>, console: &mut Console) -> Flow;

    /// Tells of an event, and takes as long over it as it is meant to last.
    fn show(
        &self,
        timed: &TimedEvent<G::Event>,
        scene: &Scene<'_, G>,
        console: &mut Console,
    ) -> Flow;

    /// Tells what has lately happened, to someone who has just taken the keyboard.
    fn recap(&self, _: &Scene<'_, G>, _: &mut Console) -> Flow {
        Ok(())
    }

    /// Whether `view` has a player's own cards. At a shared keyboard the screen is wiped after them.
    fn shows_cards(_view: &G::View) -> bool {
        false
    }

    /// Tells everyone again what has just been wiped, without the cards.
    fn restore(&self, _: &Scene<'_, G>, _: &mut Console) -> Flow {
        Ok(())
    }

    /// Tells of any change that is no event, while another person decides.
    fn glance(&mut self, _: &Scene<'_, G>, _: &mut Console) -> Flow {
        Ok(())
    }

    /// Prints what the viewer needs in order to decide.
    fn describe(&self, scene: &Scene<'_, G>, console: &mut Console) -> Flow;

    fn prompt(&self, scene: &Scene<'_, G>, console: &Console) -> String;

    /// What `line` asks of the game. Anything else is answered here.
    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, G>,
        console: &mut Console,
    ) -> Flow<Option<G::Intent>>;

    /// Whether `intent` leaves the game where it was.
    fn is_a_gesture(_: &G::Intent) -> bool {
        false
    }

    /// What, if anything, a line typed out of turn asks of the game.
    fn interject(&self, _: &str, _: &Scene<'_, G>, _: &mut Console) -> Flow<Option<G::Intent>> {
        Ok(None)
    }

    /// The question to put to a person before `intent`, if it cannot be taken back.
    fn second_thought(&self, _: &G::Intent, _: &Scene<'_, G>) -> Option<String> {
        None
    }

    fn refusal(&self, refusal: G::Refusal, text: Text) -> String;

    /// For a game whose ending is told at its table. It ends with the result's line.
    fn conclude(&self, _: &Scene<'_, G>, _: &mut Console) -> Flow {
        Ok(())
    }
}
