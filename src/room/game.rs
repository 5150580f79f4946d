//! What a room needs to know of a game.

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::config::RoomConfig;
use super::pacing::Pacing;
use super::play_context::PlayContext;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::game_options::GameOptions;
use crate::store::profile::Profile;
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::store::{FileError, GameId, GameKind};
use crate::task::JobLength;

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

pub struct ThinkJob<Step> {
    pub length: JobLength,
    pub work: Box<dyn FnOnce(&AtomicBool) -> Step + Send>,
}

/// What a finished game changes in one player's profile. Making it twice is like making it once.
pub type ProfileUpdate = Box<dyn FnOnce(&GameId, &mut Profile) + Send>;

pub enum Next<Step> {
    Step(Millis, Step),
    /// Work out a step in the background, stopping early if the flag is set. The time is the one
    /// that the step gets if it is ready now.
    Think(Millis, ThinkJob<Step>),
    /// Ask again at `until`, or when a player has acted.
    Wait {
        until: Option<Millis>,
    },
    Over,
}

/// What a game makes of a player's intent.
pub enum IntentResult<Step> {
    /// With the time that it gets in the log.
    Step(Millis, Step),
    /// A step in a shared room that must not be timed exactly, because the time that its player
    /// took would tell the others something.
    Disguised(Step),
    /// It has changed what is on show, and is no step.
    Gesture,
}

/// Something that happens on a host, outside the game.
#[derive(Clone, Copy)]
pub enum HostEvent<'a> {
    Arrived(PlayerId),
    /// By choice, and not by being cut off.
    Left(PlayerId),
    /// A person has taken a name. The function says whether a name is a person's.
    NameTaken(&'a dyn Fn(&Name) -> bool),
}

/// What a list of games shows of one.
pub struct GameInfo {
    /// The humans, in the order of their [`PlayerId`]s.
    pub players: Vec<Name>,
    /// None if no CPU plays.
    pub level: Option<Level>,
    /// Whether its result says nothing of the players, and so is not counted.
    pub is_practice: bool,
}

/// What a game wants of one player now.
#[derive(Clone, Copy)]
pub struct PlayerStatus {
    pub turn: TurnId,
    /// Whether the game is waiting for their decision.
    pub is_asked: bool,
    pub keyboard: KeyboardNeed,
}

/// Whether a player should now have a keyboard that several share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardNeed {
    None,
    /// They need it to themselves.
    Alone,
    /// They are asked something that the others may watch.
    InTheOpen,
}

/// How far a game has come.
pub struct GameProgress {
    /// As the library shows it.
    pub shown: Progress,
    /// A number that grows as the game nears its end. A room stops a game in which it reaches no
    /// new height for thousands of steps. None if the rules allow no circles.
    pub milestone: Option<usize>,
}

/// Whose move it is in a game that has days for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlowTurn {
    pub mover: PlayerId,
    /// By the game's own clock.
    pub deadline: Millis,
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

    /// The setup of another game between the same players.
    fn rematch(&self, seed: Seed, config: &RoomConfig) -> Self::Setup;

    /// The same for a shared room, as options that `maker` would give.
    fn rematch_options(&self, maker: PlayerId) -> GameOptions;

    fn info(&self) -> GameInfo;

    /// Checks that `by` may do this now. Only a gesture changes anything here.
    fn respond(
        &mut self,
        by: PlayerId,
        intent: Self::Intent,
        context: PlayContext<'_>,
    ) -> Result<IntentResult<Self::Step>, Self::Refusal>;

    /// What happens next if no player acts.
    fn next(&mut self, context: PlayContext<'_>) -> Next<Self::Step>;

    /// The same path serves a live step and a saved one. A refused step changes nothing.
    fn apply(&mut self, at: Millis, step: &Self::Step) -> Result<Vec<Self::News>, Self::Refusal>;

    fn status_of(&self, player: PlayerId, context: PlayContext<'_>) -> PlayerStatus;

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> Self::View;

    /// A viewer's part of what has just happened, and how long that takes to follow.
    fn seen_by(&self, news: &Self::News, viewer: Viewer) -> Option<(Self::Event, Pacing)>;

    /// Whether real time is part of the game.
    fn is_timed(&self, context: PlayContext<'_>) -> bool;

    fn progress(&self) -> GameProgress;

    fn is_over(&self) -> bool;

    fn finishes(&self) -> Vec<Finish>;

    fn profile_update(&self, _: PlayerId) -> Option<ProfileUpdate> {
        None
    }

    /// False if an onlooker would learn what some player may not know.
    fn may_be_watched(&self) -> bool {
        true
    }

    fn slow_turn(&self) -> Option<SlowTurn> {
        None
    }

    /// The steps that follow from something outside the game.
    fn steps_after(&self, _: HostEvent<'_>) -> Vec<Self::Step> {
        Vec::new()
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
