//! A front end's only hold on a game. It has no way to the game's state, only to views and events.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::authority::{Advance, Room};
use super::config::RoomConfig;
use super::game::{Game, GameInfo};
use super::link_set::LinkId;
use super::message::{Command, Rejection, Status, Turn, Update};
use crate::Millis;
use crate::level::LevelChoice;
use crate::name::Name;
use crate::player::PlayerId;
use crate::random::GameSeed;
use crate::store::game_options::GameOptions;
use crate::store::settings::Speed;
use crate::store::{FileError, GameId, NoSpace};
use crate::task::Waker;

/// The longest that moving a game on keeps a front end from its input.
const SLICE: Duration = Duration::from_millis(15);

/// A room that links can be made to.
pub struct RoomHandle<G: Game> {
    room: Arc<Mutex<Room<G>>>,
    pub(super) config: Arc<RoomConfig>,
}

impl<G: Game> Clone for RoomHandle<G> {
    fn clone(&self) -> Self {
        Self { room: Arc::clone(&self.room), config: Arc::clone(&self.config) }
    }
}

impl<G: Game> RoomHandle<G> {
    /// None if `setup` cannot be played.
    pub fn start(setup: G::Setup, seed: GameSeed, config: &RoomConfig) -> Option<Self> {
        Some(Self::new(Room::start(setup, seed, config)?, config))
    }

    pub(super) fn new(room: Room<G>, config: &RoomConfig) -> Self {
        Self { room: Arc::new(Mutex::new(room)), config: Arc::new(config.clone()) }
    }

    /// A panic may have left the game half changed, so then the room is closed.
    pub(super) fn room(&self) -> MutexGuard<'_, Room<G>> {
        self.room.lock().unwrap_or_else(|poisoned| {
            self.room.clear_poison();
            let mut room = poisoned.into_inner();
            room.save_writer.release_save();
            room.close(Status::Broken);
            (self.config.waker)();
            room
        })
    }

    pub(super) fn wall(&self) -> Millis {
        self.config.clock.now()
    }

    /// Moves the game to the library, now or as soon as the disk allows.
    fn finish(&self, room: &mut Room<G>) {
        if !room.finish(&self.config.home) {
            let handle = self.clone();
            self.config.home.keep_trying(move || {
                let room = &mut *handle.room();
                room.save_writer.keep(&mut room.game, &handle.config.home).is_ok()
            });
        }
    }

    /// A link that speaks for `players`: one alone, several in hot-seat, or none as an onlooker.
    pub fn link(&self, players: Vec<PlayerId>, speed: Option<Speed>, waker: Waker) -> Link<G> {
        let is_an_onlooker = players.is_empty();
        let mut room = self.room();
        let id = room.admit(players, speed, waker);
        let first_view =
            Cell::new(self.config.is_shared().then(|| Box::new(room.view(id, self.wall()))));
        Link { id, handle: self.clone(), is_an_onlooker, first_view, turn: None, notice: None }
    }

    /// The link of a game that is played at one keyboard, by whoever opened the room.
    pub fn link_for_everyone(&self) -> Link<G> {
        let players = self.room().players().len();
        self.link_for(PlayerId::all(players).collect())
    }

    /// A link for whoever opened the room.
    pub fn link_for(&self, players: Vec<PlayerId>) -> Link<G> {
        self.link(players, self.config.speed, self.config.waker.clone())
    }
}

pub struct Link<G: Game> {
    handle: RoomHandle<G>,
    id: LinkId,
    is_an_onlooker: bool,
    /// A shared room may have moved on by the time that its front end looks.
    first_view: Cell<Option<Box<G::View>>>,
    /// What the view last handed out was for.
    turn: Option<Turn>,
    /// The room's notice that was last handed out.
    notice: Option<FileError>,
}

/// An update, and how long the front end may rest once it has shown it, unless it is woken.
pub struct Polled<G: Game> {
    pub update: Update<G>,
    pub rest: Option<Duration>,
}

impl<G: Game> Link<G> {
    fn wall(&self) -> Millis {
        self.handle.wall()
    }

    fn send(&self, command: Command<G::Intent>) -> Result<(), Rejection<G::Refusal>> {
        let mut room = self.handle.room();
        let outcome = room.obey(self.id, command, self.wall());
        if self.is_shared() {
            // Whatever follows at once, such as the next deal, belongs in the same frame.
            room.advance(self.wall());
        }
        drop(room);
        self.alert_the_driver();
        outcome
    }

    /// Only a shared room has one. In any other, the next poll moves the game on.
    fn alert_the_driver(&self) {
        if self.is_shared() {
            (self.handle.config.waker)();
        }
    }

    /// How things stood before the first update.
    pub fn first_view(&self) -> G::View {
        self.first_view
            .take()
            .map_or_else(|| self.handle.room().view(self.id, self.wall()), |view| *view)
    }

    /// Moves the game on until this link has something to show or to wait for, unless it is shared.
    pub fn poll(&mut self) -> Polled<G> {
        let mut room = self.handle.room();
        let rest = if self.is_shared() { None } else { self.move_on(&mut room) };
        let update = room.read(self.id, self.wall());
        self.turn = update.turn;
        Polled { update, rest }
    }

