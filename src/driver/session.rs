//! One game in play.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::{Game, Moment, Next, Task, Waker};
use crate::Millis;
use crate::name::Name;
use crate::random::Seed;
use crate::store::save::Save;
use crate::store::steps::{self, Header, Steps};
use crate::store::{Home, Problem, Summary, Trouble};

/// The longest that [`Session::poll`] keeps a front end from its input.
const SLICE: Duration = Duration::from_millis(15);

/// What a front end gives the driver.
#[derive(Clone)]
pub struct Host {
    pub home: Home,
    pub attended: bool,
    pub waker: Waker,
}

pub enum Progress<Event> {
    /// Show these, at any pace, and poll again.
    Events(Vec<Event>),
    /// Poll again at once.
    Working,
    /// Poll again when woken.
    Thinking,
    /// Hide everything private, and call [`Session::take_seat`] once this human is at the keyboard.
    HandOver(usize),
    /// Submit this human's step, or poll again after `within`.
    Ask {
        human: usize,
        within: Option<Duration>,
    },
    Over,
}

pub struct Session<G: Game> {
    pub game: G,
    host: Host,
    seed: Seed,
    save: Save,
    clock: Clock,
    thinking: Option<Task<G::Step>>,
    /// The human who last took the keyboard.
    holder: Option<usize>,
    /// Whether the save has everything so far.
    saved: bool,
    recorded: bool,
    troubles: Vec<Trouble>,
}

/// Rebuilds a game from a save's lines, and returns it with its seed and its time.
pub fn rebuild<G: Game>(mut steps: Steps<'_>) -> Result<(G, Seed, Millis), Problem> {
    let Header { seed, setup, .. } = steps.header()?;
    let impossible = || Problem::Damaged { line: 1, cause: "no such game can be played".into() };
    let (mut game, mut time) = (G::new(setup, seed).ok_or_else(impossible)?, 0);
    steps.replay(|at, step: Option<G::Step>| {
        time = at.max(time);
        let Some(step) = step else { return Ok(()) };
        game.apply(at, &step)
            .map(drop)
            .map_err(|refusal| format!("the rules refuse this step: {refusal:?}"))
    })?;
    Ok((game, seed, time))
}

impl<G: Game> Session<G> {
    /// None if `setup` cannot be played.
    pub fn start(setup: G::Setup, seed: Seed, host: &Host) -> Option<Self> {
        let game = G::new(setup.clone(), seed)?;
        let players = game.humans().into_iter().map(|(_, name)| name.clone()).collect();
        let header = Header { game: G::KIND, seed, players, level: game.level(), setup };
        let mut session = Self::new(game, seed, 0, Save::create(&host.home, &header), host);
        session.flush();
        Some(session)
    }

    /// The file is not changed unless all of it has been read, and play has gone on.
    pub fn resume(path: &Path, host: &Host) -> Result<Self, Trouble> {
        let open = || {
            let save = Save::open(path)?;
            let (game, seed, time) = rebuild(save.steps())?;
            Ok(Self::new(game, seed, time, save, host))
        };
        open().map_err(|problem: Problem| problem.with(path))
    }

    fn new(game: G, seed: Seed, time: Millis, save: Save, host: &Host) -> Self {
        let (host, clock) = (host.clone(), Clock::stopped_at(time));
        Self {
            game,
            host,
            seed,
            save,
            clock,
            thinking: None,
            holder: None,
            saved: true,
            recorded: false,
            troubles: Vec::new(),
        }
    }

    pub fn rematch(&self) -> Option<Self> {
        let seed = self.seed.derive("rematch", 0);
        Self::start(self.game.rematch(seed), seed, &self.host)
    }

    pub fn moment(&self) -> Moment {
        Moment { now: self.clock.now(), attended: self.host.attended }
    }

    pub fn waker(&self) -> &Waker {
        &self.host.waker
    }

    pub fn is_saved(&self) -> bool {
        self.saved
    }

    /// What has gone wrong with files since this was last asked.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Stops the clock until the next poll.
    pub fn pause(&mut self) {
        self.clock.stop();
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.game.is_timed(self.moment())
    }

