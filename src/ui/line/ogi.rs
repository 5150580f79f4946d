//! A game of Ōgi in line mode.

use std::sync::atomic::AtomicBool;

use super::blocks;
use super::console::{Console, Flow};
use super::dialogue::{Dialogue, Scene};
use crate::ogi::analysis::hint;
use crate::ogi::match_play::{Assistance, Event, RatingStatus, Refusal};
use crate::ogi::notation::Notation;
use crate::ogi::rules::{Move, Position, PositionSetup};
use crate::room::TimedEvent;
use crate::room::ogi::{Intent, Ogi, View};
use crate::task::{JobLength, on_the_pool};
use crate::ui::command_line::command_in;
use crate::ui::layout::clock;
use crate::ui::narrate::{ogi as words, rating};
use crate::ui::ogi_commands::{OgiCommand, bindings};
use crate::ui::spoken::{self, duration};
use crate::ui::text::Text;
use crate::ui::typed::is_yes;

#[derive(Default)]
pub struct OgiDialogue {
    is_flipped: bool,
}

impl OgiDialogue {
    fn show_position(&self, position: &Position, view: &View, console: &mut Console) -> Flow {
        let bottom = if self.is_flipped { !view.home_side } else { view.home_side };
        let lines = if console.context.display.is_spoken() {
            spoken::ogi::position(position, console.context.text())
        } else {
            blocks::board_lines(&PositionSetup::of(position), bottom, &console.context.display)
        };
        Ok(console.say_all(lines)?)
    }

    fn show_board(&self, view: &View, console: &mut Console) -> Flow {
        self.show_position(view.position(), view, console)
    }

    /// A player is shown it when they are to move, which an onlooker never is.
    fn show_board_to_an_onlooker(&self, view: &View, console: &mut Console) -> Flow {
        if view.side.is_none() && !console.context.display.is_spoken() {
            self.show_board(view, console)?;
        }
        Ok(())
    }

    fn apply(
        &mut self,
        command: OgiCommand,
        scene: &Scene<'_, Ogi>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let Scene { view, text, .. } = *scene;
        let plies = view.game.past().len();
        match command {
            OgiCommand::Play(typed) => match view.game.read_move(&typed) {
                Ok(mv) => return Ok(Some(Intent::Move(mv))),
                Err(error) => console.say(words::move_error_in_play(error, text))?,
            },
            OgiCommand::Help(Assistance::Hint) => {
                if let Some(question) = rating::question_before(Assistance::Hint, view, text)
                    && console.context.is_interactive
                    && !console.confirm(&question)?
                {
                    return Ok(None);
                }
                show_hint(scene, console)?;
                return Ok((view.stakes == RatingStatus::Rated).then_some(Intent::Hint));
            }
            OgiCommand::LookBack(jump) => {
                match jump.from(plies, text).map(|to| view.game.until(to)) {
                    Ok(earlier) => {
                        console.say(text.looking_back(earlier.past().len(), plies))?;
                        self.show_position(earlier.position(), view, console)?;
                    }
                    Err(cause) => console.say(cause)?,
                }
            }
            OgiCommand::Board => self.show_board(view, console)?,
            OgiCommand::Flip => {
                self.is_flipped = !self.is_flipped;
                self.show_board(view, console)?;
            }
            OgiCommand::InfoRequest(query) => {
                console.say_wrapped(&query.answer(&view.game, &console.context.display))?
            }
            command => return Ok(intent_of(&command)),
        }
        Ok(None)
    }
}

/// What a command asks of the game, if it may be given out of turn.
fn intent_of(command: &OgiCommand) -> Option<Intent> {
    match command {
        OgiCommand::Help(Assistance::Undo) => Some(Intent::Undo),
        OgiCommand::Redo => Some(Intent::Redo),
        OgiCommand::Resign => Some(Intent::Resign),
        OgiCommand::Draw => Some(Intent::Draw),
        _ => None,
    }
}

fn move_words(position: &Position, mv: Move, console: &Console) -> String {
    words::move_words(position, mv, &console.context.display_for_moves())
}

