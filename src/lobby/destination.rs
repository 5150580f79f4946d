//! Where a visitor may ask to go.

use crate::name::Name;
use crate::store::game_options::GameOptions;

#[derive(Clone, Debug)]
pub enum Destination {
    League,
    Room(Box<RoomRequest>),
    Join(Name),
    Watch(Name),
}

/// The first to ask for a room sets it up, and the rest join it.
#[derive(Clone, Debug)]
pub struct RoomRequest {
    /// Without one, the lobby finds a name.
    pub name: Option<Name>,
    /// Its players are stand-ins.
    pub options: GameOptions,
    /// Those for whom seats are kept.
    pub with: Vec<Name>,
}

impl Destination {
    /// The way into a game that is in play. Only the league has no room.
    pub fn back_to(room: Option<Name>) -> Self {
        room.map_or(Self::League, Self::Join)
    }

    /// A room with a seat kept for each of these people.
    pub fn challenge(options: GameOptions, with: Vec<Name>) -> Self {
        Self::Room(Box::new(RoomRequest { name: None, options, with }))
    }
}
