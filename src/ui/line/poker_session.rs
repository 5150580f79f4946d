//! Joins Fast Fold's dialogue to a session.

use super::console::{Console, Flow};
use super::play::Dialogue;
use super::poker::{self, Scene};
use crate::driver::Session;
use crate::driver::poker::Poker;
use crate::player::PlayerId;
use crate::poker::league::{Event, Refusal, Step};
use crate::ui::narrate::poker as words;
use crate::ui::text::Text;

pub struct PokerDialogue;

fn in_scene<T>(session: &Session<Poker>, text: Text, tell: impl FnOnce(&Scene<'_>) -> T) -> T {
    tell(&Scene { view: &session.view(PlayerId::FIRST), now: session.moment().now, text })
}

impl Dialogue<Poker> for PokerDialogue {
    const KEEPS_TYPE_AHEAD: bool = false;

    fn introduce(&self, session: &Session<Poker>, console: &mut Console) -> Flow {
        in_scene(session, console.look.text, |scene| poker::introduce(scene, console))
    }

    fn show(&mut self, event: &Event, session: &Session<Poker>, console: &mut Console) -> Flow {
        in_scene(session, console.look.text, |scene| poker::show(event, scene, console))?;
        console.pause(event.pause());
        Ok(())
    }

    fn recap(&self, event: &Event, _: &Session<Poker>, console: &Console) -> Vec<String> {
        poker::recap(event, console.look.text)
    }

    fn describe(&self, _: usize, session: &Session<Poker>, console: &mut Console) -> Flow {
        in_scene(session, console.look.text, |scene| poker::describe(scene, console))
    }

    fn prompt(&self, _: usize, session: &Session<Poker>, console: &Console) -> String {
        in_scene(session, console.look.text, poker::prompt)
    }

    fn answer(
        &mut self,
        line: &str,
        _: usize,
        session: &Session<Poker>,
        console: &mut Console,
    ) -> Flow<Option<Step>> {
        let intent =
            in_scene(session, console.look.text, |scene| poker::answer(line, scene, console))?;
        match intent.map(|intent| session.step_for(intent)).transpose() {
            Ok(step) => Ok(step),
            Err(refusal) => {
                console.say(self.refusal(refusal, session, console))?;
                Ok(None)
            }
        }
    }

    fn interject(&self, line: &str, session: &Session<Poker>) -> Option<Step> {
        session.step_for(poker::interject(line, &session.view(PlayerId::FIRST))?).ok()
    }

    fn refusal(&self, refusal: Refusal, _: &Session<Poker>, console: &Console) -> String {
        words::refusal(refusal, console.look.text)
    }

    fn conclude(&self, session: &Session<Poker>, console: &mut Console) -> Flow {
        in_scene(session, console.look.text, |scene| poker::conclude(scene, console))
    }
}
