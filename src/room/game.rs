//! What a room needs to know of a game.

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::config::HostRules;
use super::pause::Pause;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::profile::Profile;
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::store::{FileError, GameId, GameKind, Home};
use crate::task::Waker;

/// What passes between a room and a front end. It is all that `ui` knows of a game.
pub trait Protocol: 'static {
    const KIND: GameKind;
    /// What a player wants to do.
    type Intent: Send;
    /// Why they may not.
    type Refusal: Debug;
    /// Something that happened, as one viewer knows it.
    type Event: Send;
    /// All that one viewer knows of the present.
    type View: Send;
}

/// Changes whenever an answer to a player's earlier view would no longer mean what they meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId(pub u64);

/// The present, as a game needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct PlayContext<'a> {
    /// How long the game has been played, without its pauses.
    pub now: Millis,
    /// Whether people are at terminals, and not a script at a pipe.
    pub attended: bool,
    /// Whether one link holds every human, so that nobody can be wronged by an undo or a pause.
    pub one_link: bool,
    /// Whether the machine is a host's, and must be left free for other games.
    pub is_hosted: bool,
    /// Whether the players are each on their own connection, so that nobody may hold it up.
    pub is_shared: bool,
    /// Whether it is a host's league, which anyone may yet come to.
    pub is_open_to_all: bool,
    /// When the latest step was taken.
    pub stepped_at: Millis,
    /// By player: when they will have been shown everything so far.
    pub ready_at: &'a [Millis],
    /// By player: since when they have had no link.
    pub away_since: &'a [Option<Millis>],
}

impl PlayContext<'_> {
    /// For looking at a game that nobody is playing.
    pub const AT_REST: Self = Self {
        now: 0,
        attended: false,
        one_link: true,
        is_hosted: false,
        is_shared: false,
        is_open_to_all: false,
        stepped_at: 0,
        ready_at: &[],
        away_since: &[],
    };

    /// Since when no player has had a link, in a game to which nobody else can come.
    pub fn deserted_since(self) -> Option<Millis> {
        if !self.is_shared || self.is_open_to_all {
            return None;
        }
        self.away_since.iter().try_fold(0, |latest, &since| Some(since?.max(latest)))
    }

    /// When a player who is to decide will first have seen the question.
    pub fn asked_at(self, player: PlayerId) -> Millis {
        self.stepped_at.max(self.ready_at[player.index()])
    }

    /// When everyone will have been shown everything so far, unless they have been.
    pub fn still_showing_until(self) -> Option<Millis> {
        self.ready_at.iter().copied().max().filter(|&ready| ready > self.now)
    }
}

pub type ThinkJob<Step> = Box<dyn FnOnce(&AtomicBool) -> Step + Send>;

/// What a finished game changes in one player's profile. Making it twice is like making it once.
pub type ProfileUpdate = Box<dyn FnOnce(&GameId, &mut Profile) + Send>;

pub enum Next<Step> {
    Step(Millis, Step),
    /// Work out a step in the background, stopping early if the flag is set.
    Think(ThinkJob<Step>),
    /// Ask again at `until`, or when a player has acted.
    Wait {
        until: Option<Millis>,
    },
    Over,
}

/// One game's rules together with its CPUs.
pub trait Game: Protocol + Sized + Send {
    const HIDES_CARDS: bool;
    type Setup: Clone + Serialize + DeserializeOwned;
    type Step: Serialize + DeserializeOwned + Send + 'static;
    /// Something that happened, hidden parts included.
    type News: Send;

    /// None if no such game can be played, which only a damaged save asks for.
    fn new(setup: Self::Setup, seed: GameSeed) -> Option<Self>;

    /// Brings a new game's setup within the rules of a host.
    fn obey_house(_: &mut Self::Setup, _: &HostRules) {}

    /// Adds to a new game's setup what is remembered of its players.
    fn recall(_: &mut Self::Setup, _: &Home) {}

    /// Called after a save has been replayed, with the format in which its game was begun.
    fn was_begun_in(&mut self, _format: u64) {}

