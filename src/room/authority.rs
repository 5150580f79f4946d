//! The room: the authority for one game. It has no thread or wall clock inside, and is told the time.

use std::time::Duration;

use super::config::RoomConfig;
use super::ending::{WithheldEnding, save_or_step_back};
use super::game::{Game, HostEvent, Next, ThinkJob};
use super::link_set::{LinkId, LinkSet};
use super::link_state::LinkState;
use super::message::{Status, Update};
use super::save_writer::SaveWriter;
use super::stall::StallDetector;
use super::timers::RoomTimers;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::settings::Speed;
use crate::store::{FileError, Home};
use crate::task::{Task, Waker};

/// What came of trying to move the game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Stepped,
    /// There is nothing to do for so long, or until a player acts or a thought ends.
    Resting(Option<Duration>),
    /// The game is over, and has yet to be put away.
    Ended,
}

/// A player's step that waits, so that the time which they took over it does not show.
pub(super) struct HeldStep<Step> {
    pub until: Millis,
    pub by: PlayerId,
    pub step: Step,
}

pub struct Room<G: Game> {
    pub(super) game: G,
    seed: GameSeed,
    pub(super) timing: RoomTimers,
    pub(super) links: LinkSet<G>,
    thinking: Option<Task<G::Step>>,
    pub(super) held: Option<HeldStep<G::Step>>,
    withheld: Option<WithheldEnding<G>>,
    pub(super) save_writer: SaveWriter,
    stall_detector: StallDetector,
    /// Why the room was closed.
    closure: Option<Status>,
}

impl<G: Game> Room<G> {
    /// `time` is how long the game has been played so far.
    pub fn new(
        game: G,
        seed: GameSeed,
        time: Millis,
        save_writer: SaveWriter,
        config: &RoomConfig,
    ) -> Self {
        Self {
            timing: RoomTimers::new(time, game.info().players.len(), config),
            game,
            seed,
            links: LinkSet::new(),
            thinking: None,
            held: None,
            withheld: None,
            save_writer,
            stall_detector: StallDetector::default(),
            closure: None,
        }
    }

    /// None if `setup` cannot be played.
    pub fn start(setup: G::Setup, seed: GameSeed, config: &RoomConfig) -> Option<Self> {
        let game = G::new(setup.clone(), seed)?;
        let save_writer = SaveWriter::for_new(&game, setup, seed, config);
        Some(Self::new(game, seed, 0, save_writer, config))
    }

    pub fn rematch(&self, config: &RoomConfig) -> Option<Self> {
        let seed = self.seed.derive("rematch", 0);
        Self::start(self.game.rematch(seed.plain(), config), seed, config)
    }

    pub fn players(&self) -> Vec<Name> {
        self.game.info().players
    }

    pub fn now(&self, wall: Millis) -> Millis {
        self.timing.clock.reading(wall)
    }

    pub fn is_timed(&self, wall: Millis) -> bool {
        self.game.is_timed(self.timing.context(wall))
    }

    /// Admits a link that speaks for `players`.
    pub fn admit(&mut self, players: Vec<PlayerId>, speed: Option<Speed>, waker: Waker) -> LinkId {
        self.links.add(LinkState::new(players, speed, waker), &mut self.timing)
    }

    /// The game goes on without this link, for as long as anyone keeps the room.
    pub fn dismiss(&mut self, link: LinkId, wall: Millis) {
        self.links.remove(link, &mut self.timing, wall);
    }

    pub fn holds_everyone(&self, link: LinkId) -> bool {
        self.timing.one_link && !self.is_withholding() && !self.links[link].players().is_empty()
    }

    pub fn is_hot_seat(&self, link: LinkId) -> bool {
        self.links[link].is_hot_seat()
    }

    pub fn has_unread(&self, link: LinkId) -> bool {
        self.links[link].has_unread()
    }