    pub fn is_hot_seat(&self) -> bool {
        G::HIDES_CARDS && self.game.humans().len() > 1
    }

    /// The human whose cards may be shown. In hot-seat that is only during their own turn.
    pub fn viewer(&self) -> Option<usize> {
        if self.is_hot_seat() {
            self.holder.filter(|&holder| self.game.human_to_act() == Some(holder))
        } else {
            self.game.humans().first().map(|&(human, _)| human)
        }
    }

    pub fn name_of(&self, human: usize) -> &str {
        self.game
            .humans()
            .into_iter()
            .find(|&(number, _)| number == human)
            .map_or("", |(_, name)| Name::as_str(name))
    }

    pub fn take_seat(&mut self, human: usize) {
        self.holder = Some(human);
    }

    /// Moves the game on until there is something to show or to wait for.
    pub fn poll(&mut self) -> Progress<G::Event> {
        self.clock.start();
        let started = Instant::now();
        let progress = loop {
            if let Some(progress) = self.advance() {
                break progress;
            } else if started.elapsed() > SLICE {
                break Progress::Working;
            }
        };
        self.flush();
        progress
    }

    /// Takes one step, and returns none if it had nothing to show.
    fn advance(&mut self) -> Option<Progress<G::Event>> {
        let moment = self.moment();
        let (at, step) = match self.game.next(moment) {
            Next::Step(at, step) => (at, step),
            Next::Think(thought) => {
                let task =
                    self.thinking.get_or_insert_with(|| Task::spawn(&self.host.waker, thought));
                let Some(step) = task.finished() else { return Some(Progress::Thinking) };
                (self.game.stamp(moment), step)
            }
            Next::Wait { human, .. } if self.is_hot_seat() && self.holder != Some(human) => {
                self.holder = None;
                self.pause();
                return Some(Progress::HandOver(human));
            }
            Next::Wait { human, until } => {
                let within =
                    until.map(|until| Duration::from_millis(until.saturating_sub(moment.now)));
                return Some(Progress::Ask { human, within });
            }
            Next::Over => {
                self.finish();
                return Some(Progress::Over);
            }
        };
        let events =
            self.apply(at, &step).expect("a game only proposes steps that its rules allow");
        (!events.is_empty()).then_some(Progress::Events(events))
    }

    /// Takes a human's step.
    pub fn submit(&mut self, step: &G::Step) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.apply(self.game.stamp(self.moment()), step)?;
        self.flush();
        self.save.sync_soon();
        Ok(events)
    }

    fn apply(&mut self, at: Millis, step: &G::Step) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.game.apply(at, step)?;
        self.thinking = None;
        self.holder.take_if(|_| events.iter().any(G::draws_a_crowd));
        self.save.push(at, step, steps::Progress::Moves(0));
        if !events.is_empty() || self.game.has_more_to_export() {
            // The step reaches the disk before its export, so that a crash never exports it twice.
            self.flush();
            self.troubles.extend(self.game.export(&events).err());
        }
        Ok(events)
    }

    fn flush(&mut self) {
        let written = self.save.flush();
        self.note_write(written);
    }

    fn note_write(&mut self, written: io::Result<()>) {
        let was_saved = std::mem::replace(&mut self.saved, written.is_ok());
        self.troubles.extend(
            written
                .err()
                .filter(|_| was_saved)
                .map(|error| Problem::unwritable(error).with(self.save.path())),
        );
    }

    /// The save goes only once the results are safe.
    fn finish(&mut self) {
        self.pause();
        if std::mem::replace(&mut self.recorded, true) {
            return;
        }
        let summary = Summary {
            game: G::KIND,
            time: jiff::Timestamp::now(),
            players: self.game.humans().into_iter().map(|(_, name)| name.clone()).collect(),
            level: self.game.level(),
            finishes: self.game.finishes(),
        };
        self.troubles.extend(self.save.keep::<G::Step>(summary, None).err());
    }
}

/// Leaving a timed game notes the time, so that resuming does not give it back.
impl<G: Game> Drop for Session<G> {
    fn drop(&mut self) {
        if self.is_on_the_clock() {
            self.save.note_time(self.clock.now(), steps::Progress::Moves(0));
        }
        let _ = self.save.ensure();
    }
}
