//! Why a visitor may not come in, or do what they asked.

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
    #[error("the name looks like {0}")]
    NameIsLike(Name),
    #[error("they are banned")]
    Banned,
    #[error("the host's files failed; its log has the cause")]
    DiskFailed,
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
    #[error("the room's other seats are kept")]
    SeatsAreKept(Name),
    #[error("the room is someone else's")]
    RoomIsAnothers(Name),
    #[error("they have {0} open rooms")]
    TooManyRooms(usize),
    #[error("the host has its {0} rooms")]
    NoRoomLeft(usize),
    #[error(transparent)]
    NoSpace(#[from] NoSpace),

    #[error("there is no such person")]
    NoSuchPerson(Name),
    #[error("they named themselves")]
    ThatIsYou,
    #[error("they named someone twice")]
    NamedTwice(Name),
    #[error("whom they challenged has muted them")]
    TakesNoChallenge(Name),
    #[error("there is no such challenge")]
    NoSuchChallenge(Name),
    #[error("they have sent their {0} challenges")]
    TooManyChallenges(usize),
    #[error("a guest cannot play a slow game")]
    SlowGameNeedsKeys,
    #[error("they have {0} slow games")]
    TooManySlowGames(usize),
    #[error("the host has its {0} slow games")]
    NoSlowGameLeft(usize),

    #[error("the message is empty")]
    MessageIsEmpty,
    #[error("the message is longer than the limit of {0} columns")]
    MessageIsTooLong(usize),
    #[error("they have sent their {0} messages")]
    TooManyMessages(usize),
    #[error("they are by themselves")]
    NobodyToTalkTo,
    #[error("they are only watching")]
    OnlookersAreSilent,
    #[error("they have muted {0} people")]
    TooManyMuted(usize),

    #[error("they are a guest")]
    NotForGuests,
    #[error("the key is someone else's")]
    KeyIsAnothers,
    #[error("it is their last key")]
    KeyIsTheLast,
    #[error("their key or name has just changed")]
    LoginIsStale,
    #[error("its people play at separate tables")]
    NotForOnlookers(Name),
    #[error("that address has opened its {0} slow games this minute")]
    TooManyOpenings(usize),
    #[error("they have {0} keys")]
    TooManyKeys(usize),
    #[error("they have made their {0} changes of keys this hour")]
    TooManyKeyChanges(usize),
    #[error("it proved no key to link")]
    NoKeyToLink,
    #[error("the code is wrong, used or expired")]
    NoSuchCode,
    #[error("that address has had its {0} tries at a code this hour")]
    TooManyTries(usize),
    #[error("they have unfinished games")]
    HasUnfinishedGames,
}