    pub fn view(&self, link: LinkId, wall: Millis) -> G::View {
        let context = self.timing.context(wall);
        self.game.view(self.links[link].viewer(&self.game, context), context)
    }

    /// Why the room takes no more steps.
    pub fn halt(&self) -> Option<Status> {
        self.closure.or_else(|| self.has_stalled().then_some(Status::Stalled))
    }

    fn has_stalled(&self) -> bool {
        self.stall_detector.has_stalled() && !self.game.is_over()
    }

    pub fn read(&mut self, link: LinkId, wall: Millis) -> Update<G> {
        let halt = self.halt();
        let link_state = &mut self.links[link];
        let mut update = link_state.read(&self.game, self.timing.context(wall), halt);
        let is_answered = update.status == Status::Asked && self.held.is_some();
        if is_answered || (self.withheld.is_some() && halt.is_none()) {
            update.status = Status::Playing;
        }
        update
    }

    /// Takes a player's own step, which overtakes whatever was still on show for `viewers`.
    pub(super) fn play(
        &mut self,
        by: PlayerId,
        at: Millis,
        step: &G::Step,
        viewers: &[PlayerId],
        wall: Millis,
    ) -> Result<(), G::Refusal> {
        self.take(at, step, Some(by), viewers, wall)?;
        self.write_out();
        self.save_writer.sync_soon();
        Ok(())
    }

    /// Takes a step that comes from outside the game, such as someone's arrival.
    fn impose(&mut self, step: &G::Step, wall: Millis) -> Result<(), G::Refusal> {
        // A game whose ending is withheld is over, and it no longer matters who comes or goes.
        if self.is_withholding() {
            return Ok(());
        }
        self.take(self.now(wall), step, None, &[], wall)?;
        self.write_out();
        self.save_writer.sync_soon();
        Ok(())
    }

    /// Takes the steps that the game wants after `event`.
    pub fn react_to(&mut self, event: HostEvent<'_>, wall: Millis) -> Result<(), G::Refusal> {
        for step in self.game.steps_after(event) {
            self.impose(&step, wall)?;
        }
        Ok(())
    }

    /// Takes a step that adds a player.
    pub fn enrol(&mut self, step: &G::Step, wall: Millis) -> Result<PlayerId, G::Refusal> {
        self.impose(step, wall)?;
        Ok(self.timing.add_player())
    }

    /// Takes at most one step that is not a player's. It also ends a pause.
    pub fn advance(&mut self, wall: Millis) -> Advance {
        if self.closure.is_none()
            && let Some(advance) = self.retry_ending(wall)
        {
            return advance;
        }
        if self.halt().is_some() || self.waits_for_a_hand_over(wall) {
            self.timing.clock.stop(wall);
            return Advance::Resting(None);
        }
        self.timing.clock.start(wall);
        let context = self.timing.context(wall);
        if let Some(HeldStep { by, step, .. }) = self.held.take_if(|held| held.until <= context.now)
        {
            self.play(by, context.now, &step, &[by], wall)
                .expect("nothing has happened since it was allowed");
            return Advance::Stepped;
        } else if let Some(held) = &self.held {
            return Advance::Resting(Some(Duration::from_millis(held.until - context.now)));
        }
        let (at, step) = match self.game.next(context) {
            Next::Step(at, step) => (at, step),
            Next::Think(at, thought) => {
                let Some(step) = self.think(thought) else { return Advance::Resting(None) };
                (at, step)
            }
            Next::Wait { until } => {
                let rest = until.map(|until| until.saturating_sub(context.now));
                return Advance::Resting(rest.map(Duration::from_millis));
            }
            Next::Over => return Advance::Ended,
        };
        self.take(at, &step, None, &[], wall)
            .expect("a game only proposes steps that its rules allow");
        Advance::Stepped
    }

    /// Only a link that holds everyone can keep the game waiting.
    fn waits_for_a_hand_over(&self, wall: Millis) -> bool {
        let context = self.timing.context(wall);
        context.one_link
            && self.links.iter().any(|link| link.awaited(&self.game, context).is_some())
    }

