//! Plays any game in line mode.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::console::Console;
use super::streams::{Flow, Stop};
use crate::driver::{Game, Progress, Session};
use crate::ui::gate::Gate;

/// How many recent events are told again to whoever takes the keyboard.
const RECAP: usize = 16;
/// A line that arrives this soon after an answer was typed or pasted with it.
const SAME_BREATH: Duration = Duration::from_millis(60);

/// What line mode needs to know of one game.
pub trait Dialogue<G: Game> {
    /// Whether a line typed before its prompt may answer it.
    const KEEPS_TYPE_AHEAD: bool = true;

    fn introduce(&self, session: &Session<G>, console: &mut Console) -> Flow;

    /// Tells of an event, with its pause.
    fn show(&mut self, event: &G::Event, session: &Session<G>, console: &mut Console) -> Flow;

    /// The event in words, as the present viewer may know it.
    fn recap(&self, _: &G::Event, _: &Session<G>, _: &Console) -> Vec<String> {
        Vec::new()
    }

    /// Prints what a human needs in order to decide.
    fn describe(&self, human: usize, session: &Session<G>, console: &mut Console) -> Flow;

    fn prompt(&self, human: usize, session: &Session<G>, console: &Console) -> String;

    /// The step that `line` asks for. Anything else is answered here.
    fn answer(
        &mut self,
        line: &str,
        human: usize,
        session: &Session<G>,
        console: &mut Console,
    ) -> Flow<Option<G::Step>>;

    /// The step, if any, that a line typed out of turn asks for.
    fn interject(&self, _: &str, _: &Session<G>) -> Option<G::Step> {
        None
    }

    fn refusal(&self, refusal: G::Refusal, session: &Session<G>, console: &Console) -> String;

    /// Ends with the result's line.
    fn conclude(&self, session: &Session<G>, console: &mut Console) -> Flow;
}

pub fn play<G: Game>(
    session: Session<G>,
    dialogue: impl Dialogue<G>,
    resumed: bool,
    console: &mut Console,
) -> Flow {
    let text = console.look.text;
    let outer_help = std::mem::replace(&mut console.help, text.rules_and_commands(G::KIND));
    console.say(if resumed { text.resumed(text.game(G::KIND)) } else { text.game(G::KIND) })?;
    dialogue.introduce(&session, console)?;
    console.say(text.type_help())?;
    let mut play = Play { session, dialogue, console, recent: VecDeque::new(), described: false };
    let ending = play.run();
    let farewell = if play.session.is_saved() { text.saved() } else { text.not_saved() };
    let hides_cards = play.session.is_hot_seat();
    console.help = outer_help;
    if hides_cards && console.attended && ending.is_err() {
        console.wipe()?;
    }
    if matches!(&ending, Err(Stop::Quit))
        || matches!(&ending, Err(Stop::Failed(error)) if error.kind() == std::io::ErrorKind::InvalidData)
    {
        console.say(farewell)?;
    }
    ending
}

struct Play<'a, G: Game, D> {
    session: Session<G>,
    dialogue: D,
    console: &'a mut Console,
    recent: VecDeque<G::Event>,
    /// Whether the decision being asked for has been described.
    described: bool,
}

impl<G: Game, D: Dialogue<G>> Play<'_, G, D> {
    fn run(&mut self) -> Flow {
        loop {
            self.pause_if_asked()?;
            let progress = self.session.poll();
            self.session.troubles().iter().for_each(|trouble| self.console.warn(trouble));
            match progress {
                Progress::Events(events) => {
                    self.show(events)?;
                    self.take_interjections()?;
                }
                Progress::Working => {}
                Progress::Thinking => self.console.keyboard.rest(None),
                Progress::HandOver(human) => self.hand_over(human)?,
                Progress::Ask { human, within } => self.ask(human, within)?,
                Progress::Over => return self.dialogue.conclude(&self.session, self.console),
            }
        }
    }

    /// A running clock stops for `pause`, and while the player reads the help.
    fn pause_if_asked(&mut self) -> Flow {
        if std::mem::take(&mut self.console.wants_a_pause)
            && self.console.attended
            && self.session.is_on_the_clock()
        {
            self.session.pause();
            self.console.ask(&self.console.look.text.paused())?;
            self.console.wants_a_pause = false;
        }
        Ok(())
    }

    /// Shows what a human's step did. Lines typed with it were not meant for whatever comes next.
    fn show_own(&mut self, events: Vec<G::Event>) -> Flow {
        while !D::KEEPS_TYPE_AHEAD && self.console.take_typed_ahead(SAME_BREATH)?.is_some() {
            self.console.say(self.console.look.text.typed_too_early())?;
        }
        self.show(events)
    }

    fn show(&mut self, events: Vec<G::Event>) -> Flow {
        for event in events {
            self.dialogue.show(&event, &self.session, self.console)?;
            self.recent.push_back(event);
        }
        self.recent.drain(..self.recent.len().saturating_sub(RECAP));
        // Events that printed nothing leave the prompt standing.
        self.described &= self.console.is_prompting;
        Ok(())
    }

    fn take_interjections(&mut self) -> Flow {
        while !D::KEEPS_TYPE_AHEAD
            && !self.console.is_prompting
            && let Some(line) = self.console.take_typed_ahead(Duration::from_millis(2))?
        {
            match self
                .dialogue
                .interject(&line, &self.session)
                .map(|step| self.session.submit(&step))
            {
                Some(Ok(events)) => self.show_own(events)?,
                _ if line.trim().is_empty() => {}
                _ => self.console.say(self.console.look.text.typed_too_early())?,
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, human: usize) -> Flow {
        let (text, name) = (self.console.look.text, self.session.name_of(human).to_owned());
        if !self.console.attended {
            self.session.take_seat(human);
            return Ok(self.console.say(text.hand_over(name))?);
        }
        self.console.wipe()?;
        self.console.say(text.hand_over(&name))?;
        let mut gate = Gate::closed_now();
        self.console.ask(&text.hand_over_ready(&name))?;
        while !gate.admits_after_a_pause(Instant::now()) {
            self.console.ask(&text.hand_over_ready(&name))?;
        }
        self.session.take_seat(human);
        let recap: Vec<_> = self
            .recent
            .iter()
            .flat_map(|event| self.dialogue.recap(event, &self.session, self.console))
            .collect();
        Ok(self.console.say_all(recap)?)
    }

    fn ask(&mut self, human: usize, within: Option<Duration>) -> Flow {
        if !std::mem::replace(&mut self.described, true) {
            self.dialogue.describe(human, &self.session, self.console)?;
        }
        if !self.console.is_prompting {
            self.console.prompt(&self.dialogue.prompt(human, &self.session, self.console))?;
        }
        let Some(line) = self.console.read(within)? else { return Ok(()) };
        match self
            .dialogue
            .answer(&line, human, &self.session, self.console)?
            .map(|step| self.session.submit(&step))
        {
            Some(Ok(events)) => self.show_own(events),
            Some(Err(refusal)) => {
                Ok(self.console.say(self.dialogue.refusal(refusal, &self.session, self.console))?)
            }
            None => Ok(()),
        }
    }
}
