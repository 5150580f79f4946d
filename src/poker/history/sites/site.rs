//! What it takes to read one site's hands.

use crate::poker::history::hand_error::{HandError, HandErrorKind};
use crate::poker::history::record::{Extent, RecordedHand};

pub struct Site {
    /// Where in a line one of its hands begins, in any language.
    pub heading_at: fn(&str) -> Option<usize>,
    /// How much of the text from one heading to the next is the hand.
    pub length_of: fn(&str) -> usize,
    pub read: fn(&SiteText, Extent) -> Result<RecordedHand, HandError>,
}

/// The text of one hand.
#[derive(Default)]
pub struct SiteText {
    /// None for a part of a hand that has lost its heading.
    pub(super) site: Option<&'static Site>,
    pub first_line: usize,
    /// Its lines, without the white space around them.
    pub text: String,
}

impl SiteText {
    pub fn read(&self, extent: Extent) -> Result<RecordedHand, HandError> {
        let headless = || HandErrorKind::Torn.because("it is a part of a hand, with no heading");
        (self.site.ok_or_else(headless)?.read)(self, extent)
    }

    /// What follows the `#` of its heading.
    pub fn id(&self) -> Option<&str> {
        let (_, rest) = self.text.lines().next()?.split_once('#')?;
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric()).next();
        id.filter(|id| self.site.is_some() && !id.is_empty())
    }

    /// Those that are not blank, each with its number in the file.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.lines()).filter(|(_, line)| !line.is_empty())
    }

    /// Cuts off whatever follows the hand.
    pub(super) fn split_off_the_rest(&mut self) -> Self {
        let length = self.site.map_or(self.text.len(), |site| (site.length_of)(&self.text));
        let text = self.text.split_off(length);
        Self { site: None, first_line: self.first_line + self.text.lines().count(), text }
    }

    /// Sites and mail programs put lines of their own between hands.
    pub(super) fn is_of_a_hand(&self) -> bool {
        self.site.is_some() || self.lines().any(|(_, line)| line.starts_with("Seat "))
    }
}