    /// Starts `thought` unless it is under way, and returns its step once it has ended.
    fn think(&mut self, thought: ThinkJob<G::Step>) -> Option<G::Step> {
        let start = || Task::spawn_as(thought.length, &self.timing.waker, thought.work);
        self.thinking.get_or_insert_with(start).finished()
    }

    /// Applies, records and announces a step, which overtakes what was on show for `viewers`.
    fn take(
        &mut self,
        at: Millis,
        step: &G::Step,
        author: Option<PlayerId>,
        viewers: &[PlayerId],
        wall: Millis,
    ) -> Result<(), G::Refusal> {
        let was_over = self.game.is_over();
        let news = self.game.apply(at, step)?;
        self.thinking = None;
        self.timing.stepped_at = at;
        self.stall_detector.note(self.game.progress().milestone);
        self.save_writer.record(&self.game, at, step);
        for &player in viewers {
            self.timing.release(player, wall);
        }
        if self.game.is_over() && !was_over {
            self.announce_ending(news, author, wall);
        } else {
            self.announce(&news, author, wall);
        }
        Ok(())
    }

    fn announce(&mut self, news: &[G::News], author: Option<PlayerId>, wall: Millis) {
        self.links.announce(&self.game, news, author, &mut self.timing, wall);
    }

    /// Announces the step that has ended the game, now or once it is safe on the disk.
    fn announce_ending(&mut self, news: Vec<G::News>, author: Option<PlayerId>, wall: Millis) {
        let Some(before) = save_or_step_back(&mut self.save_writer, &self.timing) else {
            return self.announce(&news, author, wall);
        };
        let ended = std::mem::replace(&mut self.game, before);
        self.withheld = Some(WithheldEnding::new(ended, news, author, wall));
        self.timing.clock.stop(wall);
        self.links.wake_all();
    }

    pub fn is_withholding(&self) -> bool {
        self.withheld.is_some()
    }

    /// None unless an ending is withheld.
    fn retry_ending(&mut self, wall: Millis) -> Option<Advance> {
        if let Err(rest) = self.withheld.as_mut()?.retry(&mut self.save_writer, wall) {
            return Some(Advance::Resting(Some(rest)));
        }
        let ending = self.withheld.take()?;
        self.game = ending.game;
        self.announce(&ending.news, ending.author, wall);
        Some(Advance::Stepped)
    }

    /// Moves a game that has ended to the library. False if that is to be tried again.
    pub fn finish(&mut self, home: &Home) -> bool {
        let kept = self.save_writer.keep(&mut self.game, home);
        // Someone at home whose disk never took a save has had their one warning.
        if let Err(cause) = &kept
            && (self.timing.is_hosted || self.save_writer.was_written())
        {
            self.save_writer.report_delay(cause);
        }
        self.close(Status::Over);
        kept.is_ok()
    }

    /// It takes no more steps, and every link is told why.
    pub fn close(&mut self, why: Status) {
        self.closure = Some(why);
        self.thinking = None;
        self.links.wake_all();
    }

    /// Writes the steps taken so far.
    pub fn write_out(&mut self) {
        if !self.is_withholding() {
            self.save_writer.write_out(&mut self.game);
        }
    }

    /// Makes sure that the game could be resumed as it is now, and says whether it could.
    pub fn secure(&mut self, wall: Millis) -> bool {
        if self.is_withholding() || self.closure == Some(Status::Over) {
            return self.save_writer.ensure().is_ok();
        }
        // Noting the time means that resuming does not give it back. A slow game's is the host's to keep.
        let is_noted = self.is_timed(wall) && self.game.slow_turn().is_none();
        let time = is_noted.then(|| self.now(wall));
        self.save_writer.secure(&mut self.game, time)
    }

    /// What has gone wrong with files since this was last asked.
    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        self.save_writer.take_file_errors()
    }
}
