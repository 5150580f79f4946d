//! A host's lobby, and the pages that only it leads to.

mod account;
mod page;
mod people;

pub use self::account::key_table;
pub use self::page::LobbyPage;
