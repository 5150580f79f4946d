//! What a front end is handed. It reads nothing from the process, so one process can run many.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::look::Look;
use super::visiting::Visiting;
use crate::lobby::{Destination, Visit};
use crate::name::Name;
use crate::ogi::notation::GameRecord;
use crate::room::{GameToOpen, Request, WallClock};
use crate::store::{FileError, Home};
use crate::study::CoachedPlayer;

pub struct Surroundings {
    pub look: Look,
    pub home: Home,
    pub clock: WallClock,
    pub zone: TimeZone,
    /// Whose profile is used outside a game. Without one, it is that of the menu's first player.
    pub profile: Option<Name>,
    pub visiting: Visiting,
    /// Anything that went wrong before the front end began.
    pub file_error: Option<FileError>,
}

/// Where a front end begins.
pub enum Entry {
    /// The title and the menu, with a change to the remembered choices.
    Menu(Box<dyn FnOnce(&mut Request) + Send>),
    /// Ask for the level, and then play.
    Ask(Box<Request>),
    Play(Box<Request>),
    /// A game from the library.
    Open(GameToOpen),
    /// Mate problems, from this one or else from where the player left off.
    Puzzles(Option<usize>),
    /// Ōgi's lessons, from this one or else from where the player left off.
    Lessons(Option<usize>),
    /// The analysis board, with this game on it.
    Study(Box<GameRecord>),
    /// For the library, or for someone who has brought hands of their own.
    Coach(Option<CoachedPlayer>),
    /// These two are for a visitor to a host.
    Lobby(Arc<Visit>),
    Go(Arc<Visit>, Destination),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Fine,
    /// What was asked for could not be done, and the cause has been given.
    Failed,
}
