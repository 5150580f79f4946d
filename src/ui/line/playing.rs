//! Plays any game in line mode.

use std::io;
use std::time::{Duration, Instant};

use super::console::Console;
use super::dialogue::{Dialogue, Scene};
use super::printer::print_once;
use super::streams::{Flow, Stop};
use crate::player::PlayerId;
use crate::room::{Game, Link, Polled, Status, TimedEvent};
use crate::task::give_way;
use crate::ui::feature::{Next, Opening};
use crate::ui::features::results::HasResults;
use crate::ui::text::Text;
use crate::ui::type_ahead::AnswerDelay;

/// A line that arrives this soon after an answer was typed or pasted with it.
const SAME_BREATH: Duration = Duration::from_millis(60);
/// Long enough for a line that has already been typed to arrive.
const A_MOMENT: Duration = Duration::from_millis(2);

/// Returns the page that follows the game, if it has one and a person is there to use it.
pub fn play<G: HasResults>(
    link: Link<G>,
    dialogue: impl Dialogue<G>,
    opening: Opening,
    console: &mut Console,
) -> Flow<Option<Next>> {
    let text = console.context.text();
    let outer_help = std::mem::replace(&mut console.help, text.rules_and_commands(G::KIND));
    console.wants_a_pause = false;
    console.context.visiting.enter_game(&link);
    // A script's game against CPUs never waits, and would take a whole core from a host.
    if link.is_hosted() && !link.is_shared() && !console.context.is_interactive {
        give_way();
    }
    let latest = Latest { view: link.first_view(), link, text };
    let mut playing = Playing {
        latest,
        dialogue,
        console,
        described_at: None,
        owes_a_recap: false,
        is_private: false,
    };
    let ending = playing.introduce(opening).and_then(|()| playing.run());
    let parting = ending.as_ref().err().map_or(Ok(()), |stop| playing.leave(stop));
    let Playing { dialogue, latest, console, .. } = playing;
    let ending = ending.and_then(|()| dialogue.conclude(&latest.scene(), console));
    console.help = outer_help;
    console.context.visiting.leave_game();
    parting.and(ending)?;
    let results = G::results(&latest.link, &latest.view, &console.context);
    if console.context.is_interactive {
        return Ok(results);
    }
    if let Some(Next::Page(mut page)) = results {
        print_once(&mut *page, console)?;
    }
    // A script plays one game, so that the result is its last line.
    if opening == Opening::Finished { Ok(None) } else { Err(Stop::Quit) }
}

/// A link, and the latest view that it gave.
struct Latest<G: Game> {
    link: Link<G>,
    view: G::View,
    text: Text,
}

impl<G: Game> Latest<G> {
    fn scene(&self) -> Scene<'_, G> {
        let holds_everyone = self.link.holds_everyone();
        Scene { view: &self.view, holds_everyone, now: self.link.now(), text: self.text }
    }
}

struct Playing<'a, G: Game, D> {
    latest: Latest<G>,
    dialogue: D,
    console: &'a mut Console,
    /// When the decision being asked for was described, if it has been.
    described_at: Option<Instant>,
    /// Whether someone has just taken the keyboard, and has yet to be told what only they may know.
    owes_a_recap: bool,
    /// Whether the screen has something that the others at the keyboard must not see.
    is_private: bool,
}