    fn move_on(&self, room: &mut Room<G>) -> Option<Duration> {
        let started = Instant::now();
        let mut rest = Some(Duration::ZERO);
        while !room.has_unread(self.id) && started.elapsed() < SLICE {
            match room.advance(self.wall()) {
                Advance::Stepped => {}
                Advance::Ended => self.handle.finish(room),
                Advance::Resting(length) => {
                    rest = length;
                    break;
                }
            }
        }
        room.write_out();
        rest
    }

    /// Answers the view last handed out. An answer that the game has moved on from is dropped.
    pub fn act(&mut self, intent: G::Intent) -> Result<(), G::Refusal> {
        let Some(turn) = self.turn else { return Ok(()) };
        match self.send(Command::Act(turn, intent)) {
            Err(Rejection::ByRule(refusal)) => Err(refusal),
            Ok(()) | Err(Rejection::Late | Rejection::NotAllowed) => Ok(()),
        }
    }

    pub fn take_seat(&mut self, player: PlayerId) {
        let _ = self.send(Command::TakeSeat(player));
    }

    /// Stops the clock until the next poll, if this link holds everyone.
    pub fn pause(&mut self) {
        if !self.is_shared() {
            let _ = self.send(Command::Pause);
        }
    }

    /// Says that the events so far have been shown. The game hurries if this link holds everyone.
    pub fn hurry(&mut self) {
        if !self.is_shared() {
            let _ = self.send(Command::Hurry);
        }
    }

    /// Says that its player is going by choice.
    pub fn leave(&mut self) {
        let _ = self.send(Command::Leave);
    }

    /// Whether the game goes on without this link.
    pub fn is_shared(&self) -> bool {
        self.handle.config.is_shared()
    }

    pub fn is_hosted(&self) -> bool {
        self.handle.config.host_rules.is_some()
    }

    pub fn is_an_onlooker(&self) -> bool {
        self.is_an_onlooker
    }

    /// Whether no other human could be wronged by a pause, an undo or a hint.
    pub fn holds_everyone(&self) -> bool {
        !self.is_shared() && self.handle.room().holds_everyone(self.id)
    }

    /// Whether its players must hide their cards from each other.
    pub fn is_hot_seat(&self) -> bool {
        self.handle.room().is_hot_seat(self.id)
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.handle.room().is_timed(self.wall())
    }

    /// The time against which a view's clocks are read.
    pub fn now(&self) -> Millis {
        self.handle.room().now(self.wall())
    }

    /// What the library calls its game.
    pub fn game_id(&self) -> Option<GameId> {
        self.handle.room().save_writer.id_in_library.clone()
    }

    pub fn name_of(&self, player: PlayerId) -> Name {
        self.handle.room().players().swap_remove(player.index())
    }

    /// Makes sure that the game could be resumed as it is now, and says whether it could.
    pub fn secure(&mut self) -> bool {
        self.is_shared() || self.handle.room().secure(self.wall())
    }

    /// What has gone wrong with files since this was last asked. In a shared room the players
    /// learn only of what touches their result, and the rest is the host's business.
    pub fn take_file_errors(&mut self) -> Vec<FileError> {
        let mut room = self.handle.room();
        let mut file_errors = if self.is_shared() { Vec::new() } else { room.take_file_errors() };
        if self.notice != room.save_writer.notice {
            self.notice.clone_from(&room.save_writer.notice);
            file_errors.extend(self.notice.clone());
        }
        file_errors
    }

    /// What starts another game between the same players, if they are all at this link.
    pub fn rematch(&self) -> Option<impl Fn() -> Result<Self, NoSpace> + use<G>> {
        let handle = self.handle.clone();
        let start = move || {
            handle.config.home.check_space()?;
            let room = handle.room().rematch(&handle.config).expect("the same setup was played");
            Ok(RoomHandle::new(room, &handle.config).link_for_everyone())
        };
        self.holds_everyone().then_some(start)
    }

    /// The options of another game in a shared room, and the other people. None for an onlooker.
    pub fn shared_rematch(&self) -> Option<(GameOptions, Vec<Name>)> {
        let room = self.handle.room();
        let own = *room.links[self.id].players().first().filter(|_| self.is_shared())?;
        let GameInfo { mut players, level, .. } = room.game.info();
        let mut options = GameOptions {
            game: G::KIND,
            players: players.clone(),
            is_on_a_host: true,
            is_shared: true,
            ..room.game.rematch_options(own)
        };
        if let Some(level) = level {
            options.set_level(LevelChoice::ALL[level as usize]);
        }
        players.remove(own.index());
        Some((options, players))
    }

    /// Whether the other player may take days.
    pub fn is_slow(&self) -> bool {
        self.handle.room().game.slow_turn().is_some()
    }

    pub fn is_a_hosts_league(&self) -> bool {
        self.is_shared() && self.handle.config.room_name().is_none()
    }
}

impl<G: Game> Drop for Link<G> {
    fn drop(&mut self) {
        self.handle.room().dismiss(self.id, self.wall());
        self.alert_the_driver();
    }
}
