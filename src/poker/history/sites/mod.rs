//! The text in which poker sites write their hands. Each site has a file, and a place in [`SITES`].

mod ggpoker;
mod heading;
mod layout;
mod ledger;
mod pokerstars;
mod split;
mod table;

pub use self::split::{SiteText, SiteTexts};
use super::hand_error::HandError;
use super::record::{Extent, RecordedHand};

const SITES: [&Site; 2] = [&pokerstars::SITE, &ggpoker::SITE];

pub struct Site {
    /// Where in a line one of its hands begins, in any language.
    heading_at: fn(&str) -> Option<usize>,
    /// How much of the text from one heading to the next is the hand.
    length_of: fn(&str) -> usize,
    read: fn(&SiteText, Extent) -> Result<RecordedHand, HandError>,
}

/// The site whose hand begins in `line`, and where it does.
pub fn heading_in(line: &str) -> Option<(&'static Site, usize)> {
    SITES.into_iter().find_map(|site| Some((site, (site.heading_at)(line)?)))
}
