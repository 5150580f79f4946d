//! A game of Ōgi in line mode.

use std::sync::atomic::AtomicBool;

use super::board::{list_game, list_moves, look_for_moves, move_words, show_board};
use super::review::{make_review, show_review};
use crate::ogi::analysis::hint;
use crate::ogi::match_play::{Assistance, Event, RatingStatus, Refusal};
use crate::ogi::notation::Notation;
use crate::ogi::rules::Side;
use crate::room::ogi::{Intent, Ogi, View};
use crate::room::{Link, TimedEvent};
use crate::store::{GameId, Home};
use crate::task::on_the_pool;
use crate::ui::Subject;
use crate::ui::layout::clock;
use crate::ui::line::console::{Console, Flow};
use crate::ui::line::dialogue::{Dialogue, Scene};
use crate::ui::narrate::{ogi as words, rating};
use crate::ui::spoken::duration;
use crate::ui::text::Text;
use crate::ui::typed::{OgiCommand, is_yes};

pub struct OgiDialogue {
    flipped: bool,
    /// These two lead to what the game did to its player's rating.
    home: Home,
    id: Option<GameId>,
}

impl OgiDialogue {
    pub fn new(link: &Link<Ogi>) -> Self {
        Self { flipped: false, home: link.home().clone(), id: link.game_id() }
    }

    fn bottom(&self, view: &View) -> Side {
        if self.flipped { !view.home_side } else { view.home_side }
    }

    fn show_board(&self, view: &View, console: &mut Console) -> Flow {
        show_board(view.position(), self.bottom(view), console)
    }

    fn look_back(&self, plies: usize, view: &View, console: &mut Console) -> Flow {
        let earlier = view.game.until(plies);
        console
            .say(console.look.text.looking_back(earlier.past().len(), view.game.past().len()))?;
        show_board(earlier.position(), self.bottom(view), console)
    }

    /// A player is shown it when they are to move, which an onlooker never is.
    fn show_board_to_an_onlooker(&self, view: &View, console: &mut Console) -> Flow {
        if view.side.is_none() && !console.look.is_spoken() {
            self.show_board(view, console)?;
        }
        Ok(())
    }
}

/// What a command asks of the game, if it asks anything.
fn intent_of(command: OgiCommand) -> Option<Intent> {
    match command {
        OgiCommand::Undo => Some(Intent::Undo),
        OgiCommand::Redo => Some(Intent::Redo),
        OgiCommand::Resign => Some(Intent::Resign),
        OgiCommand::Draw => Some(Intent::Draw),
        _ => None,
    }
}

fn show_hint(scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
    if !scene.holds_everyone {
        console.say(scene.text.no_hints_between_people())?;
    } else if let Some(mv) = on_the_pool(|| hint(&scene.view.game, &AtomicBool::new(false))).best()
    {
        console.say(scene.text.hint_move(move_words(scene.view.position(), mv, console)))?;
    }
    Ok(())
}

fn tell(event: &Event, view: &View, console: &Console) -> String {
    if *event == Event::NoLongerRated && view.stakes == RatingStatus::Forfeited {
        return console.look.text.now_rated_as_a_loss();
    }
    let mut event = event.clone();
    if let Event::Moved { side, pmn, check } = &mut event
        // A redo tells of a move by each side at once, so this may not be the last one.
        && let Some(ply) = view.game.past().iter().rfind(|ply| ply.before.mover() == *side)
    {
        *pmn = move_words(&ply.before, ply.mv, console);
        // The letters have a sign of their own for it.
        *check &= look_for_moves(console).notation() != Notation::Letters;
    }
    words::event(view, &event, console.look.text)
}

impl Dialogue<Ogi> for OgiDialogue {
    fn introduce(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let [sente, gote] = words::names(scene.view, scene.text);
        let players = if console.look.is_spoken() {
            scene.text.ogi_players_spoken(sente, gote)
        } else {
            scene.text.ogi_players(sente, gote)
        };
        console.say(players)?;
        self.show_board_to_an_onlooker(scene.view, console)
    }

    fn show(
        &self,
        beat: &TimedEvent<Event>,
        scene: &Scene<'_, Ogi>,
        console: &mut Console,
    ) -> Flow {
        console.say(tell(&beat.event, scene.view, console))?;
        if let Event::Moved { .. } | Event::TookBack { .. } = beat.event {
            self.show_board_to_an_onlooker(scene.view, console)?;
        }
        console.wait(beat.length);
        Ok(())
    }

    fn describe(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        if scene.view.offer.is_some() || console.look.is_spoken() {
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
            [Some(own), Some(other)] if console.look.is_spoken() => {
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
        let position = scene.view.position();
        // An offer from another terminal may cross with a move, which declines it.
        let is_a_move = !scene.holds_everyone
            && view.side == Some(view.mover())
            && view.game.read_move(line).is_ok();
        if view.offer.is_some() && !is_a_move {
            return Ok(Some(if is_yes(line) { Intent::Accept } else { Intent::Decline }));
        }
        match OgiCommand::read(line) {
            Some(OgiCommand::Hint) => {
                if let Some(question) = rating::question_before(Assistance::Hint, view, scene.text)
                    && console.attended
                    && !console.confirm(&question)?
                {
                    return Ok(None);
                }
                show_hint(scene, console)?;
                return Ok((view.stakes == RatingStatus::Rated).then_some(Intent::Hint));
            }
            Some(OgiCommand::List) => list_game(&view.game, console)?,
            Some(OgiCommand::Look(plies)) => self.look_back(plies, view, console)?,
            Some(OgiCommand::Board) => self.show_board(view, console)?,
            Some(OgiCommand::Flip) => {
                self.flipped = !self.flipped;
                self.show_board(view, console)?;
            }
            Some(OgiCommand::Feen) => console.say(position.feen())?,
            Some(OgiCommand::Moves) => list_moves(position, console)?,
            Some(OgiCommand::Skip | OgiCommand::OwnMate) | None => {
                match view.game.read_move(line) {
                    Ok(mv) => return Ok(Some(Intent::Move(mv))),
                    Err(error) => console.say(words::move_error_in_play(error, scene.text))?,
                }
            }
            Some(command) => return Ok(intent_of(command)),
        }
        Ok(None)
    }

    fn interject(&self, line: &str, _: &Scene<'_, Ogi>, _: &mut Console) -> Flow<Option<Intent>> {
        Ok(OgiCommand::read(line).and_then(intent_of))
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

    fn conclude(&self, scene: &Scene<'_, Ogi>, console: &mut Console) -> Flow {
        let view = scene.view;
        let text = scene.text;
        if !console.look.is_spoken() {
            self.show_board(view, console)?;
        }
        let subject = Subject::of(view, text);
        let review = make_review(&subject, console)?;
        show_review(&subject, &review, console)?;
        if console.attended && review.slips().next().is_some() {
            console.say_wrapped(&text.how_to_retry())?;
        }
        console.say_all(rating::change(view, self.id.as_ref(), &self.home, text))?;
        Ok(console.say(words::result(view, text))?)
    }
}
