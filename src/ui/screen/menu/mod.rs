//! The title and the main menu, a host's lobby, and the screens that they lead to.

mod items;
mod library;
mod lobby;
mod main;
mod notices;
mod rating;
mod settings;
mod setup;
mod statistics;

pub use self::lobby::LobbyScreen;
pub use self::main::MainMenu;
pub use self::setup::{Purpose, SetupForm};