    /// The setup of another game between the same players.
    fn rematch(&self, seed: Seed) -> Self::Setup;

    /// The humans, in the order of their [`PlayerId`]s.
    fn players(&self) -> Vec<Name>;

    /// None if no CPU plays.
    fn level(&self) -> Option<Level>;

    /// The step that `by` is asking for, if it is theirs to take now.
    fn step_for(
        &self,
        by: PlayerId,
        intent: Self::Intent,
        context: PlayContext<'_>,
    ) -> Result<Self::Step, Self::Refusal>;

    /// Takes an intent that changes what is on show but is no step, if it is such a one.
    fn take_gesture(&mut self, _by: PlayerId, _: &Self::Intent) -> bool {
        false
    }

    /// Whether the time that a player took over this step would tell the others something.
    fn is_timing_a_tell(&self, _: &Self::Step) -> bool {
        false
    }

    /// What gives back any name of an NPC's that has become a person's.
    fn steps_to_free_names(&self, _: &HostRules) -> Vec<Self::Step> {
        Vec::new()
    }

    /// What follows from a player's choosing to leave a shared room, and from their coming to it.
    fn step_on_leaving(&self, _: PlayerId) -> Option<Self::Step> {
        None
    }

    fn step_on_arriving(&self, _: PlayerId) -> Option<Self::Step> {
        None
    }

    /// The same path serves a live step and a saved one. A refused step changes nothing.
    fn apply(&mut self, at: Millis, step: &Self::Step) -> Result<Vec<Self::News>, Self::Refusal>;

    /// Starts and collects any thoughts during which the rest of the game goes on. Each calls
    /// `waker` when it ends.
    fn think_aside(&mut self, _alarm: &Waker) {}

    fn next(&self, context: PlayContext<'_>) -> Next<Self::Step>;

    /// Whether the game is waiting for this player's decision.
    fn is_asked(&self, player: PlayerId, context: PlayContext<'_>) -> bool;

    /// Whether this player should now have a keyboard that several share.
    fn needs_keyboard(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        self.is_asked(player, context)
    }

    /// Whether this player is asked something that everyone at their keyboard may watch.
    fn is_asked_in_the_open(&self, _: PlayerId, _: PlayContext<'_>) -> bool {
        false
    }

    fn turn_of(&self, player: PlayerId) -> TurnId;

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> Self::View;

    fn seen_by(&self, news: &Self::News, viewer: Viewer) -> Option<Self::Event>;

    /// How long an event that has just happened takes to follow.
    fn pause_after(&self, event: &Self::Event) -> Pause;

    /// Whether real time is part of the game.
    fn is_timed(&self, context: PlayContext<'_>) -> bool;

    /// The time of a step that a player, or else a finished thought, takes now. A game that no
    /// clock decides leaves real time out of its log.
    fn time_of_step(&self, _by: Option<PlayerId>, context: PlayContext<'_>) -> Millis {
        if self.is_timed(context) { context.now } else { 0 }
    }

    fn is_over(&self) -> bool;

    /// A number that grows as the game nears its end. A room stops a game in which it reaches no
    /// new height for thousands of steps. None if the rules allow no circles.
    fn milestone(&self) -> Option<usize> {
        None
    }

    fn progress(&self) -> Progress;

    fn finishes(&self) -> Vec<Finish>;

    /// Whether its result says nothing of the players, and so is not counted.
    fn is_practice(&self) -> bool {
        false
    }

    fn profile_update(&self, _: PlayerId) -> Option<ProfileUpdate> {
        None
    }

    /// Fewer steps that lead to the same game, if its log can grow too long to keep.
    fn condensed(&self) -> Option<Vec<(Millis, Self::Step)>> {
        None
    }

    /// Brings up to date whatever the game writes besides its save.
    fn export(&mut self, _: &GameId, _: ExportCheck) -> Result<(), FileError> {
        Ok(())
    }
}

/// How closely an export looks at what it wrote before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportCheck {
    /// Only when there is something new to write.
    IfNew,
    Always,
}
