//! Why a visitor may not come in, or go where they asked.

use crate::name::{Name, NameError};
use crate::store::{GameKind, NoSpace};

/// A number is the limit that was reached. The wording here is the log's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LobbyRefusal {
    #[error("the host has its {0} connections")]
    HostIsFull(usize),
    #[error("that address has its {0} connections")]
    AddressIsFull(usize),
    #[error("the host is closing")]
    HostIsClosing,
    #[error("{0}")]
    BadName(NameError),
    /// It holds the mark that guests are given.
    #[error("the name is marked as a guest's")]
    NameIsMarked,
    #[error("the name is taken")]
    NameIsTaken(Name),
    #[error("it has only a certificate")]
    OnlyACertificate,
    #[error("guests are turned off")]
    NoGuests,
    #[error("no guest has that code")]
    NoSuchGuest,
    #[error("that address has had its {0} new names this hour")]
    TooManyNames(usize),
    /// The host could not write down who owns the name.
    #[error("the name could not be written down")]
    NameWasNotKept,
    #[error("no league is scheduled")]
    NoLeague,
    #[error("there is no such room")]
    NoSuchRoom(Name),
    #[error("the room is for another game")]
    OtherGame(Name, GameKind),
    #[error("the game has begun")]
    HasBegun(Name),
    #[error("the room has no seat left")]
    NoSeatLeft(Name),
    #[error("poker cannot be watched")]
    NotForOnlookers(Name),
    #[error("they have {0} open rooms")]
    TooManyRooms(usize),
    #[error("the host has its {0} rooms")]
    NoRoomLeft(usize),
    #[error(transparent)]
    NoSpace(#[from] NoSpace),
}
