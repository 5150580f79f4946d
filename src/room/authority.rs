//! The room: the authority for one game. It has no thread or wall clock inside, and is told the time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::ending::Withheld;
use super::game::{Game, Next, Thought};
use super::headway::Headway;
use super::keeper::Keeper;
use super::member::Member;
use super::message::{Status, Update};
use super::task::{Task, Waker};
use super::timing::Timing;
use super::venue::Venue;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::Trouble;
use crate::store::settings::Speed;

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
    pub(super) members: BTreeMap<LinkId, Member<G>>,
    links_made: u64,
    thinking: Option<Task<G::Step>>,
    pub(super) held: Option<HeldStep<G::Step>>,
    pub(super) withheld: Option<Withheld<G>>,
    /// Called when a thought ends.
    alarm: Waker,
    pub(super) keeper: Keeper,
    headway: Headway,
    /// Why the room was closed.
    closure: Option<Status>,
}

impl<G: Game> Room<G> {
    /// `time` is how long the game has been played so far.
    pub fn new(game: G, seed: GameSeed, time: Millis, keeper: Keeper, venue: &Venue) -> Self {
        Self {
            timing: Timing::new(time, game.players().len(), venue),
            game,
            seed,
            members: BTreeMap::new(),
            links_made: 0,
            thinking: None,
            held: None,
            withheld: None,
            alarm: venue.waker.clone(),
            keeper,
            headway: Headway::default(),
            closure: None,
        }
    }

    /// None if `setup` cannot be played.
    pub fn start(mut setup: G::Setup, seed: GameSeed, venue: &Venue) -> Option<Self> {
        if let Some(house) = &venue.house {
            G::obey_house(&mut setup, house);
        }
        G::recall(&mut setup, &venue.home);
        let game = G::new(setup.clone(), seed)?;
        let keeper = Keeper::for_new(&game, setup, seed, venue);
        Some(Self::new(game, seed, 0, keeper, venue))
    }

    pub fn rematch(&self, venue: &Venue) -> Option<Self> {
        let seed = self.seed.derive("rematch", 0);
        Self::start(self.game.rematch(seed.plain()), seed, venue)
    }

    pub fn players(&self) -> Vec<Name> {
        self.game.players()
    }

    pub fn now(&self, wall: Millis) -> Millis {
        self.timing.clock.reading(wall)
    }

    pub fn is_timed(&self, wall: Millis) -> bool {
        self.game.is_timed(self.timing.moment(wall))
    }

    /// Admits a link that speaks for `players`.
    pub fn admit(&mut self, players: Vec<PlayerId>, speed: Option<Speed>, waker: Waker) -> LinkId {
        self.links_made += 1;
        let link = LinkId(self.links_made);
        players.iter().for_each(|&player| self.timing.note_arrival(player));
        self.members.insert(link, Member::new(players, speed, waker));
        self.count_links();
        link
    }

    /// The game goes on without this link, for as long as anyone keeps the room.
    pub fn dismiss(&mut self, link: LinkId, wall: Millis) {
        let Some(gone) = self.members.remove(&link) else { return };
        for player in gone.players() {
            if !self.members.values().any(|member| member.players().contains(player)) {
                self.timing.note_departure(*player, wall);
            }
        }
        self.count_links();
    }

    fn count_links(&mut self) {
        let speaking = self.members.values().map(|member| member.players().len());
        self.timing.one_link = !self.timing.is_shared
            && speaking.filter(|&players| players > 0).eq([self.timing.player_count()]);
    }

    pub fn holds_everyone(&self, link: LinkId) -> bool {
        self.timing.one_link && !self.is_withholding() && !self.members[&link].players().is_empty()
    }

    pub fn is_hot_seat(&self, link: LinkId) -> bool {
        self.members[&link].is_hot_seat()
    }

    pub fn has_unread(&self, link: LinkId) -> bool {
        self.members[&link].has_unread()
    }