impl<G: Game, D: Dialogue<G>> Playing<'_, G, D> {
    fn introduce(&mut self, opening: Opening) -> Flow {
        let text = self.latest.text;
        let game = self.dialogue.title(&self.latest.scene());
        self.console.say(if opening == Opening::Resumed { text.resumed(game) } else { game })?;
        self.dialogue.introduce(&self.latest.scene(), self.console)?;
        if opening != Opening::Finished {
            self.console.say(text.type_help())?;
        }
        Ok(())
    }

    /// Returns once the game is over.
    fn run(&mut self) -> Flow {
        loop {
            self.console.check_connection()?;
            self.pause_if_asked()?;
            self.latest.link.hurry();
            let Polled { update, rest } = self.latest.link.poll();
            if self.is_private && !D::shows_cards(&update.view) {
                self.is_private = false;
                self.console.wipe()?;
                self.dialogue.restore(&self.latest.scene(), self.console)?;
            }
            self.latest.view = update.view;
            self.pass_on_file_errors();
            if std::mem::take(&mut self.owes_a_recap) || update.follows_a_gap {
                self.dialogue.recap(&self.latest.scene(), self.console)?;
                self.described_at = None;
            }
            match update.status {
                _ if !update.events.is_empty() => self.show(&update.events)?,
                // The room has more to do first.
                _ if rest == Some(Duration::ZERO) => {}
                Status::Playing => self.wait_for_others(rest)?,
                Status::Asked => self.ask(rest)?,
                Status::HandOver(player) => self.hand_over(player)?,
                Status::Stalled => {
                    self.console.say(self.latest.text.going_nowhere())?;
                    return Err(Stop::Stalled);
                }
                Status::Broken => {
                    return Err(io::Error::other(self.latest.text.room_is_broken()).into());
                }
                Status::Over => return Ok(()),
            }
        }
    }

    fn leave(&mut self, stop: &Stop) -> Flow {
        let farewell =
            self.console.context.visiting.put_away(&mut self.latest.link, self.latest.text);
        if self.latest.link.is_hot_seat() && self.console.context.is_interactive {
            self.console.wipe()?;
        }
        self.pass_on_file_errors();
        let can_still_write = match stop {
            Stop::Quit | Stop::Ended | Stop::Stalled => true,
            Stop::Failed(error) => error.kind() == io::ErrorKind::InvalidData,
        };
        if let Some(farewell) = farewell.filter(|_| can_still_write) {
            self.console.say(farewell)?;
        }
        Ok(())
    }

    fn pass_on_file_errors(&mut self) {
        self.console.context.warn_of_all(&self.latest.link.take_file_errors());
        self.console.show_warnings();
    }

    /// A running clock stops for `pause`, and while the player reads the help.
    fn pause_if_asked(&mut self) -> Flow {
        let link = &mut self.latest.link;
        if std::mem::take(&mut self.console.wants_a_pause)
            && self.console.context.is_interactive
            && link.is_on_the_clock()
            && link.holds_everyone()
        {
            link.pause();
            self.console.ask(&self.latest.text.paused())?;
            self.console.wants_a_pause = false;
        }
        Ok(())
    }

    fn show(&mut self, events: &[TimedEvent<G::Event>]) -> Flow {
        for timed in events {
            self.dialogue.show(timed, &self.latest.scene(), self.console)?;
        }
        // Events that printed nothing leave the prompt standing.
        self.described_at = self.described_at.filter(|_| self.console.is_prompting);
        if !D::KEEPS_TYPE_AHEAD
            && !self.console.is_prompting
            && let Some(line) = self.console.take_typed_ahead(A_MOMENT)?
        {
            self.interject(&line)?;
        }
        Ok(())
    }

    /// Another person may take a long time, so whoever waits for one can still type.
    fn wait_for_others(&mut self, within: Option<Duration>) -> Flow {
        self.dialogue.glance(&self.latest.scene(), self.console)?;
        if !self.console.context.is_interactive && self.latest.link.is_slow() {
            self.console.rest_unless_input_ends(within)?;
        } else if !self.console.context.is_interactive || self.latest.link.holds_everyone() {
            self.console.keyboard.rest(within);
        } else if let Some(line) = self.console.read(within)? {
            self.interject(&line)?;
        }
        Ok(())
    }

    fn interject(&mut self, line: &str) -> Flow {
        let intent = self.dialogue.interject(line, &self.latest.scene(), self.console)?;
        if let Some(intent) = &intent
            && !self.is_meant(intent)?
        {
            return Ok(());
        }
        let is_taken = intent.is_some_and(|intent| self.latest.link.act(intent).is_ok());
        if !is_taken && !line.trim().is_empty() {
            self.console.say(self.latest.text.typed_too_early())?;
        }
        self.drop_lines_typed_with_it()
    }

    /// A script means what it says. A person may be asked again.
    fn is_meant(&mut self, intent: &G::Intent) -> Flow<bool> {
        match self.dialogue.second_thought(intent, &self.latest.scene()) {
            Some(question) if self.console.context.is_interactive => {
                self.console.confirm(&question)
            }
            _ => Ok(true),
        }
    }

    /// They were not meant for whatever comes next.
    fn drop_lines_typed_with_it(&mut self) -> Flow {
        while !D::KEEPS_TYPE_AHEAD && self.console.take_typed_ahead(SAME_BREATH)?.is_some() {
            self.console.say(self.latest.text.typed_too_early())?;
        }
        Ok(())
    }

    fn hand_over(&mut self, player: PlayerId) -> Flow {
        let text = self.latest.text;
        let name = text.name_of_the_next(&self.latest.link.name_of(player));
        if !self.console.context.is_interactive {
            self.latest.link.take_seat(player);
            return Ok(self.console.say(text.hand_over(name))?);
        }
        self.console.say(text.hand_over(&name))?;
        let mut delay = AnswerDelay::from_now();
        loop {
            self.console.ask(&text.hand_over_ready(&name))?;
            if delay.admits_after_a_pause(Instant::now()) {
                break;
            }
            self.console.take_as_a_skip()?;
        }
        self.latest.link.take_seat(player);
        (self.owes_a_recap, self.is_private, self.described_at) = (true, true, None);
        Ok(())
    }

    fn ask(&mut self, within: Option<Duration>) -> Flow {
        if self.described_at.is_none() {
            self.described_at = Some(Instant::now());
            self.dialogue.describe(&self.latest.scene(), self.console)?;
        }
        if !self.console.is_prompting {
            self.console.prompt(&self.dialogue.prompt(&self.latest.scene(), self.console))?;
        }
        let Some(line) = self.console.read(within)? else { return Ok(()) };
        let was_on_its_way =
            self.described_at.is_some_and(|at| at.elapsed() < self.console.context.visiting.lag());
        if was_on_its_way && self.console.context.is_interactive && !D::KEEPS_TYPE_AHEAD {
            return self.interject(&line);
        }
        let Some(intent) = self.dialogue.answer(&line, &self.latest.scene(), self.console)? else {
            return Ok(());
        };
        if !self.is_meant(&intent)? {
            return Ok(());
        }
        let is_a_gesture = D::is_a_gesture(&intent);
        match self.latest.link.act(intent) {
            Ok(()) if is_a_gesture => Ok(()),
            Ok(()) => {
                self.console.note_headway();
                self.drop_lines_typed_with_it()
            }
            Err(refusal) => {
                Ok(self.console.say(self.dialogue.refusal(refusal, self.latest.text))?)
            }
        }
    }
}
