//! The room: the authority for one game. It has no thread or wall clock inside, and is told the time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::config::RoomConfig;
use super::ending::WithheldEnding;
use super::game::{Game, Next, ThinkJob};
use super::link_state::LinkState;
use super::message::{Status, Update};
use super::save_writer::SaveWriter;
use super::stall::StallDetector;
use super::timing::Timing;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::FileError;
use crate::store::settings::Speed;
use crate::task::{Task, Waker};

/// In a shared room even a script is given this long for each update, so that it misses none.
const LEAST_SHARED_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(u64);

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
    pub(super) timing: Timing,
    pub(super) links: BTreeMap<LinkId, LinkState<G>>,
    links_made: u64,
    thinking: Option<Task<G::Step>>,
    pub(super) held: Option<HeldStep<G::Step>>,
    pub(super) withheld: Option<WithheldEnding<G>>,
    /// Called when a thought ends.
    waker: Waker,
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
            timing: Timing::new(time, game.players().len(), config),
            game,
            seed,
            links: BTreeMap::new(),
            links_made: 0,
            thinking: None,
            held: None,
            withheld: None,
            waker: config.waker.clone(),
            save_writer,
            stall_detector: StallDetector::default(),
            closure: None,
        }
    }

    /// None if `setup` cannot be played.
    pub fn start(mut setup: G::Setup, seed: GameSeed, config: &RoomConfig) -> Option<Self> {
        if let Some(host_rules) = &config.host_rules {
            G::obey_house(&mut setup, host_rules);
        }
        G::recall(&mut setup, &config.home);
        let game = G::new(setup.clone(), seed)?;
        let save_writer = SaveWriter::for_new(&game, setup, seed, config);
        Some(Self::new(game, seed, 0, save_writer, config))
    }

    pub fn rematch(&self, config: &RoomConfig) -> Option<Self> {
        let seed = self.seed.derive("rematch", 0);
        Self::start(self.game.rematch(seed.plain()), seed, config)
    }

    pub fn players(&self) -> Vec<Name> {
        self.game.players()
    }

    pub fn now(&self, wall: Millis) -> Millis {
        self.timing.clock.reading(wall)
    }

    pub fn is_timed(&self, wall: Millis) -> bool {
        self.game.is_timed(self.timing.context(wall))
    }

    /// Admits a link that speaks for `players`.
    pub fn admit(&mut self, players: Vec<PlayerId>, speed: Option<Speed>, waker: Waker) -> LinkId {
        self.links_made += 1;
        let link = LinkId(self.links_made);
        players.iter().for_each(|&player| self.timing.note_arrival(player));
        self.links.insert(link, LinkState::new(players, speed, waker));
        self.count_links();
        link
    }

    /// The game goes on without this link, for as long as anyone keeps the room.
    pub fn dismiss(&mut self, link: LinkId, wall: Millis) {
        let Some(gone) = self.links.remove(&link) else { return };
        for player in gone.players() {
            if !self.links.values().any(|link_state| link_state.players().contains(player)) {
                self.timing.note_departure(*player, wall);
            }
        }
        self.count_links();
    }

    fn count_links(&mut self) {
        let speaking = self.links.values().map(|link_state| link_state.players().len());
        self.timing.one_link = !self.timing.is_shared
            && speaking.filter(|&players| players > 0).eq([self.timing.player_count()]);
    }

    pub fn holds_everyone(&self, link: LinkId) -> bool {
        self.timing.one_link && !self.is_withholding() && !self.links[&link].players().is_empty()
    }

    pub fn is_hot_seat(&self, link: LinkId) -> bool {
        self.links[&link].is_hot_seat()
    }

    pub fn has_unread(&self, link: LinkId) -> bool {
        self.links[&link].has_unread()
    }

    pub fn view(&self, link: LinkId, wall: Millis) -> G::View {
        let context = self.timing.context(wall);
        self.game.view(self.links[&link].viewer(&self.game, context), context)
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
        let link_state = self.links.get_mut(&link).expect("a link is a member until it is dropped");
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
        step: &G::Step,
        viewers: &[PlayerId],
        wall: Millis,
    ) -> Result<(), G::Refusal> {
        let at = self.game.time_of_step(Some(by), self.timing.context(wall));
        self.take(at, step, Some(by), viewers, wall)?;
        self.write_out();
        self.save_writer.sync_soon();
        Ok(())
    }

    /// Takes a step that comes from outside the game, such as someone's arrival.
    pub fn impose(&mut self, step: &G::Step, wall: Millis) -> Result<(), G::Refusal> {
        // A game whose ending is withheld is over, and it no longer matters who comes or goes.
        if self.is_withholding() {
            return Ok(());
        }
        self.take(self.now(wall), step, None, &[], wall)?;
        self.write_out();
        self.save_writer.sync_soon();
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
            self.play(by, &step, &[by], wall).expect("nothing has happened since it was allowed");
            return Advance::Stepped;
        } else if let Some(held) = &self.held {
            return Advance::Resting(Some(Duration::from_millis(held.until - context.now)));
        }
        self.game.think_aside(&self.waker);
        let (at, step) = match self.game.next(context) {
            Next::Step(at, step) => (at, step),
            Next::Think(thought) => {
                let at = self.game.time_of_step(None, context);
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
        let is_waiting =
            |link_state: &LinkState<G>| link_state.awaited(&self.game, context).is_some();
        context.one_link && self.links.values().any(is_waiting)
    }

    /// Starts `thought` unless it is under way, and returns its step once it has ended.
    fn think(&mut self, thought: ThinkJob<G::Step>) -> Option<G::Step> {
        self.thinking.get_or_insert_with(|| Task::spawn(&self.waker, thought)).finished()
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
        self.stall_detector.note(self.game.milestone());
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

    /// Tells each link its part of `news`.
    pub(super) fn announce(&mut self, news: &[G::News], author: Option<PlayerId>, wall: Millis) {
        if news.is_empty() {
            return;
        }
        for link_state in self.links.values_mut() {
            let viewer = link_state.viewer_after(author, &self.game, self.timing.context(wall));
            let events = link_state.events(&self.game, news, viewer);
            if events.is_empty() {
                link_state.note_if_missed(&self.game, news);
                continue;
            }
            if events.iter().any(|timed| !timed.pause.is_brief()) {
                link_state.gather();
            }
            let mut length: Duration = events.iter().map(|timed| timed.length).sum();
            if self.timing.is_shared && link_state.waits_for_nothing() {
                length = length.max(LEAST_SHARED_PAUSE);
            }
            for &player in link_state.players() {
                self.timing.occupy(player, length, wall);
            }
            link_state.tell(&self.game, self.timing.context(wall), events);
        }
    }

    /// It takes no more steps, and every link is told why.
    pub fn close(&mut self, why: Status) {
        self.closure = Some(why);
        self.thinking = None;
        self.links.values().for_each(LinkState::wake);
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
        // Noting the time means that resuming does not give it back.
        let time = self.is_timed(wall).then(|| self.now(wall));
        self.save_writer.secure(&mut self.game, time)
    }

    /// What has gone wrong with files since this was last asked.
    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        self.save_writer.take_file_errors()
    }
}
