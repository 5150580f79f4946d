//! The text in which poker sites write their hands. Each site has a file, and a place in the list in [`split`].

mod ggpoker;
mod heading;
mod layout;
mod ledger;
mod pokerstars;
mod site;
mod split;
mod table;

pub use self::site::SiteText;
pub use self::split::{SiteTexts, heading_in};