    pub fn view(&self, link: LinkId, wall: Millis) -> G::View {
        let moment = self.timing.moment(wall);
        self.game.view(self.members[&link].viewer(&self.game, moment), moment)
    }

    /// Why the room takes no more steps.
    pub fn halt(&self) -> Option<Status> {
        self.closure.or_else(|| self.has_stalled().then_some(Status::Stalled))
    }

    fn has_stalled(&self) -> bool {
        self.headway.has_stalled() && !self.game.is_over()
    }

    pub fn read(&mut self, link: LinkId, wall: Millis) -> Update<G> {
        let halt = self.halt();
        let member = self.members.get_mut(&link).expect("a link is a member until it is dropped");
        let mut update = member.read(&self.game, self.timing.moment(wall), halt);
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
        let at = self.game.time_of_step(Some(by), self.timing.moment(wall));
        self.take(at, step, Some(by), viewers, wall)?;
        self.write_out();
        self.keeper.sync_soon();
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
        self.keeper.sync_soon();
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
        let moment = self.timing.moment(wall);
        if let Some(HeldStep { by, step, .. }) = self.held.take_if(|held| held.until <= moment.now)
        {
            self.play(by, &step, &[by], wall).expect("nothing has happened since it was allowed");
            return Advance::Stepped;
        } else if let Some(held) = &self.held {
            return Advance::Resting(Some(Duration::from_millis(held.until - moment.now)));
        }
        self.game.think_aside(&self.alarm);
        let (at, step) = match self.game.next(moment) {
            Next::Step(at, step) => (at, step),
            Next::Think(thought) => {
                let at = self.game.time_of_step(None, moment);
                let Some(step) = self.think(thought) else { return Advance::Resting(None) };
                (at, step)
            }
            Next::Wait { until } => {
                let rest = until.map(|until| until.saturating_sub(moment.now));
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
        let moment = self.timing.moment(wall);
        let is_waiting = |member: &Member<G>| member.awaited(&self.game, moment).is_some();
        moment.one_link && self.members.values().any(is_waiting)
    }

    /// Starts `thought` unless it is under way, and returns its step once it has ended.
    fn think(&mut self, thought: Thought<G::Step>) -> Option<G::Step> {
        self.thinking.get_or_insert_with(|| Task::spawn(&self.alarm, thought)).finished()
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
        self.headway.note(self.game.milestone());
        self.keeper.record(&self.game, at, step);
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
        for member in self.members.values_mut() {
            let viewer = member.viewer_after(author, &self.game, self.timing.moment(wall));
            let beats = member.beats(&self.game, news, viewer);
            if beats.is_empty() {
                member.note_if_missed(&self.game, news);
                continue;
            }
            if beats.iter().any(|beat| !beat.pause.is_brief()) {
                member.gather();
            }
            let mut length: Duration = beats.iter().map(|beat| beat.length).sum();
            if self.timing.is_shared && member.waits_for_nothing() {
                length = length.max(LEAST_SHARED_PAUSE);
            }
            for &player in member.players() {
                self.timing.occupy(player, length, wall);
            }
            member.tell(&self.game, self.timing.moment(wall), beats);
        }
    }

    /// It takes no more steps, and every link is told why.
    pub fn close(&mut self, why: Status) {
        self.closure = Some(why);
        self.thinking = None;
        self.members.values().for_each(Member::wake);
    }

    /// Writes the steps taken so far.
    pub fn write_out(&mut self) {
        if !self.is_withholding() {
            self.keeper.write_out(&mut self.game);
        }
    }

    /// Makes sure that the game could be resumed as it is now, and says whether it could.
    pub fn secure(&mut self, wall: Millis) -> bool {
        if self.is_withholding() || self.closure == Some(Status::Over) {
            return self.keeper.ensure().is_ok();
        }
        // Noting the time means that resuming does not give it back.
        let time = self.is_timed(wall).then(|| self.now(wall));
        self.keeper.secure(&mut self.game, time)
    }

    /// What has gone wrong with files since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.keeper.take_troubles()
    }
}