fn show_hint(scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
    if !scene.holds_everyone {
        console.say(scene.text.no_hints_between_people())?;
    } else if let Some(mv) =
        on_the_pool(JobLength::Short, || hint(&scene.view.game, &AtomicBool::new(false))).best()
    {
        console.say(scene.text.hint_move(move_words(scene.view.position(), mv, console)))?;
    }
    Ok(())
}

fn tell(event: &Event, view: &View, console: &Console) -> String {
    if *event == Event::NoLongerRated && view.stakes == RatingStatus::Forfeited {
        return console.context.text().now_rated_as_a_loss();
    }
    let mut event = event.clone();
    if let Event::Moved { side, pmn, check } = &mut event
        // A redo tells of a move by each side at once, so this may not be the last one.
        && let Some(ply) = view.game.past().iter().rposition(|ply| ply.before.mover() == *side)
    {
        *pmn = words::played_move_words(&view.game, ply, &console.context.display_for_moves());
        // The letters have a sign of their own for it.
        *check &= console.context.display_for_moves().notation() != Notation::Letters;
    }
    words::event(view, &event, console.context.text())
}

impl Dialogue<Ogi> for OgiDialogue {
    fn introduce(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let [sente, gote] = words::names(scene.view, scene.text);
        let players = if console.context.display.is_spoken() {
            scene.text.ogi_players_spoken(sente, gote)
        } else {
            scene.text.ogi_players(sente, gote)
        };
        console.say(players)?;
        self.show_board_to_an_onlooker(scene.view, console)
    }

    fn show(
        &self,
        timed: &TimedEvent<Event>,
        scene: &Scene<'_, Ogi>,
        console: &mut Console,
    ) -> Flow {
        console.say(tell(&timed.event, scene.view, console))?;
        if let Event::Moved { .. } | Event::TookBack { .. } = timed.event {
            self.show_board_to_an_onlooker(scene.view, console)?;
        }
        console.wait(timed.length);
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        if scene.view.offer.is_some() || console.context.display.is_spoken() {
            return Ok(());
        }
        self.show_board(scene.view, console)
    }

    fn prompt(&self, scene: &Scene<'_, Ogi>, console: &Console) -> String {
        let view = scene.view;
        let text = scene.text;
        if let Some(offer) = view.offer {
            return format!("{} (yes/no)", words::offer(view, offer, text));
        }
        let mover = view.mover();
        let ask = text.ask_move(words::name(view, mover, text), text.side(mover));
        match [mover, !mover].map(|side| view.time_left(side, scene.now)) {
            [Some(own), Some(other)] if console.context.display.is_spoken() => {
                format!("{ask} ({})", text.both_clocks(duration(own, text), duration(other, text)))
            }
            [Some(own), Some(other)] => format!("{ask} ({} - {})", clock(own), clock(other)),
            _ => ask,
        }
    }

    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, Ogi>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let view = scene.view;
        // An offer from another terminal may cross with a move, which declines it.
        let is_a_move = !scene.holds_everyone
            && view.side == Some(view.mover())
            && view.game.read_move(line).is_ok();
        if view.offer.is_some() && !is_a_move {
            return Ok(Some(if is_yes(line) { Intent::Accept } else { Intent::Decline }));
        }
        match command_in(line, &bindings(view, scene.holds_everyone, scene.text)) {
            Some(command) => self.apply(command, scene, console),
            None => Ok(None),
        }
    }

    fn interject(
        &self,
        line: &str,
        scene: &Scene<'_, Ogi>,
        _: &mut Console,
    ) -> Flow<Option<Intent>> {
        let commands = bindings(scene.view, scene.holds_everyone, scene.text);
        Ok(command_in(line, &commands).as_ref().and_then(intent_of))
    }

    fn second_thought(&self, intent: &Intent, scene: &Scene<'_, Ogi>) -> Option<String> {
        let Scene { view, text, .. } = *scene;
        match intent {
            Intent::Resign => Some(text.confirm_resign(words::name(view, view.side?, text))),
            Intent::Undo => rating::question_before(Assistance::Undo, view, text),
            _ => None,
        }
    }

    fn refusal(&self, refusal: Refusal, text: Text) -> String {
        words::refusal(refusal, text)
    }
}
